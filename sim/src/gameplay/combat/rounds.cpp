// The end of one round and the start of the next.
#include "gameplay/combat/rounds.hpp"

#include <fixstep/sim/character.hpp>
#include <fixstep/sim/child.hpp>
#include <fixstep/sim/rounds.hpp>

#include "gameplay/combat/combat.hpp"
#include "gameplay/combat/respawn.hpp"
#include "world/triggers.hpp"

namespace fixstep {
namespace detail {
namespace {

/// Null if there is no room.
Tally* own_tally(World& world, Label team) {
    for (TeamTally& row : world.list<TeamTally>()) {
        if (row.team == team) return &row.tally;
    }
    return world.append(TeamTally{team, {}}) ? &world.list<TeamTally>().back().tally : nullptr;
}

/// Null if the entity is static or gone.
Tally* own_tally(World& world, Entity entity) {
    if (world.find<Score>(entity) == nullptr) world.set(entity, Score{});
    if (world.find<Tally>(entity) == nullptr) world.set(entity, Tally{});
    return world.find<Tally>(entity);
}

void count_win(Tally* tally) {
    if (tally != nullptr) tally->rounds_won = std::min(tally->rounds_won, most_points) + 1;
}

void carry_points_over(World& world) {
    for (auto [entity, score] : world.each<Score>()) own_tally(world, entity)->earlier_points = score.points;
    for (const TeamScore& score : world.singleton<Match>().teams) {
        if (Tally* tally = own_tally(world, score.team)) tally->earlier_points = score.points;
    }
}

bool plays_on(const World& world, Entity entity) {
    const auto* character = world.find<Character>(entity);
    return character != nullptr && world.find<Child>(entity) == nullptr &&
           (character->player >= 0 || world.find<Respawn>(entity) != nullptr);
}

/// Brings the list of careers up to date, for each entity that a new round would bring back.
void note_careers(World& world) {
    const auto note = [&](Entity entity) {
        if (world.prefab(entity) && !(plays_on(world, entity) && world.find<Character>(entity)->player >= 0)) return;
        const auto is_earlier = [&](const Career& career) { return career.entity < entity; };
        std::span<Career> all = world.list<Career>();
        const auto place = std::partition_point(all.begin(), all.end(), is_earlier) - all.begin();
        if (place == std::ssize(all) || all.begin()[place].entity != entity) {
            if (!world.append(Career{})) return;
            all = world.list<Career>();
            std::rotate(all.begin() + place, all.end() - 1, all.end());
        }
        all.begin()[place] = career_of(world, entity);
    };
    for (auto [entity, tuning] : world.each<CharacterTuning>()) note(entity);
    for (auto [entity, score] : world.each<Score>()) {
        if (world.find<CharacterTuning>(entity) == nullptr) note(entity);
    }
}

void await_spawn_point(World& world, Entity entity) {
    if (may_be_joined_as(world.singleton<Match>(), world.prefab(entity)))
        world.set(entity, *world.rules().find<Transform>(world.prefab(entity)));
    world.set(entity, Arriving{});
    world.set(entity, Dead{{}, {1}});
    put_out_of_play(world, entity);
}

/// Despawns what has been spawned, or has it wait for a spawn point.
void clear_the_field(World& world) {
    const auto identities = std::as_const(world).column<Identity>();
    for (std::uint32_t index = identities.next(0); index != no_index; index = identities.next(index + 1)) {
        const Entity entity = world.entity_at(index);
        if (!identities[index].prefab) continue;
        if (plays_on(world, entity)) {
            await_spawn_point(world, entity);
        } else {
            world.despawn(entity);
        }
    }
}

/// A player whose spawned character is gone, as by falling out of the world, gets another.
void resume_careers(World& world) {
    for (Career career : world.list<Career>()) {
        const auto* start = world.rules().find<Transform>(career.prefab);
        if (start != nullptr && !has_character(world, static_cast<std::uint32_t>(career.player))) {
            career.entity = world.spawn(career.prefab, *start);
            if (career.entity) await_spawn_point(world, career.entity);
        }
        resume_career(world, career);
    }
    world.truncate<Career>(0);
}

void run_rounds(World& world) {
    auto& match = world.singleton<Match>();
    if (match.rounds != 1 || match.round != 1) note_careers(world);
    if (match.between_rounds && !match.ended && match.delay_left.count <= 0) return start_round(world);
    if (match.between_rounds && !match.ended) --match.delay_left.count;
}

}  // namespace

Tally tally_of(const World& world, Label team) {
    for (const TeamTally& row : world.list<TeamTally>()) {
        if (row.team == team) return row.tally;
    }
    return {};
}

void add_rounds(RulesBuilder& builder) {
    builder.component<Tally>().list<TeamTally>(1).list<Departed>(1).list<Career>(1);
    builder.event<RoundStarted>(1).event<RoundEnded>(1).system_before("respawn", "fixstep.rounds", run_rounds);
}

}  // namespace detail

bool end_round(World& world, Entity winner, Label team) {
    auto& match = world.singleton<Match>();
    if (match.ended || match.between_rounds) return false;
    if (!team) team = world.find_or_default<Team>(winner).name;
    detail::Leader victor{team ? Entity{} : winner, team};
    if (match.rounds != 1 || match.round != 1) {
        detail::count_win(team ? detail::own_tally(world, team) : detail::own_tally(world, winner));
        world.emit(RoundEnded{victor.entity, team, match.round});
        victor = detail::leader_by(world, detail::Measure::rounds_won);
    }
    match.ended = match.rounds > 0 && match.round >= match.rounds;
    match.between_rounds = !match.ended;
    if (match.ended) world.emit(MatchEnded{victor.entity, victor.team, {}, match.teams, standings(world)});
    if (!match.ended) match.delay_left = world.rules().ticks(match.round_delay);
    return true;
}

void start_round(World& world) {
    using namespace detail;
    auto& match = world.singleton<Match>();
    match.ended = match.between_rounds = false;
    match.round = std::min(match.round, most_points) + 1;
    match.round_start = {world.tick() + (world.is_stepping() ? 1 : 0)};
    match.delay_left = {};
    note_careers(world);
    clear_the_field(world);
    reset_sections(world);
    world.renew_scene([&world](Entity entity) {
        return !is_or_hangs_from(world.rules(), entity, [&](Entity whole) {
            const std::span<const Departed> all = world.list<Departed>();
            return std::any_of(all.begin(), all.end(), [&](const Departed& row) { return row.entity == whole; });
        });
    });
    resume_careers(world);
    carry_points_over(world);
    restart_overlaps(world);
    forget_damage(world);
    forgive_absences(world);
    respawn_those_due(world);
    note_careers(world);
    world.emit(RoundStarted{{}, match.round});
}

void start_match(World& world) {
    auto& match = world.singleton<Match>();
    for (auto [entity, score] : world.each<Score>()) score = {};
    for (auto [entity, tally] : world.each<detail::Tally>()) tally = {};
    for (detail::Career& career : world.list<detail::Career>()) {
        career.score = {};
        career.tally = {};
    }
    world.truncate<detail::TeamTally>(0);
    match.teams.clear();
    match.round = 0;
    start_round(world);
}

std::int32_t rounds_won(const World& world, Entity entity) {
    detail::Career career = detail::career_of(world, entity);
    for (const detail::Career& kept : world.list<detail::Career>()) {
        if (kept.entity == entity && !world.exists(entity)) career = kept;
    }
    return career.team.name ? rounds_won(world, career.team.name) : career.tally.rounds_won;
}

std::int32_t rounds_won(const World& world, Label team) { return detail::tally_of(world, team).rounds_won; }

}  // namespace fixstep
