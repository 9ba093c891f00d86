#pragma once

#include <vector>

#include <fixstep/sim/scene.hpp>
#include <fixstep/workloads/workloads.hpp>

/// The yard and what happens in it, as plain data, so that another engine can be given exactly the same.
namespace fixstep::workloads {

struct Block {
    Transform at;
    Vec3 size;
};

/// Between any two things of which one is a rigid body. Those do not bounce.
inline constexpr Fixed body_friction = 0.6_fx;
/// The share of its linear and of its angular velocity that a rigid body loses in a second.
inline constexpr Fixed body_damping = 0.05_fx;

/// A yard is one or more plots of 100 x 100 m round the origin, with no walls between them.
struct Plots {
    static constexpr std::uint32_t side = 100;

    std::uint32_t columns = 1;
    std::uint32_t rows = 1;

    [[nodiscard]] constexpr std::uint32_t count() const { return columns * rows; }
    /// From the origin to the walls, along X and Y.
    [[nodiscard]] constexpr Vec3 reach() const { return {columns * side / 2, rows * side / 2, 0}; }
    [[nodiscard]] Vec3 centre(std::uint32_t plot) const;
    /// What a place in a yard of one plot becomes on this plot. It stays as high above the ground.
    [[nodiscard]] Vec3 place(std::uint32_t plot, const Vec3& in_one) const;
};

Fixed ground_height(Fixed x, Fixed y);
/// 20,000 triangles for each plot, anticlockwise from above.
MeshData yard_ground(const Plots& plots = {});
/// 225 boxes on a 6 m grid for each plot, then the four walls.
std::vector<Block> yard_blocks(const Plots& plots = {});
/// Whether a point is between the walls, and not under the ground.
bool is_in_yard(const Plots& plots, const Vec3& point);
/// A place in a lane between the boxes, this high above the ground.
Vec3 in_a_lane(Random& random, Fixed height);
/// A unit vector of any heading, within this many degrees of level.
Vec3 near_level(Random& random, Fixed degrees);
/// The ground and the blocks.
Scene yard(const Plots& plots = {});

namespace crowd {

inline constexpr std::uint32_t characters = 64;
inline constexpr std::int64_t ticks = 600;

/// The centre of a character, in a lane, just above the ground.
Vec3 start(std::uint32_t character);
/// Degrees to the right of +X. It changes every 30 ticks.
std::int32_t heading(std::uint32_t character, std::int64_t tick);
/// True every 90 ticks.
bool jumps(std::uint32_t character, std::int64_t tick);

Workload make();

}  // namespace crowd

namespace rays {

inline constexpr std::size_t per_tick = 1000;
inline constexpr std::int64_t ticks = 100;
inline constexpr Fixed reach = 50;

struct Ray {
    Vec3 origin;
    Vec3 motion;
};

/// Those of every tick, in turn.
std::vector<Ray> all();

Workload make();

}  // namespace rays

namespace swarm {

inline constexpr std::uint32_t projectiles = 10'000;
inline constexpr std::int64_t ticks = 120;
inline constexpr Fixed radius = 0.05_fx;
inline constexpr Fixed bounciness = 0.8_fx;
inline constexpr Fixed friction = 0.1_fx;

struct Launch {
    Vec3 position;
    Vec3 velocity;
};

/// Of each projectile: at the start, and again whenever is_launched.
std::vector<Launch> all();
/// True every 120 ticks, for a different few in each tick.
constexpr bool is_launched(std::uint32_t projectile, std::int64_t tick) { return (tick + projectile) % 120 == 119; }

Workload make();

}  // namespace swarm
}  // namespace fixstep::workloads
