#include "mesh/triangulate.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace fixstep::detail {
namespace {

using Point = Triangulator::Point;

constexpr std::int64_t steps_per_corner = 32;
/// Coordinates of this many bits, 2,000 km, leave room in a Wide for the sum of most_corners cross products.
constexpr int coordinate_bits = 53;

/// Twice the triangle's area; positive if a, b, c turn left.
Wide turn(Point a, Point b, Point c) {
    return Wide::product(b.x - a.x, c.y - a.y) - Wide::product(b.y - a.y, c.x - a.x);
}

/// Whether p is inside the anticlockwise triangle, or on its edge.
bool in_triangle(Point p, Point a, Point b, Point c) {
    if (p.x < std::min({a.x, b.x, c.x}) || p.x > std::max({a.x, b.x, c.x})) return false;
    return turn(a, b, p) >= Wide{} && turn(b, c, p) >= Wide{} && turn(c, a, p) >= Wide{};
}

Point seen_along(std::size_t axis, const Vec3& v, int shift) {
    return {v[(axis + 1) % 3].raw() >> shift, v[(axis + 2) % 3].raw() >> shift};
}

Wide area_along(std::size_t axis, std::span<const std::uint32_t> corners, std::span<const Vec3> vertices, int shift) {
    Wide area;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        area = area + turn({0, 0}, seen_along(axis, vertices[corners[i]], shift),
                           seen_along(axis, vertices[corners[(i + 1) % corners.size()]], shift));
    }
    return area;
}

std::size_t least_corner(std::span<const std::uint32_t> corners, std::span<const Vec3> vertices) {
    const auto key = [&](std::size_t i) {
        const Vec3& v = vertices[corners[i]];
        const Vec3& next = vertices[corners[(i + 1) % corners.size()]];
        return std::tuple{v.x, v.y, v.z, next.x, next.y, next.z};
    };
    std::size_t least = 0;
    for (std::size_t i = 1; i < corners.size(); ++i) least = key(i) < key(least) ? i : least;
    return least;
}

}  // namespace

/// Projects the polygon to 2D along the dominant axis of its Newell normal, so that it winds anticlockwise.
void Triangulator::project(std::span<const std::uint32_t> corners, std::span<const Vec3> vertices) {
    Fixed reach;
    for (const std::uint32_t corner : corners) reach = max(reach, max_norm(vertices[corner]));
    const int shift = std::max(0, bit_width(Wide{reach.raw()}) - coordinate_bits);
    std::size_t axis = 0;
    Wide area;
    for (std::size_t other = 0; other < 3; ++other) {
        const Wide seen = area_along(other, corners, vertices, shift);
        if (abs(seen) <= abs(area)) continue;
        axis = other;
        area = seen;
    }
    const std::size_t count = corners.size();
    const std::size_t first = least_corner(corners, vertices);
    ring_.clear();
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t vertex = corners[(first + i) % count];
        const Point at = seen_along(axis, vertices[vertex], shift);
        ring_.push_back({is_negative(area) ? Point{at.y, at.x} : at, vertex, (i + count - 1) % count, (i + 1) % count});
    }
}

Wide Triangulator::turn_at(std::size_t corner) const {
    return turn(ring_[ring_[corner].previous].at, ring_[corner].at, ring_[ring_[corner].next].at);
}

void Triangulator::note_if_obstacle(std::size_t corner) {
    if (ring_[corner].is_obstacle || turn_at(corner) > Wide{}) return;
    ring_[corner].is_obstacle = true;
    obstacles_.push_back(corner);
}

/// Whether the corner is repeated, or the outline doubles back at it. Clipping such a corner changes no area.
bool Triangulator::is_spike(std::size_t corner) const {
    const Point a = ring_[ring_[corner].previous].at;
    const Point b = ring_[corner].at;
    const Point c = ring_[ring_[corner].next].at;
    return turn(a, b, c) == Wide{} &&
           Wide::product(a.x - b.x, c.x - b.x) + Wide::product(a.y - b.y, c.y - b.y) >= Wide{};
}

