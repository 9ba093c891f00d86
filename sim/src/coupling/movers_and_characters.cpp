// How a mover meets characters and bodies.
#include <fixstep/sim/attachments.hpp>

#include "characters/capsule.hpp"
#include "characters/characters.hpp"
#include "characters/modes.hpp"
#include "characters/riding.hpp"
#include "coupling/coupling.hpp"
#include "motion/owners.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

constexpr int most_shoves = 16;
/// The sine of the slant below which a push from above crushes a character instead of squeezing it aside.
constexpr Fixed least_level_push = 0.2_fx;

/// Whether the entity stands on the mover or on one of its children, directly or on top of another rider.
bool is_rider(const World& world, Entity entity, Entity mover) {
    for (std::uint32_t height = 0; height < limits::hierarchy; ++height) {
        const auto* character = world.find<Character>(entity);
        if (character == nullptr) break;
        entity = character->ground;
        if (entity == mover || is_attached_to(world, entity, mover)) return true;
    }
    return false;
}

bool is_child_or_character(const World& world, Entity entity, Entity mover) {
    return is_attached_to(world, entity, mover) || is_free_character(world, entity);
}

/// Dynamic bodies are skipped too, since the solver pushes them out of the way.
bool is_child_or_pushed(const World& world, Entity entity, Entity mover) {
    return is_child_or_character(world, entity, mover) || is_dynamic(world, entity);
}

/// Moves a capsule `depth` along `normal`, or tries to. On the ground it is walked there, over kerbs and slopes.
void shove(Slider& capsule, const Character& character, const CharacterTuning& tuning, const Vec3& up,
           const Vec3& normal, Fixed depth) {
    const Polar level = to_polar(reject(normal, up));
    if (character.mode != MovementMode::walking || level.length < least_level_push || dot(normal, up) > level.length) {
        return capsule.slide(normal * depth, [](const Hit& met) { return met.normal; });
    }
    Motion motion{{capsule, tuning.step_height, Footing::least_upward(tuning), up},
                  level.direction * (depth / level.length),
                  Ground{character.ground, up, character.ground_height}};
    walk(motion, 1);
    capsule = motion.footing.capsule();
}

/// Returns the fraction of the mover's motion at which a character stops it, if it does. The mover stops at the
/// character's skin: any nearer, and the character would back away by itself. A rider moves later, in its own system.
std::optional<Fixed> meet(World& world, Entity entity, Entity mover, const Vec3& motion, bool push) {
    const Transform at = *world.find<Transform>(entity);
    const Character& character = *world.find<Character>(entity);
    const CharacterTuning& tuning = *world.find<CharacterTuning>(entity);
    const bool rides = is_rider(world, entity, mover);
    Slider capsule = capsule_of(world, entity, rides ? as_rider(tuning) : tuning, character.crouched, at, mover);
    const std::optional<Hit> hit = sweep_at(world, mover, capsule.shape(), at, -motion, Inside::may_leave);
    if (!hit) return std::nullopt;
    if (!push && !rides) return hit->fraction;

    const Fixed depth = dot(motion, hit->normal) * (1 - hit->fraction);
    Fixed shortfall = depth;
    // Along a slope or a wall the character moves less far than it is pushed, so push it again.
    for (int i = 0; i < most_shoves && shortfall > touch_tolerance; ++i) {
        shove(capsule, character, tuning, Basis::of(at.rotation).z, hit->normal, shortfall);
        shortfall = depth - dot(capsule.position() - at.position, hit->normal);
    }
    if (!rides) world.move_to(entity, {capsule.position(), at.rotation});
    if (shortfall <= touch_tolerance) return std::nullopt;
    return max(hit->fraction, 1 - (1 - hit->fraction) * (shortfall / depth));
}

}  // namespace

std::optional<Hit> clear_the_way(World& world, Entity mover, const Transform& from, const Vec3& motion, Entity target,
                                 bool push) {
    const auto* collider = world.find<Collider>(mover);
    const std::optional<Shape> shape =
        world.is_enabled<Collider>(mover) ? Shape::of(world.rules(), *collider) : std::nullopt;
    if (!shape || motion == Vec3{}) return std::nullopt;
    Filter filter = Filter::of(*collider, mover);
    filter.responses = filter.responses.with(channels::projectile, Response::ignore);
    filter.also_ignore = target;
    filter.skip = push ? is_child_or_pushed : is_child_or_character;
    std::optional<Hit> first = sweep(world, *shape, from, motion, filter, Inside::may_leave);

    const Fixed open = first ? first->fraction : 1;
    // The shape's bounding box, grown by the skin, finds every character that the mover may come too near.
    const Fixed margin = shape->radius() + 2 * character_skin;
    const Shape surround = Shape::box((shape->core() + Vec3{margin, margin, margin}) * 2);
    filter.skip = is_attached_to;
    for_each_overlapped(world, surround, from, motion * open, {filter}, [&](Entity entity) {
        const std::optional<Fixed> stop =
            is_free_character(world, entity) ? meet(world, entity, mover, motion * open, push) : std::nullopt;
        if (stop && (!first || *stop * open < first->fraction)) first = Hit{.entity = entity, .fraction = *stop * open};
    });
    return first;
}

}  // namespace fixstep::detail
