// What sets an explosive off, and what happens then.
#include <algorithm>

#include <fixstep/sim/body.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/senses.hpp>
#include <fixstep/sim/vehicle.hpp>

#include "gameplay/combat/combat.hpp"

namespace fixstep::detail {
namespace {

bool goes_off_on(const Explosive& explosive, Detonator detonator) {
    return std::find(explosive.on.begin(), explosive.on.end(), detonator) != explosive.on.end();
}

std::string_view fault_in_blast(const Rules& /*rules*/, const Blast& blast) {
    if (blast.radius == 0) return "a blast needs a radius above 0";
    if (blast.inner_radius > blast.radius) return "inner_radius cannot be more than the radius";
    return blast.min_damage > blast.damage ? "min_damage cannot be more than the damage" : "";
}

void check_explosive(Loading& loading) {
    const Explosive& explosive = *loading.blueprint.find<Explosive>();
    const Blast& blast = *loading.blueprint.find<Blast>();
    if (blast.radius == 0) return loading.refuse("explosive.radius", R"(an explosive needs a "radius" above 0)");
    if (loading.blueprint.find<Respawn>() != nullptr)
        loading.refuse("respawn", "an explosive despawns when it goes off, so it cannot respawn");
    if (blast.inner_radius > blast.radius)
        loading.refuse("explosive.inner_radius", "explosive.inner_radius cannot be more than the radius");
    if (blast.min_damage > blast.damage)
        loading.refuse("explosive.min_damage", "explosive.min_damage cannot be more than the damage");
    if (explosive.fuse.count != 0 && !goes_off_on(explosive, Detonator::fuse))
        loading.refuse("explosive.fuse", R"(a fuse burns only with "fuse" in explosive.on)");
}

/// If several entities set it off in one tick, the one to credit is drawn at random.
void trigger(World& world, Entity entity, Detonator detonator, Entity by, Fixed speed = Fixed::highest()) {
    if (!world.is_enabled<Explosive>(entity)) return;
    Explosive& explosive = *world.find<Explosive>(entity);
    if (!goes_off_on(explosive, detonator) || speed < explosive.impact_speed) return;
    const bool was_triggered = std::exchange(explosive.triggered, true);
    const auto lot = [&](Entity drawer) { return world.random(drawer, "credit").bits(); };
    if (world.find<Projectile>(entity) != nullptr || !by) return;
    if (!explosive.owner || (was_triggered && lot(by) > lot(explosive.owner))) explosive.owner = by;
}

template <class Event>
void trigger_on_strikes(World& world) {
    for (const Event& event : world.events<Event>()) {
        if (world.find<Projectile>(event.entity) != nullptr) trigger(world, event.entity, Detonator::hit, {});
        const auto* projectile = world.find<Projectile>(event.entity);
        trigger(world, event.other, Detonator::hit, projectile != nullptr ? projectile->owner : event.entity);
    }
}

void light_fuses(World& world) {
    trigger_on_strikes<Struck>(world);
    trigger_on_strikes<Bounced>(world);
    for (const Stopped& stopped : world.events<Stopped>()) trigger(world, stopped.entity, Detonator::stop, {});
    for (const Contacted& contact : world.events<Contacted>()) {
        trigger(world, contact.entity, Detonator::impact, {}, contact.speed);
        trigger(world, contact.other, Detonator::impact, {}, contact.speed);
    }
    for (auto [entity, explosive] : world.each<Explosive>()) {
        if (!goes_off_on(explosive, Detonator::fuse)) continue;
        explosive.fuse.count = std::max<std::int64_t>(explosive.fuse.count, 1) - 1;
        if (explosive.fuse.count == 0) explosive.triggered = true;
    }
}

/// All explosives go off before any is removed, so their order changes nothing.
void explode(World& world) {
    light_fuses(world);
    for (auto [entity, explosive, blast] : world.each<Explosive, Blast>()) {
        if (!explosive.triggered) continue;
        const Vec3 position = centre_of_mass(world, entity);
        const Entity source = credit_for(world, entity);
        blast_from(world, blast, position, entity, source);
        world.emit(Exploded{entity, source, position});
        make_noise(world, {entity, blast.sound, {}, position, blast.loudness});
        if (blast.effect) world.emit(Effect{entity, blast.effect, {}, position, {}});
    }
    for (auto [entity, explosive, blast] : world.each<Explosive, Blast>()) {
        if (!explosive.triggered) continue;
        // Pieces are spawned after the blasts, or they would shield everything else.
        for (const Entity piece : spawn_pieces(world, entity))
            blast_one(world, blast, centre_of_mass(world, entity), piece);
        world.despawn(entity);
    }
}

void trigger_on_deaths(World& world) {
    for (const Died& died : world.events<Died>()) trigger(world, died.entity, Detonator::death, died.source);
}

}  // namespace

Entity credit_for(const World& world, Entity entity) {
    for (std::uint32_t depth = 0; depth <= limits::hierarchy && world.find<Character>(entity) == nullptr; ++depth) {
        const auto* explosive = world.find<Explosive>(entity);
        const auto* projectile = world.find<Projectile>(entity);
        const auto* seat = world.find<Seat>(entity);
        const auto* attachment = world.find<Attachment>(entity);
        Entity behind = attachment != nullptr && !attachment->outlives && !is_static(attachment->entity)
                            ? attachment->entity
                            : Entity{};
        if (seat != nullptr && seat->driver) behind = seat->driver;
        if (projectile != nullptr && projectile->owner) behind = projectile->owner;
        if (explosive != nullptr && explosive->owner) behind = explosive->owner;
        if (!behind) break;
        entity = behind;
    }
    return entity;
}

void add_explosives(RulesBuilder& builder) {
    builder.component<Explosive>()
        .component<Blast>()
        .can_hold<Blast>(fault_in_blast)
        .on_load<Explosive>(check_explosive)
        .event<Exploded>(1);
    builder.can_set<Explosive>([](const World& world, Entity entity, const Explosive&) -> std::string_view {
        return world.find_or_default<Blast>(entity).radius > 0 ? ""
                                                               : "an explosive needs a radius: set its Blast first";
    });
    builder.system(Phase::blasts, "explosives", explode).system(Phase::damage, "death_triggers", trigger_on_deaths);
}

}  // namespace fixstep::detail
