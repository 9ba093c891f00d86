#pragma once

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/gravity.hpp>
#include <fixstep/sim/joint.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/navigation.hpp>
#include <fixstep/sim/trajectory.hpp>
#include <fixstep/sim/vehicle.hpp>

#include "support/seeds.hpp"
#include "support/shapes.hpp"
#include "support/skirmish.hpp"

namespace fixstep {

/// A closed room, filled at random with things of every subject, which may start inside each other.
class RandomScene {
public:
    static constexpr Fixed half_room = 7;
    static constexpr std::uint32_t players = 3;

    explicit RandomScene(std::uint64_t seed) : random_(seed), loadout_(add_arms(scene)) {
        scene.settings() = {.tick_rate = one_of<std::uint32_t>({20, 60, 60, 144}), .players = players, .seed{seed}};
        centre = one_in(4) ? any_point(random_, 90'000) : Vec3{};
        for (std::size_t wall = 0; wall < 6; ++wall) {
            Vec3 place, size{30, 30, 30};
            place[wall / 2] = (half_room + 4) * (wall % 2 == 0 ? 1 : -1);
            size[wall / 2] = 8;
            scene.add().at(centre + place).with(Collider::box(size));
        }
        const auto hills = [&](int i, int j) { return Vec3{2 * i - 4, 2 * j - 4, random_.between(0, 0.4_fx)}; };
        scene.add().at(centre - Vec3{0, 0, half_room}).with(Collider::mesh(scene.add_mesh(grid(4, 4, hills))));
        scene.add().at(centre).with(SpawnPoint{});
        first_thing_ = scene.entities.size();
        for (std::int32_t player = 0; player < std::int32_t{players}; ++player) add_character(player);
        for (std::uint64_t things = 10 + random_.below(40); things > 0; --things) add_thing();
    }

    /// What the players do in a tick.
    static void drive(std::int64_t tick, Inputs& inputs) {
        inputs.clear_commands();
        Random random{inputs.rules().settings().seed.value << 20 | static_cast<std::uint64_t>(tick)};
        const auto player = static_cast<std::uint32_t>(random.below(3 * players));
        if (player >= players) return;
        const auto axis = [&](int most) { return Axis{random.between(-most, most)}; };
        const auto button = [&] { return random.chance(0.3_fx); };
        inputs.set(player, Controls{axis(1), axis(1), axis(1), axis(400), axis(200), axis(180), axis(90), button(),
                                    button(), button(), button(), button(), button()});
        if (random.chance(0.1_fx)) {
            Order order{.action = static_cast<OrderAction>(random.below(4)), .point = any_point(random, half_room)};
            order.units.push_back({static_cast<std::uint32_t>(random.below(20)), 1});
            inputs.add_command(player, order);
        }
        if (random.chance(0.02_fx)) inputs.add_command(player, Leave{});
        if (random.chance(0.1_fx)) inputs.add_command(player, Join{.character = inputs.rules().prefab("guest")});
    }

    Scene scene;
    Vec3 centre;

protected:
    bool one_in(std::uint64_t many) { return random_.below(many) == 0; }
    template <class T>
    T one_of(std::initializer_list<T> choices) {
        return choices.begin()[random_.below(choices.size())];
    }
    Vec3 any_place() { return centre + scaled(any_point(random_, 1), {5, 5, 2}) - Vec3{0, 0, 3}; }
    Blueprint& add(bool is_turned = true) {
        const Vec3 place = any_place();
        return scene.add().at(place, is_turned ? any_rotation(random_) : Quat{});
    }
    /// One that was added before the last.
    Entity any_earlier() {
        return Scene::reference(first_thing_ + random_.below(scene.entities.size() - 1 - first_thing_));
    }

    Collider any_shape(Fixed most) {
        const Vec3 size = abs(any_point(random_, most)) + Vec3{0.1_fx, 0.1_fx, 0.1_fx};
        Collider shape =
            one_of({Collider::box(size), Collider::sphere(half(size.x)), Collider::cylinder(half(size.x), size.z),
                    Collider::capsule(half(size.x), size.x + size.z)});
        shape.bounciness = one_in(3) ? random_.fraction() : 0;
        return shape;
    }

    void add_character(std::int32_t player) {
        Blueprint& made = add(false).with(Character{.player = player}).with(Health{});
        made.with(CharacterTuning{.walk_speed = random_.between(1, 20), .aim = one_of({Aim::rate, Aim::absolute})});
        if (!one_in(3)) made.with(loadout_).with(RespawnTuning{.delay = random_.fraction()});
        if (player < 0 && !one_in(3))
            one_in(2) ? made.with(Bot{}) : made.with(Orders{.move_to = Target::at(any_place())});
    }

    void add_body() {
        Blueprint& made = add();
        made.with(any_shape(1.5_fx)).with(BodyTuning{.mass = one_of<Fixed>({1, 10, 50, 400})});
        made.with(Velocity{any_point(random_, one_of<Fixed>({0, 3, 60}))});
        if (one_in(5)) made.with(Joint{.to = any_earlier(), .kind = static_cast<JointKind>(random_.below(5))});
        if (one_in(8)) made.with(Seat{}).with(Car{});
        if (one_in(8)) one_in(2) ? made.with(Boat{}) : made.with(Plane{});
        if (one_in(6)) made.with(Obstacle{});
        if (!one_in(5)) return;
        const Detonator on = one_of({Detonator::fuse, Detonator::hit, Detonator::impact, Detonator::death});
        Explosive explosive{.fuse{on == Detonator::fuse ? random_.integer(1, 100) : 0}};
        explosive.on.push_back(on);
        made.with(explosive).with(Health{20}).with(Blast{.radius = 5, .impulse = 500, .damage = 80});
    }

    void add_mover() {
        Blueprint& made = add();
        made.with(any_shape(2));
        const Target target = one_in(3) ? Target::on(any_earlier()) : Target::at(any_place());
        made.with(Trajectory{target, random_.between(1, 8)});
        made.with(TrajectoryTuning{one_of({TrajectoryKind::linear, TrajectoryKind::shuttle, TrajectoryKind::homing})});
    }

    void add_volume() {
        Blueprint& made = add();
        made.with(any_shape(6).as_trigger());
        const std::uint64_t kind = random_.below(4);
        if (kind == 0) made.with(Water{any_point(random_, 1)});
        if (kind == 1) made.with(Hazard{.damage = 30});
        if (kind == 2) made.with(GravityField{random_.direction(), random_.between(-15, 15)});
        if (kind == 2) made.with(GravityTuning{one_of({GravityKind::directional, GravityKind::sphere}), one_in(2)});
    }

    void add_thing() {
        const std::uint64_t kind = random_.below(12);
        if (kind < 4) return add_body();
        if (kind < 7) return add_character(-1);
        if (kind == 7) return add_mover();
        if (kind == 8) return add_volume();
        Blueprint& made = add();
        made.with(any_shape(kind == 9 ? 2 : 0.2_fx));
        if (kind == 9 && one_in(2)) made.at(any_point(random_, 1.5_fx)).with(Attachment{any_earlier()});
        if (kind == 9) return;
        made.with(ProjectileTuning{.damage = 10, .bounce = !one_in(3)});
        made.with(Velocity{any_point(random_, one_of<Fixed>({5, 30, 500}))});
    }

    Random random_;
    InventoryTuning loadout_;
    std::size_t first_thing_ = 0;
};

}  // namespace fixstep
