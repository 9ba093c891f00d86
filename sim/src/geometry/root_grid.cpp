#include "geometry/root_grid.hpp"

#include <utility>

#include <fixstep/core/static_vector.hpp>
#include "geometry/narrow.hpp"

namespace fixstep::detail {
namespace {

/// Cells are 2 m or more, so that a character or a barrel fits in half a cell.
constexpr int least_cell_shift = Fixed::fraction_bits - grid_shift + 1;
/// The most cells. Their roots take 15 MB.
constexpr std::size_t greatest_grid = 1 << 16;

/// A set of node lanes. Each `id` is a value of Node::children, not an item's id.
using Frontier = StaticVector<TreeItem, 2 * lanes>;

void add_children(const Node& node, const Bounds& region, Frontier& frontier) {
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        if (node.bounds(lane).meets(region)) frontier.push_back({node.bounds(lane), node.children[lane]});
    }
}

/// Replaces one member of the frontier by its children. Returns false if it is an item, or they would not fit a node.
bool descend(std::span<const Node> tree, const Bounds& region, Frontier& frontier, std::size_t member) {
    if ((frontier[member].id & Node::item_bit) != 0) return false;
    Frontier deeper;
    deeper.append({frontier.begin(), member});
    deeper.append({frontier.begin() + member + 1, frontier.end()});
    add_children(tree[frontier[member].id], region, deeper);
    if (deeper.size() > lanes) return false;
    frontier = deeper;
    return true;
}

/// Descends the tree for as long as the subtrees that overlap `region` fit in one node, and returns them.
Frontier frontier_of(std::span<const Node> tree, const Bounds& region) {
    Frontier frontier;
    add_children(tree.front(), region, frontier);
    for (std::size_t i = 0; i < frontier.size();) {
        if (!descend(tree, region, frontier, i)) ++i;
    }
    return frontier;
}

}  // namespace

RootGrid::RootGrid(std::vector<Node>& tree, std::size_t most_cells) : shift_(least_cell_shift) {
    if (tree.size() == 1 || most_cells < lanes) return;
    const Bounds all = tree.front().bounds();
    std::int64_t cells = 0;
    for (;; ++shift_) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            origin_[axis] = all.planes[axis];
            size_[axis] = all.size(axis);
            counts_[axis] = (size_[axis] >> shift_) + 1;
        }
        cells = counts_[0] * counts_[1] * counts_[2];
        if (std::cmp_less_equal(cells, std::min(most_cells, greatest_grid))) break;
    }
    reach_ = std::int64_t{3} << (shift_ - 1);

    first_root_ = static_cast<std::uint32_t>(tree.size());
    tree.reserve(tree.size() + static_cast<std::size_t>(cells));
    for (std::int64_t cell = 0; cell < cells; ++cell) {
        const Frontier frontier = frontier_of(tree, region_of(cell));
        Node& root = tree.emplace_back();
        for (std::size_t lane = 0; lane < frontier.size(); ++lane) {
            root.set_bounds(lane, frontier[lane].bounds);
            root.children[lane] = frontier[lane].id;
        }
    }
}

Bounds RootGrid::region_of(std::int64_t cell) const {
    Bounds region;
    for (std::size_t axis = 3; axis-- > 0; cell /= counts_[axis]) {
        const std::int64_t low = cell % counts_[axis] << shift_;
        region.planes[axis] = as_int32(origin_[axis] + low);
        region.planes[axis + 3] = as_int32(-origin_[axis] - std::min(low + reach_, size_[axis]));
    }
    return region;
}

}  // namespace fixstep::detail
