#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include <fixstep/net/session.hpp>

namespace fixstep {

/// A scene that a server's rooms can play. A room whose code is "NAME/..." plays the scene of that name.
struct ServedScene {
    std::string name;
    Rules rules;
};

struct ServerOptions {
    /// The address for UDP, as for UdpTransport::listen, and the file that keeps the key which guests may pin.
    std::string listen = "127.0.0.1:7777";
    std::filesystem::path key_file{};
    /// The address for WebSocket, if any. Without a certificate and its private key, in PEM, it must be on loopback.
    std::string web{};
    std::filesystem::path certificate{};
    std::filesystem::path certificate_key{};
    /// An address for plain HTTP, if any, with /health and /metrics. Without one, `web` has both.
    std::string monitor{};

    /// The terms of each match. A server has no players of its own, and is always authoritative.
    HostOptions match{.players{}, .deadline = std::chrono::milliseconds{250}};
    /// Makes a room's first state. By default it is the scene as it was loaded.
    std::function<World(const Rules& rules, std::string_view code)> make_world{};
    std::filesystem::path recordings{};  ///< A folder for a replay of each match, if any.
    RecordOptions record{};

    std::uint32_t rooms = 256;
    std::uint32_t connections = 2048;
    std::uint32_t connections_per_address = 64;  ///< Loopback has no such limit.
    /// A room is closed once it has had no player for this long.
    Time abandoned = std::chrono::seconds{30};
    /// A room is closed if its match has not started after this long.
    Time longest_wait = std::chrono::minutes{10};
};

/// Something for a server's log.
struct ServerNotice {
    std::string room{};  ///< Its code. Empty if the notice is about no room.
    Notice notice{};
};

/// How a match ended, by the server's own simulation.
struct MatchResult {
    std::string room{};
    std::string scene{};
    Ending ending{};
    bool has_failed = false;  ///< A fault in the game's code or in fixstep's ended the room. `ending` says which.
    std::int64_t ticks = 0;
    std::uint64_t hash = 0;
    std::string outcome{};  ///< The event "match_ended" as JSON, or empty if there was none.
    std::filesystem::path recording{};
    std::string recording_error{};
};

/// Hosts many matches in one thread. Each has a room, which is made when a guest first names its code.
/// docs/server.md is the guide.
class Server {
public:
    static Result<Server> open(std::vector<ServedScene> scenes, ServerOptions options = {});

    Server(Server&& other) noexcept;
    Server& operator=(Server&& other) noexcept;
    ~Server();

    /// Receives, advances every room, and sends. It does not block. Call it about every 2 ms.
    void advance(Time now);
    /// From now on no room is made, and those that have not started are closed. Matches go on until they end.
    void drain();
    /// Drains, and ends each match within a few ticks.
    void stop();
    /// Whether it is draining and has no room left.
    [[nodiscard]] bool is_done() const;

    /// These two are valid until the next advance.
    [[nodiscard]] std::span<const ServerNotice> notices() const;
    [[nodiscard]] std::span<const MatchResult> results() const;

    /// What /metrics gives, in the text format of Prometheus.
    [[nodiscard]] std::string metrics() const;
    /// That of the key for UDP, for guests to pin.
    [[nodiscard]] std::string fingerprint() const;
    /// Each is 0 if there is no such address.
    [[nodiscard]] std::uint16_t port() const;
    [[nodiscard]] std::uint16_t web_port() const;
    [[nodiscard]] std::uint16_t monitor_port() const;

private:
    struct State;
    explicit Server(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace fixstep
