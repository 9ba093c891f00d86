#pragma once

#include <string>
#include <vector>

#include <fixstep/sim/bulk_move.hpp>
#include <fixstep/sim/parallel_for.hpp>

namespace fixstep::detail {

/// What a world keeps beside its state, to spare itself work. None of it can change a result.
struct WorldCaches {
    WorldCaches(Jobs* jobs, std::uint32_t capacity) : parallel(jobs), renewed(capacity) {
        constexpr std::size_t longest_text = 512;
        refusal.reserve(longest_text);
        objection.reserve(longest_text);
        removals.reserve(limits::hierarchy);
    }

    ParallelFor parallel;
    std::vector<std::unique_ptr<WatchRecord>> watches;
    bool may_have_strays = true;  ///< Whether any entity may be beyond limits::position.
    std::string refusal;
    std::string objection;
    EntitySet renewed;  ///< While World::renew_scene runs.
    bool is_renewing = false;
    std::vector<std::pair<TableId, Entity>> removals;  ///< Those whose hooks are running, which may ask for the same.

    std::vector<TableId> states;
    std::vector<TableId> components;
    std::vector<TableId> inputs;
    std::vector<TableId> filled;  ///< The events and queues that have rows.
};

}  // namespace fixstep::detail
