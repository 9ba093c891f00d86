// How characters and bodies push each other. A character has made its move before the bodies make theirs.
#include "dynamics/workspace.hpp"
#include "movement/capsule.hpp"

namespace fixstep::detail {
namespace {

/// A character that is this near to a body is pressing on it.
constexpr Fixed pressing_gap = 0.003_fx;
/// One that a body has got this far into has its back to a wall.
constexpr Fixed pinned_depth = 2 * character_skin;
/// The cosine of the angle from straight down within which a walker's legs take a push.
constexpr Fixed from_above = 0.7_fx;
/// A character weighs no more than this many times its ground, which would shoot out from under it.
constexpr Fixed heaviest_rider = 8;

/// A rider is carried along without feeling it, so a weight off the middle of what can roll would drive that for ever.
bool can_tip(const Rigid& ground) {
    constexpr Fixed least_radius = 1;
    const ShapeKind kind = ground.solid->kind;
    return ground.radius >= least_radius && ground.radius > 2 * ground.solid->bulk.inner_radius &&
           kind != ShapeKind::capsule && (kind != ShapeKind::cylinder || ground.solid->core.x > ground.solid->core.z);
}

bool is_walking(const World& world, Entity entity) {
    return world.find<Character>(entity)->mode == MovementMode::walking;
}

}  // namespace

void Dynamics::lean_on(Touch& touch) {
    Rigid& character = work.rigids[touch.b];
    const Vec3 &normal = touch.manifold->normal, &up = character.axes.z;
    const Fixed gap = touch.manifold->deepest().gap;
    const bool walks = is_walking(world, character.entity);
    if (is_debris(world, touch.entity_a, character.entity)) {
        // A foot would tread it into the ground.
        touch.moves_b = true;
        const Vec3 level = normalise(reject(normal, up));
        if (dot(normal, up) < 0) touch.manifold->normal = level == Vec3{} ? character.axes.x : level;
        return;
    }
    touch.moves_b = gap > -pinned_depth && !(walks && dot(normal, up) > from_above);
    if (!touch.moves_b || gap > pressing_gap) return;
    // Its own move stopped at the body. It gets back the speed that it lost, to share with that.
    const Vec3 way = walks ? normalise(reject(normal, up)) : normal;
    character.velocity += way * max(0, dot(character.intent - character.velocity, way));
}

void Dynamics::weigh_on_ground() {
    const auto load = [&](Entity entity, const Vec3& amount, bool at_once) {
        const Character& character = *world.find<Character>(entity);
        if (!world.exists(character.ground) || is_static(character.ground)) return;
        Rigid& ground = work.rigids[work.slots[character.ground.index]];
        if (ground.sort != Rigid::Sort::body) return;
        const CharacterTuning& tuning = *world.find<CharacterTuning>(entity);
        const Transform& at = *world.find<Transform>(entity);
        const Vec3 foot = at.to_world({0, 0, character.ground_height - half(height_of(tuning, character.crouched))});
        const Fixed share =
            at_once ? tuning.mass / (tuning.mass + ground.mass) : min(tuning.mass / ground.mass, heaviest_rider);
        const Change change = response_to(ground, {amount * share, {}, can_tip(ground) ? foot : ground.centre, true});
        (at_once ? ground.velocity : ground.acceleration) += change.linear;
        (at_once ? ground.spin : ground.angular_acceleration) += change.angular;
    };
    for (auto [entity, character, tuning] : world.each<Character, CharacterTuning>()) {
        if (character.ground && !is_static(character.ground)) load(entity, gravity.on(entity).acceleration, false);
    }
    for (const Landed& landed : world.events<Landed>()) {
        if (world.find<Character>(landed.entity) != nullptr && world.find<CharacterTuning>(landed.entity) != nullptr)
            load(landed.entity, rotate(world.find<Transform>(landed.entity)->rotation, {0, 0, -half(landed.speed)}),
                 true);
    }
}

void Dynamics::push_characters() {
    for (std::size_t slot = 1; slot < work.rigids.size(); ++slot) {
        const Rigid& rigid = work.rigids[slot];
        if (rigid.sort != Rigid::Sort::character || !rigid.is_constrained) continue;
        Vec3& velocity = world.find<Velocity>(rigid.entity)->linear;
        const Vec3 change = work.velocities[slot].linear(rigid.bits) - velocity;
        velocity += is_walking(world, rigid.entity) ? reject(change, rigid.axes.z) : change;

        // The first move of a capsule gets it out of whatever has come too near.
        Slider capsule = capsule_of(world, rigid.entity, *world.find<CharacterTuning>(rigid.entity),
                                    world.find<Character>(rigid.entity)->crouched, rigid.at);
        capsule.move({});
        world.move_to(rigid.entity, {capsule.position(), rigid.at.rotation});
    }
}

}  // namespace fixstep::detail
