// Roots, exponentials and logarithms. Logarithms travel with 62 bits of fraction, in a Wide.
#include <fixstep/core/math.hpp>

#include "root.hpp"

namespace fixstep {
namespace {

using detail::multiply_high;

constexpr std::int64_t log_of_2 = 0x58b90bfbe8e7bcd6;  ///< 63 bits of fraction.
constexpr std::uint64_t one = std::uint64_t{1} << 62;

Wide log_of_power_of_2(int exponent) { return Wide::product(exponent, log_of_2) >> 1; }

/// Of a positive number of units. log m = 2 atanh z, with z = (m - 1)/(m + 1) below 1/3.
Wide precise_log(std::uint64_t units) {
    const int width = 64 - std::countl_zero(units | 1);
    const std::uint64_t mantissa = units << (64 - width) >> 1;
    const std::uint64_t z = detail::divide(Wide{mantissa - one, 0}, mantissa + one);
    const std::uint64_t z_squared = multiply_high(z, z);
    constexpr auto coefficients = [] {
        std::array<std::uint64_t, 20> terms{};
        for (std::size_t n = 0; n < terms.size(); ++n) terms[terms.size() - 1 - n] = 2 * one / (2 * n + 1);
        return terms;
    }();
    std::uint64_t sum = 0;
    for (const std::uint64_t coefficient : coefficients) sum = coefficient + multiply_high(z_squared, sum);
    return log_of_power_of_2(width - 1 - Fixed::fraction_bits) + Wide{0, multiply_high(z, sum)};
}

/// e^x = 2^k e^r, with r from 0 to log 2.
Fixed precise_exp(Wide x) {
    constexpr int whole_bits = 31;
    if (x >= log_of_power_of_2(whole_bits)) return Fixed::highest();
    if (x < log_of_power_of_2(-Fixed::fraction_bits - 2)) return 0;
    int k = static_cast<int>(shift_rounded(x, 30) / (log_of_2 >> 31)) + 1;
    while (x < log_of_power_of_2(k)) --k;
    const std::uint64_t r = (x - log_of_power_of_2(k)).low() << 2;
    constexpr auto inverse_factorials = [] {
        std::array<std::uint64_t, 19> terms{};
        terms.back() = one;
        for (std::size_t n = 1; n < terms.size(); ++n) terms[terms.size() - 1 - n] = terms[terms.size() - n] / n;
        return terms;
    }();
    std::uint64_t sum = 0;
    for (const std::uint64_t term : inverse_factorials) sum = term + multiply_high(r, sum);
    sum = std::min(sum, 2 * one - 1);
    return Fixed::from_raw(shift_rounded(Wide{0, sum} << 1, whole_bits - k));
}

}  // namespace

Fixed sqrt(Wide square) { return is_negative(square) ? 0 : Fixed::from_raw(detail::nearest_root(square)); }
Fixed sqrt(Fixed x) { return sqrt(wide_product(x, 1)); }
Fixed exp(Fixed x) { return precise_exp(Wide{x.raw()} << 30); }

Fixed log(Fixed x) {
    if (x <= 0) return Fixed::lowest();
    return Fixed::from_raw(shift_rounded(precise_log(detail::magnitude(x.raw())), 30));
}

Fixed pow(Fixed base, Fixed exponent) {
    if (exponent == 0) return 1;
    if (base == 0) return exponent > 0 ? 0 : Fixed::highest();
    if (base < 0 && Fixed{floor(exponent)} != exponent) return 0;
    // With 58 bits of fraction, any logarithm fits 64 bits.
    const std::int64_t logarithm = shift_rounded(precise_log(detail::magnitude(base.raw())), 4);
    const Fixed size = precise_exp(Wide::product(logarithm, exponent.raw()) >> 28);
    return base < 0 && floor(exponent) % 2 != 0 ? -size : size;
}

}  // namespace fixstep
