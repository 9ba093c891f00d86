#pragma once

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/match.hpp>

namespace fixstep::detail {

/// On the character of a player who has joined, until a spawn point is free. It counts as dead meanwhile.
struct Arriving {
    Ticks delay;
};
FIXSTEP_COMPONENT(Arriving, "arriving", (delay, internal));

/// The ticks for which an entity stays dead.
std::int64_t respawn_delay(const World& world, Entity entity);

/// Whether the blueprint that is being loaded is the prefab Match::player.
bool is_for_joiners(const Loading& loading);

}  // namespace fixstep::detail
