#include "timeline/pacer.hpp"

#include <algorithm>

namespace fixstep::detail {
namespace {

constexpr std::int64_t whole_tick = 1'000'000;
/// A clock error is corrected over this many ticks, which smooths jitter. A clock that is 5% off then lags by a fifth
/// of a tick.
constexpr std::int64_t ticks_to_settle = 4;
constexpr std::int64_t far_behind = Pacer::ticks_far_behind * whole_tick;
/// An older ClockSample is ignored, because the host may have stalled since.
constexpr Time stale_beacon = std::chrono::milliseconds{250};
/// A guest that hears nothing takes the host's clock to run on for this long.
constexpr Time longest_guess = std::chrono::seconds{1};

}  // namespace

void Pacer::start(Time now, std::int64_t tick) {
    last_ = now;
    position_ = tick * whole_tick;
}

void Pacer::run(Time now) {
    if (!last_) return;
    position_ += std::min(now - *last_, limits::timeout).count() * tick_rate_;
    position_ = std::min(position_, last_session_tick * whole_tick);
    last_ = now;
}

void Pacer::follow(Time now, const ClockSample& beacon, Time round_trip, std::int64_t head_start) {
    const std::int64_t told = std::clamp(beacon.sixteenths, -16 * last_session_tick, 16 * last_session_tick);
    const std::int64_t host = told * (whole_tick / 16) + head_start * whole_tick +
                              (std::min(now - beacon.at, longest_guess) + round_trip / 2).count() * tick_rate_;
    const std::int64_t before = position_;
    const bool was_running = is_running();
    run(now);
    last_ = now;
    // Wait for a host that has stalled, or the inputs that this guest gives meanwhile would be far in the future.
    position_ = std::min(position_, std::max(before, host + far_behind));
    if (was_running && now - beacon.at > stale_beacon) return;
    if (!was_running || host - position_ > far_behind) {
        position_ = host;
        return;
    }
    const std::int64_t passed = std::clamp<std::int64_t>(position_ - before, 0, ticks_to_settle * whole_tick);
    const std::int64_t error = std::max(host - position_, -far_behind);
    position_ += std::clamp(error * passed / (ticks_to_settle * whole_tick), -passed / 4, passed / 4);
}

void Pacer::hold(std::int64_t tick) { position_ = std::min(position_, (tick + 1) * whole_tick - 1); }

std::int64_t Pacer::due() const { return position_ / whole_tick - (position_ % whole_tick < 0 ? 1 : 0); }

Fixed Pacer::fraction() const { return Fixed{position_ - due() * whole_tick} / whole_tick; }

std::optional<std::int64_t> Pacer::sixteenths() const {
    return is_running() ? std::optional{position_ / (whole_tick / 16)} : std::nullopt;
}

std::int64_t Pacer::ticks_in(Time duration) const {
    return (duration.count() * tick_rate_ + whole_tick - 1) / whole_tick;
}

}  // namespace fixstep::detail
