#pragma once

#include <optional>
#include <vector>

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/queries.hpp>

#include "support/numbers.hpp"
#include "support/shapes.hpp"

namespace fixstep {

/// The height of a default character's centre above level ground.
inline constexpr double standing = 0.89;
/// From a default character's centre to a wall that it touches.
inline constexpr double clearance = 0.35;

inline constexpr Controls forward{.forward = 1};

inline Quat facing(Fixed degrees) { return Quat::about({0, 0, 1}, degrees); }

/// A scene that a test fills in, and the world that it becomes when first asked for.
class Stage {
public:
    RulesBuilder builder = RulesBuilder::standard();
    Scene scene;

    Blueprint& box(const Vec3& position, const Vec3& size, const Quat& rotation = {}) {
        return scene.add().at(position, rotation).with(Collider::box(size));
    }
    /// Its top is at z = 0.
    Blueprint& floor() { return box({0, 0, -0.5_fx}, {400, 400, 1}); }
    /// It rises along +X from `x` on.
    Blueprint& ramp(Fixed x, Fixed degrees) {
        const Quat tilt = Quat::about({0, 1, 0}, -degrees);
        return box(Vec3{x, 0, 0} + rotate(tilt, {0, 0, -0.5_fx}), {200, 40, 1}, tilt);
    }
    Blueprint& mesh(MeshData data) { return scene.add().with(Collider::mesh(scene.add_mesh(std::move(data)))); }
    /// Player 0.
    Blueprint& hero(const Vec3& position = {0, 0, 0.9_fx}, Fixed yaw = 0, const CharacterTuning& tuning = {}) {
        return scene.add("hero").at(position, facing(yaw)).with(Character{.player = 0}).with(tuning);
    }

    World& world() {
        if (!world_) {
            world_.emplace(*builder.build(scene));
            inputs_.emplace(world_->rules());
        }
        return *world_;
    }
    Inputs& inputs() {
        world();
        return *inputs_;
    }
    Entity entity(std::string_view name = "hero") { return world().rules().entity(name); }
    Vec3 position(std::string_view name = "hero") { return world().find<Transform>(entity(name))->position; }
    Vec3 velocity() { return world().find<Velocity>(entity())->linear; }
    const Character& character() { return *world().find<Character>(entity()); }
    bool is_walking() { return character().mode == MovementMode::walking; }

    void step(int ticks = 1) {
        for (int i = 0; i < ticks; ++i) world().step(inputs());
    }
    /// How many such events the next ticks have.
    template <class Event>
    std::size_t count(int ticks) {
        std::size_t events = 0;
        for (int i = 0; i < ticks; ++i) {
            step();
            events += world().events<Event>().size();
        }
        return events;
    }
    /// Holds the controls, and gives the hero's position after each tick.
    std::vector<Vec3> hold(const Controls& controls, int ticks) {
        inputs().set(0, controls);
        std::vector<Vec3> path;
        for (int i = 0; i < ticks; ++i) {
            step();
            path.push_back(position());
            ticks_in_air += is_walking() ? 0 : 1;
            landings += static_cast<int>(world().events<Landed>().size());
        }
        return path;
    }

    int ticks_in_air = 0;
    int landings = 0;

private:
    std::optional<World> world_;
    std::optional<Inputs> inputs_;
};

/// A side view, as points (x, z), drawn out from y = -20 to 20.
inline MeshData extruded(const std::vector<std::pair<Fixed, Fixed>>& profile) {
    return grid(static_cast<std::uint32_t>(profile.size() - 1), 8, [&](int i, int j) {
        const auto& [x, z] = profile[static_cast<std::size_t>(i)];
        return Vec3{x, 5 * j - 20, z};
    });
}

inline Fixed highest(const std::vector<Vec3>& path) {
    return std::max_element(path.begin(), path.end(), [](const Vec3& a, const Vec3& b) { return a.z < b.z; })->z;
}

}  // namespace fixstep
