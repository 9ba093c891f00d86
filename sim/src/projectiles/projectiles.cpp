#include "projectiles/projectiles.hpp"

#include "motion/owners.hpp"
#include "projectiles/coasting.hpp"
#include "projectiles/sticking.hpp"
#include "world/broad_phase.hpp"

namespace fixstep {
namespace detail {
namespace {

Fixed gravity_scale_of(const ProjectileTuning& tuning, const Modifiers* modifiers) {
    return modifiers == nullptr ? tuning.gravity_scale : tuning.gravity_scale * modifiers->gravity;
}

void equip_projectile(Loading& loading) {
    loading.blueprint.part(type_of<Velocity>);
    if (loading.blueprint.find<Collider>() == nullptr) return;
    Collider collider = *loading.blueprint.find<Collider>();
    if (is_surface(collider.shape)) loading.refuse("collider.shape", "a projectile cannot be a mesh");
    if (collider.channel == channels::world) collider.channel = channels::projectile;
    loading.blueprint.with(collider);
}

std::string_view check_new_projectile(const World& world, Entity entity, const Projectile& /*projectile*/) {
    if (!world.rules().uses<ProjectileTuning>()) return "no entity or prefab of the scene is a projectile";
    return is_surface(world.find_or_default<Collider>(entity).shape) ? "a projectile cannot be a mesh" : "";
}

/// A stopped projectile flies again if it is given a velocity, or what it rests on is gone.
void wake(const World& world, Entity entity, Projectile& state) {
    const auto* under = world.find<Projectile>(state.rests_on);
    const bool is_held = world.exists(state.rests_on) &&
                         (under == nullptr || under->stopped || !world.find<ProjectileTuning>(entity)->bounce);
    if (world.find<Velocity>(entity)->linear == Vec3{} && is_held) return;
    state.stopped = false;
    state.rests_on = {};
}

/// Lists the projectiles that are in flight. Returns true if some of them may block each other.
bool collect_active(World& world, FlightCache& flights) {
    const auto states = world.column<Projectile>();
    const auto colliders = world.column<Collider>();
    const auto tunings = world.column<ProjectileTuning>();
    const auto velocities = world.column<Velocity>();
    const MotionOwners& owners = MotionOwners::of(world);
    std::uint32_t channels = 0, blocked = 0;
    const Collider* last = nullptr;
    flights.in_flight.clear();
    flights.guided.clear();
    for (std::uint32_t word = 0; word < states.words(); ++word) {
        std::uint64_t free = states.enabled_bits(word) & tunings.enabled_bits(word) & velocities.enabled_bits(word) &
                             ~owners.overridden_bits(word);
        for_each_bit(word, free, [&](std::uint32_t index) {
            auto& state = states[index];
            if (state.stopped) wake(world, world.entity_at(index), state);
            if (state.stopped) free ^= std::uint64_t{1} << (index % 64);
            if (!state.stopped && (state.target || !state.clear_of_owner)) flights.guided.add(index);
        });
        flights.in_flight.set_word(word, free);
        for_each_bit(word, free & colliders.enabled_bits(word), [&](std::uint32_t index) {
            const auto& collider = colliders[index];
            if (std::exchange(last, &collider) == &collider) return;
            channels |= 1U << collider.channel.index;
            blocked |= collider.responses.blocked;
        });
    }
    return (channels & blocked) != 0;
}

/// Clears each projectile's `flown`, and sticks the ones that have just stopped to what they hit.
void end_flights(World& world, const EntitySet& flown) {
    Sticking sticking;
    flown.for_each([&](std::uint32_t index) {
        const Entity entity = world.entity_at(index);
        auto* state = world.find<Projectile>(entity);
        if (state != nullptr && std::exchange(state->flown, false) && state->stopped)
            sticking.stick(world, entity, state->rests_on);
    });
}

// A flight that is not guided depends on no other flight, so its result is the same whether it coasts or flies after
// the coasting ones.
void fly_all(World& world) {
    auto* flights = world.scratch<FlightCache>();
    if (flights == nullptr || world.each<Projectile>() == std::default_sentinel) return;
    const ProjectileContext context{world};
    const auto states = world.column<Projectile>();
    const auto fly = [&](std::uint32_t index) {
        if (states[index].flown) return;
        Flight flight = flight_of(context, world.entity_at(index));
        flight.fly(world.dt());
        land(world, flight);
    };
    if (collect_active(world, *flights)) meet_in_flight(world, context);
    flights->guided.for_each(fly);
    coast(world, context, *flights);
    flights->hindered.for_each(fly);

    end_flights(world, flights->hindered);
}

bool push_projectile(World& world, Entity entity, const Push& push, bool is_force) {
    const auto* tuning = world.find<ProjectileTuning>(entity);
    if (tuning == nullptr || world.find<Velocity>(entity) == nullptr) return false;
    const Vec3 change = push_point_mass(world, entity, tuning->mass, push, is_force);
    // A projectile that has stopped on something that moves comes loose; one that a game has attached stays.
    if (world.find<Projectile>(entity)->stopped && change != Vec3{}) detach(world, entity);
    return true;
}

}  // namespace

void meet_what_has_moved(World& world, const EntitySet& overtaken) {
    const ProjectileContext context{world};
    overtaken.for_each([&](std::uint32_t index) {
        const Entity entity = world.entity_at(index);
        if (world.find<Projectile>(entity)->stopped || is_overridden(world, entity) ||
            !world.is_enabled<ProjectileTuning>(entity) || !world.is_enabled<Velocity>(entity))
            return;
        Flight flight = flight_of(context, entity, false);
        flight.fly(0);
        if (flight.is_disturbed()) land(world, flight);
    });
    end_flights(world, overtaken);
}

void fly_again(World& world, const EntitySet& stopped) {
    const ProjectileContext context{world};
    stopped.for_each([&](std::uint32_t index) {
        const Entity entity = world.entity_at(index);
        const auto* parent = world.find<Attachment>(entity);
        // One that a game has attached stays.
        if (parent != nullptr && parent->entity == world.find<Projectile>(entity)->rests_on) detach(world, entity);
        if (is_overridden(world, entity) || !world.is_enabled<ProjectileTuning>(entity) ||
            !world.is_enabled<Velocity>(entity))
            return;
        Projectile& state = *world.find<Projectile>(entity);
        state.stopped = false;
        state.rests_on = {};
        Flight flight = flight_of(context, entity);
        flight.fly(world.dt());
        land(world, flight);
    });
    end_flights(world, stopped);
}

Flight flight_of(const ProjectileContext& context, Entity entity, bool has_time_left) {
    const World& world = context.world;
    const auto* tuning = world.find<ProjectileTuning>(entity);
    return {context,
            {entity, tuning, world.find<Collider>(entity), gravity_scale_of(*tuning, world.find<Modifiers>(entity)),
             *world.find<Projectile>(entity), context.gravity.hold_of(entity), *world.find<Transform>(entity),
             world.find<Velocity>(entity)->linear},
            has_time_left};
}

void land(World& world, Flight& flight) {
    flight.face();
    const ProjectileState& projectile = flight.projectile();
    Projectile& state = *world.find<Projectile>(projectile.entity) = projectile.state;
    state.flown = true;
    world.find<Velocity>(projectile.entity)->linear = projectile.velocity;
    Gravity::store(world, projectile.entity, projectile.hold);
    world.move_to(projectile.entity, projectile.at);
    flight.report(world);
    if (state.stopped) world.remove<Spin>(projectile.entity);
}

void add_projectiles(RulesBuilder& builder) {
    builder.component<ProjectileTuning>().on_load<Projectile>(equip_projectile);
    builder.can_hold<ProjectileTuning>([](const Rules& rules, const ProjectileTuning& /*tuning*/) -> std::string_view {
        return rules.uses<ProjectileTuning>() ? "" : "no entity or prefab of the scene is a projectile";
    });
    builder.can_set<Collider>([](const World& world, Entity entity, const Collider& collider) -> std::string_view {
        const bool is_refused = is_surface(collider.shape) && world.find<Projectile>(entity) != nullptr;
        return is_refused ? "a projectile cannot be a mesh" : "";
    });
    builder.can_set<Projectile>(check_new_projectile).brings<Projectile, Velocity>();
    add_motion<Projectile>(builder, {.noun = "a projectile",
                                     .overrides = false,
                                     .is_see_through = true,
                                     .is_intangible = true,
                                     .push = push_projectile});
    builder.event<Struck>(8).event<Bounced>().event<Stopped>(1);
    add_meetings(builder);
    builder.scratch<FlightCache>([](const Rules& rules) { return rules.uses<ProjectileTuning>(); });
    builder.system(Phase::projectiles, "projectiles", fly_all);
}

}  // namespace detail

Entity launch(World& world, const Shot& shot) {
    if (world.rules().find<Projectile>(shot.prefab) == nullptr) return {};
    const Entity entity = world.spawn(shot.prefab, shot.from, shot.owner);
    world.set(entity, Projectile{.owner = shot.owner, .target = shot.target, .weapon = shot.weapon});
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
    const detail::ProjectileContext context{world};
    detail::ProjectileState projectile{{},
                                       tuning,
                                       rules.find<Collider>(shot.prefab),
                                       detail::gravity_scale_of(*tuning, rules.find<Modifiers>(shot.prefab)),
                                       {shot.owner, shot.target},
                                       {},
                                       shot.from,
                                       shot.velocity};
    std::size_t count = 0;
    for (; std::cmp_less(count, ticks) && !projectile.state.stopped; ++count) {
        detail::Flight flight{context, projectile};
        flight.fly(world.dt());
        flight.face();
        projectile = flight.projectile();
        path[count] = projectile.at.position;
    }
    return count;
}

}  // namespace fixstep
