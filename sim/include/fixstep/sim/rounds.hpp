#pragma once

#include <fixstep/sim/match.hpp>

namespace fixstep {

/// Ends the round now, as a limit would, with an entity or a team as its winner, or with neither. After the last round
/// that ends the match. False if no round is being played.
bool end_round(World& world, Entity winner = {}, Label team = {});
/// Starts the next round now, even after the match has ended. It brings the scene back and despawns all that has been
/// spawned, but for the characters of players and those that respawn, which come back at spawn points. Scores, teams,
/// singletons and players' states are kept.
void start_round(World& world);
/// The same, but as the first round, with every score at 0: after a lobby, or for a rematch.
void start_match(World& world);
/// Of an entity's team, if it has one.
std::int32_t rounds_won(const World& world, Entity entity);
std::int32_t rounds_won(const World& world, Label team);

/// A match of one round has neither of these events.
struct RoundStarted {
    Entity entity{};         ///< None: it has no winner yet.
    std::int32_t round = 0;  ///< From 1.
};
FIXSTEP_RECORD(RoundStarted, "fixstep.round_started", entity, round);

struct RoundEnded {
    Entity entity{};  ///< The winner; none if a team has won, or in a draw.
    Label team{};
    std::int32_t round = 0;
};
FIXSTEP_RECORD(RoundEnded, "fixstep.round_ended", entity, team, round);

}  // namespace fixstep
