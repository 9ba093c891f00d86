#include "geometry/mesh.hpp"

#include "geometry/narrow.hpp"

namespace fixstep::detail {
namespace {

/// Sets the size of the RootGrid. A cell's root takes nearly as much memory as two triangles.
constexpr std::size_t triangles_per_cell = 4;

}  // namespace

void Triangle::find_outwards() {
    for (std::size_t edge = 0; edge < 3; ++edge) {
        const Vec3 outwards = unit_cross(corners[(edge + 1) % 3] - corners[edge], normal);
        for (std::size_t axis = 0; axis < 3; ++axis)
            rough_outwards[edge][axis] = static_cast<std::int16_t>(round(outwards[axis] * (1 << rough_bits)));
        const Vec3 rough = widened<rough_bits>(unpacked(rough_outwards[edge]));
        const Fixed extent = max(0, max(dot(corners[1] - corners[0], rough), dot(corners[2] - corners[0], rough)));
        rough_extents[edge] = saturated<std::int32_t>(narrowed<extent_bits>(extent) + 1);
    }
}

Mesh::Mesh(Heightfield field)
    : heights(std::make_unique<const Heightfield>(std::move(field))),
      low(heights->bounds().low),
      high(heights->bounds().high) {}

Mesh::Mesh(std::span<const Vec3> vertices, std::span<const std::array<std::uint32_t, 3>> indices)
    : low(vertices[indices[0][0]]), high(low) {
    std::vector<TreeItem> items;
    items.reserve(indices.size());
    triangles.reserve(indices.size());
    for (const auto& corners : indices) {
        const auto id = static_cast<std::uint32_t>(triangles.size());
        Triangle& added = triangles.emplace_back(vertices[corners[0]], vertices[corners[1]], vertices[corners[2]]);
        added.find_outwards();
        const auto& [a, b, c] = added.corners;
        low = min(min(low, a), min(b, c));
        high = max(max(high, a), max(b, c));
        if (added.normal != Vec3{}) items.push_back({added.bounds(), id});
    }
    seams_ = find_seams(triangles, vertices, indices);
    tree = {std::move(items), triangles.size() / triangles_per_cell};
}

}  // namespace fixstep::detail
