#pragma once

#include <fixstep/sim/module.hpp>
#include "projectiles/flight.hpp"

/// Most of a projectile's ticks meet nothing. One look along its parabola shows how many will not, and those then cost
/// three products each. They give the very bits that a Flight would.
namespace fixstep::detail {

/// What is known of one projectile's way through the level.
struct ClearPath {
    std::uint8_t clear_ticks = 0;
    bool is_blocked = false;    ///< The tick after those may meet something.
    std::uint8_t failures = 0;  ///< Ticks in a row in which it could not coast.
};

/// The scratch of the projectiles' tick.
struct FlightCache {
    static constexpr std::string_view name = "fixstep.projectiles";

    explicit FlightCache(World& world);

    EntitySet in_flight;
    EntitySet guided;  ///< By a target, or through an owner. Those may be projectiles, so the order of flying matters.
    EntitySet hindered;  ///< All in flight that have not coasted.
    FieldZones zones;
    ChangeWatch<Velocity> watch;         ///< Remembers those that have coasted.
    std::vector<ClearPath> clear_paths;  ///< By the entity's index. Each holds while `watch` finds no change.

    /// What coasting has done among 64 entities, which is left to one thread to record.
    struct Report {
        std::uint64_t coasted = 0;
        std::uint64_t moved = 0;
        std::uint64_t looked_ahead = 0;
    };
    std::vector<Report> reports;
};

/// Moves those in flight that have not flown and surely meet nothing, and lists the rest as hindered.
void coast(World& world, const ProjectileContext& context, FlightCache& flights);

}  // namespace fixstep::detail
