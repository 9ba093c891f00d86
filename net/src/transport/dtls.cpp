#include "transport/dtls.hpp"

#include <mbedtls/version.h>

#include <algorithm>
#include <array>
#include <cstring>

#include <fixstep/core/bytes.hpp>

namespace fixstep::detail {
namespace {

// Both suites agree on a key by ECDHE, so a recorded handshake gives nothing against which to test a secret.
constexpr int by_secret = MBEDTLS_TLS_ECDHE_PSK_WITH_CHACHA20_POLY1305_SHA256;
constexpr int by_key = MBEDTLS_TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256;
constexpr std::array hosts_suites{by_secret, by_key, 0};
constexpr std::array secret_suites{by_secret, 0};
constexpr std::array key_suites{by_key, 0};
constexpr std::string_view psk_name = "fixstep";

/// The most that every IPv6 network carries in a UDP datagram. A session's largest packet fits, encrypted.
constexpr std::uint16_t datagram_bytes = 1232;
constexpr std::size_t record_header_bytes = 13;
constexpr std::size_t handshake_header_bytes = 12;
/// A handshake is repeated after `first_retry`, and then at twice the interval each time, up to `longest_retry`.
constexpr std::chrono::milliseconds first_retry{250};
constexpr std::chrono::milliseconds longest_retry{500};

const unsigned char* octets(std::span<const std::byte> bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}
const unsigned char* octets(std::string_view text) { return reinterpret_cast<const unsigned char*>(text.data()); }

/// Mbed TLS takes a key of at most 32 bytes: here, 128 bits in hexadecimal digits.
std::string key_for(std::string_view secret) { return keyed_digest(secret, psk_name).substr(0, 32); }

bool is_record_of(std::span<const std::byte> datagram, int type) {
    return datagram.size() > record_header_bytes && std::to_integer<int>(datagram[0]) == type;
}

/// Why a handshake failed, from Mbed TLS's code and the datagram that made it fail.
DtlsChannel::State failure_of(int code, std::span<const std::byte> datagram) {
    const bool is_alert = is_record_of(datagram, MBEDTLS_SSL_MSG_ALERT) && datagram.size() > record_header_bytes + 1;
    const int alert = is_alert ? std::to_integer<int>(datagram[record_header_bytes + 1]) : 0;
    if (code == MBEDTLS_ERR_SSL_INVALID_MAC || alert == MBEDTLS_SSL_ALERT_MSG_BAD_RECORD_MAC)
        return DtlsChannel::State::wrong_secret;
    return alert == MBEDTLS_SSL_ALERT_MSG_UNKNOWN_PSK_IDENTITY ? DtlsChannel::State::no_secret
                                                               : DtlsChannel::State::closed;
}

}  // namespace

void DtlsConfig::set_up(int side, const int* suites) {
    mbedtls_ssl_config* config = config_.get();
    require(mbedtls_ssl_config_defaults(config, side, MBEDTLS_SSL_TRANSPORT_DATAGRAM, MBEDTLS_SSL_PRESET_DEFAULT) == 0,
            "DTLS can be set up");
    mbedtls_ssl_conf_rng(config, SecureRandom::function, random_.state());
    mbedtls_ssl_conf_ciphersuites(config, suites);
    // No authority vouches for a host: a guest compares the key with its pin, before it sends anything.
    mbedtls_ssl_conf_authmode(config, MBEDTLS_SSL_VERIFY_NONE);
    mbedtls_ssl_conf_handshake_timeout(config, first_retry.count(), limits::timeout.count() / 1000);
#if MBEDTLS_VERSION_MAJOR >= 3
    static constexpr std::array<std::uint16_t, 2> groups{MBEDTLS_SSL_IANA_TLS_GROUP_SECP256R1, 0};
    mbedtls_ssl_conf_groups(config, groups.data());
#else
    static constexpr std::array curves{MBEDTLS_ECP_DP_SECP256R1, MBEDTLS_ECP_DP_NONE};
    mbedtls_ssl_conf_curves(config, curves.data());
#endif
}

DtlsConfig::DtlsConfig(std::unique_ptr<ServerKey> key) : key_(std::move(key)) {
    set_up(MBEDTLS_SSL_IS_SERVER, hosts_suites.data());
    require(mbedtls_ssl_conf_own_cert(config_.get(), key_->certificate.get(), key_->pair.get()) == 0 &&
                mbedtls_ssl_cookie_setup(cookies_.get(), SecureRandom::function, random_.state()) == 0,
            "DTLS can be set up");
    mbedtls_ssl_conf_dtls_cookies(config_.get(), mbedtls_ssl_cookie_write, mbedtls_ssl_cookie_check, cookies_.get());
    const auto give_key = [](void* self, mbedtls_ssl_context* ssl, const unsigned char* /*name*/,
                             std::size_t /*size*/) {
        const std::string& own = static_cast<DtlsConfig*>(self)->secret;
        const std::string psk = key_for(own);
        return own.empty() ? -1 : mbedtls_ssl_set_hs_psk(ssl, octets(psk), psk.size());
    };
    mbedtls_ssl_conf_psk_cb(config_.get(), give_key, this);
}

DtlsConfig::DtlsConfig(const std::string& own_secret, std::string pin) : pin_(std::move(pin)) {
    const bool goes_by_secret = pin_.empty() && !own_secret.empty();
    set_up(MBEDTLS_SSL_IS_CLIENT, goes_by_secret ? secret_suites.data() : key_suites.data());
    const std::string psk = key_for(own_secret);
    require(!goes_by_secret ||
                mbedtls_ssl_conf_psk(config_.get(), octets(psk), psk.size(), octets(psk_name), psk_name.size()) == 0,
            "DTLS can be set up");
}

bool DtlsConfig::is_own_cookie(std::span<const std::byte> cookie, std::span<const std::byte> client) {
    return mbedtls_ssl_cookie_check(cookies_.get(), octets(cookie), cookie.size(), octets(client), client.size()) == 0;
}

DtlsChannel::DtlsChannel(DtlsConfig& config, Bytes send) : config_(config), send_(std::move(send)) {
    require(mbedtls_ssl_setup(ssl_.get(), config.config_.get()) == 0, "there is memory for a connection");
    mbedtls_ssl_set_mtu(ssl_.get(), datagram_bytes);
    const auto write = [](void* self, const unsigned char* bytes, std::size_t size) {
        static_cast<DtlsChannel*>(self)->send_(std::as_bytes(std::span{bytes, size}));
        return static_cast<int>(size);
    };
    const auto read = [](void* self, unsigned char* bytes, std::size_t room) {
        const std::span<const std::byte> datagram = std::exchange(static_cast<DtlsChannel*>(self)->unread_, {});
        if (datagram.empty() || datagram.size() > room) return MBEDTLS_ERR_SSL_WANT_READ;
        std::memcpy(bytes, datagram.data(), datagram.size());
        return static_cast<int>(datagram.size());
    };
    mbedtls_ssl_set_bio(ssl_.get(), this, write, read, nullptr);
    const auto set_timer = [](void* self, std::uint32_t /*intermediate*/, std::uint32_t milliseconds) {
        DtlsChannel& channel = *static_cast<DtlsChannel*>(self);
        channel.retry_at_ = channel.now_ + std::min(std::chrono::milliseconds{milliseconds}, longest_retry);
        if (milliseconds == 0) channel.retry_at_.reset();
    };
    const auto get_timer = [](void* self) {
        constexpr int cancelled = -1, running = 0, expired = 2;
        const DtlsChannel& channel = *static_cast<DtlsChannel*>(self);
        return !channel.retry_at_                                              ? cancelled
               : channel.now_ >= *channel.retry_at_ && channel.unread_.empty() ? expired
                                                                               : running;
    };
    mbedtls_ssl_set_timer_cb(ssl_.get(), this, set_timer, get_timer);
}

void DtlsChannel::reset(std::span<const std::byte> client) {
    require(mbedtls_ssl_session_reset(ssl_.get()) == 0 &&
                mbedtls_ssl_set_client_transport_id(ssl_.get(), octets(client), client.size()) == 0,
            "there is memory for a connection");
    state_ = State::handshaking;
}

void DtlsChannel::shake_hands(std::span<const std::byte> datagram) {
    const int code = mbedtls_ssl_handshake(ssl_.get());
    if (code == MBEDTLS_ERR_SSL_WANT_READ) return;
    state_ = code == 0 ? State::open : failure_of(code, datagram);
    if (state_ != State::open || config_.pin_.empty()) return;
    const mbedtls_x509_crt* hosts = mbedtls_ssl_get_peer_cert(ssl_.get());
    if (hosts != nullptr && fingerprint_of(*hosts) == config_.pin_) return;
    close();
    state_ = State::wrong_key;
}

void DtlsChannel::receive(Time now, std::span<const std::byte> datagram, const Bytes& deliver) {
    now_ = now;
    unread_ = datagram;
    if (state_ == State::handshaking) shake_hands(datagram);
    std::array<std::byte, 2048> packet;
    while (state_ == State::open) {
        const int size = mbedtls_ssl_read(ssl_.get(), reinterpret_cast<unsigned char*>(packet.data()), packet.size());
        if (size == MBEDTLS_ERR_SSL_WANT_READ) break;
        if (size > 0) deliver(std::span{packet}.first(static_cast<std::size_t>(size)));
        // Only the peer can close the channel. Any other error is about one datagram, which anyone could have sent.
        if (size == MBEDTLS_ERR_SSL_PEER_CLOSE_NOTIFY || size == MBEDTLS_ERR_SSL_FATAL_ALERT_MESSAGE)
            state_ = State::closed;
        if (size <= 0) break;
    }
    unread_ = {};
}

void DtlsChannel::advance(Time now) {
    now_ = now;
    if (state_ == State::handshaking && now >= retry_at_.value_or(now)) shake_hands({});
}

void DtlsChannel::send(std::span<const std::byte> packet) {
    if (state_ == State::open) mbedtls_ssl_write(ssl_.get(), octets(packet), packet.size());
}

void DtlsChannel::close() {
    if (std::exchange(state_, State::closed) == State::open) mbedtls_ssl_close_notify(ssl_.get());
}

std::optional<ClientHello> ClientHello::in(std::span<const std::byte> datagram) {
    ByteReader reader{datagram};
    const std::span<const std::byte> headers = reader.raw(record_header_bytes + handshake_header_bytes);
    reader.u16();  // The version.
    const std::span<const std::byte> random = reader.raw(32);
    reader.raw(reader.u8());  // The session's id.
    const std::span<const std::byte> cookie = reader.raw(reader.u8());
    if (!reader.ok() || !is_record_of(datagram, MBEDTLS_SSL_MSG_HANDSHAKE)) return std::nullopt;
    const bool is_first_epoch = headers[3] == std::byte{} && headers[4] == std::byte{};
    if (!is_first_epoch || std::to_integer<int>(headers[record_header_bytes]) != MBEDTLS_SSL_HS_CLIENT_HELLO)
        return std::nullopt;
    return ClientHello{random, cookie};
}

bool is_application_data(std::span<const std::byte> datagram) {
    return is_record_of(datagram, MBEDTLS_SSL_MSG_APPLICATION_DATA);
}

}  // namespace fixstep::detail
