#pragma once

#include <deque>

#include <fixstep/server/server.hpp>

#include "transport/router.hpp"

struct lws;
struct lws_context;
struct lws_vhost;

namespace fixstep::detail {

/// Takes WebSocket connections for a Router, with libwebsockets. Each binary message is one packet. It also answers
/// requests for /health and /metrics.
class WebListener final : public Listener {
public:
    struct Pages {
        std::function<bool()> is_healthy;
        std::function<std::string()> metrics;
    };

    /// Listens on the options' `web` and `monitor`, as far as they are given.
    static Result<std::unique_ptr<WebListener>> open(const ServerOptions& options, Router& router, Pages pages);

    WebListener(Router& router, Pages pages) : router_(router), pages_(std::move(pages)) {}
    ~WebListener() override;

    /// Reads and writes whatever can be without blocking.
    void poll(Time now);
    void send(PeerId peer, std::span<const std::byte> packet) override;
    void close(PeerId peer) override;

    [[nodiscard]] std::uint16_t web_port() const { return port_of(web_); }
    [[nodiscard]] std::uint16_t monitor_port() const { return port_of(monitor_); }
    [[nodiscard]] std::size_t connections() const { return clients_.size(); }

private:
    struct Client {
        lws* socket;
        std::vector<std::byte> incoming{};
        std::deque<std::vector<unsigned char>> outgoing{};  ///< Each with room for its frame's header in front.
        bool is_closing = false;
    };

    static std::uint16_t port_of(lws_vhost* host);
    Result<lws_vhost*> listen(const std::string& address, const ServerOptions* secured_by);

    void note_stranger(lws* socket);
    void forget_stranger(lws* socket);
    // The handlers of libwebsockets' events. Each returns false to close the connection.
    bool answer(lws* socket, std::string_view path) const;
    bool accept(lws* socket, PeerId& peer);
    bool receive(PeerId peer, std::span<const std::byte> piece);
    bool write(PeerId peer);
    void forget(PeerId peer);

    Router& router_;
    Pages pages_;
    lws_context* context_ = nullptr;
    lws_vhost* web_ = nullptr;
    lws_vhost* monitor_ = nullptr;
    std::map<PeerId, Client> clients_;
    std::size_t most_clients_ = 0;
    std::array<std::deque<lws*>, 2> strangers_;  ///< Of `web_` and of `monitor_`, the oldest first.
    Time now_{};
    std::uint64_t events_ = 0;  ///< How many there have been.
};

}  // namespace fixstep::detail
