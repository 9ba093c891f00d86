#pragma once

#include <array>
#include <cstdint>

#include <fixstep/core/wide.hpp>

/// Square roots by multiplication alone.
namespace fixstep::detail {

/// The product of two fractions of 64 bits, rounded down.
constexpr std::uint64_t multiply_high(std::uint64_t a, std::uint64_t b) { return Wide::unsigned_product(a, b).high(); }

/// 2^14 / sqrt(m) at the middle of each step of 1/256 in m, from 1/4 to 1.
inline constexpr auto first_guesses = [] {
    std::array<std::uint16_t, 192> guesses{};
    for (std::uint64_t step = 0; step < guesses.size(); ++step) {
        const std::uint64_t square = (std::uint64_t{1} << 37) / (2 * (step + 64) + 1);
        std::uint64_t root = 0;
        for (std::uint64_t bit = 1 << 15; bit != 0; bit /= 2) root += (root + bit) * (root + bit) <= square ? bit : 0;
        guesses[static_cast<std::size_t>(step)] = static_cast<std::uint16_t>(root);
    }
    return guesses;
}();

/// A positive integer as mantissa * 4^exponent, with the inverse root of the mantissa.
struct InverseRoot {
    std::uint64_t mantissa;  ///< From 1/4 to 1, with 64 bits of fraction.
    std::uint64_t inverse;   ///< From 1 to 2, with 61 bits of fraction; good to 2^-58 of itself.
    int exponent;            ///< 1 to 64.

    /// `value` counts as unsigned, and is not zero.
    static constexpr InverseRoot of(Wide value) {
        const int exponent = (bit_width(value) + 1) / 2;
        const std::uint64_t mantissa = (value << (128 - 2 * exponent)).high();
        // Newton's y(3 - my^2)/2 doubles the 8 good bits of the guess each time. y has 62 bits of fraction.
        std::uint64_t y = std::uint64_t{first_guesses[static_cast<std::size_t>((mantissa >> 56) - 64)]} << 48;
        for (int round = 0; round < 3; ++round) {
            const std::uint64_t near_one = (Wide::unsigned_product(multiply_high(mantissa, y), y) >> 62).low();
            y = (Wide::unsigned_product(y, (std::uint64_t{3} << 62) - near_one) >> 63).low();
        }
        return {mantissa, y / 2, exponent};
    }

    /// The root of the integer, within half a unit plus 2^-58 of itself, and at most 2^63 - 1.
    [[nodiscard]] constexpr std::int64_t root() const {
        const Wide twice = Wide::unsigned_product(mantissa, inverse) >> (124 - exponent);
        const Wide rounded = (twice + Wide{1}) >> 1;
        return bit_width(rounded) > 63 ? INT64_MAX : static_cast<std::int64_t>(rounded.low());
    }

    /// `part` over the root of the integer, with 32 bits of fraction. The part is no greater than the root.
    [[nodiscard]] constexpr std::int64_t divide(std::int64_t part) const {
        return shift_rounded(Wide::product(part, static_cast<std::int64_t>(inverse)), 29 + exponent);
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
