#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/sim/snapshot.hpp>

namespace fixstep {

/// Since any moment of the game's choice, on a clock that does not jump.
using Time = std::chrono::microseconds;

/// The transport's name for a connection.
using PeerId = std::uint64_t;

namespace limits {

inline constexpr std::uint32_t session_players = 64;
inline constexpr std::uint32_t spectators = 256;
inline constexpr std::uint32_t input_delay = 120;  ///< Ticks.
inline constexpr std::uint32_t rollback_window = 60;
inline constexpr std::uint32_t ticks_per_advance = 16;  ///< Beyond those of a rollback.
inline constexpr std::size_t packet_bytes = 1'200;
inline constexpr std::size_t secret_bytes = 256;
inline constexpr Time least_timeout = std::chrono::milliseconds{500};
inline constexpr Time timeout = std::chrono::seconds{60};

}  // namespace limits

/// What the host decides for everyone.
struct HostOptions {
    std::vector<std::uint32_t> players{0};  ///< The slots that are played on this machine, if any.
    std::uint32_t delay = 2;                ///< Ticks from when an input is given until it applies.
    std::uint32_t window = 8;               ///< Ticks that may be predicted. 0 is pure lockstep.
    std::optional<std::int64_t> ticks{};    ///< The match ends after so many. Otherwise, on Session::leave.
    /// The match starts once so many slots are taken; by default, all. The rest have neutral input until someone joins.
    std::optional<std::uint32_t> start_with{};
    /// If an input is this much later than the host's own for the same tick, the host puts its prediction in its place.
    /// By default, everyone waits.
    std::optional<Time> deadline{};
    bool heal = true;      ///< If not, a desync ends the match.
    std::string secret{};  ///< What a peer must give to join. It is sent as it is.
    std::uint32_t spectators = 16;
    Time timeout = std::chrono::seconds{5};  ///< Of silence, after which a peer is gone.
};

struct JoinOptions {
    std::vector<std::uint32_t> players{};  ///< The slots that are played on this machine. None for a spectator.
    std::string secret{};
    /// If given, a match of another scene is refused, and the host's copy is not loaded.
    std::optional<Rules> scene{};
    /// If given, a match that started from another state, such as with another seed, is refused.
    std::optional<Snapshot> setup{};
    Time patience = std::chrono::seconds{10};  ///< For the host's first answer.
};

}  // namespace fixstep
