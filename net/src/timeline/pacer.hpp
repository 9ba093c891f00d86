#pragma once

#include "link/link.hpp"

namespace fixstep::detail {

/// Says which tick is due. The host's runs by its own clock, and everyone else's keeps step with the host's.
class Pacer {
public:
    /// So far behind the host, as after a late join, a peer runs as fast as it can.
    static constexpr std::int64_t ticks_far_behind = 6;

    explicit Pacer(std::uint32_t tick_rate) : tick_rate_(tick_rate) {}

    void start(Time now, std::int64_t tick);
    /// Moves on by the time since the last call.
    void run(Time now);
    /// The same, steering towards the host's clock. The first call starts it.
    void follow(Time now, const ClockSample& beacon, Time round_trip);
    /// While a tick has to wait, time that could not be used is let go.
    void hold(std::int64_t tick);

    [[nodiscard]] bool is_running() const { return last_.has_value(); }
    /// The latest tick that may be simulated.
    [[nodiscard]] std::int64_t due() const;
    [[nodiscard]] Fixed fraction() const;
    [[nodiscard]] std::optional<std::int64_t> sixteenths() const;
    [[nodiscard]] Time tick_length() const { return Time{std::chrono::seconds{1}} / tick_rate_; }
    /// Rounded up.
    [[nodiscard]] std::int64_t ticks_in(Time duration) const;

private:
    std::int64_t tick_rate_;
    std::optional<Time> last_;
    std::int64_t position_ = 0;  ///< In millionths of a tick.
};

/// Beyond it, a position would overflow. At a thousand ticks a second it is thirty years away.
inline constexpr std::int64_t last_session_tick = std::int64_t{1} << 40;

}  // namespace fixstep::detail
