#pragma once

#include <fixstep/sim/world.hpp>

/// Which players of a networked match are there. It reaches the simulation as an input, so replays and logs have it.
namespace fixstep {

/// An input that a session gives for each slot which nobody plays. All other inputs of that slot are then neutral.
struct Connection {
    bool absent = false;
};
FIXSTEP_RECORD(Connection, "fixstep.connection", absent);

/// Every slot counts as connected in state 0.
inline bool is_connected(const World& world, std::uint32_t player) {
    return player < world.rules().settings().players && !world.input<Connection>(player).absent;
}

struct Connected {
    std::uint32_t player = 0;
};
FIXSTEP_RECORD(Connected, "fixstep.connected", player);

struct Disconnected {
    std::uint32_t player = 0;
};
FIXSTEP_RECORD(Disconnected, "fixstep.disconnected", player);

}  // namespace fixstep
