// The search for a separating axis. It walks over the Minkowski difference b - a, which holds the origin if the cores
// overlap. Outside, that is the method of Gilbert, Johnson and Keerthi (1988). Inside, it finds the face through which
// a ray from the origin leaves, as in Snethen's "XenoCollide" (2008), with the last normal as the ray.
#include "geometry/convex_pair.hpp"

namespace fixstep::detail {
namespace {

constexpr int span_bits_of_pair = 29;
constexpr int most_search_steps = 32;
constexpr int most_rays = 3;
/// A vertex must be this far beyond the simplex to count, times the length of the direction. It is more than rounding.
constexpr std::int64_t least_progress = std::int64_t{16} << 29;
/// Moves the origin off the edges and faces on which it lies exactly when pieces are stacked in line.
constexpr Narrow origin_nudge{{37, -59, 83}};
/// A prism lies within this share of its radius from its cylinder.
constexpr Fixed prism_error = 0.005_fx;

/// An overlap that is no deeper, nor a 2,000th of the span, does no harm whichever way it is undone.
constexpr Fixed blind_depth = 0.001_fx;

/// A vertex of the difference.
struct Corner {
    Narrow point;
    std::uint32_t of_a;
    std::uint32_t of_b;
};

/// Above zero if, seen against `view`, the origin is to the left of the line from `from` to `to`.
FIXSTEP_INLINE inline std::int64_t leftness(const Corner& from, const Corner& to, const Narrow& view) {
    return dot(shifted(cross(to.point - from.point, view)), from.point);
}

FIXSTEP_INLINE inline Narrow normal_of(const Corner& a, const Corner& b, const Corner& c) {
    return as_direction(cross(b.point - a.point, c.point - a.point));
}

/// A vertex, an edge or a triangle of the difference, and the direction in which to look for a better one.
struct NarrowSimplex {
    std::array<Corner, 3> corners;
    std::size_t size = 0;
    Narrow direction;

    void set_vertex(const Corner& a) {
        direction = as_direction(-a.point);
        corners[0] = a;
        size = 1;
    }

    /// These two keep only the part that is nearest to the origin. Their arguments may not be its own corners.
    void set_edge(const Corner& a, const Corner& b) {
        const Narrow edge = b.point - a.point;
        if (dot(a.point, edge) >= 0) return set_vertex(a);
        if (dot(b.point, edge) <= 0) return set_vertex(b);
        direction = as_direction(cross(edge, as_direction(cross(edge, a.point))));
        corners[0] = a;
        corners[1] = b;
        size = 2;
    }

    /// A triangle that is kept whole has `normal`, about which it runs anticlockwise, as its direction.
    void set_triangle(const Corner& a, const Corner& b, const Corner& c, const Narrow& normal) {
        const bool past_ab = leftness(a, b, normal) < 0, past_bc = leftness(b, c, normal) < 0,
                   past_ca = leftness(c, a, normal) < 0;
        const auto leads_nearer = [](const Corner& from, const Corner& to) {
            return dot(from.point, to.point - from.point) < 0;
        };
        if (past_ab && past_ca) return set_edge(a, leads_nearer(a, b) ? b : c);
        if (past_ab && past_bc) return set_edge(b, leads_nearer(b, a) ? a : c);
        if (past_bc && past_ca) return set_edge(c, leads_nearer(c, a) ? a : b);
        if (past_ab || past_bc || past_ca) return past_ab ? set_edge(a, b) : set_edge(c, past_bc ? b : a);
        corners = {a, b, c};
        size = 3;
        direction = normal;
    }

    /// The same, facing `side`.
    void set_triangle_facing(const Corner& a, const Corner& b, const Corner& c, const Narrow& side) {
        const Narrow normal = normal_of(a, b, c);
        if (normal == Narrow{}) return set_edge(a, c);
        return dot(normal, side) >= 0 ? set_triangle(a, b, c, normal) : set_triangle(a, c, b, -normal);
    }

