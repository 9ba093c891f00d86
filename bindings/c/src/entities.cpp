// Entities, and queries about their colliders.
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/motion.hpp>
#include <fixstep/sim/queries.hpp>

#include "fields.hpp"

namespace fixstep::c {
namespace {

TableId component_of(const World& world, fxs_table table) {
    table_of(world.rules(), table, {Role::component});
    return {table};
}

Entity changeable(fxs_entity entity) {
    expect(!is_static(from_c(entity)), "a static entity cannot be changed", FXS_REFUSED);
    return from_c(entity);
}

Filter filter_of(const fxs_filter* filter) {
    if (filter == nullptr) return {};
    return {.responses{~filter->ignored_channels, ~filter->ignored_channels},
            .ignore = from_c(filter->ignore),
            .at_least = filter->sees_triggers != 0 ? Response::overlap : Response::block};
}

Shape shape_of(const fxs_shape& shape) {
    expect(shape.kind >= FXS_SPHERE && shape.kind <= FXS_BOX, "there is no such kind of shape");
    if (shape.kind == FXS_BOX) return Shape::box(from_c(shape.size));
    const Fixed radius = Fixed::from_raw(shape.radius);
    return shape.kind == FXS_SPHERE ? Shape::sphere(radius) : Shape::capsule(radius, Fixed::from_raw(shape.height));
}

fxs_status give_hit(const std::optional<Hit>& found, fxs_hit* hit) {
    fxs_hit& place = given(hit);
    if (found)
        place = {to_c(found->entity), found->fraction.raw(), to_c(found->point), to_c(found->normal),
                 found->depth.raw()};
    return unless_absent(found.has_value());
}

/// A struct of zeros is the commonest mistake, and means no turn.
Transform pose_of(const fxs_transform* transform) {
    Transform pose = from_c(given(transform));
    pose.rotation = normalise(pose.rotation);
    return pose;
}

}  // namespace
}  // namespace fixstep::c

using namespace fixstep;
using namespace fixstep::c;

fxs_entity fxs_entity_from_field(fxs_entity_field field) { return to_c(Entity{field.index, field.generation}); }
fxs_entity_field fxs_entity_to_field(fxs_entity entity) { return {from_c(entity).index, from_c(entity).generation}; }

fxs_status fxs_world_poses(const fxs_world* world, fxs_pose* poses, size_t capacity, size_t* count) {
    return guard([&] {
        Filling found{poses, capacity, count};
        for (const auto [entity, transform] : readable(world).each<Transform>())
            found.add({to_c(entity), to_c(transform)});
    });
}

fxs_status fxs_world_entities(const fxs_world* world, fxs_table component, fxs_entity* entities, size_t capacity,
                              size_t* count) {
    return guard([&] {
        const World& own = readable(world);
        const TableId table = component_of(own, component);
        Filling found{entities, capacity, count};
        for (const auto [entity, transform] : own.each<Transform>()) {
            if (own.is_enabled(table, entity)) found.add(to_c(entity));
        }
    });
}

fxs_status fxs_world_name(const fxs_world* world, fxs_entity entity, fxs_bytes** name) {
    return create(name, [&] { return fxs_bytes{readable(world).name(from_c(entity))}; });
}

fxs_status fxs_world_eye(const fxs_world* world, fxs_entity character, fxs_transform* eye) {
    return guard([&] {
        const std::optional<Transform> found = view(readable(world), from_c(character));
        if (found) given(eye) = to_c(*found);
        return unless_absent(found.has_value());
    });
}

fxs_status fxs_world_spawn(fxs_world* world, uint32_t prefab, const fxs_transform* at, fxs_entity cause,
                           fxs_entity* entity) {
    return guard([&]() -> fxs_status {
        World& own = writable(world);
        expect(prefab < own.rules().names(PrefabId::names).size(), "there is no such prefab");
        const Entity made = own.spawn({prefab}, from_c(given(at)), from_c(cause));
        if (entity != nullptr) *entity = to_c(made);
        return made ? FXS_OK : FXS_FULL;
    });
}

fxs_status fxs_world_despawn(fxs_world* world, fxs_entity entity) {
    return guard([&] { return unless_absent(writable(world).despawn(changeable(entity))); });
}

fxs_status fxs_world_move(fxs_world* world, fxs_entity entity, const fxs_transform* to) {
    return guard([&] { return unless_absent(writable(world).move_to(changeable(entity), from_c(given(to)))); });
}

fxs_status fxs_world_remove(fxs_world* world, fxs_table component, fxs_entity entity) {
    return guard([&] {
        return unless_absent(writable(world).remove(component_of(readable(world), component), from_c(entity)));
    });
}

fxs_status fxs_world_enable(fxs_world* world, fxs_table component, fxs_entity entity, int32_t enabled) {
    return guard([&] {
        return unless_absent(
            writable(world).enable(component_of(readable(world), component), from_c(entity), enabled != 0));
    });
}

fxs_status fxs_world_is_enabled(const fxs_world* world, fxs_table component, fxs_entity entity) {
    return guard([&] {
        return unless_absent(readable(world).is_enabled(component_of(readable(world), component), from_c(entity)));
    });
}

fxs_status fxs_world_is_moved_by(const fxs_world* world, fxs_table component, fxs_entity entity) {
    return guard([&] {
        const World& own = readable(world);
        const std::string_view name = own.rules().table(component_of(own, component)).type().name;
        const modules::MotionKind* owner = modules::MotionOwners::of(own).owner(own, from_c(entity));
        return unless_absent(owner != nullptr && owner->component == name);
    });
}

fxs_status fxs_world_random(const fxs_world* world, fxs_entity drawer, const char* purpose, uint64_t* draws,
                            size_t count) {
    return guard([&] {
        Random random = readable(world).random(from_c(drawer), text(purpose));
        for (std::uint64_t& draw : items(draws, count)) draw = random.bits();
    });
}

fxs_status fxs_world_raycast(const fxs_world* world, const fxs_vec3* origin, const fxs_vec3* motion,
                             const fxs_filter* filter, fxs_hit* hit) {
    return guard([&] {
        return give_hit(raycast(readable(world), from_c(given(origin)), from_c(given(motion)), filter_of(filter)), hit);
    });
}

fxs_status fxs_world_sweep(const fxs_world* world, const fxs_shape* shape, const fxs_transform* from,
                           const fxs_vec3* motion, const fxs_filter* filter, fxs_hit* hit) {
    return guard([&] {
        return give_hit(
            sweep(readable(world), shape_of(given(shape)), pose_of(from), from_c(given(motion)), filter_of(filter)),
            hit);
    });
}

fxs_status fxs_world_overlap(const fxs_world* world, const fxs_shape* shape, const fxs_transform* at,
                             const fxs_filter* filter, fxs_entity* entities, size_t capacity, size_t* count) {
    return guard([&] {
        const std::span<fxs_entity> room = items(entities, capacity);
        thread_local std::vector<Entity> found;
        found.resize(capacity);
        given(count) = overlap(readable(world), shape_of(given(shape)), pose_of(at), found, filter_of(filter));
        for (std::size_t i = 0; i < std::min(capacity, *count); ++i) room[i] = to_c(found[i]);
        return unless_absent(*count != 0);
    });
}
