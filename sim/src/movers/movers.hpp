#pragma once

#include <fixstep/sim/builder.hpp>

namespace fixstep::detail {

/// Trajectories, and the system "movers".
void add_movers(RulesBuilder& builder);

/// Spin, and the system "drift", which also moves what has only a Velocity.
void add_drift(RulesBuilder& builder);

}  // namespace fixstep::detail
