#pragma once

#include "session/local_match.hpp"
#include "session/remote.hpp"

namespace fixstep::detail {

/// The host's authority over inputs: tracks which peer owns each slot, makes inputs final, and forwards them to guests.
class Relay {
public:
    Relay(LocalMatch& play, Remotes& remotes, SessionOutputs& outputs);

    /// The guest that has taken or reserved a slot. Null if the slot is vacant or is the host's.
    [[nodiscard]] const Remote* holder(std::uint32_t player) const { return seats_[player].holder; }
    [[nodiscard]] std::uint32_t seated() const;

    void reserve(const Remote& remote);
    /// Tells a new guest the occupied slots. It will get all final inputs from the agreed tick on.
    void catch_up(Remote& remote);
    /// Gives a guest its slots. They count as absent until the first tick that its inputs can arrive in time for.
    void seat(Remote& remote);
    void vacate(const Remote& remote, const Ending& why);

    /// Handles a guest's input message. An error means that the guest broke the protocol.
    Result<> take(Remote& remote, MessageReader& message);
    /// Handles the host's own inputs. It is the callback for LocalMatch::run.
    void take_own(Time now, std::int64_t tick, std::span<const PlayerInput> inputs);
    /// Substitutes predictions for inputs that have missed the deadline.
    void substitute(Time now);

    /// Whether the guest could confirm another tick with the inputs that it has not been sent.
    [[nodiscard]] bool has_news(const Remote& remote) const;
    /// Sends the guest, in one message, all the final inputs that it lacks.
    void send_inputs(Remote& remote);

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
        bool is_late = false;           ///< Its last input missed the deadline, so the next is hardly waited for.
        std::int64_t untold_since = 0;  ///< The first of `untold` replaced inputs that the holder has yet to hear of.
        std::uint32_t untold = 0;
    };

    /// The first tick of a slot's inputs that the guest need not be sent.
    [[nodiscard]] std::int64_t end_of_feed(const Remote& remote, std::uint32_t player) const;
    Result<> take_input(Remote& remote, std::uint32_t player, BitReader& bits);
    void settle_with_owed(std::uint32_t player, PlayerInput input);
    void fill(std::uint32_t player, std::int64_t end);

    LocalMatch& match_;
    Timeline& timeline_;
    Remotes& remotes_;
    std::optional<Time> deadline_;
    SessionOutputs& outputs_;
    std::vector<Seat> seats_;
    std::deque<std::pair<std::int64_t, Time>>
        given_;  ///< Ticks in a row, and when the host gave its own input for each.
};

Notice seated_notice(std::uint32_t player, std::int64_t tick);
Notice dropped_notice(std::uint32_t player, std::int64_t tick, const Ending& why);

}  // namespace fixstep::detail
