#pragma once

#include <fixstep/workloads/yard.hpp>

/// A thousand boxes that fall into a pit and may not sleep, as plain data.
///
/// Its measures, after the last tick: `boxes_in_pit`, and `mean_height` of the boxes' centres.
namespace fixstep::workloads::pile {

inline constexpr std::uint32_t boxes = 1000;
inline constexpr std::int64_t ticks = 300;
inline constexpr Vec3 box_size{0.5_fx, 0.5_fx, 0.5_fx};
inline constexpr Fixed box_mass = 10;

/// The floor, whose top is at z = 0, then four walls round 10 x 10 m of it.
std::vector<Block> pit();
/// At rest, in a lattice of ten by ten by ten above the floor.
Transform start(std::uint32_t index);
/// Whether a box with this centre is above the floor, between the walls and below their top.
bool is_in_pit(const Vec3& centre);

Workload make();

}  // namespace fixstep::workloads::pile
