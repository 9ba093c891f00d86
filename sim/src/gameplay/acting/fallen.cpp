// What moves an entity that is out of play: its limbs if it is a ragdoll, or else gravity and its clip.
#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/gravity.hpp>
#include <fixstep/sim/health.hpp>
#include <fixstep/sim/queries.hpp>

#include "animation/animation.hpp"
#include "animation/limbs.hpp"
#include "characters/root_motion.hpp"
#include "gameplay/acting/acting.hpp"

namespace fixstep::detail {
namespace {

/// Round limbs would rock and roll for a minute. So once they have moved slowly against each other for a while, that
/// motion is damped ever more, which keeps the ragdoll's momentum.
void settle(World& world, Limbs& limbs) {
    constexpr Fixed slow = 0.6_fx, first_seconds = 0.75_fx, damping_growth = 30;
    const auto is_moving = [&](Entity limb) {
        return world.find<Limb>(limb) != nullptr && world.find<Velocity>(limb) != nullptr &&
               world.find<Spin>(limb) != nullptr && world.is_enabled<Body>(limb) && !world.find<Body>(limb)->asleep;
    };
    if (!std::all_of(limbs.all.begin(), limbs.all.end(), is_moving)) {
        limbs.calm = {};
        return;
    }
    const auto velocity_of = [&](Entity limb) {
        return clamp_length(world.find<Velocity>(limb)->linear, limits::speed);
    };
    Vec3 mean;
    for (const Entity limb : limbs.all) mean += velocity_of(limb) * clamp(world.find<Limb>(limb)->share, 0, 1);
    const auto is_slow = [&](Entity limb) { return max_norm(velocity_of(limb) - mean) < slow; };
    const bool is_calm = std::all_of(limbs.all.begin(), limbs.all.end(), is_slow);
    limbs.calm.count = is_calm ? std::clamp<std::int64_t>(limbs.calm.count, 0, 100'000) + 1 : 0;
    const Fixed damping = (world.dt() * limbs.calm.count - first_seconds) * damping_growth;
    if (damping <= 0) return;
    const Fixed kept = 1 / (1 + damping * world.dt());
    for (const Entity limb : limbs.all) {
        world.find<Velocity>(limb)->linear = mean + (velocity_of(limb) - mean) * kept;
        world.find<Spin>(limb)->degrees *= kept;
    }
}

void follow_limbs(World& world) {
    for (auto [entity, limbs, at] : world.each<Limbs, Transform>()) {
        settle(world, limbs);
        const auto* first = limbs.all.empty() ? nullptr : world.find<Transform>(limbs.all[0]);
        if (first != nullptr && first->position != at.position && world.find<Attachment>(entity) == nullptr)
            world.move_to(entity, {first->position, at.rotation});
    }
}

/// A character that plays a clip as it dies doesn't hang in the air.
void let_the_dead_fall(World& world) {
    for (auto [entity, dead, animation, velocity] : world.each<Dead, Animation, Velocity>()) {
        const auto* collider = world.find<Collider>(entity);
        if (collider == nullptr || world.find<Character>(entity) == nullptr || world.is_enabled<Character>(entity) ||
            world.find<Attachment>(entity) != nullptr)
            continue;
        const std::optional<Shape> shape = Shape::of(world.rules(), *collider);
        if (!shape) continue;
        Filter filter = Filter::of(*collider, entity);
        filter.responses = filter.responses.with(channels::character, Response::ignore);
        filter.skip = is_attached_to;
        Transform at = *world.find<Transform>(entity);
        const auto go = [&](const Vec3& way) {
            const Polar own = to_polar(way);
            const Fixed reach = own.length + character_skin;
            const std::optional<Hit> hit = sweep(world, *shape, at, own.direction * reach, filter, Inside::may_leave);
            if (own.length > 0)
                at.position += hit ? own.direction * max(reach * hit->fraction - character_skin, 0) : way;
            return !hit;
        };
        if (const auto* stride = world.find<RootMotion>(entity))
            go(rotate(at.rotation, clamp_length(stride->velocity, limits::speed)) * world.dt());
        const Vec3 gravity = gravity_on(world, entity).acceleration;
        const Vec3 falling = clamp_length(velocity.linear + gravity * world.dt(), limits::speed);
        velocity.linear = go(falling * world.dt()) ? falling : Vec3{};
        if (at != *world.find<Transform>(entity)) world.move_to(entity, at);
    }
}

}  // namespace

void add_fallen(RulesBuilder& builder) {
    builder.system(Phase::bodies, "fixstep.fallen", [](World& world) {
        follow_limbs(world);
        let_the_dead_fall(world);
    });
}

}  // namespace fixstep::detail
