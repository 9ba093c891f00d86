#pragma once

#include <optional>
#include <span>

#include <fixstep/sim/collider.hpp>
#include <fixstep/sim/world.hpp>

/// Questions about the colliders of a world. They change nothing, don't allocate, and see every change at once.
///
/// A query may be of any length. One that starts more than 130 km out along an axis finds nothing.
namespace fixstep {
namespace detail {
struct Solid;
}

/// Shapes that are less deep in each other than this only touch. It exceeds the rounding error of the largest shapes,
/// so that a shape can glide along a surface, and over the seams in it, without catching.
inline constexpr Fixed touch_tolerance = Fixed::from_raw(1 << 18);  // 0.06 mm

/// A shape to query with. Sizes are clamped to the limits of a collider's.
class Shape {
public:
    static Shape sphere(Fixed radius);
    /// `height` is overall, along the shape's own Z.
    static Shape capsule(Fixed radius, Fixed height);
    /// `size` is from face to face.
    static Shape box(const Vec3& size);
    /// A collider's own shape, with its scale, for as long as the rules last. None for a mesh, and for a cylinder, a
    /// hull or a compound that the rules don't hold.
    static std::optional<Shape> of(const Rules& rules, const Collider& collider);

    /// The shape is the box of these half sizes (a point for a sphere, a line for a capsule), grown by radius(). A
    /// cylinder, a hull or a compound lies within that box.
    [[nodiscard]] const Vec3& core() const { return core_; }
    [[nodiscard]] Fixed radius() const { return radius_; }

private:
    friend struct detail::Access;
    Shape(const Vec3& core, Fixed radius, const detail::Solid* solid = nullptr)
        : core_(core), radius_(radius), solid_(solid) {}

    Vec3 core_;
    Fixed radius_;
    const detail::Solid* solid_;  ///< Null for a sphere, a capsule or a box.
};

/// Which colliders a query sees. It takes part in the weaker-response rule as a collider would.
struct Filter {
    Channel channel = channels::query;
    Responses responses;
    Entity ignore;                        ///< Usually whoever asks.
    Response at_least = Response::block;  ///< Lower it to `overlap` to see triggers too.

    Entity also_ignore;
    /// Passes by any entity that is not static for which `skip(world, entity, ignore)` is true: is_attached_to, say.
    bool (*skip)(const World&, Entity, Entity) = nullptr;

    /// Sees what blocks this entity's collider.
    static constexpr Filter of(const Collider& collider, Entity entity) {
        return {
            collider.channel, {collider.responses.noticed, collider.trigger ? 0 : collider.responses.blocked}, entity};
    }
};

struct Hit {
    Entity entity;
    Fixed fraction;  ///< Of the motion, from 0 to 1.
    Vec3 point;      ///< On the surface that was hit.
    Vec3 normal;     ///< Of length 1, from that surface towards the query.
    Fixed depth;     ///< If the query starts inside, how far along `normal` it must move to get out; otherwise 0.
    std::uint32_t triangle = 0;  ///< Of a mesh: an index into its MeshData::triangles.

    friend constexpr bool operator==(const Hit&, const Hit&) = default;
};

/// What a sweep makes of a collider that it starts inside.
enum class Inside : std::uint8_t {
    hit,        ///< A hit at fraction 0.
    may_leave,  ///< A hit only if the motion leads deeper.
};

/// The first thing on the line from `origin` to `origin + motion`. No ray slips between a mesh's triangles.
/// Ties go to the deeper hit, then to the lower entity, then to the lower triangle; for sweeps too.
std::optional<Hit> raycast(const World& world, const Vec3& origin, const Vec3& motion, const Filter& filter = {});

/// The first thing that a shape meets as it moves, without turning, by `motion`.
std::optional<Hit> sweep(const World& world, const Shape& shape, const Transform& from, const Vec3& motion,
                         const Filter& filter = {}, Inside inside = Inside::hit);

/// Counts the entities that a shape overlaps, and writes as many as fit to `found`, lowest first.
std::size_t overlap(const World& world, const Shape& shape, const Transform& at, std::span<Entity> found,
                    const Filter& filter = {.at_least = Response::overlap});

/// A sweep at one entity's collider alone, whatever their channels.
std::optional<Hit> sweep_at(const World& world, Entity target, const Shape& shape, const Transform& from,
                            const Vec3& motion, Inside inside = Inside::hit);

struct Nearest {
    Vec3 point;      ///< On the surface.
    Vec3 normal;     ///< Of length 1, outwards; from a mesh, towards the point that was asked about.
    Fixed distance;  ///< Negative inside anything but a mesh.
};

/// The point of an entity's collider that is nearest to `position`. None if queries see no collider of that entity.
std::optional<Nearest> nearest_point(const World& world, Entity entity, const Vec3& position);

}  // namespace fixstep
