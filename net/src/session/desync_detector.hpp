#pragma once

#include "session/local_match.hpp"
#include "session/remote.hpp"

namespace fixstep::detail {

/// The host's side of agreeing on hashes. When they differ it hears every peer's, has the first bad tick simulated
/// afresh, and gives a verdict. The match goes on meanwhile.
class DesyncDetector {
public:
    DesyncDetector(LocalMatch& play, Remotes& remotes, bool heals) : play_(play), remotes_(remotes), heals_(heals) {}

    /// An error breaks the protocol.
    Result<> take(Remote& remote, MessageReader& message);
    /// Goes on as far as the answers allow. It gives an ending if the match cannot go on.
    std::optional<Ending> update(Time now);
    /// Only then may a peer begin to follow.
    [[nodiscard]] bool is_agreeing() const { return phase_ == Phase::agreeing; }

private:
    enum class Phase : std::uint8_t { agreeing, hearing, examining };

    Result<> take_testimony(Remote& remote, MessageReader& message) const;
    Result<> take_evidence(Remote& remote, MessageReader& message);
    [[nodiscard]] bool has_answered(const Remote& remote) const;
    bool have_all_answered(Time now);
    void agree(Time now);
    void examine();
    /// A guest's account is about as large as the host's own.
    [[nodiscard]] std::size_t most_evidence_bytes() const {
        return most_playing_bytes + 8 * (own_.state.size() + own_.history.size());
    }
    [[nodiscard]] std::uint64_t real_hash(const Remote& remote) const;
    [[nodiscard]] const Remote* majority() const;
    std::optional<Ending> decide();
    void tell_verdict(std::uint64_t hash, bool is_break, bool goes_on);
    bool count_strikes(std::uint64_t right_hash, std::uint64_t own_fresh_hash);

    LocalMatch& play_;
    Remotes& remotes_;
    bool heals_;
    Phase phase_ = Phase::agreeing;
    std::optional<Time> waiting_since_;
    std::int64_t last_desync_ = INT64_MIN / 2;  ///< The latest state that the host had at the verdict.
    std::uint32_t own_strikes_ = 0;

    // Of the desync at hand.
    std::size_t place_in_batch_ = 0;
    PeerStateDump own_;
    std::optional<PeerStateDump> other_;
    std::unique_ptr<World> fresh_;
};

}  // namespace fixstep::detail
