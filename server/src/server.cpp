#include <fixstep/server/server.hpp>

#include <fixstep/io/files.hpp>

#include "room_list.hpp"
#include "transport/dtls_listener.hpp"
#include "web_listener.hpp"

namespace fixstep {

struct Server::State {
    State(std::vector<ServedScene> scenes, ServerOptions given)
        : options(std::move(given)),
          rooms(std::move(scenes), options),
          router(rooms, {options.connections, options.connections_per_address}) {}

    [[nodiscard]] std::string metrics() const {
        detail::Metrics all = rooms.metrics();
        all.wrong_secrets = router.wrong_secrets();
        all.udp_connections = udp->connections();
        all.web_connections = web ? web->connections() : 0;
        return all.text();
    }

    ServerOptions options;
    detail::RoomList rooms;
    detail::Router router;
    std::unique_ptr<detail::DtlsListener> udp;
    std::unique_ptr<detail::WebListener> web;
};

Server::Server(std::unique_ptr<State> state) : state_(std::move(state)) {}
Server::Server(Server&& other) noexcept = default;
Server& Server::operator=(Server&& other) noexcept = default;
Server::~Server() = default;

Result<Server> Server::open(std::vector<ServedScene> scenes, ServerOptions options) {
    auto state = std::make_unique<State>(std::move(scenes), std::move(options));
    const ServerOptions& own = state->options;
    if (const Result<> fit = state->rooms.check(); !fit) return fit.error();
    if (own.web.empty() && !(own.certificate.empty() && own.certificate_key.empty()))
        return Error::of("a certificate needs an address for WebSocket");

    auto udp = detail::DtlsListener::open(own.listen, own.key_file, state->router);
    if (!udp) return udp.error();
    state->udp = *std::move(udp);
    if (!own.web.empty() || !own.monitor.empty()) {
        const State* self = state.get();
        auto web = detail::WebListener::open(
            own, state->router, {[self] { return !self->rooms.is_draining(); }, [self] { return self->metrics(); }});
        if (!web) return web.error();
        state->web = *std::move(web);
    }
    std::error_code failure;
    if (!own.recordings.empty()) std::filesystem::create_directories(own.recordings, failure);
    if (failure) return Error::at(io::display(own.recordings), 0, "cannot make the folder: " + failure.message());
    return Server{std::move(state)};
}

void Server::advance(Time now) {
    State& state = *state_;
    state.rooms.notices.clear();
    state.rooms.results.clear();
    state.udp->poll(now, state.rooms.secret());
    if (state.web) state.web->poll(now);
    state.rooms.advance(now, state.router);
    state.router.sweep(now);
    if (state.web) state.web->poll(now);
}

void Server::drain() { state_->rooms.drain(false); }
void Server::stop() { state_->rooms.drain(true); }
bool Server::is_done() const { return state_->rooms.is_draining() && state_->rooms.is_empty(); }

std::span<const ServerNotice> Server::notices() const { return state_->rooms.notices; }
std::span<const MatchResult> Server::results() const { return state_->rooms.results; }
std::string Server::metrics() const { return state_->metrics(); }
std::string Server::fingerprint() const { return state_->udp->fingerprint(); }
std::uint16_t Server::port() const { return state_->udp->port(); }
std::uint16_t Server::web_port() const { return state_->web ? state_->web->web_port() : 0; }
std::uint16_t Server::monitor_port() const { return state_->web ? state_->web->monitor_port() : 0; }

}  // namespace fixstep
