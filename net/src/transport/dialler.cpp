#include "transport/dialler.hpp"

#include <cctype>

#include <fixstep/core/format.hpp>

#include "session/participant.hpp"

namespace fixstep::detail {
namespace {

constexpr std::size_t most_addresses = 4;
constexpr Time between_addresses = std::chrono::milliseconds{250};
/// Keeps a flood of datagrams from blocking poll for ever.
constexpr int most_datagrams_per_call = 4096;
constexpr std::size_t fingerprint_digits = 64;

std::optional<std::string_view> refusal_in(DtlsChannel::State state) {
    if (state == DtlsChannel::State::wrong_secret) return "the secret is wrong";
    if (state == DtlsChannel::State::no_secret) return "the host has no secret";
    if (state == DtlsChannel::State::wrong_key) return "the host's key is not the one that was pinned";
    return std::nullopt;
}

}  // namespace

Result<std::unique_ptr<Dialler>> Dialler::open(std::string_view address, std::string_view pin) {
    auto dialler = std::make_unique<Dialler>();
    dialler->address_ = address;
    for (const char digit : pin) dialler->pin_ += static_cast<char>(std::tolower(static_cast<unsigned char>(digit)));
    if (!pin.empty() &&
        (pin.size() != fingerprint_digits || dialler->pin_.find_first_not_of("0123456789abcdef") != std::string::npos))
        return Error::of(formatted("{} is no key's fingerprint, which has {} hexadecimal digits", in_quotes(pin),
                                   fingerprint_digits));
    const Result<std::vector<Endpoint>> found = resolve(address, true);
    if (!found) return found.error();
    std::string cause;
    for (const Endpoint& remote : std::span{*found}.first(std::min(found->size(), most_addresses))) {
        Result<UdpSocket> socket = UdpSocket::connect(remote);
        if (!socket) cause = socket.error().text();
        if (socket)
            dialler->attempts_.push_back(
                {*std::move(socket), between_addresses * static_cast<int>(dialler->attempts_.size())});
    }
    if (dialler->attempts_.empty())
        return Error::of(formatted("cannot open a socket for {}: {}", in_quotes(address), cause));
    return dialler;
}

Dialler::~Dialler() {
    if (has_connected_) attempts_.front().channel->close();
}

void Dialler::start(Time now, Session& session) {
    Participant& guest = SessionAccess::of(session);
    if (guest.identity && guest.identity->empty()) guest.identity = default_identity(address_);
    config_.emplace(guest.secret, pin_);
    started_at_ = now;
}

void Dialler::poll_one(Time now, Attempt& attempt, Session& session) {
    // A handshake that has come to nothing starts again, for as long as the session has patience.
    if (!has_connected_ && (!attempt.channel || attempt.channel->state() == DtlsChannel::State::closed)) {
        if (now - started_at_ < attempt.delay) return;
        attempt.delay = now - started_at_ + between_addresses;
        attempt.channel = std::make_unique<DtlsChannel>(
            *config_, [&attempt](std::span<const std::byte> bytes) { attempt.socket.send(bytes); });
    }
    DtlsChannel& channel = *attempt.channel;
    const DtlsChannel::Bytes deliver = [&](std::span<const std::byte> packet) {
        session.receive(now, Session::host_peer, packet);
    };
    for (int i = 0; i < most_datagrams_per_call; ++i) {
        const std::optional<UdpSocket::Datagram> datagram = attempt.socket.receive();
        if (!datagram) break;
        channel.receive(now, datagram->bytes, deliver);
    }
    channel.advance(now);
    if (const auto why = refusal_in(channel.state())) deliver(farewell_for({Ending::Kind::refused, std::string{*why}}));
    if (has_connected_ && channel.state() == DtlsChannel::State::closed) session.disconnect(Session::host_peer);
}

void Dialler::poll(Time now, Session& session) {
    if (!config_) start(now, session);
    for (Attempt& attempt : attempts_) {
        poll_one(now, attempt, session);
        if (has_connected_ || !attempt.channel || attempt.channel->state() != DtlsChannel::State::open) continue;
        has_connected_ = true;
        attempts_.remove_if([&](const Attempt& other) { return &other != &attempt; });
        return;
    }
}

void Dialler::send(std::span<const Packet> packets) {
    for (const Packet& packet : has_connected_ ? packets : std::span<const Packet>{})
        attempts_.front().channel->send(packet.bytes);
}

void Dialler::wait(Time longest) const {
    std::vector<const UdpSocket*> all;
    for (const Attempt& attempt : attempts_) all.push_back(&attempt.socket);
    UdpSocket::wait(all, longest);
}

}  // namespace fixstep::detail
