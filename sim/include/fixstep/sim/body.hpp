#pragma once

#include <optional>

#include <fixstep/sim/collider.hpp>
#include <fixstep/sim/forces.hpp>
#include <fixstep/sim/world.hpp>

namespace fixstep {

struct BodyTuning {
    Fixed mass{};                     ///< Kilograms, spread evenly through the collider.
    Fixed linear_damping{};           ///< Its speed falls as exp(-linear_damping * seconds).
    Fixed angular_damping = 0.05_fx;  ///< The same for its spin.
    Fixed rolling_resistance{};       ///< The force that resists rolling, divided by the normal force.
    Vec3 ballast{};                   ///< Moves its centre of mass by this much, in its own frame.
    bool ignore_blasts = false;
    bool sleeps = true;
    Padding<2> padding{};
    List<detail::Freedom, 8> lock{};  ///< The freedoms that it lacks. A lock along an axis holds its centre of mass.
};
FIXSTEP_TUNING(BodyTuning, "body.tuning", (mass, between(0, limits::greatest_mass)), (linear_damping, between(0, 1000)),
               (angular_damping, between(0, 1000)), (rolling_resistance, between(0, 1)),
               (ballast, between(-limits::greatest_body, limits::greatest_body)), ignore_blasts, sleeps, padding, lock);

/// A rigid body. Make one in the scene or from a prefab, with a collider; loading adds its BodyTuning, Velocity and
/// Spin. The Velocity is that of its centre of mass. Writing its Velocity or Spin, or moving it, wakes it.
struct Body {
    bool kinematic = false;  ///< It keeps its Velocity and Spin, and pushes other bodies without feeling them.
    /// A game may set it, to freeze a body that has no velocity, or clear it, to wake its island.
    bool asleep = false;
};
FIXSTEP_COMPONENT(Body, "body", kinematic, asleep);

/// A body has begun to touch `other`, or has struck it again while touching it.
struct Contacted {
    Entity entity{};  ///< Of two bodies, the one with the lower index.
    Entity other{};
    Vec3 position{};
    Vec3 normal{};    ///< From `other` towards `entity`.
    Fixed impulse{};  ///< Newton seconds along the normal, in this tick.
    Fixed speed{};    ///< The closing speed at `position`.
};
FIXSTEP_RECORD(Contacted, "contact", entity, other, position, normal, impulse, speed);

/// A body no longer touches `other`, or one of the two is gone.
struct Separated {
    Entity entity{};
    Entity other{};
};
FIXSTEP_RECORD(Separated, "separated", entity, other);

/// Pushes along its entity's +X, at its position. It pushes that entity or, if that is a child, its topmost ancestor.
struct Thruster {
    Fixed force{};       ///< Newtons at full throttle.
    Fixed throttle = 1;  ///< A game may change both fields.
};
FIXSTEP_COMPONENT(Thruster, "thruster", (force, between(0, Fixed::highest())), (throttle, between(-1, 1)));

/// The share of a body's volume that is in water, from 0 to 1.
Fixed submersion(const World& world, Entity body);

}  // namespace fixstep
