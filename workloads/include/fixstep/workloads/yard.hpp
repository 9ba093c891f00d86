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

Fixed ground_height(Fixed x, Fixed y);
/// 100 x 100 m round the origin: 20,000 triangles, anticlockwise from above.
MeshData yard_ground();
/// 225 boxes on a 6 m grid, then the four walls.
std::vector<Block> yard_blocks();
/// The ground and the blocks.
Scene yard();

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
}  // namespace fixstep::workloads
