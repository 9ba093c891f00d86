#pragma once

#include <fixstep/sim/builder.hpp>

#include "collision/solid.hpp"

namespace fixstep::detail {

/// Bodies, their joints, and the forces on them.
void add_bodies(RulesBuilder& builder);
void add_joints(RulesBuilder& builder);
void add_forces(RulesBuilder& builder);
void add_buoyancy(RulesBuilder& builder);

/// The part of a body's checks that needs its finished shape.
Refusal check_body_size(const Blueprint& blueprint, const Solid& solid);

}  // namespace fixstep::detail
