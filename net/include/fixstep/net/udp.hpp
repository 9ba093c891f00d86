#pragma once

#include <memory>
#include <string_view>

#include <fixstep/net/session.hpp>

namespace fixstep {

/// Carries a session's packets over UDP, with ENet. An address is "name:port" or "1.2.3.4:port".
class UdpTransport {
public:
    /// Opens a host's socket. "0.0.0.0" means all interfaces, and port 0 any free port.
    static Result<UdpTransport> listen(std::string_view address);
    /// Opens a guest's socket. It retries the connection until the session gives up.
    static Result<UdpTransport> connect(std::string_view address);

    UdpTransport(UdpTransport&& other) noexcept;
    UdpTransport& operator=(UdpTransport&& other) noexcept;
    ~UdpTransport();

    /// Passes received packets to the session, advances it, and sends its packets. Does not block.
    void advance(Session& session, Time now, const InputSource& source);
    /// Blocks until a packet arrives or `longest` has passed.
    void wait(Time longest);
    /// The port that the transport listens on.
    [[nodiscard]] std::uint16_t port() const;

private:
    struct State;
    explicit UdpTransport(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace fixstep
