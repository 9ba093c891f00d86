// Things to pick up, and what the dead drop.
#include <fixstep/sim/inventory.hpp>
#include <fixstep/sim/senses.hpp>

#include "characters/characters.hpp"
#include "gameplay/combat/arms.hpp"
#include "gameplay/combat/combat.hpp"
#include "motion/attachments.hpp"
#include "motion/owners.hpp"
#include "world/broad_phase.hpp"

namespace fixstep {
namespace detail {
namespace {

void check_pickup(Loading& loading) {
    const Pickup& pickup = *loading.blueprint.find<Pickup>();
    if (loading.blueprint.find<Character>() != nullptr) loading.refuse("pickup", "a character cannot be a pickup");
    if (pickup.weapon && !prefab_has<Weapon, WeaponTuning>(*loading.scene, pickup.weapon))
        loading.refuse("pickup.weapon", R"(pickup.weapon must name a prefab that has a "weapon")");
}

Entity weapon_to_fill(const World& world, Entity taker, const Pickup& pickup) {
    return pickup.weapon ? find_weapon(world, taker, pickup.weapon) : weapon_in_hand(world, taker);
}

bool is_no_wall_to_a_pickup(const World& world, Entity entity, Entity pickup) {
    return is_see_through(world, entity) || is_dynamic(world, root_of(world, entity)) ||
           is_attached_to(world, entity, pickup) || world.find<Character>(root_of(world, entity)) != nullptr;
}

/// Whether a wall hides both a taker's centre and its eye from a pickup. What the pickup lies on or in is no wall.
bool is_behind_a_wall(const World& world, Entity pickup, const Vec3& position, Entity taker) {
    // Metres by which a pickup may have been placed inside a wall, and below uneven ground.
    constexpr Fixed in_wall = 0.05_fx, in_ground = 0.25_fx;
    const auto is_hidden = [&](const Vec3& from, const Vec3& point) {
        const Vec3 start = move_towards(from, point, in_wall);
        const std::optional<Hit> hit =
            raycast(world, start, point - start, {.ignore = pickup, .skip = is_no_wall_to_a_pickup});
        return hit && hit->fraction > 0;
    };
    const Transform& at = *world.find<Transform>(taker);
    return is_hidden(position, at.position) && is_hidden(position, eye_of(world, taker).position) &&
           is_hidden(position + Basis::of(at.rotation).z * in_ground, at.position);
}

/// A tie between equally near takers is broken at random.
Entity nearest_taker(const World& world, Entity entity, const Pickup& pickup, const Vec3& position) {
    Entity best;
    std::pair<Wide, std::uint64_t> best_rank;
    const auto takes_nothing = [](const World& own, Entity other, Entity) { return !own.is_enabled<Character>(other); };
    const OverlapQuery query{.filter{.at_least = Response::overlap, .skip = takes_nothing}, .statics = false};
    for_each_overlapped(world, Shape::sphere(pickup.radius), {position, {}}, {}, query, [&](Entity taker) {
        if (!has_use_for(world, taker, pickup) || is_behind_a_wall(world, entity, position, taker)) return;
        const Vec3 offset = world.find<Transform>(taker)->position - position;
        const std::pair rank{wide_dot(offset, offset), world.random(taker, "pickup").bits()};
        if (best &&
            !(rank.first < best_rank.first || (rank.first == best_rank.first && rank.second < best_rank.second)))
            return;
        best = taker;
        best_rank = rank;
    });
    return best;
}

void hand_over(World& world, const Pickup& pickup, Entity taker) {
    heal(world, taker, pickup.health);
    if (auto* armour = world.find<Armour>(taker); armour != nullptr && armour->current < armour->max)
        armour->current = static_cast<std::int32_t>(
            std::min<std::int64_t>(std::int64_t{armour->current} + std::max(pickup.armour, 0), armour->max));
    give_items(world, taker, pickup.item, pickup.count);
    if (const Entity weapon = weapon_to_fill(world, taker, pickup)) {
        give_ammo(world, weapon, pickup.ammo);
    } else if (auto* ammo = world.find<Ammo>(give_weapon(world, taker, pickup.weapon));
               ammo != nullptr && pickup.dropped) {
        ammo->loaded = std::clamp(pickup.ammo, 0, ammo->magazine);
        ammo->reserve = std::max(pickup.ammo, 0) - ammo->loaded;
    }
}

void collect_pickups(World& world) {
    for (auto [entity, pickup, at] : world.each<Pickup, Transform>()) {
        if (pickup.away.count > 0 && --pickup.away.count == 0) world.emit(PickupReturned{entity});
        const Entity taker = pickup.away.count > 0 ? Entity{} : nearest_taker(world, entity, pickup, at.position);
        if (!taker) continue;
        hand_over(world, pickup, taker);
        world.emit(PickedUp{taker, entity});
        if (pickup.sound) world.emit(Sound{taker, pickup.sound, {}, at.position});
        pickup.away = pickup.returns;
    }
}

/// Late in the tick, so that a game's systems can still read what was picked up.
void remove_taken(World& world) {
    for (const auto& [taker, taken] : world.events<PickedUp>()) {
        if (const auto* pickup = world.find<Pickup>(taken); pickup != nullptr && pickup->returns.count <= 0)
            world.despawn(taken);
    }
}

void drop(World& world, Entity holder, const Pickup& contents) {
    const auto* tuning = world.find<InventoryTuning>(holder);
    const Entity dropped =
        tuning != nullptr ? world.spawn(tuning->drop, *world.find<Transform>(holder), holder) : Entity{};
    Pickup pickup = world.find<Pickup>(dropped) != nullptr ? *world.find<Pickup>(dropped) : Pickup{};
    pickup.weapon = contents.weapon;
    pickup.ammo = contents.ammo;
    pickup.item = contents.item;
    pickup.count = contents.count;
    pickup.dropped = true;
    world.set(dropped, pickup);
}

void disarm_the_dead(World& world) {
    for (const Died& died : world.events<Died>()) {
        auto* inventory = world.find<Inventory>(died.entity);
        if (inventory == nullptr) continue;
        if (const Entity weapon = weapon_in_hand(world, died.entity)) {
            const auto* ammo = world.find<Ammo>(weapon);
            const std::int64_t rounds = ammo != nullptr ? std::int64_t{ammo->loaded} + ammo->reserve : 0;
            drop(world, died.entity,
                 {.weapon = world.find<Identity>(weapon)->prefab,
                  .ammo = static_cast<std::int32_t>(std::clamp<std::int64_t>(rounds, 0, most_points))});
        }
        for (const ItemStack& stack : inventory->items)
            drop(world, died.entity, {.item = stack.item, .count = stack.count});
        for (const Entity weapon : inventory->carried) world.despawn(weapon);
        *inventory = {};
    }
}

}  // namespace

void add_pickups(RulesBuilder& builder) {
    builder.component<Pickup>().on_load<Pickup>(check_pickup).event<PickedUp>(1).event<PickupReturned>(1);
    builder.system(Phase::triggers, "pickups", collect_pickups).system(Phase::damage, "drops", disarm_the_dead);
    builder.system(Phase::spawns, "fixstep.taken_pickups", remove_taken);
}

}  // namespace detail

bool has_use_for(const World& world, Entity character, const Pickup& pickup) {
    if (pickup.away.count > 0 || !world.is_enabled<Character>(character)) return false;
    const auto* health = world.find<Health>(character);
    const auto* armour = world.find<Armour>(character);
    const auto* inventory = world.find<Inventory>(character);
    const Entity weapon = detail::weapon_to_fill(world, character, pickup);
    const bool is_token =
        pickup.health == 0 && pickup.armour == 0 && !pickup.weapon && pickup.ammo == 0 && !pickup.item;
    return is_token ||
           (pickup.health > 0 && health != nullptr &&
            health->current + detail::pending_healing(world, character) < health->max) ||
           (pickup.armour > 0 && armour != nullptr && armour->current < armour->max) ||
           (pickup.weapon && !weapon && inventory != nullptr && inventory->carried.size() < most_weapons) ||
           (pickup.ammo > 0 && detail::room_for_ammo(world, weapon) > 0) ||
           detail::room_for_items(world, character, pickup.item) > 0;
}

}  // namespace fixstep
