// Registers rigid bodies with the rules, checks them at load, and runs the stages of their tick.
#include "physics/bodies.hpp"

#include <fixstep/core/format.hpp>
#include "physics/workspace.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

void equip_body(Loading& loading) {
    Blueprint& own = loading.blueprint;
    const bool is_kinematic = own.find<Body>()->kinematic;
    const Fixed mass = own.find<BodyTuning>()->mass;
    for (const MotionKind* other : motions_of(*loading.rules, own)) {
        if (other->is_scripted && !other->overrides && !is_kinematic)
            return loading.refuse("body", "a body with a trajectory must be kinematic");
    }
    if (mass == 0 && !is_kinematic) {
        loading.refuse("body.mass",
                       formatted("a body needs a \"mass\" of {} kg or more", to_string(limits::least_mass)));
    } else if (mass != 0 && mass < limits::least_mass) {
        loading.refuse("body.mass", formatted("body.mass must be from {} to {}, not {}", to_string(limits::least_mass),
                                              to_string(limits::greatest_mass), to_string(mass)));
    }
    if (const auto* collider = own.find<Collider>(); collider == nullptr) {
        loading.refuse("body", "a body needs a collider");
    } else if (is_surface(collider->shape) && !is_kinematic) {
        loading.refuse("collider.shape", R"(a mesh has no inside, so it cannot be a body: use "hull" or "compound")");
    }
    own.part(type_of<Velocity>);
    own.part(type_of<Spin>);
}

bool is_too_large(const Rules& rules, const Collider& collider) {
    // A hull's box is centred on the mean of its vertices, so it may be up to twice as large as the hull.
    return 2 * half_size_of(rules, collider) > limits::greatest_body * (collider.shape == ShapeKind::hull ? 2 : 1);
}

std::string_view check_new_size(const World& world, Entity entity, const Collider& collider) {
    const auto* body = world.find<Body>(entity);
    if (body == nullptr || body->kinematic) return {};
    if (is_surface(collider.shape)) return "a mesh has no inside, so it can only be a kinematic body";
    return is_too_large(world.rules(), collider) ? "the collider is too large for a body" : "";
}

std::string_view check_new_body(const World& world, Entity entity, const Body& body) {
    const Solid* solid = solid_of(world, entity);
    if (solid == nullptr) return "a body needs a Collider";
    if (body.kinematic) return {};
    if (solid->kind == ShapeKind::mesh) return "a mesh has no inside, so it can only be a kinematic body";
    if (is_too_large(world.rules(), *world.find<Collider>(entity))) return "the collider is too large for a body";
    if (world.find_or_default<BodyTuning>(entity).mass == 0) return "a body needs a mass: set its BodyTuning first";
    return {};
}

std::string_view check_new_mass(const World& world, Entity entity, const BodyTuning& tuning) {
    if (tuning.mass != 0 && !world.rules().uses<BodyTuning>())
        return "the scene has no room for bodies: give it a prefab with a body";
    if (tuning.mass != 0 && tuning.mass < limits::least_mass) return "a body's mass is at least 0.01 kg";
    const auto* body = world.find<Body>(entity);
    return body != nullptr && !body->kinematic && tuning.mass == 0 ? "a body needs a mass" : "";
}

/// Another mass may upset the balance in which it rests.
void wake_for_new_tuning(World& world, Entity entity, const BodyTuning& tuning) {
    const auto* old = world.find<BodyTuning>(entity);
    if (old != nullptr && std::memcmp(old, &tuning, sizeof tuning) != 0) wake_body(world, entity);
}

/// A BodyTuning could not bring its Body while the entity had no collider.
void complete_body(World& world, Entity entity) {
    if (world.find<BodyTuning>(entity) != nullptr && world.find<Body>(entity) == nullptr) world.set(entity, Body{});
}

/// Checks the invariants that the next tick relies on.
#ifdef FIXSTEP_ASSERTIONS
void check_invariants(const Dynamics& tick) {
    const World& world = tick.world;
    for (const RestingContact& resting : world.list<RestingContact>())
        FIXSTEP_ASSERT(world.find<Sleeper>(resting.contact.a) != nullptr);
    FIXSTEP_ASSERT(!tick.work.has_islands_to_wake);
    FIXSTEP_ASSERT(!tick.work.sleep_cache.has_stale_contacts);
    for (auto [entity, sleeper] : world.each<Sleeper>())
        FIXSTEP_ASSERT(tick.tables.is_dynamic(entity.index) && tick.tables.bodies[entity.index].asleep);
    const auto by_pair = [](const Contact& a, const Contact& b) { return pair_of(a) < pair_of(b); };
    FIXSTEP_ASSERT(std::is_sorted(world.list<Contact>().begin(), world.list<Contact>().end(), by_pair));
}
#else
void check_invariants(const Dynamics& /*tick*/) {}
#endif

