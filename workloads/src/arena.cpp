#include <fixstep/workloads/arena.hpp>

#include <fixstep/core/math.hpp>

namespace fixstep::workloads::arena {

// The characters start in the even lanes, so the barrels take the odd ones.
Vec3 barrel_start(std::uint32_t barrel) {
    constexpr Fixed above_any_slope = 0.05_fx;
    const Fixed x = 12 * Fixed{barrel % 8} - 39, y = 6 * Fixed{barrel / 8} - 45;
    return {x, y, ground_height(x, y) + half(barrel_height) + above_any_slope};
}

std::vector<swarm::Launch> launches(const Counts& counts) {
    std::vector<swarm::Launch> first = swarm::all();
    first.resize(counts.projectiles);
    return first;
}

Vec3 ray_motion(std::uint32_t character, std::int64_t tick) {
    const SinCos heading = sin_cos_degrees(-crowd::heading(character, tick));
    return Vec3{heading.cos, heading.sin, 0} * rays::reach;
}

std::optional<std::uint32_t> blasted_barrel(const Counts& counts, std::int64_t tick) {
    // A prime, so that the blasts wander over all the barrels.
    constexpr std::int64_t stride = 37;
    if (tick % 30 != 29) return std::nullopt;
    return static_cast<std::uint32_t>(tick / 30 * stride % counts.barrels);
}

}  // namespace fixstep::workloads::arena
