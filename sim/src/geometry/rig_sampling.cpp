// A track's value between its keys, as in appendix C of the glTF 2.0 specification.
#include <fixstep/core/math.hpp>

#include "geometry/rig.hpp"

namespace fixstep::detail {
namespace {

using Interpolation = SkeletonData::Interpolation;

/// Where a time lies in a track.
struct KeySpan {
    const Fixed* key;  ///< The numbers of the key at or before it.
    Fixed share;       ///< Of the way to the next key. 0 if there is none.
    Fixed seconds;     ///< Between the two.
};

FIXSTEP_INLINE inline KeySpan span_at(const Rig::Track& track, Fixed seconds) {
    const std::size_t key = key_at(track.times, seconds);
    const Fixed* numbers = track.values.data() + key * track.key_size();
    if (seconds <= track.times[key] || key + 1 == track.times.size() || track.interpolation == Interpolation::step)
        return {numbers, 0, 0};
    const Fixed span = track.times[key + 1] - track.times[key];
    return {numbers, (seconds - track.times[key]) / span, span};
}

template <std::size_t Width>
std::array<Fixed, Width> hermite(const KeySpan& span) {
    const Fixed t = span.share, s = 1 - t, of_next = t * t * (3 - 2 * t);
    const Fixed of_leaving = t * s * s * span.seconds, of_arriving = -t * t * s * span.seconds;
    std::array<Fixed, Width> result{};
    for (std::size_t i = 0; i < Width; ++i) {
        const Fixed* numbers = span.key + i;
        result[i] = numbers[Width];
        if (t != 0)
            result[i] += (numbers[4 * Width] - numbers[Width]) * of_next + numbers[2 * Width] * of_leaving +
                         numbers[3 * Width] * of_arriving;
    }
    return result;
}

/// Returns the weights of two rotations in their spherical interpolation. `cosine` is their dot product.
std::pair<Fixed, Fixed> slerp_weights(Fixed cosine, Fixed t) {
    if (cosine > 0.999999_fx) return {1 - t, t};
    const Fixed angle = acos(cosine), sine = sin(angle);
    return {sin(angle * (1 - t)) / sine, sin(angle * t) / sine};
}

}  // namespace

Vec3 sample_vector(const Rig::Track& track, Fixed seconds) {
    const KeySpan span = span_at(track, seconds);
    if (track.interpolation == Interpolation::cubic) {
        const auto [x, y, z] = hermite<3>(span);
        return {x, y, z};
    }
    const Vec3 from{span.key[0], span.key[1], span.key[2]};
    return span.share == 0 ? from : from + (Vec3{span.key[3], span.key[4], span.key[5]} - from) * span.share;
}

Quat sample_rotation(const Rig::Track& track, Fixed seconds) {
    const KeySpan span = span_at(track, seconds);
    if (track.interpolation == Interpolation::cubic) {
        const auto [x, y, z, w] = hermite<4>(span);
        return normalise(Quat{x, y, z, w});
    }
    const Fixed *a = span.key, *b = a + 4;
    if (span.share == 0) return {a[0], a[1], a[2], a[3]};
    constexpr auto p = wide_product;
    const Fixed cosine = Fixed::from_wide(p(a[0], b[0]) + p(a[1], b[1]) + p(a[2], b[2]) + p(a[3], b[3]));
    const std::pair<Fixed, Fixed> weights = slerp_weights(abs(cosine), span.share);
    const Fixed of_a = weights.first, of_b = cosine < 0 ? -weights.second : weights.second;
    const auto mixed = [&](std::size_t i) { return Fixed::from_wide(p(a[i], of_a) + p(b[i], of_b)); };
    return {mixed(0), mixed(1), mixed(2), mixed(3)};
}

}  // namespace fixstep::detail
