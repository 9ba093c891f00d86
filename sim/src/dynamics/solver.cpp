// The substeps, and what they do to the bodies.
#include <fixstep/core/math.hpp>

#include "dynamics/workspace.hpp"

namespace fixstep::detail {
namespace {

/// Enough for the corners of a box that lands flat to agree.
constexpr int bounce_passes = 6;

/// How a body ends the tick.
struct Outcome {
    Vec3 velocity;
    Vec3 spin;
    Vec3 motion;
    Vec3 turn;
};

/// Exact for steady accelerations.
Outcome free_flight(const Rigid& body, Fixed dt) {
    const Vec3 velocity = clamp_length(body.velocity + body.acceleration * dt, limits::speed);
    const Vec3 spin = body.spin + body.angular_acceleration * dt;
    return {velocity, spin, half(body.velocity + velocity) * dt, half(body.spin + spin) * dt};
}

}  // namespace

void Dynamics::solve() {
    for (auto* twists : {&work.velocities, &work.displacements, &work.previous}) twists->assign(work.rigids.size(), {});
    if (work.batches.empty() && work.joints.empty()) return;
    for (std::size_t slot = 1; slot < work.rigids.size(); ++slot) {
        const Rigid& rigid = work.rigids[slot];
        if (!rigid.is_constrained) continue;
        work.previous[slot] = Twist::of(rigid.velocity, rigid.spin * rigid.lever, rigid.bits);
        work.velocities[slot] = Twist::of(rigid.acceleration * work.substep,
                                          rigid.angular_acceleration * work.substep * rigid.lever, rigid.bits);
        work.velocities[slot] += work.previous[slot];
    }
    const auto run = [&](Pass pass) {
        if (pass == Pass::push || pass == Pass::relax) {
            for (JointRows& joint : work.joints) joint.solve(work, pass == Pass::push);
        }
        work.solve_batches({pass, work.batches, work.velocities.data(), work.displacements.data()});
    };
    for (JointRows& joint : work.joints) joint.start(work);
    run(Pass::warm_start);
    for (int substep = 1;; ++substep) {
        run(Pass::push);
        for (std::size_t slot = 1; slot < work.rigids.size(); ++slot) work.displacements[slot] += work.velocities[slot];
        for (JointRows& joint : work.joints) joint.follow(work, substep);
        run(Pass::relax);
        if (substep == work.substeps) break;
        // The next substep starts from the same forces and impulses, and their sum is what this one has changed.
        for (std::size_t slot = 1; slot < work.rigids.size(); ++slot) {
            Twist change = work.velocities[slot];
            change -= std::exchange(work.previous[slot], work.velocities[slot]);
            work.velocities[slot] += change;
        }
    }
    for (int i = 0; i < bounce_passes; ++i) run(Pass::bounce);
}

void Dynamics::move_bodies() {
    for (std::size_t slot = 1; slot < work.rigids.size(); ++slot) {
        const Rigid& body = work.rigids[slot];
        if (body.sort != Rigid::Sort::body || body.falls_asleep) continue;
        const Twist &velocity = work.velocities[slot], &moved = work.displacements[slot];
        const Outcome end = !body.is_constrained
                                ? free_flight(body, world.dt())
                                : Outcome{velocity.linear(body.bits), velocity.angular(body.bits) * body.per_lever,
                                          moved.linear(body.bits) * work.substep,
                                          moved.angular(body.bits) * body.per_lever * work.substep};
        world.find<Velocity>(body.entity)->linear = clamp_length(end.velocity, limits::speed);
        world.find<Spin>(body.entity)->degrees = clamp_length(in_degrees(end.spin), limits::spin);

        Transform at{body.at.position + end.motion, turned_by(body.at.rotation, end.turn)};
        if (body.centre != body.at.position && at.rotation != body.at.rotation)
            at.position =
                body.centre + end.motion + rotate(at.rotation, body.axes.to_local(body.at.position - body.centre));

        // Its contacts did not foresee that it would be sent flying, and can't hold it against any weight.
        const Bulk& bulk = body.solid->bulk;
        const Vec3 way = bulk.heart == Vec3{} ? at.position - body.at.position
                                              : at.to_world(bulk.heart) - body.at.to_world(bulk.heart);
        if (body.is_squeezed || max_norm(body.is_constrained ? way : way - body.motion) > half(bulk.inner_radius))
            at.position -= way * (1 - free_share(body, way));
        world.move_to(body.entity, at);
    }
}

}  // namespace fixstep::detail
