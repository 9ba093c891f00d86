#include "geometry/mass_properties.hpp"

#include <fixstep/core/math.hpp>

namespace fixstep::detail {
namespace {

/// Each radius of gyration is kept above the bounding radius divided by this, or a needle would spin up without limit.
constexpr Fixed slenderest = 64;

Basis operator+(const Basis& a, const Basis& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
Basis operator*(const Basis& m, Fixed s) { return {m.x * s, m.y * s, m.z * s}; }
Basis outer(const Vec3& v) { return {v * v.x, v * v.y, v * v.z}; }
Basis diagonal(const Vec3& d) { return {{d.x, 0, 0}, {0, d.y, 0}, {0, 0, d.z}}; }
Fixed trace(const Basis& m) { return m.x.x + m.y.y + m.z.z; }

/// `m` must be symmetric.
Basis inverse_of(const Basis& m) {
    const Basis unit = m * (1 / trace(m));
    const Basis cofactors{cross(unit.y, unit.z), cross(unit.z, unit.x), cross(unit.x, unit.y)};
    return cofactors * (1 / max(dot(unit.x, cofactors.x), Fixed::from_raw(1 << 12))) * (1 / trace(m));
}

/// The moments of a piece in its own frame, in some unit of length.
struct Moments {
    Fixed volume;
    Vec3 mean;
    Basis spread;  ///< The covariance of its points.
};

/// A sum over the tetrahedra from the centre to each triangle, with the hull stretched to fill a cube so that a thin
/// one keeps its precision.
Moments hull_moments(const Convex& piece, const Vec3& size) {
    Moments sum{0, {}, diagonal({})};
    for (const auto& corners : piece.hull->triangles) {
        std::array<Vec3, 3> p;
        for (std::size_t i = 0; i < 9; ++i)
            p[i / 3][i % 3] = piece.hull->vertices[corners[i / 3]][i % 3] / piece.core[i % 3];
        const Fixed volume = dot(p[0], cross(p[1], p[2])) / 6;
        const Vec3 total = p[0] + p[1] + p[2];
        sum.volume += volume;
        sum.mean += total * (volume / 4);
        sum.spread = sum.spread + (outer(p[0]) + outer(p[1]) + outer(p[2]) + outer(total)) * (volume / 20);
    }
    const Vec3 mean = sum.mean / sum.volume;
    const Basis spread = sum.spread * (1 / sum.volume) + outer(mean) * -1;
    return {sum.volume * size.x * size.y * size.z,
            scaled(mean, size),
            {scaled(spread.x, size) * size.x, scaled(spread.y, size) * size.y, scaled(spread.z, size) * size.z}};
}

Moments moments_of(const Convex& piece, Fixed unit) {
    const Vec3 size = piece.core / unit, square = scaled(size, size);
    if (piece.form == Form::hull) return hull_moments(piece, size);
    if (piece.form == Form::box) return {8 * size.x * size.y * size.z, {}, diagonal(square / 3)};
    if (piece.form == Form::cylinder)
        return {2 * pi * square.x * size.z, {}, diagonal({square.x / 4, square.x / 4, square.z / 3})};
    // A capsule is a cylinder and the halves of a ball.
    const Fixed r = piece.radius / unit, h = size.z, ball = 2 * r / (2 * r + 3 * h), tube = 1 - ball;
    const Fixed across = r * r * (tube / 4 + ball / 5);
    const Fixed along = tube * h * h / 3 + ball * (h * h + 3 * h * r / 4 + r * r / 5);
    return {pi * r * r * (2 * h + 4 * r / 3), {}, diagonal({across, across, along})};
}

Basis turned(const Basis& m, const Basis& axes) {
    const Basis half_way{axes.to_world(m.x), axes.to_world(m.y), axes.to_world(m.z)};
    const auto row = [&](std::size_t i) { return axes.to_world({half_way.x[i], half_way.y[i], half_way.z[i]}); };
    return {row(0), row(1), row(2)};
}

Fixed bounding_radius(std::span<const Convex> pieces, const Vec3& centre) {
    Fixed most = 0;
    for (const Convex& piece : pieces) {
        const Vec3 offset = piece.axes.to_local(piece.centre - centre);
        Fixed reach = length(abs(offset) + piece.core) + piece.radius;
        if (piece.form == Form::cylinder)
            reach = length({length({offset.x, offset.y, 0}) + piece.core.x, 0, abs(offset.z) + piece.core.z});
        if (piece.form == Form::hull) {
            reach = 0;
            for (const Vec3& vertex : piece.hull->vertices) reach = max(reach, length(offset + vertex));
        }
        most = max(most, reach);
    }
    return most;
}

/// By Jacobi's method: it turns each pair of axes until the matrix has no part between them.
std::array<PrincipalAxis, 2> principal_axes_of(const Basis& inverse_inertia) {
    constexpr std::size_t rotations = 15;
    constexpr Fixed same_moments = 0.00001_fx;
    std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    const auto between = [&](const Vec3& u, const Vec3& v) { return dot(u, inverse_inertia.to_local(v)); };
    for (std::size_t i = 0; i < rotations; ++i) {
        const Vec3 u = axes[i % 3], v = axes[(i + 1) % 3];
        if (between(u, v) == 0) continue;
        const SinCos turn = sin_cos(half(atan2(2 * between(u, v), between(u, u) - between(v, v))));
        axes[i % 3] = normalise(u * turn.cos + v * turn.sin);
        axes[(i + 1) % 3] = normalise(v * turn.cos - u * turn.sin);
    }
    std::array<std::pair<Fixed, std::size_t>, 3> order;
    for (std::size_t i = 0; i < 3; ++i) order[i] = {max(between(axes[i], axes[i]), Fixed::from_raw(1 << 16)), i};
    std::sort(order.begin(), order.end());
    const auto axis_at = [&](std::size_t place) {
        const Fixed excess = order[place].first / order[1].first - 1;
        return PrincipalAxis{axes[order[place].second], abs(excess) < same_moments ? 0 : excess};
    };
    return abs(axis_at(0).excess) > axis_at(2).excess ? std::array{axis_at(0), axis_at(2)}
                                                      : std::array{axis_at(2), axis_at(0)};
}

}  // namespace

Fixed volume_of(const Convex& piece, Fixed unit) { return moments_of(piece, unit).volume; }

MassProperties MassProperties::of(std::span<const Convex> pieces) {
    const Vec3 origin = pieces.front().centre;
    const Fixed unit = bounding_radius(pieces, origin);
    Fixed volume = 0;
    for (const Convex& piece : pieces) volume += max(volume_of(piece, unit), Fixed::unit());

    MassProperties mass_properties;
    Vec3 mean;
    Basis spread = diagonal({});
    for (const Convex& piece : pieces) {
        const Moments own = moments_of(piece, unit);
        const Fixed share = max(own.volume, Fixed::unit()) / volume;
        const Vec3 place = (piece.centre - origin) / unit + piece.axes.to_world(own.mean);
        mean += place * share;
        spread = spread + (turned(own.spread, piece.axes) + outer(place)) * share;
        if (piece.inner_radius() <= mass_properties.inner_radius) continue;
        mass_properties.inner_radius = piece.inner_radius();
        mass_properties.inscribed_centre = piece.centre;
    }
    mass_properties.centre = origin + mean * unit;
    mass_properties.radius = bounding_radius(pieces, mass_properties.centre);

    // From here on, lengths are in units of the bounding radius.
    spread = (spread + outer(mean) * -1) * (unit / mass_properties.radius) * (unit / mass_properties.radius);
    Basis inertia = Basis{} * trace(spread) + spread * -1;
    const Fixed least_moment = 1 / (slenderest * slenderest);
    const bool is_too_slender = trace(inertia) < least_moment || trace(inverse_of(inertia)) * least_moment > 1;
    if (is_too_slender) inertia = inertia + Basis{} * least_moment;
    const Basis inverse = inverse_of(inertia);
    const Fixed gyration = 1 / sqrt(trace(inverse));
    mass_properties.lever = mass_properties.radius * sqrt(gyration);
    mass_properties.inertia = inertia * (1 / gyration);
    mass_properties.inverse_inertia = inverse * gyration;
    mass_properties.principal_axes = principal_axes_of(mass_properties.inverse_inertia);
    return mass_properties;
}

}  // namespace fixstep::detail
