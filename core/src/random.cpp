#include <fixstep/core/random.hpp>

#include <fixstep/core/hash.hpp>
#include <fixstep/core/math.hpp>

namespace fixstep {

std::uint64_t Random::bits() { return hash_words(std::array{key_, counter_++}); }

// Lemire, "Fast random integer generation in an interval" (2019).
std::uint64_t Random::below(std::uint64_t bound) {
    Wide scaled = Wide::unsigned_product(bits(), bound);
    if (scaled.low() < bound) {
        const std::uint64_t uneven = (0 - bound) % bound;
        while (scaled.low() < uneven) scaled = Wide::unsigned_product(bits(), bound);
    }
    return scaled.high();
}

std::int64_t Random::integer(std::int64_t low, std::int64_t high) {
    if (high < low) return low;
    const std::uint64_t count = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(low) + (count == 0 ? bits() : below(count)));
}

Fixed Random::between(Fixed low, Fixed high) { return Fixed::from_raw(integer(low.raw(), high.raw())); }

Fixed Random::fraction() { return Fixed::from_raw(static_cast<std::int64_t>(bits() >> 32)); }

bool Random::chance(Fixed probability) { return fraction() < probability; }

// Archimedes: a sphere's area is spread evenly along its axis.
Vec3 Random::direction() {
    const Fixed z = between(-1, 1);
    const SinCos round_axis = sin_cos_degrees(fraction() * 360);
    const Fixed radius = sqrt(wide_product(1 - z, 1 + z));
    return {radius * round_axis.cos, radius * round_axis.sin, z};
}

}  // namespace fixstep
