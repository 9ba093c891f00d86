// Sequential impulses over one car's wheels. Springs are implicit, so no stiffness makes them unstable, and the tyres
// are constraints, so a parked car does not creep.
#include "gameplay/vehicles/tyres.hpp"

#include <fixstep/core/math.hpp>
#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/projectile.hpp>
#include "motion/owners.hpp"

namespace fixstep::detail {
namespace {

/// Enough for what is left of the slip to be far below the speed at which a car falls asleep.
constexpr int tyre_passes = 8;
/// The cosine of the angle from the car's up beyond which a surface is a wall to a wheel.
constexpr Fixed steepest_ground = 0.3_fx;
/// A car counts as at most this many times the mass of a body under a wheel, or the body would shoot out from under it.
constexpr Fixed heaviest_car = 8;

bool is_no_ground(const World& world, Entity entity, Entity car) {
    return is_see_through(world, entity) || is_attached_to(world, entity, car);
}

TyreRow row_on(const SolverBody& body, const Vec3& point, const Vec3& direction) {
    TyreRow row{direction, cross(point - body.centre, direction)};
    row.turn = response_to(body, {direction, {}, point, true}).angular;
    row.response = 1 + dot(row.arm, row.turn);
    return row;
}

void set_impulse(TyreRow& row, Fixed impulse, Change& motion) {
    const Fixed more = impulse - std::exchange(row.impulse, impulse);
    motion.linear += row.direction * more;
    motion.angular += row.turn * more;
}

/// Returns the total impulse that leaves a row with this speed.
Fixed impulse_for(const TyreRow& row, const Change& motion, Fixed speed) {
    return row.impulse + (speed - row.speed(motion) - row.give * row.impulse) / (row.response + row.give);
}

}  // namespace

std::optional<Tyre> find_tyre(const World& world, const SolverBody& body, const CarTuning& tuning, const Wheel& wheel,
                              const Vec3& heading, std::size_t wheels) {
    const Vec3& up = body.axes.z;
    const Fixed reach = tuning.travel + wheel.radius;
    Filter filter = Filter::of(*world.find<Collider>(body.entity), body.entity);
    filter.skip = is_no_ground;
    const Vec3 hub = body.at.position + body.axes.to_world(wheel.position);
    const std::optional<Hit> hit = raycast(world, hub, up * -reach, filter);
    if (!hit || dot(hit->normal, up) < steepest_ground) return std::nullopt;

    Tyre tyre{hit->entity, hit->point, reach * (1 - hit->fraction)};
    tyre.friction = sqrt(tuning.friction * world.find<Collider>(hit->entity)->friction);
    tyre.steers = wheel.steers;
    tyre.driven = wheel.driven;
    // Gripping higher up than the ground tips the car less, and turns it just the same.
    const Vec3 grip = hit->point + up * (dot(body.centre - hit->point, up) * (1 - tuning.lean));
    const Vec3 ahead = normalise(reject(body.axes.to_world(heading), hit->normal));
    tyre.load = row_on(body, hit->point, hit->normal);
    tyre.along = row_on(body, grip, ahead);
    tyre.across = row_on(body, grip, cross(hit->normal, ahead));
    if (is_static(hit->entity)) return tyre;

    const Vec3 ground_velocity = clamp_length(velocity_at(world, hit->entity, hit->point), limits::speed);
    for (TyreRow* row : {&tyre.load, &tyre.along, &tyre.across})
        row->ground_speed = dot(row->direction, ground_velocity);
    if (!is_dynamic_body(world, hit->entity)) return tyre;

    // Every wheel may be on the same body, so each counts on only its share of that body's mass.
    const SolverBody ground = body_of(world, hit->entity);
    tyre.heft = min(body.mass / ground.mass, heaviest_car);
    for (TyreRow* row : {&tyre.load, &tyre.along, &tyre.across})
        row->give = row_on(ground, hit->point, row->direction).response * tyre.heft * wheels;
    return tyre;
}

Change solve_tyres(Tyres& tyres, const CarTuning& tuning, std::size_t wheels, Change motion, Fixed dt) {
    // A spring's impulse is stiffness x compression - damper x its speed at the end of the tick.
    const Fixed omega = 2 * pi * tuning.frequency;
    const Fixed stiffness = omega * omega * dt / wheels;
    const Fixed damper = 2 * tuning.damping * omega * dt / wheels + stiffness * dt;
    for (int pass = 0; pass < tyre_passes; ++pass) {
        for (Tyre& tyre : tyres) {
            const TyreRow& load = tyre.load;
            const Fixed unsprung = load.speed(motion) - load.response * load.impulse;
            const Fixed spring = (stiffness * tyre.compression - damper * unsprung) / (1 + damper * load.response);
            const Fixed bump_stop = impulse_for(load, motion, min(tyre.compression - tuning.travel, 0) / dt);
            set_impulse(tyre.load, max(max(spring, bump_stop), 0), motion);
        }
        for (Tyre& tyre : tyres) {
            const Fixed braking = clamp(impulse_for(tyre.along, motion, 0), -tyre.brake, tyre.brake);
            const Vec3 wanted{tyre.drive + braking, impulse_for(tyre.across, motion, 0), 0};
            const Vec3 grip = clamp_length(wanted, tyre.friction * tyre.load.impulse);
            set_impulse(tyre.along, grip.x, motion);
            set_impulse(tyre.across, grip.y, motion);
        }
    }
    return motion;
}

}  // namespace fixstep::detail
