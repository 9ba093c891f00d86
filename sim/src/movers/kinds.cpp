#include "movers/kinds.hpp"

#include <fixstep/core/math.hpp>

namespace fixstep::detail {
namespace {

/// Directions that differ by less are the same, but for the rounding of a short motion.
constexpr Fixed same_heading = 0.000001_fx;

Stride linear(const Journey& journey) {
    const Polar way = to_polar(journey.target - journey.position);
    if (way.length <= journey.step + arrival_slack) return {journey.target, 0, true};
    return {journey.position + way.direction * journey.step, 0};
}

/// Its progress counts ticks.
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

/// Its progress is the way that it would have come in this round trip if it didn't wait.
Stride shuttle(const TrajectoryTuning& tuning, const Journey& journey) {
    const Polar way = to_polar(journey.target - journey.origin);
    const Fixed one_way = way.length + journey.step * tuning.wait.count;
    if (one_way <= 0) return {journey.origin, 0};
    const Fixed progress =
        Fixed::from_raw((journey.progress + journey.step).raw() % max(2 * one_way, Fixed::unit()).raw());
    const Fixed out = progress < one_way ? progress : way.length - (progress - one_way);
    return {out >= way.length ? journey.target : journey.origin + way.direction * max(out, 0), progress};
}

/// Its progress is degrees, and its origin is relative to the target.
Stride orbit(const TrajectoryTuning& tuning, const Journey& journey) {
    const Vec3 axis = normalise(tuning.axis);
    const Fixed radius = max(length(reject(journey.origin, axis)), limits::least_size);
    const Fixed degrees = wrap_degrees(journey.progress + to_degrees(journey.step) / radius);
    return {journey.target + rotate(Quat::about(axis, degrees), journey.origin), degrees};
}

}  // namespace

Vec3 home(const Vec3& heading, const Vec3& to_target, Fixed step, Fixed degrees) {
    const Polar way = to_polar(to_target);
    if (way.length == 0) return heading;
    const SinCos turn = sin_cos_degrees(min(degrees, 180));
    if (dot(heading, way.direction) >= turn.cos) return way.direction;
    const Polar aside = to_polar(reject(way.direction, heading));
    // Turning all the time, it would go round a circle that leaves it at half a turn to its heading.
    const SinCos half_turn = sin_cos_degrees(half(min(degrees, 180)));
    const Fixed sine_to_circle = aside.length * half_turn.cos - dot(heading, way.direction) * half_turn.sin;
    if ((way.length + arrival_slack) * half_turn.sin < step * sine_to_circle) return heading;
    const Vec3 side = aside.length < same_heading ? perpendicular(heading) : aside.direction;
    return normalise(heading * turn.cos + side * turn.sin);
}

Quat facing_along(const Quat& rotation, const Vec3& motion, const Vec3& up) {
    const Vec3 forward = normalise(motion);
    const Basis axes = Basis::of(rotation);
    if (forward == Vec3{} || max_norm(forward - axes.x) < same_heading) return rotation;
    // Straight up or down, it keeps the roll that it has.
    if (max_norm(cross(forward, up)) < same_heading) return normalise(Quat::between(axes.x, forward) * rotation);
    return Quat::looking(forward, up);
}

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
