#pragma once

#include <fixstep/sim/builder.hpp>

namespace fixstep::detail {

/// Registers the control stack, seats, cars, planes and boats. Call it after adding the bodies and the lifetimes.
void add_vehicles(RulesBuilder& builder);

}  // namespace fixstep::detail
