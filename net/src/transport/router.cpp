#include "transport/router.hpp"

#include "session/farewells.hpp"

namespace fixstep::detail {
namespace {

/// How long a connection without a room stays open: to say hello, or to hear why it is refused.
constexpr Time time_to_speak = std::chrono::seconds{10};
/// Connections beyond a limit, which are kept only to be told so.
constexpr std::size_t most_turned_away = 16;

}  // namespace

std::optional<PeerId> Router::open(Time now, Listener& listener, const Endpoint& from) {
    const auto is_neighbour = [&](const auto& entry) { return entry.second.from.origin() == from.origin(); };
    const auto neighbours =
        static_cast<std::size_t>(from.is_loopback() ? 0 : std::count_if(routes_.begin(), routes_.end(), is_neighbour));
    if (routes_.size() >= limits_.connections + most_turned_away || neighbours >= limits_.connections_per_origin + 1)
        return std::nullopt;
    const auto is_welcome = [](const auto& entry) { return entry.second.farewell.empty(); };
    Route route{&listener, from, now + time_to_speak};
    if (static_cast<std::size_t>(std::count_if(routes_.begin(), routes_.end(), is_welcome)) >= limits_.connections) {
        refuse(route, "the host has no room for another connection");
    } else if (neighbours >= limits_.connections_per_origin) {
        refuse(route, "the host has no room for another connection from this address");
    }
    routes_.emplace(next_peer_, std::move(route));
    return next_peer_++;
}

void Router::refuse(Route& route, const std::string& why) {
    route.farewell = farewell_for({Ending::Kind::refused, why});
    rooms_.note_refusal(why);
}

// A guest repeats its hello until it is answered, so one that comes too soon after a wrong guess is simply ignored.
void Router::greet(Time now, PeerId peer, Route& route, std::span<const std::byte> packet) {
    const std::optional<Hello> hello = may_guess(now, route.from) ? Hello::in_packet(packet) : std::nullopt;
    if (!hello) return;
    if (const Result<> same = hello->check_version(); !same) return refuse(route, same.error().text());
    if (const Result<> known = hello->check_secret(rooms_.secret()); !known) {
        route.farewell = farewell_for({Ending::Kind::refused, known.error().text()});
        return note_wrong_secret(now, route.from, known.error().text());
    }
    const Result<Rooms::Id> room = rooms_.room_for(*hello);
    if (!room) return refuse(route, room.error().text());
    Session& session = *rooms_.session(*room);
    session.receive(now, peer, packet);
    if (!session.is_connected(peer)) return refuse(route, session.ending() ? "the match is over" : "the match is full");
    route.room = *room;
}

void Router::receive(Time now, PeerId peer, std::span<const std::byte> packet) {
    const auto found = routes_.find(peer);
    if (found == routes_.end()) return;
    Route& route = found->second;
    if (route.room) {
        if (Session* session = rooms_.session(*route.room)) session->receive(now, peer, packet);
    } else if (route.farewell.empty()) {
        greet(now, peer, route, packet);
    }
    if (!route.farewell.empty()) route.listener->send(peer, route.farewell);
}

void Router::note_closed(PeerId peer) {
    const auto gone = routes_.extract(peer);
    if (Session* session = gone && gone.mapped().room ? rooms_.session(*gone.mapped().room) : nullptr)
        session->disconnect(peer);
}

bool Router::may_guess(Time now, const Endpoint& from) const {
    const auto found = guessers_.find(from.origin());
    return guesses_.allows(now) && (found == guessers_.end() || found->second.allows(now));
}

void Router::note_wrong_secret(Time now, const Endpoint& from, const std::string& why) {
    std::erase_if(guessers_, [&](const auto& entry) { return entry.second.is_full(now); });
    guessers_.try_emplace(from.origin(), limit_on_guesses()).first->second.spend(now);
    guesses_.spend(now);
    ++wrong_secrets_;
    rooms_.note_refusal(why);
}

void Router::send(std::span<const Packet> packets) {
    for (const Packet& packet : packets) {
        if (const auto found = routes_.find(packet.to); found != routes_.end())
            found->second.listener->send(packet.to, packet.bytes);
    }
}

void Router::sweep(Time now) {
    for (auto entry = routes_.begin(); entry != routes_.end();) {
        const PeerId peer = entry->first;
        const Route& route = entry->second;
        const Session* session = route.room ? rooms_.session(*route.room) : nullptr;
        const bool is_needed = route.room ? session != nullptr && session->is_connected(peer) : now <= route.until;
        Listener& listener = *route.listener;
        entry = is_needed ? std::next(entry) : routes_.erase(entry);
        if (!is_needed) listener.close(peer);
    }
}

void Router::evict(Time now, Rooms::Id room, const Ending& how) {
    for (auto& [peer, route] : routes_) {
        if (route.room == room && rooms_.session(room)->is_connected(peer))
            route = {route.listener, route.from, now + Farewells::kept_for, std::nullopt, farewell_for(how)};
    }
}

}  // namespace fixstep::detail
