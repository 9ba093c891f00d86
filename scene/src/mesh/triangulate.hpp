#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <fixstep/sim/scene.hpp>

namespace fixstep::detail {

inline constexpr std::size_t most_corners = 16'384;

/// Triangulates the polygons of one file by ear clipping, in exact integer arithmetic.
///
/// A polygon may be concave or non-planar, repeat its corners, and reach a hole along a doubled edge. Which corner it
/// starts from makes no difference. A self-intersecting polygon has no right answer, and gets arbitrary triangles.
class Triangulator {
public:
    /// Adds corners.size() - 2 triangles to the mesh, some perhaps with no area. There are 3 to most_corners corners.
    /// Returns false once the file's polygons exceed the work budget. The worst case is cubic in a polygon's size.
    bool add(std::span<const std::uint32_t> corners, MeshData& mesh);

    struct Point {
        std::int64_t x;
        std::int64_t y;

        friend bool operator==(Point, Point) = default;
    };

private:
    /// The work budget beyond a per-corner allowance that covers ordinary faces. It takes a second or two.
    static constexpr std::int64_t spare_steps = std::int64_t{1} << 27;

    struct Corner {
        Point at;
        std::uint32_t vertex;
        std::size_t previous;
        std::size_t next;
        bool is_obstacle = false;
        bool is_clipped = false;
    };

    void project(std::span<const std::uint32_t> corners, std::span<const Vec3> vertices);
    void note_if_obstacle(std::size_t corner);
    [[nodiscard]] Wide turn_at(std::size_t corner) const;
    [[nodiscard]] bool is_spike(std::size_t corner) const;
    bool is_ear(std::size_t corner);
    bool opens_inwards(std::size_t tip, std::size_t twin);
    void clip(std::size_t corner, MeshData& mesh);

    std::vector<Corner> ring_;            ///< Anticlockwise.
    std::vector<std::size_t> obstacles_;  ///< The non-convex corners; any blocked ear contains one.
    std::int64_t steps_left_ = spare_steps;
};

}  // namespace fixstep::detail
