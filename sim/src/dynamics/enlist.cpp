// Who takes part in the bodies' tick, and how each is moving.
#include <fixstep/core/math.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/projectile.hpp>

#include "collision/space.hpp"
#include "dynamics/meeting.hpp"
#include "movement/character_tick.hpp"
#include "movement/characters.hpp"
#include "movers/movers.hpp"
#include "world/rules_data.hpp"
#include "world/upkeep.hpp"

namespace fixstep::detail {
namespace {

/// Substeps a second, unless the scene says otherwise.
constexpr std::uint32_t substep_rate = 480;
/// More contacts than this are dropped, whatever the world's capacity.
constexpr std::size_t most_contacts = 1 << 18;
constexpr std::uint32_t rigids_grain = 32;

/// exp(-rate * seconds), to the second order.
Fixed decay(Fixed rate, Fixed seconds) {
    const Fixed x = rate * seconds;
    return rate == 0 ? 1 : 1 / (1 + x + half(x * x));
}

void free_body(const Dynamics& tick, Entity entity, Rigid& body) {
    const World& world = tick.world;
    const Gravity& gravity = tick.gravity;
    tick.tables.describe(entity, body);
    const auto& tuning = tick.tables.tunings.at<const BodyTuning>(entity.index);
    body.velocity *= decay(tuning.linear_damping, world.dt());
    body.spin *= decay(tuning.angular_damping, world.dt());
    body.is_restless = !tuning.sleeps;

    const GravityHold held = gravity.hold_of(entity);
    GravityHold hold = held;
    const Vec3 middle = body.centre + body.velocity * half(world.dt());
    body.acceleration = gravity.at(body.centre, middle, body.solid->channel, hold).acceleration;
    if (hold != held) body.new_hold = hold;
    if (const auto* modifiers = world.find<Modifiers>(entity)) body.acceleration *= modifiers->gravity;
    if (const auto* forces = world.find<Forces>(entity)) {
        body.acceleration += forces->linear;
        body.angular_acceleration = forces->angular;
    }
}

/// The turn, in radians, that takes one rotation to another.
Vec3 turn_between(const Quat& from, const Quat& to) {
    if (from == to) return {};
    const Quat turn = to * inverse(from);
    const Polar axis = to_polar({turn.x, turn.y, turn.z});
    return axis.direction * (atan2(axis.length, abs(turn.w)) * (turn.w < 0 ? -2 : 2));
}

/// It has already made this tick's move, so it is taken back to make it again among the bodies.
void obstacle(const World& world, Entity entity, Rigid& rigid) {
    const Transform& now = *world.find<Transform>(entity);
    rigid.solid = solid_of(world, entity);
    rigid.at = now;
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
}

/// It stays where its own move has left it. What happens to it in the solver changes its next.
void character(const World& world, Entity entity, Rigid& rigid) {
    rigid.sort = Rigid::Sort::character;
    rigid.solid = solid_of(world, entity);
    rigid.at = *world.find<Transform>(entity);
    rigid.axes = Basis::of(rigid.at.rotation);
    rigid.centre = rigid.at.position;
    rigid.intent = rigid.velocity = clamp_length(world.find<Velocity>(entity)->linear, limits::speed);
    rigid.mass = world.find<CharacterTuning>(entity)->mass;
    rigid.radius = rigid.solid->bulk.radius;
}

bool is_loose_character(const World& world, Entity entity) {
    return is_free_character(world, entity) && world.find<Velocity>(entity) != nullptr &&
           solid_of(world, entity) != nullptr;
}

Reach plan_motion(Rigid& rigid, Fixed dt) {
    if (rigid.solid == nullptr) return {};
    const ShapeKind kind = rigid.solid->kind;
    if (rigid.sort != Rigid::Sort::character) rigid.motion = rigid.velocity * dt;
    rigid.sag = rigid.acceleration * dt * dt;
    rigid.tumble = rigid.spin * dt;
    if (rigid.centre == rigid.at.position) {
        if (kind == ShapeKind::sphere) rigid.tumble = {};
        if (kind == ShapeKind::capsule || kind == ShapeKind::cylinder)
            rigid.tumble = reject(rigid.tumble, rigid.axes.z);
    }
    const Fixed sway = min(rough_length(rigid.tumble), 1) * rigid.radius + max_norm(rigid.sag);
    const Vec3 middle = rigid.solid->middle == Vec3{} ? rigid.at.position
                                                      : rigid.at.position + rigid.axes.to_world(rigid.solid->middle);
    const Vec3 reach = reach_of(rigid.axes, rigid.solid->core);
    const Fixed skin = rigid.sort == Rigid::Sort::character ? character_skin : 0;
    return {Extent{middle - reach, middle + reach}.swept(rigid.motion, sway + rigid.solid->radius + skin),
            max_norm(rigid.motion) + sway};
}

/// A character has made its move, so a body that is awake will find it where it is. It need only look for others.
bool is_lone_character(const Dynamics& tick, Entity entity) {
    const Space& space = Access::space(tick.world);
    const Placed* placed = space.find(entity);
    if (placed == nullptr || !is_loose_character(tick.world, entity)) return false;
    const Extent box = placed->extent().swept({}, contact_margin + 2 * character_skin);
    bool is_lone = true;
    space.for_each_index_near(box, false, [&](std::uint32_t other) {
        is_lone =
            is_lone && !(tick.tables.bodies.table->has(other) && box.meets(space.colliders(false)[other].extent()));
    });
    return is_lone;
}

/// Gives an entity a slot, if it has none, and wakes it.
bool admit(Dynamics& tick, Entity entity) {
    std::uint32_t& slot = tick.work.slots[entity.index];
    if (slot != 0) return false;
    slot = static_cast<std::uint32_t>(tick.work.rigids.size());
    tick.work.rigids.add();
    tick.work.reaches.resize(slot + 1);
    if (tick.tables.is_dynamic(entity.index) && tick.tables.bodies.at<Body>(entity.index).asleep)
        tick.wake(tick.tables.bodies.at<Body>(entity.index));
    return true;
}

/// It changes nothing but the entity's own Rigid.
Rigid& describe(const Dynamics& tick, Entity entity) {
    const std::uint32_t slot = tick.work.slots[entity.index];
    static constexpr Rigid blank{};
    Rigid& rigid = tick.work.rigids[slot] = blank;
    rigid.entity = entity;
    if (tick.tables.is_dynamic(entity.index)) {
        free_body(tick, entity, rigid);
    } else if (is_loose_character(tick.world, entity)) {
        character(tick.world, entity, rigid);
    } else {
        obstacle(tick.world, entity, rigid);
    }
    rigid.island = slot;
    tick.work.reaches[slot] = plan_motion(rigid, tick.world.dt());
    // Whatever is behind a wall is safe from it.
    if (rigid.sort == Rigid::Sort::body && max_norm(rigid.motion) > half(rigid.solid->bulk.inner_radius))
        rigid.motion *= tick.free_share(rigid, rigid.motion);
    return rigid;
}

}  // namespace

Workspace::Workspace(const World& world) : vigil(world.rules().settings().capacity) {
    const RulesData& data = Access::data(world.rules());
    const Settings& settings = data.settings;
    const std::uint32_t wanted = (substep_rate + settings.tick_rate - 1) / settings.tick_rate;
    substeps = static_cast<int>(settings.substeps != 0 ? settings.substeps : std::clamp(wanted, 2U, limits::substeps));
    substep = world.dt() / substeps;
    const bool is_scalar = Access::space(world).walker() != vector_walker() || vector_walker() == nullptr;
    solve_batches = is_scalar ? solve_batches_scalar : solve_batches_vector();

    const std::size_t capacity = settings.capacity;
    rigids.reserve(capacity + 1);
    reaches.reserve(capacity + 1);
    slots.resize(capacity);
    bonds.resize(capacity);
    islands_to_wake.resize(capacity);
    unbumped.reserve(capacity);
    most_joints = std::min(capacity, most_contacts / contacts_per_entity);
    joints.reserve(most_joints);

    most_touches = std::min(capacity * contacts_per_entity, most_contacts);
    finders.resize(Access::threads(world));
    for (Finder& finder : finders) {
        finder.neighbours.reserve(std::max(capacity, data.level.statics.size()));
        for (const Solid& solid : data.level.solids)
            finder.triangles.reserve(solid.mesh ? solid.mesh->triangles.size() : 0);
        finder.manifolds.reserve(most_touches + Finder::most_manifolds);
        finder.touches.reserve(most_touches);
    }
    finds.reserve(capacity + 1);
    found.reserve(most_touches);
    touches.reserve(most_touches);
    members.reserve(capacity);
    tallies.reserve(capacity + 1);
    contacts.reserve(2 * capacity * contacts_per_entity);

    regions.reserve(most_regions);
    const std::size_t most_batches = std::min(most_touches, most_touches / lanes + (colours + 1) * (most_regions + 1));
    batches.reserve(most_batches);
    seats.reserve(most_batches);
    for (auto* twists : {&velocities, &displacements, &previous}) twists->reserve(capacity + 1 + 2 * most_regions);
}

std::uint32_t Dynamics::enlist(Entity entity) {
    if (!entity || is_static(entity)) return 0;
    if (admit(*this, entity)) {
        const Rigid& rigid = describe(*this, entity);
        if (rigid.new_hold) Gravity::store(world, entity, *rigid.new_hold);
    }
    return work.slots[entity.index];
}

void Dynamics::enlist_all_that_move() {
    work.members.clear();
    const auto add = [&](Entity entity) {
        if (admit(*this, entity)) work.members.push_back(entity.index);
    };
    const Column &bodies = tables.bodies, &colliders = tables.colliders;
    const Bits& known = Access::upkeep(world).known_to_bodies;
    for (std::uint32_t word = 0; word < bodies.table->words(); ++word) {
        for_each_bit(word, bodies.table->enabled_bits(word) & ~known.word(word), [&](std::uint32_t index) {
            if (!bodies.at<Body>(index).asleep && tables.is_dynamic(index)) add(Access::entity_at(world, index));
        });
    }
    const Table &journeys = Access::journeys(world), &projectiles = *Access::column<Projectile>(world).table;
    for (std::uint32_t word = 0; word < journeys.words(); ++word) {
        const std::uint64_t moved =
            journeys.present_bits(word) & colliders.table->enabled_bits(word) & ~projectiles.present_bits(word);
        for_each_bit(word, moved, [&](std::uint32_t index) {
            const Entity entity = Access::entity_at(world, index);
            if (!colliders.at<const Collider>(index).trigger && !is_lone_character(*this, entity)) add(entity);
        });
    }
    for (const Lunge& lunge : world.queue<Lunge>()) {
        if (world.exists(lunge.entity)) add(lunge.entity);
    }

    work.first_late = static_cast<std::uint32_t>(work.rigids.size());
    crew.for_each(work.members.size(), rigids_grain,
                  [&](std::uint32_t i) { describe(*this, Access::entity_at(world, work.members[i])); });
    if (gravity.everywhere() == nullptr || Access::column<GravityHold>(world).table->size() != 0) {
        for (const Rigid& rigid : work.rigids) {
            if (rigid.new_hold) Gravity::store(world, rigid.entity, *rigid.new_hold);
        }
    }
    for (const Lunge& lunge : world.queue<Lunge>()) {
        if (world.exists(lunge.entity)) work.rigids[work.slots[lunge.entity.index]].intent = lunge.velocity;
    }
}

}  // namespace fixstep::detail
