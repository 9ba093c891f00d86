#include <fixstep/net/udp.hpp>

#include <enet/enet.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <map>

#include <fixstep/core/format.hpp>
#include "file/source.hpp"

namespace fixstep {
namespace {

/// ENet's timeout only has to outlast the session's own, the longest of which is for a guest that is loading a scene.
constexpr enet_uint32 enet_timeout_ms = 150'000;
constexpr std::size_t most_connections = limits::session_players + limits::spectators + 64;
/// Keeps a flood of packets from blocking advance() for ever.
constexpr int most_events_per_call = 4096;
/// ENet's retries back off exponentially, so a guest that started before its host reconnects at this interval.
constexpr Time between_attempts = std::chrono::seconds{2};
/// How long a new connection has to send its first valid packet.
constexpr Time time_to_speak = std::chrono::seconds{10};

Result<ENetAddress> resolve(std::string_view text, bool needs_port) {
    const std::size_t colon = text.rfind(':');
    ENetAddress address{};
    const char* end = text.data() + text.size();
    const auto port = colon == std::string_view::npos ? std::from_chars_result{}
                                                      : std::from_chars(text.data() + colon + 1, end, address.port);
    if (colon == 0 || port.ptr != end || port.ec != std::errc{} || text.empty() || (needs_port && address.port == 0)) {
        return Error::of(in_quotes(text) + R"( is not an address with a port, such as "127.0.0.1:7777")");
    }
    const std::string name{text.substr(0, colon)};
    if (enet_address_set_host(&address, name.c_str()) != 0)
        return Error::of("there is no IPv4 address for " + in_quotes(name));
    return address;
}

void tune(ENetPeer* peer) {
    enet_peer_timeout(peer, 0, enet_timeout_ms, enet_timeout_ms);
    // Otherwise ENet drops packets on purpose when the round trip varies.
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

}  // namespace

struct UdpTransport::State {
    struct Connection {
        ENetPeer* peer;
        std::optional<Time> silent_since;  ///< When it connected. Cleared by its first valid packet.
    };

    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        for (const auto& [id, connection] : connections) enet_peer_disconnect_now(connection.peer, 0);
        if (host != nullptr) enet_host_destroy(host);
        enet_deinitialize();
    }

    static Result<UdpTransport> open(std::string_view text, bool listens) {
        if (enet_initialize() != 0) return Error::of("the network cannot be used");
        auto state = std::make_unique<State>();
        const Result<ENetAddress> address = resolve(text, !listens);
        if (!address) return address.error();
        errno = 0;
        state->host = enet_host_create(listens ? &*address : nullptr, listens ? most_connections : 1, 1, 0, 0);
        if (state->host == nullptr)
            return Error::of(formatted("cannot open a socket for {}{}", in_quotes(text), detail::system_cause()));
        // The session counts slightly oversized packets itself. ENet need not reassemble far larger ones.
        state->host->maximumPacketSize = ENET_PROTOCOL_MAXIMUM_MTU;
        state->host->maximumWaitingData = 1U << 20;
        if (!listens) state->target = *address;
        return UdpTransport{std::move(state)};
    }

    void attempt(Time now) {
        if (!target || (attempted_at && now - *attempted_at < between_attempts)) return;
        enet_peer_reset(host->peers);
        enet_host_connect(host, &*target, 1, 0);
        attempted_at = now;
    }

    void take(const ENetEvent& event, Session& session, Time now) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            tune(event.peer);
            connections[target ? Session::host_peer : next_id++] = {event.peer, now};
            target.reset();
            return;
        }
        const auto found = std::find_if(connections.begin(), connections.end(),
                                        [&](const auto& c) { return c.second.peer == event.peer; });
        if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            if (found != connections.end()) {
                session.receive(now, found->first,
                                std::as_bytes(std::span{event.packet->data, event.packet->dataLength}));
                if (session.is_connected(found->first)) found->second.silent_since.reset();
            }
            enet_packet_destroy(event.packet);
        } else if (found != connections.end()) {
            session.disconnect(found->first);
            connections.erase(found);
        }
    }

    void send(const Packet& packet) {
        const auto found = connections.find(packet.to);
        if (found == connections.end()) return;
        ENetPacket* wrapped =
            enet_packet_create(packet.bytes.data(), packet.bytes.size(), ENET_PACKET_FLAG_UNSEQUENCED);
        if (wrapped != nullptr && enet_peer_send(found->second.peer, 0, wrapped) != 0) enet_packet_destroy(wrapped);
    }

    void close_unused(const Session& session, Time now) {
        std::erase_if(connections, [&](const auto& entry) {
            const std::optional<Time> since = entry.second.silent_since;
            const bool is_unused = !session.is_connected(entry.first) && (!since || now - *since > time_to_speak);
            if (is_unused) enet_peer_disconnect_now(entry.second.peer, 0);
            return is_unused;
        });
    }

    ENetHost* host = nullptr;
    std::optional<ENetAddress> target;  ///< The host's address, until the guest has connected.
    std::optional<Time> attempted_at;
    std::map<PeerId, Connection> connections;
    PeerId next_id = Session::host_peer + 1;
};

UdpTransport::UdpTransport(std::unique_ptr<State> state) : state_(std::move(state)) {}
UdpTransport::UdpTransport(UdpTransport&& other) noexcept = default;
UdpTransport& UdpTransport::operator=(UdpTransport&& other) noexcept = default;
UdpTransport::~UdpTransport() = default;

Result<UdpTransport> UdpTransport::listen(std::string_view address) { return State::open(address, true); }
Result<UdpTransport> UdpTransport::connect(std::string_view address) { return State::open(address, false); }

void UdpTransport::advance(Session& session, Time now, const InputSource& source) {
    State& state = *state_;
    state.attempt(now);
    ENetEvent event;
    for (int i = 0; i < most_events_per_call && enet_host_service(state.host, &event, 0) > 0; ++i)
        state.take(event, session, now);
    session.advance(now, source);
    for (const Packet& packet : session.packets()) state.send(packet);
    enet_host_flush(state.host);
    state.close_unused(session, now);
}

void UdpTransport::wait(Time longest) {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    const auto milliseconds =
        std::chrono::ceil<std::chrono::milliseconds>(std::clamp(longest, Time{}, limits::timeout));
    enet_socket_wait(state_->host->socket, &condition, static_cast<enet_uint32>(milliseconds.count()));
}

std::uint16_t UdpTransport::port() const { return state_->host->address.port; }

}  // namespace fixstep
