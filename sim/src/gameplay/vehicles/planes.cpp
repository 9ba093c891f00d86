// Thrust, a wing and a tail.
#include <fixstep/core/math.hpp>

#include "gameplay/vehicles/chassis.hpp"
#include "physics/solver_body.hpp"

namespace fixstep::detail {
namespace {

/// Metres a second. Below this the air does nothing, so that a parked plane can fall asleep.
constexpr Fixed calm_air = 0.5_fx;
/// Degrees past the stall angle over which the lift collapses, and the share of it that is left.
constexpr Fixed stall_width = 5;
constexpr Fixed stalled_lift = 0.4_fx;
/// The coefficients of drag of the wing and of the fuselage when they are broadside on.
constexpr Fixed wing_broadside = 1.2_fx;
constexpr Fixed fuselage_broadside = 0.5_fx;
/// Per second: how fast its spin comes to what the controls and the tail ask for.
constexpr Fixed tail_response = 5;

Fixed lift_coefficient(const PlaneTuning& tuning, Fixed attack) {
    const Fixed attached = tuning.lift * clamp(attack, -tuning.stall_angle, tuning.stall_angle);
    const Fixed collapse = clamp((abs(attack) - tuning.stall_angle) / stall_width, 0, 1);
    return attached * (1 - collapse + collapse * stalled_lift * max(sin_cos_degrees(attack).cos, 0));
}

/// Returns the acceleration from lift and drag. The result and `flight`, the velocity, are in the body's frame.
Vec3 air_force(const World& world, const PlaneTuning& tuning, Fixed mass, const Polar& flight, Fixed attack) {
    const Vec3& way = flight.direction;
    const Fixed sine = sin_cos_degrees(attack).sin;
    const Vec3 coefficients = Vec3{-way.z, 0, way.x} * lift_coefficient(tuning, attack) -
                              way * (tuning.drag + wing_broadside * sine * sine) -
                              Vec3{0, way.y * fuselage_broadside, 0};
    // Half of density x area x speed squared x coefficient, over the mass.
    const Fixed rate = stretched(half(tuning.air_density * tuning.wing_area) / mass, flight.length);
    return coefficients * (followable(world, rate) * flight.length);
}

/// The angular acceleration, in degrees and in the body's frame, from the control surfaces and the tail.
Vec3 air_torque(const World& world, const PlaneTuning& tuning, const DriverInput& input, const Polar& flight,
                const Vec3& spin) {
    const Vec3 steered{input.right * tuning.roll_rate, -input.up * tuning.pitch_rate, -input.right * tuning.yaw_rate};
    const Vec3 weathervane = in_degrees(cross({1, 0, 0}, flight.direction)) * tuning.stability;
    const Fixed pace = min(flight.length / tuning.control_speed, 1);
    return (steered + weathervane - spin) * (followable(world, tail_response) * pace * pace);
}

}  // namespace

void fly_planes(World& world) {
    for (auto [entity, plane] : world.each<Plane>()) {
        if (!is_dynamic_body(world, entity)) continue;
        const auto& tuning = tuning_of<PlaneTuning>(world, entity);
        const DriverInput input = DriverInput::of(world, entity);
        plane.attack = 0;
        if (input.throttle <= 0 && length(world.find<Velocity>(entity)->linear) < calm_air) continue;

        const SolverBody body = body_of(world, entity);
        const Polar flight = to_polar(body.axes.to_local(body.velocity));
        if (flight.length >= calm_air)
            plane.attack = wrap_degrees(to_degrees(atan2(-flight.direction.z, flight.direction.x)) + tuning.incidence);
        const Vec3 force = Vec3{max(input.throttle, 0) * tuning.acceleration, 0, 0} +
                           air_force(world, tuning, body.mass, flight, plane.attack);
        const Vec3 torque = air_torque(world, tuning, input, flight, in_degrees(body.axes.to_local(body.spin)));
        apply_force(world, entity, {body.axes.to_world(force), body.axes.to_world(torque), std::nullopt, true});
    }
}

}  // namespace fixstep::detail
