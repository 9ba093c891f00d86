#pragma once

#include "session/admission.hpp"
#include "session/desync_detector.hpp"
#include "session/farewells.hpp"
#include "session/offer.hpp"
#include "session/participant.hpp"

namespace fixstep::detail {

/// Admits and drops guests, and starts and ends the match. Its Relay handles inputs, and its DesyncDetector hashes.
class Host final : public Participant {
public:
    Host(World first, const HostOptions& options, std::shared_ptr<PackedRules> packed);

    void receive(Time now, PeerId from, std::span<const std::byte> packet) override;
    void disconnect(PeerId peer) override;
    void advance(Time now, const InputSource& source) override;
    [[nodiscard]] bool is_connected(PeerId peer) const override;
    [[nodiscard]] bool has_connections() const override { return !remotes_.empty(); }
    [[nodiscard]] std::vector<PlayerLink> links() const override;
    [[nodiscard]] bool awaits_a_player() const override {
        return std::any_of(remotes_.begin(), remotes_.end(),
                           [](const Remote& r) { return r.stage == Remote::Stage::loading && !r.players.empty(); });
    }

private:
    void read(Time now, Remote& remote);
    Result<> take(Time now, Remote& remote, MessageReader& message);
    void admit(Time now, Remote& remote);
    void send_state(Remote& remote);
    void watch(Time now, Remote& remote) const;
    void watch_stall(Time now);
    void drop_the_faulty(Time now);
    void start_if_ready(Time now);
    void wind_up();
    void end(Time now, const Ending& how);
    void tell_links(Time now);
    void flush(Time now);

    HostOptions options_;
    Snapshot setup_;
    std::shared_ptr<PackedRules> packed_;
    Remotes remotes_;
    Farewells farewells_;
    std::optional<Relay> relay_;
    std::optional<Admission> admission_;
    std::optional<DesyncDetector> detector_;
    std::optional<std::pair<std::int64_t, Time>> stall_;  ///< The tick that the host is stalled at, and since when.
    bool is_winding_up_ = false;
    std::optional<Time> links_told_at_;  ///< None if the guests must be told at once.
};

}  // namespace fixstep::detail
