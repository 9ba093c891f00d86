// Builds convex hulls: Barber, Dobkin and Huhdanpaa, "The Quickhull algorithm for convex hulls" (1996). Points are
// snapped to a grid, on which the test of a point against a face is exact.
#include "geometry/hull.hpp"

#include <algorithm>
#include <set>

#include <fixstep/sim/entity_set.hpp>
#include <fixstep/sim/limits.hpp>

namespace fixstep::detail {
namespace {

/// Points are rounded to this many bits of their AABB's size, so that a cross product of two differences is exact.
constexpr int grid_bits = 29;
/// A point that sticks out by less than the hull's size >> flatness_bits is taken to lie on a face.
constexpr int flatness_bits = 14;

using Corners = std::array<std::size_t, 3>;

class Quickhull {
public:
    explicit Quickhull(std::span<const Vec3> points) {
        Vec3 low = points.front(), high = low;
        for (const Vec3& point : points) {
            low = min(low, point);
            high = max(high, point);
        }
        const int shift = std::max(0, bit_width(Wide{max_norm(high - low).raw()}) - grid_bits);
        flat_ = Fixed::from_raw(max_norm(high - low).raw() >> (shift + flatness_bits));
        const auto cell = [shift](Fixed x) { return Fixed::from_raw(x.raw() >> shift); };
        cells_.reserve(points.size());
        for (const Vec3& point : points) {
            const Vec3 offset = point - low;
            cells_.push_back({cell(offset.x), cell(offset.y), cell(offset.z)});
        }
    }

    /// Returns triangles as indices of points; none if the points are coplanar.
    std::vector<Corners> run() {
        if (!start()) return {};
        for (std::uint32_t vertices = 4; vertices < limits::hull_vertices; ++vertices) {
            const auto worst = std::max_element(facets_.begin(), facets_.end(),
                                                [](const Facet& a, const Facet& b) { return a.height < b.height; });
            if (worst->height <= flat_) break;
            add(worst->apex);
        }
        std::vector<Corners> triangles;
        triangles.reserve(facets_.size());
        for (const Facet& facet : facets_) triangles.push_back(facet.corners);
        return triangles;
    }

private:
    struct Facet {
        Corners corners;
        Vec3 area;  ///< The exact cross product of two edges, in raw units.
        Vec3 normal;
        std::vector<std::size_t> outside;
        std::size_t apex = 0;  ///< The farthest of the points in `outside`.
        Fixed height;
    };

    [[nodiscard]] Facet facet_of(const Corners& corners) const {
        const Vec3 u = cells_[corners[1]] - cells_[corners[0]], v = cells_[corners[2]] - cells_[corners[0]];
        const auto minor = [](Fixed a, Fixed b, Fixed c, Fixed d) {
            return Fixed::from_raw(a.raw() * b.raw() - c.raw() * d.raw());
        };
        const Vec3 area{minor(u.y, v.z, u.z, v.y), minor(u.z, v.x, u.x, v.z), minor(u.x, v.y, u.y, v.x)};
        return {corners, area, normalise(area)};
    }

    [[nodiscard]] bool sees(std::size_t point, const Facet& facet) const {
        return wide_dot(cells_[point] - cells_[facet.corners[0]], facet.area) > Wide{};
    }

    template <class Measure>
    [[nodiscard]] std::size_t farthest_by(Measure measure) const {
        const auto less = [&](const Vec3& a, const Vec3& b) { return measure(a) < measure(b); };
        return static_cast<std::size_t>(std::max_element(cells_.begin(), cells_.end(), less) - cells_.begin());
    }

    bool start() {
        const auto from = [&](const Vec3& origin) {
            return farthest_by([&](const Vec3& p) { return wide_dot(p - origin, p - origin); });
        };
        std::size_t a = from(cells_.front()), b = from(cells_[a]);
        const Vec3 origin = cells_[a], along = normalise(cells_[b] - origin);
        const std::size_t c = farthest_by([&](const Vec3& p) { return max_norm(reject(p - origin, along)); });
        const Facet base = facet_of({a, b, c});
        const auto height = [&](const Vec3& p) { return abs(dot(p - origin, base.normal)); };
        const std::size_t d = farthest_by(height);
        if (height(cells_[d]) <= flat_ + Fixed::from_raw(4)) return false;
        if (sees(d, base)) std::swap(a, b);
        facets_ = {facet_of({a, b, c}), facet_of({b, a, d}), facet_of({c, b, d}), facet_of({a, c, d})};
        for (std::size_t point = 0; point < cells_.size(); ++point) assign(point, 0);
        return true;
    }

