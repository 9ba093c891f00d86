#pragma once

#include <fixstep/replay/input_log.hpp>

#include "fuzz/fuzz.hpp"

/// What the targets play.
namespace fixstep::fuzz {

const RulesBuilder& standard_game();

/// A scene of the corpus, with its log.
struct Subject {
    std::filesystem::path folder;
    Rules rules;
    InputLog log;
};
const std::vector<Subject>& subjects();

/// Steps a few ticks in which the players press everything. What that leaves must be a state that can be loaded.
void play_on(World& world);

/// Adds an input and a command that have a field of every kind.
RulesBuilder with_toy_inputs(RulesBuilder game);
/// A game of only those and one system, whose files and packets are small. On an odd peer, tick 12 goes wrong.
const RulesBuilder& toy_game(bool is_odd = false);
/// For two players.
const Rules& toy_rules();
void toy_inputs(std::int64_t tick, Inputs& inputs);

/// What a session of that game gives after a desync.
Bytes toy_report();

}  // namespace fixstep::fuzz
