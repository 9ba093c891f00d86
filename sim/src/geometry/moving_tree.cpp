#include "geometry/moving_tree.hpp"

#include <cstdlib>
#include <utility>

namespace fixstep::detail {
namespace {

constexpr auto width = static_cast<std::uint32_t>(lanes);

/// "Wear" estimates how loose the tree has become: growing a box adds 1. At this much per item, a rebuild pays off.
constexpr std::size_t wear_allowed_per_item = 8;
/// A new item takes a slot with no regard to where it is.
constexpr std::size_t wear_of_adding = 2 * wear_allowed_per_item;

/// A "stray" is such an item, or one that has jumped by more than 8 m. While there is room, strays share new nodes at
/// the end, and so stretch few nodes across the world. Every search makes a detour through those. A rebuild costs as
/// much as this many detours past a stray, for each item.
constexpr std::int32_t longest_move = 8 << (Fixed::fraction_bits - grid_shift);
constexpr std::uint64_t detours_allowed_per_item = 32;
/// Searches are counted in only one tick of so many, since threads would contend for the counter.
constexpr std::uint32_t counting_interval = 16;

bool has_jumped(const Node& node, std::size_t lane, const Bounds& to) {
    bool is_far = false;
    for (std::size_t axis = 0; axis < 3; ++axis)
        is_far |= std::abs(std::int64_t{node.planes[axis][lane]} - to.planes[axis]) > longest_move;
    return is_far;
}

constexpr std::uint32_t nodes_for(std::uint32_t children) { return (children + width - 1) / width; }

std::size_t widest_axis(std::span<const TreeItem> items) {
    Bounds all;
    for (const TreeItem& item : items) all.include(item.bounds);
    const std::size_t wider = all.size(1) > all.size(0) ? 1 : 0;
    return all.size(2) > all.size(wider) ? 2 : wider;
}

/// Orders items so that each run of 8, 64, 512... of them lies close together.
void cluster(std::span<TreeItem> items) {
    if (items.size() <= lanes) return;
    std::size_t subtree = lanes;
    while (subtree * lanes < items.size()) subtree *= lanes;
    const std::size_t first_part = (items.size() + subtree - 1) / subtree / 2 * subtree;
    const std::size_t axis = widest_axis(items);
    std::nth_element(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(first_part), items.end(),
                     [axis](const TreeItem& a, const TreeItem& b) {
                         return std::pair{a.bounds.centre(axis), a.id} < std::pair{b.bounds.centre(axis), b.id};
                     });
    cluster(items.first(first_part));
    cluster(items.subspan(first_part));
}

}  // namespace

MovingTree::MovingTree(std::uint32_t capacity) : levels_{0}, slot_of_(capacity, absent) {
    std::uint32_t count = std::max(1U, nodes_for(capacity));
    nodes_.resize(count);
    for (; count > 1; count = nodes_for(count)) {
        const std::uint32_t below = levels_.back();
        levels_.push_back(below + count);
        nodes_.resize(nodes_.size() + nodes_for(count));
        for (std::uint32_t i = 0; i < count; ++i) nodes_[levels_.back() + i / width].children[i % width] = below + i;
    }
    free_slots_.reserve(capacity);
    items_.reserve(capacity);
}

std::uint32_t MovingTree::take_slot() {
    wear_ += wear_of_adding;
    if (strays_ < slots_used_) ++strays_;
    if (slots_used_ < slot_of_.size()) {
        if (slots_used_ == width << (3 * height_)) {
            // The old root becomes the first child of the new.
            const Bounds all = nodes_[levels_[height_]].bounds();
            nodes_[levels_[++height_]].set_bounds(0, all);
        }
        return slots_used_++;
    }
    const std::uint32_t slot = free_slots_.back();
    free_slots_.pop_back();
    return slot;
}

void MovingTree::place(std::uint32_t id, const Bounds& bounds) {
    if (has(id) && has_jumped(nodes_[slot_of_[id] / width], slot_of_[id] % width, bounds)) remove(id);
    if (!has(id)) slot_of_[id] = take_slot();
    std::uint32_t place = slot_of_[id];
    nodes_[place / width].children[place % width] = id | Node::item_bit;
    nodes_[place / width].set_bounds(place % width, bounds);
    for (std::size_t level = 1; level <= height_; ++level) {
        place /= width;
        auto& planes = nodes_[levels_[level] + place / width].planes;
        std::int32_t growth = 0;
        for (std::size_t i = 0; i < planes.size(); ++i) {
            std::int32_t& plane = planes[i][place % width];
            growth |= plane ^ std::min(plane, bounds.planes[i]);
            plane = std::min(plane, bounds.planes[i]);
        }
        if (growth == 0) return;
        ++wear_;
    }
}

void MovingTree::remove(std::uint32_t id) {
    if (!has(id)) return;
    const std::uint32_t slot = std::exchange(slot_of_[id], absent);
    nodes_[slot / width].set_bounds(slot % width, {});
    free_slots_.push_back(slot);
}

void MovingTree::collect_and_clear() {
    items_.clear();
    for (std::uint32_t slot = 0; slot < slots_used_; ++slot) {
        const Node& node = nodes_[slot / width];
        const TreeItem item{node.bounds(slot % width), node.children[slot % width] & ~Node::item_bit};
        if (item.bounds == Bounds{}) continue;
        items_.push_back(item);
        slot_of_[item.id] = absent;
    }
    std::uint32_t count = slots_used_;
    for (const std::uint32_t first : levels_) {
        count = nodes_for(count);
        for (std::uint32_t i = 0; i < count; ++i) nodes_[first + i].planes = Node{}.planes;
    }
    free_slots_.clear();
    slots_used_ = 0;
    height_ = 0;
}

void MovingTree::tidy() {
    if (is_counting_) searches_per_tick_ = searches_.exchange(0);
    is_counting_ = tidies_++ % counting_interval == 1;
    detours_ += std::uint64_t{searches_per_tick_} * strays_;
    const std::size_t items = slots_used_ - free_slots_.size();
    const bool is_loose = wear_ > wear_allowed_per_item * items || detours_ > detours_allowed_per_item * items;
    if (!is_loose || !is_searched_.exchange(false)) return;
    collect_and_clear();
    cluster(items_);
    for (const TreeItem& item : items_) place(item.id, item.bounds);
    wear_ = strays_ = 0;
    detours_ = 0;
}

}  // namespace fixstep::detail
