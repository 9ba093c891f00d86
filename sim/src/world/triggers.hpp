#pragma once

#include <fixstep/sim/builder.hpp>

namespace fixstep::detail {

/// The system "triggers", with its list and its events.
void add_triggers(RulesBuilder& builder);

}  // namespace fixstep::detail
