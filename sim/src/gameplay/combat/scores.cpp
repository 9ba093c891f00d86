// Kills, points, and the end of a match.
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/match.hpp>

#include "gameplay/combat/combat.hpp"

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

/// The team, or the entity without a team, that has the most points. Neither is set in a draw.
struct Leader {
    Entity entity;
    Label team;
    std::int32_t points = INT32_MIN;

    void consider(const Leader& other) {
        if (other.points >= points) *this = other.points == points ? Leader{.points = points} : other;
    }
};

Leader leader_of(World& world, Match& match) {
    Leader leader;
    for (auto [entity, score] : world.each<Score>()) {
        const auto* team = world.find<Team>(entity);
        if (team == nullptr || score_of(match, team->name) == nullptr) leader.consider({entity, {}, score.points});
    }
    for (const TeamScore& score : match.teams) leader.consider({{}, score.team, score.points});
    return leader;
}

void referee(World& world) {
    auto& match = world.singleton<Match>();
    if (match.ended) return;
    count_deaths(world, match);
    const bool is_time_up = match.time_limit.count > 0 && world.tick() >= match.time_limit.count - 1;
    if (!is_time_up && match.score_limit <= 0) return;
    const Leader leader = leader_of(world, match);
    if (!is_time_up && leader.points < match.score_limit) return;
    match.ended = true;
    world.emit(MatchEnded{leader.entity, leader.team, {}, match.teams, standings(world)});
}

}  // namespace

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
    if (score == nullptr || match.ended) return false;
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
