#include "characters/swimming.hpp"

#include <fixstep/core/math.hpp>

#include "characters/locks.hpp"
#include "characters/root_motion.hpp"
#include "motion/water.hpp"

namespace fixstep::detail {
namespace {

/// How far below the surface a swimmer's centre stays. It can jump out from within twice this depth.
constexpr Fixed draught = 0.1_fx;

Vec3 wanted_velocity(const Actor& actor, const Basis& body, Fixed speed) {
    const Controls& controls = actor.controls;
    const SinCos pitch = sin_cos_degrees(actor.character.pitch);
    const Vec3 move{controls.forward.value() * pitch.cos, -controls.right.value(),
                    controls.forward.value() * pitch.sin + controls.up.value()};
    return body.to_world(clamp_length(move, 1) * min(speed, limits::speed));
}

void approach(const Actor& actor, Vec3& velocity, const Vec3& wanted) {
    const bool slows = wide_dot(velocity, wanted) >= wide_dot(wanted, wanted);
    velocity =
        move_towards(velocity, wanted, (slows ? actor.tuning.braking : actor.tuning.acceleration) * actor.world.dt());
}

void follow_clip(const Actor& actor, Motion& motion, const Basis& body) {
    motion.velocity = Locks{actor.tuning}.free(with_root_motion(actor.world, actor.entity, body, motion.velocity));
}

}  // namespace

void fly(const Actor& actor, Motion& motion, const Basis& body, const Modifiers& modifiers) {
    approach(actor, motion.velocity, wanted_velocity(actor, body, actor.tuning.fly_speed * modifiers.speed));
    follow_clip(actor, motion, body);
    motion.intent = motion.velocity;
    motion.footing.capsule().glide(motion.velocity, actor.world.dt());
}

const Water* water_at(const Actor& actor, const Vec3& point) {
    return actor.world.find<Water>(water_round(actor.world, point, actor.tuning.channel));
}

void swim(const Actor& actor, Motion& motion, const Basis& body, const Modifiers& modifiers, const Water& water) {
    Slider& capsule = motion.footing.capsule();
    const Fixed speed = actor.tuning.swim_speed * modifiers.speed;
    const auto is_dry = [&](Fixed above) { return water_at(actor, capsule.position() + body.z * above) == nullptr; };
    const Fixed rising = dot(motion.velocity, body.z);
    approach(actor, motion.velocity, wanted_velocity(actor, body, speed) + water.current);
    follow_clip(actor, motion, body);

    const Fixed rise = dot(motion.velocity, body.z);
    const bool is_leaping = actor.character.jump_held && rising > 0;
    if (actor.controls.jump && !actor.character.jump_held && is_dry(2 * draught)) {
        motion.velocity += body.z * (actor.tuning.jump_speed * modifiers.jump - rise);
        actor.outcome.has_jumped = true;
    } else if (rise > 0 && is_dry(draught + rise * actor.world.dt())) {
        // Speed from a jump or a blast carries a swimmer out of the water; its own strokes don't.
        motion.velocity += body.z * ((is_leaping || rising > speed ? rising : 0) - rise);
    }
    motion.intent = motion.velocity;
    capsule.glide(motion.velocity, actor.world.dt());
}

}  // namespace fixstep::detail