    /// For a triangle that faces the origin and `apex`. False, with no change, if the four enclose the origin.
    bool grow_to(const Corner& apex) {
        const std::array old = corners;
        bool is_outside = false;
        for (std::size_t i = 0; i < 3; ++i) {
            const Corner &first = old[i], &second = old[i == 2 ? 0 : i + 1], &third = old[i == 0 ? 2 : i - 1];
            const Narrow normal = normal_of(apex, first, second);
            if (dot(normal, apex.point) >= 0) continue;
            is_outside = true;
            set_triangle(apex, first, second, normal);
            if (size == 3 || dot(direction, third.point - corners[0].point) <= least_progress) break;
        }
        return is_outside;
    }

    /// Keeps the triangle with `apex` through which the ray leaves, if it is one of those.
    void pivot(const Corner& apex, const Narrow& ray) {
        const std::array sides{leftness(apex, corners[0], ray), leftness(apex, corners[1], ray),
                               leftness(apex, corners[2], ray)};
        const std::size_t dropped = sides[0] >= 0 && sides[1] <= 0 ? 2 : sides[1] >= 0 && sides[2] <= 0 ? 0 : 1;
        corners[dropped] = apex;
        direction = normal_of(corners[0], corners[1], corners[2]);
    }

    /// The same for a tetrahedron round the origin, whose fourth face may be the one.
    void leave_by(const Corner& apex, const Narrow& ray) {
        const auto& [a, b, c] = corners;
        if (leftness(b, a, ray) < 0 || leftness(c, b, ray) < 0 || leftness(a, c, ray) < 0) return pivot(apex, ray);
        std::swap(corners[1], corners[2]);
        direction = -direction;
    }

    [[nodiscard]] bool is_over_origin() const { return size == 3 && dot(direction, corners[0].point) > 0; }
};

class AxisWalk {
public:
    enum class End : std::uint8_t { found, apart, lost };

    AxisWalk(const NarrowShape& a, const NarrowShape& b, const SearchHint& hint)
        : a_(a), b_(b), offset_(a.shape.radius + b.shape.radius == 0 ? origin_nudge : Narrow{}), ray_(hint.normal) {
        if (ray_ == Narrow{}) ray_ = b.shape.form == Form::triangle ? towards_a_from_triangle() : -b.centre;
        ray_ = ray_ == Narrow{} ? Narrow{{0, 0, narrow_one / 2}} : as_direction(ray_);
        const SimplexCache& cache = hint.simplex;
        const auto cached = [&](std::size_t i) { return corner_of(cache.of_a[i], cache.of_b[i]); };
        simplex.direction = ray_;
        if (cache.size == 1) simplex.set_vertex(cached(0));
        if (cache.size == 2) simplex.set_edge(cached(0), cached(1));
        if (cache.size == 3) simplex.set_triangle_facing(cached(0), cached(1), cached(2), ray_);
        is_inside_ = simplex.is_over_origin();
        if (is_inside_) ray_ = simplex.direction;
    }

    End run(std::int64_t enough) {
        for (int step = 0; step < most_search_steps && simplex.direction != Narrow{}; ++step) {
            const Narrow& direction = simplex.direction;
            const Corner next = corner_of(a_.farthest(-direction), b_.farthest(direction));
            const std::int64_t height = dot(direction, next.point);
            const std::int64_t sum = std::abs(direction[0]) + std::abs(direction[1]) + std::abs(direction[2]);
            if (-height > enough * ((sum + greatest_part(direction)) / 2 + 1)) return End::apart;
            if (simplex.size == 0 || height - dot(direction, simplex.corners[0].point) > least_progress) {
                add(next);
            } else if (!aim_anew()) {
                return End::found;
            }
        }
        return End::lost;
    }

    /// Between the cores, along a unit normal.
    [[nodiscard]] std::int64_t gap_along(const Narrow& normal) const {
        return along(offset_ - simplex.corners[0].point, normal);
    }

    NarrowSimplex simplex;

private:
    [[nodiscard]] Narrow towards_a_from_triangle() const {
        const Narrow normal = truncated<direction_bits>(b_.shape.triangle->normal);
        return dot(b_.vertex(0), normal) > 0 ? -normal : normal;
    }

    [[nodiscard]] Corner corner_of(std::uint32_t of_a, std::uint32_t of_b) const {
        return {b_.vertex(of_b) - a_.vertex(of_a) + offset_, of_a, of_b};
    }

