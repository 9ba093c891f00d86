#pragma once

#include <fixstep/sim/builder.hpp>

namespace fixstep::detail {

/// The system "triggers", with its list and its events.
void add_triggers(RulesBuilder& builder);

/// Makes the next tick end every overlap, and begin anew those that still hold.
void restart_overlaps(World& world);

}  // namespace fixstep::detail
