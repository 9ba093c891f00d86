#include "characters/riding.hpp"

#include <fixstep/sim/attachments.hpp>

#include "characters/capsule.hpp"
#include "motion/owners.hpp"

namespace fixstep::detail {
namespace {

/// The cosine of half of 30 degrees. Ground that turns more in a tick has snapped round, and gives no velocity.
constexpr Fixed snap_turn = 0.966_fx;

}  // namespace

Vec3 carry(const World& world, Entity entity, const Character& character, const CharacterTuning& tuning,
           const Riding& riding, Transform& at) {
    const auto* ground = world.find<Transform>(character.ground);
    if (ground == nullptr) return riding.velocity;
    // If the ground is a body, it has already carried the character, in the tick in which it moved.
    if (*ground == riding.ground_was) return is_dynamic(world, character.ground) ? riding.velocity : Vec3{};
    bool has_jumped = world.has_teleported(character.ground);
    Vec3 motion = ground->position - riding.ground_was.position;
    if (ground->rotation != riding.ground_was.rotation) {
        const Vec3 up = Basis::of(at.rotation).z;
        // Carry the centre of the round foot, which keeps its distance from the ground however the ground tilts.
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

void remember_ride(World& world, Entity entity, Entity ground, const Vec3& ground_velocity) {
    if (ground && !is_static(ground) && world.exists(ground)) {
        world.set(entity, Riding{*world.find<Transform>(ground), ground_velocity});
    } else if (world.find<Riding>(entity) != nullptr) {
        world.remove<Riding>(entity);
    }
}

}  // namespace fixstep::detail
