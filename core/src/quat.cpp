#include <fixstep/core/quat.hpp>

#include <fixstep/core/math.hpp>

#include "root.hpp"

namespace fixstep {
namespace {

Wide squared_length(const Quat& q) { return wide_dot({q.x, q.y, q.z}, {q.x, q.y, q.z}) + wide_product(q.w, q.w); }

}  // namespace

Quat Quat::about(const Vec3& axis, Fixed degrees) {
    const SinCos half_angle = sin_cos_degrees(half(degrees));
    const Vec3 vector = axis * half_angle.sin;
    return {vector.x, vector.y, vector.z, half_angle.cos};
}

Quat Quat::from_euler(const Vec3& degrees) {
    return normalise(about({0, 0, 1}, degrees.z) * (about({0, 1, 0}, degrees.y) * about({1, 0, 0}, degrees.x)));
}

Quat Quat::between(const Vec3& from, const Vec3& to) {
    // The half angle's sine and cosine are half of |from - to| and |from + to|, which stay precise at every angle.
    Vec3 axis = unit_cross(from, to);
    if (axis == Vec3{}) axis = perpendicular(from);
    const Vec3 vector = axis * length(from - to);
    return normalise({vector.x, vector.y, vector.z, length(from + to)});
}

Quat Quat::looking(const Vec3& forward, const Vec3& up) {
    const Quat aimed = between({1, 0, 0}, forward);
    const Vec3 wanted = Basis::of(aimed).to_local(up);
    constexpr Fixed rounding = Fixed::from_raw(1 << 8);
    if (max(abs(wanted.y), abs(wanted.z)) < rounding) return aimed;
    return normalise(aimed * about({1, 0, 0}, to_degrees(atan2(-wanted.y, wanted.z))));
}

Quat normalise(const Quat& q) {
    const Wide square = squared_length(q);
    // Four times the square of Fixed::lowest() wraps round to zero.
    if (square == Wide{}) return q.w == 0 ? Quat{} : Quat{-0.5_fx, -0.5_fx, -0.5_fx, -0.5_fx};
    const auto root = detail::InverseRoot::of(square);
    const auto divided = [&root](Fixed part) { return Fixed::from_raw(root.divide(part.raw())); };
    return {divided(q.x), divided(q.y), divided(q.z), divided(q.w)};
}

bool is_unit(const Quat& q) {
    constexpr Fixed drift = Fixed::from_raw(128);
    return max(max_norm({q.x, q.y, q.z}), max_norm({q.w, 0, 0})) <= 2 &&
           abs(Fixed::from_wide(squared_length(q)) - 1) <= drift;
}

}  // namespace fixstep
