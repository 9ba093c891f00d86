#include "projectiles/projectiles.hpp"

#include <fixstep/sim/body.hpp>
#include <fixstep/sim/character.hpp>

#include "collision/space.hpp"
#include "dynamics/contact.hpp"
#include "dynamics/rigid.hpp"
#include "movement/riding.hpp"
#include "projectiles/coasting.hpp"
#include "projectiles/sticking.hpp"
#include "world/scratch.hpp"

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
void wake(const World& world, Entity entity, Projectile& state) {
    const auto* under = world.find<Projectile>(state.rests_on);
    const bool is_held = world.exists(state.rests_on) &&
                         (under == nullptr || under->stopped || !world.find<ProjectileTuning>(entity)->bounce);
    if (world.find<Velocity>(entity)->linear == Vec3{} && is_held) return;
    state.stopped = false;
    state.rests_on = {};
}

/// Lists those that are in flight. True if some of them may block each other.
bool call_roll(World& world, Flights& flights) {
    const Column states = Access::column<Projectile>(world), colliders = Access::column<Collider>(world);
    const Table &tunings = *Access::column<ProjectileTuning>(world).table,
                &velocities = *Access::column<Velocity>(world).table;
    const Table& attachments = *Access::column<Attachment>(world).table;
    std::uint32_t channels = 0, blocked = 0;
    const Collider* last = nullptr;
    flights.in_flight.clear();
    flights.guided.clear();
    for (std::uint32_t word = 0; word < states.table->words(); ++word) {
        std::uint64_t free = states.table->enabled_bits(word) & tunings.enabled_bits(word) &
                             velocities.enabled_bits(word) & ~attachments.enabled_bits(word);
        for_each_bit(word, free, [&](std::uint32_t index) {
            auto& state = states.at<Projectile>(index);
            if (state.stopped) wake(world, Access::entity_at(world, index), state);
            if (state.stopped) free ^= std::uint64_t{1} << (index % 64);
            if (!state.stopped && (state.target || !state.clear_of_owner)) flights.guided.add(index);
        });
        flights.in_flight.set_word(word, free);
        for_each_bit(word, free & colliders.table->enabled_bits(word), [&](std::uint32_t index) {
            const auto& collider = colliders.at<const Collider>(index);
            if (std::exchange(last, &collider) == &collider) return;
            channels |= 1U << collider.channel.index;
            blocked |= collider.responses.blocked;
        });
    }
    return (channels & blocked) != 0;
}

/// Those that have just stopped stick to what they hit.
void end_flights(World& world, const Bits& flown) {
    Sticking sticking;
    flown.for_each([&](std::uint32_t index) {
        const Entity entity = Access::entity_at(world, index);
        auto* state = world.find<Projectile>(entity);
        if (state != nullptr && std::exchange(state->flown, false) && state->stopped)
            sticking.stick(world, entity, state->rests_on);
    });
}

// A flight that is not guided depends on no other, so it is the same whether it coasts or comes after those that do.
void fly_all(World& world) {
    auto* flights = scratch<Flights>(world);
    if (flights == nullptr || world.each<Projectile>() == std::default_sentinel) return;
    const Sky sky{world};
    const Column states = Access::column<Projectile>(world);
    const auto fly = [&](std::uint32_t index) {
        if (states.at<Projectile>(index).flown) return;
        Flight flight = flight_of(sky, Access::entity_at(world, index));
        flight.fly(world.dt());
        land(world, flight);
    };
    if (call_roll(world, *flights)) meet_in_flight(world, sky);
    flights->guided.for_each(fly);
    coast(world, sky, *flights);
    flights->hindered.for_each(fly);

    end_flights(world, flights->hindered);
}

void meet_overtakers(World& world) {
    auto* flights = scratch<Flights>(world);
    const Table &journeys = Access::journeys(world), &projectiles = *Access::column<Projectile>(world).table;
    if (flights == nullptr || projectiles.size() == 0) return;
    const Table& bodies = *Access::column<Body>(world).table;
    const Space& space = Access::space(world);
    Bits& overtaken = flights->hindered;
    overtaken.clear();
    const auto look_round = [&](std::uint32_t index) {
        const Placed* mover = space.find(Access::entity_at(world, index));
        if (mover == nullptr) return;
        const Extent box = mover->extent();
        space.for_each_index_near(box, false, [&](std::uint32_t other) {
            if (projectiles.is_enabled(other) && box.meets(space.colliders(false)[other].extent()))
                overtaken.add(other);
        });
    };
    for (std::uint32_t word = 0; word < bodies.words(); ++word)
        for_each_bit(word, bodies.enabled_bits(word) & journeys.enabled_bits(word), look_round);
    for (const Contact& contact : world.list<Contact>()) {
        if (world.find<Character>(contact.b) != nullptr) look_round(contact.b.index);
    }
    for (auto [rider, riding, character] : world.each<Riding, Character>()) {
        if (is_dynamic(world, character.ground)) look_round(rider.index);
    }
    if (overtaken.words() == 0) return;

    const Sky sky{world};
    overtaken.for_each([&](std::uint32_t index) {
        const Entity entity = Access::entity_at(world, index);
        if (world.find<Projectile>(entity)->stopped || world.is_enabled<Attachment>(entity) ||
            !world.is_enabled<ProjectileTuning>(entity) || !world.is_enabled<Velocity>(entity))
            return;
        Flight flight = flight_of(sky, entity, false);
        flight.fly(0);
        if (flight.is_disturbed()) land(world, flight);
    });
    end_flights(world, overtaken);
}

}  // namespace

Flight flight_of(const Sky& sky, Entity entity, bool has_time_left) {
    const World& world = sky.world;
    const auto* tuning = world.find<ProjectileTuning>(entity);
    return {sky,
            {entity, tuning, world.find<Collider>(entity), gravity_scale_of(*tuning, world.find<Modifiers>(entity)),
             *world.find<Projectile>(entity), sky.gravity.hold_of(entity), *world.find<Transform>(entity),
             world.find<Velocity>(entity)->linear},
            has_time_left};
}

void land(World& world, Flight& flight) {
    flight.face();
    const Missile& missile = flight.missile();
    Projectile& state = *world.find<Projectile>(missile.entity) = missile.state;
    state.flown = true;
    world.find<Velocity>(missile.entity)->linear = missile.velocity;
    Gravity::store(world, missile.entity, missile.hold);
    world.move_to(missile.entity, missile.at);
    flight.report(world);
    if (state.stopped) world.remove<Spin>(missile.entity);
}

void add_projectiles(RulesBuilder& builder) {
    builder.component<Projectile>().component<ProjectileTuning>().on_load<Projectile>(equip_projectile);
    builder.event<Struck>(8).event<Bounced>().event<Stopped>(1);
    add_meetings(builder);
    add_scratch<Flights, ProjectileTuning>(builder);
    builder.system(Phase::projectiles, "projectiles", fly_all);
}

void add_overtaking(RulesBuilder& builder) { builder.system(Phase::bodies, "overtaken", meet_overtakers); }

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