    /// Adds a point to the outside set of the facet, from `first` on, that it is highest above.
    void assign(std::size_t point, std::size_t first) {
        Facet* owner = nullptr;
        Fixed most = flat_;
        for (Facet& facet : std::span{facets_}.subspan(first)) {
            const Fixed height = dot(cells_[point] - cells_[facet.corners[0]], facet.normal);
            if (height <= most) continue;
            most = height;
            owner = &facet;
        }
        if (owner == nullptr) return;
        owner->outside.push_back(point);
        if (most <= owner->height) return;
        owner->height = most;
        owner->apex = point;
    }

    void add(std::size_t apex) {
        std::set<std::pair<std::size_t, std::size_t>> edges;
        std::vector<std::size_t> orphans;
        std::erase_if(facets_, [&](const Facet& facet) {
            if (!sees(apex, facet)) return false;
            for (std::size_t i = 0; i < 3; ++i) edges.emplace(facet.corners[i], facet.corners[(i + 1) % 3]);
            orphans.insert(orphans.end(), facet.outside.begin(), facet.outside.end());
            return true;
        });
        const std::size_t first_new = facets_.size();
        for (const auto& [from, to] : edges) {
            if (!edges.contains({to, from})) facets_.push_back(facet_of({from, to, apex}));
        }
        for (const std::size_t point : orphans) assign(point, first_new);
    }

