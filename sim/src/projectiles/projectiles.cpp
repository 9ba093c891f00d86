#include "projectiles/projectiles.hpp"

#include <fixstep/sim/character.hpp>

namespace fixstep {
namespace detail {
namespace {

Fixed gravity_scale_of(const ProjectileTuning& tuning, const Modifiers* modifiers) {
    return modifiers == nullptr ? tuning.gravity_scale : tuning.gravity_scale * modifiers->gravity;
}

void equip_projectile(Loading& loading) {
    if (loading.blueprint.find<Character>() != nullptr)
        return loading.refuse("projectile", "a character cannot also be a projectile");
    loading.blueprint.part(type_of<Velocity>);
    if (loading.blueprint.find<Collider>() == nullptr) return;
    Collider collider = *loading.blueprint.find<Collider>();
    if (collider.shape == ShapeKind::mesh) loading.refuse("collider.shape", "a projectile cannot be a mesh");
    if (collider.channel == channels::world) collider.channel = channels::projectile;
    loading.blueprint.with(collider);
}

/// One that has stopped flies again if it is given a velocity, or what it rests on is gone.
void wake(World& world) {
    for (auto [entity, state, tuning, velocity] : world.each<Projectile, ProjectileTuning, Velocity>()) {
        if (!state.stopped || world.is_enabled<Attachment>(entity)) continue;
        const auto* under = world.find<Projectile>(state.rests_on);
        const bool is_held = world.exists(state.rests_on) && (under == nullptr || under->stopped || !tuning.bounce);
        if (velocity.linear == Vec3{} && is_held) continue;
        state.stopped = false;
        state.rests_on = {};
    }
}

void fly_all(World& world) {
    const Sky sky{world};
    wake(world);
    Sticking sticking;
    meet_in_flight(world, sky, sticking);
    for (auto [entity, state, tuning, velocity] : world.each<Projectile, ProjectileTuning, Velocity>()) {
        if (std::exchange(state.flown, false) || state.stopped || world.is_enabled<Attachment>(entity)) continue;
        Flight flight = flight_of(sky, entity);
        flight.fly(world.dt());
        land(world, flight, sticking);
    }
}

}  // namespace

Flight flight_of(const Sky& sky, Entity entity) {
    const World& world = sky.world;
    const auto* tuning = world.find<ProjectileTuning>(entity);
    return {sky,
            {entity, tuning, world.find<Collider>(entity), gravity_scale_of(*tuning, world.find<Modifiers>(entity)),
             *world.find<Projectile>(entity), sky.gravity.hold_of(entity), *world.find<Transform>(entity),
             world.find<Velocity>(entity)->linear}};
}

void land(World& world, Flight& flight, Sticking& sticking) {
    flight.face();
    const Missile& missile = flight.missile();
    *world.find<Projectile>(missile.entity) = missile.state;
    world.find<Velocity>(missile.entity)->linear = missile.velocity;
    Gravity::store(world, missile.entity, missile.hold);
    world.move_to(missile.entity, missile.at);
    flight.report(world);
    if (!missile.state.stopped) return;
    world.remove<Spin>(missile.entity);
    sticking.stick(world, missile.entity, missile.state.rests_on);
}

void add_projectiles(RulesBuilder& builder) {
    builder.component<Projectile>().component<ProjectileTuning>().on_load<Projectile>(equip_projectile);
    builder.event<Struck>(8).event<Bounced>().event<Stopped>(1);
    add_meetings(builder);
    builder.system(Phase::projectiles, "projectiles", fly_all);
}

}  // namespace detail

Entity launch(World& world, const Shot& shot) {
    if (world.rules().find<Projectile>(shot.prefab) == nullptr) return {};
    const Entity entity = world.spawn(shot.prefab, shot.from, shot.owner);
    world.set(entity, Projectile{shot.owner, shot.target});
    world.set(entity, Velocity{shot.velocity});
    return entity;
}

std::size_t predict_path(const World& world, const Shot& shot, std::span<Vec3> path) {
    const Rules& rules = world.rules();
    const auto* tuning = rules.find<ProjectileTuning>(shot.prefab);
    if (tuning == nullptr) return 0;
    const auto* lifetime = rules.find<Lifetime>(shot.prefab);
    const std::int64_t ticks =
        std::min<std::int64_t>(std::ssize(path), lifetime != nullptr ? lifetime->left.count : INT64_MAX);
    const detail::Sky sky{world};
    detail::Missile missile{{},
                            tuning,
                            rules.find<Collider>(shot.prefab),
                            detail::gravity_scale_of(*tuning, rules.find<Modifiers>(shot.prefab)),
                            {shot.owner, shot.target},
                            {},
                            shot.from,
                            shot.velocity};
    std::size_t count = 0;
    for (; std::cmp_less(count, ticks) && !missile.state.stopped; ++count) {
        detail::Flight flight{sky, missile};
        flight.fly(world.dt());
        flight.face();
        missile = flight.missile();
        path[count] = missile.at.position;
    }
    return count;
}

}  // namespace fixstep