/// Whether an ear is valid although the outline passes through its tip a second time, at `twin`. The edges at `twin`
/// may cut the ear, or the ear may lie outside the polygon altogether.
bool Triangulator::opens_inwards(std::size_t tip, std::size_t twin) {
    const Point a = ring_[ring_[tip].previous].at;
    const Point b = ring_[tip].at;
    const Point c = ring_[ring_[tip].next].at;
    for (const std::size_t end : {ring_[twin].previous, ring_[twin].next}) {
        if (turn(a, b, ring_[end].at) > Wide{} && turn(b, c, ring_[end].at) > Wide{}) return false;
    }
    // Find the winding number of the ear's centroid. Coordinates are tripled to keep the centroid an integer.
    const Point centre{a.x + b.x + c.x, a.y + b.y + c.y};
    const auto tripled = [&](std::size_t i) { return Point{3 * ring_[i].at.x, 3 * ring_[i].at.y}; };
    int winding = 0;
    std::size_t corner = tip;
    do {
        const Point from = tripled(corner);
        corner = ring_[corner].next;
        const Point to = tripled(corner);
        if (from.y <= centre.y && to.y > centre.y && turn(from, to, centre) > Wide{}) ++winding;
        if (from.y > centre.y && to.y <= centre.y && turn(from, to, centre) < Wide{}) --winding;
        --steps_left_;
    } while (corner != tip);
    return winding > 0;
}

bool Triangulator::is_ear(std::size_t corner) {
    if (turn_at(corner) <= Wide{}) return false;
    const Point a = ring_[ring_[corner].previous].at;
    const Point b = ring_[corner].at;
    const Point c = ring_[ring_[corner].next].at;
    return std::none_of(obstacles_.begin(), obstacles_.end(), [&](std::size_t other) {
        const Point p = ring_[other].at;
        if (--steps_left_ < 0) return true;
        if (ring_[other].is_clipped || other == corner || p == a || p == c) return false;
        return p == b ? !opens_inwards(corner, other) : in_triangle(p, a, b, c);
    });
}

void Triangulator::clip(std::size_t corner, MeshData& mesh) {
    Corner& tip = ring_[corner];
    mesh.triangles.push_back({ring_[tip.previous].vertex, tip.vertex, ring_[tip.next].vertex});
    tip.is_clipped = true;
    ring_[tip.previous].next = tip.next;
    ring_[tip.next].previous = tip.previous;
    note_if_obstacle(tip.previous);
    note_if_obstacle(tip.next);
}

bool Triangulator::add(std::span<const std::uint32_t> corners, MeshData& mesh) {
    if (corners.size() == 3) {
        mesh.triangles.push_back({corners[0], corners[1], corners[2]});
        return true;
    }
    steps_left_ += steps_per_corner * std::ssize(corners);
    project(corners, mesh.vertices);
    obstacles_.clear();
    for (std::size_t corner = 0; corner < ring_.size(); ++corner) note_if_obstacle(corner);

    std::size_t corner = 1;
    std::size_t misses = 0;
    for (std::size_t left = ring_.size(); left > 2; corner = ring_[corner].next) {
        if (--steps_left_ < 0) return false;
        // Only an outline that crosses itself has no ear. Then any convex corner will do, and failing that any at all.
        const bool is_stuck = misses >= 2 * left || (misses >= left && turn_at(corner) > Wide{});
        if (is_stuck || is_spike(corner) || is_ear(corner)) {
            clip(corner, mesh);
            --left;
            misses = 0;
            corner = ring_[corner].next;  // Skipping a corner makes well-shaped triangles, not a fan of slivers.
        } else {
            ++misses;
        }
    }
    return true;
}

}  // namespace fixstep::detail
