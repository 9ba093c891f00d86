#pragma once

#include "session/local_match.hpp"
#include "session/remote.hpp"

namespace fixstep::detail {

/// The host's authority over inputs: who gives each slot's, and what they finally are. It passes them on.
class Relay {
public:
    Relay(LocalMatch& play, Remotes& remotes, std::optional<Time> deadline, SessionOutputs& outputs);

    /// Who has taken or reserved a slot. Null for nobody, and for the host.
    [[nodiscard]] const Remote* holder(std::uint32_t player) const { return seats_[player].holder; }
    [[nodiscard]] std::uint32_t seated() const;

    void reserve(const Remote& remote);
    /// Sends a new follower the inputs from agreed() on, and who is playing.
    void catch_up(Remote& remote);
    /// Its slots have neutral input until a tick that it can still be in time for.
    void seat(Remote& remote);
    void vacate(const Remote& remote, const Ending& why);

    /// An error breaks the protocol.
    Result<> take(const Remote& remote, MessageReader& message);
    /// For LocalMatch::run.
    void take_own(Time now, std::int64_t tick, std::span<const PlayerInput> inputs);
    /// Puts predictions in the place of inputs that have missed the deadline.
    void substitute(Time now);

private:
    struct Seat {
        const Remote* holder = nullptr;
        std::optional<std::int64_t> since;  ///< None while it is vacant or only reserved.
        std::optional<InputCoder> incoming;
        std::int64_t next = 0;                  ///< The tick of the holder's next input.
        PlayerInput latest;                     ///< That the holder has sent, in time or not.
        std::deque<PlayerInput::Command> owed;  ///< Commands that came too late for their own tick.
        std::size_t owed_bytes = 0;
    };

    void settle(std::uint32_t player, const PlayerInput& input);
    void settle_with_owed(std::uint32_t player, PlayerInput input);
    void fill(std::uint32_t player, std::int64_t end);

    LocalMatch& play_;
    Timeline& timeline_;
    Remotes& remotes_;
    std::optional<Time> deadline_;
    SessionOutputs& outputs_;
    std::vector<Seat> seats_;
    std::deque<std::pair<std::int64_t, Time>> dues_;  ///< Ticks, and their deadlines.
};

Notice seated_notice(std::uint32_t player, std::int64_t tick);
Notice dropped_notice(std::uint32_t player, std::int64_t tick, const Ending& why);

}  // namespace fixstep::detail
