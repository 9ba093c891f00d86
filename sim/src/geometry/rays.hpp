#pragma once

#include "geometry/advance.hpp"

/// Rays against each shape, in that shape's frame.
namespace fixstep::detail {

inline Cast<Round> as_point(const Cast<Ray>& ray) {
    return {{ray.mover.centre, {0, 0, 1}, 0, 0}, ray.motion, ray.inside};
}

/// The fallback for shapes without a ray test of their own: sweeps a point.
template <class Target>
std::optional<Hit> cast_at(const Target& target, const Cast<Ray>& ray, Fixed limit) {
    return advance(as_point(ray), target, limit);
}

inline std::optional<Hit> cast_at(const OwnBox& target, const Cast<Ray>& ray, Fixed limit) {
    // The slab test. Fractions are kept as a distance over a speed and compared exactly, so only a hit divides.
    struct Fraction {
        Fixed distance;
        Fixed speed;

        /// Returns all ones if this fraction is greater than `other`, else 0. Branches here could not be predicted.
        [[nodiscard]] std::int64_t after(const Fraction& other) const {
            const Wide lead = wide_product(other.distance, speed) - wide_product(distance, other.speed);
            return static_cast<std::int64_t>(lead.high()) >> 63;
        }
        void take_if(std::int64_t mask, const Fraction& other) {
            distance += Fixed::from_raw((other.distance - distance).raw() & mask);
            speed += Fixed::from_raw((other.speed - speed).raw() & mask);
        }
    };
    Fraction entry{0, 1};
    Fraction exit{1, 1};
    std::int64_t face = 0;
    const auto cross_slab = [&](std::int64_t axis, Fixed centre, Fixed motion, Fixed half_size) {
        const std::int64_t backwards = motion.raw() >> 63;
        const auto forwards = [&](Fixed x) {
            return Fixed::from_raw(x.raw() ^ backwards) - Fixed::from_raw(backwards);
        };
        const Fraction in{-half_size - forwards(centre), forwards(motion)};
        const Fraction out{half_size - forwards(centre), forwards(motion)};
        const std::int64_t is_later = in.after(entry);
        entry.take_if(is_later, in);
        face += (axis - face) & is_later;
        exit.take_if(exit.after(out), out);
    };
    cross_slab(0, ray.mover.centre.x, ray.motion.x, target.half_size.x);
    cross_slab(1, ray.mover.centre.y, ray.motion.y, target.half_size.y);
    cross_slab(2, ray.mover.centre.z, ray.motion.z, target.half_size.z);
    if ((exit.distance.raw() | entry.after(exit)) < 0) return std::nullopt;
    if (entry.distance == 0) return advance(as_point(ray), target, limit);
    const Fixed enter = entry.distance / entry.speed;
    if (enter > limit) return std::nullopt;
    const Vec3 point = ray.mover.centre + ray.motion * enter;
    const auto normal = [&](std::int64_t axis, Fixed motion) {
        return Fixed{(-(motion.raw() >> 63) * 2 - 1) * (face == axis ? 1 : 0)};
    };
    const auto on_face = [&](std::int64_t axis, Fixed place, Fixed motion, Fixed half_size) {
        const std::int64_t plane = half_size.raw() * (-(motion.raw() >> 63) * 2 - 1);
        return place +
               Fixed::from_raw((Fixed::from_raw(plane) - place).raw() & -static_cast<std::int64_t>(face == axis));
    };
    const Vec3 &motion = ray.motion, &size = target.half_size;
    Hit hit{.fraction = enter};
    hit.point = {on_face(0, point.x, motion.x, size.x), on_face(1, point.y, motion.y, size.y),
                 on_face(2, point.z, motion.z, size.z)};
    hit.normal = {normal(0, motion.x), normal(1, motion.y), normal(2, motion.z)};
    return hit;
}

/// For a hull. The ray is clipped to each face's plane: Cyrus and Beck, "Generalized two- and three-dimensional
/// clipping" (1978).
inline std::optional<Hit> cast_at(const Convex& target, const Cast<Ray>& ray, Fixed limit) {
    // As for a box, the fractions are distances over speeds.
    Fixed entry = 0, entry_speed = 1, exit = 1, exit_speed = 1;
    const Hull::Face* entered = nullptr;
    for (const Hull::Face& face : target.hull->faces) {
        const Fixed height = dot(ray.mover.centre, face.normal) - face.offset, closing = -dot(ray.motion, face.normal);
        if (height > max(closing, 0)) return std::nullopt;
        if (height > 0 && wide_product(height, entry_speed) > wide_product(entry, closing)) {
            entry = height;
            entry_speed = closing;
            entered = &face;
        } else if (closing < 0 && wide_product(-height, exit_speed) < wide_product(exit, -closing)) {
            exit = -height;
            exit_speed = -closing;
        }
    }
    if (wide_product(entry, exit_speed) > wide_product(exit, entry_speed)) return std::nullopt;
    if (entered == nullptr) return advance(as_point(ray), target, limit);
    const Fixed fraction = entry / entry_speed;
    if (fraction > limit) return std::nullopt;
    return Hit{.fraction = fraction, .point = ray.mover.centre + ray.motion * fraction, .normal = entered->normal};
}

/// A ray made ready for many triangles: Woop, Benthin and Wald, "Watertight ray/triangle intersection" (2013).
///
/// A shear turns the ray into an axis. It rounds each vertex the same way for every triangle that shares it, and the
/// tests of the edges that follow are exact, so no ray slips between two triangles.
class ShearedRay {
public:
    explicit ShearedRay(const Cast<Ray>& ray) : origin_(ray.mover.centre), motion_(ray.motion) {
        const Vec3 size = abs(motion_);
        if (size.x > size.z && size.x >= size.y) {
            std::swap(u_, along_);
        } else if (size.y > size.z) {
            std::swap(v_, along_);
        }
        u_slope_ = motion_.*u_ / motion_.*along_;
        v_slope_ = motion_.*v_ / motion_.*along_;
    }

