#include "motion/homing.hpp"

#include <fixstep/core/math.hpp>

namespace fixstep::detail {
namespace {

/// Directions that differ by less are the same, but for the rounding of a short motion.
constexpr Fixed same_heading = 0.000001_fx;

}  // namespace

Vec3 home(const Vec3& heading, const Vec3& to_target, Fixed step, Fixed degrees) {
    const Polar way = to_polar(to_target);
    if (way.length == 0) return heading;
    const SinCos turn = sin_cos_degrees(min(degrees, 180));
    if (dot(heading, way.direction) >= turn.cos) return way.direction;
    const Polar aside = to_polar(reject(way.direction, heading));
    // Fly straight on if the target is inside the turning circle, which starts at half of one tick's turn to the
    // heading.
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
    // Moving straight up or down, keep the current roll.
    if (max_norm(cross(forward, up)) < same_heading) return normalise(Quat::between(axes.x, forward) * rotation);
    return Quat::looking(forward, up);
}

}  // namespace fixstep::detail
