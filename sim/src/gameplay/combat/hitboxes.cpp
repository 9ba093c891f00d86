#include "gameplay/combat/hitboxes.hpp"

#include <fixstep/core/format.hpp>

#include "characters/capsule.hpp"
#include "gameplay/combat/combat.hpp"
#include "geometry/cast.hpp"
#include "motion/attachments.hpp"

namespace fixstep::detail {
namespace {

/// No point of any is farther than this from its entity's origin.
Fixed reach_of_all(const Hitboxes& hitboxes, const Mount& mount) {
    Fixed reach = 0;
    for (const Hitbox& hitbox : hitboxes.all) {
        const Vec3 local = mount.place({}, hitbox.socket, {hitbox.position, {}}).value_or(Transform{}).position;
        reach = max(reach, rough_length(local) + reach_of_hitbox(hitbox));
    }
    return reach;
}

std::optional<Hit> cast_at_hitbox(const Hitbox& hitbox, const Transform& pose, const HitboxPlugin::Probe& probe) {
    const Convex piece = primitive_of({.shape = hitbox.shape,
                                       .radius = hitbox.radius,
                                       .height = hitbox.shape == ShapeKind::capsule ? hitbox.height : 0,
                                       .size = hitbox.size});
    const Solid solid{.kind = hitbox.shape, .pieces = {&piece, 1}};
    const Proxy proxy{solid, {}, pose};
    if (probe.radius == 0) return cast_at(proxy, Cast<Ray>{{probe.origin}, probe.motion}, 1, nullptr);
    return cast_at(proxy, Cast<Round>{{probe.origin, {0, 0, 1}, 0, probe.radius}, probe.motion}, 1, nullptr);
}

/// Whether a probe comes within `reach` of a point. It may say so of one that only comes near.
bool comes_near(const HitboxPlugin::Probe& probe, const Polar& way, const Vec3& point, Fixed reach) {
    const Vec3 offset = point - probe.origin;
    const Fixed along = clamp(dot(offset, way.direction), 0, way.length);
    return max_norm(offset - way.direction * along) <= reach + probe.radius + limits::least_size;
}

bool can_be_struck(const World& world, Entity entity, const HitboxPlugin::Probe& probe) {
    const Entity shooter = probe.shooter;
    if (entity == probe.self || entity == shooter || is_attached_to(world, entity, shooter) ||
        is_attached_to(world, shooter, entity) || is_attached_to(world, entity, probe.self))
        return false;
    const Entity victim = victim_of(world, entity);
    const auto* own = world.find<Collider>(entity);
    if (world.find<Dead>(victim) != nullptr || (own != nullptr && !world.is_enabled<Collider>(entity))) return false;
    const auto* collider = own != nullptr ? own : world.find<Collider>(victim);
    return probe.responses.to(collider != nullptr ? collider->channel : channels::character) == Response::block;
}

std::string_view fault_in_hitbox(const Hitbox& hitbox) {
    if (hitbox.shape > ShapeKind::box) return "a hitbox is a sphere, a capsule or a box";
    if (!is_unit(hitbox.rotation)) return "a hitbox's rotation must be of length 1";
    if (hitbox.shape == ShapeKind::box) {
        const bool is_sound = min(hitbox.size.x, min(hitbox.size.y, hitbox.size.z)) > 0;
        return is_sound ? "" : R"(a hitbox that is a box needs a "size" above 0)";
    }
    if (hitbox.radius == 0) return R"(each hitbox needs a "radius" above 0)";
    if (hitbox.shape == ShapeKind::sphere)
        return hitbox.height == 0 && hitbox.size == Vec3{} ? ""
                                                           : R"(a hitbox with a "height" or a "size" needs a "shape")";
    return is_length_within(hitbox.height, 2 * hitbox.radius, hitbox.height)
               ? ""
               : R"(a hitbox that is a capsule needs a "height" of at least twice its radius)";
}

std::string_view fault_in_hitboxes(const Rules& /*rules*/, const Hitboxes& hitboxes) {
    for (const Hitbox& hitbox : hitboxes.all) {
        if (const std::string_view fault = fault_in_hitbox(hitbox); !fault.empty()) return fault;
    }
    return {};
}

void check_hitboxes(Loading& loading) {
    const Hitboxes& hitboxes = *loading.blueprint.find<Hitboxes>();
    if (const std::string_view fault = fault_in_hitboxes(*loading.rules, hitboxes); !fault.empty())
        return loading.refuse("hitboxes", std::string{fault});
    for (const Hitbox& hitbox : hitboxes.all) {
        if (!Mount{loading.blueprint.find<Sockets>(), nullptr}.socket(hitbox.socket))
            return loading.refuse("hitboxes",
                                  "its entity has no socket " + in_quotes(loading.scene->labels[hitbox.socket.index]));
    }
}

/// How much of its height a character has kept. 1 for anything else.
Fixed crouch_of(const World& world, Entity entity) {
    const auto* character = world.find<Character>(entity);
    const auto* tuning = world.find<CharacterTuning>(entity);
    return character != nullptr && tuning != nullptr ? height_of(*tuning, character->crouched) / tuning->height : 1;
}

}  // namespace

Fixed reach_of_hitbox(const Hitbox& hitbox) {
    return hitbox.shape == ShapeKind::box ? half(rough_length(hitbox.size)) : max(hitbox.radius, half(hitbox.height));
}

// A crouching character's hitboxes sink with its head. A part with a collider keeps its hitboxes in that.
Transform pose_of(const World& world, Entity entity, const Hitbox& hitbox) {
    const Mount mount{world.find<Sockets>(entity), world.find<Scale>(entity)};
    const Transform& at = *world.find<Transform>(entity);
    Transform pose = mount.place(at, hitbox.socket, {hitbox.position, hitbox.rotation}).value_or(at);
    pose.rotation = normalise(pose.rotation);
    const Entity victim = victim_of(world, entity);
    const Fixed crouch = entity == victim || !world.is_enabled<Collider>(entity) ? crouch_of(world, victim) : 1;
    if (crouch == 1) return pose;
    const Transform& body = *world.find<Transform>(victim);
    pose.position += rotate(body.rotation, {0, 0, body.to_local(pose.position).z * (crouch - 1)});
    return pose;
}

std::optional<Hit> cast_at_hitboxes(const World& world, const HitboxPlugin::Probe& probe) {
    std::optional<Hit> first;
    if (world.column<Hitboxes>().size() == 0) return first;
    const Polar way = to_polar(probe.motion);
    const auto attachments = world.column<Attachment>();
    const auto sockets = world.column<Sockets>();
    const auto scales = world.column<Scale>();
    std::tuple<const Hitboxes*, const Sockets*, const Scale*> measured;
    Fixed reach = 0;
    for (auto [entity, hitboxes, at] : world.each<Hitboxes, Transform>()) {
        const Mount mount{sockets.has(entity.index) ? &sockets[entity.index] : nullptr,
                          scales.has(entity.index) ? &scales[entity.index] : nullptr};
        if (const std::tuple now{&hitboxes, mount.sockets, mount.scale}; std::exchange(measured, now) != now)
            reach = reach_of_all(hitboxes, mount);
        // A crouch may take a part's hitboxes as far as to the centre of the whole.
        const auto* whole = attachments.has(entity.index) ? world.find<Transform>(victim_of(world, entity)) : nullptr;
        const Fixed sinking = whole != nullptr ? rough_length(at.position - whole->position) + reach : 0;
        if (!comes_near(probe, way, at.position, reach + sinking) || !can_be_struck(world, entity, probe)) continue;
        for (const Hitbox& hitbox : hitboxes.all) {
            const Transform pose = pose_of(world, entity, hitbox);
            if (!comes_near(probe, way, pose.position, reach_of_hitbox(hitbox))) continue;
            const std::optional<Hit> hit = cast_at_hitbox(hitbox, pose, probe);
            if (hit && (!first || hit->fraction < first->fraction))
                first = {entity, hit->fraction, hit->point - hit->normal * touch_tolerance, hit->normal};
        }
    }
    return first;
}

Hitbox hitbox_on_line(const World& world, Entity struck, const Vec3& point, const Vec3& direction) {
    Hitbox first;
    if (world.column<Hitboxes>().size() == 0) return first;
    Fixed nearest = Fixed::highest();
    const auto try_those_of = [&](Entity entity) {
        if (!world.is_enabled<Hitboxes>(entity)) return;
        for (const Hitbox& hitbox : world.find<Hitboxes>(entity)->all) {
            const Transform pose = pose_of(world, entity, hitbox);
            const Fixed reach = reach_of_hitbox(hitbox) + limits::least_size;
            const Fixed start = dot(pose.position - point, direction) - reach;
            const HitboxPlugin::Probe line{point + direction * start, direction * (2 * reach)};
            if (!comes_near(line, {direction, 2 * reach}, pose.position, reach)) continue;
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
    builder.component<Hitboxes>().on_load<Hitboxes>(check_hitboxes).can_hold<Hitboxes>(fault_in_hitboxes);
    builder.plugin(HitboxPlugin{
        .is_any = [](const World& world) { return world.column<Hitboxes>().size() != 0; },
        .cast = cast_at_hitboxes,
        .name_on_line = [](const World& world, Entity struck, const Vec3& point,
                           const Vec3& direction) { return hitbox_on_line(world, struck, point, direction).name; }});
}

}  // namespace fixstep::detail