    void add(const Corner& next) {
        if (is_inside_) return simplex.pivot(next, ray_);
        if (simplex.size == 0) return simplex.set_vertex(next);
        const Corner first = simplex.corners[0];
        if (simplex.size == 1) return simplex.set_edge(first, next);
        if (simplex.size == 2)
            return simplex.set_triangle_facing(first, Corner{simplex.corners[1]}, next, -first.point);
        is_inside_ = !simplex.grow_to(next);
        if (is_inside_) simplex.leave_by(next, ray_);
    }

    /// A ray that is far from its face's normal may have passed by a nearer face. False if there is no need to try
    /// again.
    bool aim_anew() {
        if (!is_inside_ || ++rays_ == most_rays) return false;
        const auto [a, b, c] = simplex.corners;
        ray_ = simplex.direction;
        simplex.set_triangle(a, b, c, ray_);
        is_inside_ = simplex.size == 3;
        return !is_inside_;
    }

    const NarrowShape& a_;
    const NarrowShape& b_;
    Narrow offset_;
    Narrow ray_;
    bool is_inside_ = false;
    int rays_ = 0;
};

}  // namespace

Fixed ConvexPair::span_of(const Convex& a, const Convex& b, const Vec3& motion) {
    const auto size_of = [](const Convex& shape) { return shape.core.x + shape.core.y + shape.core.z + shape.radius; };
    Fixed of_b = max_norm(b.centre - a.centre) + size_of(b);
    if (b.form == Form::triangle) {
        const auto& [p, q, r] = b.triangle->corners;
        of_b = max(max_norm(p - a.centre), max(max_norm(q - a.centre), max_norm(r - a.centre)));
    }
    return size_of(a) + of_b + max_norm(motion);
}

ConvexPair::ConvexPair(const Convex& a, const Convex& b, Fixed span, const SearchHint& hint)
    : start_(a.centre),
      origin_(a.centre),
      shift_(std::max(0, bit_width(Wide{(span + touch_tolerance).raw()}) - span_bits_of_pair)),
      a_(a, origin_, shift_),
      b_(b, origin_, shift_),
      first_centre_(b_.centre),
      hint_(hint) {}

void ConvexPair::move_a_to(const Vec3& centre) {
    origin_ = centre;
    b_.centre = first_centre_ - b_.to_narrow(centre - start_);
}

std::optional<Separation> ConvexPair::part(Fixed enough) {
    const auto error_of = [](const Convex& shape) {
        return shape.form == Form::cylinder ? shape.core.x * prism_error : Fixed{};
    };
    const Fixed radii = a_.shape.radius + b_.shape.radius, error = error_of(a_.shape) + error_of(b_.shape);
    AxisWalk walk{a_, b_, hint_};
    const AxisWalk::End end = walk.run(std::min((enough + radii + error).raw() >> shift_, narrow_one) + 256);
    if (end == AxisWalk::End::lost) return std::nullopt;
    if (end == AxisWalk::End::apart) return Separation{enough + Fixed::unit(), {}, {}};

    // Without the last normal for a ray, the face that it finds may be far from the nearest.
    const bool is_blind = hint_.normal == Narrow{};
    hint_.simplex.size = static_cast<std::uint8_t>(walk.simplex.size);
    for (std::size_t i = 0; i < walk.simplex.size; ++i) {
        hint_.simplex.of_a[i] = static_cast<std::uint8_t>(walk.simplex.corners[i].of_a);
        hint_.simplex.of_b[i] = static_cast<std::uint8_t>(walk.simplex.corners[i].of_b);
    }
    Narrow& normal = hint_.normal = unit_of(walk.simplex.direction);
    const std::int64_t gap = error == 0 ? walk.gap_along(normal) : round_off(normal);
    if (is_blind && a_.to_fixed(gap) < -min(blind_depth, a_.to_fixed(narrow_one >> 12))) {
        hint_ = {};
        return std::nullopt;
    }
    return Separation{a_.to_fixed(gap) - radii, widened<direction_bits>(normal), {}};
}

}  // namespace fixstep::detail
