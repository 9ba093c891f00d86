#include "transport/dtls_listener.hpp"

#include <fixstep/core/format.hpp>

namespace fixstep::detail {
namespace {

/// Keeps a flood of datagrams from blocking poll for ever.
constexpr int most_datagrams_per_poll = 4096;
/// A step of a handshake takes a few milliseconds, and the matches must go on between them.
constexpr int most_steps_per_poll = 2;
constexpr std::size_t most_handshakes = 256;
constexpr std::ptrdiff_t most_handshakes_per_origin = 64;
/// Datagrams of one handshake that may wait. More are repeats.
constexpr std::ptrdiff_t most_queued_each = 3;
constexpr Time longest_handshake = std::chrono::seconds{10};

std::vector<std::byte> name_of(const Endpoint& endpoint) {
    std::vector<std::byte> name;
    ByteWriter out{name};
    out.raw(std::as_bytes(std::span{endpoint.ip}));
    out.u16(endpoint.port);
    return name;
}

}  // namespace

Result<std::unique_ptr<DtlsListener>> DtlsListener::open(std::string_view address,
                                                         const std::filesystem::path& key_file, Router& router) {
    const Result<std::vector<Endpoint>> found = resolve(address, false);
    if (!found) return found.error();
    std::vector<UdpSocket> sockets;
    const Endpoint& local = found->front();
    for (std::size_t i = 0; i < (local.is_wildcard() && !local.is_v4() ? 2U : 1U); ++i) {
        Result<UdpSocket> socket = UdpSocket::listen(i == 0 ? local : Endpoint::any_v4(sockets.front().local().port));
        if (!socket)
            return Error::of(formatted("cannot open a socket for {}: {}", in_quotes(address), socket.error().text()));
        sockets.push_back(*std::move(socket));
    }
    Result<std::unique_ptr<ServerKey>> key = ServerKey::load(key_file);
    if (!key) return key.error();
    return std::make_unique<DtlsListener>(std::move(sockets), *std::move(key), router);
}

DtlsListener::DtlsListener(std::vector<UdpSocket> sockets, std::unique_ptr<ServerKey> key, Router& router)
    : sockets_(std::move(sockets)),
      config_(std::move(key)),
      router_(router),
      greeter_(config_, [this](std::span<const std::byte> reply) {
          if (reply.size() > allowance_) return;
          allowance_ -= reply.size();
          transmit(stranger_, reply);
      }) {}

DtlsListener::~DtlsListener() {
    for (auto& [from, client] : established_) client.channel->close();
}

void DtlsListener::transmit(const Path& path, std::span<const std::byte> datagram) const {
    (path.remote.is_v4() ? sockets_.back() : sockets_.front()).send(path, datagram);
}

void DtlsListener::poll(Time now, const std::string& secret) {
    config_.secret = secret;
    for (UdpSocket& socket : sockets_) {
        for (int i = 0; i < most_datagrams_per_poll; ++i) {
            const std::optional<UdpSocket::Datagram> datagram = socket.receive();
            if (!datagram) break;
            take(now, datagram->path, datagram->bytes);
        }
    }
    for (int i = 0; i < most_steps_per_poll && !queued_.empty(); ++i, queued_.pop_front())
        continue_handshake(now, queued_.front().first, queued_.front().second);
    std::erase_if(handshakes_, [&](const auto& entry) { return now - entry.second.since > longest_handshake; });
}

void DtlsListener::take(Time now, const Path& path, std::span<const std::byte> datagram) {
    if (const std::optional<ClientHello> hello = ClientHello::in(datagram))
        return take_hello(now, path, *hello, datagram);
    if (!is_application_data(datagram) && handshakes_.contains(path.remote)) return queue(path.remote, datagram);
    if (const auto client = established_.find(path.remote); client != established_.end())
        take_packets(now, client, datagram);
}

void DtlsListener::take_hello(Time now, const Path& path, const ClientHello& hello,
                              std::span<const std::byte> datagram) {
    const auto is_known_to = [&](const Clients& clients) {
        const auto found = clients.find(path.remote);
        return found != clients.end() &&
               std::equal(hello.random.begin(), hello.random.end(), found->second.random.begin());
    };
    if (is_known_to(established_)) return;
    const std::vector<std::byte> name = name_of(path.remote);
    if (!config_.is_own_cookie(hello.cookie, name)) {
        stranger_ = path;
        allowance_ = datagram.size();
        greeter_.reset(name);
        return greeter_.receive(now, datagram, [](std::span<const std::byte>) {});
    }
    if (!is_known_to(handshakes_)) {
        const auto is_neighbour = [&](const auto& entry) { return entry.first.origin() == path.remote.origin(); };
        if (handshakes_.size() >= most_handshakes || !router_.may_guess(now, path.remote) ||
            std::count_if(handshakes_.begin(), handshakes_.end(), is_neighbour) >= most_handshakes_per_origin)
            return;
        auto channel = std::make_unique<DtlsChannel>(
            config_, [this, path](std::span<const std::byte> bytes) { transmit(path, bytes); });
        channel->reset(name);
        std::erase_if(queued_, [&](const auto& part) { return part.first == path.remote; });
        handshakes_[path.remote] = {std::move(channel), {hello.random.begin(), hello.random.end()}, now};
    }
    queue(path.remote, datagram);
}

void DtlsListener::queue(const Endpoint& from, std::span<const std::byte> datagram) {
    if (std::count_if(queued_.begin(), queued_.end(), [&](const auto& part) { return part.first == from; }) <
        most_queued_each)
        queued_.emplace_back(from, std::vector(datagram.begin(), datagram.end()));
}

// The host repeats its part of a handshake only when the guest repeats its own, so it needs no timer.
void DtlsListener::continue_handshake(Time now, const Endpoint& from, std::span<const std::byte> datagram) {
    const auto found = handshakes_.find(from);
    if (found == handshakes_.end() || !router_.may_guess(now, from)) return;
    DtlsChannel& channel = *found->second.channel;
    channel.receive(found->second.since, datagram, [](std::span<const std::byte>) {});
    if (channel.state() == DtlsChannel::State::handshaking) return;
    auto client = handshakes_.extract(found);
    if (channel.state() == DtlsChannel::State::wrong_secret)
        router_.note_wrong_secret(now, from, "the secret is wrong");
    if (channel.state() != DtlsChannel::State::open) return;
    if (const auto old = established_.find(from); old != established_.end()) drop(old);
    const std::optional<PeerId> peer = router_.open(now, *this, from);
    if (!peer) return channel.close();
    client.mapped().peer = *peer;
    by_peer_[*peer] = established_.insert(std::move(client)).position;
}

void DtlsListener::take_packets(Time now, Clients::iterator client, std::span<const std::byte> datagram) {
    DtlsChannel& channel = *client->second.channel;
    channel.receive(client->second.since, datagram,
                    [&](std::span<const std::byte> packet) { router_.receive(now, client->second.peer, packet); });
    if (channel.state() != DtlsChannel::State::open) drop(client);
}

void DtlsListener::drop(Clients::iterator client) {
    router_.note_closed(client->second.peer);
    by_peer_.erase(client->second.peer);
    established_.erase(client);
}

void DtlsListener::wait(Time longest) const {
    std::vector<const UdpSocket*> all;
    for (const UdpSocket& socket : sockets_) all.push_back(&socket);
    if (queued_.empty()) UdpSocket::wait(all, longest);
}

void DtlsListener::send(PeerId peer, std::span<const std::byte> packet) {
    by_peer_.at(peer)->second.channel->send(packet);
}

void DtlsListener::close(PeerId peer) {
    by_peer_.at(peer)->second.channel->close();
    drop(by_peer_.at(peer));
}

}  // namespace fixstep::detail
