#pragma once

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/world.hpp>

#include "geometry/reach_grid.hpp"

namespace fixstep::detail {

/// One ReachGrid for all systems, to save memory. A system that fills it has it until that system returns.
struct SharedGrid : ReachGrid {
    static constexpr std::string_view name = "fixstep.shared_grid";
    /// For each entity of the world's capacity.
    static constexpr std::uint32_t items_per_entity = 2;

    explicit SharedGrid(const World& world)
        : ReachGrid(std::size_t{items_per_entity} * world.rules().settings().capacity) {}

    static void add_to(RulesBuilder& builder) {
        if (!builder.has_scratch<SharedGrid>()) builder.scratch<SharedGrid>();
    }
};

}  // namespace fixstep::detail
