// What an entity carries, and where its weapons are on it.
#include <fixstep/sim/inventory.hpp>

#include <fixstep/sim/attachments.hpp>

#include "characters/characters.hpp"
#include "gameplay/combat/arms.hpp"
#include "motion/attachments.hpp"

namespace fixstep {
namespace detail {
namespace {

void check_inventory(Loading& loading) {
    const InventoryTuning& tuning = *loading.blueprint.find<InventoryTuning>();
    for (const PrefabId prefab : tuning.weapons) {
        if (!prefab_has<Weapon, WeaponTuning>(*loading.scene, prefab) ||
            prefab_has<Inventory, InventoryTuning>(*loading.scene, prefab))
            return loading.refuse("inventory.weapons",
                                  R"(each of inventory.weapons must be a prefab with a "weapon" and no inventory)");
    }
    const auto& items = loading.blueprint.find<Inventory>()->items;
    for (const ItemStack& stack : items) {
        const auto is_same = [&](const ItemStack& other) { return other.item == stack.item; };
        if (!stack.item || stack.count > tuning.max_stack || std::count_if(items.begin(), items.end(), is_same) > 1)
            return loading.refuse("inventory.items",
                                  R"(each stack needs an "item" of its own, and a count within max_stack)");
    }
    std::uint32_t in_flight = 0;
    for (const PrefabId prefab : tuning.weapons) {
        if (const auto* weapon = loading.scene->prefabs[prefab.index].find<WeaponTuning>())
            in_flight = std::max(in_flight, room_for_shots(loading, *weapon));
    }
    loading.spawns += static_cast<std::uint32_t>(tuning.weapons.size()) + in_flight;
}

bool can_be_carried(const Rules& rules, PrefabId prefab) {
    return rules.find<Weapon>(prefab) != nullptr && rules.find<Inventory>(prefab) == nullptr;
}

std::string_view fault_in_loadout(const Rules& rules, const InventoryTuning& tuning) {
    const auto is_sound = [&](PrefabId prefab) { return can_be_carried(rules, prefab); };
    return std::all_of(tuning.weapons.begin(), tuning.weapons.end(), is_sound)
               ? ""
               : "each of its weapons must be a prefab with a weapon and no inventory";
}

/// Without a socket for it, a weapon is at the eye, or holstered at the centre. In hand, it tilts with the view,
/// unless a joint aims it.
void carry(World& world, Entity holder, Entity weapon, bool in_hand) {
    Label socket = world.rules().label(in_hand ? "hand" : "holster");
    const std::optional<Fitting> fitting = Mount::of(world, holder).find(socket);
    if (!fitting) socket = {};
    const bool tilts = in_hand && fitting.value_or(Fitting{}).joint == no_index;
    Transform local;
    if (const auto* character = world.find<Character>(holder); character != nullptr && tilts) {
        local.rotation = Quat::about({0, 1, 0}, -character->pitch);
        if (!socket) local.position.z = eye_height(world, holder);
    }
    auto* attachment = world.find<Attachment>(weapon);
    if (attachment == nullptr) {
        world.set(weapon, Attachment{.entity = holder, .socket = socket, .local = local});
    } else {
        attachment->socket = socket;
        attachment->local = local;
    }
}

void equip(World& world, Entity holder) {
    if (const auto* tuning = world.find<InventoryTuning>(holder)) {
        for (const PrefabId prefab : tuning->weapons) give_weapon(world, holder, prefab);
    }
}

void complete_loadout(World& world, Entity holder) {
    for (const PrefabId prefab : world.find<InventoryTuning>(holder)->weapons) {
        if (!find_weapon(world, holder, prefab)) give_weapon(world, holder, prefab);
    }
}

void disarm(World& world, Entity holder) {
    for (const Entity weapon : world.find<Inventory>(holder)->carried) {
        if (world.find_or_default<Weapon>(weapon).holder == holder) world.despawn(weapon);
    }
}

/// Despawns the weapons that a replaced Inventory no longer lists. If it lists none, it starts afresh.
void replace_weapons(World& world, Entity holder) {
    const auto& carried = world.find<Inventory>(holder)->carried;
    bool has_lost_any = false;
    for (auto [weapon, state] : world.each<Weapon>()) {
        if (state.holder == holder && std::find(carried.begin(), carried.end(), weapon) == carried.end())
            has_lost_any = world.despawn(weapon);
    }
    if (has_lost_any && carried.empty()) equip(world, holder);
}

void forget_lost_weapons(World& world, Entity holder, Inventory& inventory) {
    for (std::size_t i = inventory.carried.size(); i-- > 0;) {
        const auto* weapon = world.find<Weapon>(inventory.carried[i]);
        if (weapon != nullptr && weapon->holder == holder) continue;
        inventory.carried.erase(i);
        if (inventory.in_hand > i) --inventory.in_hand;
    }
    if (inventory.in_hand >= inventory.carried.size()) inventory.in_hand = 0;
}

void handle_weapons(World& world) {
    for (auto [entity, inventory] : world.each<Inventory>()) {
        forget_lost_weapons(world, entity, inventory);
        const bool switches = world.is_enabled<Controls>(entity) && world.find<Controls>(entity)->next_weapon;
        const bool was_held = std::exchange(inventory.switch_held, switches);
        if (inventory.carried.empty()) continue;
        if (switches && !was_held)
            draw_weapon(world, entity, inventory.carried[(inventory.in_hand + 1) % inventory.carried.size()]);
        carry(world, entity, inventory.carried[inventory.in_hand], true);
    }
}

/// Returns the index of the item's stack, or the list's size if there is none.
std::size_t stack_of(const Inventory& inventory, Label item) {
    const auto is_it = [&](const ItemStack& stack) { return stack.item == item; };
    return static_cast<std::size_t>(std::find_if(inventory.items.begin(), inventory.items.end(), is_it) -
                                    inventory.items.begin());
}

}  // namespace

std::int32_t room_for_items(const World& world, Entity holder, Label item) {
    const auto* inventory = world.find<Inventory>(holder);
    if (inventory == nullptr || !item) return 0;
    if (stack_of(*inventory, item) == type_of<decltype(Inventory::items)>.count) return 0;
    const auto* tuning = world.find<InventoryTuning>(holder);
    return std::max((tuning != nullptr ? *tuning : InventoryTuning{}).max_stack - count_items(world, holder, item), 0);
}

void add_inventories(RulesBuilder& builder) {
    builder.component<Inventory>().component<InventoryTuning>().on_load<Inventory>(check_inventory);
    builder.on_set<Inventory>(replace_weapons).on_remove<Inventory>(disarm).on_set<InventoryTuning>(complete_loadout);
    builder.can_hold<InventoryTuning>(fault_in_loadout);
    builder.on_start<Inventory>(equip).event<Switched>(2).system(Phase::characters, "inventories", handle_weapons);
}

}  // namespace detail

Entity weapon_in_hand(const World& world, Entity holder) {
    const auto* inventory = world.find<Inventory>(holder);
    const bool has_one = inventory != nullptr && inventory->in_hand < inventory->carried.size();
    return has_one && world.exists(inventory->carried[inventory->in_hand]) ? inventory->carried[inventory->in_hand]
                                                                           : Entity{};
}

Entity find_weapon(const World& world, Entity holder, PrefabId prefab) {
    const auto* inventory = world.find<Inventory>(holder);
    if (inventory == nullptr) return {};
    for (const Entity weapon : inventory->carried) {
        if (world.exists(weapon) && world.find<detail::Identity>(weapon)->prefab == prefab) return weapon;
    }
    return {};
}

Entity give_weapon(World& world, Entity holder, PrefabId prefab) {
    auto* inventory = world.find<Inventory>(holder);
    if (inventory == nullptr || !detail::can_be_carried(world.rules(), prefab)) return {};
    detail::forget_lost_weapons(world, holder, *inventory);
    const Entity weapon = inventory->carried.size() < most_weapons
                              ? world.spawn(prefab, *world.find<Transform>(holder), holder)
                              : Entity{};
    if (world.find<Weapon>(weapon) == nullptr) return {};
    world.find<Weapon>(weapon)->holder = holder;
    world.enable<Collider>(weapon, false);
    inventory->carried.push_back(weapon);
    detail::carry(world, holder, weapon, inventory->carried.size() == 1);
    return weapon;
}

bool draw_weapon(World& world, Entity holder, Entity weapon) {
    auto* inventory = world.find<Inventory>(holder);
    auto* state = world.find<Weapon>(weapon);
    if (inventory == nullptr || state == nullptr) return false;
    const Entity* place = std::find(inventory->carried.begin(), inventory->carried.end(), weapon);
    if (place == inventory->carried.end()) return false;
    const Entity before = weapon_in_hand(world, holder);
    if (before == weapon) return true;
    if (before) detail::carry(world, holder, before, false);
    inventory->in_hand = static_cast<std::uint32_t>(place - inventory->carried.begin());
    detail::carry(world, holder, weapon, true);
    // Add 1, since the weapons system has yet to count the cooldown down in this tick.
    if (const auto* tuning = world.find<InventoryTuning>(holder))
        state->cooldown = std::max(state->cooldown, detail::whole_ticks(world, tuning->switch_time) + 1);
    world.emit(Switched{holder, weapon});
    return true;
}

std::int32_t count_items(const World& world, Entity holder, Label item) {
    const auto* inventory = world.find<Inventory>(holder);
    if (inventory == nullptr) return 0;
    const std::size_t place = detail::stack_of(*inventory, item);
    return place < inventory->items.size() ? std::max(inventory->items[place].count, 0) : 0;
}

std::int32_t give_items(World& world, Entity holder, Label item, std::int32_t count) {
    const std::int32_t taken = std::clamp(count, 0, detail::room_for_items(world, holder, item));
    if (taken == 0) return 0;
    const ItemStack stack{item, count_items(world, holder, item) + taken};
    Inventory& inventory = *world.find<Inventory>(holder);
    const std::size_t place = detail::stack_of(inventory, item);
    if (place == inventory.items.size()) inventory.items.push_back({});
    inventory.items[place] = stack;
    return taken;
}

bool take_items(World& world, Entity holder, Label item, std::int32_t count) {
    if (count <= 0 || count_items(world, holder, item) < count) return count == 0;
    Inventory& inventory = *world.find<Inventory>(holder);
    const std::size_t place = detail::stack_of(inventory, item);
    inventory.items[place].count -= count;
    if (inventory.items[place].count == 0) inventory.items.erase(place);
    return true;
}

}  // namespace fixstep
