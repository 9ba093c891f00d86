#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include <fixstep/net/session.hpp>

namespace fixstep {

/// Carries a session's packets over UDP, encrypted with DTLS. It takes the secret from the session.
///
/// An address is "name:port", "1.2.3.4:port" or "[::1]:port".
class UdpTransport {
public:
    /// Opens a host's socket. "0.0.0.0" means every interface, "[::]" the same with IPv6 too, and port 0 any free port.
    /// The host's key is kept in `key_file`, which is made if it is missing. Without one, each run has a new key.
    static Result<UdpTransport> listen(std::string_view address, const std::filesystem::path& key_file = {});
    /// Opens a guest's socket. It retries the connection until the session gives up. With a `pin`, it talks only to a
    /// host whose key has that fingerprint.
    static Result<UdpTransport> connect(std::string_view address, std::string_view pin = {});

    UdpTransport(UdpTransport&& other) noexcept;
    UdpTransport& operator=(UdpTransport&& other) noexcept;
    ~UdpTransport();

    /// Passes received packets to the session, advances it, and sends its packets. Does not block.
    void advance(Session& session, Time now, const InputSource& source);
    /// Blocks until a packet arrives or `longest` has passed.
    void wait(Time longest);
    /// The port that the transport listens on.
    [[nodiscard]] std::uint16_t port() const;
    /// That of a host's key, for guests to pin. Empty on a guest.
    [[nodiscard]] std::string fingerprint() const;

private:
    struct State;
    explicit UdpTransport(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

/// Returns a JoinOptions::identity that is kept in a private file. A file that is missing or empty gets a random one.
Result<std::string> load_identity(const std::filesystem::path& file);

}  // namespace fixstep
