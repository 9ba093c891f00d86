#pragma once

#include <fixstep/sim/builder.hpp>

namespace fixstep::detail {

/// The control stack, seats, cars, planes and boats. Add it after the bodies and the lifetimes.
void add_vehicles(RulesBuilder& builder);

}  // namespace fixstep::detail
