#pragma once

#include <array>
#include <compare>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include <fixstep/core/decimal.hpp>
#include <fixstep/core/wide.hpp>

namespace fixstep {

/// The simulation's number: Q32.32, from -2^31 to just under 2^31 in steps ("units") of 2^-32.
///
/// Results are rounded to nearest with ties away from zero, so negating the operands negates the result exactly.
/// +, - and * wrap round on overflow. / saturates at +-highest(), as does x / 0; 0 / 0 is 0.
class Fixed {
public:
    static constexpr int fraction_bits = 32;

    constexpr Fixed() = default;

    /// Whole numbers convert silently, floats never do: write `9.8_fx`.
    template <std::integral Integer>
    constexpr Fixed(Integer whole)  // NOLINT(google-explicit-constructor)
        : raw_(static_cast<std::int64_t>(static_cast<std::uint64_t>(whole) << fraction_bits)) {}

    static constexpr Fixed from_raw(std::int64_t units) {
        Fixed value;
        value.raw_ = units;
        return value;
    }
    /// Rounds an exact product, or a sum of them.
    FIXSTEP_INLINE static constexpr Fixed from_wide(Wide product) {
        return from_raw(shift_rounded(product, fraction_bits));
    }

    static constexpr Fixed unit() { return from_raw(1); }
    static constexpr Fixed highest() { return from_raw(std::numeric_limits<std::int64_t>::max()); }
    static constexpr Fixed lowest() { return from_raw(std::numeric_limits<std::int64_t>::min()); }

    /// The value in units of 2^-32.
    [[nodiscard]] constexpr std::int64_t raw() const { return raw_; }

    friend constexpr bool operator==(Fixed, Fixed) = default;
    friend constexpr std::strong_ordering operator<=>(Fixed, Fixed) = default;

    friend constexpr Fixed operator+(Fixed a, Fixed b) { return wrapped(a.bits() + b.bits()); }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return wrapped(a.bits() - b.bits()); }
    friend constexpr Fixed operator-(Fixed a) { return wrapped(0 - a.bits()); }
    FIXSTEP_INLINE friend constexpr Fixed operator*(Fixed a, Fixed b) {
        if constexpr (std::is_same_v<Wide, detail::PortableWide>) {
            return from_raw(detail::portable_product_rounded_32(a.raw_, b.raw_));
        } else {
            return from_wide(Wide::product(a.raw_, b.raw_));
        }
    }
    friend constexpr Fixed operator/(Fixed a, Fixed b) {
        return quotient(Wide{0, detail::magnitude(a.raw_)}, detail::magnitude(b.raw_), (a.raw_ < 0) != (b.raw_ < 0));
    }

    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
    constexpr Fixed& operator*=(Fixed other) { return *this = *this * other; }
    constexpr Fixed& operator/=(Fixed other) { return *this = *this / other; }

    friend constexpr Fixed ratio(Wide numerator, Wide denominator);

private:
    [[nodiscard]] constexpr std::uint64_t bits() const { return static_cast<std::uint64_t>(raw_); }
    static constexpr Fixed wrapped(std::uint64_t bits) { return from_raw(static_cast<std::int64_t>(bits)); }

    /// For a dividend below 2^95.
    static constexpr Fixed quotient(Wide dividend, std::uint64_t divisor, bool negative) {
        const Wide scaled = (dividend << fraction_bits) + Wide{0, divisor / 2};
        std::uint64_t size = highest().bits();
        if (scaled.high() < divisor) {
            size = std::min(size, detail::divide(scaled, divisor));
        } else if (dividend == Wide{}) {
            size = 0;
        }
        return wrapped(negative ? 0 - size : size);
    }

    std::int64_t raw_ = 0;
};

/// The exact product, for comparing and summing without overflow or rounding.
FIXSTEP_INLINE_PRODUCT constexpr Wide wide_product(Fixed a, Fixed b) { return Wide::product(a.raw(), b.raw()); }

/// Divides two exact products. Within 1.5 units, or 1 unit for results below 2^29; saturates like /.
constexpr Fixed ratio(Wide numerator, Wide denominator) {
    const bool negative = is_negative(numerator) != is_negative(denominator);
    const int excess = std::max(0, bit_width(abs(denominator)) - 64);
    const Wide dividend = abs(numerator) >> excess;
    if (bit_width(dividend) > 95) return negative ? -Fixed::highest() : Fixed::highest();
    return Fixed::quotient(dividend, (abs(denominator) >> excess).low(), negative);
}

constexpr Fixed abs(Fixed x) { return x < 0 ? -x : x; }
constexpr Fixed min(Fixed a, Fixed b) { return b < a ? b : a; }
constexpr Fixed max(Fixed a, Fixed b) { return a < b ? b : a; }
constexpr Fixed clamp(Fixed x, Fixed low, Fixed high) { return min(max(x, low), high); }

/// x / 2, rounded towards zero. Much cheaper than a division.
constexpr Fixed half(Fixed x) { return Fixed::from_raw(x.raw() / 2); }

/// The greatest whole number that is not above x.
constexpr std::int64_t floor(Fixed x) { return x.raw() >> Fixed::fraction_bits; }
/// The nearest whole number, ties away from zero.
constexpr std::int64_t round(Fixed x) { return shift_rounded(Wide{x.raw()}, Fixed::fraction_bits); }

/// The Fixed nearest to decimal text such as "-1.5", ".5" or "4e2". Empty if it is no number or out of range.
constexpr std::optional<Fixed> parse_fixed(std::string_view text) {
    const std::optional<std::int64_t> raw = detail::parse_scaled(text, Fixed::fraction_bits);
    return raw ? std::optional{Fixed::from_raw(*raw)} : std::nullopt;
}

/// The shortest decimal text that parse_fixed turns back into x.
inline std::string to_string(Fixed x) { return detail::format_scaled(x.raw(), Fixed::fraction_bits); }

inline namespace literals {

/// `9.8_fx`, read at compile time by the rule of parse_fixed.
template <char... Characters>
constexpr Fixed operator""_fx() {
    constexpr std::optional<Fixed> value = [] {
        std::array<char, sizeof...(Characters)> text{Characters...};
        const auto length = std::remove(text.begin(), text.end(), '\'') - text.begin();
        return parse_fixed({text.data(), static_cast<std::size_t>(length)});
    }();
    static_assert(value.has_value(), "a _fx literal is a decimal number below 2^31");
    return *value;
}

}  // namespace literals
}  // namespace fixstep
