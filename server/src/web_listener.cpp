#include "web_listener.hpp"

#include <libwebsockets.h>
#ifndef _WIN32
#include <sys/resource.h>
#endif

#include <fixstep/core/format.hpp>
#include <fixstep/io/files.hpp>

#include "transport/socket.hpp"

namespace fixstep::detail {
namespace {

/// Packets that wait for a slow reader. More are dropped, and the session sends their bytes again.
constexpr std::size_t most_waiting_packets = 128;
/// libwebsockets reads once from each socket in a round.
constexpr int most_rounds_per_poll = 16;
constexpr int seconds_to_close = 5;
constexpr std::size_t most_certificate_bytes = 1U << 20;

/// Sockets of one address that are no WebSocket yet. Beyond these the oldest goes, so that idle ones keep nobody out.
constexpr std::size_t most_strangers = 64;
/// Files that a process has open, beside its recordings and its WebSockets.
constexpr std::size_t other_files = 2 * most_strangers + 64;

/// Asks the system for as many open files as the options could need. Returns how many WebSockets there is room for.
std::size_t make_room_for_sockets(const ServerOptions& options) {
    const std::size_t reserved = options.rooms + other_files, wanted = reserved + options.connections;
    std::size_t granted = wanted;
#ifndef _WIN32
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(wanted, files.rlim_max));
    setrlimit(RLIMIT_NOFILE, &files);
    getrlimit(RLIMIT_NOFILE, &files);
    granted = static_cast<std::size_t>(std::min<rlim_t>(files.rlim_cur, 2 * wanted));
#endif
    return granted - std::min(reserved, granted * 3 / 4);
}

/// A proxy on this machine says for whom it speaks, as the last entry of X-Forwarded-For.
Endpoint origin_of(lws* socket) {
    std::array<char, 512> text{};
    lws_get_peer_simple(socket, text.data(), text.size());
    const Endpoint direct = parse_ip(text.data()).value_or(Endpoint{});
    if (!direct.is_loopback() || lws_hdr_total_length(socket, WSI_TOKEN_X_FORWARDED_FOR) == 0) return direct;
    // One that is too long or no address counts as the origin "::", which has limits like any other.
    if (lws_hdr_copy(socket, text.data(), text.size(), WSI_TOKEN_X_FORWARDED_FOR) <= 0) return {};
    const std::string all = text.data();
    return parse_ip(all.substr(all.find_last_of(", ") + 1)).value_or(Endpoint{});
}

Result<> check_certificate(const ServerOptions& options, const Endpoint& local) {
    if (options.certificate.empty() != options.certificate_key.empty())
        return Error::of("a certificate and its key go together");
    if (options.certificate.empty() && !local.is_loopback())
        return Error::of(formatted(
            "WebSocket on {} would not be encrypted: give it a certificate, or listen on loopback behind a TLS proxy",
            in_quotes(options.web)));
    for (const std::filesystem::path& file : {options.certificate, options.certificate_key}) {
        if (const auto text = file.empty() ? std::string{} : io::read_file(file, most_certificate_bytes); !text)
            return text.error();
    }
    return {};
}

}  // namespace

Result<std::unique_ptr<WebListener>> WebListener::open(const ServerOptions& options, Router& router, Pages pages) {
    auto listener = std::make_unique<WebListener>(router, std::move(pages));
    listener->most_clients_ = make_room_for_sockets(options);
    if (options.web == options.monitor && !options.web.ends_with(":0"))
        return Error::of("WebSocket and the monitor need an address each");
    lws_set_log_level(0, nullptr);
    lws_context_creation_info info{};
    info.options =
        LWS_SERVER_OPTION_EXPLICIT_VHOSTS | (options.certificate.empty() ? 0 : LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT);
    info.user = listener.get();
    listener->context_ = lws_create_context(&info);
    if (listener->context_ == nullptr) return Error::of("libwebsockets cannot be started");
    for (const bool is_web : {true, false}) {
        const std::string& address = is_web ? options.web : options.monitor;
        const Result<lws_vhost*> host =
            address.empty() ? nullptr : listener->listen(address, is_web ? &options : nullptr);
        if (!host) return host.error();
        (is_web ? listener->web_ : listener->monitor_) = *host;
    }
    return listener;
}

