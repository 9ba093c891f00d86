// The solver's substep loop, and the integration of the bodies' final velocities and poses.
#include <fixstep/core/math.hpp>

#include "physics/manifold_reuse.hpp"
#include "physics/workspace.hpp"

namespace fixstep::detail {
namespace {

/// In one substep. Each passes a blow on to about two more balls of a row.
constexpr int most_bounce_passes = 24;
constexpr std::uint32_t moves_grain = 32;

/// A body's final velocities, its motion in the tick, and its final rotation.
struct Outcome {
    Vec3 velocity;
    Vec3 spin;
    Vec3 motion;
    Quat rotation;
};

/// Integrates a body that has no contacts or joints. Exact for constant accelerations.
Outcome free_flight(const SolverBody& body, Fixed dt) {
    const Vec3 velocity = clamp_length(body.velocity + body.acceleration * dt, limits::speed);
    const Vec3 gain = body.angular_acceleration * half(dt);
    const FreeTurn turn = turn_freely(body, body.spin + gain, dt);
    return {velocity, turn.spin + gain, half(body.velocity + velocity) * dt, turn.rotation};
}

/// One pass over all joints and contacts: first those between regions, and then all regions at once.
void run_pass(Workspace& work, ParallelFor& parallel, Pass pass, int substeps_left) {
    const bool advances = pass == Pass::push || (pass == Pass::relax && substeps_left != 0);
    const JointSweep of_joints{pass, work.velocities.data(), work.displacements.data(), work.previous.data(),
                               substeps_left};
    for (JointBatch<Fixed>& joint : work.wide_joints) solve_wide_joint(joint, work.bodies[joint.a[0]].bits, of_joints);
    work.kernels->solve_joints(work.joint_batches, of_joints);
    const auto sweep = [&](std::span<Batch> batches, std::span<const std::uint32_t> members) {
        work.kernels->solve(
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

/// Returns what must be added to the way of a body's inscribed centre to keep that out of its platform.
Vec3 held_by_platform(const Dynamics& tick, const SolverBody& body, const Vec3& way) {
    const SolverBody& platform = tick.work.bodies[body.platform];
    const MassProperties& mass_properties = body.solid->mass_properties;
    const Vec3 centre = body.at.position + body.axes.to_world(mass_properties.inscribed_centre);
    // The platform has already moved, so the sweep starts where it would have carried the centre.
    const Vec3 carried = tick.tables.transforms[platform.entity.index].to_world(platform.at.to_local(centre)) - centre;
    if (!body.is_squeezed && max_norm(way - carried) <= half(mass_properties.inner_radius)) return {};
    const std::optional<Hit> hit =
        sweep_at(tick.world, platform.entity, Shape::sphere(half(mass_properties.inner_radius)), {centre + carried, {}},
                 way - carried, Inside::may_leave);
    return hit ? body.unlocked(hit->normal * (max(dot(carried - way, hit->normal), 0) * (1 - hit->fraction))) : Vec3{};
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
                      moved.linear(body.bits) * work.substep,
                      turned_by(body.at.rotation, moved.angular(body.bits) * body.per_lever * work.substep)};
    tick.velocities[body.entity.index].linear = at_most(end.velocity, limits::speed);
    tick.spins[body.entity.index].degrees = at_most(in_degrees(end.spin), limits::spin);

    Transform& at = body.end = {body.at.position + end.motion, end.rotation};
    const MassProperties& mass_properties = body.solid->mass_properties;
    const bool is_centred = body.centre == body.at.position && mass_properties.inscribed_centre == Vec3{};
    const Basis axes = is_centred ? Basis{} : Basis::of(at.rotation);
    if (body.centre != body.at.position && at.rotation != body.at.rotation)
        at.position = body.centre + end.motion + axes.to_world(body.axes.to_local(body.at.position - body.centre));
    // In a plane, rounding must not move its origin out of that.
    for (std::size_t axis = 0; axis < 3 && body.locks != 0; ++axis) {
        const unsigned plane = 1U << axis | (0b111000U & ~(8U << axis));
        if ((body.locks & plane) == plane) at.position[axis] = body.at.position[axis];
    }

    // Guard against tunnelling with a sweep. Contacts don't foresee that the solver will send a body flying, and can't
    // hold it out of an obstacle against an unlimited weight.
    Vec3 way = at.position - body.at.position;
    if (const Vec3& inner = mass_properties.inscribed_centre; inner != Vec3{})
        way += Basis{axes.x - body.axes.x, axes.y - body.axes.y, axes.z - body.axes.z}.to_world(inner);
    if (body.platform != 0) {
        const Vec3 held = held_by_platform(tick, body, way);
        at.position += held;
        way += held;
    }
    if (body.is_squeezed ||
        max_norm(body.is_constrained ? way : way - body.motion) > half(mass_properties.inner_radius))
        at.position -= body.unlocked(way) * (1 - tick.free_share(body, way));
    if (!body.is_constrained) return;
    body.motion = end.motion;
    // A turn that leaves its shape as it is wears nothing out.
    Vec3 turn = moved.angular(body.bits);
    if (body.centre == body.at.position) turn = less_symmetry(turn, body);
    body.sway = rough_length(turn) * body.per_lever * work.substep * body.radius;
    body.stamp = stamp_of(tick.tables, body.entity, at);
}

}  // namespace

void Dynamics::solve() {
    if (work.batches.empty() && work.joints.empty()) return;
    const bool may_bounce =
        std::any_of(work.batches.begin(), work.batches.end(), [](const Batch& batch) { return batch.bounces; });
    const Sweep bounces{Pass::bounce, work.batches, work.velocities.data(), work.displacements.data(),
                        work.previous.data()};
    run_pass(work, parallel, Pass::warm_start, work.substeps);
    for (int left = work.substeps; left-- > 0;) {
        for (int passes = 0; may_bounce && passes < most_bounce_passes && work.kernels->solve(bounces);) ++passes;
        run_pass(work, parallel, Pass::push, left);
        run_pass(work, parallel, Pass::relax, left);
    }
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
