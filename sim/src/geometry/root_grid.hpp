#pragma once

#include <vector>

#include "geometry/node.hpp"

namespace fixstep::detail {

/// Lets a small query box skip the upper levels of a static tree. Each cell of a coarse grid has a root of its own,
/// above all that a box can touch if it starts in that cell and ends within half a cell beyond.
class RootGrid {
public:
    /// Adds the roots to the tree's nodes.
    RootGrid(std::vector<Node>& tree, std::size_t most_cells);

    /// Returns a node from which a traversal finds the same items as from the top. `most` is from a Probe without
    /// slabs.
    [[nodiscard]] std::uint32_t root_for(const std::array<std::int32_t, 6>& most) const {
        if (first_root_ == 0) return 0;
        std::int64_t cell = 0, room = 0;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const std::int64_t low = std::clamp<std::int64_t>(-most[axis + 3] - origin_[axis], 0, size_[axis]);
            const std::int64_t high = std::min(most[axis] - origin_[axis], size_[axis]);
            room |= (low >> shift_ << shift_) + reach_ - high;
            cell = cell * counts_[axis] + (low >> shift_);
        }
        return room < 0 ? 0 : first_root_ + static_cast<std::uint32_t>(cell);
    }

private:
    using Triple = std::array<std::int64_t, 3>;

    [[nodiscard]] Bounds region_of(std::int64_t cell) const;

    Triple origin_{};  ///< Lengths are in the grid units of Bounds.
    Triple size_{};
    Triple counts_{};
    int shift_ = 0;           ///< A length shifted right by this is a number of cells.
    std::int64_t reach_ = 0;  ///< A cell and a half.
    std::uint32_t first_root_ = 0;
};

}  // namespace fixstep::detail
