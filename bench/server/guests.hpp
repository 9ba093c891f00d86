#pragma once

#include <fixstep/sim/builder.hpp>

#include <fixstep/net/options.hpp>

namespace fixstep::bench {

struct GuestCounts {
    std::uint64_t joins = 0;
    std::uint64_t leaves = 0;
    std::uint64_t kills = 0;
    std::uint64_t mishaps = 0;  ///< Guests whose session ended for any other reason than the end of its match.
    std::uint64_t stalls = 0;
};

/// Keeps so many rooms of a server on loopback full of guests, who play, leave, are killed and come back.
GuestCounts run_guests(const RulesBuilder& game, const Rules& rules, std::uint16_t port, int rooms, Time length);

}  // namespace fixstep::bench
