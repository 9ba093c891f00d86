#include "gameplay/combat/hitboxes.hpp"

#include <fixstep/sim/character.hpp>

#include "animation/limbs.hpp"
#include "gameplay/combat/combat.hpp"
#include "geometry/cast.hpp"
#include "geometry/rough_line.hpp"
#include "motion/attachments.hpp"

namespace fixstep::detail {
namespace {

bool has_any_hitboxes(const World& world) {
    return world.column<Hitboxes>().size() != 0 || !world.rules().baked<HitboxBounds>()->static_owners.empty();
}

/// A bit for each of 64 entities that has a value of its own for any of these.
template <Declared... Tunings>
std::uint64_t own_bits(const World& world, std::uint32_t word) {
    return (world.column<Tunings>().own_bits(word) | ...);
}

std::optional<Hit> cast_at_hitbox(const Hitbox& hitbox, const Transform& pose, const HitboxPlugin::Probe& probe) {
    const Convex piece = primitive_of(collider_of(hitbox));
    const Solid solid{.kind = hitbox.shape, .pieces = {&piece, 1}};
    const Proxy proxy{solid, {}, pose};
    if (probe.radius == 0) return cast_at(proxy, Cast<Ray>{{probe.origin}, probe.motion}, 1, nullptr);
    return cast_at(proxy, Cast<Round>{{probe.origin, {0, 0, 1}, 0, probe.radius}, probe.motion}, 1, nullptr);
}

bool can_be_struck(const World& world, Entity entity, const HitboxPlugin::Probe& probe) {
    const Entity shooter = probe.shooter;
    if (entity == probe.self || entity == shooter || is_attached_to(world, entity, shooter) ||
        is_attached_to(world, shooter, entity) || is_attached_to(world, entity, probe.self))
        return false;
    if (world.find<Limbs>(entity) != nullptr) return false;
    const Entity victim = victim_of(world, entity);
    const auto* own = world.find<Collider>(entity);
    if (world.find<Dead>(victim) != nullptr || (own != nullptr && !world.is_enabled<Collider>(entity))) return false;
    const auto* collider = own != nullptr ? own : world.find<Collider>(victim);
    return probe.responses.to(collider != nullptr ? collider->channel : channels::character) == Response::block;
}

/// Returns the first of one entity's hitboxes that a probe meets.
std::optional<Hit> cast_at_owner(const World& world, Entity entity, const Rewind& rewind,
                                 const HitboxPlugin::Probe& probe, const Polar& way) {
    HitboxPlacer placer{world, entity, rewind};
    Stance* stance = world.find<Skeleton>(entity) != nullptr ? placer.stance() : nullptr;
    const Basis axes = stance != nullptr ? Basis::of(stance->at().rotation) : Basis{};
    const RoughLine line{probe.origin, way.direction, way.length, probe.radius};
    const RoughLine own_line = stance == nullptr ? line
                                                 : RoughLine{axes.to_local(probe.origin - stance->at().position),
                                                             axes.to_local(way.direction), way.length, probe.radius};
    const auto is_near = [&](const Vec3& point, Fixed reach) { return own_line.comes_near(point, reach); };
    std::optional<Hit> first;
    for (const Hitbox& hitbox : world.find<Hitboxes>(entity)->all) {
        if (!hitbox.target || (stance != nullptr && !stance->may_reach(hitbox, is_near))) continue;
        const Transform pose = placer.place(hitbox);
        if (!line.comes_near(pose.position, reach_of_hitbox(hitbox))) continue;
        const std::optional<Hit> hit = cast_at_hitbox(hitbox, pose, probe);
        if (hit && (!first || hit->fraction < first->fraction))
            first = {entity, hit->fraction, hit->point - hit->normal * touch_tolerance, hit->normal};
    }
    return first;
}

/// Calls `visit(hit)` with the first hit on the hitboxes of each entity.
template <class Visit>
void for_each_hitbox_hit(const World& world, const HitboxPlugin::Probe& probe, Fixed lag, Visit visit) {
    if (!has_any_hitboxes(world)) return;
    const Polar way = to_polar(probe.motion);
    const auto try_owner = [&](Entity entity, const Rewind& rewind) {
        if (!can_be_struck(world, entity, probe)) return;
        if (const std::optional<Hit> hit = cast_at_owner(world, entity, rewind, probe, way)) visit(*hit);
    };
    const RoughLine line{probe.origin, way.direction, way.length, probe.radius};
    const auto places = world.column<Transform>();
    const auto hitboxes = world.column<Hitboxes>();
    const auto attachments = world.column<Attachment>();
    const Fixed usual_reach = world.rules().baked<HitboxBounds>()->reach;
    for (std::uint32_t word = 0; word < hitboxes.words(); ++word) {
        const std::uint64_t unusual = attachments.present_bits(word) | world.column<Scale>().present_bits(word) |
                                      own_bits<Hitboxes, Sockets, Skeleton, CharacterTuning>(world, word);
        for_each_bit(word, hitboxes.enabled_bits(word), [&](std::uint32_t index) {
            const bool is_usual = (unusual >> index % 64 & 1) == 0;
            if (is_usual && lag == 0 && !line.comes_near(places[index].position, usual_reach)) return;
            const Entity entity = world.entity_at(index);
            Fixed reach = is_usual ? usual_reach : reach_of_hitboxes(world, entity);
            // A crouch may take a part's hitboxes as far as to the centre of the whole.
            if (const auto* whole = attachments.has(index) ? world.find<Transform>(victim_of(world, entity)) : nullptr)
                reach += rough_length(places[index].position - whole->position) + reach;
            const Rewind rewind = Rewind::of(world, entity, lag);
            if (line.comes_near(rewound_pose(world, entity, rewind).position, reach)) try_owner(entity, rewind);
        });
    }
    for (const Entity entity : world.rules().baked<HitboxBounds>()->static_owners) try_owner(entity, {});
}

}  // namespace

Collider collider_of(const Hitbox& hitbox) {
    if (hitbox.shape == ShapeKind::box) return Collider::box(hitbox.size);
    return hitbox.shape == ShapeKind::capsule ? Collider::capsule(hitbox.radius, hitbox.height)
                                              : Collider::sphere(hitbox.radius);
}

std::optional<Hit> cast_at_hitboxes(const World& world, const HitboxPlugin::Probe& probe, Fixed lag) {
    std::optional<Hit> first;
    for_each_hitbox_hit(world, probe, lag, [&](const Hit& hit) {
        if (!first || hit.fraction < first->fraction) first = hit;
    });
    return first;
}

std::span<Hit> cast_at_all_hitboxes(const World& world, const HitboxPlugin::Probe& probe, std::span<Hit> room) {
    std::size_t count = 0;
    for_each_hitbox_hit(world, probe, 0, [&](const Hit& hit) {
        if (count < room.size()) room[count++] = hit;
    });
    return room.first(count);
}

Hitbox hitbox_on_line(const World& world, Entity struck, const Vec3& point, const Vec3& direction, Fixed lag,
                      std::optional<Fixed> depth) {
    Hitbox first;
    if (!has_any_hitboxes(world)) return first;
    if (const auto* limb = world.find<Limb>(struck)) {
        for (const Hitbox& hitbox : world.find_or_default<Hitboxes>(limb->of).all) {
            if (hitbox.socket == limb->socket && hitbox.name == limb->hitbox) return hitbox;
        }
        return first;
    }
    Fixed nearest = depth.value_or(Fixed::highest());
    const auto try_those_of = [&](Entity entity) {
        if (!world.is_enabled<Hitboxes>(entity)) return;
        HitboxPlacer placer{world, entity, Rewind::of(world, entity, lag)};
        for (const Hitbox& hitbox : world.find<Hitboxes>(entity)->all) {
            if (!hitbox.target) continue;
            const Transform pose = placer.place(hitbox);
            const Fixed reach = reach_of_hitbox(hitbox) + limits::least_size;
            const Fixed start = dot(pose.position - point, direction) - reach;
            if (depth && start + 2 * reach < 0) continue;
            const HitboxPlugin::Probe line{point + direction * start, direction * (2 * reach)};
            if (!RoughLine{line.origin, direction, 2 * reach, 0}.comes_near(pose.position, reach)) continue;
            const std::optional<Hit> hit = cast_at_hitbox(hitbox, pose, line);
            if (!hit || start + 2 * reach * hit->fraction >= nearest) continue;
            nearest = start + 2 * reach * hit->fraction;
            first = hitbox;
        }
    };
    const Entity victim = victim_of(world, struck);
    try_those_of(victim ? victim : struck);
    if (victim && victim != struck && world.find<Attachment>(struck) == nullptr) try_those_of(struck);
    for (auto [part, attachment, hitboxes] : world.each<Attachment, Hitboxes>()) {
        if (victim && part != victim && victim_of(world, part) == victim) try_those_of(part);
    }
    return first;
}

void add_hitboxes(RulesBuilder& builder) {
    add_hitbox_loading(builder);
    constexpr auto cast = [](const World& world, const HitboxPlugin::Probe& probe) {
        return cast_at_hitboxes(world, probe, 0);
    };
    constexpr auto name_on_line = [](const World& world, Entity struck, const Vec3& point, const Vec3& direction) {
        return hitbox_on_line(world, struck, point, direction).name;
    };
    builder.plugin(HitboxPlugin{has_any_hitboxes, cast, name_on_line});
}

}  // namespace fixstep::detail
