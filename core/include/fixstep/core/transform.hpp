#pragma once

#include <fixstep/core/quat.hpp>

namespace fixstep {

/// Where something is and which way it faces.
struct Transform {
    Vec3 position{};
    Quat rotation{};

    [[nodiscard]] constexpr Vec3 to_world(const Vec3& point) const { return position + rotate(rotation, point); }
    [[nodiscard]] constexpr Vec3 to_local(const Vec3& point) const {
        return Basis::of(rotation).to_local(point - position);
    }

    friend constexpr bool operator==(const Transform&, const Transform&) = default;

    /// Where `child`, given relative to `parent`, is in the parent's own frame of reference.
    friend Transform operator*(const Transform& parent, const Transform& child) {
        // Many children have no offset or no rotation, and skipping those products changes no bit.
        return {child.position == Vec3{} ? parent.position : parent.to_world(child.position),
                normalise(child.rotation == Quat{} ? parent.rotation : parent.rotation * child.rotation)};
    }
};

constexpr Transform inverse(const Transform& transform) {
    return {transform.to_local({}), inverse(transform.rotation)};
}

/// From a at 0 to b at 1: along the straight line, turning the short way round.
inline Transform interpolate(const Transform& a, const Transform& b, Fixed share) {
    const Quat& p = a.rotation;
    const Quat& q = b.rotation;
    const Fixed of_b = p.x * q.x + p.y * q.y + p.z * q.z + p.w * q.w < 0 ? -share : share;
    const auto mixed = [&](Fixed from, Fixed to) { return from * (1 - share) + to * of_b; };
    return {a.position + (b.position - a.position) * share,
            normalise(Quat{mixed(p.x, q.x), mixed(p.y, q.y), mixed(p.z, q.z), mixed(p.w, q.w)})};
}

}  // namespace fixstep
