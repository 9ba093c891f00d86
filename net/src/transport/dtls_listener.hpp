#pragma once

#include <deque>

#include "transport/dtls.hpp"
#include "transport/router.hpp"
#include "transport/socket.hpp"

namespace fixstep::detail {

/// Takes encrypted connections over UDP, for a Router.
///
/// It keeps nothing for a stranger, and answers with no more bytes than it got, until the stranger has shown by a
/// cookie that it receives at its address.
class DtlsListener final : public Listener {
public:
    /// "[::]" listens on IPv4 too. `key_file` is as for ServerKey::load.
    static Result<std::unique_ptr<DtlsListener>> open(std::string_view address, const std::filesystem::path& key_file,
                                                      Router& router);

    DtlsListener(std::vector<UdpSocket> sockets, std::unique_ptr<ServerKey> key, Router& router);
    ~DtlsListener() override;

    /// Passes what has arrived to the router. `secret` is the one that guests must know.
    void poll(Time now, const std::string& secret);
    /// Handles one datagram, as poll does.
    void take(Time now, const Path& path, std::span<const std::byte> datagram);
    void wait(Time longest) const;
    void send(PeerId peer, std::span<const std::byte> packet) override;
    void close(PeerId peer) override;

    [[nodiscard]] std::uint16_t port() const { return sockets_.front().local().port; }
    [[nodiscard]] std::string fingerprint() { return config_.fingerprint(); }
    [[nodiscard]] std::size_t connections() const { return by_peer_.size(); }

private:
    struct Client {
        std::unique_ptr<DtlsChannel> channel;
        std::vector<std::byte> random;  ///< Of its ClientHello.
        Time since;
        PeerId peer = 0;  ///< Once its handshake is done.
    };
    using Clients = std::map<Endpoint, Client>;

    void transmit(const Path& path, std::span<const std::byte> datagram) const;
    void take_hello(Time now, const Path& path, const ClientHello& hello, std::span<const std::byte> datagram);
    void take_packets(Time now, Clients::iterator client, std::span<const std::byte> datagram);
    void queue(const Endpoint& from, std::span<const std::byte> datagram);
    void continue_handshake(Time now, const Endpoint& from, std::span<const std::byte> datagram);
    void drop(Clients::iterator client);

    std::vector<UdpSocket> sockets_;
    DtlsConfig config_;
    Router& router_;

    DtlsChannel greeter_;  ///< It sends cookies, and is reset for each stranger.
    Path stranger_;
    std::size_t allowance_ = 0;  ///< The bytes that may still be sent to `stranger_`.

    /// A guest that starts again from the same address is in both, until its new handshake is done.
    Clients handshakes_;
    Clients established_;
    std::map<PeerId, Clients::iterator> by_peer_;
    std::deque<std::pair<Endpoint, std::vector<std::byte>>> queued_;  ///< Parts of handshakes, which wait their turn.
};

}  // namespace fixstep::detail
