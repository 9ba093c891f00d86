#pragma once

#include <fixstep/sim/builder.hpp>

/// The standard types and systems, and this game's.
fixstep::RulesBuilder fighter_game();
