// A propeller, a keel and a rudder. Floating and the hull's drag are those of any body.
#include "gameplay/vehicles/chassis.hpp"
#include "motion/water.hpp"
#include "physics/solver_body.hpp"

namespace fixstep::detail {
namespace {

/// Per second: how fast a boat under way comes to the turn that its rudder asks for.
constexpr Fixed rudder_response = 8;
/// Metres a second through the water, below which the rudder loses its bite.
constexpr Fixed steerage_way = 1;

/// Returns the boat's velocity relative to the water, in the body's frame.
Vec3 way_through(const World& world, const SolverBody& hull, Entity water) {
    return hull.axes.to_local(hull.velocity - clamp_length(world.find<Water>(water)->current, limits::speed));
}

/// Radians a second squared, about the body's up.
Fixed rudder_torque(const World& world, const SolverBody& hull, Fixed curvature, Fixed way) {
    const Fixed bite = min(abs(way) / steerage_way, 1);
    return (curvature * way - dot(hull.spin, hull.axes.z)) * followable(world, rudder_response) * bite;
}

}  // namespace

void sail_boats(World& world) {
    for (auto [entity, boat, state] : world.each<Boat, Body>()) {
        const DriverInput input = DriverInput::of(world, entity);
        if ((state.asleep && input.throttle == 0) || !is_dynamic_body(world, entity)) continue;
        const auto& tuning = tuning_of<BoatTuning>(world, entity);
        const SolverBody hull = body_of(world, entity);
        const ChassisBox box = ChassisBox::of(world, entity);

        const Vec3 stern = hull.at.to_world(tuning.propeller != Vec3{} ? tuning.propeller : box.point({-1, 0, -1}));
        boat.water = water_round(world, stern, hull.solid->channel);
        if (boat.water) {
            const Fixed thrust = input.throttle * tuning.acceleration * (input.throttle < 0 ? tuning.reverse : 1);
            apply_force(world, entity, {.linear = hull.axes.x * thrust, .at = stern, .velocity_change = true});
            // The rudder's and the keel's forces come only from moving, so add them without waking a boat that has run
            // aground.
            const Fixed way = way_through(world, hull, boat.water).x;
            const Fixed torque = rudder_torque(world, hull, -input.right / tuning.turning_radius, way);
            add_forces(world, entity, {{}, hull.axes.z * torque});
        }
        if (const Entity water = water_round(world, hull.at.to_world(box.point({0, 0, -1})), hull.solid->channel)) {
            const Fixed leeway = way_through(world, hull, water).y;
            add_forces(world, entity, {hull.axes.y * (-leeway * followable(world, tuning.keel)), {}});
        }
    }
}

}  // namespace fixstep::detail
