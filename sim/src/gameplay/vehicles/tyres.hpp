#pragma once

#include "gameplay/vehicles/chassis.hpp"
#include "physics/solver_body.hpp"

/// The forces between a car and the ground. Impulses are over the car's mass, so they are changes of velocity.
namespace fixstep::detail {

/// One direction in which a wheel pushes.
struct TyreRow {
    Vec3 direction;
    Vec3 arm;            ///< The torque of a unit push.
    Vec3 turn;           ///< What a unit impulse adds to the car's spin.
    Fixed response;      ///< What it adds to the car's speed here.
    Fixed give;          ///< What it takes from the ground's.
    Fixed ground_speed;  ///< As the tick starts.
    Fixed impulse;

    /// Of the car over the ground, if it moves so.
    [[nodiscard]] Fixed speed(const Change& motion) const {
        return dot(direction, motion.linear) + dot(arm, motion.angular) - ground_speed;
    }
};

/// A wheel that is on the ground.
struct Tyre {
    Entity ground;
    Vec3 point;
    Fixed compression;  ///< More than the travel if it has sunk in.
    Fixed friction;
    Fixed heft;  ///< The car's mass over the ground's, as that feels it; 0 if it doesn't.
    bool steers = false;
    bool driven = false;
    Fixed drive;  ///< The engine's impulse.
    Fixed brake;  ///< The most that the brake can give.
    TyreRow load;
    TyreRow along;
    TyreRow across;
};

using Tyres = List<Tyre, limits::wheels>;

/// Casts a wheel's ray, and makes its rows. `heading` is the way that it rolls, in the body's frame.
std::optional<Tyre> find_tyre(const World& world, const SolverBody& body, const CarTuning& tuning, const Wheel& wheel,
                              const Vec3& heading, std::size_t wheels);

/// Finds the impulses, given the velocity and spin that the car would end the tick with without them. Gives those that
/// it ends it with.
Change solve_tyres(Tyres& tyres, const CarTuning& tuning, std::size_t wheels, Change motion, Fixed dt);

}  // namespace fixstep::detail
