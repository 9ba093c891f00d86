// Chooses the entities that take part in this physics tick, and builds a SolverBody for each.
#include <fixstep/core/math.hpp>

#include "physics/manifold_reuse.hpp"
#include "physics/narrow_phase.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

/// Substeps a second, unless the scene says otherwise.
constexpr std::uint32_t usual_substep_rate = 480;
/// More contacts than this are dropped, whatever the world's capacity.
constexpr std::size_t most_contacts = 1 << 18;
constexpr std::uint32_t bodies_grain = 32;

/// exp(-rate * seconds), to the second order.
Fixed decay(Fixed rate, Fixed seconds) {
    const Fixed x = rate * seconds;
    return rate == 0 ? 1 : 1 / (1 + x + half(x * x));
}

void free_body(const Dynamics& tick, Entity entity, SolverBody& body) {
    const World& world = tick.world;
    const Gravity& gravity = tick.gravity;
    tick.tables.describe(entity, body);
    const auto& tuning = tick.tables.tunings[entity.index];
    body.velocity *= decay(tuning.linear_damping, world.dt());
    body.spin *= decay(tuning.angular_damping, world.dt());
    body.is_restless = !tuning.sleeps;
    body.stamp = stamp_of(tick.tables, entity, body.at);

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
    if (body.locks == 0) return;
    body.acceleration = body.unlocked(body.acceleration);
    body.angular_acceleration = body.unlocked_spin(body.angular_acceleration);
}

/// Returns the rotation vector (axis times radians) that takes `from` to `to`.
Vec3 turn_between(const Quat& from, const Quat& to) {
    if (from == to) return {};
    const Quat turn = to * inverse(from);
    const Polar axis = to_polar({turn.x, turn.y, turn.z});
    return axis.direction * (atan2(axis.length, abs(turn.w)) * (turn.w < 0 ? -2 : 2));
}

/// Describes an obstacle. It has already made this tick's move, so it is rewound to repeat the move among the bodies.
void obstacle(const Dynamics& tick, Entity entity, SolverBody& body) {
    const World& world = tick.world;
    const Transform& now = *world.find<Transform>(entity);
    body.solid = solid_of(world, entity);
    body.at = now;
    if (const auto travels = world.travels(); travels.has(entity.index)) {
        const Travel& travel = travels[entity.index];
        const Fixed rate = world.rules().settings().tick_rate;
        body.at = {now.position - travel.way, travel.first_rotation};
        body.velocity = clamp_length(travel.way * rate, limits::speed);
        body.spin = turn_between(travel.first_rotation, now.rotation) * rate;
    }
    body.axes = Basis::of(body.at.rotation);
    body.centre = body.at.position;
    body.pushes = tick.coupling.pushes_bodies(world, entity);
    if (body.solid != nullptr) body.radius = length(body.solid->core + abs(body.solid->middle)) + body.solid->radius;
}

Reach reach_in_tick(SolverBody& body, const Vec3& velocity, const Vec3& spin, Fixed dt, Fixed skin_of_pushables) {
    if (body.solid == nullptr) return {};
    if (body.kind != SolverBody::Kind::character) body.motion = velocity * dt;
    body.sag = body.acceleration * dt * dt;
    body.tumble = (body.angular_acceleration == Vec3{} ? spin : spin + body.angular_acceleration * half(dt)) * dt;
    if (body.centre == body.at.position) body.tumble = less_symmetry(body.tumble, body);
    const Fixed turn = min(rough_length(body.tumble), 1);
    const Fixed stray = max_norm(body.sag) + (body.swings ? turn * rough_length(body.motion) : 0),
                sway = turn * body.radius + stray;
    const Vec3 middle =
        body.solid->middle == Vec3{} ? body.at.position : body.at.position + body.axes.to_world(body.solid->middle);
    const Vec3 reach = reach_of(body.axes, body.solid->core);
    const Fixed skin = body.kind == SolverBody::Kind::character ? skin_of_pushables : 0;
    body.sway = turn * body.radius;
    Aabb box = Aabb{middle - reach, middle + reach}.swept({}, sway + body.solid->radius + skin);
    if (body.kind == SolverBody::Kind::body) {
        // However it turns, it stays within its sphere.
        const Aabb round = Aabb{body.centre, body.centre}.swept({}, body.radius + stray);
        box = {max(box.low, round.low), min(box.high, round.high)};
    }
    return {box.swept(body.motion, 0), body.centre + half(body.motion),
            body.radius + stray + skin + half(rough_length(body.motion)), max_norm(body.motion) + sway};
}

/// Gives an entity a slot in Workspace::bodies, and wakes it. Returns false if it already had a slot.
bool admit(Dynamics& tick, Entity entity) {
    std::uint32_t& slot = tick.work.slots[entity.index];
    if (slot != 0) return false;
    slot = static_cast<std::uint32_t>(tick.work.bodies.size());
    tick.work.bodies.add();
    tick.work.reaches.resize(slot + 1);
    if (tick.tables.is_dynamic(entity.index) && tick.tables.bodies[entity.index].asleep) tick.wake(entity);
    return true;
}

/// Fills in the entity's SolverBody and Reach. It changes nothing else, so it can run in parallel.
SolverBody& describe(const Dynamics& tick, Entity entity) {
    const std::uint32_t slot = tick.work.slots[entity.index];
    static constexpr SolverBody blank{};
    SolverBody& body = tick.work.bodies[slot] = blank;
    body.entity = entity;
    if (tick.tables.is_dynamic(entity.index)) {
        free_body(tick, entity, body);
    } else if (!tick.coupling.describe_pushable(tick.world, entity, body)) {
        obstacle(tick, entity, body);
    }
    body.island = slot;
    body.swings = tick.work.bonds[entity.index] != 0 && body.kind == SolverBody::Kind::body;
    tick.plan_motion(slot);
    return body;
}

}  // namespace

