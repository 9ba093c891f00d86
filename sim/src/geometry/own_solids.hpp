#pragma once

#include <fixstep/core/table.hpp>

#include "geometry/level.hpp"

/// Colliders that entities are given at run time, and that the rules don't hold.
namespace fixstep::detail {

/// For RulesBuilder::can_hold: returns why no Solid can be made of a collider, or "".
std::string_view fault_in_collider(const Rules& rules, const Collider& collider);

/// Returns the greatest half size of a collider that the rules hold, or that has no fault.
Fixed half_size_of(const Rules& rules, const Collider& collider);

/// The Solid of each entity that has a Collider of its own. All memory is taken by the constructor.
///
/// A sphere, a capsule, a box or a cylinder is made from its numbers. Any other shape comes from its *model*: a
/// collider of the rules with the same file, points or parts. It shares the model's pieces, or at another scale has a
/// copy.
class OwnSolids {
public:
    OwnSolids() = default;
    explicit OwnSolids(const Rules& rules);

    [[nodiscard]] bool empty() const { return slots_.size() == 0; }
    /// The entity must have one.
    [[nodiscard]] const Solid& at(std::uint32_t index) const { return entries_[slots_.slot_of(index)].solid; }
    [[nodiscard]] bool is_made_from(std::uint32_t index, const Collider& collider) const;
    /// Whether there is room for any copy of a model that this collider needs.
    [[nodiscard]] bool has_room_for(std::uint32_t index, const Collider& collider) const;
    /// Calls `visit(index)` for each entity that has one, in order.
    template <class Visit>
    void for_each(Visit visit) const {
        slots_.for_each(visit);
    }

    /// The collider must have no fault.
    void make(std::uint32_t index, const Collider& collider);
    void drop(std::uint32_t index) {
        if (empty()) return;
        slots_.release(index);
        copy_slots_.release(index);
    }

private:
    struct Entry {
        Collider collider;
        Convex primitive;
        Solid solid;
    };
    struct Copy {
        std::vector<Convex> pieces;
        std::vector<Hull> hulls;  ///< One for each piece, whether or not that is a hull.
    };

    std::optional<Rules> rules_;
    SlotMap slots_;
    std::vector<Entry> entries_;
    SlotMap copy_slots_;
    std::vector<Copy> copies_;
};

}  // namespace fixstep::detail
