#pragma once

#include "session/relay.hpp"

namespace fixstep::detail {

/// Decides whether a guest may have the slots that it asks for. It keeps a dropped player's slot for that player.
class Admission {
public:
    Admission(const HostOptions& options, const Relay& relay, Remotes& remotes, std::uint32_t slots)
        : options_(options), relay_(relay), remotes_(remotes), lost_(slots) {}

    /// Looks at a queued guest, and sets its `players`. Returns false while it must wait, and an error to refuse it.
    Result<bool> consider(Time now, Remote& remote);
    /// Call it when a guest is seated, and when a seated one is dropped from a running match.
    void note_seated(const Remote& remote);
    void note_lost(Time now, const Remote& remote);
    /// Frees the slots that have been kept for long enough.
    void expire(Time now);
    [[nodiscard]] bool is_kept(std::uint32_t player) const { return lost_[player].has_value(); }

private:
    struct Owner {
        std::string identity;
        Time lost_at;
    };

    [[nodiscard]] bool is_hosts(std::uint32_t player) const;
    [[nodiscard]] std::optional<std::uint32_t> first_free() const;
    [[nodiscard]] std::optional<std::uint32_t> slot_for(const Remote& remote) const;
    Result<bool> consider_slot(Time now, const Remote& remote, std::uint32_t player);

    const HostOptions& options_;
    const Relay& relay_;
    Remotes& remotes_;
    std::vector<std::optional<Owner>> lost_;  ///< By slot.
    RateLimit guesses_ = limit_on_guesses();
};

}  // namespace fixstep::detail
