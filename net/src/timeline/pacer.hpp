#pragma once

#include "link/link.hpp"

namespace fixstep::detail {

/// Decides which tick is due. The host's pacer runs on the local clock; a guest's is synchronised to the host's.
class Pacer {
public:
    /// A guest more than this far behind the host, as after a late join, catches up as fast as it can.
    static constexpr std::int64_t ticks_far_behind = 6;

    explicit Pacer(std::uint32_t tick_rate) : tick_rate_(tick_rate) {}

    void start(Time now, std::int64_t tick);
    /// Advances by the time since the last call.
    void run(Time now);
    /// Like run(), but also steers towards the host's clock plus `head_start` ticks. The first call starts the pacer.
    void follow(Time now, const ClockSample& beacon, Time round_trip, std::int64_t head_start);
    /// Holds the clock at a stalled tick, discarding the time spent waiting.
    void hold(std::int64_t tick);

    [[nodiscard]] bool is_running() const { return last_.has_value(); }
    /// The latest tick that may be simulated.
    [[nodiscard]] std::int64_t due() const;
    [[nodiscard]] Fixed fraction() const;
    [[nodiscard]] std::optional<std::int64_t> sixteenths() const;
    [[nodiscard]] Time tick_length() const { return Time{std::chrono::seconds{1}} / tick_rate_; }
    /// Converts a duration to ticks, rounding up.
    [[nodiscard]] std::int64_t ticks_in(Time duration) const;

private:
    std::int64_t tick_rate_;
    std::optional<Time> last_;
    std::int64_t position_ = 0;  ///< In millionths of a tick.
};

/// The highest tick, chosen so that Pacer's position cannot overflow. It is thirty years at 1,000 ticks a second.
inline constexpr std::int64_t last_session_tick = std::int64_t{1} << 40;

}  // namespace fixstep::detail
