// Rays and projectiles from weapons, and the damage that they do.
#include <fixstep/core/math.hpp>
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/child.hpp>
#include <fixstep/sim/projectile.hpp>

#include "gameplay/combat/arms.hpp"
#include "gameplay/combat/combat.hpp"
#include "gameplay/combat/hitboxes.hpp"
#include "geometry/pieces.hpp"
#include "motion/attachments.hpp"

namespace fixstep::detail {
namespace {

/// A shot passes what its holder carries or rides in, and what others have launched in this same tick, so that it
/// doesn't matter who fires first.
bool is_out_of_the_line(const World& world, Entity entity, Entity holder) {
    return is_attached_to(world, entity, holder) || is_attached_to(world, holder, entity) ||
           (world.has_teleported(entity) && world.find<Projectile>(entity) != nullptr);
}

/// Returns a random rotation of the aim, uniform over the cone of spread.
Quat stray(Random& random, Fixed spread) {
    if (spread == 0) return {};
    const Fixed cosine = 1 - random.fraction() * (1 - sin_cos_degrees(spread).cos);
    const SinCos round = sin_cos_degrees(random.between(0, 360));
    return Quat::about({0, round.cos, round.sin}, to_degrees(acos(cosine)));
}

/// The prefabs of the weapons that are entities of the scene, which World::prefab doesn't know.
struct SceneWeapons {
    static constexpr std::string_view name = "fixstep.scene_weapons";
    std::map<Entity, PrefabId> prefabs;
};

std::shared_ptr<const SceneWeapons> list_scene_weapons(const Baking& baking) {
    SceneWeapons weapons;
    for (std::size_t number = 0; number < baking.entities.size(); ++number) {
        const Blueprint& blueprint = baking.entities[number].blueprint;
        if (blueprint.find<Weapon>() != nullptr && !blueprint.prefab.empty())
            weapons.prefabs[baking.rules.entity(entity_name(blueprint, number))] =
                baking.rules.prefab(blueprint.prefab);
    }
    return std::make_shared<const SceneWeapons>(std::move(weapons));
}

PrefabId prefab_of_weapon(const World& world, Entity weapon) {
    const auto& of_scene = world.rules().baked<SceneWeapons>()->prefabs;
    const auto found = of_scene.find(weapon);
    return found != of_scene.end() ? found->second : world.prefab(weapon);
}

void wound(World& world, Damage damage, const Hitbox& hitbox) {
    damage.victim = victim_of(world, damage.victim);
    damage.amount = static_cast<std::int32_t>(round(min(stretched(damage.amount, hitbox.multiplier), most_points)));
    damage.hitbox = hitbox.name;
    hurt(world, damage);
}

template <class Event>
void wound_by_projectiles(World& world) {
    for (const Event& event : world.events<Event>()) {
        const auto* tuning = world.find<ProjectileTuning>(event.entity);
        if (tuning == nullptr || tuning->damage == 0) continue;
        const PrefabId weapon = world.find_or_default<Projectile>(event.entity).weapon;
        wound(
            world, {event.other, credit_for(world, event.entity), tuning->damage, tuning->damage_type, weapon},
            hitbox_on_line(world, event.other, event.position, direction_of_strike(world, event.entity, event.normal)));
    }
}

}  // namespace

std::optional<Hit> trace_shot(const World& world, const Discharge& shot, const Vec3& motion) {
    const std::optional<Hit> solid =
        raycast(world, shot.aim.position, motion, {.ignore = shot.holder, .skip = is_out_of_the_line});
    const std::optional<Hit> hitbox =
        cast_at_hitboxes(world, {.origin = shot.aim.position, .motion = motion, .shooter = shot.holder});
    return hitbox && (!solid || hitbox->fraction < solid->fraction) ? hitbox : solid;
}

void strike(World& world, const Discharge& shot, const WeaponTuning& tuning, const Hit& hit, const Vec3& direction) {
    const PrefabId weapon = prefab_of_weapon(world, shot.weapon);
    const Hitbox hitbox = hitbox_on_line(world, hit.entity, hit.point, direction);
    world.emit(Struck{shot.holder, hit.entity, hit.point, hit.normal, weapon, hitbox.name});
    wound(world, {hit.entity, credit_for(world, shot.holder), tuning.damage, tuning.damage_type, weapon}, hitbox);
    if (tuning.push != 0) apply_impulse(world, hit.entity, {direction * tuning.push, {}, hit.point});
}

Entity victim_of(const World& world, Entity struck) {
    for (std::uint32_t depth = 0; depth <= limits::hierarchy; ++depth) {
        if (world.find<Health>(struck) != nullptr) return struck;
        const auto* attachment = world.find<Attachment>(struck);
        const auto* child = world.find<Child>(struck);
        if ((attachment == nullptr && child == nullptr) || world.find<Projectile>(struck) != nullptr) break;
        struck = attachment != nullptr ? attachment->entity : child->of;
    }
    return {};
}

std::uint32_t room_for_shots(const Loading& loading, const WeaponTuning& tuning) {
    // Seconds, for a projectile that has no lifetime. The default capacity is twice the sum, and few fire all the time.
    constexpr Fixed usual_life = 3;
    constexpr std::int64_t most = 64;
    if (tuning.kind != WeaponKind::projectile || tuning.projectile.index >= loading.scene->prefabs.size()) return 0;
    const auto* lifetime = loading.scene->prefabs[tuning.projectile.index].find<Lifetime>();
    const Fixed rate = loading.settings.tick_rate;
    const Fixed ticks =
        lifetime != nullptr ? std::clamp<std::int64_t>(lifetime->left.count, 0, 1'000'000) : usual_life * rate;
    const std::int64_t shots = floor(ticks / max(clamp(tuning.interval, 0, 1000) * rate, 1)) + 1;
    return static_cast<std::uint32_t>(std::min((shots * std::clamp(tuning.pellets, 1, 64) + 1) / 2, most));
}

Vec3 clear_muzzle(const World& world, const Discharge& shot, const WeaponTuning& tuning) {
    const Label muzzle = world.rules().label("muzzle");
    const std::optional<Transform> socket = muzzle ? socket_transform(world, shot.weapon, muzzle) : std::nullopt;
    if (!socket) return shot.aim.position;
    const auto* collider = world.rules().find<Collider>(tuning.projectile);
    Filter filter = collider != nullptr ? Filter::of(*collider, shot.holder)
                                        : Filter{.channel = channels::projectile, .ignore = shot.holder};
    filter.skip = is_out_of_the_line;
    const std::optional<Shape> shape = collider != nullptr ? Shape::of(world.rules(), *collider) : std::nullopt;
    const Vec3 way = socket->position - shot.aim.position;
    const std::optional<Hit> hit = sweep(world, shape.value_or(Shape::sphere(0)), shot.aim, way, filter);
    return shot.aim.position + (hit ? way * hit->fraction : way);
}

void send_pellets(World& world, const Discharge& shot, const WeaponTuning& tuning, const Vec3& start, Random& random) {
    for (std::int32_t pellet = 0; pellet < tuning.pellets; ++pellet) {
        const Quat aim = normalise(shot.aim.rotation * stray(random, tuning.spread));
        const Vec3 direction = Basis::of(aim).x;
        if (tuning.kind == WeaponKind::projectile) {
            launch(world, {tuning.projectile,
                           {start, aim},
                           direction * tuning.speed,
                           shot.holder,
                           {},
                           prefab_of_weapon(world, shot.weapon)});
        } else if (const std::optional<Hit> hit = trace_shot(world, shot, direction * tuning.range)) {
            strike(world, shot, tuning, *hit, direction);
        }
    }
}

void add_shots(RulesBuilder& builder) {
    add_hitboxes(builder);
    builder.bake(list_scene_weapons);
    builder.system(Phase::weapons, "projectile_damage", [](World& world) {
        wound_by_projectiles<Struck>(world);
        wound_by_projectiles<Bounced>(world);
    });
}

}  // namespace fixstep::detail
