#pragma once

#include "navigation/unit.hpp"

namespace fixstep::detail::nav {

/// A character as others see it, at the start of a tick.
struct Walker {
    Entity entity;
    Spot feet;
    Flat velocity;
    Grains radius = 0;
    Grains height = 0;
    const Solid* solid = nullptr;
    const Unit* unit = nullptr;  ///< If it is following a path.
    std::uint64_t settled = 0;   ///< Its group, if it has arrived.
};

/// In grains a second, and no faster than anything may go.
inline Flat pace_of(const Atlas& atlas, const Velocity& velocity) {
    return Rect{}.grown(grains(limits::speed)).nearest(spot_of(atlas.to_local(velocity.linear)).at);
}

/// The nearest few characters, nearest first.
struct Neighbours {
    struct One {
        const Walker* walker;
        Flat offset;
        Grains square;  ///< Of the distance.
    };

    std::array<One, 6> nearest;
    std::size_t count = 0;

    void add(const One& one);
};

/// Every character, by where it stands. The grid wraps round, so it serves a level of any size.
class Crowd {
public:
    explicit Crowd(std::uint32_t capacity);

    /// The units are in order of entity.
    void gather(const World& world, const Atlas& atlas, std::span<const Unit> units);

    /// Those that a unit could run into soon.
    [[nodiscard]] Neighbours round(const Unit& unit, Flat velocity) const;
    /// How many of a group have arrived.
    [[nodiscard]] std::uint32_t settled(std::uint64_t group) const { return tallies_[slot_of(group)].count; }

private:
    struct Tally {
        std::uint64_t group = 0;
        std::uint32_t count = 0;
    };
    struct Pin {
        std::int32_t x;
        std::int32_t y;
        std::uint32_t walker;
    };

    [[nodiscard]] std::size_t slot_of(std::uint64_t group) const;
    [[nodiscard]] std::size_t cell_of(Grains column, Grains row) const {
        return static_cast<std::size_t>((row & (side_ - 1)) * side_ + (column & (side_ - 1)));
    }
    void sort_into_cells();

    std::vector<Walker> walkers_;
    std::vector<Pin> pins_;              ///< In order of cell.
    std::vector<std::uint32_t> starts_;  ///< Of each cell's pins.
    std::vector<Tally> tallies_;
    Grains widest_ = 0;
    Grains side_ = 1;
    int shift_ = 0;  ///< From grains to cells.
};

struct Avoidance {
    Flat velocity;
    bool is_held_up = false;  ///< By other characters.
    bool is_packed = false;   ///< As near to its goal as those who stand there allow.
};

/// The velocity near to a moving unit's wish that keeps it clear of other characters.
Avoidance avoid(const Outing& outing, const Crowd& crowd, const Unit& unit);

}  // namespace fixstep::detail::nav
