#pragma once

#include <fixstep/sim/health.hpp>

namespace fixstep {

struct RespawnTuning {
    Fixed delay = 3;     ///< Seconds.
    Fixed protection{};  ///< Seconds without damage afterwards.
    /// Spawn points with a living enemy this near are avoided. If all have one, the safest is used.
    Fixed safe_distance{};
};
FIXSTEP_TUNING(RespawnTuning, "respawn.tuning", (delay, between(0, 1'000'000)), (protection, between(0, 1'000'000)),
               (safe_distance, between(0, limits::position)));

/// Brings its entity back after a death, as World::renew makes it. It keeps its Score, its Team and its player.
struct Respawn {};
FIXSTEP_COMPONENT(Respawn, "respawn");

/// Its Transform gives a spawning character's centre and facing. A game may move it or disable it.
struct SpawnPoint {
    Label team{};  ///< None for anyone.
};
FIXSTEP_COMPONENT(SpawnPoint, "spawn_point", team);

struct Respawned {
    Entity entity{};
};
FIXSTEP_RECORD(Respawned, "respawned", entity);

/// Each character with Health has one. It stands still between rounds, and once the match has ended.
struct Score {
    std::int32_t points = 0;
    std::int32_t kills = 0;  ///< Of enemies that have a Score.
    std::int32_t deaths = 0;
};
FIXSTEP_COMPONENT(Score, "score", points, kills, deaths);

struct TeamScore {
    Label team{};
    std::int32_t points = 0;
};
FIXSTEP_RECORD(TeamScore, "team_score", team, points);

/// A scene's [singleton.match]. A game may change it.
struct Match {
    Ticks time_limit{};            ///< 0 for none, as for `score_limit`.
    std::int32_t score_limit = 0;  ///< Of a team, or of anyone without one.
    std::int32_t kill_points = 1;
    std::int32_t blunder_points = -1;  ///< For killing oneself or an ally.
    PrefabId player{};                 ///< The character of whoever joins.
    List<TeamScore, 16> teams{};
    bool friendly_fire = false;
    bool ended = false;
    bool stand_in = false;  ///< Whether a bot plays the character of a player who is not connected.
    bool between_rounds = false;
    Padding<4> padding{};
    Fixed round_delay = 3;    ///< Seconds from the end of a round to the start of the next.
    std::int32_t rounds = 1;  ///< How many are played, each to the limits. 0 for no end.
    std::int32_t round = 1;
    Int64 round_start{};  ///< The round's first tick.
    Ticks delay_left{};
    List<PrefabId, 32> characters{};  ///< What a Join may ask for besides `player`.
    Padding<4> end_padding{};
    Fixed max_lag{};  ///< Seconds: the most that a shot is rewound by LagCompensation.
};
FIXSTEP_RECORD(Match, "match", (time_limit, between(0, Fixed::highest())), (score_limit, between(0, most_points)),
               kill_points, blunder_points, player, (teams, internal), friendly_fire, (ended, internal), stand_in,
               (between_rounds, internal), padding, (round_delay, between(0, 1'000'000)),
               (rounds, between(0, most_points)), (round, internal), (round_start, internal), (delay_left, internal),
               characters, end_padding, (max_lag, between(0, 1)));

/// Adds to an entity's points and to its team's. False if it has no Score, or no round is being played.
bool award(World& world, Entity entity, std::int32_t points);

struct Standing {
    Entity entity{};
    Label team{};
    std::int32_t points = 0;
    std::int32_t kills = 0;
    std::int32_t deaths = 0;
};
FIXSTEP_RECORD(Standing, "standing", entity, team, points, kills, deaths);

/// Best first: by most points, then fewest deaths, then in order of entity.
using Standings = List<Standing, limits::players>;
Standings standings(const World& world);

/// Emitted once. The world goes on afterwards.
struct MatchEnded {
    Entity entity{};  ///< The winner; none if a team has won, or in a draw.
    Label team{};
    Padding<4> padding{};
    List<TeamScore, 16> teams{};
    Standings scores{};
};
FIXSTEP_RECORD(MatchEnded, "match_ended", entity, team, padding, teams, scores);

/// A command: spawns a character at the next free spawn point, for a player who has no character.
struct Join {
    Label team{};  ///< A team that has a spawn point. By default the smallest such team, if there are any.
    /// One of Match::characters. By default, and in place of any other, Match::player or else the first of those.
    PrefabId character{};
};
FIXSTEP_RECORD(Join, "join", team, character);

/// A command: despawns the player's characters.
struct Leave {};
FIXSTEP_RECORD(Leave, "leave");

struct Joined {
    Entity entity{};
    std::uint32_t player = 0;
};
FIXSTEP_RECORD(Joined, "joined", entity, player);

struct Left {
    Entity entity{};
    std::uint32_t player = 0;
};
FIXSTEP_RECORD(Left, "left", entity, player);

}  // namespace fixstep
