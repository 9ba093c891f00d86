#pragma once

#include <deque>

#include <fixstep/replay/instant_replay.hpp>

#include "inputs/schema.hpp"

namespace fixstep::detail {

/// The inputs of a match's last seconds, and four states for each second, so that little has to be simulated to reach
/// any tick of them.
class RecentPast {
public:
    struct Tick {
        std::vector<PlayerInput> inputs;
        std::shared_ptr<const Snapshot> result;  ///< For most ticks, null.
        bool is_break = false;                   ///< The result doesn't follow from the inputs.
    };

    /// Starts at `state`, whose tick is `tick`.
    RecentPast(Rules rules, Fixed seconds, std::int64_t tick, const Snapshot& state);

    void set_length(Fixed seconds) { length_ = rules_.ticks(max(seconds, 0)).count; }

    /// Whether the next call of `add` will look at its result.
    [[nodiscard]] bool wants_state() const { return (last_tick() + 1) % interval_ == 0; }
    void add(std::span<const PlayerInput> inputs, const Snapshot& result, bool is_break = false);

    /// Starts at `from`, or as near to that as is kept. `later` are the inputs of any ticks after the last one added.
    [[nodiscard]] InstantReplay replay(std::int64_t from, std::vector<Tick> later = {}) const;

private:
    [[nodiscard]] std::int64_t last_tick() const { return first_tick_ + std::ssize(ticks_) - 1; }

    Rules rules_;
    std::int64_t interval_;
    std::int64_t length_;
    std::int64_t first_tick_;
    std::deque<Tick> ticks_;  ///< Those that lead to the states from `first_tick_` on. The first has its result.
};

}  // namespace fixstep::detail
