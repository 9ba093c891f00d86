// Rays and projectiles from weapons, and the damage that they do.
#include <fixstep/core/math.hpp>
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/projectile.hpp>

#include "characters/capsule.hpp"
#include "gameplay/combat/arms.hpp"
#include "gameplay/combat/combat.hpp"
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

/// A crouching character's hitboxes sink with its head.
Fixed crouch_of(const World& world, Entity entity) {
    const auto* character = world.find<Character>(entity);
    const auto* tuning = world.find<CharacterTuning>(entity);
    return character != nullptr && tuning != nullptr ? height_of(*tuning, character->crouched) / tuning->height : 1;
}

/// The first hitbox that a line enters.
struct FirstHitbox {
    Vec3 point;
    Vec3 direction;
    Fixed multiplier = 1;
    Fixed distance = Fixed::highest();

    /// `entity` is the victim or a part of it. A part with a collider keeps its hitboxes in that as the victim
    /// crouches.
    void try_those_of(const World& world, Entity entity, Entity victim) {
        const Mount mount{world.find<Sockets>(entity), world.find<Scale>(entity)};
        const Fixed crouch = entity == victim || !world.is_enabled<Collider>(entity) ? crouch_of(world, victim) : 1;
        const Transform& body = *world.find<Transform>(victim);
        for (const Hitbox& hitbox : world.find_or_default<Hitboxes>(entity).all) {
            const Vec3 local = mount.place({}, hitbox.socket, {hitbox.position, {}}).value_or(Transform{}).position;
            Vec3 centre = world.find<Transform>(entity)->to_world(local);
            if (crouch != 1) centre += rotate(body.rotation, {0, 0, body.to_local(centre).z * (crouch - 1)});
            const Vec3 offset = centre - point;
            const Vec3 aside = reject(offset, direction);
            const Wide half_chord = wide_product(hitbox.radius, hitbox.radius) - wide_dot(aside, aside);
            if (is_negative(half_chord) || dot(offset, direction) - sqrt(half_chord) >= distance) continue;
            distance = dot(offset, direction) - sqrt(half_chord);
            multiplier = hitbox.multiplier;
        }
    }
};

void wound(World& world, Damage damage, const Vec3& point, const Vec3& direction) {
    damage.victim = victim_of(world, damage.victim);
    if (!damage.victim) return;
    FirstHitbox first{point, direction};
    first.try_those_of(world, damage.victim, damage.victim);
    for (auto [part, attachment, hitboxes] : world.each<Attachment, Hitboxes>()) {
        if (part != damage.victim && victim_of(world, part) == damage.victim)
            first.try_those_of(world, part, damage.victim);
    }
    damage.amount = static_cast<std::int32_t>(round(min(stretched(damage.amount, first.multiplier), most_points)));
    hurt(world, damage);
}

void scan(World& world, const Discharge& shot, const WeaponTuning& tuning, const Vec3& direction) {
    const Filter filter{.ignore = shot.holder, .skip = is_out_of_the_line};
    const std::optional<Hit> hit = raycast(world, shot.aim.position, direction * tuning.range, filter);
    if (!hit) return;
    world.emit(Struck{shot.holder, hit->entity, hit->point, hit->normal});
    wound(world, {hit->entity, credit_for(world, shot.holder), tuning.damage, tuning.damage_type}, hit->point,
          direction);
    if (tuning.push != 0) apply_impulse(world, hit->entity, {direction * tuning.push, {}, hit->point});
}

template <class Event>
void wound_by_projectiles(World& world) {
    for (const Event& event : world.events<Event>()) {
        const auto* tuning = world.find<ProjectileTuning>(event.entity);
        if (tuning == nullptr || tuning->damage == 0) continue;
        // After a bounce, a projectile's travel in the tick no longer shows the direction that it came from.
        const bool came_straight = !tuning->bounce && world.travel(event.entity) != Vec3{};
        wound(world, {event.other, credit_for(world, event.entity), tuning->damage, tuning->damage_type},
              event.position, came_straight ? normalise(world.travel(event.entity)) : -event.normal);
    }
}

void check_hitboxes(Loading& loading) {
    for (const Hitbox& hitbox : loading.blueprint.find<Hitboxes>()->all) {
        if (hitbox.radius == 0) return loading.refuse("hitboxes", R"(each hitbox needs a "radius" above 0)");
        if (!Mount{loading.blueprint.find<Sockets>(), nullptr}.socket(hitbox.socket))
            return loading.refuse("hitboxes",
                                  "its entity has no socket " + in_quotes(loading.scene->labels[hitbox.socket.index]));
    }
}

}  // namespace

Entity victim_of(const World& world, Entity struck) {
    for (std::uint32_t depth = 0; depth <= limits::hierarchy; ++depth) {
        if (world.find<Health>(struck) != nullptr) return struck;
        const auto* attachment = world.find<Attachment>(struck);
        if (attachment == nullptr || world.find<Projectile>(struck) != nullptr) break;
        struck = attachment->entity;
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
        if (tuning.kind == WeaponKind::hitscan) {
            scan(world, shot, tuning, direction);
        } else {
            launch(world, {tuning.projectile, {start, aim}, direction * tuning.speed, shot.holder});
        }
    }
}

void add_shots(RulesBuilder& builder) {
    builder.component<Hitboxes>().on_load<Hitboxes>(check_hitboxes);
    builder.system(Phase::weapons, "projectile_damage", [](World& world) {
        wound_by_projectiles<Struck>(world);
        wound_by_projectiles<Bounced>(world);
    });
}

}  // namespace fixstep::detail
