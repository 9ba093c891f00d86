// Builds an AABB tree top down, by the surface area heuristic over binned centres: Wald, "On fast construction of
// SAH-based bounding volume hierarchies" (2007).
#include "geometry/tree.hpp"

#include <bit>
#include <span>

namespace fixstep::detail {
namespace {

using Items = std::span<TreeItem>;

constexpr std::size_t bin_count = 16;
/// From here down groups are halved by count, which takes at most 8 more levels for 2^24 items.
constexpr std::size_t deepest_by_area = deepest_tree - 9;

struct Group {
    Items items;
    Bounds bounds;

    explicit Group(Items members) : items(members) {
        for (const TreeItem& item : items) bounds.include(item.bounds);
    }
};

/// The SAH cost: the box's surface area times its number of items. `shift` scales sizes down to 16 bits.
std::int64_t cost_of(const Bounds& bounds, std::size_t count, int shift) {
    if (count == 0) return 0;
    const std::int64_t x = bounds.size(0) >> shift, y = bounds.size(1) >> shift, z = bounds.size(2) >> shift;
    return (x * y + y * z + z * x + 1) * static_cast<std::int64_t>(count);
}

int shift_for(const Bounds& bounds) {
    const auto longest = static_cast<std::uint32_t>(std::max({bounds.size(0), bounds.size(1), bounds.size(2)}));
    return std::max(0, 16 - std::countl_zero(longest));
}

struct Cut {
    std::size_t axis = 0;
    std::size_t first_bin_above = 0;  ///< 0 if no cut has items on both sides.
    std::int64_t cost = INT64_MAX;
};

std::size_t bin_of(const TreeItem& item, const Bounds& bounds, std::size_t axis) {
    const std::int64_t along = item.bounds.centre(axis) - bounds.planes[axis];
    return static_cast<std::size_t>(along * std::int64_t{bin_count} / (bounds.size(axis) + 1));
}

Cut cheapest_cut(const Group& group, std::size_t axis) {
    std::array<Bounds, bin_count> bins;
    std::array<std::size_t, bin_count> counts{};
    for (const TreeItem& item : group.items) {
        const std::size_t bin = bin_of(item, group.bounds, axis);
        bins[bin].include(item.bounds);
        ++counts[bin];
    }
    std::array<Bounds, bin_count> from_here_up = bins;
    for (std::size_t bin = bin_count - 1; bin > 0; --bin) from_here_up[bin - 1].include(from_here_up[bin]);

    const int shift = shift_for(group.bounds);
    Cut best;
    Bounds below;
    std::size_t count_below = 0;
    for (std::size_t bin = 1; bin < bin_count; ++bin) {
        below.include(bins[bin - 1]);
        count_below += counts[bin - 1];
        if (count_below == 0 || count_below == group.items.size()) continue;
        const std::int64_t cost =
            cost_of(below, count_below, shift) + cost_of(from_here_up[bin], group.items.size() - count_below, shift);
        if (cost < best.cost) best = {axis, bin, cost};
    }
    return best;
}

/// Partitions the items, and returns the size of the first part.
std::size_t split(const Group& group, bool by_area) {
    Cut best;
    for (std::size_t axis = 0; axis < 3 && by_area; ++axis) {
        const Cut cut = cheapest_cut(group, axis);
        if (cut.cost < best.cost) best = cut;
    }
    if (best.first_bin_above == 0) return group.items.size() / 2;
    const auto middle = std::partition(group.items.begin(), group.items.end(), [&](const TreeItem& item) {
        return bin_of(item, group.bounds, best.axis) < best.first_bin_above;
    });
    return static_cast<std::size_t>(middle - group.items.begin());
}

/// Returns up to one group for each lane, made by splitting the costliest group again and again.
std::vector<Group> divide(const Group& whole, bool by_area) {
    const int shift = shift_for(whole.bounds);
    const auto urgency = [&](const Group& group) -> std::int64_t {
        const std::size_t count = group.items.size();
        // A group that fits a node of its own is left whole, unless all the items fit in the current node.
        if (count <= (whole.items.size() <= lanes ? 1 : lanes)) return 0;
        return by_area ? cost_of(group.bounds, 1, shift) : static_cast<std::int64_t>(count);
    };
    std::vector<Group> groups{whole};
    while (groups.size() < lanes) {
        Group& next = *std::max_element(groups.begin(), groups.end(),
                                        [&](const Group& a, const Group& b) { return urgency(a) < urgency(b); });
        if (urgency(next) == 0) break;
        const Items items = next.items;
        const std::size_t first_part = split(next, by_area && items.size() > lanes);
        next = Group{items.first(first_part)};
        groups.emplace_back(items.subspan(first_part));
    }
    return groups;
}

std::uint32_t add_node(std::vector<Node>& nodes, const Group& whole, std::size_t depth) {
    const std::size_t index = nodes.size();
    nodes.emplace_back();
    const std::vector<Group> groups = divide(whole, depth < deepest_by_area);
    for (std::size_t lane = 0; lane < groups.size(); ++lane) {
        const Group& group = groups[lane];
        const std::uint32_t child =
            group.items.size() == 1 ? group.items[0].id | Node::item_bit : add_node(nodes, group, depth + 1);
        nodes[index].children[lane] = child;
        nodes[index].set_bounds(lane, group.bounds);
    }
    return static_cast<std::uint32_t>(index);
}

}  // namespace

std::vector<Node> build_tree(std::vector<TreeItem> items) {
    if (items.empty()) return std::vector<Node>(1);
    std::vector<Node> nodes;
    add_node(nodes, Group{items}, 0);
    nodes.shrink_to_fit();
    return nodes;
}

}  // namespace fixstep::detail
