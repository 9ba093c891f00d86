#include "dynamics/bodies.hpp"

#include <fixstep/sim/character.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/trajectory.hpp>

#include "dynamics/workspace.hpp"
#include "movement/riding.hpp"
#include "world/scratch.hpp"
#include "world/upkeep.hpp"

namespace fixstep::detail {
namespace {

void equip_body(Loading& loading) {
    Blueprint& own = loading.blueprint;
    const bool is_kinematic = own.find<Body>()->kinematic;
    const Fixed mass = own.find<BodyTuning>()->mass;
    if (own.find<Character>() != nullptr || own.find<Projectile>() != nullptr)
        return loading.refuse("body", "a character or a projectile cannot also be a body");
    if (own.find<Trajectory>() != nullptr && !is_kinematic)
        return loading.refuse("body", "a body with a trajectory must be kinematic");
    if (mass == 0 && !is_kinematic) {
        loading.refuse("body.mass", R"(a body needs a "mass" of )" + to_string(limits::least_mass) + " kg or more");
    } else if (mass != 0 && mass < limits::least_mass) {
        loading.refuse("body.mass", "body.mass must be from " + to_string(limits::least_mass) + " to " +
                                        to_string(limits::greatest_mass) + ", not " + to_string(mass));
    }
    if (const auto* collider = own.find<Collider>(); collider == nullptr) {
        loading.refuse("body", "a body needs a collider");
    } else if (collider->shape == ShapeKind::mesh && !is_kinematic) {
        loading.refuse("collider.shape", R"(a mesh has no inside, so it cannot be a body: use "hull" or "compound")");
    }
    own.part(type_of<Velocity>);
    own.part(type_of<Spin>);
}

/// Without its contacts, a sleeper would not notice what it lies on being taken away.
void wake_in_the_next_tick(World& world) {
    for (auto [entity, body] : world.each<Body>()) {
        if (body.asleep && body.rest != Key{}) body.rest = {2};  // Digests are odd.
    }
}

void step_bodies(World& world) {
    auto* work = scratch<Workspace>(world);
    if (work == nullptr) return;
    work->rigids.resize(1);
    Dynamics tick{world, *work, Access::upkeep(world).crew, Gravity{world}, BodyTables{world}};

    tick.survey_joints();
    tick.wake_the_disturbed();
    tick.enlist_all_that_move();
    tick.find_touches();
    tick.weigh_on_ground();
    tick.prepare_joints();
    tick.form_islands();
    tick.recall_contacts();
    tick.form_batches();
    tick.fill_batches();
    tick.solve();
    const bool some_sleep = tick.fall_asleep();
    tick.move_bodies();
    tick.push_characters();
    ride_bodies(world);
    tick.remember_contacts();
    if (some_sleep) tick.lay_to_rest();
    tick.finish_joints();

    for (const Rigid& rigid : work->rigids) work->slots[rigid.entity.index] = 0;
    for (auto [entity, forces] : world.each<Forces>()) world.remove<Forces>(entity);
}

}  // namespace

Refusal check_body_size(const Blueprint& blueprint, const Solid& solid) {
    const auto* body = blueprint.find<Body>();
    const Fixed size = 2 * (max_norm(solid.core) + solid.radius);
    // A hull's box is centred on the mean of its vertices, so it may be up to twice as large as the hull.
    const Fixed most = limits::greatest_body * (solid.kind == ShapeKind::hull ? 2 : 1);
    if (body == nullptr || body->kinematic || size <= most) return std::nullopt;
    return {{"collider", "a body can be at most " + to_string(limits::greatest_body) + " m across"}};
}

void add_bodies(RulesBuilder& builder) {
    builder.component<Body>().component<BodyTuning>().on_load<Body>(equip_body);
    builder.list<Contact>(Workspace::contacts_per_entity).list<Resting>(Workspace::contacts_per_entity);
    builder.cache<Contact>().cache<Resting>(wake_in_the_next_tick);
    builder.event<Contacted>(Workspace::contacts_per_entity).event<Separated>(Workspace::contacts_per_entity);
    add_scratch<Workspace, BodyTuning>(builder);
    add_joints(builder);
    add_forces(builder);
    add_buoyancy(builder);
    builder.system(Phase::bodies, "bodies", step_bodies);
}

}  // namespace fixstep::detail
