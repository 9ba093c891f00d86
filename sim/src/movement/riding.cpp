#include "movement/riding.hpp"

#include <fixstep/sim/attachments.hpp>

#include "dynamics/rigid.hpp"
#include "movement/capsule.hpp"

namespace fixstep::detail {
namespace {

/// The cosine of half of 30 degrees. Ground that turns more in a tick has snapped round, and gives no velocity.
constexpr Fixed snap_turn = 0.966_fx;

/// The longest queue of riders that stops at once when its head does.
constexpr int longest_queue = 32;

template <class Visit>
void for_each_rider_of_a_body(World& world, Visit visit) {
    for (auto [entity, riding, character, tuning, velocity] :
         world.each<Riding, Character, CharacterTuning, Velocity>()) {
        if (is_dynamic(world, character.ground) && !world.is_enabled<Attachment>(entity))
            visit(entity, riding, character, tuning);
    }
}

void bring(World& world, Entity entity, Character& character, const Transform& to) {
    character.stood_at += to.position - world.find<Transform>(entity)->position;
    world.move_to(entity, to);
}

/// How far the ground has taken a point that is fixed to it.
Vec3 motion_at(const Transform& ground, const Riding& riding, const Vec3& point) {
    return ground.to_world(riding.ground_was.to_local(point)) - point;
}

void set_carried(World& world, Entity entity, Riding& riding, const Vec3& velocity) {
    world.find<Velocity>(entity)->linear += velocity - std::exchange(riding.velocity, velocity);
}

/// Out of a character that it has been carried into, and into any that was carried along behind it.
bool back_off(World& world, Entity entity, Riding& riding, Character& character, const CharacterTuning& tuning) {
    const Transform at = *world.find<Transform>(entity);
    const Hit overlap = capsule_of(world, entity, tuning, character.crouched, at).deepest_overlap().value_or(Hit{});
    if (overlap.depth <= touch_tolerance || world.find<Character>(overlap.entity) == nullptr) return false;
    if (dot(overlap.normal, motion_at(*world.find<Transform>(character.ground), riding, at.position)) >= 0)
        return false;

    Slider capsule = capsule_of(world, entity, as_rider(tuning), character.crouched, at);
    capsule.slide(overlap.normal * overlap.depth, [](const Hit& hit) { return hit.normal; });
    const Vec3 back = capsule.position() - at.position;
    set_carried(world, entity, riding,
                clamp_length(riding.velocity + back * world.rules().settings().tick_rate, limits::speed));
    bring(world, entity, character, {capsule.position(), at.rotation});
    return max_norm(back) > touch_tolerance;
}

}  // namespace

Vec3 carry(const World& world, Entity entity, const Character& character, const CharacterTuning& tuning,
           const Riding& riding, Transform& at) {
    const auto* ground = world.find<Transform>(character.ground);
    if (ground == nullptr) return riding.velocity;
    // A body has carried it already, in the tick in which it moved.
    if (*ground == riding.ground_was) return is_dynamic(world, character.ground) ? riding.velocity : Vec3{};
    bool has_jumped = world.has_teleported(character.ground);
    Vec3 motion = ground->position - riding.ground_was.position;
    if (ground->rotation != riding.ground_was.rotation) {
        const Vec3 up = Basis::of(at.rotation).z;
        // The centre of its round foot keeps its distance from the ground, however that tilts.
        const Vec3 foot = at.position - up * (half(height_of(tuning, character.crouched)) - tuning.radius);
        motion = motion_at(*ground, riding, foot);
        const Quat turn = ground->rotation * inverse(riding.ground_was.rotation);
        has_jumped = has_jumped || abs(turn.w) < snap_turn;
        const Vec3 twist = up * dot({turn.x, turn.y, turn.z}, up);
        at.rotation = normalise(normalise(Quat{twist.x, twist.y, twist.z, turn.w}) * at.rotation);
    }
    Slider capsule = capsule_of(world, entity, as_rider(tuning), character.crouched, at, character.ground);
    capsule.slide(motion, [](const Hit& hit) { return hit.normal; });
    const Vec3 carried = capsule.position() - std::exchange(at.position, capsule.position());
    return has_jumped ? Vec3{} : clamp_length(carried * world.rules().settings().tick_rate, limits::speed);
}

void ride_bodies(World& world) {
    bool is_unsettled = false;
    for_each_rider_of_a_body(world, [&](Entity entity, Riding& riding, Character& character, const auto& tuning) {
        Transform at = *world.find<Transform>(entity);
        const bool is_moved = *world.find<Transform>(character.ground) != riding.ground_was;
        set_carried(world, entity, riding, is_moved ? carry(world, entity, character, tuning, riding, at) : Vec3{});
        if (is_moved) bring(world, entity, character, at);
        is_unsettled = is_unsettled || is_moved;
    });
    for (int round = 0; round < longest_queue && std::exchange(is_unsettled, false); ++round) {
        for_each_rider_of_a_body(world, [&](Entity entity, Riding& riding, Character& character, const auto& tuning) {
            if (riding.velocity != Vec3{} && back_off(world, entity, riding, character, tuning)) is_unsettled = true;
        });
    }
    // Each foot has kept its distance, but what tilts may have come into the rest of it.
    for_each_rider_of_a_body(world, [&](Entity entity, Riding& riding, Character& character, const auto& tuning) {
        const Transform& ground = *world.find<Transform>(character.ground);
        if (std::exchange(riding.ground_was, ground) == ground) return;
        const Transform at = *world.find<Transform>(entity);
        Slider capsule = capsule_of(world, entity, tuning, character.crouched, at);
        capsule.move({});
        bring(world, entity, character, {capsule.position(), at.rotation});
    });
}

void remember_ride(World& world, Entity entity, Entity ground, const Vec3& ground_velocity) {
    if (ground && !is_static(ground) && world.exists(ground)) {
        world.set(entity, Riding{*world.find<Transform>(ground), ground_velocity});
    } else if (world.find<Riding>(entity) != nullptr) {
        world.remove<Riding>(entity);
    }
}

}  // namespace fixstep::detail
