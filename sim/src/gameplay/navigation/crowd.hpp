#pragma once

#include "gameplay/navigation/unit.hpp"

namespace fixstep::detail::nav {

/// A character as others see it, at the start of a tick.
struct CrowdAgent {
    Entity entity;
    Spot feet;
    Vec2i velocity;
    Grains radius = 0;
    Grains height = 0;
    const Solid* solid = nullptr;
    const Unit* unit = nullptr;  ///< Null unless it is following a path.
    std::uint64_t settled = 0;   ///< The key of its Group, if it has arrived.
};

/// Returns the horizontal velocity in grains a second, clamped to limits::speed.
inline Vec2i pace_of(const NavMeshSet& meshes, const Velocity& velocity) {
    return Rect{}.grown(grains(limits::speed)).nearest(spot_of(meshes.to_local(velocity.linear)).at);
}

/// The nearest few characters, nearest first.
struct Neighbours {
    struct One {
        const CrowdAgent* walker;
        Vec2i offset;
        Grains square;  ///< The squared distance.
    };

    std::array<One, 6> nearest;
    std::size_t count = 0;

    void add(const One& one);
};

/// The units that were sent to one place.
struct Group {
    std::uint64_t key = 0;
    std::uint32_t size = 0;
    std::uint32_t settled = 0;  ///< How many have arrived.
    std::uint32_t tickets = 0;  ///< The highest Navigator::ticket that a member holds.
    Vec2i coming_from;          ///< The sum of the offsets from the goal to the members without a ticket, in metres.
};

/// A grid of every character by position. The grid wraps round, so it serves a level of any size.
class Crowd {
public:
    explicit Crowd(std::uint32_t capacity);

    /// The units are in order of entity.
    void gather(const NavContext& context, std::span<const Unit> units);

    /// Returns the characters that a unit could run into soon.
    [[nodiscard]] Neighbours round(const Unit& unit, Vec2i velocity) const;
    [[nodiscard]] Group& group(std::uint64_t key) { return groups_[slot_of(key)]; }

private:
    struct Pin {
        std::int32_t x;
        std::int32_t y;
        std::uint32_t walker;
    };

    [[nodiscard]] std::size_t slot_of(std::uint64_t key) const;
    [[nodiscard]] std::size_t cell_of(Grains column, Grains row) const {
        return static_cast<std::size_t>((row & (side_ - 1)) * side_ + (column & (side_ - 1)));
    }
    void enrol(const Unit& unit, CrowdAgent& walker);
    void sort_into_cells();

    std::vector<CrowdAgent> walkers_;
    std::vector<Pin> pins_;              ///< In order of cell.
    std::vector<std::uint32_t> starts_;  ///< By cell: the index of its first pin.
    std::vector<Group> groups_;          ///< A hash table with open addressing.
    Grains widest_ = 0;
    Grains side_ = 1;
    int shift_ = 0;  ///< From grains to cells.
};

struct Avoidance {
    Vec2i velocity;
    bool is_crowded = false;  ///< Other units that are on their way are near.
    bool is_packed = false;   ///< The unit is as near to its goal as the characters there allow.
};

/// Whether a moving unit has come up against the characters that stand round its goal, near enough to have arrived.
bool is_packed(const NavContext& context, const Unit& unit, const Group& group, const Neighbours& neighbours);
/// Sends a moving unit to a place of its own, if it has just come up to the circle of a large group.
void take_place(const NavContext& context, Group& group, const Unit& unit);

/// Sets each moving unit's `precedence`. The units are in order of entity.
void rank_units(std::span<Unit> units);

/// Returns a velocity near to a moving unit's `wish` that keeps it clear of other characters.
Avoidance avoid(const NavContext& context, const Crowd& crowd, const Group& group, const Unit& unit);

}  // namespace fixstep::detail::nav
