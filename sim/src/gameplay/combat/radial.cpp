// Blasts and steady radial forces: whom they reach, and how hard.
#include <fixstep/core/math.hpp>
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/projectile.hpp>

#include "animation/limbs.hpp"
#include "characters/characters.hpp"
#include "gameplay/combat/combat.hpp"
#include "motion/gravity.hpp"
#include "motion/owners.hpp"
#include "world/broad_phase.hpp"

namespace fixstep {
namespace detail {
namespace {

/// The least part of a blast's push that lifts a walker, so that the ground doesn't brake it at once.
constexpr Fixed least_lift = 0.2_fx;

Channel channel_of(const World& world, Entity entity) {
    if (const auto* collider = world.find<Collider>(entity)) return collider->channel;
    return world.find<Projectile>(entity) != nullptr ? channels::projectile : channels::world;
}

/// What carries the blast's origin is no shield either, unless the origin is a projectile that has only stuck to it.
bool is_no_shield(const World& world, Entity entity, Entity origin) {
    return is_see_through(world, entity) || is_attached_to(world, entity, origin) ||
           (world.find<Projectile>(origin) == nullptr && is_attached_to(world, origin, entity));
}

bool is_shielded(const World& world, const Vec3& position, const Polar& way, Entity origin, Entity victim) {
    if (way.length <= touch_tolerance) return false;
    // Neither end is shielded by a surface that it only lies on.
    const Vec3 clearance = way.direction * half(touch_tolerance);
    const Filter filter{.ignore = origin, .also_ignore = victim, .skip = is_no_shield};
    const std::optional<Hit> hit =
        raycast(world, position + clearance, way.direction * (way.length - touch_tolerance), filter);
    return hit && !is_attached_to(world, hit->entity, victim) && !is_attached_to(world, victim, hit->entity);
}

Fixed share_at(const Blast& blast, Fixed distance) {
    if (blast.falloff == Falloff::constant || distance <= blast.inner_radius) return 1;
    const Fixed share = max(0, (blast.radius - distance) / (blast.radius - blast.inner_radius));
    return blast.exponent == 1 ? share : pow(share, blast.exponent);
}

/// How far a victim's centre, which is its origin unless it is a body, can lie outside its collider's AABB.
struct Offsets {
    static constexpr std::string_view name = "fixstep.offsets";
    Fixed farthest;
};

std::shared_ptr<const Offsets> measure_offsets(const Baking& baking) {
    Offsets offsets;
    for (const BodyTuning& tuning : baking.rules.values<BodyTuning>())
        offsets.farthest = max(offsets.farthest, length(tuning.ballast));
    for (const Solid& solid : level_of(baking.rules).solids) {
        const Vec3 outside = max(abs(solid.middle) - solid.core, {});
        offsets.farthest = max(offsets.farthest, outside == Vec3{} ? 0 : length(solid.middle));
    }
    return std::make_shared<const Offsets>(offsets);
}

struct Victims {
    static constexpr std::string_view name = "fixstep.victims";

    explicit Victims(const World& world) : marks(world.rules().settings().capacity), hurt(marks) {
        distances.reserve(world.rules().settings().capacity);
    }

