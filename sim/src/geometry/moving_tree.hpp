#pragma once

#include <atomic>
#include <span>
#include <vector>

#include "geometry/node.hpp"

namespace fixstep::detail {

/// The AABB tree of moving colliders: a full tree of fixed shape, with a slot in a bottom node for each item.
///
/// The boxes above an item only grow, so a change costs little and is seen at once. When they have grown often or far
/// enough, and the tree is being searched, tidy() reassigns the slots. What a traversal finds depends on the items' own
/// boxes alone, never on that history. Nothing allocates after the constructor.
class MovingTree {
public:
    /// Ids are below `capacity`.
    explicit MovingTree(std::uint32_t capacity);

    [[nodiscard]] bool has(std::uint32_t id) const { return slot_of_[id] != absent; }
    /// Returns the smallest branch that holds every slot in use, and notes that the tree is being searched.
    [[nodiscard]] Branch whole() const {
        if (!is_searched_.load(std::memory_order_relaxed)) is_searched_.store(true, std::memory_order_relaxed);
        if (is_counting_) searches_.fetch_add(1, std::memory_order_relaxed);
        return {nodes_.data(), levels_[height_]};
    }

    /// Adds an item or moves it.
    void place(std::uint32_t id, const Bounds& bounds);
    void remove(std::uint32_t id);
    /// Call it once a tick.
    void tidy();

private:
    static constexpr std::uint32_t absent = 0xffffffff;

    std::uint32_t take_slot();
    void collect_and_clear();

    std::vector<Node> nodes_;
    std::vector<std::uint32_t> levels_;  ///< The first node of each level, from the bottom up.
    std::vector<std::uint32_t> slot_of_;
    std::vector<std::uint32_t> free_slots_;
    std::uint32_t slots_used_ = 0;
    std::size_t height_ = 0;  ///< The level of the root.
    std::size_t wear_ = 0;
    std::size_t strays_ = 0;
    std::uint64_t detours_ = 0;
    std::uint32_t tidies_ = 0;
    std::uint32_t searches_per_tick_ = 0;  ///< When they were last counted.
    mutable std::atomic<std::uint32_t> searches_ = 0;
    bool is_counting_ = false;
    mutable std::atomic<bool> is_searched_ = true;  ///< Since tidy() last reassigned the slots.
    std::vector<TreeItem> items_;
};

}  // namespace fixstep::detail
