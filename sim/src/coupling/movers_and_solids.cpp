// What stops a mover, apart from characters.
#include <fixstep/sim/attachments.hpp>

#include "characters/characters.hpp"
#include "coupling/coupling.hpp"
#include "motion/attachments.hpp"
#include "motion/owners.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

bool is_child_or_character(const World& world, Entity entity, Entity mover) {
    return is_attached_to(world, entity, mover) || is_free_character(world, entity);
}

/// Dynamic bodies are skipped too, since the solver pushes them out of the way.
bool is_child_or_pushed(const World& world, Entity entity, Entity mover) {
    return is_child_or_character(world, entity, mover) || is_dynamic(world, entity);
}

/// A mesh cannot be swept, so the other collider is swept back against it. Against another mesh it is its bounding box.
std::optional<Hit> sweep_mesh_at(const World& world, const Proxy& mesh, Entity other, const Course& course) {
    if (const std::optional<Shape> shape = Shape::of(world, other)) {
        std::optional<Hit> hit =
            sweep_at(world, mesh.entity, *shape, *world.find<Transform>(other), -course.motion, Inside::may_leave);
        if (hit) hit->entity = other;
        return hit;
    }
    return sweep_at(world, other, Shape::box(mesh.solid->core * 2), course.from * Transform{mesh.solid->middle, {}},
                    course.motion, Inside::may_leave);
}

bool stands_still(const World& world, Entity entity) {
    const Entity root = root_of(world, entity);
    return world.find<Velocity>(root) == nullptr && world.find<Spin>(root) == nullptr;
}

/// Whether `other` is the wall or the floor that a door or a lift lies in at an end of its track.
bool is_housing(const World& world, const Proxy& mover, const Proxy& other, const Course& course, const Track& track) {
    if (!is_static(other.entity) && !stands_still(world, other.entity)) return false;
    const std::optional<Shape> own = Shape::of(world, mover.entity);
    for (const Vec3& end : {track.origin, track.target}) {
        const Transform at = Transform{end, course.from.rotation} * Transform{own ? Vec3{} : mover.solid->middle, {}};
        const auto overlap = sweep_at(world, other.entity, own.value_or(Shape::box(mover.solid->core * 2)), at, {});
        if (overlap && overlap->depth > touch_tolerance) return true;
    }
    if (!other.solid->mesh) return false;
    // A mesh has no inside, so what is hidden behind it overlaps nothing. A pocket is taken to be a little deeper than
    // the mover is long.
    const Vec3 way = normalise(course.motion);
    const Fixed pocket = dot(mover.aabb().high - mover.aabb().low, abs(way)) * 1.25_fx + length(course.motion);
    const bool rises = dot(way, track.up) > 0.5_fx;
    return length(track.target - course.from.position) <= pocket ||
           (rises && length(course.from.position - track.origin) <= pocket);
}

std::optional<Hit> first_solid(const World& world, Entity mover, const Course& course, const Passage& passage) {
    const BroadPhase& broad_phase = broad_phase_of(world);
    const Proxy* own = broad_phase.find(mover);
    std::optional<Hit> first;
    if (own == nullptr || own->solid->responses.blocked == 0 || course.motion == Vec3{}) return first;
    const Filter filter{
        own->solid->channel, own->solid->responses.with(channels::projectile, Response::ignore), mover, Response::block,
        passage.target,      passage.pushes ? is_child_or_pushed : is_child_or_character};
    const std::optional<Shape> shape = Shape::of(world, mover);
    const Aabb box = within_reach(own->aabb().swept(course.motion, touch_tolerance));
    const auto consider = [&](const Proxy& other) {
        if (!box.meets(other.aabb()) || response_of(&world, filter, other) != Response::block) return;
        const std::optional<Hit> hit =
            shape ? sweep_at(world, other.entity, *shape, course.from, course.motion, Inside::may_leave)
                  : sweep_mesh_at(world, *own, other.entity, course);
        if (!hit || (passage.track && is_housing(world, *own, other, course, *passage.track))) return;
        if (!first || comes_before(*hit, *first)) first = hit;
    };
    broad_phase.for_each_near(box, false, consider);
    if (!passage.through_level) broad_phase.for_each_near(box, true, consider);
    return first;
}

}  // namespace

std::optional<Hit> clear_the_way(World& world, Entity mover, const Course& course, const Passage& passage) {
    const std::optional<Hit> solid = first_solid(world, mover, course, passage);
    const Fixed open = solid ? solid->fraction : 1;
    std::optional<Hit> character =
        meet_characters(world, mover, {course.from, course.motion * open, course.axis, course.degrees}, passage);
    if (character) character->fraction *= open;
    return character && (!solid || character->fraction < open) ? character : solid;
}

}  // namespace fixstep::detail
