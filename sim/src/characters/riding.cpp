#include "characters/riding.hpp"

#include <fixstep/sim/attachments.hpp>

#include "characters/capsule.hpp"
#include "characters/characters.hpp"

namespace fixstep::detail {
namespace {

/// The cosine of half of 30 degrees. Ground that turns more in a tick has snapped round, and gives no velocity.
constexpr Fixed snap_turn = 0.966_fx;

void carry_from_below(World& world, Entity entity, std::uint32_t height) {
    auto* riding = world.find<Riding>(entity);
    if (riding == nullptr || height > limits::hierarchy || !is_free_character(world, entity) ||
        world.find<Velocity>(entity) == nullptr)
        return;
    Character& character = *world.find<Character>(entity);
    carry_from_below(world, character.ground, height + 1);
    const auto* ground = world.find<Transform>(character.ground);
    if (ground == nullptr || *ground == riding->ground_was || !is_aboard(world, entity, character)) return;
    Transform at = *world.find<Transform>(entity);
    set_carried(world, entity, *riding,
                carry(world, entity, character, *world.find<CharacterTuning>(entity), *riding, at));
    riding->ground_was = *ground;
    character.stood_at = at.position;
    world.move_to(entity, at);
}

}  // namespace

Vec3 carry(const World& world, Entity entity, const Character& character, const CharacterTuning& tuning,
           const Riding& riding, Transform& at) {
    const auto* ground = world.find<Transform>(character.ground);
    if (ground == nullptr) return riding.velocity;
    const Vec3 so_far = riding.is_carried ? riding.velocity : Vec3{};
    if (*ground == riding.ground_was) return so_far;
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
    return has_jumped ? Vec3{} : clamp_length(so_far + carried * world.rules().settings().tick_rate, limits::speed);
}

void bring(World& world, Entity entity, Character& character, const Transform& to) {
    character.stood_at += to.position - world.find<Transform>(entity)->position;
    world.move_to(entity, to);
}

void set_carried(World& world, Entity entity, Riding& riding, const Vec3& velocity) {
    world.find<Velocity>(entity)->linear += velocity - std::exchange(riding.velocity, velocity);
    riding.is_carried = true;
}

void carry_stacks(World& world) {
    for (auto [entity, riding, character] : world.each<Riding, Character>()) {
        if (world.find<Character>(character.ground) != nullptr) carry_from_below(world, entity, 0);
    }
}

void remember_ride(World& world, Entity entity, Entity ground, const Vec3& ground_velocity) {
    if (ground && !is_static(ground) && world.exists(ground)) {
        world.set(entity, Riding{*world.find<Transform>(ground), ground_velocity});
    } else if (world.find<Riding>(entity) != nullptr) {
        world.remove<Riding>(entity);
    }
}

}  // namespace fixstep::detail
