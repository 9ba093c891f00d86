// The solver's substep loop, and the integration of the bodies' final velocities and poses.
#include <fixstep/core/math.hpp>

#include "physics/workspace.hpp"

namespace fixstep::detail {
namespace {

/// Restitution passes: enough for the corners of a box that lands flat to bounce equally.
constexpr int bounce_passes = 6;
constexpr std::uint32_t moves_grain = 32;

/// A body's final velocities, and how far it moves and turns in the tick.
struct Outcome {
    Vec3 velocity;
    Vec3 spin;
    Vec3 motion;
    Vec3 turn;
};

/// Integrates a body that has no contacts or joints. Exact for constant accelerations.
Outcome free_flight(const SolverBody& body, Fixed dt) {
    const Vec3 velocity = clamp_length(body.velocity + body.acceleration * dt, limits::speed);
    const Vec3 spin = body.spin + body.angular_acceleration * dt;
    return {velocity, spin, half(body.velocity + velocity) * dt, half(body.spin + spin) * dt};
}

/// One pass over all joints and contacts: first those between regions, and then all regions at once.
void run_pass(Workspace& work, ParallelFor& parallel, Pass pass, bool advances) {
    if (pass == Pass::push || pass == Pass::relax) {
        for (JointRows& joint : work.joints) joint.solve(work, pass == Pass::push);
    }
    const auto sweep = [&](std::span<Batch> batches, std::span<const std::uint32_t> members) {
        work.solve_batches(
            {pass, batches, work.velocities.data(), work.displacements.data(), work.previous.data(), members});
    };
    if (!work.seam.empty()) sweep(work.seam, {});
    const std::uint32_t shares = work.regions.size() > 1 ? parallel.size() : 1;
    const auto sweep_share = [&](std::uint32_t share) {
        for (std::size_t i = share; i < work.regions.size(); i += shares)
            sweep(work.regions[i].batches,
                  work.regions[i].members.first(advances ? work.regions[i].members.size() : 0));
    };
    return shares == 1 ? sweep_share(0) : parallel.run_on_each_worker(sweep_share);
}

/// Writes a body's new Velocity and Spin, and works out its final pose, SolverBody::end.
void plan_end(const Dynamics& tick, std::uint32_t slot) {
    const Workspace& work = tick.work;
    SolverBody& body = tick.work.bodies[slot];
    const Twist &velocity = work.velocities[slot], &moved = work.displacements[slot];
    const Outcome end =
        !body.is_constrained
            ? free_flight(body, tick.world.dt())
            : Outcome{velocity.linear(body.bits), velocity.angular(body.bits) * body.per_lever,
                      moved.linear(body.bits) * work.substep, moved.angular(body.bits) * body.per_lever * work.substep};
    tick.velocities[body.entity.index].linear = at_most(end.velocity, limits::speed);
    tick.spins[body.entity.index].degrees = at_most(in_degrees(end.spin), limits::spin);

    Transform& at = body.end = {body.at.position + end.motion, turned_by(body.at.rotation, end.turn)};
    if (body.centre != body.at.position && at.rotation != body.at.rotation)
        at.position =
            body.centre + end.motion + rotate(at.rotation, body.axes.to_local(body.at.position - body.centre));

    // Guard against tunnelling with a sweep. Contacts don't foresee that the solver will send a body flying, and can't
    // hold it out of an obstacle against an unlimited weight.
    const MassProperties& mass_properties = body.solid->mass_properties;
    const Vec3 way =
        mass_properties.inscribed_centre == Vec3{}
            ? at.position - body.at.position
            : at.to_world(mass_properties.inscribed_centre) - body.at.to_world(mass_properties.inscribed_centre);
    if (body.is_squeezed ||
        max_norm(body.is_constrained ? way : way - body.motion) > half(mass_properties.inner_radius))
        at.position -= way * (1 - tick.free_share(body, way));
}

}  // namespace

void Dynamics::solve() {
    if (work.batches.empty() && work.joints.empty()) return;
    for (JointRows& joint : work.joints) joint.start(work);
    run_pass(work, parallel, Pass::warm_start, false);
    for (int substep = 1; substep <= work.substeps; ++substep) {
        run_pass(work, parallel, Pass::push, true);
        for (JointRows& joint : work.joints) joint.follow(work, substep);
        run_pass(work, parallel, Pass::relax, substep < work.substeps);
    }
    if (std::none_of(work.batches.begin(), work.batches.end(), [](const Batch& batch) { return batch.bounces; }))
        return;
    for (int i = 0; i < bounce_passes; ++i) run_pass(work, parallel, Pass::bounce, false);
}

void Dynamics::move_bodies() {
    const auto moves = [](const SolverBody& body) { return body.kind == SolverBody::Kind::body && !body.falls_asleep; };
    parallel.for_each(work.bodies.size(), moves_grain, [&](std::uint32_t slot) {
        if (moves(work.bodies[slot])) plan_end(*this, slot);
    });
    for (const SolverBody& body : work.bodies) {
        if (moves(body)) world.move_to(body.entity, body.end);
    }
}

}  // namespace fixstep::detail
