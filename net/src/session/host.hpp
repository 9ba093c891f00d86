#pragma once

#include "session/desync_detector.hpp"
#include "session/participant.hpp"
#include "session/relay.hpp"

namespace fixstep::detail {

/// Admits and drops guests, and starts and ends the match. Its Relay handles inputs, and its DesyncDetector hashes.
class Host final : public Participant {
public:
    Host(World first, const HostOptions& options);

    void receive(Time now, PeerId from, std::span<const std::byte> packet) override;
    void disconnect(PeerId peer) override;
    void advance(Time now, const InputSource& source) override;
    [[nodiscard]] bool is_connected(PeerId peer) const override;
    [[nodiscard]] bool has_connections() const override { return !remotes_.empty(); }

private:
    void read(Time now, Remote& remote);
    Result<> take(Time now, Remote& remote, MessageReader& message);
    Result<> take_hello(Time now, Remote& remote, MessageReader& message) const;
    void admit(Time now, Remote& remote);
    void send_state(Remote& remote);
    void watch(Time now, Remote& remote) const;
    void watch_stall(Time now);
    void drop_the_faulty(Time now);
    void start_if_ready(Time now);
    void wind_up();
    void end(Time now, const Ending& how);
    void flush(Time now);

    HostOptions options_;
    Snapshot setup_;
    Remotes remotes_;
    std::optional<Relay> relay_;
    std::optional<DesyncDetector> detector_;
    std::optional<std::pair<std::int64_t, Time>> stall_;  ///< The tick that the host is stalled at, and since when.
    bool is_winding_up_ = false;
};

}  // namespace fixstep::detail
