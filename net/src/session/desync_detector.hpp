#pragma once

#include "session/local_match.hpp"
#include "session/remote.hpp"

namespace fixstep::detail {

/// Compares the guests' state hashes with the host's. On a mismatch it collects each guest's per-tick hashes, has every
/// peer re-simulate the first bad tick in a new world, and announces the correct state. The match continues meanwhile.
class DesyncDetector {
public:
    DesyncDetector(LocalMatch& play, Remotes& remotes, bool heals, bool is_authoritative)
        : match_(play), remotes_(remotes), heals_(heals), is_authoritative_(is_authoritative) {}

    /// Handles a guest's message about hashes. An error means that the guest broke the protocol.
    Result<> take(Remote& remote, MessageReader& message);
    /// Advances as far as the guests' answers allow. Returns an Ending if the match cannot continue.
    std::optional<Ending> update(Time now);
    /// Whether no desync is being investigated. Only then may a new guest be sent a state.
    [[nodiscard]] bool is_agreeing() const { return phase_ == Phase::agreeing; }

private:
    enum class Phase : std::uint8_t { agreeing, hearing, examining };

    Result<> take_tick_hashes(Remote& remote, MessageReader& message) const;
    Result<> take_evidence(Remote& remote, MessageReader& message);
    [[nodiscard]] bool has_answered(const Remote& remote) const;
    bool have_all_answered(Time now);
    void agree(Time now);
    void examine();
    /// The size limit for a guest's state dump, which should be about as large as the host's own.
    [[nodiscard]] std::size_t most_evidence_bytes() const {
        return most_command_bytes + 8 * (own_.state.size() + own_.history.size());
    }
    [[nodiscard]] std::uint64_t real_hash(const Remote& remote) const;
    /// Whether a guest's state has a say in which state is right.
    [[nodiscard]] bool has_vote(const Remote& remote) const {
        return remote.is_following() && remote.is_seated && !is_authoritative_;
    }
    [[nodiscard]] const Remote* majority() const;
    std::optional<Ending> decide();
    void tell_verdict(std::uint64_t hash, bool is_break, bool goes_on);
    bool count_strikes(std::uint64_t right_hash, std::uint64_t own_fresh_hash);

    LocalMatch& match_;
    Remotes& remotes_;
    bool heals_;
    bool is_authoritative_;
    Phase phase_ = Phase::agreeing;
    std::optional<Time> waiting_since_;
    std::int64_t last_desync_ = INT64_MIN / 2;  ///< The host's latest tick at the last verdict.
    std::uint32_t own_strikes_ = 0;

    // The desync under investigation.
    std::size_t place_in_batch_ = 0;
    PeerStateDump own_;
    std::optional<PeerStateDump> other_;
    std::unique_ptr<World> fresh_;
};

}  // namespace fixstep::detail
