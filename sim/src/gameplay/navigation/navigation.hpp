#pragma once

#include <fixstep/sim/builder.hpp>

namespace fixstep::detail {

/// Orders, obstacles, the baking of the level, and the systems "order_commands" and "orders".
void add_navigation(RulesBuilder& builder);

}  // namespace fixstep::detail
