#pragma once

#include <cstring>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/net/options.hpp>
#include <fixstep/sim/inspect.hpp>

/// What a session reports to the game.
namespace fixstep {

struct Packet {
    PeerId to = 0;
    std::vector<std::byte> bytes{};
};

/// A simulation event. It is reported twice with the same id: first as predicted, then as confirmed or cancelled. An
/// event is confirmed once all peers agree on its tick.
struct GameEvent {
    enum class Status : std::uint8_t { predicted, confirmed, cancelled };

    std::uint64_t id = 0;
    Status status = Status::predicted;
    /// The tick of the state that the event leads to. A rollback may change `tick` and `row` before confirmation.
    std::int64_t tick = 0;
    std::string_view type{};
    std::vector<std::byte> row{};

    /// Returns the event as a T, or nullopt if it has another type.
    template <Declared T>
    [[nodiscard]] std::optional<T> as() const {
        if (type != type_of<T>.name) return std::nullopt;
        T event;
        if constexpr (!std::is_empty_v<T>) std::memcpy(&event, row.data(), sizeof event);
        return event;
    }
};

/// How a rollback changed an entity, at the tick that was the latest before the rollback.
struct Correction {
    enum class Kind : std::uint8_t { appeared, vanished, jumped };

    Kind kind = Kind::jumped;
    Entity before{};  ///< The old handle; none if the entity appeared. A rollback may change a handle.
    Entity after{};   ///< The new handle; none if the entity vanished.
    Transform from{};
    Transform to{};
};

/// Two peers' states that should have been the same.
struct Desync {
    std::int64_t tick = 0;  ///< The tick of the first state that differs.
    std::string a{};        ///< `a` and `b` name the two peers, such as "the host" or "player 2".
    std::string b{};
    std::vector<Difference> fields{};  ///< The fields that differ; at most 100.
};

struct Notice {
    enum class Kind : std::uint8_t {
        joined,     ///< `player` gives the inputs from `tick` on.
        dropped,    ///< `player` has neutral input from `tick` on, for every peer.
        refused,    ///< Host only: a peer was rejected, or left, before it had a slot.
        desync,     ///< States differ at `tick`. `desync` and `report` are set.
        healed,     ///< All peers have the same state at `tick` again, after re-simulating it in a new world.
        took_over,  ///< Like `healed`, but some peers adopted another's state. Recordings have a break at `tick`.
        replaced,   ///< The local `player`'s inputs from `tick` on missed the deadline. It comes at most once a second.
    };

    Kind kind = Kind::joined;
    std::int64_t tick = 0;
    std::uint32_t player = 0;
    std::string text{};  ///< A message for a log.
    std::optional<Desync> desync{};
    std::vector<std::byte> report{};  ///< The desync report: a replay file to save and pass to explain().
};

struct Ending {
    enum class Kind : std::uint8_t {
        finished,   ///< The match was played to its end.
        left,       ///< This guest called Session::leave.
        refused,    ///< The game or scene differs from the host's, the slot is taken, or the secret is wrong.
        dropped,    ///< The host dropped this peer, or a peer broke the protocol.
        host_lost,  ///< The host went silent or was never reached.
        desync,     ///< A desync was not healed.
    };

    Kind kind = Kind::finished;
    std::string text{};  ///< The reason. Empty if the match reached its planned length.
};

/// One player's slot, and the link between that player and the host.
struct PlayerLink {
    enum class State : std::uint8_t {
        vacant,
        connected,
        lost,  ///< The player was dropped, and the slot is kept for them.
    };

    State state = State::vacant;
    Time round_trip{};                 ///< 0 for the host's own players.
    Fixed loss{};                      ///< The share of packets that are lost, from 0 to 1.
    std::uint32_t delay = 0;           ///< The player's input delay, in ticks.
    std::uint32_t rollback_depth = 0;  ///< The most ticks that the player's machine has lately gone back.
};

struct SessionStats {
    std::uint64_t rollbacks = 0;
    std::uint64_t resimulated_ticks = 0;
    std::uint64_t stalls = 0;       ///< Ticks that were due, and had to wait for an input.
    std::uint64_t substituted = 0;  ///< Inputs that missed the deadline: on the host everyone's, on a guest its own.
    std::uint64_t desyncs = 0;
    std::uint64_t bytes_sent = 0;
    std::uint64_t bytes_received = 0;
    Time round_trip{};  ///< To the host; on the host, the longest.

    // Counts of discarded packets, by reason.
    std::uint64_t malformed = 0;  ///< Includes packets from unknown peers, and messages that break the protocol.
    std::uint64_t repeated = 0;
    std::uint64_t oversized = 0;
    std::uint64_t far_future = 0;

    Fixed loss{};                      ///< The share of packets that are lost; on the host, the greatest.
    std::uint32_t delay = 0;           ///< The present input delay, in ticks.
    Fixed mean_delay{};                ///< Over all the ticks for which this peer gave inputs.
    std::uint32_t window = 0;          ///< The present prediction window, in ticks.
    std::uint32_t rollback_depth = 0;  ///< The most ticks that it has gone back in the last second or two.
};

}  // namespace fixstep
