#include "characters/climbing.hpp"

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/ladder.hpp>

#include "characters/capsule.hpp"
#include "characters/jumping.hpp"
#include "world/volumes.hpp"

namespace fixstep::detail {
namespace {

/// How far beyond its capsule a character reaches for a ladder.
constexpr Fixed arms_reach = 0.1_fx;
/// How far its feet rise above the top, so that they clear a ledge of the same height.
constexpr Fixed top_clearance = 0.05_fx;
/// The part of the stick by which it takes hold on purpose.
constexpr Fixed firm_push = 0.5_fx;

/// Where a character is on a ladder.
struct Hold {
    Entity ladder;
    Vec3 facing;   ///< Level, and towards the wall.
    Fixed ahead;   ///< From the character's axis to the ladder's far side.
    Fixed to_top;  ///< From its feet.
    Fixed from_foot;
};

std::optional<Hold> hold_on(const Actor& actor, const Slider& capsule, const Vec3& up, Entity ladder) {
    const Proxy* proxy = broad_phase_of(actor.world).find(ladder);
    if (proxy == nullptr || proxy->solid->responses.to(actor.tuning.channel) == Response::ignore) return std::nullopt;
    const Basis axes = Basis::of(proxy->rotation);
    const Vec3 facing = normalise(reject(axes.x, up));
    if (facing == Vec3{}) return std::nullopt;
    const Fixed width = 2 * (capsule.shape().radius() + arms_reach);
    const Shape reach = Shape::box({width, width, 2 * (capsule.half_height() + arms_reach)});
    if (!sweep_at(actor.world, ladder, reach, {capsule.position(), Quat::looking(facing, up)}, {})) return std::nullopt;

    const Solid& solid = *proxy->solid;
    const auto half_size = [&](const Vec3& way) { return dot(abs(axes.to_local(way)), solid.core) + solid.radius; };
    const Vec3 offset = proxy->position + axes.to_world(solid.middle) - capsule.position();
    const Fixed middle = dot(offset, up) + capsule.half_height();
    const Hold hold{ladder, facing, dot(offset, facing) + half_size(facing), middle + half_size(up),
                    half_size(up) - middle};
    return hold.ahead > 0 ? std::optional{hold} : std::nullopt;
}

/// Whether the ladder leads down through a floor.
bool is_hatch(const Actor& actor, const Hold& hold, Entity floor) {
    const Proxy* proxy = broad_phase_of(actor.world).find(floor);
    return proxy != nullptr && proxy->solid->one_way && hold.from_foot > actor.tuning.step_height;
}

bool takes_hold(const Actor& actor, const Motion& motion, const Hold& hold, Fixed rise) {
    if (actor.character.mode == MovementMode::climbing) return true;
    if (motion.ground && actor.controls.up.value() < -firm_push) return is_hatch(actor, hold, motion.ground->entity);
    if (motion.ground) return rise > firm_push && hold.to_top > top_clearance;
    // One who has fallen off the top catches the ladder. One who has jumped must want to, and is first let get away.
    const bool is_rising = dot(motion.velocity, motion.footing.up()) > 0;
    return actor.character.jump.has_leapt ? !is_rising && abs(rise) > firm_push : !is_rising || rise > firm_push;
}

/// Whether there is a floor to step on to, beyond a ladder that goes on above it.
bool has_landing(const Actor& actor, Motion& motion, const Hold& hold) {
    if (hold.from_foot < motion.footing.capsule().half_height()) return false;
    Slider trial = motion.footing.capsule();
    if (trial.move(hold.facing * (hold.ahead + trial.shape().radius()))) return false;
    const std::optional<Hit> floor = trial.move(motion.footing.up() * -actor.tuning.step_height);
    return floor && motion.footing.is_walkable(floor->normal);
}

/// Moves a climber by its velocity, and sets its ground if it has come to the foot, or is over a floor at the top.
void move_on_ladder(const Actor& actor, Motion& motion, const Hold& hold, Fixed rise) {
    Slider& capsule = motion.footing.capsule();
    const Vec3& up = motion.footing.up();
    motion.ground.reset();
    std::optional<Hit> hit = capsule.glide(motion.velocity, actor.world.dt());
    if (hit && rise < 0 && is_hatch(actor, hold, hit->entity)) {
        const bool crouched = actor.character.crouched;
        const std::optional<Transform> sunk = sunk_through_floor(actor.world, actor.entity, actor.tuning, crouched,
                                                                 {capsule.position(), actor.outcome.at.rotation});
        if (sunk) capsule = capsule_of(actor.world, actor.entity, actor.tuning, crouched, *sunk);
    } else if (hold.to_top <= 0 && rise >= 0) {
        Slider lowered = capsule;
        hit = lowered.move(up * (-2 * top_clearance));
        if (!hit || !motion.footing.is_walkable(hit->normal)) return;
        capsule = lowered;
        motion.velocity = reject(motion.velocity, up);
        motion.ground = motion.footing.ground_at(*hit);
    }
    if (hit && rise < 0 && motion.footing.is_walkable(hit->normal) && hold.to_top > capsule.half_height())
        motion.ground = motion.footing.ground_at(*hit);
}

void check_ladder(Loading& loading) {
    if (!check_volume(loading)) loading.refuse("ladder", "a ladder needs a collider with trigger = true");
}

}  // namespace

bool climb(const Actor& actor, Motion& motion, const Basis& body, const Modifiers& modifiers) {
    Slider& capsule = motion.footing.capsule();
    const Vec3& up = body.z;
    std::optional<Hold> hold;
    const Aabb near = Aabb{capsule.position(), capsule.position()}.swept({}, 2 * (capsule.half_height() + arms_reach));
    find_volume<Ladder>(actor.world, near,
                        [&](Entity ladder) { return (hold = hold_on(actor, capsule, up, ladder)).has_value(); });
    if (!hold) return false;
    const Vec3 stick =
        body.to_world(clamp_length({actor.controls.forward.value(), -actor.controls.right.value(), 0}, 1));
    const Fixed push = dot(stick, hold->facing), rise = clamp(push + actor.controls.up.value(), -1, 1);
    if (!takes_hold(actor, motion, *hold, rise)) return false;

    const Fixed speed = min(actor.world.find<Ladder>(hold->ladder)->speed * modifiers.speed, limits::speed);
    const Vec3 carried = velocity_at(actor.world, hold->ladder, capsule.position()) - actor.outcome.ground_velocity;
    actor.character.jump = {};
    if (presses_jump(actor) && actor.character.mode == MovementMode::climbing) {
        motion.velocity = carried - hold->facing * speed;
        leap(actor, motion, actor.tuning.jump_speed * modifiers.jump + dot(carried, up));
        return false;
    }
    const Fixed rate = actor.world.rules().settings().tick_rate;
    const bool has_floor = push > 0 && has_landing(actor, motion, *hold);
    const Fixed upward = has_floor ? 0 : min(rise * speed, max(hold->to_top + top_clearance, 0) * rate);
    const Fixed room = has_floor || hold->to_top <= 0 ? speed : max(hold->ahead - capsule.shape().radius(), 0) * rate;
    motion.velocity =
        carried + up * upward + hold->facing * clamp(push * speed, 0, room) + reject(stick, hold->facing) * half(speed);
    motion.intent = motion.velocity;
    move_on_ladder(actor, motion, *hold, rise);
    return true;
}

void add_ladders(RulesBuilder& builder) {
    builder.component<Ladder>().on_load<Ladder>(check_ladder);
    builder.can_set<Ladder>(
        [](const World& world, Entity entity, const Ladder&) { return check_trigger(world, entity); });
}

}  // namespace fixstep::detail
