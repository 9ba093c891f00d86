#pragma once

#include "gameplay/vehicles/chassis.hpp"
#include "physics/solver_body.hpp"

/// The forces between a car and the ground. Impulses are divided by the car's mass, so they are changes of velocity.
namespace fixstep::detail {

/// One direction in which a wheel pushes.
struct TyreRow {
    Vec3 direction;
    Vec3 arm;            ///< The torque of a unit push.
    Vec3 turn;           ///< What a unit impulse adds to the car's spin.
    Fixed response;      ///< What a unit impulse adds to the car's speed here.
    Fixed give;          ///< What a unit impulse takes from the ground's speed.
    Fixed ground_speed;  ///< As the tick starts.
    Fixed impulse;

    /// Returns the car's speed along this row, relative to the ground, for the velocity and spin `motion`.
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
    Fixed heft;  ///< The car's mass over the ground's, capped; 0 if the ground is not a dynamic body.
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

/// Solves the tyres' impulses. `motion` is the velocity and spin that the car would end the tick with without them.
/// Returns the velocity and spin with them.
Change solve_tyres(Tyres& tyres, const CarTuning& tuning, std::size_t wheels, Change motion, Fixed dt);

}  // namespace fixstep::detail
