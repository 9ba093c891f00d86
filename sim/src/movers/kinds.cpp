#include "movers/kinds.hpp"

#include <fixstep/core/math.hpp>

namespace fixstep::detail {
namespace {

Stride linear(const Journey& journey) {
    const Polar way = to_polar(journey.target - journey.position);
    if (way.length <= journey.step + arrival_slack) return {journey.target, 0, true};
    return {journey.position + way.direction * journey.step, 0};
}

/// An arc's progress counts ticks.
Stride arc(const TrajectoryTuning& tuning, const Journey& journey) {
    const Fixed elapsed = journey.progress + 1;
    if (elapsed >= tuning.duration.count) return {journey.target, elapsed, true};
    const Fixed share = elapsed / tuning.duration.count;
    const Fixed height = 4 * tuning.height * share * (1 - share);
    return {journey.origin + (journey.target - journey.origin) * share + journey.up * height, elapsed};
}

Stride homing(const TrajectoryTuning& tuning, const Journey& journey, Fixed dt) {
    if (const Stride straight = linear(journey); straight.arrives) return straight;
    const Vec3 heading = home(journey.heading, journey.target - journey.position, journey.step, tuning.turn_rate * dt);
    return {journey.position + heading * journey.step, 0};
}

/// A shuttle's progress is the distance that it would have come in this round trip if it didn't wait.
Stride shuttle(const TrajectoryTuning& tuning, const Journey& journey) {
    const Polar way = to_polar(journey.target - journey.origin);
    const Fixed one_way = way.length + journey.step * tuning.wait.count;
    if (one_way <= 0) return {journey.origin, 0};
    const Fixed progress =
        Fixed::from_raw((journey.progress + journey.step).raw() % max(2 * one_way, Fixed::unit()).raw());
    const Fixed out = progress < one_way ? progress : way.length - (progress - one_way);
    return {out >= way.length ? journey.target : journey.origin + way.direction * max(out, 0), progress};
}

/// An orbit's progress is in degrees, and its origin is relative to the target.
Stride orbit(const TrajectoryTuning& tuning, const Journey& journey) {
    const Vec3 axis = normalise(tuning.axis);
    const Fixed radius = max(length(reject(journey.origin, axis)), limits::least_size);
    const Fixed degrees = wrap_degrees(journey.progress + to_degrees(journey.step) / radius);
    return {journey.target + rotate(Quat::about(axis, degrees), journey.origin), degrees};
}

}  // namespace

Stride stride_of(const TrajectoryTuning& tuning, const Journey& journey, bool has_target, Fixed dt) {
    switch (tuning.kind) {
        case TrajectoryKind::arc:
            return arc(tuning, journey);
        case TrajectoryKind::homing:
            return homing(tuning, journey, dt);
        case TrajectoryKind::shuttle:
            return shuttle(tuning, journey);
        case TrajectoryKind::orbit:
            return orbit(tuning, journey);
        case TrajectoryKind::spline:
            return along_spline(tuning, journey, has_target);
        default:
            return linear(journey);
    }
}

}  // namespace fixstep::detail
