#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <fixstep/core/result.hpp>
#include <fixstep/net/options.hpp>

#include "transport/endpoint.hpp"

/// The operating system's UDP sockets and resolver. No other file sees its headers.
namespace fixstep::detail {

/// Resolves "name:port", "1.2.3.4:port" or "[::1]:port". IPv4 comes first.
Result<std::vector<Endpoint>> resolve(std::string_view address, bool needs_port);
/// Reads an address in numbers, without brackets or a port.
std::optional<Endpoint> parse_ip(const std::string& text);
std::string ip_text(const Endpoint& endpoint);

/// The two ends of a datagram. A reply goes out from the address that was dialled, or its receiver would discard it.
struct Path {
    Endpoint remote;
    Endpoint local;  ///< Without its port.
};

/// It never blocks.
class UdpSocket {
public:
    struct Datagram {
        Path path;
        std::span<const std::byte> bytes;  ///< Valid until the next receive.
    };

    /// On failure, the error is the system's reason alone.
    static Result<UdpSocket> listen(const Endpoint& local);
    static Result<UdpSocket> connect(const Endpoint& remote);
    /// Blocks until one of the sockets has a datagram, or for `longest`.
    static void wait(std::span<const UdpSocket* const> sockets, Time longest);

    UdpSocket(UdpSocket&& other) noexcept;
    UdpSocket& operator=(UdpSocket&&) = delete;
    ~UdpSocket();

    std::optional<Datagram> receive();
    /// For a socket that listens. Like any datagram, it may be lost without a word.
    void send(const Path& path, std::span<const std::byte> bytes) const;
    /// For a socket that has connected.
    void send(std::span<const std::byte> bytes) const;
    [[nodiscard]] Endpoint local() const;

private:
    explicit UdpSocket(std::intptr_t handle) : handle_(handle) {}
    static Result<UdpSocket> open(const Endpoint& of_its_family);

    std::intptr_t handle_;
    std::vector<std::byte> buffer_ = std::vector<std::byte>(2048);
};

}  // namespace fixstep::detail
