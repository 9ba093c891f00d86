#pragma once

#include <optional>

#include <fixstep/sim/collider.hpp>
#include <fixstep/sim/entity_set.hpp>
#include <fixstep/sim/rules.hpp>

/// The shapes that queries take, and the results that they return.
namespace fixstep {
class World;
namespace detail {
struct Solid;
}

/// Shapes that penetrate less than this count as only touching. It exceeds the rounding error of the largest shapes, so
/// that a shape can glide along a surface, and over the seams in it, without catching.
inline constexpr Fixed touch_tolerance = Fixed::from_raw(1 << 18);  // 0.06 mm

/// A shape to query with. Sizes are clamped to the limits of a collider's.
class Shape {
public:
    static Shape sphere(Fixed radius);
    /// `height` is overall, along the shape's own Z.
    static Shape capsule(Fixed radius, Fixed height);
    /// `size` is from face to face.
    static Shape box(const Vec3& size);
    /// Returns a collider's own shape, with its scale, valid for as long as the rules. None for a mesh, and for a
    /// cylinder, a hull or a compound that the rules don't hold.
    static std::optional<Shape> of(const Rules& rules, const Collider& collider);
    /// Returns the shape of an entity's collider, valid until that changes. None for a mesh, or without a collider.
    static std::optional<Shape> of(const World& world, Entity entity);

    /// The shape is the box of these half sizes (a point for a sphere, a line for a capsule), grown by radius(). A
    /// cylinder, a hull or a compound lies within that box.
    [[nodiscard]] const Vec3& core() const { return core_; }
    [[nodiscard]] Fixed radius() const { return radius_; }
    /// The full geometry of a cylinder, a hull or a compound. Null for a sphere, a capsule or a box.
    [[nodiscard]] const detail::Solid* solid() const { return solid_; }

private:
    Shape(const Vec3& core, Fixed radius, const detail::Solid* solid = nullptr)
        : core_(core), radius_(radius), solid_(solid) {}

    Vec3 core_;
    Fixed radius_;
    const detail::Solid* solid_;
};

struct Hit {
    Entity entity{};
    Fixed fraction{};  ///< Of the motion, from 0 to 1.
    Vec3 point{};      ///< On the surface that was hit.
    Vec3 normal{};     ///< Of length 1, from that surface towards the query.
    Fixed depth{};     ///< If the query starts inside, how far along `normal` it must move to get out; otherwise 0.
    std::uint32_t triangle = 0;  ///< Of a mesh: an index into its MeshData::triangles.

    friend constexpr bool operator==(const Hit&, const Hit&) = default;
};

/// How a sweep treats a collider that it starts inside.
enum class Inside : std::uint8_t {
    hit,        ///< A hit at fraction 0.
    may_leave,  ///< A hit only if the motion leads deeper.
};

struct Nearest {
    Vec3 point{};      ///< On the surface.
    Vec3 normal{};     ///< Of length 1, outwards; from a mesh, towards the point that was asked about.
    Fixed distance{};  ///< Negative inside anything but a mesh.
};

/// How collision queries find their candidates. Every choice gives the same results.
enum class Search : std::uint8_t {
    fastest,     ///< Trees, in vector instructions if this CPU has them.
    scalar,      ///< Trees, without vector instructions.
    exhaustive,  ///< Every collider and triangle, for checking the trees.
};

/// What Search::fastest uses here: "avx2", "neon", "simd128" or "scalar".
std::string_view fastest_search();

namespace modules {

/// An axis-aligned bounding box, with exact coordinates.
struct Aabb {
    Vec3 low{};
    Vec3 high{};

    [[nodiscard]] constexpr bool meets(const Aabb& other) const {
        // Without branches, which could not be predicted.
        const Vec3 below = other.high - low, above = high - other.low;
        return (below.x.raw() | below.y.raw() | below.z.raw() | above.x.raw() | above.y.raw() | above.z.raw()) >= 0;
    }
    [[nodiscard]] constexpr bool holds(const Aabb& other) const {
        return min(low, other.low) == low && max(high, other.high) == high;
    }
    constexpr void include(const Aabb& other) { *this = {min(low, other.low), max(high, other.high)}; }
    /// Returns the AABB of all that this box covers during `motion`, grown by `margin`.
    [[nodiscard]] FIXSTEP_INLINE constexpr Aabb swept(const Vec3& motion, Fixed margin) const {
        const Vec3 grown{margin, margin, margin};
        return {low + min(motion, Vec3{}) - grown, high + max(motion, Vec3{}) + grown};
    }
};

}  // namespace modules
}  // namespace fixstep
