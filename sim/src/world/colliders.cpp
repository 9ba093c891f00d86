#include "world/colliders.hpp"

#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

Collider with_scale(Collider collider, const Scale& scale) {
    collider.scale = scale.factor;
    return collider;
}

/// Whether a collider is yet to take its entity's Scale.
bool lacks_scale(const World& world, Entity entity, const Collider& collider) {
    return collider.scale == Scale{}.factor && world.is_enabled<Scale>(entity) &&
           world.find<Scale>(entity)->factor != Scale{}.factor;
}

std::string_view check_collider(const World& world, Entity entity, const Collider& collider) {
    return broad_phase_of(world).own_solids().has_room_for(entity.index, collider)
               ? ""
               : "too many hulls and compounds have a scale that the scene lacks";
}

std::string_view check_scale(const World& world, Entity entity, const Scale& scale) {
    const auto* collider = world.find<Collider>(entity);
    return collider != nullptr ? world.objection_to(entity, with_scale(*collider, scale)) : "";
}

void scale_collider(World& world, Entity entity) {
    if (const auto* collider = world.find<Collider>(entity))
        world.set(entity, with_scale(*collider, *world.find<Scale>(entity)));
}

void scale_new_collider(World& world, Entity entity) {
    if (lacks_scale(world, entity, *world.find<Collider>(entity))) scale_collider(world, entity);
}

void unscale_collider(World& world, Entity entity) {
    world.enable<Scale>(entity, false);
    if (const auto* collider = world.find<Collider>(entity)) world.set(entity, with_scale(*collider, {}));
}

}  // namespace

void add_colliders(RulesBuilder& builder) {
    builder.component<Scale>().component<Collider>().on_load<Collider>(complete_collider);
    builder.component<HullPoints>().component<ColliderParts>();
    constexpr auto is_baked_in = [](const World&, Entity, const auto&) -> std::string_view {
        return "points and parts are baked into a collider at load: set another entity's Collider";
    };
    builder.can_set<HullPoints>(is_baked_in).can_set<ColliderParts>(is_baked_in);
    builder.can_hold<Collider>(fault_in_collider)
        .can_set<Collider>(check_collider)
        .on_set<Collider>(scale_new_collider);
    builder.can_set<Scale>(check_scale).on_set<Scale>(scale_collider).on_remove<Scale>(unscale_collider);
}

}  // namespace fixstep::detail
