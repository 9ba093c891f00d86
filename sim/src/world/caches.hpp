#pragma once

#include <string>
#include <vector>

#include <fixstep/sim/bulk_move.hpp>
#include <fixstep/sim/parallel_for.hpp>

namespace fixstep::detail {

/// Marks a component while its hooks for removal run, since they may ask for the same removal.
class Removal {
public:
    Removal(const Removal*& innermost, TableId component, Entity entity)
        : innermost_(&innermost), outer_(innermost), component_(component), entity_(entity) {
        innermost = this;
    }
    Removal(const Removal&) = delete;
    Removal& operator=(const Removal&) = delete;
    ~Removal() { *innermost_ = outer_; }

    [[nodiscard]] bool is_under_way_already() const {
        for (const Removal* other = outer_; other != nullptr; other = other->outer_) {
            if (other->component_ == component_ && other->entity_ == entity_) return true;
        }
        return false;
    }

private:
    const Removal** innermost_;
    const Removal* outer_;
    TableId component_;
    Entity entity_;
};

/// What a world keeps beside its state, to spare itself work. None of it can change a result.
struct WorldCaches {
    WorldCaches(Jobs* jobs, std::uint32_t capacity) : parallel(jobs), renewed(capacity) {
        constexpr std::size_t longest_text = 512;
        refusal.reserve(longest_text);
        objection.reserve(longest_text);
    }

    ParallelFor parallel;
    std::vector<std::unique_ptr<WatchRecord>> watches;
    bool may_have_strays = true;  ///< Whether any entity may be beyond limits::position.
    std::string refusal;
    std::string objection;
    EntitySet renewed;  ///< While World::renew_scene runs.
    bool is_renewing = false;
    const Removal* removal = nullptr;  ///< The innermost.

    std::vector<TableId> states;
    std::vector<TableId> components;
    std::vector<TableId> inputs;
    std::vector<TableId> filled;  ///< The events and queues that have rows.
};

}  // namespace fixstep::detail
