#include "timeline/confirmed_playback.hpp"

namespace fixstep::detail {

ConfirmedPlayback::ConfirmedPlayback(const Timeline& timeline)
    : second_(parts * timeline.rules().settings().tick_rate), before_(timeline.rules()), after_(timeline.rules()) {
    restart(timeline);
}

void ConfirmedPlayback::restart(const Timeline& timeline) {
    first_tick_ = std::max(timeline.confirmed(), timeline.agreed());
    states_ = {timeline.leading_to(first_tick_).state};
    shown_ = {-1, -1};
    now_.reset();
    drawn_ = parts * first_tick_;
}

void ConfirmedPlayback::keep_up(const Timeline& timeline) {
    while (last_tick() < timeline.confirmed()) states_.push_back(timeline.leading_to(last_tick() + 1).state);
    // A view that is a second behind jumps ahead.
    drop_before(last_tick() - second_ / parts);
}

void ConfirmedPlayback::drop_before(std::int64_t tick) {
    for (; first_tick_ < tick; ++first_tick_) states_.pop_front();
}

// It runs up to a tenth slower or faster than the clock, towards the worst lag of the last second or two.
void ConfirmedPlayback::run_clock(std::int64_t now) {
    constexpr std::int64_t margin = parts / 2, most_stretch = 10;
    const std::int64_t then = now_.value_or(now), passed = std::max<std::int64_t>(now - then, 0);
    const std::int64_t lag = now - parts * last_tick();
    if (!now_) worst_lags_ = {lag, lag};
    if (now / second_ != then / second_) worst_lags_ = {lag, worst_lags_[0]};
    worst_lags_[0] = std::max(worst_lags_[0], lag);
    const std::int64_t wanted = now - std::max(worst_lags_[0], worst_lags_[1]) - margin;
    drawn_ = std::clamp(wanted, drawn_ + passed - passed / most_stretch, drawn_ + passed + passed / most_stretch);
    drawn_ = std::clamp(drawn_, parts * first_tick_, parts * last_tick());
    now_ = now;
}

Session::ConfirmedView ConfirmedPlayback::view(const Timeline& timeline, const Pacer& pacer) {
    keep_up(timeline);
    if (pacer.is_running()) run_clock(parts * pacer.due() + floor(pacer.fraction() * parts));
    drawn_ = std::max(drawn_, parts * first_tick_);
    drop_before(drawn_ / parts);
    const std::pair wanted{first_tick_, std::min(first_tick_ + 1, last_tick())};
    if (shown_.first != wanted.first && shown_.second == wanted.first) {
        std::swap(before_, after_);
        std::swap(shown_.first, shown_.second);
    }
    const auto show = [&](World& world, std::int64_t& shown, std::int64_t tick) {
        if (std::exchange(shown, tick) == tick) return;
        require(world.restore(states_[static_cast<std::size_t>(tick - first_tick_)]), "a state is of its own rules");
    };
    show(before_, shown_.first, wanted.first);
    show(after_, shown_.second, wanted.second);
    return {&before_, &after_, Fixed{drawn_ % parts} / parts};
}

}  // namespace fixstep::detail
