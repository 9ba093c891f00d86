#pragma once

#include <fixstep/sim/skeleton.hpp>
#include <fixstep/sim/weapon.hpp>
#include <fixstep/workloads/workloads.hpp>

/// A human figure of a default character's height, whose clips come from formulas.
namespace fixstep::workloads::figure {

/// It has 22 joints, or 40 with fingers. Its clips are idle, run, run_back, strafe_left, strafe_right, crouch,
/// crouch_walk, fall, flinch, and the poses aim_down, aim_level and aim_up.
SkeletonData skeleton(bool has_fingers);

/// Twelve: the head, the chest, the hips, the neck, and two for each arm and each leg.
Hitboxes hitboxes(Scene& scene);

/// `crowd`, with each character blending two clips of 40 joints under those hitboxes, and firing in every sixth
/// tick. With `guns_follow_hands`, an arm of each must be posed in every tick too.
Workload make_crowd(bool guns_follow_hands = false);

}  // namespace fixstep::workloads::figure
