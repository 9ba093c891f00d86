#pragma once

#include <gmock/gmock.h>

#include <cmath>
#include <ostream>

#include <fixstep/core/transform.hpp>
#include <fixstep/core/values.hpp>

/// Printing and comparing fixed-point values in tests, whose references are floats.
namespace fixstep {

inline double to_double(Fixed x) { return std::ldexp(static_cast<double>(x.raw()), -Fixed::fraction_bits); }
inline Fixed to_fixed(double x) { return Fixed::from_raw(std::llround(std::ldexp(x, Fixed::fraction_bits))); }
inline Vec3 to_vec3(double x, double y, double z) { return {to_fixed(x), to_fixed(y), to_fixed(z)}; }

inline std::ostream& operator<<(std::ostream& out, Fixed x) { return out << to_string(x); }
inline std::ostream& operator<<(std::ostream& out, const Vec3& v) {
    return out << '(' << v.x << ", " << v.y << ", " << v.z << ')';
}
inline std::ostream& operator<<(std::ostream& out, const Quat& q) { return out << Vec3{q.x, q.y, q.z} << " + " << q.w; }
inline std::ostream& operator<<(std::ostream& out, Entity e) { return out << e.index << '.' << e.generation; }

/// `EXPECT_THAT(x, is_near(1.5, 1e-6))`, for a Fixed.
inline auto is_near(double expected, double within) {
    return testing::ResultOf(to_double, testing::DoubleNear(expected, within));
}

/// `EXPECT_THAT(v, is_near({1, 2, 3}, 1e-6))`, for a Vec3.
inline auto is_near(const Vec3& expected, double within) {
    return testing::ResultOf(
        "the distance from " + testing::PrintToString(expected),
        [expected](const Vec3& actual) { return to_double(length(actual - expected)); }, testing::Le(within));
}

}  // namespace fixstep
