#pragma once

#include <fixstep/sim/builder.hpp>

namespace fixstep::detail {

/// Colliders and scales, and what happens when they are set.
void add_colliders(RulesBuilder& builder);

}  // namespace fixstep::detail
