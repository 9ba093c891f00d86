#pragma once

#include "session/participant.hpp"

namespace fixstep::detail {

/// A peer that has joined a match. It sends its inputs and state hashes to the host, and follows the host's decisions.
class Guest final : public Participant {
public:
    Guest(RulesBuilder game, JoinOptions options);

    void receive(Time now, PeerId from, std::span<const std::byte> packet) override;
    void disconnect(PeerId peer) override { is_disconnected_ = is_disconnected_ || peer == Session::host_peer; }
    void advance(Time now, const InputSource& source) override;
    [[nodiscard]] bool is_connected(PeerId peer) const override { return peer == Session::host_peer && !is_spent_; }
    [[nodiscard]] bool has_connections() const override { return !is_spent_; }
    [[nodiscard]] std::vector<PlayerLink> links() const override { return links_; }

private:
    enum class Phase : std::uint8_t { agreeing, hearing, examining };

    Link& link(Time now);
    void read(Time now);
    void run(Time now, const InputSource& source);
    void send_inputs(std::int64_t tick, std::span<const PlayerInput> inputs);
    void send_checks();
    void watch(Time now);
    /// Ends the session, and tells the host why.
    void quit(Time now, const Ending& how);

    // Message handlers. Each returns false if the message breaks the protocol.
    bool take(Time now, MessageReader& message);
    bool take_offer(Time now, MessageReader& message);
    bool take_state(MessageReader& message);
    bool take_inputs(MessageReader& message);
    bool take_replacement(MessageReader& message);
    bool take_links(MessageReader& message);
    bool take_seat_news(MessageReader& message);
    bool take_agreement(MessageReader& message);
    bool take_inquiry();
    bool take_examination(MessageReader& message);
    bool take_verdict(MessageReader& message);

    RulesBuilder game_;
    JoinOptions options_;
    std::optional<Link> link_;
    bool is_disconnected_ = false;
    bool is_spent_ = false;
    Time advanced_at_{};
    Time awake_since_{};  ///< Silence from before a pause of this guest says nothing about the host.

    // From the host's offer.
    std::optional<Rules> rules_;
    SessionSettings settings_;
    bool host_reads_zstd_ = false;

    std::vector<InputCoder> incoming_;  ///< One decoder per player slot.
    std::vector<InputCoder> outgoing_;  ///< One encoder per local player.
    PlayerInput received_;
    bool has_claimed_ = false;
    std::vector<PlayerLink> links_;
    std::optional<Time> reported_at_;
    std::optional<std::int64_t> replacement_noted_at_;  ///< A tick.
    std::int64_t checked_ = 0;                          ///< The last tick whose hash has been sent to the host.

    Phase phase_ = Phase::agreeing;
    PeerStateDump own_;
    std::unique_ptr<World> fresh_;
};

}  // namespace fixstep::detail
