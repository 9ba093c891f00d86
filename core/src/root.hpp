#pragma once

#include <array>
#include <cstdint>

#include <fixstep/core/wide.hpp>

/// Square roots by multiplication alone.
namespace fixstep::detail {

/// The product of two fractions of 64 bits, rounded down.
constexpr std::uint64_t multiply_high(std::uint64_t a, std::uint64_t b) { return Wide::unsigned_product(a, b).high(); }

/// A line that lies just under 1 / sqrt(m) for one step of 1/256 in m. It has 30 bits of fraction.
struct RootTangent {
    std::uint32_t start;
    std::uint32_t fall;
};

/// From m = 1/4 to 1. Each touches the curve in the middle of its step, and is lowered by more than its rounding.
inline constexpr auto root_tangents = [] {
    std::array<RootTangent, 192> tangents{};
    for (std::size_t step = 0; step < tangents.size(); ++step) {
        const std::uint64_t middle = 2 * (step + 64) + 1, square = (std::uint64_t{1} << 63) / middle << 6;
        std::uint64_t root = 0;
        for (std::uint64_t bit = 1U << 30; bit != 0; bit /= 2) root += (root + bit) * (root + bit) <= square ? bit : 0;
        tangents[step] = {static_cast<std::uint32_t>(root + root / middle / 2 - 4),
                          static_cast<std::uint32_t>(root / middle)};
    }
    return tangents;
}();

/// A positive integer as mantissa * 4^exponent, with the inverse root of the mantissa.
struct InverseRoot {
    std::uint64_t mantissa;  ///< From 1/4 to 1, with 64 bits of fraction.
    std::uint64_t inverse;   ///< From 1 to 2, with 61 bits of fraction; good to 2^-58 of itself.
    int exponent;            ///< 1 to 64.

    /// `value` counts as unsigned, and is not zero.
    FIXSTEP_INLINE static constexpr InverseRoot of(Wide value) {
        const int exponent = (bit_width(value) + 1) / 2;
        const int shift = (128 - 2 * exponent) % 64;
        const std::uint64_t mantissa =
            value.high() == 0 ? value.low() << shift : value.high() << shift | value.low() >> 1 >> (63 - shift);
        const RootTangent& tangent = root_tangents[static_cast<std::size_t>((mantissa >> 56) - 64)];
        const std::uint64_t y = tangent.start - (tangent.fall * (mantissa << 8 >> 32) >> 32);
        // With e = 1 - my^2, which is below 2^-14, the inverse root is y(1 + e/2 + 3e^2/8 + 5e^3/16 + ...). Both e and
        // the sum have 74 bits of fraction, so the 1 falls off the top.
        const Wide product = Wide::unsigned_product(mantissa, y * y);
        const std::uint64_t e = 0 - (product.high() << 14 | product.low() >> 50);
        const std::uint64_t sum =
            e / 2 + (multiply_high(multiply_high(e, e), (std::uint64_t{3} << 61) + 5 * (e >> 14)) >> 10);
        return {mantissa, (y << 31) + (multiply_high(y << 32, sum) >> 11), exponent};
    }

    /// The root of the integer, within half a unit plus 2^-58 of itself, and at most 2^63 - 1.
    [[nodiscard]] constexpr std::int64_t root() const {
        if (exponent <= 60) [[likely]] {
            return static_cast<std::int64_t>(((multiply_high(mantissa, inverse) >> (60 - exponent)) + 1) / 2);
        }
        const Wide twice = Wide::unsigned_product(mantissa, inverse) >> (124 - exponent);
        const Wide rounded = (twice + Wide{1}) >> 1;
        return bit_width(rounded) > 63 ? INT64_MAX : static_cast<std::int64_t>(rounded.low());
    }

    /// `part` over the root of the integer, with 32 bits of fraction. The part is no greater than the root.
    [[nodiscard]] constexpr std::int64_t divide(std::int64_t part) const {
        const std::uint64_t scaled = exponent < 64 ? magnitude(part) << (63 - exponent) : magnitude(part) / 2;
        const auto size = static_cast<std::int64_t>((multiply_high(scaled, inverse) + (1U << 27)) >> 28);
        return (size ^ (part >> 63)) - (part >> 63);
    }
};

/// The integer nearest to the root of `value`, which counts as unsigned; at most 2^63 - 1.
constexpr std::int64_t nearest_root(Wide value) {
    if (value == Wide{}) return 0;
    if (bit_width(value) > 126) return INT64_MAX;
    // r is nearest if r(r - 1) < value <= r(r + 1). Below 2^57 the estimate is at most one off.
    auto root = static_cast<std::uint64_t>(InverseRoot::of(value).root());
    while (root < INT64_MAX && Wide::unsigned_product(root, root + 1) < value) ++root;
    while (Wide::unsigned_product(root, root - 1) >= value) --root;
    return static_cast<std::int64_t>(root);
}

}  // namespace fixstep::detail
