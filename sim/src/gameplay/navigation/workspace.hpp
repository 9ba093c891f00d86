#pragma once

#include <fixstep/sim/module.hpp>
#include "gameplay/navigation/crowd.hpp"

namespace fixstep::detail::nav {

/// The scratch of a world that navigates. Every use fills in afresh what it reads.
struct Workspace {
    static constexpr std::string_view name = "fixstep.navigation";

    explicit Workspace(const World& world)
        : meshes(*world.rules().baked<NavMeshSet>()),
          finder(meshes, obstacles),
          crowd(world.rules().settings().capacity) {
        units.reserve(world.rules().settings().capacity);
    }

    const NavMeshSet& meshes;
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
