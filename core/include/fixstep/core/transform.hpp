#pragma once

#include <fixstep/core/quat.hpp>

namespace fixstep {

/// Where something is and which way it faces.
struct Transform {
    Vec3 position;
    Quat rotation;

    [[nodiscard]] constexpr Vec3 to_world(const Vec3& point) const { return position + rotate(rotation, point); }
    [[nodiscard]] constexpr Vec3 to_local(const Vec3& point) const {
        return Basis::of(rotation).to_local(point - position);
    }

    friend constexpr bool operator==(const Transform&, const Transform&) = default;

    /// Where `child`, given relative to `parent`, is in the parent's own frame of reference.
    friend Transform operator*(const Transform& parent, const Transform& child) {
        return {parent.to_world(child.position), normalise(parent.rotation * child.rotation)};
    }
};

constexpr Transform inverse(const Transform& transform) {
    return {transform.to_local({}), inverse(transform.rotation)};
}

}  // namespace fixstep
