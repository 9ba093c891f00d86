// Angles are reduced exactly, and the series run with at least 61 bits of fraction, so that almost all of the error
// is the last rounding.
#include <fixstep/core/math.hpp>

#include <utility>

#include "root.hpp"

namespace fixstep {
namespace {

using detail::magnitude;
using detail::multiply_high;

constexpr std::uint64_t quarter_pi = 0xc90fdaa22168c235;                  ///< 64 bits of fraction.
constexpr Wide turns_per_radian{0x28be60db9391054a, 0x7f09d5f47d4d3770};  ///< 128 bits of fraction.
constexpr std::uint64_t eighth_turn = std::uint64_t{1} << 61;             ///< A whole turn is 2^64.
constexpr std::uint64_t whole_turn_in_degrees = std::uint64_t{360} << 32;

/// 1/n! with 63 bits of fraction. At pi/4 the first term left out is below 2^-45.
constexpr auto inverse_factorials = [] {
    std::array<std::uint64_t, 15> terms{std::uint64_t{1} << 63};
    for (std::size_t n = 1; n < terms.size(); ++n) terms[n] = terms[n - 1] / n;
    return terms;
}();

/// The Taylor series of the cosine (last = 14) or of sin(x)/x (last = 13), with 63 bits of fraction.
std::uint64_t alternating_series(std::uint64_t x_squared, std::size_t last) {
    std::uint64_t sum = inverse_factorials[last];
    for (std::size_t n = last; n >= 2; n -= 2) sum = inverse_factorials[n - 2] - multiply_high(x_squared, sum);
    return sum;
}

Fixed rounded(std::uint64_t value, int fraction_bits) {
    return Fixed::from_raw(shift_rounded(Wide{0, value}, fraction_bits - Fixed::fraction_bits));
}

SinCos sin_cos_of_turn(std::uint64_t turn, bool negative) {
    const std::uint64_t octant = turn / eighth_turn;
    const std::uint64_t within = octant % 2 == 0 ? turn % eighth_turn : eighth_turn - turn % eighth_turn;
    const std::uint64_t x = (Wide::unsigned_product(within, quarter_pi) >> 61).low();
    const std::uint64_t x_squared = multiply_high(x, x);
    Fixed sine = rounded(multiply_high(x, alternating_series(x_squared, 13)), 63);
    Fixed cosine = rounded(alternating_series(x_squared, 14), 63);
    if ((octant + 1) / 2 % 2 == 1) std::swap(sine, cosine);
    return {(octant >= 4) != negative ? -sine : sine, octant >= 2 && octant < 6 ? -cosine : cosine};
}

/// atan(rise / run) for a slope up to 1/2, with 61 bits of fraction. The first term left out is below 2^-44.
std::uint64_t gentle_angle(std::uint64_t rise, std::uint64_t run) {
    constexpr auto inverse_odds = [] {
        std::array<std::uint64_t, 19> terms{};
        for (std::size_t n = 0; n < terms.size(); ++n) terms[terms.size() - 1 - n] = eighth_turn / (2 * n + 1);
        return terms;
    }();
    const std::uint64_t slope = detail::divide(Wide{rise, 0}, run);
    const std::uint64_t slope_squared = multiply_high(slope, slope);
    std::uint64_t sum = 0;
    for (const std::uint64_t term : inverse_odds) sum = term - multiply_high(slope_squared, sum);
    return multiply_high(slope, sum);
}

/// atan2 of two integers of any common scale.
Fixed angle_of(std::int64_t y, std::int64_t x) {
    if (y == 0 && x == 0) return 0;
    constexpr std::uint64_t quarter = quarter_pi / 8;
    const std::uint64_t low = std::min(magnitude(y), magnitude(x));
    const std::uint64_t high = std::max(magnitude(y), magnitude(x));
    std::uint64_t angle = quarter;
    if (low <= high / 2) {
        angle = gentle_angle(low, high);
    } else if (low < high) {
        angle -= gentle_angle(high - low, high + low);
    }
    if (magnitude(y) > magnitude(x)) angle = 2 * quarter - angle;
    if (x < 0) angle = 4 * quarter - angle;
    return y < 0 ? -rounded(angle, 61) : rounded(angle, 61);
}

/// A leg of the unit right triangle and the other leg, both with 62 bits of fraction.
std::pair<std::int64_t, std::int64_t> legs(Fixed leg) {
    leg = clamp(leg, -1, 1);
    return {leg.raw() * (std::int64_t{1} << 30), detail::nearest_root(wide_product(1 - leg, 1 + leg) << 60)};
}

}  // namespace

SinCos sin_cos(Fixed radians) {
    const std::uint64_t size = magnitude(radians.raw());
    const Wide turns =
        Wide::unsigned_product(size, turns_per_radian.high()) + Wide{0, multiply_high(size, turns_per_radian.low())};
    return sin_cos_of_turn((turns >> 32).low(), radians < 0);
}

SinCos sin_cos_degrees(Fixed degrees) {
    const std::uint64_t within_turn = magnitude(degrees.raw()) % whole_turn_in_degrees;
    return sin_cos_of_turn(detail::divide(Wide{within_turn, 0}, whole_turn_in_degrees), degrees < 0);
}

Fixed sin(Fixed radians) { return sin_cos(radians).sin; }
Fixed cos(Fixed radians) { return sin_cos(radians).cos; }
Fixed atan2(Fixed y, Fixed x) { return angle_of(y.raw(), x.raw()); }

Fixed asin(Fixed x) {
    const auto [opposite, adjacent] = legs(x);
    return angle_of(opposite, adjacent);
}

Fixed acos(Fixed x) {
    const auto [adjacent, opposite] = legs(x);
    return angle_of(opposite, adjacent);
}

Fixed to_radians(Fixed degrees) {
    constexpr std::int64_t radians_per_degree = 0x0477d1a894a74e45;  // 64 bits of fraction
    return Fixed::from_raw(shift_rounded(Wide::product(degrees.raw(), radians_per_degree), 64));
}

Fixed to_degrees(Fixed radians) {
    constexpr std::int64_t degrees_per_radian = 0x394bb834c783ef71;  // 56 bits of fraction
    return Fixed::from_raw(shift_rounded(Wide::product(radians.raw(), degrees_per_radian), 56));
}

Fixed wrap_degrees(Fixed degrees) {
    const Fixed rest = Fixed::from_raw(degrees.raw() % Fixed{360}.raw());
    if (rest > 180) return rest - 360;
    return rest <= -180 ? rest + 360 : rest;
}

}  // namespace fixstep
