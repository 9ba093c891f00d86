#pragma once

#include <deque>

#include "inputs/coder.hpp"

namespace fixstep::detail {

/// What the ending of a guest starts with that was dropped for a flood of commands.
inline constexpr std::string_view flood_reason = "it gives commands faster than the limit";

/// The rate limit on a guest's commands: a token bucket that goes by the guest's ticks, so that the guest and the host
/// always agree on it.
class CommandBudget {
public:
    CommandBudget(std::uint32_t bytes_per_second, std::uint32_t tick_rate);

    /// Call it before each tick's commands.
    void refill();
    /// Returns false if the command must wait. One that is larger than what is left still goes, and leaves a debt.
    bool spend(const PlayerInput::Command& command);
    /// Returns why so many commands cannot wait, if they cannot.
    [[nodiscard]] Result<> check_backlog(const std::deque<PlayerInput::Command>& waiting) const;
    [[nodiscard]] std::string complaint() const;

private:
    std::int64_t rate_;
    std::int64_t tick_rate_;
    std::int64_t credit_;  ///< In bytes times the tick rate.
};

/// The size limit for a guest's message during play: one tick of all the players that it could have, with as many
/// commands as the rate allows, in the worst-case encoding.
std::size_t most_input_bytes(const InputSchema& schema, std::uint32_t command_rate);

/// Appends `input`'s commands to the queue `owed`, then moves back as many as fit in one tick, in `room` bytes and in
/// the budget, if there is one.
void take_commands(std::deque<PlayerInput::Command>& owed, PlayerInput& input, std::size_t room = most_command_bytes,
                   CommandBudget* budget = nullptr);

}  // namespace fixstep::detail
