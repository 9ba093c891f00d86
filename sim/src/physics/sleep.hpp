#pragma once

#include <fixstep/sim/body.hpp>
#include <fixstep/sim/module.hpp>

#include "motion/field_watch.hpp"
#include "motion/gravity.hpp"

/// The components that hold sleep state, and the cache that skips rechecking them. See docs/architecture.md.
namespace fixstep::detail {

/// On a body that has hardly moved in its last ticks.
struct SleepTimer {
    std::array<std::int16_t, 6> strayed{};  ///< How far the body has moved and turned in those ticks.
    std::uint16_t ticks = 0;
    Padding<2> padding{};
};
FIXSTEP_COMPONENT(SleepTimer, "fixstep.sleep_timer", (strayed, internal), (ticks, internal), padding);

/// On a body that the solver has put to sleep. A body put to sleep by a scene or a game gets one in its next tick.
struct Sleeper {
    Key digest{};              ///< Covers all that must stay the same for the body to stay asleep. Always odd.
    std::uint32_t island = 0;  ///< Shared by the bodies that fell asleep together, which also wake together.
    Padding<4> padding{};
};
FIXSTEP_COMPONENT(Sleeper, "fixstep.sleeper", (digest, internal), (island, internal), padding);

/// Lets the tick skip the checks of an entity that has passed them and has not changed since. It would pass again, so
/// skipping changes no result.
struct SleepCache {
    explicit SleepCache(World& world)
        : passed(world),
          in_resting_contacts(world.rules().settings().capacity),
          fields(world),
          off_centre(in_resting_contacts) {
        bonds.reserve(world.rules().settings().capacity);
    }

    ChangeWatch<Body, Velocity, Spin> passed;
    std::vector<std::uint64_t> bonds;  ///< By entity index: its Workspace::bonds when it passed.
    bool had_bonds = false;            ///< Whether any entity had joints or riders in the last tick.
    EntitySet in_resting_contacts;     ///< Every entity that is in a RestingContact, and perhaps more.
    FieldWatch fields;
    EntitySet off_centre;     ///< Sleepers that a search of the broad phase at their position may miss.
    std::uint64_t water = 0;  ///< The digest of all water in the last tick.

    // These two flags last only within one tick.
    bool has_stale_contacts = false;  ///< Whether the `a` of any RestingContact may have lost its Sleeper.
    bool has_new_sleepers = false;    ///< Whether any body may be asleep without a Sleeper.
};

/// Wakes a body, and resets its SleepTimer. The rest of its island wakes in the next physics tick.
void wake_body(World& world, Entity entity);

/// Prepares a state to lose its resting contacts, without which a sleeper would not notice its support being taken
/// away. Each sleeper that rests against anything movable will wake in the next tick, and find its contacts again.
void wake_those_without_contacts(World& world);

}  // namespace fixstep::detail
