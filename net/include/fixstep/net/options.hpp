#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/sim/snapshot.hpp>

namespace fixstep {

/// Time on a monotonic clock. The game chooses the epoch.
using Time = std::chrono::microseconds;

/// The transport's id for a connection.
using PeerId = std::uint64_t;

namespace limits {

inline constexpr std::uint32_t session_players = 64;
inline constexpr std::uint32_t spectators = 256;
inline constexpr std::uint32_t input_delay = 120;  ///< Ticks.
inline constexpr std::uint32_t rollback_window = 60;
inline constexpr std::uint32_t ticks_per_advance = 16;  ///< Not counting ticks that a rollback re-simulates.
inline constexpr std::size_t packet_bytes = 1'200;
inline constexpr std::size_t secret_bytes = 256;
inline constexpr std::size_t identity_bytes = 64;
inline constexpr std::size_t room_bytes = 128;
inline constexpr std::uint32_t least_command_rate = 1U << 10;  ///< Bytes a second.
inline constexpr std::uint32_t command_rate = 1U << 30;
inline constexpr Time least_timeout = std::chrono::milliseconds{500};
inline constexpr Time timeout = std::chrono::seconds{60};

}  // namespace limits

/// The match settings, which the host decides for all peers.
struct HostOptions {
    std::vector<std::uint32_t> players{0};  ///< The local players' slots. May be empty.
    /// Input delay, in ticks. By default each player's follows that player's own link.
    std::optional<std::uint32_t> delay{};
    /// Prediction window, in ticks. 0 is pure lockstep. By default each peer's follows its own link.
    std::optional<std::uint32_t> window{};
    std::optional<std::int64_t> ticks{};  ///< The length of the match. By default it runs until Session::leave.
    /// The match starts once this many slots are taken; by default, all. Empty slots have neutral input until someone
    /// joins.
    std::optional<std::uint32_t> start_with{};
    /// If a guest's input arrives this much later than the host's own for the same tick, the host substitutes a
    /// predicted input. By default, all peers wait for the late input.
    std::optional<Time> deadline{};
    bool heal = true;      ///< Whether to recover from a desync. If false, a desync ends the match.
    std::string secret{};  ///< The password for joining.
    std::uint32_t spectators = 16;
    Time timeout = std::chrono::seconds{5};  ///< A peer that is silent for this long is dropped.
    /// If true, the host's state is right in every desync, and no majority of guests can overrule it.
    bool authoritative = false;
    /// How long a slot is kept for a player who was dropped. By default, until the match ends.
    std::optional<Time> keep_slots{};
    /// Bytes of commands that a guest may give in a second, counting each command as 256 or more.
    std::uint32_t command_rate = 64U << 10;
};

/// As the only entry of JoinOptions::players, it asks for the slot that this guest has lost, or else for any free one.
inline constexpr std::uint32_t any_player = UINT32_MAX;

struct JoinOptions {
    std::vector<std::uint32_t> players{};  ///< The local players' slots. Empty for a spectator.
    std::string secret{};
    /// If set, these rules are used instead of the host's copy, and a match with a different scene is refused.
    std::optional<Rules> scene{};
    /// If set, a match with a different initial state (another seed, for example) is refused.
    std::optional<Snapshot> setup{};
    Time patience = std::chrono::seconds{10};  ///< How long to wait for the host's first answer.
    /// Private text that proves who this guest is: only the same identity can take a lost slot back. If it is empty,
    /// UdpTransport supplies one from a file of the user's.
    std::string identity{};
    std::string room{};  ///< The code of a room, for joining a Server.
};

}  // namespace fixstep