    std::vector<Vec3> cells_;
    Fixed flat_;
    std::vector<Facet> facets_;
};

/// Fills in a face's corners with the 2D convex hull of the vertices `in_plane`, by gift wrapping.
void outline(std::span<const Vec3> vertices, std::uint64_t in_plane, Hull::Face& face) {
    const auto is_in_plane = [&](std::size_t i) { return ((in_plane >> i) & 1) != 0; };
    const Vec3 u = perpendicular(face.normal), v = cross(face.normal, u);
    std::vector<Vec3> flat;
    flat.reserve(vertices.size());
    auto at = static_cast<std::size_t>(std::countr_zero(in_plane));
    for (const Vec3& vertex : vertices) flat.push_back({dot(vertex, u), dot(vertex, v), 0});
    for (std::size_t i = 0; i < flat.size(); ++i) {
        if (is_in_plane(i) && std::pair{flat[i].x, flat[i].y} < std::pair{flat[at].x, flat[at].y}) at = i;
    }
    while (((face.members >> at) & 1) == 0) {
        face.members |= std::uint64_t{1} << at;
        face.corners.push_back(static_cast<std::uint8_t>(at));
        std::size_t next = at;
        for (std::size_t i = 0; i < flat.size(); ++i) {
            const Vec3 best = flat[next] - flat[at], other = flat[i] - flat[at];
            const Wide turn = wide_product(best.x, other.y) - wide_product(best.y, other.x);
            const bool is_beyond = turn == Wide{} && wide_dot(other, other) > wide_dot(best, best);
            if (is_in_plane(i) && (is_negative(turn) || is_beyond)) next = i;
        }
        at = next;
    }
}

/// A side of a hull is one patch if it is flat to within this share of the hull's radius, or failing that this length,
/// but never a twentieth of the hull's thickness.
constexpr Fixed uneven_share = 0.003_fx;
constexpr Fixed uneven_length = 0.0003_fx;
/// One of Hull::sides is flat to within this share of the hull's radius, and has this share of its surface or more.
constexpr Fixed side_flatness = 0.06_fx;
constexpr Fixed side_breadth = 0.125_fx;
/// A side that is flatter rests well on any four corners.
constexpr Fixed missed_unevenness = 0.0005_fx;
/// An edge counts as perpendicular to a direction if its ends are level along it to within this.
constexpr Fixed level_edge = 0.0005_fx;

/// Makes the face along a normal from the vertices that are within `flat` of its plane, and from `own`.
Hull::Face face_along(const Hull& hull, const Vec3& normal, std::uint64_t own, Fixed flat) {
    Hull::Face face{normal, dot(hull.vertices[hull.farthest(normal)], normal)};
    for (std::size_t i = 0; i < hull.vertices.size(); ++i) {
        if (dot(hull.vertices[i], normal) >= face.offset - flat) own |= std::uint64_t{1} << i;
    }
    outline(hull.vertices, own, face);
    face.members = own;
    return face;
}

/// Twice the area within an outline, along its normal, if the hull's radius were 1.
Vec3 area_within(const Hull& hull, std::span<const std::uint8_t> corners) {
    const auto corner = [&](std::size_t i) {
        return (hull.vertices[corners[i]] - hull.vertices[corners[0]]) / hull.radius;
    };
    Vec3 area;
    for (std::size_t i = 2; i < corners.size(); ++i) area += cross(corner(i - 1), corner(i));
    return area;
}

/// The mean normal of a face's outline.
Vec3 fitted_normal(const Hull& hull, const Hull::Face& face) {
    const Vec3 area = area_within(hull, face.corners);
    return face.corners.size() > 3 && max_norm(area) > 0.001_fx ? normalise(area) : face.normal;
}

/// Joins the triangles that lie within `flat` of one plane. Each fitting turns the plane to suit its outline.
std::vector<Hull::Face> merged_triangles(const Hull& hull, Fixed flat, int fittings) {
    // The largest first, since their normals are the most certain.
    std::vector<std::pair<Fixed, std::size_t>> order;
    for (const auto& triangle : hull.triangles) order.emplace_back(-length(area_within(hull, triangle)), order.size());
    std::sort(order.begin(), order.end());
    std::vector<Hull::Face> faces;
    for (const auto& [area, index] : order) {
        const auto& [a, b, c] = hull.triangles[index];
        const std::uint64_t own = std::uint64_t{1} << a | std::uint64_t{1} << b | std::uint64_t{1} << c;
        const Vec3 normal = unit_cross(hull.vertices[b] - hull.vertices[a], hull.vertices[c] - hull.vertices[a]);
        const auto holds_it = [&](const Hull::Face& face) { return (face.members & own) == own; };
        if (normal == Vec3{} || std::any_of(faces.begin(), faces.end(), holds_it)) continue;
        faces.push_back(face_along(hull, normal, own, flat));
        for (int i = 0; i < fittings && faces.back().corners.size() > 3; ++i)
            faces.back() = face_along(hull, fitted_normal(hull, faces.back()), own, flat);
    }
    return faces;
}

void find_faces(Hull& hull) {
    hull.faces = merged_triangles(hull, Fixed::from_raw(hull.radius.raw() >> (flatness_bits + 1)), 0);
    Fixed flat = max(hull.radius * uneven_share, uneven_length);
    for (const Hull::Face& face : hull.faces) flat = min(flat, face.offset / 10);
    hull.patches = merged_triangles(hull, flat, 2);
    hull.patches_at.resize(hull.vertices.size());
    for (Hull::Face& patch : hull.patches) {
        Fixed lowest = patch.offset;
        for_each_bit(0, patch.members, [&](std::uint32_t vertex) {
            hull.patches_at[vertex].push_back(static_cast<std::uint8_t>(&patch - hull.patches.data()));
            lowest = min(lowest, dot(hull.vertices[vertex], patch.normal));
        });
        patch.offset = half(patch.offset + lowest);
    }
}

void find_sides(Hull& hull) {
    Fixed flat = hull.radius * side_flatness, surface = 0;
    for (const Hull::Face& face : hull.faces) flat = min(flat, face.offset / 3);
    for (const auto& triangle : hull.triangles) surface += length(area_within(hull, triangle));
    for (const Hull::Face& side : merged_triangles(hull, flat, 2)) {
        bool is_uneven = false;
        for_each_bit(0, side.members, [&](std::uint32_t vertex) {
            is_uneven = is_uneven || side.offset - dot(hull.vertices[vertex], side.normal) > missed_unevenness;
        });
        const auto is_like_it = [&](const Hull::Face& other) { return dot(side.normal, other.normal) > 0.95_fx; };
        if (length(area_within(hull, side.corners)) >= surface * side_breadth && is_uneven &&
            std::none_of(hull.sides.begin(), hull.sides.end(), is_like_it))
            hull.sides.push_back(side);
    }
}

}  // namespace

void Hull::make_room_for(const Hull& other) {
    vertices.reserve(other.vertices.capacity());
    rough.reserve(other.vertices.capacity());
    faces.reserve(other.faces.capacity());
    patches.reserve(other.patches.capacity());
    sides.reserve(other.sides.capacity());
    patches_at.reserve(other.patches_at.capacity());
    triangles.reserve(other.triangles.capacity());
}

void Hull::stretch(const Hull& other, const Vec3& factor) {
    *this = other;
    centre = scaled(centre, factor);
    radius = 0;
    for (Vec3& vertex : vertices) radius = max(radius, length(vertex = scaled(vertex, factor)));
    rough.assign(vertices);
    // A normal is divided by the factors.
    const Fixed least = min(factor.x, min(factor.y, factor.z));
    const Vec3 shares{least / factor.x, least / factor.y, least / factor.z};
    for (std::vector<Face>* all : {&faces, &patches, &sides}) {
        for (Face& face : *all) {
            const Vec3 in_plane = scaled(face.normal * face.offset, factor);
            face.normal = normalise(scaled(face.normal, shares));
            face.offset = dot(in_plane, face.normal);
        }
    }
}

std::optional<Hull> Hull::around(std::span<const Vec3> points) {
    static_assert(limits::hull_vertices <= 64, "a face has a bit for each vertex");
    const std::vector<Corners> triangles = points.empty() ? std::vector<Corners>{} : Quickhull{points}.run();
    if (triangles.empty()) return std::nullopt;
    std::vector<std::size_t> used;
    Hull hull;
    for (const Corners& corners : triangles) {
        auto& renumbered = hull.triangles.emplace_back();
        for (std::size_t i = 0; i < 3; ++i) {
            renumbered[i] = static_cast<std::uint8_t>(std::find(used.begin(), used.end(), corners[i]) - used.begin());
            if (renumbered[i] == used.size()) used.push_back(corners[i]);
        }
    }
    for (const std::size_t point : used) hull.centre += points[point];
    hull.centre = hull.centre / used.size();
    for (const std::size_t point : used) hull.vertices.push_back(points[point] - hull.centre);
    for (const Vec3& vertex : hull.vertices) hull.radius = max(hull.radius, length(vertex));
    hull.rough.assign(hull.vertices);
    find_faces(hull);
    if (hull.patches.empty()) return std::nullopt;
    find_sides(hull);
    return hull;
}

std::uint32_t Hull::farthest_of(std::uint64_t candidates, const Narrow& direction) const {
    std::uint32_t best = 0;
    Wide most{-1};
    for_each_bit(0, candidates, [&](std::uint32_t i) {
        const Wide height = wide_dot(vertices[i], widened<Fixed::fraction_bits>(direction));
        if (height <= most) return;
        most = height;
        best = i;
    });
    return best;
}

Hull::Outline Hull::outline_towards(const Narrow& direction) const {
    const std::uint64_t foremost = rough.foremost(direction, level_edge);
    const std::uint32_t tip = farthest_of(foremost, direction);
    // Where an edge is foremost, the patch must hold all of it, even if another at one of its ends looks more that way.
    Outline outline{patches.data(), {}, 0};
    std::int64_t best = INT64_MIN;
    for (const std::uint8_t index : patches_at[tip]) {
        const Face& patch = patches[index];
        const bool has_edge = (patch.members & foremost) != std::uint64_t{1} << tip;
        const std::int64_t rank = dot(truncated<30>(patch.normal), direction) + (has_edge ? std::int64_t{1} << 61 : 0);
        if (rank <= best) continue;
        best = rank;
        outline.patch = &patch;
    }
    const std::span<const std::uint8_t> all = outline.patch->corners;
    outline.size = std::min(all.size(), outline.corners.size());
    std::copy_n(all.begin(), outline.size, outline.corners.begin());
    // Of a patch with too many corners, each of the outline's stands for a run of them, and the tip for its own.
    for (std::size_t i = 0; i < outline.size && outline.size < all.size(); ++i) {
        const auto run = all.first((i + 1) * all.size() / outline.size).subspan(i * all.size() / outline.size);
        outline.corners[i] =
            std::find(run.begin(), run.end(), tip) != run.end() ? static_cast<std::uint8_t>(tip) : run.front();
    }
    return outline;
}

}  // namespace fixstep::detail