    [[nodiscard]] std::optional<Hit> at(const Triangle& triangle, Fixed limit) const {
        const Vec3 a = sheared(triangle.corners[0]), b = sheared(triangle.corners[1]), c = sheared(triangle.corners[2]);
        const Wide of_a = area(b, c), of_b = area(c, a), of_c = area(a, b);
        const bool some_negative = is_negative(of_a) || is_negative(of_b) || is_negative(of_c);
        if (some_negative && (of_a > Wide{} || of_b > Wide{} || of_c > Wide{})) return std::nullopt;
        const Wide whole = of_a + of_b + of_c;
        if (whole == Wide{} || motion_.*along_ == 0) return std::nullopt;

        const Fixed distance = a.z + (b.z - a.z) * ratio(of_b, whole) + (c.z - a.z) * ratio(of_c, whole);
        const Fixed fraction = distance / motion_.*along_;
        if (fraction < 0 || fraction > limit) return std::nullopt;
        Hit hit{.fraction = fraction, .point = origin_};
        hit.point.*u_ += u_slope_ * distance;
        hit.point.*v_ += v_slope_ * distance;
        hit.point.*along_ += distance;
        hit.normal = is_negative(wide_dot(triangle.normal, motion_)) ? triangle.normal : -triangle.normal;
        return hit;
    }

private:
    [[nodiscard]] Vec3 sheared(const Vec3& corner) const {
        const Fixed distance = corner.*along_ - origin_.*along_;
        return {corner.*u_ - origin_.*u_ - u_slope_ * distance, corner.*v_ - origin_.*v_ - v_slope_ * distance,
                distance};
    }
    static Wide area(const Vec3& p, const Vec3& q) { return wide_product(p.x, q.y) - wide_product(p.y, q.x); }

    Vec3 origin_;
    Vec3 motion_;
    Fixed Vec3::*u_ = &Vec3::x;
    Fixed Vec3::*v_ = &Vec3::y;
    Fixed Vec3::*along_ = &Vec3::z;
    Fixed u_slope_;
    Fixed v_slope_;
};

}  // namespace fixstep::detail
