// How a mover, or anything else that moves or turns by itself, meets characters.
#include <fixstep/sim/attachments.hpp>

#include "characters/capsule.hpp"
#include "characters/characters.hpp"
#include "characters/modes.hpp"
#include "characters/riding.hpp"
#include "coupling/coupling.hpp"
#include "motion/attachments.hpp"
#include "motion/owners.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

constexpr int most_shoves = 16;
/// The sine of the slant below which a push from above crushes a character instead of squeezing it aside.
constexpr Fixed least_level_push = 0.2_fx;
/// Degrees. A turn is swept in chords of at most this much, unless that would take too many.
constexpr Fixed longest_chord = 6;
constexpr std::int64_t most_chords = 64;

struct MoverParts {
    static constexpr std::string_view name = "fixstep.mover_parts";

    explicit MoverParts(const World& world) { all.reserve(world.rules().settings().capacity); }

    std::vector<std::pair<Entity, Entity>> all;  ///< The top of a hierarchy, and a child in it. Sorted.
};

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

bool is_never_met(const World& world, Entity entity, Entity mover) {
    return !is_free_character(world, entity) || is_attached_to(world, entity, mover);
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

/// One stretch of a course, as seen from a collider that stays where it is.
struct Chord {
    Transform capsule;
    Vec3 motion;  ///< Of the collider, at the capsule.
};

/// Returns the chord of a turn that starts after `turned`, and is `share` of the whole.
Chord chord_of(const World& world, Entity part, const Course& course, const Shape& shape, const Transform& at,
               const Quat& turned, Fixed share) {
    const Vec3& pivot = course.from.position;
    const Transform seen{pivot + rotate(inverse(turned), at.position - pivot),
                         normalise(inverse(turned) * at.rotation)};
    // The capsule is taken to move as does that point of its axis which is nearest to the collider.
    const Vec3 near = nearest_point(world, part, seen.position).value_or(Nearest{seen.position}).point;
    const Vec3 arm = seen.to_world({0, 0, clamp(seen.to_local(near).z, -shape.core().z, shape.core().z)}) - pivot;
    return {seen, arm - rotate(course.turn(-share), arm)};
}

/// Returns the fraction of the mover's course at which a character stops `part`, if it does. That is at the character's
/// skin: any nearer, and the character would back away by itself. A rider moves later, in its own system.
std::optional<Fixed> meet(World& world, Entity entity, Entity mover, Entity part, const Course& course, bool push) {
    const Transform at = *world.find<Transform>(entity);
    const Character& character = *world.find<Character>(entity);
    const CharacterTuning& tuning = *world.find<CharacterTuning>(entity);
    const bool rides = is_rider(world, entity, mover);
    Slider capsule = capsule_of(world, entity, rides ? as_rider(tuning) : tuning, character.crouched, at, part);
    const std::int64_t chords = std::min(floor(course.degrees / longest_chord) + 1, most_chords);
    std::optional<Fixed> stop;
    for (std::int64_t done = 0; done < chords && !stop; ++done) {
        const Transform start{capsule.position(), at.rotation};
        const Quat turned = done == 0 ? Quat{} : course.turn(Fixed{done} / chords);
        const Chord chord = course.degrees == 0
                                ? Chord{start, course.motion}
                                : chord_of(world, part, course, capsule.shape(), start, turned, Fixed{1} / chords);
        const auto hit = sweep_at(world, part, capsule.shape(), chord.capsule, -chord.motion, Inside::may_leave);
        if (!hit) continue;
        if (!push && !rides) return (done + hit->fraction) / chords;

        const Vec3 normal = rotate(turned, hit->normal);
        const Fixed depth = dot(chord.motion, hit->normal) * (1 - hit->fraction);
        Fixed shortfall = depth;
        // Along a slope or a wall the character moves less far than it is pushed, so push it again.
        for (int i = 0; i < most_shoves && shortfall > touch_tolerance; ++i) {
            shove(capsule, character, tuning, Basis::of(at.rotation).z, normal, shortfall);
            shortfall = depth - dot(capsule.position() - start.position, normal);
        }
        if (shortfall > touch_tolerance)
            stop = (done + max(hit->fraction, 1 - (1 - hit->fraction) * (shortfall / depth))) / chords;
    }
    if (!rides) world.move_to(entity, {capsule.position(), at.rotation});
    return stop;
}

/// Lets one collider of a mover meet every character that it may come too near. `first` is the earliest stop so far.
void meet_all(World& world, Entity mover, Entity part, const Course& course, const Passage& passage,
              std::optional<Hit>& first) {
    const Proxy* proxy = broad_phase_of(world).find(part);
    if (proxy == nullptr || proxy->solid->responses.blocked == 0) return;
    const Solid& solid = *proxy->solid;
    const Fixed margin = solid.radius + 2 * character_skin;
    Shape surround = Shape::box((solid.core + Vec3{margin, margin, margin}) * 2);
    Transform place = *world.find<Transform>(part) * Transform{solid.middle, {}};
    if (course.degrees != 0) {
        const Fixed reach = length(place.position - course.from.position) + length(solid.core) + margin;
        surround = Shape::sphere(reach);
        place = course.from;
    }
    const Filter filter{solid.channel, solid.responses, mover, Response::block, passage.target, is_never_met};
    for_each_overlapped(
        world, surround, place, course.motion, {.filter = filter, .statics = false}, [&](Entity entity) {
            const std::optional<Fixed> stop = meet(world, entity, mover, part, course, passage.pushes || part != mover);
            if (stop && (!first || *stop < first->fraction)) first = Hit{.entity = entity, .fraction = *stop};
        });
}

}  // namespace

void add_mover_parts(RulesBuilder& builder) { builder.scratch<MoverParts>(); }

void gather_parts(World& world) {
    auto& parts = world.scratch<MoverParts>()->all;
    parts.clear();
    for (auto [part, attachment, collider] : world.each<Attachment, Collider>()) {
        if (!collider.trigger && !is_see_through(world, part)) parts.emplace_back(root_of(world, part), part);
    }
    std::sort(parts.begin(), parts.end());
}

std::optional<Hit> meet_characters(World& world, Entity mover, const Course& course, const Passage& passage) {
    std::optional<Hit> first;
    if (world.column<Character>().size() == 0 || (course.motion == Vec3{} && course.degrees == 0)) return first;
    meet_all(world, mover, mover, course, passage, first);
    const auto& parts = world.scratch<MoverParts>()->all;
    const Entity root = root_of(world, mover);
    auto part = std::partition_point(parts.begin(), parts.end(), [&](const auto& pair) { return pair.first < root; });
    for (; part != parts.end() && part->first == root; ++part) {
        if (!is_attached_to(world, part->second, mover)) continue;
        follow_parent(world, part->second);
        meet_all(world, mover, part->second, course, passage, first);
    }
    return first;
}

}  // namespace fixstep::detail
