#pragma once

#include <fixstep/sim/builder.hpp>

/// A command: the player is ready for the match to begin.
struct Ready {};
FIXSTEP_RECORD(Ready, "ready");

/// The standard types and systems, and this game's.
fixstep::RulesBuilder arena_game();
