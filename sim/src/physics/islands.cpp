// Islands: groups of bodies that touch or are joined, and that fall asleep and wake together.
#include "physics/workspace.hpp"

namespace fixstep::detail {
namespace {

/// An island sleeps when, for half a second, none of its points has reached still_speed or strayed by this distance (or
/// by a quarter of its body's radius, if less). Testing the distance lets a body sleep that only rocks in place.
constexpr Fixed still_distance = 0.005_fx;
/// Stricter, since a jointed body may just be at the end of a slow swing.
constexpr Fixed still_distance_if_joined = 0.0005_fx;
constexpr Fixed still_speed = 0.1_fx;
/// Fraction bits of SleepTimer::strayed.
constexpr int stray_bits = 20;

/// Adds this tick's move to how far a body has strayed. Returns false if that is too far.
bool stays_put(SleepTimer& timer, const SolverBody& body, const Twist& displacement, Fixed substep, bool is_joined) {
    const Twist step =
        Twist::of(displacement.linear(body.bits) * substep,
                  displacement.angular(body.bits) * (body.per_lever * body.radius * substep), stray_bits);
    const std::int32_t most =
        to_lane(min(is_joined ? still_distance_if_joined : still_distance, half(half(body.radius))), stray_bits);
    for (std::size_t i = 0; i < timer.strayed.size(); ++i) {
        const std::int64_t sum = std::int64_t{timer.strayed[i]} + step.parts[i];
        if (std::abs(sum) > most) return false;
        timer.strayed[i] = static_cast<std::int16_t>(sum);
    }
    return true;
}

std::uint32_t island_of(std::span<SolverBody> bodies, std::uint32_t slot) {
    while (bodies[slot].island != slot) slot = bodies[slot].island = bodies[bodies[slot].island].island;
    return slot;
}

void link(std::span<SolverBody> bodies, std::uint32_t a, std::uint32_t b, bool moves_b) {
    bodies[a].is_constrained = true;
    bodies[b].is_constrained = bodies[b].mass != 0;
    if (!moves_b) {
        const bool stands_still = bodies[b].velocity == Vec3{} && bodies[b].spin == Vec3{};
        (stands_still ? bodies[a].is_supported : bodies[a].is_driven) = true;
        bodies[a].is_restless = bodies[a].is_restless || !stands_still;
        return;
    }
    a = island_of(bodies, a);
    b = island_of(bodies, b);
    bodies[std::max(a, b)].island = std::min(a, b);
}

/// Returns the number of fraction bits that leaves room for this speed.
int bits_for(Fixed speed) {
    const int whole_bits = bit_width(Wide{speed.raw()}) - Fixed::fraction_bits;
    return std::clamp(speed_bits - whole_bits, 1, calm_bits);
}

}  // namespace

void Dynamics::form_islands() {
    const std::span<SolverBody> bodies = work.bodies;
    for (const ContactConstraint& constraint : work.constraints) {
        link(bodies, constraint.a, constraint.b, constraint.moves_b);
        if (constraint.moves_b || constraint.b == 0) continue;
        const SolverBody& other = bodies[constraint.b];
        if (std::uint32_t& platform = bodies[constraint.a].platform; other.kind == SolverBody::Kind::obstacle &&
                                                                     other.velocity != Vec3{} &&
                                                                     (platform == 0 || constraint.is_deep))
            platform = constraint.b;
    }
    for (const SolverJoint& joint : work.joints) link(bodies, joint.a, joint.b, joint.moves_b);
    // An island's root has its lowest slot, so it is visited first. It collects the values for the whole island.
    for (std::uint32_t slot = 1; slot < bodies.size(); ++slot) {
        SolverBody& body = bodies[slot];
        body.island = island_of(bodies, slot);
        const Fixed gain = max_norm(body.acceleration) + max_norm(body.angular_acceleration) * body.radius;
        body.bits = bits_for(max_norm(body.velocity) + max_norm(body.spin) * body.radius + gain * world.dt());
        bodies[body.island].bits = std::min(bodies[body.island].bits, body.bits);
    }
    const auto make_room = [&](std::uint32_t a, const Vec3& velocity) {
        int& bits = bodies[bodies[a].island].bits;
        bits = std::min(bits, bits_for(max_norm(velocity)));
    };
    for (const ContactConstraint& constraint : work.constraints) {
        if (!constraint.moves_b && constraint.b != 0)
            make_room(constraint.a, bodies[constraint.b].velocity_at(bodies[constraint.a].centre));
    }
    for (const SolverJoint& joint : work.joints) {
        if (!joint.moves_b) make_room(joint.a, bodies[joint.b].velocity_at(bodies[joint.a].centre));
        if (joint.joint->kind <= JointKind::hinge) {
            const Vec3& anchor = joint.frames[0].position;
            Fixed& jerk = bodies[bodies[joint.a].island].jerk;
            jerk = max(jerk, max_norm(bodies[joint.a].velocity_at(anchor) - bodies[joint.b].velocity_at(anchor)));
        }
        // An error of a few turns, at the end of a lever, must fit too.
        make_room(
            joint.a,
            {max(bodies[joint.a].lever, joint.moves_b ? bodies[joint.b].lever : 0) * work.substep_rate / 19, 0, 0});
    }
    for (SolverBody& body : bodies) body.bits = bodies[body.island].bits;
}

bool Dynamics::fall_asleep() {
    const std::span<SolverBody> bodies = work.bodies;
    const Column<SleepTimer> timers = world.column<SleepTimer>();
    const std::uint32_t patience = (world.rules().settings().tick_rate + 1) / 2;
    for (std::uint32_t slot = 1; slot < bodies.size(); ++slot) {
        SolverBody& body = bodies[slot];
        if (body.mass == 0) continue;
        // A body that floats freely stays awake, however slowly it moves.
        bool is_still = body.velocity == Vec3{} && body.spin == Vec3{} && body.acceleration == Vec3{} &&
                        body.angular_acceleration == Vec3{};
        body.is_supported = body.is_supported || (is_still && !body.is_constrained);
        if (body.is_constrained && !body.is_restless) {
            const Twist& twist = work.velocities[slot];
            const Fixed turning = max_norm(twist.angular(body.bits)) * body.per_lever * body.radius;
            is_still = max_norm(twist.linear(body.bits)) + turning < still_speed;
        }
        if (body.kind == SolverBody::Kind::body) {
            const std::uint32_t index = body.entity.index;
            is_still = is_still && !body.is_restless;
            if (is_still && !timers.has(index)) world.set(body.entity, SleepTimer{});
            if (is_still &&
                stays_put(timers[index], body, work.displacements[slot], work.substep, work.bonds[index] != 0)) {
                if (timers[index].ticks < patience) ++timers[index].ticks;
                is_still = timers[index].ticks >= patience;
            } else {
                if (timers.has(index)) timers[index] = {};
                is_still = false;
            }
        }
        SolverBody& first = bodies[body.island];
        first.falls_asleep = is_still && (first.falls_asleep || body.island == slot);
        first.is_supported = first.is_supported || body.is_supported;
    }
    bool any = false;
    for (SolverBody& body : bodies) {
        const SolverBody& first = bodies[body.island];
        body.falls_asleep = first.falls_asleep && first.is_supported;
        if (!body.falls_asleep || body.kind != SolverBody::Kind::body) continue;
        put_to_sleep(body.entity, first.entity.index);
        any = true;
    }
    return any;
}

}  // namespace fixstep::detail
