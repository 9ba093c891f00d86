#include "session/timing.hpp"

namespace fixstep::detail {
namespace {

/// The least input delay. It hides the way between two machines on one local network.
constexpr Time least_delay = std::chrono::milliseconds{25};
/// A window lets the inputs of others be this much later than expected, before a tick has to wait.
constexpr Time least_tolerance = std::chrono::milliseconds{250};
/// The share of inputs that loss may make late: where that costs a rollback, and where it costs a stall or an input.
constexpr Fixed mild_risk = 0.02_fx;
constexpr Fixed grave_risk = 0.001_fx;
/// A number falls once it has been too high for `fall_after`, by one in each `fall_interval`.
constexpr Time fall_after = std::chrono::seconds{1};
constexpr Time fall_interval = std::chrono::milliseconds{250};
constexpr Time longest_frame = std::chrono::milliseconds{100};

}  // namespace

void Timing::Smoothed::follow(Time now, std::int64_t wanted, Time tick, bool at_once) {
    if (at_once) *this = {wanted, now, now};
    if (wanted >= value) needed_at = now;
    const bool rises = wanted > value && now - changed_at >= 2 * tick;
    const bool falls = now - needed_at >= fall_after && now - changed_at >= fall_interval;
    if (!rises && !falls) return;
    value += rises ? 1 : -1;
    changed_at = now;
}

Timing::Timing(const SessionSettings& settings, const Pacer& pacer)
    : settings_(settings), pacer_(pacer), hosts_delay_(settings.delay ? *settings.delay : pacer.ticks_in(least_delay)) {
    lead_.value = hosts_delay_;
    window_.value = tolerance();
}

// Under a deadline the window covers the whole wait for a silent player, so that nobody stalls.
std::int64_t Timing::tolerance() const {
    return std::max(pacer_.ticks_in(least_tolerance), pacer_.ticks_in(settings_.deadline.value_or(Time{})) + 2);
}

void Timing::follow(Time now, const LinkQuality& link, bool at_once) {
    const Time interval = std::min(now - last_call_.value_or(now), longest_frame);
    last_call_ = now;
    frame_ += (interval - frame_) * interval.count() / (4 * longest_frame).count();

    const std::int64_t way = pacer_.ticks_in(link.round_trip / 2 + 2 * link.variation + frame_);
    const std::int64_t usually_there = way + copies_needed(link.outward_loss, mild_risk) - 1;
    const std::int64_t surely_there = way + copies_needed(link.outward_loss, grave_risk);
    const std::int64_t surely_here = way + copies_needed(link.inward_loss, grave_risk);

    std::int64_t lead = settings_.window ? surely_there : usually_there;
    if (settings_.deadline)
        lead = std::max<std::int64_t>(lead, surely_there + hosts_delay_ - *settings_.deadline / pacer_.tick_length());
    if (settings_.delay && !settings_.deadline) lead = 0;
    lead = std::clamp<std::int64_t>(lead, hosts_delay_, limits::input_delay);
    const std::int64_t lag = settings_.window && !settings_.delay ? surely_here - *settings_.window : 0;
    // With a fixed delay, the other guests' inputs may be as late as this one's.
    const std::int64_t lateness = std::max<std::int64_t>(usually_there - lead, 0);

    const Time tick = pacer_.tick_length();
    lead_.follow(now, lead, tick, at_once);
    lag_.follow(now, std::clamp<std::int64_t>(lag, 0, limits::input_delay), tick, at_once);
    window_.follow(now, surely_here + lateness + head_start() + tolerance(), tick, at_once);
}

void Timing::follow_guests(Time round_trip) {
    const std::int64_t lateness = settings_.delay ? pacer_.ticks_in(round_trip / 2) - *settings_.delay : 0;
    window_.value = tolerance() + std::max<std::int64_t>(lateness, 0);
}

std::uint32_t Timing::delay() const {
    return settings_.delay.value_or(
        static_cast<std::uint32_t>(std::min<std::int64_t>(lead_.value + lag_.value, limits::input_delay)));
}

std::uint32_t Timing::window() const {
    return settings_.window.value_or(
        static_cast<std::uint32_t>(std::min<std::int64_t>(window_.value, limits::rollback_window)));
}

std::int64_t Timing::head_start() const { return lead_.value - delay(); }

}  // namespace fixstep::detail
