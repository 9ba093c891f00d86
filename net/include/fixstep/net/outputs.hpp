#pragma once

#include <cstring>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/net/options.hpp>
#include <fixstep/sim/inspect.hpp>

/// What a session tells its game.
namespace fixstep {

struct Packet {
    PeerId to = 0;
    std::vector<std::byte> bytes{};
};

/// An event of the world. It comes once as predicted, and later once as confirmed or as cancelled, with the same id.
/// It is confirmed once all peers agree on its tick.
struct GameEvent {
    enum class Status : std::uint8_t { predicted, confirmed, cancelled };

    std::uint64_t id = 0;
    Status status = Status::predicted;
    std::int64_t tick =
        0;  ///< The state that it leads to. With `row`, it may have changed by the time it is confirmed.
    std::string_view type{};
    std::vector<std::byte> row{};

    /// None if it is of another type.
    template <Declared T>
    [[nodiscard]] std::optional<T> as() const {
        if (type != type_of<T>.name) return std::nullopt;
        T event;
        if constexpr (!std::is_empty_v<T>) std::memcpy(&event, row.data(), sizeof event);
        return event;
    }
};

/// How a rollback has changed an entity, in the state that was the latest before it.
struct Correction {
    enum class Kind : std::uint8_t { appeared, vanished, jumped };

    Kind kind = Kind::jumped;
    Entity before{};  ///< None if it has appeared. The same entity may have another handle now.
    Entity after{};   ///< None if it has vanished.
    Transform from{};
    Transform to{};
};

/// Two peers' states that should have been the same.
struct Desync {
    std::int64_t tick = 0;  ///< The first state that differs.
    std::string a{};        ///< Who had which, such as "the host" or "player 2".
    std::string b{};
    std::vector<Difference> fields{};  ///< At most 100.
};

struct Notice {
    enum class Kind : std::uint8_t {
        joined,     ///< `player` gives the inputs from `tick` on.
        dropped,    ///< `player` has neutral input from `tick` on, for every peer.
        refused,    ///< On the host: a peer that had no slot yet was turned away, or went.
        desync,     ///< At `tick`, with `desync` and `report`.
        healed,     ///< All peers have one state at `tick` again, by simulating it afresh.
        took_over,  ///< The same, but some took another's state. Recordings have a break there.
    };

    Kind kind = Kind::joined;
    std::int64_t tick = 0;
    std::uint32_t player = 0;
    std::string text{};  ///< For a log.
    std::optional<Desync> desync{};
    std::vector<std::byte> report{};  ///< A file to save, for explain(). It is a replay too.
};

struct Ending {
    enum class Kind : std::uint8_t {
        finished,   ///< The match was played to its end.
        left,       ///< By Session::leave, on a peer that had joined.
        refused,    ///< The two sides differ, the slot is taken, or the secret is wrong.
        dropped,    ///< By the host, or for breaking the protocol.
        host_lost,  ///< Or never reached. It may still be there, and have dropped this peer.
        desync,     ///< It was not healed.
    };

    Kind kind = Kind::finished;
    std::string text{};  ///< Empty if the match has simply run its length.
};

struct SessionStats {
    std::uint64_t rollbacks = 0;
    std::uint64_t resimulated_ticks = 0;
    std::uint64_t stalls = 0;       ///< Ticks that were due, and had to wait for an input.
    std::uint64_t substituted = 0;  ///< On the host: inputs that missed the deadline.
    std::uint64_t desyncs = 0;
    std::uint64_t bytes_sent = 0;
    std::uint64_t bytes_received = 0;
    Time round_trip{};  ///< To the host; on the host, the longest.

    // Packets that were dropped.
    std::uint64_t malformed = 0;  ///< Also those of strangers, and messages that break the protocol.
    std::uint64_t repeated = 0;
    std::uint64_t oversized = 0;
    std::uint64_t far_future = 0;
};

}  // namespace fixstep