    EntitySet marks;
    EntitySet hurt;
    std::vector<Fixed> distances;  ///< By the index of an entity in `hurt`.
};

/// Returns the entities that have a Velocity, Health or a parent, and whose colliders or centres may be within the
/// radius.
const EntitySet& mark_near(World& world, const Vec3& position, Fixed radius) {
    const BroadPhase& broad_phase = broad_phase_of(world);
    const auto moving = world.column<Velocity>();
    const auto living = world.column<Health>();
    const auto parts = world.column<Attachment>();
    const auto colliders = world.column<Collider>();
    const auto transforms = world.column<Transform>();
    EntitySet& marks = world.scratch<Victims>()->marks;
    marks.clear();
    const Fixed reach = clamp(radius, 0, 4 * limits::position) + world.rules().baked<Offsets>()->farthest + 1;
    const Vec3 edge{limits::position, limits::position, limits::position}, middle = min(max(position, -edge), edge);
    const Aabb box = Aabb{middle, middle}.swept({}, reach);
    broad_phase.for_each_index_near(box, false, [&](std::uint32_t index) { marks.add(index); });
    // Offsets knows only the values of the rules.
    colliders.for_each_own_value([&](std::uint32_t index) { marks.add(index); });
    world.column<BodyTuning>().for_each_own_value([&](std::uint32_t index) { marks.add(index); });
    for (std::uint32_t word = 0; word < std::max({moving.words(), living.words(), marks.words()}); ++word) {
        const std::uint64_t victims = moving.present_bits(word) | living.present_bits(word);
        std::uint64_t unlisted = victims & ~broad_phase.with_proxy().word(word);
        for_each_bit(word, unlisted & ~colliders.present_bits(word), [&](std::uint32_t index) {
            const Vec3& point = transforms[index].position;
            if (!box.meets({point, point})) unlisted ^= std::uint64_t{1} << (index % 64);
        });
        marks.set_word(word, ((victims | parts.present_bits(word)) & marks.word(word)) | unlisted);
    }
    return marks;
}

/// Calls `visit(victim, way)` once for each entity that is to be pushed. `way` is the offset from the position to its
/// centre.
template <class Visit>
void for_each_victim(World& world, const Blast& blast, const Vec3& position, Entity origin, Entity spared,
                     Visit visit) {
    mark_near(world, position, blast.radius).for_each([&](std::uint32_t index) {
        const Entity victim = world.entity_at(index);
        if (victim == origin || victim == spared || !world.column<Velocity>().has(index)) return;
        const Vec3 offset = centre_of_mass(world, victim) - position;
        if (max_norm(offset) > blast.radius) return;
        const Polar way = to_polar(offset);
        if (way.length > blast.radius || blast.responses.to(channel_of(world, victim)) == Response::ignore) return;
        if (!blast.occlusion || !is_shielded(world, position, way, origin, victim)) visit(victim, way);
    });
}

/// Returns how far a blast is from the nearest point of an entity, if that is within its radius and the entity is not
/// wholly behind cover.
std::optional<Fixed> distance_if_exposed(const World& world, const Blast& blast, const Vec3& position, Entity origin,
                                         Entity entity) {
    const Vec3 centre = centre_of_mass(world, entity);
    const std::optional<Nearest> nearest = nearest_point(world, entity, position);
    const Fixed distance = nearest ? max(nearest->distance, 0) : length(centre - position);
    if (distance > blast.radius || blast.responses.to(channel_of(world, entity)) == Response::ignore)
        return std::nullopt;
    const auto shows = [&](const Vec3& point) {
        return !is_shielded(world, position, to_polar(point - position), origin, entity);
    };
    // The nearest point may lie on the very floor that shields the entity, so look at one that is just inside.
    const auto just_inside = [&] {
        return nearest->point + normalise(nearest->point - position) * half(limits::least_size);
    };
    const bool is_exposed = !blast.occlusion || distance == 0 || (nearest && shows(just_inside())) || shows(centre) ||
                            (world.find<Character>(entity) != nullptr && shows(eye_of(world, entity).position));
    return is_exposed ? std::optional{distance} : std::nullopt;
}

/// Hurts each victim once, by the nearest of its own collider and its parts' that the blast reaches.
void hurt_near(World& world, const Blast& blast, const Vec3& position, Entity origin, Entity owner) {
    Victims& victims = *world.scratch<Victims>();
    victims.hurt.clear();
    mark_near(world, position, blast.radius).for_each([&](std::uint32_t index) {
        const Entity entity = world.entity_at(index), victim = victim_of(world, entity);
        if (!victim || entity == origin || victim == origin || (blast.ignore_owner && victim == owner)) return;
        if (world.find<Limbs>(entity) != nullptr) return;
        if (entity != victim && (!world.is_enabled<Collider>(entity) || world.find<Collider>(entity)->trigger)) return;
        const std::optional<Fixed> distance = distance_if_exposed(world, blast, position, origin, entity);
        if (!distance || (victims.hurt.has(victim.index) && victims.distances[victim.index] <= *distance)) return;
        victims.hurt.add(victim.index);
        if (victims.distances.size() <= victim.index) victims.distances.resize(victim.index + 1);
        victims.distances[victim.index] = *distance;
    });
    victims.hurt.for_each([&](std::uint32_t index) {
        const Fixed amount =
            blast.min_damage + (Fixed{blast.damage} - blast.min_damage) * share_at(blast, victims.distances[index]);
        hurt(world, {world.entity_at(index), owner, static_cast<std::int32_t>(round(amount)), blast.damage_type,
                     world.find_or_default<Projectile>(origin).weapon});
    });
}

/// Returns the blast's push on a victim. None for a body with `ignore_blasts`.
std::optional<Push> push_on(const World& world, const Blast& blast, Entity victim, const Polar& way) {
    const auto* body = world.find<BodyTuning>(victim);
    if (body != nullptr && body->ignore_blasts) return std::nullopt;
    const Vec3 direction = way.length > touch_tolerance ? way.direction : gravity_on(world, victim).up_or_z();
    const Fixed share_of_ragdoll = blast.velocity_change ? 1 : clamp(world.find_or_default<Limb>(victim).share, 0, 1);
    return Push{.linear = direction * (blast.impulse * share_at(blast, way.length) * share_of_ragdoll),
                .velocity_change = blast.velocity_change};
}

void throw_back(World& world, const Blast& blast, Entity victim, const Polar& way) {
    std::optional<Push> push = push_on(world, blast, victim, way);
    if (!push) return;
    if (const auto* character = world.find<Character>(victim);
        character != nullptr && character->mode == MovementMode::walking) {
        const Vec3 up = Basis::of(world.find<Transform>(victim)->rotation).z;
        push->linear += up * max(0, length(reject(push->linear, up)) * least_lift - dot(push->linear, up));
    }
    apply_impulse(world, victim, *push);
}

void push_steadily(World& world) {
    for (auto [entity, field, at] : world.each<RadialForce, Transform>()) {
        if (field.force == 0) continue;
        const Blast blast{.radius = field.radius,
                          .impulse = field.force,
                          .responses = field.responses,
                          .falloff = field.falloff,
                          .velocity_change = field.velocity_change,
                          .occlusion = field.occlusion};
        for_each_victim(world, blast, at.position, entity, field.owner, [&](Entity victim, const Polar& way) {
            if (const std::optional<Push> push = push_on(world, blast, victim, way)) apply_force(world, victim, *push);
        });
    }
}

void check_radial_force(Loading& loading) {
    if (loading.blueprint.find<RadialForce>()->radius == 0)
        loading.refuse("radial_force.radius", R"(a radial force needs a "radius" above 0)");
}

}  // namespace

void blast_from(World& world, const Blast& blast, const Vec3& position, Entity origin, Entity owner) {
    if (blast.damage > 0) hurt_near(world, blast, position, origin, owner);
    for_each_victim(world, blast, position, origin, blast.ignore_owner ? owner : Entity{},
                    [&](Entity victim, const Polar& way) { throw_back(world, blast, victim, way); });
}

void blast_one(World& world, const Blast& blast, const Vec3& position, Entity victim) {
    const Polar way = to_polar(centre_of_mass(world, victim) - position);
    if (way.length <= blast.radius) throw_back(world, blast, victim, way);
}

void add_radial_forces(RulesBuilder& builder) {
    builder.component<RadialForce>().on_load<RadialForce>(check_radial_force);
    builder.bake(measure_offsets).scratch<Victims>();
    builder.system(Phase::gravity, "radial_forces", push_steadily);
}

}  // namespace detail

void apply_blast(World& world, const Blast& blast, const Vec3& position, Entity owner) {
    detail::blast_from(world, blast, position, {}, owner);
}

}  // namespace fixstep
