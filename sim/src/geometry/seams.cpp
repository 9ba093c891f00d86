// Classifies a mesh's edges: which are real, and which are internal edges where two triangles merely meet.
#include <algorithm>
#include <numeric>
#include <tuple>

#include "geometry/mesh.hpp"

namespace fixstep::detail {
namespace {

/// The sine of the steepest ridge that is taken for a smooth surface: 5 degrees.
constexpr Fixed gentlest_edge = 0.087_fx;
/// The sine of the gentlest concave edge that counts as a hollow: half a degree.
constexpr Fixed gentlest_hollow = 0.009_fx;
/// The sine of the gentlest ridge. Over a metre, it rises by 0.1 mm.
constexpr Fixed gentlest_ridge = 0.0004_fx;
/// If more triangles share one edge, the rest are ignored.
constexpr std::size_t most_at_an_edge = 8;

struct Side {
    std::uint32_t low;  ///< The welded vertices at its ends.
    std::uint32_t high;
    std::uint32_t id;  ///< Three times the triangle, plus the edge.

    friend constexpr auto operator<=>(const Side&, const Side&) = default;
};

/// Returns, for each vertex, the index of the first vertex at the same position.
std::vector<std::uint32_t> weld(std::span<const Vec3> vertices) {
    std::vector<std::uint32_t> order(vertices.size());
    std::iota(order.begin(), order.end(), 0);
    const auto key = [&](std::uint32_t i) { return std::tuple{vertices[i].x, vertices[i].y, vertices[i].z, i}; };
    std::sort(order.begin(), order.end(), [&](std::uint32_t a, std::uint32_t b) { return key(a) < key(b); });
    std::vector<std::uint32_t> welded(vertices.size());
    for (std::size_t i = 0; i < order.size(); ++i) {
        const bool repeats = i > 0 && vertices[order[i]] == vertices[order[i - 1]];
        welded[order[i]] = repeats ? welded[order[i - 1]] : order[i];
    }
    return welded;
}

/// Returns the unit vector that is perpendicular to an edge and points into its triangle.
Vec3 inwards(std::span<const Triangle> triangles, const Side& side) {
    const Triangle& triangle = triangles[side.id / 3];
    return unit_cross(triangle.normal, triangle.corners[(side.id + 1) % 3] - triangle.corners[side.id % 3]);
}

void mark(std::span<const Triangle> triangles, std::span<const Side> at_one_edge, std::vector<Seams>& seams) {
    std::array<Vec3, most_at_an_edge> ways;
    const std::size_t count = std::min(at_one_edge.size(), most_at_an_edge);
    for (std::size_t i = 0; i < count; ++i) ways[i] = inwards(triangles, at_one_edge[i]);
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t id = at_one_edge[i].id;
        const auto bit = static_cast<std::uint8_t>(1U << (id % 3));
        if (i == 0) seams[id / 3].first |= bit;
        for (const Vec3& other : std::span{ways}.first(count)) {
            const Fixed rise = dot(other, triangles[id / 3].normal);
            if (dot(other, ways[i]) > 0 && abs(rise) < gentlest_edge) continue;  // The same triangle, or a copy.
            seams[id / 3].add_neighbour(id % 3, rise);
        }
    }
}

}  // namespace

void Seams::add_neighbour(std::size_t edge, Fixed rise) {
    const auto bit = static_cast<std::uint8_t>(1U << edge);
    for (std::size_t side = 0; side < 2; ++side, rise = -rise) {
        (rise > -gentlest_edge ? covered : sharp)[side] |= bit;
        if (rise > gentlest_hollow) hollow[side] |= bit;
        if (rise < -gentlest_ridge) ridge[side] |= bit;
    }
}

void Seams::finish() {
    for (std::size_t side = 0; side < 2; ++side) {
        sharp[side] |= static_cast<std::uint8_t>(covered[side] ^ 0b111);
        ridge[side] &= static_cast<std::uint8_t>(~sharp[side]);
    }
}

std::vector<Seams> find_seams(std::span<const Triangle> triangles, std::span<const Vec3> vertices,
                              std::span<const std::array<std::uint32_t, 3>> indices) {
    const std::vector<std::uint32_t> welded = weld(vertices);
    std::vector<Side> sides;
    sides.reserve(3 * indices.size());
    for (std::uint32_t id = 0; id < 3 * indices.size(); ++id) {
        const std::uint32_t from = welded[indices[id / 3][id % 3]], to = welded[indices[id / 3][(id + 1) % 3]];
        if (triangles[id / 3].normal != Vec3{}) sides.push_back({std::min(from, to), std::max(from, to), id});
    }
    std::sort(sides.begin(), sides.end());
    std::vector<Seams> seams(triangles.size());
    for (auto first = sides.begin(); first != sides.end();) {
        const auto end = std::find_if(
            first, sides.end(), [&](const Side& side) { return side.low != first->low || side.high != first->high; });
        mark(triangles, {&*first, static_cast<std::size_t>(end - first)}, seams);
        first = end;
    }
    for (Seams& own : seams) own.finish();
    return seams;
}

}  // namespace fixstep::detail
