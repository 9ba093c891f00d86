// Who takes part in the bodies' tick, and how each is moving.
#include <fixstep/core/math.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/projectile.hpp>

#include "collision/space.hpp"
#include "dynamics/workspace.hpp"
#include "movement/character_tick.hpp"
#include "movers/movers.hpp"
#include "world/rules_data.hpp"

namespace fixstep::detail {
namespace {

/// Substeps a second, unless the scene says otherwise.
constexpr std::uint32_t substep_rate = 480;
/// More contacts than this are dropped, whatever the world's capacity.
constexpr std::size_t most_contacts = 1 << 18;

/// exp(-rate * seconds), to the second order.
Fixed decay(Fixed rate, Fixed seconds) {
    const Fixed x = rate * seconds;
    return rate == 0 ? 1 : 1 / (1 + x + half(x * x));
}

Rigid free_body(World& world, const Gravity& gravity, Entity entity) {
    Rigid body = body_of(world, entity);
    const BodyTuning& tuning = *world.find<BodyTuning>(entity);
    body.velocity *= decay(tuning.linear_damping, world.dt());
    body.spin *= decay(tuning.angular_damping, world.dt());
    body.is_restless = !tuning.sleeps;

    const GravityHold held = gravity.hold_of(entity);
    GravityHold hold = held;
    const Vec3 middle = body.centre + body.velocity * half(world.dt());
    body.acceleration = gravity.at(body.centre, middle, body.solid->channel, hold).acceleration;
    if (hold != held) Gravity::store(world, entity, hold);
    if (const auto* modifiers = world.find<Modifiers>(entity)) body.acceleration *= modifiers->gravity;
    if (const auto* forces = world.find<Forces>(entity)) {
        body.acceleration += forces->linear;
        body.angular_acceleration = forces->angular;
    }
    return body;
}

/// The turn, in radians, that takes one rotation to another.
Vec3 turn_between(const Quat& from, const Quat& to) {
    if (from == to) return {};
    const Quat turn = to * inverse(from);
    const Polar axis = to_polar({turn.x, turn.y, turn.z});
    return axis.direction * (atan2(axis.length, abs(turn.w)) * (turn.w < 0 ? -2 : 2));
}

/// It has already made this tick's move, so it is taken back to make it again among the bodies.
Rigid obstacle(const World& world, Entity entity) {
    const Transform& now = *world.find<Transform>(entity);
    Rigid rigid{entity, Rigid::Sort::obstacle, solid_of(world, entity), now};
    if (const Table& journeys = Access::journeys(world); journeys.has(entity.index)) {
        const Travel& travel = *row_as<Travel>(journeys.row(entity.index));
        const Fixed rate = world.rules().settings().tick_rate;
        rigid.at = {now.position - travel.way, travel.first_rotation};
        rigid.velocity = clamp_length(travel.way * rate, limits::speed);
        rigid.spin = turn_between(travel.first_rotation, now.rotation) * rate;
    }
    rigid.axes = Basis::of(rigid.at.rotation);
    rigid.centre = rigid.at.position;
    if (const auto* tuning = world.find<TrajectoryTuning>(entity)) rigid.pushes = pushes(*tuning);
    if (rigid.solid != nullptr)
        rigid.radius = length(rigid.solid->core + abs(rigid.solid->middle)) + rigid.solid->radius;
    return rigid;
}

/// It stays where its own move has left it. What happens to it in the solver changes its next.
Rigid character(const World& world, Entity entity) {
    Rigid rigid{entity, Rigid::Sort::character, solid_of(world, entity), *world.find<Transform>(entity)};
    rigid.axes = Basis::of(rigid.at.rotation);
    rigid.centre = rigid.at.position;
    rigid.intent = rigid.velocity = clamp_length(world.find<Velocity>(entity)->linear, limits::speed);
    rigid.mass = world.find<CharacterTuning>(entity)->mass;
    rigid.radius = rigid.solid->bulk.radius;
    return rigid;
}

bool is_loose_character(const World& world, Entity entity) {
    return world.is_enabled<Character>(entity) && world.find<CharacterTuning>(entity) != nullptr &&
           world.find<Velocity>(entity) != nullptr && !world.is_enabled<Attachment>(entity) &&
           solid_of(world, entity) != nullptr;
}

void plan_motion(Rigid& rigid, Fixed dt) {
    if (rigid.solid == nullptr) return;
    const ShapeKind kind = rigid.solid->kind;
    if (rigid.sort != Rigid::Sort::character) rigid.motion = rigid.velocity * dt;
    rigid.sag = rigid.acceleration * dt * dt;
    rigid.tumble = rigid.spin * dt;
    if (rigid.centre == rigid.at.position) {
        if (kind == ShapeKind::sphere) rigid.tumble = {};
        if (kind == ShapeKind::capsule || kind == ShapeKind::cylinder)
            rigid.tumble = reject(rigid.tumble, rigid.axes.z);
    }
    const Fixed sway = min(length(rigid.tumble), 1) * rigid.radius + max_norm(rigid.sag);
    rigid.pace = max_norm(rigid.motion) + sway;
    const Vec3 middle = rigid.at.position + rigid.axes.to_world(rigid.solid->middle);
    const Vec3 reach = reach_of(rigid.axes, rigid.solid->core);
    const Fixed skin = rigid.sort == Rigid::Sort::character ? character_skin : 0;
    rigid.swept = Extent{middle - reach, middle + reach}.swept(rigid.motion, sway + rigid.solid->radius + skin);
}

}  // namespace

Workspace::Workspace(const World& world) {
    const RulesData& data = Access::data(world.rules());
    const Settings& settings = data.settings;
    const std::uint32_t wanted = (substep_rate + settings.tick_rate - 1) / settings.tick_rate;
    substeps = static_cast<int>(settings.substeps != 0 ? settings.substeps : std::clamp(wanted, 2U, limits::substeps));
    substep = world.dt() / substeps;
    const bool is_scalar = Access::space(world).walker() != vector_walker() || vector_walker() == nullptr;
    solve_batches = is_scalar ? solve_batches_scalar : solve_batches_vector();

    const std::size_t capacity = settings.capacity;
    rigids.reserve(capacity + 1);
    slots.resize(capacity);
    bonds.resize(capacity);
    islands_to_wake.resize(capacity);
    unbumped.reserve(capacity);
    most_joints = std::min(capacity, most_contacts / contacts_per_entity);
    joints.reserve(most_joints);
    neighbours.reserve(capacity + data.level.statics.size());
    for (const Solid& solid : data.level.solids) triangles.reserve(solid.mesh ? solid.mesh->triangles.size() : 0);
    most_touches = std::min(capacity * contacts_per_entity, most_contacts);
    touches.reserve(most_touches);
    order.reserve(most_touches);
    contacts.reserve(capacity * contacts_per_entity);
    batches.reserve(most_touches / lanes + colours + 1);
    for (auto* twists : {&velocities, &displacements, &previous}) twists->reserve(capacity + 1);
}

std::uint32_t Dynamics::enlist(Entity entity, bool is_late) {
    if (!entity || is_static(entity)) return 0;
    std::uint32_t& slot = work.slots[entity.index];
    if (slot != 0) return slot;
    slot = static_cast<std::uint32_t>(work.rigids.size());
    if (is_dynamic(world, entity)) {
        if (Body& body = *world.find<Body>(entity); body.asleep) {
            mark_for_waking(body);
            body = {};
        }
        work.rigids.push_back(free_body(world, gravity, entity));
    } else {
        work.rigids.push_back(is_loose_character(world, entity) ? character(world, entity) : obstacle(world, entity));
    }
    Rigid& rigid = work.rigids.back();
    rigid.island = slot;
    rigid.is_late = is_late;
    plan_motion(rigid, world.dt());
    return slot;
}

void Dynamics::enlist_all_that_move() {
    for (auto [entity, body] : world.each<Body>()) {
        if (!body.asleep && is_dynamic(world, entity)) enlist(entity, false);
    }
    const Table& journeys = Access::journeys(world);
    for (auto [entity, collider] : world.each<Collider>()) {
        if (!journeys.has(entity.index) || collider.trigger || world.find<Projectile>(entity) != nullptr) continue;
        enlist(entity, false);
    }
    for (const Lunge& lunge : world.queue<Lunge>()) {
        if (world.exists(lunge.entity)) work.rigids[enlist(lunge.entity, false)].intent = lunge.velocity;
    }
}

}  // namespace fixstep::detail
