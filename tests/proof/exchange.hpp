#pragma once

#include "kit.hpp"

namespace fixstep::proof {

/// Plays the deathmatch into mid-match, and writes a snapshot of it and a replay of what follows.
Result<> write_exchange(const Kit& kit, const std::string& writer);

/// Verifies another target's replay, and plays on from its snapshot in a fresh world to the same end.
Result<> read_exchange(const Kit& kit, const std::string& writer);

}  // namespace fixstep::proof
