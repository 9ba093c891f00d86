#include "gameplay/vehicles/vehicles.hpp"

#include <fixstep/core/format.hpp>
#include "gameplay/vehicles/chassis.hpp"
#include "gameplay/vehicles/parking.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

template <Declared Kind>
void equip_vehicle(Loading& loading) {
    const std::string key{type_of<Kind>.name};
    const auto* body = loading.blueprint.find<Body>();
    if (body == nullptr || body->kinematic)
        loading.refuse(key, formatted("a {} needs a body that is not kinematic", key));
    loading.blueprint.part(type_of<Controls>);
}

template <Declared Kind, Declared Tuning>
void add_kind_of_vehicle(RulesBuilder& builder, std::string name, System system) {
    builder.component<Kind>();
    builder.component<Tuning>();
    builder.on_load<Kind>(equip_vehicle<Kind>);
    builder.needs<Kind, Body>("a vehicle needs a Body");
    builder.on_start<Kind>(bring_controls);
    builder.system_before("bodies", std::move(name), std::move(system));
}

}  // namespace

void bring_controls(World& world, Entity entity) {
    if (world.find<Controls>(entity) == nullptr) world.set(entity, Controls{});
}

DriverInput DriverInput::of(const World& world, Entity entity) {
    if (!world.is_enabled<Controls>(entity)) return {};
    const Controls& controls = *world.find<Controls>(entity);
    const auto within_range = [](Axis axis) { return clamp(axis.value(), -1, 1); };
    return {within_range(controls.forward), within_range(controls.right), within_range(controls.up), controls.jump};
}

ChassisBox ChassisBox::of(const World& world, Entity entity) {
    const Solid* solid = is_static(entity) || !world.exists(entity) ? nullptr : solid_of(world, entity);
    if (solid == nullptr) return {};
    return {solid->middle, solid->core + Vec3{solid->radius, solid->radius, solid->radius}};
}

void add_vehicles(RulesBuilder& builder) {
    add_control_stack(builder);
    add_seats(builder);
    add_kind_of_vehicle<Plane, PlaneTuning>(builder, "planes", fly_planes);
    add_kind_of_vehicle<Boat, BoatTuning>(builder, "boats", sail_boats);
    // Last, since the tyres must know every other force in order to hold against it.
    add_kind_of_vehicle<Car, CarTuning>(builder, "cars", drive_cars);
    builder.component<Parked>();
}

}  // namespace fixstep::detail
