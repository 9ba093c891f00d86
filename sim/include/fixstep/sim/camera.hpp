#pragma once

#include <vector>

#include <fixstep/sim/queries.hpp>

/// For a renderer. These only read a world, so each player's camera and frame rate may differ.
namespace fixstep {

/// The transforms of the last two states, for drawing between them.
class Poses {
public:
    /// Call it after each step, and after a restore.
    void capture(const World& world);

    /// Interpolates between the earlier state (`share` 0) and the later (1). An entity that has just spawned or
    /// teleported is not blended. Returns none for an entity that is static or was not in the later state.
    [[nodiscard]] std::optional<Transform> at(Entity entity, Fixed share) const;
    /// The same for view(world, character).
    [[nodiscard]] std::optional<Transform> view_at(Entity character, Fixed share) const;

private:
    struct Pose {
        Entity entity{};
        Transform body{};
        std::optional<Transform> eye{};
    };

    [[nodiscard]] std::pair<const Pose*, const Pose*> find(Entity entity) const;

    std::vector<Pose> earlier_;  ///< By the entity's index.
    std::vector<Pose> later_;
    std::int64_t tick_ = 0;
};

/// A camera on an arm behind a pivot. It pulls in at once at a wall, and eases out again.
class SpringArm {
public:
    Fixed length = 4;
    Fixed radius = 0.2_fx;   ///< How far the camera stays from walls.
    Fixed return_speed = 8;  ///< Metres a second.
    Filter filter;           ///< Set `ignore` to the entity that the camera follows.

    /// Returns the camera's pose, which faces the way that the pivot does. `seconds` is the time since the last call.
    Transform update(const World& world, const Transform& pivot, Fixed seconds);

private:
    std::optional<Fixed> reach_;
};

}  // namespace fixstep
