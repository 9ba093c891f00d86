// What hitboxes must be, and how far they can reach.
#include <fixstep/core/format.hpp>
#include <fixstep/sim/character.hpp>

#include "gameplay/combat/hitboxes.hpp"
#include "geometry/pieces.hpp"

namespace fixstep::detail {
namespace {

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
        if (!Mount::of(loading, loading.blueprint).find(hitbox.socket))
            return loading.refuse("hitboxes", "a hitbox names a socket or joint that its entity lacks: " +
                                                  in_quotes(loading.rules->names(Label::names)[hitbox.socket.index]));
    }
}

/// How far a hitbox on a joint can be from its entity's origin, beyond its own offsets. Root motion may shift the whole
/// skeleton by as much as any joint moves.
Fixed reach_of_joint(const Skeleton& skeleton, const Rig& rig, std::uint32_t joint, Fixed height) {
    return rough_length(skeleton.position) + half(height) +
           min(stretched(rig.reach(joint) + rig.greatest_travel(), skeleton.scale), limits::position);
}

std::shared_ptr<const HitboxBounds> bound_hitboxes(const Baking& baking) {
    const Rules& rules = baking.rules;
    Fixed own = 0, socket_offset = 0, height = 0, joint_offset = 0;
    for (const Hitboxes& hitboxes : rules.values<Hitboxes>()) {
        for (const Hitbox& hitbox : hitboxes.all)
            own = max(own, rough_length(hitbox.position) + reach_of_hitbox(hitbox));
    }
    for (const Sockets& sockets : rules.values<Sockets>()) {
        for (const Socket& socket : sockets.all)
            socket_offset = max(socket_offset, min(length(socket.position), limits::position));
    }
    for (const CharacterTuning& build : rules.values<CharacterTuning>()) height = max(height, build.height);
    for (const Skeleton& skeleton : rules.values<Skeleton>()) {
        const Rig* rig = rig_of(rules, &skeleton);
        for (std::uint32_t joint = 0; rig != nullptr && joint < rig->joints().size(); ++joint)
            joint_offset = max(joint_offset, reach_of_joint(skeleton, *rig, joint, height));
    }
    HitboxBounds bounds{.reach = own + socket_offset + joint_offset};
    for (std::size_t number = 0; number < baking.entities.size(); ++number) {
        const Blueprint& blueprint = baking.entities[number].blueprint;
        if (blueprint.find<Hitboxes>() == nullptr) continue;
        if (const Entity entity = rules.entity(entity_name(blueprint, number)); is_static(entity))
            bounds.static_owners.push_back(entity);
    }
    return std::make_shared<const HitboxBounds>(std::move(bounds));
}

}  // namespace

Fixed reach_of_hitboxes(const World& world, Entity entity) {
    const Mount mount = Mount::of(world, entity);
    const auto* skeleton = world.find<Skeleton>(entity);
    const auto* build = world.find<CharacterTuning>(entity);
    Fixed reach = 0;
    for (const Hitbox& hitbox : world.find<Hitboxes>(entity)->all) {
        const Fitting fitting = mount.find(hitbox.socket).value_or(Fitting{});
        Fixed own = rough_length(hitbox.position);
        if (fitting.offset != nullptr) own += rough_length(fitting.offset->position);
        if (fitting.joint != no_index)
            own += reach_of_joint(*skeleton, *mount.rig, fitting.joint, build != nullptr ? build->height : 0);
        if (mount.scale != nullptr) own = stretched(own, max_norm(mount.scale->factor));
        reach = max(reach, min(own, limits::position) + reach_of_hitbox(hitbox));
    }
    return reach;
}

void add_hitbox_loading(RulesBuilder& builder) {
    builder.component<Hitboxes>().on_load<Hitboxes>(check_hitboxes).can_hold<Hitboxes>(fault_in_hitboxes);
    builder.on_load<Skeleton>([](Loading& loading) {
        if (loading.blueprint.find<Skeleton>()->only_hitboxes && loading.blueprint.find<Hitboxes>() == nullptr)
            loading.refuse("skeleton.only_hitboxes", R"(skeleton.only_hitboxes needs "hitboxes")");
    });
    builder.bake(bound_hitboxes);
}

}  // namespace fixstep::detail
