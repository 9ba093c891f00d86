// Tries a climb with the character's own movement.
#include "characters/modes.hpp"
#include "gameplay/navigation/bake.hpp"

namespace fixstep::detail::nav {
namespace {

/// A trial walks at the default acceleration, in ticks of this length, from half the default speed.
constexpr Fixed trial_tick = 1_fx / 60;
constexpr int most_trial_ticks = 24;

/// Stands the character on the ground below a point, if there is room and ground.
std::optional<Motion> stand_below(const NavMeshSet& meshes, const AgentParams& params, const Spot& feet, Fixed depth) {
    const Vec3& up = meshes.frame.z;
    const Shape shape = Shape::capsule(params.radius + character_skin, params.height + 2 * character_skin);
    const Transform at{meshes.to_world(point_of(feet)) + up * (half(params.height) + character_skin), meshes.upright};
    Footing footing{{meshes.level, shape, at, params.filter()},
                    params.step_height,
                    Footing::least_upward({.max_slope = params.max_slope}),
                    up};
    if (footing.capsule().deepest_overlap()) return std::nullopt;
    const std::optional<Hit> hit = footing.capsule().move(up * -depth);
    const std::optional<Ground> ground = hit ? footing.landing(*hit, {}, true) : std::nullopt;
    return ground ? std::optional{Motion{footing, {}, ground}} : std::nullopt;
}

}  // namespace

std::optional<bool> can_walk_up(const NavMeshSet& meshes, const AgentParams& params, const Spot& goal,
                                Vec2i direction) {
    std::optional<Motion> motion;
    for (const Grains cells : {6, 9, 4}) {
        const Spot start{goal.at - with_length(direction, cells * params.cell()), goal.z + params.cell()};
        if (!motion) motion = stand_below(meshes, params, start, params.height);
    }
    if (!motion) return std::nullopt;

    // The speeds are scaled with the character, so that every trial takes the same ticks.
    constexpr CharacterTuning usual;
    const Fixed scale = (params.radius + character_skin) / (usual.radius + character_skin);
    const Vec3 &up = meshes.frame.z, target = meshes.to_world(point_of(goal));
    for (int tick = 0; tick < most_trial_ticks && motion->ground; ++tick) {
        const Vec3 way = target - motion->footing.capsule().position();
        const Polar level = to_polar(reject(way, up));
        if (level.length <= half(metres(params.cell())))
            return dot(way, up) + half(params.height) <= params.step_height;
        const Vec3 wanted = level.direction * min(half(usual.walk_speed) * scale, level.length / trial_tick);
        motion->velocity =
            tick == 0 ? wanted
                      : move_towards(reject(motion->velocity, up), wanted, usual.acceleration * scale * trial_tick);
        walk(*motion, trial_tick);
    }
    return false;
}

}  // namespace fixstep::detail::nav
