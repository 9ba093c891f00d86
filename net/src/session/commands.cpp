#include "session/commands.hpp"

#include <fixstep/core/format.hpp>
#include <fixstep/net/options.hpp>

namespace fixstep::detail {
namespace {

/// A command counts as at least this many bytes, since each takes work however small it is.
constexpr std::int64_t least_command_cost = 256;
/// Seconds' worth of commands that may go at once, and that may wait beyond the largest single one.
constexpr std::int64_t burst_seconds = 4;
constexpr std::int64_t backlog_seconds = 10;

std::int64_t cost_of(const PlayerInput::Command& command) {
    return std::max<std::int64_t>(std::ssize(command.row), least_command_cost);
}

}  // namespace

CommandBudget::CommandBudget(std::uint32_t bytes_per_second, std::uint32_t tick_rate)
    : rate_(bytes_per_second), tick_rate_(tick_rate), credit_(burst_seconds * rate_ * tick_rate_) {}

void CommandBudget::refill() { credit_ = std::min(credit_ + rate_, burst_seconds * rate_ * tick_rate_); }

bool CommandBudget::spend(const PlayerInput::Command& command) {
    if (credit_ <= 0) return false;
    credit_ -= cost_of(command) * tick_rate_;
    return true;
}

Result<> CommandBudget::check_backlog(const std::deque<PlayerInput::Command>& waiting) const {
    std::int64_t bytes = 0;
    for (std::size_t i = 1; i < waiting.size(); ++i) bytes += cost_of(waiting[i]);
    return bytes <= backlog_seconds * rate_ ? Result<>{} : Error::of(complaint());
}

std::string CommandBudget::complaint() const {
    return formatted("{} of {} bytes or {} commands a second", flood_reason, rate_, rate_ / least_command_cost);
}

std::size_t most_input_bytes(const InputSchema& schema, std::uint32_t command_rate) {
    constexpr std::uint64_t worst_growth = 8;
    std::uint64_t largest = 0;
    for (const TableInfo* command : schema.commands) largest = std::max<std::uint64_t>(largest, command->type().size);
    const std::uint64_t commands =
        std::min<std::uint64_t>(std::uint64_t{burst_seconds} * command_rate + largest, 8 * most_command_bytes);
    return static_cast<std::size_t>(worst_growth *
                                    (commands + limits::session_players * (schema.neutral.held.size() + 4)));
}

void take_commands(std::deque<PlayerInput::Command>& owed, PlayerInput& input, std::size_t room,
                   CommandBudget* budget) {
    owed.insert(owed.end(), std::make_move_iterator(input.commands.begin()),
                std::make_move_iterator(input.commands.end()));
    input.commands.clear();
    for (std::size_t bytes = 0; !owed.empty(); owed.pop_front()) {
        bytes += command_bytes({&owed.front(), 1});
        if (bytes > std::min(room, most_command_bytes) || (budget != nullptr && !budget->spend(owed.front()))) break;
        input.commands.push_back(std::move(owed.front()));
    }
}

}  // namespace fixstep::detail
