#pragma once

#include "geometry/root_grid.hpp"
#include "geometry/tree.hpp"

namespace fixstep::detail {

/// An AABB tree over items that never move, with a RootGrid of short cuts into it.
class StaticTree {
public:
    StaticTree() : StaticTree({}, 0) {}
    StaticTree(std::vector<TreeItem> items, std::size_t most_cells)
        : nodes_(build_tree(std::move(items))), roots_(nodes_, most_cells) {}

    [[nodiscard]] Branch whole() const { return {nodes_.data()}; }
    /// Returns a branch that holds all that a box can touch. `most` is Probe::most.
    [[nodiscard]] Branch near(const std::array<std::int32_t, 6>& most) const {
        return {nodes_.data(), roots_.root_for(most)};
    }

private:
    std::vector<Node> nodes_;
    RootGrid roots_;
};

}  // namespace fixstep::detail
