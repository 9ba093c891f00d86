#pragma once

#include <fixstep/sim/builder.hpp>

namespace fixstep::detail {

void add_senses(RulesBuilder& builder);
/// Call it after add_navigation: the bots' systems run before and after the system "orders".
void add_bots(RulesBuilder& builder);

}  // namespace fixstep::detail
