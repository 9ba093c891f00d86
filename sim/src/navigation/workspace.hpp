#pragma once

#include "navigation/crowd.hpp"
#include "world/bakes.hpp"

namespace fixstep::detail::nav {

/// The scratch of a world that navigates. Every use fills in afresh what it reads.
struct Workspace {
    static constexpr std::string_view name = "navigation";

    Workspace(const Atlas& baked, std::uint32_t capacity) : atlas(baked), finder(atlas, obstacles), crowd(capacity) {
        units.reserve(capacity);
    }

    const Atlas& atlas;
    Obstacles obstacles;
    PathFinder finder;
    Crowd crowd;
    std::vector<Unit> units;
};

/// The one row of a list, which is there only while the budget is overdrawn.
struct SearchTurn {
    std::uint32_t next = 0;  ///< The index of the entity whose turn it is.
    std::uint32_t debt = 0;  ///< Steps that were taken beyond the budget.
};
FIXSTEP_RECORD(SearchTurn, "search_turn", (next, internal), (debt, internal));

void obey_commands(World& world);
void follow_orders(World& world);

}  // namespace fixstep::detail::nav