Workspace::Workspace(World& world) : sleep_cache(world) {
    const Level& level = level_of(world.rules());
    const Settings& settings = world.rules().settings();
    const std::uint32_t wanted = (usual_substep_rate + settings.tick_rate - 1) / settings.tick_rate;
    substeps = static_cast<int>(settings.substeps != 0 ? settings.substeps : std::clamp(wanted, 2U, limits::substeps));
    substep = world.dt() / substeps;
    substep_rate = Fixed{settings.tick_rate} * substeps;
    const bool is_scalar = broad_phase_of(world).traversal() != vector_traversal() || vector_traversal() == nullptr;
    kernels = is_scalar ? &scalar_solver() : vector_solver();

    const std::size_t capacity = settings.capacity;
    bodies.reserve(capacity + 1);
    reaches.reserve(capacity + 1);
    slots.resize(capacity);
    bonds.resize(capacity);
    first_contacts.resize(capacity);
    first_joined.resize(capacity);
    islands_to_wake.resize(capacity);
    joined_pairs.reserve(capacity);
    most_joints = std::min(capacity, most_contacts / contacts_per_entity);
    joints.reserve(most_joints);
    joint_order.reserve(most_joints);
    most_joint_batches = std::min(most_joints, most_joints / lanes + colours);
    joint_batches.reserve(most_joint_batches);
    wide_joints.reserve(most_joints);

    most_constraints = std::min(capacity * contacts_per_entity, most_contacts);
    finders.resize(world.parallel().size());
    for (ContactFinder& finder : finders) {
        finder.neighbours.reserve(std::max(capacity, level.statics.size()));
        for (const Solid& solid : level.solids)
            finder.triangles.reserve(solid.mesh ? std::min(solid.mesh->size(), limits::triangles) : 0);
        finder.manifolds.reserve(most_constraints + ContactFinder::most_manifolds);
        finder.constraints.reserve(most_constraints);
    }
    finds.reserve(capacity + 1);
    wider_finds.reserve(capacity + 1);
    found.reserve(most_constraints);
    constraints.reserve(most_constraints);
    members.reserve(capacity);
    tallies.reserve(capacity + 1);
    balances.reserve(capacity + 1);
    whirls.reserve(capacity + 1);
    contacts.reserve(2 * capacity * contacts_per_entity);

    regions.reserve(most_regions);
    const std::size_t most_batches =
        std::min(most_constraints, most_constraints / lanes + (colours + 1) * (most_regions + 1));
    batches.reserve(most_batches);
    seats.reserve(most_batches);
    for (auto* twists : {&velocities, &displacements, &previous, &inertias})
        twists->reserve(capacity + 1 + 2 * most_regions);
}

void Dynamics::plan_motion(std::uint32_t slot, const Vec3& boost, const Vec3& spin_boost) const {
    SolverBody& body = work.bodies[slot];
    work.reaches[slot] = reach_in_tick(body, body.velocity + boost, body.spin + spin_boost, world.dt(), coupling.skin);
    // Cut a fast body's motion short at the first wall, so that it gets no contacts with what is behind the wall.
    if (body.kind == SolverBody::Kind::body && max_norm(body.motion) > half(body.solid->mass_properties.inner_radius))
        body.motion *= free_share(body, body.motion);
}

std::uint32_t Dynamics::activate(Entity entity) {
    if (!entity || is_static(entity)) return 0;
    if (admit(*this, entity)) {
        const SolverBody& body = describe(*this, entity);
        if (body.new_hold) Gravity::store(world, entity, *body.new_hold);
    }
    return work.slots[entity.index];
}

void Dynamics::activate_all_that_move() {
    work.members.clear();
    const auto add = [&](Entity entity) {
        if (admit(*this, entity)) work.members.push_back(entity.index);
    };
    const auto bodies = tables.bodies;
    const auto colliders = tables.colliders;
    for (std::uint32_t word = 0; word < bodies.words(); ++word) {
        for_each_bit(word, bodies.enabled_bits(word) & ~work.sleep_cache.passed.unchanged(word),
                     [&](std::uint32_t index) {
                         if (!bodies[index].asleep && tables.is_dynamic(index)) add(world.entity_at(index));
                     });
    }
    const auto travels = world.travels();
    for (std::uint32_t word = 0; word < travels.words(); ++word) {
        const std::uint64_t moved = travels.present_bits(word) & colliders.enabled_bits(word) &
                                    ~tables.owners.bits_with_trait(word, &MotionKind::is_intangible);
        for_each_bit(word, moved, [&](std::uint32_t index) {
            const Entity entity = world.entity_at(index);
            if (!colliders[index].trigger && !coupling.is_out_of_reach(*this, entity)) add(entity);
        });
    }
    for (const PushRequest& push_request : world.queue<PushRequest>()) {
        if (world.exists(push_request.entity)) add(push_request.entity);
    }

    work.first_late = static_cast<std::uint32_t>(work.bodies.size());
    parallel.for_each(work.members.size(), bodies_grain,
                      [&](std::uint32_t i) { describe(*this, world.entity_at(work.members[i])); });
    if (gravity.everywhere() == nullptr || world.column<GravityHold>().size() != 0) {
        for (const SolverBody& body : work.bodies) {
            if (body.new_hold) Gravity::store(world, body.entity, *body.new_hold);
        }
    }
    for (const PushRequest& push_request : world.queue<PushRequest>()) {
        if (world.exists(push_request.entity))
            work.bodies[work.slots[push_request.entity.index]].intent = push_request.velocity;
    }
}

}  // namespace fixstep::detail
