// How characters and bodies push each other. A character has made its move before the bodies make theirs.
#include <fixstep/sim/trajectory.hpp>
#include "characters/capsule.hpp"
#include "characters/characters.hpp"
#include "coupling/coupling.hpp"
#include "coupling/riders.hpp"
#include "movers/movers.hpp"
#include "physics/digest.hpp"
#include "physics/narrow_phase.hpp"
#include "physics/workspace.hpp"

namespace fixstep::detail {
namespace {

/// A character that is this near to a body is pressing on it.
constexpr Fixed pressing_gap = 0.003_fx;
/// A character that a body penetrates this far is pinned against a wall.
constexpr Fixed pinned_depth = 2 * character_skin;
/// The cosine of the angle from straight down within which a walker's legs take a push.
constexpr Fixed from_above = 0.7_fx;
/// A character counts as at most this many times the mass of its ground, or the ground would shoot out from under it.
constexpr Fixed heaviest_rider = 8;

/// Whether a rider's weight may tip this body. A rider is carried along rigidly, so its off-centre weight would drive a
/// body that can roll for ever.
bool can_tip(const SolverBody& ground) {
    constexpr Fixed least_radius = 1;
    const ShapeKind kind = ground.solid->kind;
    return ground.radius >= least_radius && ground.radius > 2 * ground.solid->mass_properties.inner_radius &&
           kind != ShapeKind::capsule && (kind != ShapeKind::cylinder || ground.solid->core.x > ground.solid->core.z);
}

bool is_walking(const World& world, Entity entity) {
    return world.find<Character>(entity)->mode == MovementMode::walking;
}

bool is_loose_character(const World& world, Entity entity) {
    return is_free_character(world, entity) && world.find<Velocity>(entity) != nullptr &&
           solid_of(world, entity) != nullptr;
}

/// The character stays where its own move has left it. The solver's effect on its velocity changes its next move.
bool describe_character(const World& world, Entity entity, SolverBody& body) {
    if (!is_loose_character(world, entity)) return false;
    body.kind = SolverBody::Kind::character;
    body.solid = solid_of(world, entity);
    body.at = *world.find<Transform>(entity);
    body.axes = Basis::of(body.at.rotation);
    body.centre = body.at.position;
    body.intent = body.velocity = clamp_length(world.find<Velocity>(entity)->linear, limits::speed);
    body.mass = world.find<CharacterTuning>(entity)->mass;
    body.radius = body.solid->mass_properties.radius;
    return true;
}

/// Whether a character has no body near it. It has already moved, so awake bodies will find it by their own search, and
/// it needs a search only to find sleeping ones.
bool is_lone_character(const Dynamics& tick, Entity entity) {
    const BroadPhase& broad_phase = broad_phase_of(tick.world);
    const Proxy* proxy = broad_phase.find(entity);
    if (proxy == nullptr || !is_loose_character(tick.world, entity)) return false;
    const Aabb box = proxy->aabb().swept({}, contact_margin + 2 * character_skin);
    bool is_lone = true;
    broad_phase.for_each_index_near(box, false, [&](std::uint32_t other) {
        is_lone = is_lone && !(tick.tables.bodies.has(other) && box.meets(broad_phase.colliders(false)[other].aabb()));
    });
    return is_lone;
}

void note_riders(Dynamics& tick) {
    for (auto [entity, character] : tick.world.each<Character>()) {
        if (is_static(character.ground) || tick.world.find<Body>(character.ground) == nullptr) continue;
        tick.work.bonds[character.ground.index] += Digest{}.add(entity).value();
        tick.work.has_bonds = true;
    }
}

bool mover_pushes(const World& world, Entity entity) {
    const auto* tuning = world.find<TrajectoryTuning>(entity);
    return tuning == nullptr || pushes(world, entity, *tuning);
}

std::optional<Entity> ground_under(const World& world, Entity entity) {
    const auto* character = world.find<Character>(entity);
    return character != nullptr ? std::optional{character->ground} : std::nullopt;
}

void lean_on(Dynamics& tick, ContactConstraint& constraint) {
    const World& world = tick.world;
    Workspace& work = tick.work;
    SolverBody& character = work.bodies[constraint.b];
    const Vec3 &normal = constraint.manifold->normal, &up = character.axes.z;
    const Fixed gap = constraint.manifold->deepest().gap;
    const bool walks = is_walking(world, character.entity);
    if (is_debris(world, constraint.entity_a, character.entity)) {
        // Push debris sideways, or the foot would tread it into the ground.
        constraint.moves_b = true;
        const Vec3 level = normalise(reject(normal, up));
        if (dot(normal, up) < 0) constraint.manifold->normal = level == Vec3{} ? character.axes.x : level;
        return;
    }
    constraint.moves_b = gap > -pinned_depth && !(walks && dot(normal, up) > from_above);
    if (!constraint.moves_b || gap > pressing_gap) return;
    // The character's own move stopped at the body. Restore the speed that it lost, for the solver to share between
    // them.
    const Vec3 way = walks ? normalise(reject(normal, up)) : normal;
    character.velocity += way * max(0, dot(character.intent - character.velocity, way));
}

void weigh_on_ground(Dynamics& tick) {
    const World& world = tick.world;
    Workspace& work = tick.work;
    const auto load = [&](Entity entity, const Vec3& amount, bool at_once) {
        const Character& character = *world.find<Character>(entity);
        if (!world.exists(character.ground) || is_static(character.ground)) return;
        SolverBody& ground = work.bodies[work.slots[character.ground.index]];
        if (ground.kind != SolverBody::Kind::body) return;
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
        if (character.ground && !is_static(character.ground)) load(entity, tick.gravity.on(entity).acceleration, false);
    }
    for (const Landed& landed : world.events<Landed>()) {
        if (world.find<Character>(landed.entity) != nullptr && world.find<CharacterTuning>(landed.entity) != nullptr)
            load(landed.entity, rotate(world.find<Transform>(landed.entity)->rotation, {0, 0, -half(landed.speed)}),
                 true);
    }
}

void push_and_carry_characters(Dynamics& tick) {
    World& world = tick.world;
    const Workspace& work = tick.work;
    for (std::size_t slot = 1; slot < work.bodies.size(); ++slot) {
        const SolverBody& body = work.bodies[slot];
        if (body.kind != SolverBody::Kind::character || !body.is_constrained) continue;
        Vec3& velocity = world.find<Velocity>(body.entity)->linear;
        const Vec3 change = work.velocities[slot].linear(body.bits) - velocity;
        velocity += is_walking(world, body.entity) ? reject(change, body.axes.z) : change;

        // A Slider's first move pushes the capsule out of whatever has come too near.
        Slider capsule = capsule_of(world, body.entity, *world.find<CharacterTuning>(body.entity),
                                    world.find<Character>(body.entity)->crouched, body.at);
        capsule.move({});
        world.move_to(body.entity, {capsule.position(), body.at.rotation});
    }
    ride_bodies(world);
}

}  // namespace

const BodyCoupling& characters_and_movers() {
    static constexpr BodyCoupling coupling{.skin = character_skin,
                                           .note_riders = note_riders,
                                           .is_out_of_reach = is_lone_character,
                                           .describe_pushable = describe_character,
                                           .pushes_bodies = mover_pushes,
                                           .ground_of = ground_under,
                                           .adjust_contact = lean_on,
                                           .add_loads = weigh_on_ground,
                                           .move_others = push_and_carry_characters};
    return coupling;
}

}  // namespace fixstep::detail
