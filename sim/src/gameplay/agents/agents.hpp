#pragma once

#include <fixstep/sim/builder.hpp>

namespace fixstep::detail {

void add_senses(RulesBuilder& builder);
/// Call it after add_navigation: the bots' systems run before and after the system "orders".
void add_bots(RulesBuilder& builder);
/// Call it after add_bots.
void add_connections(RulesBuilder& builder);

/// On a player's character while a bot plays it. It says what the character had of its own before.
struct StandIn {
    bool had_orders = false;
    bool had_senses = false;
};
FIXSTEP_COMPONENT(StandIn, "fixstep.stand_in", (had_orders, internal), (had_senses, internal));

}  // namespace fixstep::detail
