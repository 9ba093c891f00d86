#pragma once

#include <fixstep/sim/limits.hpp>
#include <fixstep/sim/schema.hpp>

namespace fixstep {

/// What happens when two things meet. Each has a response to the other's channel, and the weaker one wins.
enum class Response : std::uint8_t {
    ignore,
    overlap,  ///< They pass through each other, with Entered and Exited.
    block,
};
FIXSTEP_CHOICE(Response, "ignore", "overlap", "block");

/// A Response for each channel. By default all are `block`.
struct Responses {
    std::uint32_t noticed = 0xffffffff;  ///< A bit for each channel that is not ignored.
    std::uint32_t blocked = 0xffffffff;  ///< A bit for each channel that is blocked.

    static constexpr Responses all(Response response) {
        return {response >= Response::overlap ? 0xffffffff : 0, response == Response::block ? 0xffffffff : 0};
    }
    [[nodiscard]] constexpr Responses with(Channel channel, Response response) const {
        const std::uint32_t bit = 1U << (channel.index % limits::channels);
        return {(noticed & ~bit) | (all(response).noticed & bit), (blocked & ~bit) | (all(response).blocked & bit)};
    }
    [[nodiscard]] constexpr Response to(Channel channel) const {
        const std::uint32_t bit = 1U << (channel.index % limits::channels);
        if ((noticed & bit) == 0) return Response::ignore;
        return (blocked & bit) == 0 ? Response::overlap : Response::block;
    }

    friend constexpr bool operator==(Responses, Responses) = default;
};
FIXSTEP_RECORD(Responses, "responses", noticed, blocked);

enum class ShapeKind : std::uint8_t { sphere, capsule, box, mesh, cylinder, hull, compound, heightfield };
FIXSTEP_CHOICE(ShapeKind, "sphere", "capsule", "box", "mesh", "cylinder", "hull", "compound", "heightfield");

/// Whether a shape is only triangles, with no inside.
constexpr bool is_surface(ShapeKind shape) { return shape == ShapeKind::mesh || shape == ShapeKind::heightfield; }

/// Which of a mesh's own axes points up. With `y`, its x, y, z become x, -z, y.
enum class UpAxis : std::uint8_t { y, z };
FIXSTEP_CHOICE(UpAxis, "y", "z");

namespace detail {
/// Which of a mesh's own axes is its front, and is turned to its entity's +X. front_axis.hpp exports it.
enum class FrontAxis : std::uint8_t { x, minus_x, y, minus_y, z, minus_z };
FIXSTEP_CHOICE(FrontAxis, "x", "-x", "y", "-y", "z", "-z");
}  // namespace detail

/// An entity's shape, in the frame of its Transform. A mesh is only its triangles; every other shape is solid.
struct Collider {
    ShapeKind shape = ShapeKind::sphere;
    UpAxis up = UpAxis::y;
    bool trigger = false;  ///< Weakens every `block` to `overlap`.
    bool one_way = false;  ///< It blocks only what comes down on its +Z side.
    detail::FrontAxis faces = detail::FrontAxis::x;
    Padding<3> padding{};
    MeshId file{};
    Channel channel = channels::world;
    Responses responses{};
    Fixed radius{};  ///< Of a sphere, a capsule or a cylinder.
    Fixed height{};  ///< Of a capsule or a cylinder, overall, along its own Z.
    Vec3 size{};     ///< Of a box, from face to face; or of a heightfield.
    Fixed friction = 0.6_fx;
    Fixed bounciness{};
    Vec3 scale{1, 1, 1};  ///< Copied from the entity's Scale at load.
    Key outline{};        ///< The digest of the entity's HullPoints or ColliderParts, at load.

    static constexpr Collider sphere(Fixed radius) { return {.shape = ShapeKind::sphere, .radius = radius}; }
    static constexpr Collider capsule(Fixed radius, Fixed height) {
        return {.shape = ShapeKind::capsule, .radius = radius, .height = height};
    }
    static constexpr Collider box(const Vec3& size) { return {.shape = ShapeKind::box, .size = size}; }
    static constexpr Collider cylinder(Fixed radius, Fixed height) {
        return {.shape = ShapeKind::cylinder, .radius = radius, .height = height};
    }
    /// The convex hull of a mesh's vertices or, with no mesh, of the entity's HullPoints.
    static constexpr Collider hull(MeshId mesh = {}) {
        return {.shape = ShapeKind::hull, .up = UpAxis::z, .file = mesh};
    }
    /// A compound of the entity's ColliderParts.
    static constexpr Collider compound() { return {.shape = ShapeKind::compound}; }
    static constexpr Collider mesh(MeshId mesh) { return {.shape = ShapeKind::mesh, .up = UpAxis::z, .file = mesh}; }
    /// Centred on its entity in x and y. Its heights go from z = 0 to `size.z`.
    static constexpr Collider heightfield(MeshId heights, const Vec3& size) {
        return {.shape = ShapeKind::heightfield, .file = heights, .size = size};
    }

    [[nodiscard]] constexpr Collider as_trigger() const {
        Collider copy = *this;
        copy.trigger = true;
        return copy;
    }
};
FIXSTEP_TUNING(Collider, "collider", shape, up, trigger, one_way, faces, padding, file, channel, responses, radius,
               height, size, (friction, between(0, 100)), (bounciness, between(0, 1)), (scale, internal),
               (outline, internal));

/// The points of a Collider that is a hull without a file.
struct HullPoints {
    List<Vec3, 128> points{};
};
FIXSTEP_TUNING(HullPoints, "collider.points", points);

/// One convex shape of a compound. The keys of its shape are those of a Collider.
struct ColliderPart {
    ShapeKind shape = ShapeKind::sphere;
    UpAxis up = UpAxis::y;
    detail::FrontAxis faces = detail::FrontAxis::x;
    Padding<1> padding{};
    MeshId file{};
    Fixed radius{};
    Fixed height{};
    Vec3 size{};
    Vec3 position{};
    Quat rotation{};
    List<Vec3, 12> points{};
};
FIXSTEP_RECORD(ColliderPart, "collider_part", shape, up, faces, padding, file, radius, height, size, position, rotation,
               points);

/// The parts of a Collider that is a compound.
struct ColliderParts {
    List<ColliderPart, 16> parts{};
};
FIXSTEP_TUNING(ColliderParts, "collider.parts", parts);

/// `entity` has begun to overlap `other`: a trigger, or a collider to which its response is `overlap`.
/// Static entities, meshes and triggers are never `entity`.
struct Entered {
    Entity entity{};
    Entity other{};
};
FIXSTEP_RECORD(Entered, "enter", entity, other);

/// A pair no longer overlaps, or one of the two has despawned or lost its collider. Every Entered gets an Exited.
struct Exited {
    Entity entity{};
    Entity other{};
};
FIXSTEP_RECORD(Exited, "exit", entity, other);

/// A row of `world.list<Overlap>()`: a pair between its Entered and its Exited. The list is sorted.
struct Overlap {
    Entity entity{};
    Entity other{};

    friend constexpr auto operator<=>(const Overlap&, const Overlap&) = default;
};
FIXSTEP_RECORD(Overlap, "overlap", entity, other);

}  // namespace fixstep
