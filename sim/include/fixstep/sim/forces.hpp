#pragma once

#include <optional>

#include <fixstep/sim/world.hpp>

/// Pushing an entity, whatever moves it.
namespace fixstep {

/// A force and a torque, or their impulses, along the world's axes.
struct Push {
    Vec3 linear{};             ///< Newtons, or newton seconds.
    Vec3 angular{};            ///< Newton metres, or newton metre seconds.
    std::optional<Vec3> at{};  ///< Where `linear` acts, in the world. By default at the centre of mass.
    /// If true, mass is ignored: `linear` is in metres a second and `angular` in degrees a second (a second squared,
    /// for a force).
    bool velocity_change = false;
};

/// Changes the velocity at once. Bodies take the whole push, characters and projectiles its linear part. Returns false
/// for anything else, and for a body that is kinematic or has a parent.
bool apply_impulse(World& world, Entity entity, const Push& push);
/// The same, spread over the next tick of the bodies. Call it in every tick for a steady force.
bool apply_force(World& world, Entity entity, const Push& push);

/// Returns the centre of mass in world space. For an entity that is not a body, its position; zero if it is gone.
Vec3 centre_of_mass(const World& world, Entity entity);

}  // namespace fixstep
