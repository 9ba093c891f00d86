#pragma once

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/match.hpp>

#include "gameplay/combat/rounds.hpp"

namespace fixstep::detail {

/// On the character of a player who has joined, until a spawn point is free. It counts as dead meanwhile.
struct Arriving {
    Ticks delay;
};
FIXSTEP_COMPONENT(Arriving, "arriving", (delay, internal));

/// The ticks for which an entity stays dead.
std::int64_t respawn_delay(const World& world, Entity entity);

/// Brings back the dead whose time has come, as far as there are places for them.
void respawn_those_due(World& world);

/// What an entity keeps when it is renewed for another life or another round. A match of several rounds has a list of
/// them, in order of entity, which outlasts those who despawn.
struct Career {
    Entity entity;
    Score score;
    Tally tally;
    Team team;
    std::int32_t player = -1;
    PrefabId prefab;
    Padding<4> padding{};
    bool has_score = false;
    bool has_tally = false;
    bool has_team = false;
    bool is_character = false;
};
FIXSTEP_RECORD(Career, "fixstep.career", entity, score, tally, team, player, prefab, padding, has_score, has_tally,
               has_team, is_character);

Career career_of(const World& world, Entity entity);
void resume_career(World& world, const Career& career);

/// Whether the player has a character, alive or dead.
bool has_character(const World& world, std::uint32_t player);
/// Lets all who have left join again without a delay.
void forgive_absences(World& world);
bool may_be_joined_as(const Match& match, PrefabId prefab);
/// Whether the blueprint that is being loaded is such a prefab.
bool is_for_joiners(const Loading& loading);

}  // namespace fixstep::detail
