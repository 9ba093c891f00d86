#include <fixstep/core/vec3.hpp>

#include "root.hpp"

namespace fixstep {
namespace {

Vec3 divided(const Vec3& v, const detail::InverseRoot& root) {
    return {Fixed::from_raw(root.divide(v.x.raw())), Fixed::from_raw(root.divide(v.y.raw())),
            Fixed::from_raw(root.divide(v.z.raw()))};
}

}  // namespace

Fixed length(const Vec3& v) { return Fixed::from_raw(detail::nearest_root(wide_dot(v, v))); }

Vec3 normalise(const Vec3& v) { return v == Vec3{} ? v : divided(v, detail::InverseRoot::of(wide_dot(v, v))); }

Polar to_polar(const Vec3& v) {
    if (v == Vec3{}) return {};
    const auto root = detail::InverseRoot::of(wide_dot(v, v));
    return {divided(v, root), Fixed::from_raw(root.root())};
}

Vec3 unit_cross(const Vec3& a, const Vec3& b) {
    const Wide x = wide_product(a.y, b.z) - wide_product(a.z, b.y);
    const Wide y = wide_product(a.z, b.x) - wide_product(a.x, b.z);
    const Wide z = wide_product(a.x, b.y) - wide_product(a.y, b.x);
    const int excess = std::max(std::max(bit_width(abs(x)), bit_width(abs(y))), bit_width(abs(z))) - 62;
    const auto fitted = [excess](Wide part) {
        return Fixed::from_raw(excess > 0 ? shift_rounded(part, excess) : static_cast<std::int64_t>(part.low()));
    };
    return normalise(Vec3{fitted(x), fitted(y), fitted(z)});
}

Vec3 perpendicular(const Vec3& v) {
    // Fixed::lowest() has no negative.
    const Vec3 w = max_norm(v) == Fixed::highest() ? half(v) : v;
    return normalise(abs(w.z) > abs(w.x) ? Vec3{0, w.z, -w.y} : Vec3{-w.y, w.x, 0});
}

Vec3 clamp_length(const Vec3& v, Fixed most) {
    const Wide square = wide_dot(v, v);
    return !is_negative(square) && square <= wide_product(most, most) ? v : normalise(v) * most;
}

}  // namespace fixstep
