#pragma once

#include <map>

#include <fixstep/net/session.hpp>

#include "session/hello.hpp"
#include "transport/endpoint.hpp"

namespace fixstep::detail {

/// A source of connections that carry packets.
class Listener {
public:
    Listener() = default;
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    virtual ~Listener() = default;

    virtual void send(PeerId peer, std::span<const std::byte> packet) = 0;
    /// The Router has already forgotten the connection.
    virtual void close(PeerId peer) = 0;
};

/// The sessions that guests can join: a host's one, or a server's many.
class Rooms {
public:
    using Id = std::uint64_t;

    Rooms() = default;
    Rooms(const Rooms&) = delete;
    Rooms& operator=(const Rooms&) = delete;
    virtual ~Rooms() = default;

    /// The room for a guest who knows the secret, or why there is none.
    virtual Result<Id> room_for(const Hello& hello) = 0;
    /// Null if the room is gone.
    virtual Session* session(Id room) = 0;
    [[nodiscard]] virtual const std::string& secret() const = 0;
    virtual void note_refusal(const std::string& why) = 0;
};

/// Stands between listeners and sessions. It reads each new connection's hello, checks the secret, and from then on
/// passes the connection's packets to and from its room.
class Router {
public:
    struct Limits {
        std::size_t connections;
        std::size_t connections_per_origin;  ///< Loopback has no such limit.
    };

    Router(Rooms& rooms, const Limits& limits) : rooms_(rooms), limits_(limits) {}

    // --- For listeners

    /// Returns none if there is no room even to tell the peer that there is no room.
    std::optional<PeerId> open(Time now, Listener& listener, const Endpoint& from);
    void receive(Time now, PeerId peer, std::span<const std::byte> packet);
    void note_closed(PeerId peer);
    /// While this is false, nothing from that origin may be compared with the secret.
    [[nodiscard]] bool may_guess(Time now, const Endpoint& from) const;
    void note_wrong_secret(Time now, const Endpoint& from, const std::string& why);

    // --- For the owner of the rooms

    void send(std::span<const Packet> packets);
    /// Closes the connections that no session needs.
    void sweep(Time now);
    /// For a room that is about to go: tells each guest that its session is still connected to, when that next speaks.
    void evict(Time now, Rooms::Id room, const Ending& how);

    [[nodiscard]] std::size_t connections() const { return routes_.size(); }
    [[nodiscard]] std::uint64_t wrong_secrets() const { return wrong_secrets_; }

private:
    struct Route {
        Listener* listener;
        Endpoint from;
        Time until;  ///< When it is closed if it has no room.
        std::optional<Rooms::Id> room{};
        std::vector<std::byte> farewell{};  ///< If the peer is refused: the answer to each of its packets.
    };

    void greet(Time now, PeerId peer, Route& route, std::span<const std::byte> packet);
    void refuse(Route& route, const std::string& why);

    Rooms& rooms_;
    Limits limits_;
    std::map<PeerId, Route> routes_;
    PeerId next_peer_ = Session::host_peer + 1;
    std::map<IpAddress, RateLimit> guessers_;
    /// Of all origins together. It also bounds the size of `guessers_`.
    RateLimit guesses_{std::chrono::milliseconds{100}, 100};
    std::uint64_t wrong_secrets_ = 0;
};

}  // namespace fixstep::detail
