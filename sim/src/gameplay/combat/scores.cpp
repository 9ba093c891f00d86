// Kills, points, and the limits of a round.
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/rounds.hpp>

#include "gameplay/combat/combat.hpp"
#include "gameplay/combat/respawn.hpp"

namespace fixstep {
namespace detail {
namespace {

void add_within_range(std::int32_t& sum, std::int32_t more) {
    sum = static_cast<std::int32_t>(std::clamp<std::int64_t>(std::int64_t{sum} + more, -most_points, most_points));
}

/// Null for no team, or if there are too many.
TeamScore* score_of(Match& match, Label team) {
    if (!team) return nullptr;
    for (TeamScore& score : match.teams) {
        if (score.team == team) return &score;
    }
    return match.teams.push_back({team, 0}) ? match.teams.end() - 1 : nullptr;
}

void give_a_score(Loading& loading) {
    if (loading.blueprint.find<Character>() != nullptr) loading.blueprint.part(type_of<Score>);
}

void count_deaths(World& world, const Match& match) {
    for (const Died& died : world.events<Died>()) {
        auto* victim = world.find<Score>(died.entity);
        if (victim == nullptr) continue;
        add_within_range(victim->deaths, 1);
        const bool is_blunder = died.source == died.entity || are_allies(world, died.source, died.entity);
        if (award(world, died.source, is_blunder ? match.blunder_points : match.kill_points) && !is_blunder)
            add_within_range(world.find<Score>(died.source)->kills, 1);
    }
}

void referee(World& world) {
    auto& match = world.singleton<Match>();
    if (match.ended || match.between_rounds) return;
    if (world.tick() == 0 && match.round == 1 && match.rounds != 1) world.emit(RoundStarted{{}, 1});
    count_deaths(world, match);
    const std::int64_t played = world.tick() - std::clamp<std::int64_t>(match.round_start.value, 0, world.tick() + 1);
    const bool is_time_up = match.time_limit.count > 0 && played >= match.time_limit.count - 1;
    if (!is_time_up && match.score_limit <= 0) return;
    const Leader leader = leader_by(world, Measure::points_in_round);
    if (is_time_up || leader.figure >= match.score_limit) end_round(world, leader.entity, leader.team);
}

}  // namespace

Leader leader_by(World& world, Measure measure) {
    auto& match = world.singleton<Match>();
    Leader leader;
    const auto consider = [&](Entity entity, Label team, std::int64_t points, const Tally& tally) {
        const std::int64_t figure = measure == Measure::rounds_won ? tally.rounds_won : points - tally.earlier_points;
        if (figure >= leader.figure)
            leader = figure == leader.figure ? Leader{.figure = figure} : Leader{entity, team, figure};
    };
    for (auto [entity, score] : world.each<Score>()) {
        const auto* team = world.find<Team>(entity);
        if (team == nullptr || score_of(match, team->name) == nullptr)
            consider(entity, {}, score.points, world.find_or_default<Tally>(entity));
    }
    for (const Career& gone : world.list<Career>()) {
        if (gone.has_score && !world.exists(gone.entity) && score_of(match, gone.team.name) == nullptr)
            consider(gone.entity, {}, gone.score.points, gone.tally);
    }
    // A team may have won rounds with no member and no points.
    for (const TeamTally& row : world.list<TeamTally>()) score_of(match, row.team);
    for (const TeamScore& score : match.teams) consider({}, score.team, score.points, tally_of(world, score.team));
    return leader;
}

void add_scores(RulesBuilder& builder) {
    builder.singleton<Match>().component<Score>().on_load<Health>(give_a_score).event<MatchEnded>(0);
    const auto start_scoring = [](World& world, Entity entity) {
        if (world.find<Character>(entity) != nullptr && world.find<Health>(entity) != nullptr &&
            world.find<Score>(entity) == nullptr)
            world.set(entity, Score{});
    };
    builder.on_set<Health>(start_scoring).on_set<Character>(start_scoring);
    builder.system(Phase::damage, "scores", referee);
}

}  // namespace detail

bool award(World& world, Entity entity, std::int32_t points) {
    auto& match = world.singleton<Match>();
    auto* score = world.find<Score>(entity);
    if (score == nullptr || match.ended || match.between_rounds) return false;
    detail::add_within_range(score->points, points);
    const auto* team = world.find<Team>(entity);
    if (TeamScore* shared = team != nullptr ? detail::score_of(match, team->name) : nullptr)
        detail::add_within_range(shared->points, points);
    return true;
}

Standings standings(const World& world) {
    Standings best;
    const auto is_better = [](const Standing& a, const Standing& b) {
        return a.points != b.points ? a.points > b.points : a.deaths < b.deaths;
    };
    for (auto [entity, score] : world.each<Score>()) {
        const auto* team = world.find<Team>(entity);
        const Standing standing{entity, team != nullptr ? team->name : Label{}, score.points, score.kills,
                                score.deaths};
        if (!best.push_back(standing)) {
            if (!is_better(standing, best[best.size() - 1])) continue;
            best[best.size() - 1] = standing;
        }
        std::rotate(std::upper_bound(best.begin(), best.end() - 1, standing, is_better), best.end() - 1, best.end());
    }
    return best;
}

}  // namespace fixstep
