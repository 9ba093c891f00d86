#pragma once

#include <memory>
#include <string_view>

#include <fixstep/net/session.hpp>

namespace fixstep {

/// Carries a session's packets over UDP, with ENet. An address is "name:port" or "1.2.3.4:port".
class UdpTransport {
public:
    /// For a host. "0.0.0.0" is every network, and port 0 any that is free.
    static Result<UdpTransport> listen(std::string_view address);
    /// For a session that joins. It goes on trying for as long as the session does.
    static Result<UdpTransport> connect(std::string_view address);

    UdpTransport(UdpTransport&& other) noexcept;
    UdpTransport& operator=(UdpTransport&& other) noexcept;
    ~UdpTransport();

    /// Gives the session what has arrived, advances it, and sends its packets. It does not block.
    void advance(Session& session, Time now, const InputSource& source);
    /// Blocks until a packet arrives, or for at most so long.
    void wait(Time longest);
    /// The one that it listens on.
    [[nodiscard]] std::uint16_t port() const;

private:
    struct State;
    explicit UdpTransport(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace fixstep
