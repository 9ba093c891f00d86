#pragma once

#include <fixstep/net/session.hpp>

#include "timeline/pacer.hpp"
#include "timeline/timeline.hpp"

namespace fixstep::detail {

/// Plays a timeline's confirmed states, which come in bursts, at a steady pace: a jitter buffer.
class ConfirmedPlayback {
public:
    explicit ConfirmedPlayback(const Timeline& timeline);

    /// Forgets its states. The worlds of the last view stay as they are.
    void restart(const Timeline& timeline);
    /// Copies the states that have been confirmed since the last call. Call it before the timeline drops any.
    void keep_up(const Timeline& timeline);
    Session::ConfirmedView view(const Timeline& timeline, const Pacer& pacer);

private:
    /// Times count 1 / parts of a tick.
    static constexpr std::int64_t parts = 1 << 16;

    [[nodiscard]] std::int64_t last_tick() const { return first_tick_ + std::ssize(states_) - 1; }
    void drop_before(std::int64_t tick);
    void run_clock(std::int64_t now);

    std::int64_t second_;
    std::int64_t first_tick_ = 0;
    std::deque<Snapshot> states_;
    World before_;
    World after_;
    std::pair<std::int64_t, std::int64_t> shown_{-1, -1};  ///< Their ticks.
    std::optional<std::int64_t> now_;
    std::int64_t drawn_ = 0;
    /// The most by which confirmation has lagged behind the clock, in this second and in the one before.
    std::array<std::int64_t, 2> worst_lags_{};
};

}  // namespace fixstep::detail
