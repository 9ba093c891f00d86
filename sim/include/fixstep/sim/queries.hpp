#pragma once

#include <optional>
#include <span>

#include <fixstep/sim/shape.hpp>
#include <fixstep/sim/world.hpp>

/// Questions about the colliders of a world. They change nothing, don't allocate, and see every change at once.
///
/// A query may be of any length. One that starts more than 130 km out along an axis finds nothing.
namespace fixstep {

/// Which colliders a query sees. It takes part in the weaker-response rule as a collider would.
struct Filter {
    Channel channel = channels::query;
    Responses responses{};
    Entity ignore{};                      ///< Usually the entity that makes the query.
    Response at_least = Response::block;  ///< Lower it to `overlap` to see triggers too.

    Entity also_ignore{};
    /// Skips any non-static entity for which `skip(world, entity, ignore)` is true. For example, is_attached_to.
    bool (*skip)(const World&, Entity, Entity) = nullptr;

    /// Returns a filter that sees what blocks this entity's collider.
    static constexpr Filter of(const Collider& collider, Entity entity) {
        return {
            collider.channel, {collider.responses.noticed, collider.trigger ? 0 : collider.responses.blocked}, entity};
    }
};

/// The first thing on the line from `origin` to `origin + motion`. No ray slips between a mesh's triangles.
/// Ties go to the deeper hit, then to the lower entity, then to the lower triangle; for sweeps too.
std::optional<Hit> raycast(const World& world, const Vec3& origin, const Vec3& motion, const Filter& filter = {});

/// The first thing that a shape meets as it moves, without turning, by `motion`.
std::optional<Hit> sweep(const World& world, const Shape& shape, const Transform& from, const Vec3& motion,
                         const Filter& filter = {}, Inside inside = Inside::hit);

/// Returns the number of entities that a shape overlaps, and writes as many as fit to `found`, lowest first.
std::size_t overlap(const World& world, const Shape& shape, const Transform& at, std::span<Entity> found,
                    const Filter& filter = {.at_least = Response::overlap});

/// A sweep against the collider of `target` alone, ignoring channels.
std::optional<Hit> sweep_at(const World& world, Entity target, const Shape& shape, const Transform& from,
                            const Vec3& motion, Inside inside = Inside::hit);

/// The point of an entity's collider that is nearest to `position`. None if queries see no collider of that entity.
std::optional<Nearest> nearest_point(const World& world, Entity entity, const Vec3& position);

}  // namespace fixstep
