#pragma once

#include <memory>
#include <vector>

#include "geometry/heightfield.hpp"
#include "geometry/static_tree.hpp"

namespace fixstep::detail {

/// Triangles are neighbours where they have two corners at exactly the same places.
std::vector<Seams> find_seams(std::span<const Triangle> triangles, std::span<const Vec3> vertices,
                              std::span<const std::array<std::uint32_t, 3>> indices);

/// Room for a triangle that a heightfield has made.
using TriangleRoom = std::optional<Triangle>;

/// Triangles in their collider's own frame: either a list with a tree, or a heightfield.
class Mesh {
public:
    /// The indices must be in range, and there must be a triangle.
    Mesh(std::span<const Vec3> vertices, std::span<const std::array<std::uint32_t, 3>> indices);
    explicit Mesh(Heightfield field);

    [[nodiscard]] std::uint32_t size() const {
        return heights ? heights->size() : static_cast<std::uint32_t>(triangles.size());
    }
    /// The result lasts as long as `room` is left alone. A triangle without area has no normal.
    [[nodiscard]] const Triangle& triangle(std::uint32_t id, TriangleRoom& room) const {
        return heights ? room.emplace(heights->triangle(id)) : triangles[id];
    }
    [[nodiscard]] Seams seams_of(std::uint32_t id, const Triangle& own) const {
        return heights ? heights->seams(id, own) : seams_[id];
    }

    /// Only a search needs to know which of these two it has. Triangles without area are not in the tree.
    std::unique_ptr<const Heightfield> heights;
    std::vector<Triangle> triangles;
    StaticTree tree;
    Vec3 low;
    Vec3 high;

private:
    std::vector<Seams> seams_;
};

}  // namespace fixstep::detail
