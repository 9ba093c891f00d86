#pragma once

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/forces.hpp>

namespace fixstep::detail {

struct BodyCoupling;

/// Registers bodies, their joints, and the forces on them. `coupling` must outlive the rules.
void add_bodies(RulesBuilder& builder, const BodyCoupling& coupling);
void add_joints(RulesBuilder& builder);
void add_forces(RulesBuilder& builder);
void add_buoyancy(RulesBuilder& builder);

/// The bodies' MotionKind::push.
bool push_body(World& world, Entity entity, const Push& push, bool is_force);

}  // namespace fixstep::detail
