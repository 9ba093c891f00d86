#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/projectile.hpp>

#include "gameplay/combat/combat.hpp"

namespace fixstep {
namespace detail {
namespace {

void check_pieces(Loading& loading) {
    for (const Piece& piece : loading.blueprint.find<DestructibleTuning>()->pieces) {
        if (!piece.prefab) return loading.refuse("destructible.pieces", R"(each piece needs a "prefab")");
    }
}

/// Shatters what has died or been hit hard enough. An entity that is about to explode breaks when it explodes.
void break_up(World& world) {
    const auto shatter_unless_lit = [&](Entity entity) {
        const auto* explosive = world.find<Explosive>(entity);
        if (explosive == nullptr || !explosive->triggered) shatter(world, entity);
    };
    for (const Died& died : world.events<Died>()) shatter_unless_lit(died.entity);
    for (const Contacted& contact : world.events<Contacted>()) {
        for (const Entity entity : {contact.entity, contact.other}) {
            const auto* tuning = world.find<DestructibleTuning>(entity);
            if (tuning != nullptr && tuning->impact_speed > 0 && contact.speed >= tuning->impact_speed)
                shatter_unless_lit(entity);
        }
    }
}

}  // namespace

List<Entity, 32> spawn_pieces(World& world, Entity entity) {
    List<Entity, 32> spawned;
    const auto* tuning = world.find<DestructibleTuning>(entity);
    if (tuning == nullptr || !world.is_enabled<Destructible>(entity)) return spawned;
    const Transform at = *world.find<Transform>(entity);
    const Vec3 middle = centre_of_mass(world, entity);
    const auto* scale = world.find<Scale>(entity);
    const auto* spin = world.find<Spin>(entity);
    world.emit(Shattered{entity, middle});
    for (const Piece& piece : tuning->pieces) {
        const Vec3 position = scale != nullptr ? scaled(piece.position, scale->factor) : piece.position;
        const Entity made = world.spawn(piece.prefab, at * Transform{position, piece.rotation}, entity);
        if (!made) continue;
        spawned.push_back(made);
        const Vec3 centre = centre_of_mass(world, made);
        if (auto* velocity = world.find<Velocity>(made))
            velocity->linear += velocity_at(world, entity, centre) + normalise(centre - middle) * tuning->scatter;
        if (auto* own_spin = world.find<Spin>(made); own_spin != nullptr && spin != nullptr)
            own_spin->degrees += spin->degrees;
        // The pieces of a cluster bomb are its thrower's too.
        if (auto* explosive = world.find<Explosive>(made); explosive != nullptr && credit_for(world, entity) != entity)
            explosive->owner = credit_for(world, entity);
        if (auto* projectile = world.find<Projectile>(made))
            projectile->weapon = world.find_or_default<Projectile>(entity).weapon;
    }
    return spawned;
}

void add_destructibles(RulesBuilder& builder) {
    builder.component<Destructible>().component<DestructibleTuning>().on_load<Destructible>(check_pieces);
    builder.event<Shattered>(1).system(Phase::damage, "destructibles", break_up);
}

}  // namespace detail

bool shatter(World& world, Entity entity) {
    if (!world.is_enabled<Destructible>(entity)) return false;
    detail::spawn_pieces(world, entity);
    return world.despawn(entity);
}

}  // namespace fixstep
