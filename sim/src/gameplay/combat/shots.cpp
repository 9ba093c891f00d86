// Rays and projectiles from weapons, and the damage that they do.
#include <fixstep/core/math.hpp>
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/child.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/ragdoll.hpp>

#include "animation/limbs.hpp"
#include "characters/capsule.hpp"
#include "gameplay/combat/arms.hpp"
#include "gameplay/combat/combat.hpp"
#include "gameplay/combat/hitboxes.hpp"
#include "geometry/cast.hpp"
#include "geometry/pieces.hpp"
#include "motion/attachments.hpp"

namespace fixstep::detail {
namespace {

/// Casts a ray at the colliders that the history has, where they were `lag` ticks ago.
std::optional<Hit> cast_into_the_past(const World& world, const Discharge& shot, const Vec3& motion, Fixed lag) {
    const Filter filter{.ignore = shot.holder, .skip = is_out_of_the_line};
    std::optional<Hit> first;
    const auto try_entity = [&](Entity entity) {
        const Proxy* now = broad_phase_of(world).find(entity);
        if (now == nullptr || response_of(&world, filter, *now) != Response::block) return;
        const Rewind rewind = Rewind::of(world, entity, lag);
        Solid solid = *now->solid;
        Convex capsule;
        if (const auto* tuning = world.find<CharacterTuning>(entity); tuning != nullptr && rewind.before != nullptr) {
            capsule = primitive_of(collider_of(*tuning, rewind.before->crouched));
            solid = {.kind = ShapeKind::capsule, .pieces = {&capsule, 1}};
        }
        const Proxy then{solid, entity, rewound_pose(world, entity, rewind)};
        const std::optional<Hit> hit = cast_at(then, Cast<Ray>{{shot.aim.position}, motion}, 1, nullptr);
        if (hit && (!first || comes_before(*hit, *first))) first = hit;
    };
    for (auto [entity, tuning] : world.each<CharacterTuning>()) try_entity(entity);
    for (auto [entity, hitboxes] : world.each<Hitboxes>()) {
        if (!world.is_enabled<CharacterTuning>(entity)) try_entity(entity);
    }
    for (auto [entity, attachment, collider] : world.each<Attachment, Collider>()) {
        if (!world.is_enabled<CharacterTuning>(entity) && !world.is_enabled<Hitboxes>(entity) &&
            is_rewound(world, entity))
            try_entity(entity);
    }
    return first;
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

bool is_out_of_the_line(const World& world, Entity entity, Entity holder) {
    return is_attached_to(world, entity, holder) || is_attached_to(world, holder, entity) ||
           (world.has_teleported(entity) && world.find<Projectile>(entity) != nullptr) ||
           is_hit_only_on_hitboxes(world, entity);
}

std::optional<Hit> trace_shot(const World& world, const Discharge& shot, const Vec3& motion, Fixed lag) {
    constexpr auto is_elsewhere = [](const World& own, Entity entity, Entity holder) {
        return is_rewound(own, entity) || is_out_of_the_line(own, entity, holder);
    };
    const auto nearer = [](const std::optional<Hit>& a, const std::optional<Hit>& b) {
        return b && (!a || b->fraction < a->fraction) ? b : a;
    };
    std::optional<Hit> solid = raycast(world, shot.aim.position, motion,
                                       {.ignore = shot.holder, .skip = lag != 0 ? +is_elsewhere : is_out_of_the_line});
    if (lag != 0) solid = nearer(solid, cast_into_the_past(world, shot, motion, lag));
    // Hitboxes beyond that are not worth posing.
    const Fixed share = solid ? solid->fraction : 1;
    std::optional<Hit> hitbox =
        cast_at_hitboxes(world, {.origin = shot.aim.position, .motion = motion * share, .shooter = shot.holder}, lag);
    if (hitbox) hitbox->fraction *= share;
    return nearer(solid, hitbox);
}

void strike(World& world, const Discharge& shot, const WeaponTuning& tuning, const Hit& hit, const Vec3& direction,
            const Hitbox& hitbox) {
    const PrefabId weapon = prefab_of_weapon(world, shot.weapon);
    world.emit(Struck{shot.holder, hit.entity, hit.point, hit.normal, weapon, hitbox.name});
    wound(world, {hit.entity, credit_for(world, shot.holder), tuning.damage, tuning.damage_type, weapon}, hitbox);
    if (tuning.push == 0) return;
    const bool has_pushed = apply_impulse(world, hit.entity, {direction * tuning.push, {}, hit.point});
    if (world.find<Ragdoll>(hit.entity) == nullptr) return;
    // The ray has met the collider, but the blow is to the hitbox behind that.
    const bool is_on_its_hitbox = hitbox.socket && Mount::of(world, hit.entity).find(hitbox.socket);
    const Vec3 point = is_on_its_hitbox ? Stance{world, hit.entity}.place(hitbox).position : hit.point;
    world.enqueue(Blow{hit.entity, point, direction * tuning.push, has_pushed});
}

Entity victim_of(const World& world, Entity struck) {
    for (std::uint32_t depth = 0; depth <= limits::hierarchy; ++depth) {
        if (world.find<Health>(struck) != nullptr) return struck;
        if (const auto* limb = world.find<Limb>(struck)) {
            struck = limb->of;
            continue;
        }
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
    const Fixed lag = lag_of(world, shot.holder);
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
        } else if (const std::optional<Hit> hit = trace_shot(world, shot, direction * tuning.range, lag)) {
            strike(world, shot, tuning, *hit, direction,
                   hitbox_on_line(world, hit->entity, hit->point, direction, lag));
        }
    }
}

void add_shots(RulesBuilder& builder) {
    add_hitboxes(builder);
    builder.queue<Blow>();
    builder.bake(list_scene_weapons);
    builder.system(Phase::weapons, "projectile_damage", [](World& world) {
        wound_by_projectiles<Struck>(world);
        wound_by_projectiles<Bounced>(world);
    });
}

}  // namespace fixstep::detail
