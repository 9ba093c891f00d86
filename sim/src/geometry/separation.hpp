#pragma once

#include "geometry/level.hpp"

/// The distance between two convex shapes. Each function works in the frame of its second argument, the target.
///
/// All of them keep squares in 128 bits and divide only Wide by Wide, so that they hold from millimetres to kilometres.
namespace fixstep::detail {

/// All points within `radius` of a line segment: a capsule, a sphere, or with no radius an edge or a point.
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

/// A box centred on the origin, along the frame's axes.
struct OwnBox {
    Vec3 half_size;
};

/// A sphere or a capsule centred on the origin, along the frame's Z.
struct OwnRound {
    Fixed half_length;
    Fixed radius;
};

/// A cylinder centred on the origin, along the frame's Z.
struct OwnCylinder {
    Fixed radius;
    Fixed half_height;
};

/// Closest points: a point of the target, and the offset from there to the Round's segment.
struct Approach {
    Vec3 point;
    Vec3 offset;
};

inline Approach nearer(const Approach& a, const Approach& b) {
    return wide_dot(b.offset, b.offset) < wide_dot(a.offset, a.offset) ? b : a;
}

Approach line_to_edge(const Round& round, const Vec3& start, const Vec3& edge);

/// Returns a bit for each edge that `point`, in the triangle's plane, lies outside. The test is exact, in the
/// projection along the coordinate axis that is nearest the normal.
unsigned edges_passed(const Triangle& triangle, const Vec3& point);

struct Separation {
    Fixed gap;    ///< Along `normal`. In an overlap it is minus the penetration depth.
    Vec3 normal;  ///< Of length 1, away from the target.
    Vec3 point;   ///< On the target.
};

/// These overloads return the true distance.
Separation separation(const Round& round, const OwnRound& target);
Separation separation(const Round& round, const OwnBox& target);
Separation separation(const Round& round, const Triangle& target);
Separation separation(const Round& round, const OwnCylinder& target);
Separation separation(const Box& box, const OwnRound& target);

/// These return the widest gap along a separating axis: no more than the distance, and equal to it where the two touch.
/// They don't set `point`: call contact_point for that, which is expensive.
Separation separation(const Box& box, const OwnBox& target);
Separation separation(const Box& box, const Triangle& target);

/// A point of the target where the box touches it.
Vec3 contact_point(const Box& box, const OwnBox& target);
Vec3 contact_point(const Box& box, const Triangle& target);

/// For any two pieces in one frame, by GJK: returns the distance to within microns, or in an overlap a short way out.
/// It returns early with any axis whose gap exceeds `enough`. It doesn't set `point`: call contact_point.
Separation search_axis(const Convex& mover, const Convex& target, Fixed enough = limits::position);
/// The same, by a closed form where there is one.
Separation separation(const Convex& mover, const Convex& target, Fixed enough = limits::position);
Vec3 contact_point(const Convex& mover, const Convex& target, const Separation& apart);

inline const Convex& as_convex(const Convex& piece) { return piece; }
inline Convex as_convex(const Box& box) { return {Form::box, box.centre, box.axes, box.half_size}; }
inline Convex as_convex(const OwnBox& box) { return {.form = Form::box, .core = box.half_size}; }
inline Convex as_convex(const OwnRound& round) { return {.core = {0, 0, round.half_length}, .radius = round.radius}; }
inline Convex as_convex(const Triangle& triangle) { return {.form = Form::triangle, .triangle = &triangle}; }
inline Convex as_convex(const OwnCylinder& cylinder) {
    return {.form = Form::cylinder, .core = {cylinder.radius, cylinder.radius, cylinder.half_height}};
}
inline Convex as_convex(const Round& round) {
    const Vec3 side = perpendicular(round.axis);
    return {Form::round,
            round.centre,
            {side, cross(round.axis, side), round.axis},
            {0, 0, round.half_length},
            round.radius};
}

/// The pairs that have no closed form.
template <class Mover, class Target>
concept Searched = (std::same_as<Mover, Convex> != std::same_as<Target, Convex>) ||
                   (std::same_as<Mover, Box> && std::same_as<Target, OwnCylinder>);

template <class Mover, class Target>
requires Searched<Mover, Target> Separation separation(const Mover& mover, const Target& target) {
    return separation(as_convex(mover), as_convex(target));
}
template <class Mover, class Target>
requires Searched<Mover, Target> Vec3 contact_point(const Mover& mover, const Target& target, const Separation& apart) {
    return contact_point(as_convex(mover), as_convex(target), apart);
}

/// The cross product of two unit vectors that are nearer parallel than this is mostly rounding error.
inline constexpr Fixed least_sine = Fixed::from_raw(1 << 8);

}  // namespace fixstep::detail