WebListener::~WebListener() {
    if (context_ != nullptr) lws_context_destroy(context_);
}

Result<lws_vhost*> WebListener::listen(const std::string& address, const ServerOptions* secured_by) {
    const auto handle = [](lws* socket, lws_callback_reasons reason, void* own, void* data, std::size_t size) {
        auto& self = *static_cast<WebListener*>(lws_context_user(lws_get_context(socket)));
        auto* peer = static_cast<PeerId*>(own);
        bool goes_on = true;
        if (reason == LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED) self.note_stranger(socket);
        if (reason == LWS_CALLBACK_WSI_DESTROY || reason == LWS_CALLBACK_ESTABLISHED) self.forget_stranger(socket);
        if (reason == LWS_CALLBACK_HTTP) goes_on = self.answer(socket, static_cast<const char*>(data));
        if (reason == LWS_CALLBACK_FILTER_PROTOCOL_CONNECTION) goes_on = lws_get_vhost(socket) == self.web_;
        if (reason == LWS_CALLBACK_ESTABLISHED) goes_on = self.accept(socket, *peer);
        if (reason == LWS_CALLBACK_RECEIVE) goes_on = self.receive(*peer, {static_cast<const std::byte*>(data), size});
        if (reason == LWS_CALLBACK_SERVER_WRITEABLE) goes_on = self.write(*peer);
        if (reason == LWS_CALLBACK_CLOSED && peer != nullptr) self.forget(*peer);
        return goes_on ? 0 : -1;
    };
    static const std::array<lws_protocols, 2> protocols{
        {{"fixstep", handle, sizeof(PeerId), 2 * limits::packet_bytes}, {}}};

    const Result<std::vector<Endpoint>> found = resolve(address, false);
    if (!found) return found.error();
    const Endpoint& local = found->front();
    if (const Result<> fit = secured_by != nullptr ? check_certificate(*secured_by, local) : Result<>{}; !fit)
        return fit.error();
    const bool has_tls = secured_by != nullptr && !secured_by->certificate.empty();
    const std::string ip = ip_text(local), certificate = has_tls ? secured_by->certificate.string() : "",
                      key = has_tls ? secured_by->certificate_key.string() : "";
    lws_context_creation_info info{};
    info.vhost_name = secured_by != nullptr ? "web" : "monitor";
    info.port = local.port;
    info.iface = local.is_wildcard() ? nullptr : ip.c_str();
    info.protocols = protocols.data();
    info.alpn = "http/1.1";
    info.options = LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND;
    if (local.is_v4()) info.options |= LWS_SERVER_OPTION_DISABLE_IPV6;
    if (has_tls) {
        info.options |= LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT;
        info.ssl_cert_filepath = certificate.c_str();
        info.ssl_private_key_filepath = key.c_str();
    }
    if (lws_vhost* host = lws_create_vhost(context_, &info)) return host;
    return Error::of(formatted("cannot listen on {}: it is in use or not this machine's{}", in_quotes(address),
                               has_tls ? ", or the certificate and the key are no pair in PEM" : ""));
}

std::uint16_t WebListener::port_of(lws_vhost* host) {
    return host != nullptr ? static_cast<std::uint16_t>(lws_get_vhost_listen_port(host)) : 0;
}

