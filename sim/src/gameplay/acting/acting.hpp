#pragma once

#include <fixstep/sim/builder.hpp>

/// Where animation meets the rest of a game: states that follow it, blades that hurt, and ragdolls.
namespace fixstep::detail {

void add_state_machines(RulesBuilder& builder);
void add_blades(RulesBuilder& builder);
/// Call it after add_deaths.
void add_ragdolls(RulesBuilder& builder);
void add_fallen(RulesBuilder& builder);

}  // namespace fixstep::detail
