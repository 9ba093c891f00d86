#pragma once

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/collider.hpp>
#include <fixstep/sim/world.hpp>

/// Trigger colliders as regions of space, such as water or a field of gravity.
namespace fixstep::detail {

/// Whether a point is inside the entity's collider, which is enabled and doesn't ignore the channel.
bool is_in_volume(const World& world, Entity volume, const Vec3& point, Channel channel);

/// For a load hook: refuses a trigger that has no inside. Gives whether the blueprint has a trigger.
bool check_volume(Loading& loading);

}  // namespace fixstep::detail
