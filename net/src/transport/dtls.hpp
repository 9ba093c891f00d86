#pragma once

#include <mbedtls/ssl.h>
#include <mbedtls/ssl_cookie.h>

#include <functional>
#include <optional>
#include <span>

#include <fixstep/net/options.hpp>

#include "transport/keys.hpp"

/// DTLS 1.2 from Mbed TLS, without sockets or clocks. docs/protocol.md says what it protects.
namespace fixstep::detail {

/// What all the channels of one side share.
class DtlsConfig {
public:
    /// For a host. It takes guests who know its secret, and guests who go by its key.
    explicit DtlsConfig(std::unique_ptr<ServerKey> key);
    /// For a guest. With a pin it goes by the host's key; with only a secret, by that; with neither, it takes any host.
    DtlsConfig(const std::string& own_secret, std::string pin);

    /// A host's may change at any time.
    std::string secret;
    [[nodiscard]] std::string fingerprint() { return fingerprint_of(*key_->certificate.get()); }
    /// Whether a cookie shows that the sender of a ClientHello receives at the address `client`.
    bool is_own_cookie(std::span<const std::byte> cookie, std::span<const std::byte> client);

private:
    friend class DtlsChannel;

    void set_up(int side, const int* suites);

    SecureRandom random_;
    std::unique_ptr<ServerKey> key_;
    std::string pin_;
    MbedObject<mbedtls_ssl_cookie_ctx, mbedtls_ssl_cookie_init, mbedtls_ssl_cookie_free> cookies_;
    MbedObject<mbedtls_ssl_config, mbedtls_ssl_config_init, mbedtls_ssl_config_free> config_;
};

/// One encrypted connection.
class DtlsChannel {
public:
    using Bytes = std::function<void(std::span<const std::byte>)>;

    enum class State : std::uint8_t {
        handshaking,
        open,
        closed,  ///< By either side, or because the handshake failed for a reason other than these three:
        wrong_secret,
        no_secret,  ///< The guest has a secret, and the host has none.
        wrong_key,  ///< The host's key is not the pinned one.
    };

    /// `send` takes the datagrams for the other side. The config must outlive the channel.
    DtlsChannel(DtlsConfig& config, Bytes send);

    /// Starts again, as a host's channel for the guest at the address `client`.
    void reset(std::span<const std::byte> client);
    /// Handles a datagram, and calls `deliver` for each packet in it. A forged, spoilt or repeated one is ignored.
    void receive(Time now, std::span<const std::byte> datagram, const Bytes& deliver);
    /// Starts a guest's handshake, and repeats whatever part of a handshake has got no answer.
    void advance(Time now);
    /// Does nothing unless the channel is open.
    void send(std::span<const std::byte> packet);
    void close();

    [[nodiscard]] State state() const { return state_; }

private:
    void shake_hands(std::span<const std::byte> datagram);

    DtlsConfig& config_;
    Bytes send_;
    State state_ = State::handshaking;
    std::span<const std::byte> unread_;
    Time now_{};
    std::optional<Time> retry_at_;
    MbedObject<mbedtls_ssl_context, mbedtls_ssl_init, mbedtls_ssl_free> ssl_;
};

/// The two fields of a ClientHello that a host needs before it keeps anything for the sender.
struct ClientHello {
    std::span<const std::byte> random;  ///< The same in each ClientHello of one handshake.
    std::span<const std::byte> cookie;

    static std::optional<ClientHello> in(std::span<const std::byte> datagram);
};

/// Whether a datagram starts with a packet, and not with a part of a handshake or an alert.
bool is_application_data(std::span<const std::byte> datagram);

}  // namespace fixstep::detail
