#include "geometry/box_pair.hpp"

#include <fixstep/sim/shape.hpp>

#include <fixstep/core/static_vector.hpp>

namespace fixstep::detail {
namespace {

/// Fraction bits of lengths and of directions.
constexpr int length_bits = 26;
constexpr int unit_bits = 30;
/// Limits along any axis. Every corner of each box is then within 32 m of the other's centre, which fits 32 bits.
constexpr Fixed greatest_half_size = 4;
constexpr Fixed greatest_offset = 12;
/// Fraction bits of the parameter at which an edge is clipped.
constexpr int cut_bits = 28;

constexpr std::array<std::size_t, 4> next_axis{1, 2, 0, 1};

Narrow sizes_of(const Narrow& v) { return {{std::abs(v[0]), std::abs(v[1]), std::abs(v[2])}}; }

std::size_t longest_part(const Narrow& v) {
    const Narrow size = sizes_of(v);
    return size[2] >= std::max(size[0], size[1]) ? 2 : size[1] > size[0] ? 1 : 0;
}

/// The incident face, projected on to the reference face. Each corner holds two coordinates on that face, then its gap.
class Shadow {
public:
    Shadow(const Narrow& middle, const Narrow& u, const Narrow& v) {
        halves_[0][0] = middle + u + v;
        halves_[0][1] = middle - u + v;
        halves_[0][2] = middle - u - v;
        halves_[0][3] = middle + u - v;
    }

    [[nodiscard]] std::span<const Narrow> corners() const { return {halves_[current_].data(), size_}; }