void step_bodies(World& world, const BodyCoupling& coupling) {
    auto* work = world.scratch<Workspace>();
    if (work == nullptr) return;
    work->bodies.resize(1);
    Dynamics tick{world,
                  *work,
                  coupling,
                  world.parallel(),
                  Gravity{world},
                  BodyColumns{world},
                  world.column<Sleeper>(),
                  world.column<Velocity>(),
                  world.column<Spin>()};

    tick.survey_joints();
    tick.wake_the_disturbed();
    tick.activate_all_that_move();
    tick.anticipate_motors();
    tick.find_contacts();
    coupling.add_loads(tick);
    tick.prepare_joints();
    tick.form_islands();
    tick.recall_contacts();
    tick.stiffen_load_bearers();
    tick.form_batches();
    tick.fill_batches();
    tick.fill_joint_batches();
    tick.solve();
    tick.limit_energy();
    tick.limit_whirling();
    const bool some_sleep = tick.fall_asleep();
    tick.move_bodies();
    coupling.move_others(tick);
    tick.remember_contacts();
    if (some_sleep) tick.store_resting_contacts();
    tick.finish_joints();
    tick.adopt_new_sleepers();

    check_invariants(tick);
    for (const SolverBody& body : work->bodies) work->slots[body.entity.index] = 0;
    for (auto [entity, forces] : world.each<Forces>()) world.remove<Forces>(entity);
}

/// Holds no data. The bake hook only runs the checks of a body that need its finished shape.
struct BodySizes {
    static constexpr std::string_view name = "fixstep.body_sizes";
};

std::shared_ptr<const BodySizes> check_sizes(const Baking& baking) {
    for (const std::span<const Loading> all : {baking.prefabs, baking.entities}) {
        for (const Loading& loading : all) {
            const auto* body = loading.blueprint.find<Body>();
            if (body == nullptr || body->kinematic) continue;
            if (is_too_large(baking.rules, *loading.blueprint.find<Collider>()))
                baking.refuse(loading.blueprint, "collider",
                              formatted("a body can be at most {} m across", to_string(limits::greatest_body)));
        }
    }
    return nullptr;
}

/// Like BodyColumns::is_dynamic, for an entity whose Body is enabled and that no other MotionKind overrides.
bool is_complete_body(const World& world, Entity entity) {
    const Solid* solid = solid_of(world, entity);
    return solid != nullptr && solid->kind != ShapeKind::mesh && !world.column<Body>()[entity.index].kinematic &&
           world.column<BodyTuning>().has(entity.index) && world.column<Velocity>().has(entity.index) &&
           world.column<Spin>().has(entity.index);
}

Fixed mass_of(const World& world, Entity entity) { return world.find<BodyTuning>(entity)->mass; }

Vec3 centre_of(const World& world, Entity entity) {
    return world.find<Transform>(entity)->to_world(solid_of(world, entity)->mass_properties.centre +
                                                   world.find<BodyTuning>(entity)->ballast);
}

}  // namespace

void add_bodies(RulesBuilder& builder, const BodyCoupling& coupling) {
    builder.component<BodyTuning>().on_load<Body>(equip_body).bake(check_sizes);
    builder.can_set<Body>(check_new_body).brings<Body, Velocity, Spin>();
    builder.can_set<BodyTuning>(check_new_mass).before_set<BodyTuning>(wake_for_new_tuning);
    builder.can_set<Collider>(check_new_size).on_start<Collider>(complete_body);
    add_motion<Body>(builder, {.noun = "a body",
                               .overrides = false,
                               .is_ready = is_complete_body,
                               .push = push_body,
                               .mass = mass_of,
                               .centre_of_mass = centre_of});
    builder.component<SleepTimer>().component<Sleeper>();
    builder.list<Contact>(Workspace::contacts_per_entity).list<RestingContact>(Workspace::contacts_per_entity);
    builder.cache<Contact>().cache<RestingContact>(wake_those_without_contacts);
    builder.event<Contacted>(Workspace::contacts_per_entity).event<Separated>(Workspace::contacts_per_entity);
    builder.scratch<Workspace>([](const Rules& rules) { return rules.uses<BodyTuning>(); });
    add_joints(builder);
    add_forces(builder);
    add_buoyancy(builder);
    builder.system(Phase::bodies, "bodies", [&coupling](World& world) { step_bodies(world, coupling); });
}

}  // namespace fixstep::detail
