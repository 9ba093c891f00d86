#pragma once

#include <fixstep/sim/body.hpp>
#include <fixstep/sim/module.hpp>

#include "motion/gravity.hpp"

/// The state of sleep, and the scratch that spares looking at it. docs/architecture.md explains both.
namespace fixstep::detail {

/// On a body that has hardly moved in its last ticks.
struct SleepTimer {
    std::array<std::int16_t, 6> strayed{};  ///< How far it has moved and turned in those ticks.
    std::uint16_t ticks = 0;
    Padding<2> padding{};
};
FIXSTEP_COMPONENT(SleepTimer, "fixstep.sleep_timer", (strayed, internal), (ticks, internal), padding);

/// On a body that the solver has put to sleep. One that a scene or a game has put to sleep gets it in its next tick.
struct Sleeper {
    Key digest{};              ///< Of all that must stay the same for it to sleep on. It is odd.
    std::uint32_t island = 0;  ///< Shared by those that fell asleep together, and that wake together.
    Padding<4> padding{};
};
FIXSTEP_COMPONENT(Sleeper, "fixstep.sleeper", (digest, internal), (island, internal), padding);

/// Lets the tick skip the checks of an entity that has passed them and has not changed since. It would pass again, so
/// skipping changes no result.
struct SleepCache {
    explicit SleepCache(World& world)
        : passed(world),
          bonds(world.rules().settings().capacity),
          in_resting_contacts(world.rules().settings().capacity) {}

    ChangeWatch<Body, Velocity, Spin> passed;
    std::vector<std::uint64_t> bonds;  ///< By an entity's index: its Workspace::bonds when it passed.
    bool had_bonds = false;            ///< Whether any entity had some in the last tick.
    EntitySet in_resting_contacts;     ///< Every entity that is in one, and perhaps more.
    FieldZones zones;
    std::uint64_t surroundings = 0;  ///< The digest of the zones and the water in the last tick.

    // Within one tick.
    bool has_stale_contacts = false;  ///< Whether the `a` of any RestingContact may have lost its Sleeper.
    bool has_new_sleepers = false;    ///< Whether any body may be asleep without a Sleeper.
};

/// Wakes a body, and starts its wait for sleep afresh. The rest of its island follows in the bodies' next tick.
void wake_body(World& world, Entity entity);

/// For a state that has lost its resting contacts. Without them a sleeper would not notice its support being taken
/// away, so each that is near something that can move wakes in the next tick, and finds its contacts again.
void wake_those_without_contacts(World& world);

}  // namespace fixstep::detail
