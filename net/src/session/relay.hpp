#pragma once

#include "session/local_match.hpp"
#include "session/remote.hpp"

namespace fixstep::detail {

/// The host's authority over inputs: tracks which peer owns each slot, makes inputs final, and forwards them to guests.
class Relay {
public:
    Relay(LocalMatch& play, Remotes& remotes, std::optional<Time> deadline, SessionOutputs& outputs);

    /// The guest that has taken or reserved a slot. Null if the slot is vacant or is the host's.
    [[nodiscard]] const Remote* holder(std::uint32_t player) const { return seats_[player].holder; }
    [[nodiscard]] std::uint32_t seated() const;

    void reserve(const Remote& remote);
    /// Sends a new guest the occupied slots, and all final inputs from the agreed tick on.
    void catch_up(Remote& remote);
    /// Gives a guest its slots. They have neutral input until the first tick that its inputs can arrive in time for.
    void seat(Remote& remote);
    void vacate(const Remote& remote, const Ending& why);

    /// Handles a guest's input message. An error means that the guest broke the protocol.
    Result<> take(const Remote& remote, MessageReader& message);
    /// Handles the host's own inputs. It is the callback for LocalMatch::run.
    void take_own(Time now, std::int64_t tick, std::span<const PlayerInput> inputs);
    /// Substitutes predictions for inputs that have missed the deadline.
    void substitute(Time now);

private:
    struct Seat {
        const Remote* holder = nullptr;
        /// The holder's first tick. Unset while the slot is vacant or only reserved.
        std::optional<std::int64_t> since;
        std::optional<InputCoder> incoming;
        std::int64_t next = 0;                  ///< The tick of the holder's next input.
        PlayerInput latest;                     ///< The holder's latest input, even if it was late.
        std::deque<PlayerInput::Command> owed;  ///< Commands that came too late for their own tick.
        std::size_t owed_bytes = 0;
    };

    void settle(std::uint32_t player, const PlayerInput& input);
    void settle_with_owed(std::uint32_t player, PlayerInput input);
    void fill(std::uint32_t player, std::int64_t end);

    LocalMatch& match_;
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
