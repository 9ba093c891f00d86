#pragma once

#include <fixstep/sim/water.hpp>

#include "world/volumes.hpp"

namespace fixstep::detail {

void add_water(RulesBuilder& builder);

/// Returns the first entity with Water that contains the point.
Entity water_round(const World& world, const Vec3& point, Channel channel);

}  // namespace fixstep::detail
