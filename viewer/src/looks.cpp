#include "looks.hpp"

#include <fixstep/sim/body.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/gravity.hpp>
#include <fixstep/sim/projectile.hpp>

namespace fixstep::viewer {
namespace {

/// A game that is not built on RulesBuilder::standard() may lack any of the standard components.
template <Declared T>
TableId component_table(const World& world) {
    return world.rules().table(Role::component, type_of<T>);
}

template <Declared T>
bool has_component(const World& world, Entity entity) {
    const TableId table = component_table<T>(world);
    return table && world.find(table, entity) != nullptr;
}

std::int32_t in_parts(Fixed value, int parts) {
    constexpr Fixed most = 1'000'000;  // A game's own gravity field may give anything.
    return static_cast<std::int32_t>(round(max(-most, min(value, most)) * parts));
}

void add_wheels(const World& world, Entity car, Appearance& looks) {
    const Transform& body = *world.find<Transform>(car);
    const auto& given = world.find<CarTuning>(car)->wheels;
    for (std::size_t i = 0; const std::optional<Transform> wheel = wheel_transform(world, car, i); ++i) {
        const Vec3 hub = body.to_local(wheel->position);
        looks.wheels.push_back({in_parts(hub.x, 1000), in_parts(hub.y, 1000), in_parts(hub.z, 1000),
                                in_parts(i < given.size() ? given[i].radius : Wheel{}.radius, 1000),
                                in_parts(dot(Basis::of(wheel->rotation).x, Basis::of(body.rotation).y), 1000)});
    }
}

}  // namespace

const TableInfo& looks_table() {
    static const TableInfo table{Role::queue, Layout{type_of<Appearance>}};
    return table;
}

Appearance looks_of(const World& world, Entity entity, Shapes& shapes) {
    Appearance looks;
    if (world.find<Collider>(entity) != nullptr) looks.shape = shapes.number_of(world, entity);
    const bool walks = has_component<Character>(world, entity) && has_component<CharacterTuning>(world, entity);
    if (const std::optional<Transform> eye = walks ? view(world, entity) : std::nullopt) {
        looks.eye = in_parts(world.find<Transform>(entity)->to_local(eye->position).z, 1000);
    }
    const bool falls = walks || has_component<Body>(world, entity) || has_component<Projectile>(world, entity);
    if (falls && component_table<GravityField>(world)) {
        const Vec3 pull = gravity_on(world, entity).acceleration;
        looks.gravity_x = in_parts(pull.x, 100);
        looks.gravity_y = in_parts(pull.y, 100);
        looks.gravity_z = in_parts(pull.z, 100);
    }
    if (has_component<Car>(world, entity) && has_component<CarTuning>(world, entity)) add_wheels(world, entity, looks);
    return looks;
}

}  // namespace fixstep::viewer
