#pragma once

#include <fixstep/sim/health.hpp>

namespace fixstep {

inline constexpr std::size_t most_weapons = 8;

struct InventoryTuning {
    Fixed switch_time = 0.25_fx;             ///< Seconds before the next weapon can fire.
    List<PrefabId, most_weapons> weapons{};  ///< What it starts with; the first is in hand.
    PrefabId drop{};  ///< At death, this is spawned as a Pickup for the weapon in hand, and for each stack.
    std::int32_t max_stack = 99;
    Padding<4> padding{};
};
FIXSTEP_TUNING(InventoryTuning, "inventory.tuning", (switch_time, between(0, 1000)), weapons, drop,
               (max_stack, between(1, most_points)), padding);

struct ItemStack {
    Label item{};
    std::int32_t count = 1;
};
FIXSTEP_RECORD(ItemStack, "item_stack", item, (count, between(1, most_points)));

/// Its weapons are entities of their own, in its sockets "hand" and "holster". Change it with the functions below.
struct Inventory {
    List<Entity, most_weapons> carried{};
    List<ItemStack, 8> items{};
    std::uint32_t in_hand = 0;  ///< An index into `carried`.
    bool switch_held = false;
    Padding<3> padding{};
};
FIXSTEP_COMPONENT(Inventory, "inventory", (carried, internal), items, (in_hand, internal), (switch_held, internal),
                  padding);

/// Returns Entity{} if the holder has no weapon.
Entity weapon_in_hand(const World& world, Entity holder);
/// Returns the holder's weapon of this prefab, if any.
Entity find_weapon(const World& world, Entity holder, PrefabId prefab);
/// Spawns a weapon into the holster, or into an empty hand. Returns Entity{} if the prefab is not a weapon or there is
/// no room.
Entity give_weapon(World& world, Entity holder, PrefabId prefab);
/// Puts a weapon in hand. Returns false if the holder doesn't carry it. To take a weapon away, despawn it.
bool draw_weapon(World& world, Entity holder, Entity weapon);

std::int32_t count_items(const World& world, Entity holder, Label item);
/// Returns how many of the items fitted.
std::int32_t give_items(World& world, Entity holder, Label item, std::int32_t count);
/// Returns false, with nothing taken, if the holder has fewer.
bool take_items(World& world, Entity holder, Label item, std::int32_t count);

struct Switched {
    Entity entity{};
    Entity weapon{};
};
FIXSTEP_RECORD(Switched, "switched", entity, weapon);

/// Goes to the nearest living character that comes within `radius` and has a use for any of it.
struct Pickup {
    Fixed radius = 0.7_fx;  ///< To the character's capsule.
    Ticks returns{};        ///< The delay until it comes back after being taken. With 0 it despawns.
    Ticks away{};           ///< Ticks left until it is back.
    std::int32_t health = 0;
    std::int32_t armour = 0;
    PrefabId weapon{};      ///< Given to a taker who doesn't have it.
    std::int32_t ammo = 0;  ///< For `weapon` if the taker already has it; if `weapon` is none, for the weapon in hand.
    Label item{};
    std::int32_t count = 1;
    Label sound{};
    bool dropped = false;  ///< If true, a new `weapon` comes with `ammo` rounds and no more.
    Padding<3> padding{};
};
FIXSTEP_COMPONENT(Pickup, "pickup", (radius, between(0, 1000)), (returns, between(0, Fixed::highest())),
                  (away, internal), (health, between(0, most_points)), (armour, between(0, most_points)), weapon,
                  (ammo, between(0, most_points)), item, (count, between(1, most_points)), sound, (dropped, internal),
                  padding);

/// Whether the pickup is available and would give the character anything.
bool has_use_for(const World& world, Entity character, const Pickup& pickup);

struct PickedUp {
    Entity entity{};
    Entity other{};  ///< The pickup.
};
FIXSTEP_RECORD(PickedUp, "picked_up", entity, other);

struct PickupReturned {
    Entity entity{};
};
FIXSTEP_RECORD(PickupReturned, "pickup_returned", entity);

}  // namespace fixstep
