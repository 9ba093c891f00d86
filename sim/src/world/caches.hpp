#pragma once

#include <vector>

#include <fixstep/sim/bulk_move.hpp>
#include <fixstep/sim/parallel_for.hpp>

namespace fixstep::detail {

/// What a world keeps beside its state, to spare itself work. None of it can change a result.
struct WorldCaches {
    explicit WorldCaches(Jobs* jobs) : parallel(jobs) {}

    ParallelFor parallel;
    std::vector<std::unique_ptr<WatchRecord>> watches;
    bool may_have_strays = true;  ///< Whether any entity may be beyond limits::position.
    std::string_view refusal;

    std::vector<TableId> states;
    std::vector<TableId> components;
    std::vector<TableId> inputs;
    std::vector<TableId> filled;  ///< The events and queues that have rows.
};

}  // namespace fixstep::detail
