#pragma once

#include <fixstep/sim/navigation.hpp>

#include "sim/stage.hpp"

namespace fixstep {

/// A stage for characters that take orders.
class Drill : public Stage {
public:
    /// Its top is at z = 0.
    Blueprint& square(Fixed side = 40) { return box({0, 0, -0.5_fx}, {side, side, 1}); }
    /// Across the square at x = 0, and 0.4 m thick, with a door round `y`.
    void wall_with_door(Fixed width, Fixed y = 0) {
        for (const Fixed side : {-1, 1}) box({0, y + side * (20 + half(width)), 2}, {0.4_fx, 40, 4});
    }
    Blueprint& unit(const Vec3& feet, const Orders& orders = {}, std::string name = "hero") {
        return scene.add(std::move(name)).at(feet + Vec3{0, 0, 0.9_fx}).with(Character{}).with(orders);
    }
    static Orders to(const Vec3& point) { return {.move_to = Target::at(point)}; }

    Orders& orders(std::string_view name = "hero") { return *world().find<Orders>(entity(name)); }
    /// -1 if there is no path.
    double path_length(const Vec3& goal, std::string_view name = "hero") {
        const std::optional<FoundPath> path = find_path(world(), entity(name), goal);
        return path ? static_cast<double>(path->length.raw()) / 0x1p32 : -1;
    }
    int with_status(OrderStatus status) {
        int units = 0;
        for (auto [entity, orders] : world().each<Orders>()) units += orders.status == status ? 1 : 0;
        return units;
    }
    /// Whether so many have arrived within so many ticks.
    bool arrive_within(int ticks, int units = 1) {
        do {
            step();
        } while (--ticks > 0 && with_status(OrderStatus::arrived) < units);
        return with_status(OrderStatus::arrived) == units;
    }
    /// As seen from above.
    Fixed distance_to(const Vec3& point, std::string_view name = "hero") {
        const Vec3 way = point - position(name);
        return length({way.x, way.y, 0});
    }

    /// Two squads that must cross in one door, on a small budget, with a gate that comes and goes.
    void skirmish() {
        square(30).with(NavigationSettings{.budget = 30});
        wall_with_door(2.5_fx);
        scene.add("gate").at({3, 0, 1}, facing(30)).with(Collider::box({0.5_fx, 3, 2})).with(Obstacle{});
        for (int i = 0; i < 16; ++i) {
            const Fixed side = i < 13 ? -1 : 1;
            unit({side * (5 + i % 3), i / 3 - 4, 0}, to({side * -9, 3, 0}), "unit" + std::to_string(i));
        }
        builder.system(Phase::movers, "work_gate", [](World& world) {
            for (auto [entity, gate] : world.each<Obstacle>()) world.enable<Collider>(entity, world.tick() % 100 < 50);
        });
    }
};

}  // namespace fixstep
