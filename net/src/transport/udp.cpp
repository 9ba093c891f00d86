#include <fixstep/net/udp.hpp>

#include "session/participant.hpp"
#include "transport/dialler.hpp"
#include "transport/dtls_listener.hpp"

namespace fixstep {
namespace detail {

constexpr std::size_t most_connections = limits::session_players + limits::spectators + 64;

/// A host's session as the only room, whatever code a guest gives.
class OnlyRoom final : public Rooms {
public:
    Result<Id> room_for(const Hello& /*hello*/) override { return Id{0}; }
    Session* session(Id /*room*/) override { return current; }
    [[nodiscard]] const std::string& secret() const override { return SessionAccess::of(*current).secret; }
    void note_refusal(const std::string& why) override {
        SessionAccess::of(*current).refusals.push_back(
            {Notice::Kind::refused, current->confirmed_tick(), 0, "a stranger is out: " + why});
    }

    Session* current = nullptr;  ///< The one that is being advanced.
};

}  // namespace detail

/// It has either a listener or a dialler.
struct UdpTransport::State {
    detail::OnlyRoom room;
    detail::Router router{room, {detail::most_connections, detail::most_connections}};
    std::unique_ptr<detail::DtlsListener> listener;
    std::unique_ptr<detail::Dialler> dialler;
};

UdpTransport::UdpTransport(std::unique_ptr<State> state) : state_(std::move(state)) {}
UdpTransport::UdpTransport(UdpTransport&& other) noexcept = default;
UdpTransport& UdpTransport::operator=(UdpTransport&& other) noexcept = default;
UdpTransport::~UdpTransport() = default;

Result<UdpTransport> UdpTransport::listen(std::string_view address, const std::filesystem::path& key_file) {
    auto state = std::make_unique<State>();
    auto listener = detail::DtlsListener::open(address, key_file, state->router);
    if (!listener) return listener.error();
    state->listener = *std::move(listener);
    return UdpTransport{std::move(state)};
}

Result<UdpTransport> UdpTransport::connect(std::string_view address, std::string_view pin) {
    auto dialler = detail::Dialler::open(address, pin);
    if (!dialler) return dialler.error();
    auto state = std::make_unique<State>();
    state->dialler = *std::move(dialler);
    return UdpTransport{std::move(state)};
}

void UdpTransport::advance(Session& session, Time now, const InputSource& source) {
    State& state = *state_;
    if (state.dialler) {
        state.dialler->poll(now, session);
        session.advance(now, source);
        return state.dialler->send(session.packets());
    }
    state.room.current = &session;
    state.listener->poll(now, state.room.secret());
    session.advance(now, source);
    state.router.send(session.packets());
    state.router.sweep(now);
}

void UdpTransport::wait(Time longest) {
    state_->dialler ? state_->dialler->wait(longest) : state_->listener->wait(longest);
}

std::uint16_t UdpTransport::port() const {
    return state_->dialler ? state_->dialler->port() : state_->listener->port();
}

std::string UdpTransport::fingerprint() const { return state_->listener ? state_->listener->fingerprint() : ""; }

}  // namespace fixstep
