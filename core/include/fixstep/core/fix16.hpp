#pragma once

#include <libfixmath/fix16.h>

#include <fixstep/core/fixed.hpp>

/// libfixmath's Q16.16, the format at the edge: input axes, and games that already use it.
namespace fixstep {

/// Exact.
constexpr Fixed from_fix16(fix16_t value) { return Fixed::from_raw(std::int64_t{value} * 65536); }

/// Rounds to nearest, ties away from zero. Saturates at +-fix16_maximum, so never gives fix16_overflow.
constexpr fix16_t to_fix16(Fixed value) {
    constexpr std::int64_t most = std::numeric_limits<fix16_t>::max();
    return static_cast<fix16_t>(std::clamp(shift_rounded(Wide{value.raw()}, 16), -most, most));
}

/// An analogue input. It is quantised to a fix16_t once, on entry, and reads as a Fixed.
class Axis {
public:
    static constexpr int fraction_bits = 16;

    constexpr Axis() = default;
    constexpr Axis(Fixed value) : raw_(to_fix16(value)) {}  // NOLINT(google-explicit-constructor)
    template <std::integral Integer>
    constexpr Axis(Integer whole) : Axis(Fixed{whole}) {}  // NOLINT(google-explicit-constructor)

    [[nodiscard]] constexpr Fixed value() const { return from_fix16(raw_); }

    friend constexpr bool operator==(Axis, Axis) = default;

private:
    fix16_t raw_ = 0;
};

}  // namespace fixstep
