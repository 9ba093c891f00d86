#pragma once

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/rounds.hpp>

namespace fixstep::detail {

/// What earlier rounds have left to an entity that has a Score, or to a team. There is none until a round has ended.
struct Tally {
    std::int32_t earlier_points = 0;
    std::int32_t rounds_won = 0;
};
FIXSTEP_COMPONENT(Tally, "fixstep.tally", (earlier_points, internal), (rounds_won, internal));

struct TeamTally {
    Label team;
    Tally tally;
};
FIXSTEP_RECORD(TeamTally, "fixstep.team_tally", team, tally);

/// A character of the scene whose player has left. No round brings it back.
struct Departed {
    Entity entity;
};
FIXSTEP_RECORD(Departed, "fixstep.departed", entity);

Tally tally_of(const World& world, Label team);

/// A team, or an entity without one. Neither is set in a draw.
struct Leader {
    Entity entity;
    Label team;
    std::int64_t figure = INT64_MIN;
};
enum class Measure : std::uint8_t { points_in_round, rounds_won };
Leader leader_by(World& world, Measure measure);

/// Whether `is_it` is true of an entity of the scene, or of anything that the scene attaches it to.
template <class Test>
bool is_or_hangs_from(const Rules& rules, Entity entity, Test is_it) {
    for (std::uint32_t depth = 0; depth <= limits::hierarchy && entity; ++depth) {
        if (is_it(entity)) return true;
        const auto* attachment = rules.find_initial<Attachment>(entity);
        entity = attachment != nullptr ? attachment->entity : Entity{};
    }
    return false;
}

}  // namespace fixstep::detail
