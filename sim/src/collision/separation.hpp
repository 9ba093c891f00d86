#pragma once

#include "collision/level.hpp"

/// How far apart two convex things are. Each function works in the frame of its second argument, the target.
///
/// All of them keep squares wide and divide only wide by wide, so that they hold from millimetres to kilometres.
namespace fixstep::detail {

/// All points within `radius` of a line: a capsule, a sphere, or with no radius an edge or a point.
struct Round {
    Vec3 centre;
    Vec3 axis;  ///< Of length 1.
    Fixed half_length;
    Fixed radius;

    /// The edge from a to b.
    static Round between(const Vec3& a, const Vec3& b) {
        const Polar along = to_polar(b - a);
        return {a + half(b - a), along.direction, half(along.length), 0};
    }

    /// How far it reaches from its centre along a unit direction.
    [[nodiscard]] Fixed reach(const Vec3& direction) const { return abs(dot(axis, direction)) * half_length + radius; }
    /// The same along each of the frame's axes.
    [[nodiscard]] Vec3 reach() const { return abs(axis) * half_length + Vec3{radius, radius, radius}; }
};

struct Box {
    Vec3 centre;
    Basis axes;
    Vec3 half_size;

    [[nodiscard]] Fixed reach(const Vec3& direction) const { return dot(abs(axes.to_local(direction)), half_size); }
    [[nodiscard]] Vec3 reach() const { return reach_of(axes, half_size); }
};

/// A box round the origin, along the frame's axes.
struct OwnBox {
    Vec3 half_size;
};

/// A sphere or a capsule round the origin, along the frame's Z.
struct OwnRound {
    Fixed half_length;
    Fixed radius;
};

struct Separation {
    Fixed gap;    ///< Along `normal`. Negative in an overlap, which moving back by it ends.
    Vec3 normal;  ///< Of length 1, away from the target.
    Vec3 point;   ///< On the target.
};

/// These give the true distance.
Separation separation(const Round& round, const OwnRound& target);
Separation separation(const Round& round, const OwnBox& target);
Separation separation(const Round& round, const Triangle& target);
Separation separation(const Box& box, const OwnRound& target);

/// These give the widest gap along a separating axis: no more than the distance, and equal to it where the two touch.
/// They leave `point` to contact_point, which is dear.
Separation separation(const Box& box, const OwnBox& target);
Separation separation(const Box& box, const Triangle& target);

/// A point of the target where the box touches it.
Vec3 contact_point(const Box& box, const OwnBox& target);
Vec3 contact_point(const Box& box, const Triangle& target);

/// The cross product of two unit vectors that are nearer parallel than this is mostly rounding error.
inline constexpr Fixed least_sine = Fixed::from_raw(1 << 8);

}  // namespace fixstep::detail
