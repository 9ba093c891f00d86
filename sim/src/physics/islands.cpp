// Islands: the bodies that touch or are joined, which fall asleep and wake together.
#include "physics/workspace.hpp"

namespace fixstep::detail {
namespace {

/// An island sleeps when for half a second no point of it has strayed this far, or a quarter of its body's radius,
/// nor been this fast. The distance lets something sleep that only rocks in its place.
constexpr Fixed still_distance = 0.005_fx;
/// What is joined may be at the end of a slow swing.
constexpr Fixed still_distance_if_joined = 0.0005_fx;
constexpr Fixed still_speed = 0.1_fx;
/// Of fraction, in Body::strayed.
constexpr int stray_bits = 20;

/// Adds this tick's move to how far a body has strayed. False if that is too far.
bool stays_put(Body& body, const SolverBody& solver_body, const Twist& displacement, Fixed substep, bool is_joined) {
    const Twist step = Twist::of(
        displacement.linear(solver_body.bits) * substep,
        displacement.angular(solver_body.bits) * (solver_body.per_lever * solver_body.radius * substep), stray_bits);
    const std::int32_t most =
        to_lane(min(is_joined ? still_distance_if_joined : still_distance, half(half(solver_body.radius))), stray_bits);
    for (std::size_t i = 0; i < body.strayed.size(); ++i) {
        const std::int64_t sum = std::int64_t{body.strayed[i]} + step.parts[i];
        if (std::abs(sum) > most) return false;
        body.strayed[i] = static_cast<std::int16_t>(sum);
    }
    return true;
}

std::uint32_t island_of(std::span<SolverBody> solver_bodies, std::uint32_t slot) {
    while (solver_bodies[slot].island != slot)
        slot = solver_bodies[slot].island = solver_bodies[solver_bodies[slot].island].island;
    return slot;
}

void link(std::span<SolverBody> solver_bodies, std::uint32_t a, std::uint32_t b, bool moves_b) {
    solver_bodies[a].is_constrained = true;
    solver_bodies[b].is_constrained = solver_bodies[b].mass != 0;
    if (!moves_b) {
        const bool stands_still = solver_bodies[b].velocity == Vec3{} && solver_bodies[b].spin == Vec3{};
        (stands_still ? solver_bodies[a].is_supported : solver_bodies[a].is_restless) = true;
        return;
    }
    a = island_of(solver_bodies, a);
    b = island_of(solver_bodies, b);
    solver_bodies[std::max(a, b)].island = std::min(a, b);
}

/// The bits of fraction that leave room for this speed.
int bits_for(Fixed speed) {
    const int whole_bits = bit_width(Wide{speed.raw()}) - Fixed::fraction_bits;
    return std::clamp(speed_bits - whole_bits, 1, calm_bits);
}

}  // namespace

void Dynamics::form_islands() {
    const std::span<SolverBody> solver_bodies = work.solver_bodies;
    for (const ContactConstraint& constraint : work.constraints)
        link(solver_bodies, constraint.a, constraint.b, constraint.moves_b);
    for (const JointRows& joint : work.joints) link(solver_bodies, joint.a, joint.b, joint.moves_b);
    // An island's first member comes before the others, and speaks for it.
    for (std::uint32_t slot = 1; slot < solver_bodies.size(); ++slot) {
        SolverBody& solver_body = solver_bodies[slot];
        solver_body.island = island_of(solver_bodies, slot);
        const Fixed gain =
            max_norm(solver_body.acceleration) + max_norm(solver_body.angular_acceleration) * solver_body.radius;
        solver_body.bits = bits_for(max_norm(solver_body.velocity) + max_norm(solver_body.spin) * solver_body.radius +
                                    gain * world.dt());
        solver_bodies[solver_body.island].bits = std::min(solver_bodies[solver_body.island].bits, solver_body.bits);
    }
    const auto make_room = [&](std::uint32_t a, const Vec3& velocity) {
        int& bits = solver_bodies[solver_bodies[a].island].bits;
        bits = std::min(bits, bits_for(max_norm(velocity)));
    };
    for (const ContactConstraint& constraint : work.constraints) {
        if (!constraint.moves_b && constraint.b != 0)
            make_room(constraint.a, solver_bodies[constraint.b].velocity_at(solver_bodies[constraint.a].centre));
    }
    for (const JointRows& joint : work.joints)
        make_room(joint.a, solver_bodies[joint.b].velocity_at(solver_bodies[joint.a].centre));
    for (SolverBody& solver_body : solver_bodies) solver_body.bits = solver_bodies[solver_body.island].bits;
}

bool Dynamics::fall_asleep() {
    const std::span<SolverBody> solver_bodies = work.solver_bodies;
    const std::uint32_t patience = (world.rules().settings().tick_rate + 1) / 2;
    for (std::uint32_t slot = 1; slot < solver_bodies.size(); ++slot) {
        SolverBody& solver_body = solver_bodies[slot];
        if (solver_body.mass == 0) continue;
        // Adrift, however slowly, it stays awake.
        bool is_still = solver_body.velocity == Vec3{} && solver_body.spin == Vec3{} &&
                        solver_body.acceleration == Vec3{} && solver_body.angular_acceleration == Vec3{};
        solver_body.is_supported = solver_body.is_supported || (is_still && !solver_body.is_constrained);
        if (solver_body.is_constrained && !solver_body.is_restless) {
            const Twist& twist = work.velocities[slot];
            const Fixed turning =
                max_norm(twist.angular(solver_body.bits)) * solver_body.per_lever * solver_body.radius;
            is_still = max_norm(twist.linear(solver_body.bits)) + turning < still_speed;
        }
        if (solver_body.kind == SolverBody::Kind::body) {
            Body& body = bodies[solver_body.entity.index];
            if (!is_still || solver_body.is_restless ||
                !stays_put(body, solver_body, work.displacements[slot], work.substep,
                           work.bonds[solver_body.entity.index] != 0)) {
                body = {};
            } else if (body.still < patience) {
                ++body.still;
            }
            is_still = body.still >= patience;
        }
        SolverBody& first = solver_bodies[solver_body.island];
        first.falls_asleep = is_still && (first.falls_asleep || solver_body.island == slot);
        first.is_supported = first.is_supported || solver_body.is_supported;
    }
    bool any = false;
    for (SolverBody& solver_body : solver_bodies) {
        const SolverBody& first = solver_bodies[solver_body.island];
        solver_body.falls_asleep = first.falls_asleep && first.is_supported;
        if (!solver_body.falls_asleep || solver_body.kind != SolverBody::Kind::body) continue;
        *world.find<Body>(solver_body.entity) = {
            .asleep = true, .island = first.entity.index, .rest = digest_of_rest(solver_body.entity)};
        *world.find<Velocity>(solver_body.entity) = {};
        *world.find<Spin>(solver_body.entity) = {};
        any = true;
    }
    return any;
}

}  // namespace fixstep::detail
