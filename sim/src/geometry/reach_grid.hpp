#pragma once

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include <fixstep/core/assert.hpp>
#include <fixstep/core/vec3.hpp>
#include <fixstep/sim/entity_set.hpp>

namespace fixstep::detail {

/// Finds which of many things without colliders reach a point, such as the noises that can be heard there.
///
/// It is a hierarchical hash grid (Ericson, "Real-Time Collision Detection", 7.2): an item goes into the level whose
/// cells are at least twice its reach, so a search looks into eight cells of each level that is in use. Fill it anew
/// whenever the items may have moved. Nothing allocates after the constructor.
class ReachGrid {
public:
    explicit ReachGrid(std::size_t most_items) {
        items_.reserve(most_items);
        buckets_.reserve(buckets_for(most_items));
    }

    /// Empties the grid, which is about to get no more than `items`.
    void reset(std::size_t items) {
        items_.clear();
        buckets_.assign(buckets_for(items), none);
        levels_ = 0;
    }

    /// The item reaches a cube about its position. One whose reach is negative reaches nothing.
    void add(std::uint32_t id, const Vec3& position, Fixed reach) {
        if (reach < 0) return;
        FIXSTEP_ASSERT(items_.size() < items_.capacity());
        reach = min(reach, longest_reach);
        const auto level = static_cast<std::uint32_t>(std::bit_width(magnitude(max(reach, shortest_reach).raw()))) + 1;
        const std::uint64_t cell = cell_of(position, level);
        const auto place = static_cast<std::uint32_t>(items_.size());
        items_.push_back({position, reach, cell, level, id, std::exchange(buckets_[bucket_of(cell)], place)});
        levels_ |= std::uint64_t{1} << level;
    }

    /// Calls `visit(id)` once for each item that reaches the point, in no useful order.
    template <class Visit>
    void for_each_reaching(const Vec3& point, Visit visit) const {
        for_each_bit(0, levels_, [&](std::uint32_t level) {
            const Fixed half_cell = Fixed::from_raw(std::int64_t{1} << (level - 1));
            const std::uint64_t first = cell_of(point - Vec3{half_cell, half_cell, half_cell}, level);
            for (std::uint64_t corner = 0; corner < 8; ++corner) {
                const std::uint64_t cell =
                    first + (corner & 1) * strides[0] + ((corner >> 1) & 1) * strides[1] + (corner >> 2) * strides[2];
                for (std::uint32_t place = buckets_[bucket_of(cell)]; place != none; place = items_[place].next) {
                    const Item& item = items_[place];
                    if (item.cell == cell && item.level == level && max_norm(item.position - point) <= item.reach)
                        visit(item.id);
                }
            }
        });
    }

private:
    static constexpr std::uint32_t none = 0xffffffff;
    /// Finer levels would only add to a search, and the longest is far wider than the world.
    static constexpr Fixed shortest_reach = 0.5_fx, longest_reach = 1 << 28;
    /// Large and odd, so that nearby cells scatter over the buckets.
    static constexpr std::array<std::uint64_t, 3> strides{0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f, 0x165667b19e3779f9};

    struct Item {
        Vec3 position;
        Fixed reach;
        std::uint64_t cell;
        std::uint32_t level;  ///< A cell is 2^level units of Fixed wide.
        std::uint32_t id;
        std::uint32_t next;  ///< In its bucket.
    };

    static std::size_t buckets_for(std::size_t items) { return std::bit_ceil(2 * items + 1); }
    static std::uint64_t cell_of(const Vec3& point, std::uint32_t level) {
        std::uint64_t cell = 0;
        for (std::size_t axis = 0; axis < 3; ++axis)
            cell += static_cast<std::uint64_t>(point[axis].raw() >> level) * strides[axis];
        return cell;
    }
    [[nodiscard]] std::size_t bucket_of(std::uint64_t cell) const {
        return static_cast<std::size_t>(cell >> 32) & (buckets_.size() - 1);
    }

    std::vector<Item> items_;
    std::vector<std::uint32_t> buckets_;  ///< The last item of each.
    std::uint64_t levels_ = 0;            ///< A bit for each that has items.
};

}  // namespace fixstep::detail
