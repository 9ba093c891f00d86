#pragma once

#include <fixstep/sim/module.hpp>
#include "projectiles/flight.hpp"

/// Coasting: most of a projectile's ticks hit nothing. One look along its parabola shows how many will not, and those
/// ticks then cost three multiplications each. The result matches a Flight bit for bit.
namespace fixstep::detail {

/// How much of one projectile's path through the level is known to be clear.
struct ClearPath {
    std::uint8_t clear_ticks = 0;
    bool is_blocked = false;    ///< The tick after the clear ones may hit something.
    std::uint8_t failures = 0;  ///< Ticks in a row in which it could not coast.
};

/// The scratch of the projectiles' tick.
struct FlightCache {
    static constexpr std::string_view name = "fixstep.projectiles";

    explicit FlightCache(World& world);

    EntitySet in_flight;
    EntitySet
        guided;  ///< Homing, or still inside an owner. Either may be a projectile, so the order of flying matters.
    EntitySet hindered;  ///< All in flight that have not coasted.
    FieldZones zones;
    ChangeWatch<Velocity> watch;         ///< Remembers the projectiles that have coasted.
    std::vector<ClearPath> clear_paths;  ///< By the entity's index. Each holds while `watch` finds no change.

    /// What coasting has done among 64 entities, which is left to one thread to record.
    struct Report {
        std::uint64_t coasted = 0;
        std::uint64_t moved = 0;
        std::uint64_t looked_ahead = 0;
    };
    std::vector<Report> reports;
};

/// Moves each projectile in flight that has not yet flown and surely hits nothing, and lists the rest as hindered.
void coast(World& world, const ProjectileContext& context, FlightCache& flights);

}  // namespace fixstep::detail