bool WebListener::answer(lws* socket, std::string_view path) const {
    unsigned status = HTTP_STATUS_NOT_FOUND;
    std::string body = "not found\n";
    if (path == "/health") {
        status = pages_.is_healthy() ? HTTP_STATUS_OK : HTTP_STATUS_SERVICE_UNAVAILABLE;
        body = pages_.is_healthy() ? "ok\n" : "draining\n";
    } else if (path == "/metrics" && (monitor_ == nullptr || lws_get_vhost(socket) == monitor_)) {
        status = HTTP_STATUS_OK;
        body = pages_.metrics();
    }
    std::array<unsigned char, LWS_PRE + 512> head{};
    unsigned char *start = &head[LWS_PRE], *at = start, *end = &head.back();
    if (lws_add_http_common_headers(socket, status, "text/plain; version=0.0.4; charset=utf-8", body.size(), &at,
                                    end) != 0 ||
        lws_finalize_write_http_header(socket, start, &at, end) != 0)
        return false;
    body.insert(0, LWS_PRE, ' ');
    return lws_write(socket, reinterpret_cast<unsigned char*>(&body[LWS_PRE]), body.size() - LWS_PRE,
                     LWS_WRITE_HTTP_FINAL) >= 0 &&
           lws_http_transaction_completed(socket) == 0;
}

void WebListener::note_stranger(lws* socket) {
    ++events_;
    std::deque<lws*>& strangers = strangers_.at(lws_get_vhost(socket) == web_ ? 0 : 1);
    strangers.push_back(socket);
    if (strangers.size() <= most_strangers) return;
    lws* oldest = strangers.front();
    strangers.pop_front();
    lws_set_timeout(oldest, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
}

void WebListener::forget_stranger(lws* socket) {
    for (std::deque<lws*>& strangers : strangers_) std::erase(strangers, socket);
}

bool WebListener::accept(lws* socket, PeerId& peer) {
    if (clients_.size() >= most_clients_) return false;
    const std::optional<PeerId> opened = router_.open(now_, *this, origin_of(socket));
    if (opened) clients_.emplace(peer = *opened, Client{socket});
    return opened.has_value();
}

bool WebListener::receive(PeerId peer, std::span<const std::byte> piece) {
    ++events_;
    const auto found = clients_.find(peer);
    if (found == clients_.end()) return false;
    Client& client = found->second;
    if (client.incoming.size() + piece.size() > limits::packet_bytes) return false;
    client.incoming.insert(client.incoming.end(), piece.begin(), piece.end());
    if (lws_is_final_fragment(client.socket) != 0) router_.receive(now_, peer, std::exchange(client.incoming, {}));
    return true;
}

bool WebListener::write(PeerId peer) {
    ++events_;
    const auto found = clients_.find(peer);
    if (found == clients_.end()) return false;
    Client& client = found->second;
    if (client.outgoing.empty()) return !client.is_closing;
    std::vector<unsigned char>& frame = client.outgoing.front();
    if (lws_write(client.socket, frame.data() + LWS_PRE, frame.size() - LWS_PRE, LWS_WRITE_BINARY) < 0) return false;
    client.outgoing.pop_front();
    if (!client.outgoing.empty() || client.is_closing) lws_callback_on_writable(client.socket);
    return true;
}

void WebListener::forget(PeerId peer) {
    clients_.erase(peer);
    router_.note_closed(peer);
}

void WebListener::poll(Time now) {
    now_ = now;
    for (int round = 0; round < most_rounds_per_poll; ++round) {
        const std::uint64_t before = events_;
        lws_service(context_, -1);  // A negative timeout means none.
        if (events_ == before) return;
    }
}

void WebListener::send(PeerId peer, std::span<const std::byte> packet) {
    Client& client = clients_.at(peer);
    if (client.outgoing.size() == most_waiting_packets) return;
    std::vector<unsigned char>& frame = client.outgoing.emplace_back(LWS_PRE + packet.size());
    std::memcpy(frame.data() + LWS_PRE, packet.data(), packet.size());
    lws_callback_on_writable(client.socket);
}

void WebListener::close(PeerId peer) {
    Client& client = clients_.at(peer);
    client.is_closing = true;
    lws_callback_on_writable(client.socket);
    lws_set_timeout(client.socket, PENDING_TIMEOUT_USER_OK, seconds_to_close);
}

}  // namespace fixstep::detail
