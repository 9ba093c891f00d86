#pragma once

#include <fixstep/sim/builder.hpp>

namespace fixstep::detail {

void add_senses(RulesBuilder& builder);
/// After navigation, whose system it works on both sides of.
void add_bots(RulesBuilder& builder);

}  // namespace fixstep::detail
