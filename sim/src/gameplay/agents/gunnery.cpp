#include "gameplay/agents/gunnery.hpp"

#include <fixstep/sim/blast.hpp>
#include <fixstep/sim/gravity.hpp>
#include <fixstep/sim/inventory.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/weapon.hpp>

#include "characters/characters.hpp"
#include "gameplay/combat/hitbox_placer.hpp"
#include "projectiles/flight.hpp"

namespace fixstep::detail {
namespace {

/// Seconds. A bot takes no shot that would fly for longer.
constexpr Fixed longest_flight = 2;
/// The distance at which a bot compares weapons while it has no enemy.
constexpr Fixed usual_distance = 8;

std::int32_t cost_of(const World& world, Entity weapon) {
    const auto* tuning = world.find<AmmoTuning>(weapon);
    return tuning != nullptr ? tuning->cost : 1;
}

bool has_rounds(const World& world, Entity weapon) {
    const auto* ammo = world.find<Ammo>(weapon);
    return world.find<WeaponTuning>(weapon) != nullptr &&
           (ammo == nullptr || std::int64_t{ammo->loaded} + ammo->reserve >= cost_of(world, weapon));
}

Vec3 gravity_on_shot(const World& world, Entity holder, const WeaponTuning& weapon) {
    const auto* shot = world.rules().find<ProjectileTuning>(weapon.projectile);
    return shot != nullptr && shot->gravity_scale != 0 ? gravity_on(world, holder).acceleration * shot->gravity_scale
                                                       : Vec3{};
}

/// Its centre, or that of its widest hitbox if a shot would pass through its collider.
Vec3 place_to_hit(const World& world, Entity enemy) {
    const auto girth = [](const Hitbox& hitbox) {
        return !hitbox.target ? 0 : hitbox.shape == ShapeKind::box ? half(hitbox.size.y) : hitbox.radius;
    };
    const auto& all = world.find_or_default<Hitboxes>(enemy).all;
    if (all.empty() || !is_hit_only_on_hitboxes(world, enemy)) return world.find<Transform>(enemy)->position;
    const auto is_thinner = [&](const Hitbox& a, const Hitbox& b) { return girth(a) < girth(b); };
    return Stance{world, enemy}.place(*std::max_element(all.begin(), all.end(), is_thinner)).position;
}

bool has_better_weapon(const World& world, Entity holder, const Inventory& inventory, Entity enemy) {
    const auto* enemy_at = world.find<Transform>(enemy);
    const Fixed distance =
        enemy_at != nullptr ? length(enemy_at->position - world.find<Transform>(holder)->position) : usual_distance;
    const auto rank = [&](Entity weapon) {
        return std::pair{worth_of(world, holder, weapon, distance), has_rounds(world, weapon)};
    };
    const Entity in_hand = weapon_in_hand(world, holder);
    const std::pair to_beat = rank(in_hand);
    return std::any_of(inventory.carried.begin(), inventory.carried.end(),
                       [&](Entity weapon) { return weapon != in_hand && rank(weapon) > to_beat; });
}

}  // namespace

bool is_armed(const World& world, Entity holder) {
    const auto* inventory = world.find<Inventory>(holder);
    return inventory != nullptr && std::any_of(inventory->carried.begin(), inventory->carried.end(),
                                               [&](Entity weapon) { return has_rounds(world, weapon); });
}

Fixed reach_of_weapon(const World& world, Entity holder, Entity weapon) {
    const auto* tuning = world.find<WeaponTuning>(weapon);
    if (tuning == nullptr) return 0;
    // Bots measure to an enemy's centre, and a blow need only reach its side.
    if (tuning->kind == WeaponKind::melee)
        return tuning->range + half(world.find_or_default<CharacterTuning>(holder).radius);
    if (tuning->kind != WeaponKind::projectile) return tuning->range;
    return min(tuning->speed * longest_flight,
               tuning->speed * tuning->speed / length(gravity_on_shot(world, holder, *tuning)));
}

Fixed worth_of(const World& world, Entity holder, Entity weapon, Fixed distance) {
    if (!has_rounds(world, weapon) || distance > reach_of_weapon(world, holder, weapon)) return 0;
    const WeaponTuning& tuning = *world.find<WeaponTuning>(weapon);
    const auto* shot = world.rules().find<ProjectileTuning>(tuning.projectile);
    const auto* blast = world.rules().find<Blast>(tuning.projectile);
    // The blast goes off on the near side of the enemy, and reaches the near side of the holder.
    const Fixed girth = 2 * world.find_or_default<CharacterTuning>(holder).radius;
    if (blast != nullptr && !blast->ignore_owner && distance < blast->radius + girth) return 0;
    const Fixed damage =
        Fixed{shot != nullptr ? shot->damage : tuning.damage} + (blast != nullptr ? blast->damage / 2 : 0);
    // What a custom weapon does is unknown, but it is better than none.
    return max(damage, 1) / (max(tuning.interval, world.dt()) / tuning.pellets);
}

std::optional<Vec3> aim_point(const World& world, Entity holder, Entity weapon, Entity enemy) {
    const Vec3 position = place_to_hit(world, enemy);
    const auto* tuning = world.find<WeaponTuning>(weapon);
    if (tuning == nullptr || tuning->kind != WeaponKind::projectile) return position;
    const Vec3 eye = eye_of(world, holder).position;
    const Vec3 meeting =
        lead(eye, tuning->speed, position, half(velocity_at(world, enemy, position))).value_or(position);
    const std::optional<Vec3> velocity =
        launch_velocity(eye, meeting, tuning->speed, gravity_on_shot(world, holder, *tuning));
    return velocity ? std::optional{eye + normalise(*velocity) * length(meeting - eye)} : std::nullopt;
}

void handle_arms(const World& world, Entity holder, Entity enemy, Controls& controls) {
    const Entity in_hand = weapon_in_hand(world, holder);
    if (!in_hand) return;
    const Inventory& inventory = *world.find<Inventory>(holder);
    // Without an enemy, any weapon that can fire will do.
    const bool may_switch =
        !inventory.switch_held && inventory.carried.size() > 1 && (enemy || !has_rounds(world, in_hand));
    controls.next_weapon = may_switch && has_better_weapon(world, holder, inventory, enemy);

    if (const auto* ammo = world.find<Ammo>(in_hand))
        controls.reload = ammo->loaded < cost_of(world, in_hand) || (!enemy && ammo->loaded <= ammo->magazine / 2);
    const auto* tuning = world.find<WeaponTuning>(in_hand);
    const auto* weapon = world.find<Weapon>(in_hand);
    if (tuning != nullptr && weapon != nullptr && !tuning->automatic && weapon->trigger_held) controls.fire = false;
}

}  // namespace fixstep::detail
