#pragma once

#include <algorithm>

#include <fixstep/net/options.hpp>

namespace fixstep::detail {

/// A token bucket: it allows `burst` acts at once, and then one in each `interval`.
class RateLimit {
public:
    RateLimit(Time interval, int burst) : interval_(interval), burst_(burst) {}

    [[nodiscard]] bool allows(Time now) const { return !full_at_ || *full_at_ - now <= (burst_ - 1) * interval_; }
    void spend(Time now) { full_at_ = std::max(full_at_.value_or(now), now) + interval_; }
    /// Whether the bucket is as it was at first.
    [[nodiscard]] bool is_full(Time now) const { return full_at_.value_or(now) <= now; }
    void set_interval(Time interval) { interval_ = interval; }

private:
    Time interval_;
    int burst_;
    std::optional<Time> full_at_;
};

}  // namespace fixstep::detail