    /// Clips the polygon to Sign * corner[Axis] <= most. If rounding has made it concave there, nothing is kept.
    template <std::size_t Axis, int Sign>
    void cut(std::int64_t most) {
        const Narrow* old = halves_[current_].data();
        unsigned inside = 0;
        for (std::size_t i = 0; i < size_; ++i) inside |= (Sign * old[i][Axis] <= most ? 1U : 0U) << i;
        if (inside == (1U << size_) - 1) return;
        const unsigned starts = inside & ~(inside << 1 | inside >> (size_ - 1));
        const std::size_t old_size = std::exchange(size_, 0);
        if (starts == 0 || (starts & (starts - 1)) != 0) return;

        Narrow* kept = halves_[current_ ^= 1].data();
        const auto add_crossing = [&](const Narrow& in, const Narrow& out) {
            const std::int64_t share = ((most - Sign * in[Axis]) << cut_bits) / (Sign * (out[Axis] - in[Axis]));
            kept[size_++] = in + reduced<cut_bits>((out - in) * share);
        };
        auto i = static_cast<std::size_t>(std::countr_zero(starts));
        add_crossing(old[i], old[(i == 0 ? old_size : i) - 1]);
        for (; ((inside >> i) & 1) != 0; i = i + 1 == old_size ? 0 : i + 1) kept[size_++] = old[i];
        add_crossing(kept[size_ - 1], old[i]);
    }

private:
    std::array<std::array<Narrow, 8>, 2> halves_;
    std::size_t current_ = 0;
    std::size_t size_ = 4;
};

}  // namespace

bool BoxPair::suits(const Convex& a, const Convex& b, const Vec3& motion) {
    return a.form == Form::box && b.form == Form::box && a.radius + b.radius == 0 &&
           max_norm(max(a.core, b.core)) <= greatest_half_size &&
           max_norm(a.centre - b.centre) <= greatest_offset - max_norm(motion);
}

BoxPair::BoxPair(const Convex& a, const Convex& b) : b_(b) {
    of_a_.axes = narrowed<unit_bits>(a.axes);
    of_b_.axes = narrowed<unit_bits>(b.axes);
    of_a_.core = narrowed<length_bits>(a.core);
    of_b_.core = narrowed<length_bits>(b.core);
    for (std::size_t i = 0; i < 3; ++i) {
        of_b_.other_axes[i] = reduced<unit_bits>(of_b_.axes * of_a_.axes[i]);
        sizes_[i] = sizes_of(of_b_.other_axes[i]);
    }
    of_a_.other_axes = transposed(of_b_.other_axes);
}

Separation BoxPair::part(const Convex& a, Fixed enough) {
    const Narrow offset = narrowed<length_bits>(a.centre - b_.centre);
    of_b_.other_centre = reduced<unit_bits>(of_b_.axes * offset);
    of_a_.other_centre = -reduced<unit_bits>(of_a_.axes * offset);
    const Narrow over_b =
        sizes_of(of_b_.other_centre) - of_b_.core - reduced<unit_bits>(transposed(sizes_) * of_a_.core);
    const Narrow over_a = sizes_of(of_a_.other_centre) - of_a_.core - reduced<unit_bits>(sizes_ * of_b_.core);
    const auto widest = [](const Narrow& gaps) -> std::size_t {
        return gaps[2] >= std::max(gaps[0], gaps[1]) ? 2 : gaps[1] >= gaps[0] ? 1 : 0;
    };
    const std::size_t i = widest(over_a), j = widest(over_b);
    const bool is_of_a = over_a[i] - narrowed<length_bits>(touch_tolerance) > over_b[j];
    const std::int64_t gap = is_of_a ? over_a[i] : over_b[j];

    View &own = is_of_a ? of_a_ : of_b_, &other = is_of_a ? of_b_ : of_a_;
    const std::size_t axis = is_of_a ? i : j;
    const std::int64_t sign = own.other_centre[axis] < 0 ? -1 : 1;
    const Vec3& face = (is_of_a ? a : b_).axes[axis];
    Separation best{widened<length_bits>(gap), (sign < 0) != is_of_a ? -face : face, {}};
    if (best.gap > enough) return best;

    own.towards_other = {};
    own.towards_other[axis] = sign << unit_bits;
    other.towards_other = other.other_axes[axis] * -sign;
    try_edges(gap + narrowed<length_bits>(edge_handicap), best);
    return best;
}

void BoxPair::try_edges(std::int64_t to_beat, Separation& best) {
    const Narrow &core_a = of_a_.core, &core_b = of_b_.core;
    for (std::size_t i = 0; i < 3; ++i) {
        const std::size_t i1 = next_axis[i], i2 = next_axis[i + 1];
        const Narrow &edge = of_b_.other_axes[i], &size = sizes_[i];
        // Tests the three axes cross(edge, axis of b). They are no longer than 1, so most are ruled out before
        // normalising.
        const Narrow along = cross(of_b_.other_centre, edge);
        const Narrow reach =
            Narrow{{core_b[1] * size[2] + core_b[2] * size[1], core_b[2] * size[0] + core_b[0] * size[2],
                    core_b[0] * size[1] + core_b[1] * size[0]}} +
            sizes_[i2] * core_a[i1] + sizes_[i1] * core_a[i2];
        const Narrow gaps = reduced<unit_bits>(sizes_of(along) - reach);
        if (std::max({gaps[0], gaps[1], gaps[2]}) <= std::min<std::int64_t>(to_beat, 0)) continue;
        for (std::size_t j = 0; j < 3; ++j) {
            const std::size_t j1 = next_axis[j], j2 = next_axis[j + 1];
            const std::int64_t sine_squared = reduced<unit_bits>(size[j1] * size[j1] + size[j2] * size[j2]);
            if ((Wide{gaps[j] * std::abs(gaps[j])} << unit_bits) <=
                    Wide::product(to_beat * std::abs(to_beat), sine_squared) ||
                size[j] > narrowed<unit_bits>(same_direction))
                continue;
            Narrow axis{};
            axis[j1] = along[j] < 0 ? -edge[j2] : edge[j2];
            axis[j2] = along[j] < 0 ? edge[j1] : -edge[j1];
            const Polar polar = to_polar(widened<unit_bits>(axis));
            // Boxes this far apart are separated anyway, and the clamp keeps the square of the gap in range.
            best.gap = min(widened<length_bits>(gaps[j]) / polar.length, 2 * greatest_offset);
            to_beat = narrowed<length_bits>(best.gap);
            of_b_.towards_other = narrowed<unit_bits>(polar.direction);
            of_a_.towards_other = -reduced<unit_bits>(of_b_.other_axes * of_b_.towards_other);
            best.normal = b_.axes.to_world(polar.direction);
        }
    }
}

/// Projects the incident face of `other` along the normal on to the reference face of `view`, and clips it to fit.
void BoxPair::clip(const View& view, const View& other, const Vec3& centre, Fixed margin, bool is_a,
                   Manifold& manifold) {
    const Narrow& normal = view.towards_other;
    const std::size_t k = longest_part(normal), k1 = next_axis[k], k2 = next_axis[k + 1];
    const std::int64_t sign = normal[k] < 0 ? -1 : 1, per_height = (std::int64_t{1} << (2 * unit_bits)) / normal[k];
    const auto cast = [&](const Narrow& v) -> Narrow {
        const std::int64_t gap = reduced<unit_bits>(v[k] * per_height);
        return {{v[k1] - reduced<unit_bits>(normal[k1] * gap), v[k2] - reduced<unit_bits>(normal[k2] * gap), gap}};
    };
    const auto half_edge = [&](std::size_t i) { return reduced<unit_bits>(view.other_axes[i] * other.core[i]); };
    const std::size_t i = longest_part(other.towards_other);
    Narrow middle = view.other_centre + half_edge(i) * (other.towards_other[i] < 0 ? -1 : 1);
    middle[k] -= sign * view.core[k];

    Shadow shadow{cast(middle), cast(half_edge(next_axis[i])), cast(half_edge(next_axis[i + 1]))};
    constexpr std::int64_t slack = narrowed<length_bits>(touch_tolerance);
    shadow.cut<0, 1>(view.core[k1] + slack);
    shadow.cut<0, -1>(view.core[k1] + slack);
    shadow.cut<1, 1>(view.core[k2] + slack);
    shadow.cut<1, -1>(view.core[k2] + slack);

    StaticVector<ContactPoint, 8> points;
    const Narrow face = view.axes[k] * (sign * view.core[k]);
    for (const Narrow& corner : shadow.corners()) {
        const Fixed gap = widened<length_bits>(corner[2]);
        if (gap > margin) continue;
        const Narrow offset = face + view.axes[k1] * corner[0] + view.axes[k2] * corner[1];
        const Vec3 place =
            centre + widened<Fixed::fraction_bits>(reduced<unit_bits + length_bits - Fixed::fraction_bits>(offset));
        const Vec3 across = manifold.normal * gap;
        points.push_back(is_a ? ContactPoint{place, place - across, gap} : ContactPoint{place + across, place, gap});
    }
    manifold.keep_best_of(points);
}

Manifold BoxPair::collide_pieces(const Convex& a, const Separation& apart, Fixed margin) const {
    const auto facing = [](const View& view) { return std::abs(view.towards_other[longest_part(view.towards_other)]); };
    Manifold manifold{apart.normal};
    if (facing(of_b_) >= facing(of_a_) - narrowed<unit_bits>(least_sine)) {
        clip(of_b_, of_a_, b_.centre, margin, false, manifold);
    } else {
        clip(of_a_, of_b_, a.centre, margin, true, manifold);
    }
    if (manifold.size == 0 || manifold.deepest().gap > apart.gap + missed_depth)
        add_nearest(a, b_, apart, margin, manifold);
    return manifold;
}

}  // namespace fixstep::detail
