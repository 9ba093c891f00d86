// Islands: the bodies that touch or are joined, which fall asleep and wake together.
#include "dynamics/workspace.hpp"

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
bool stays_put(Body& body, const Rigid& rigid, const Twist& displacement, Fixed substep, bool is_joined) {
    const Twist step =
        Twist::of(displacement.linear(rigid.bits) * substep,
                  displacement.angular(rigid.bits) * (rigid.per_lever * rigid.radius * substep), stray_bits);
    const std::int32_t most =
        to_lane(min(is_joined ? still_distance_if_joined : still_distance, half(half(rigid.radius))), stray_bits);
    for (std::size_t i = 0; i < body.strayed.size(); ++i) {
        const std::int64_t sum = std::int64_t{body.strayed[i]} + step.parts[i];
        if (std::abs(sum) > most) return false;
        body.strayed[i] = static_cast<std::int16_t>(sum);
    }
    return true;
}

std::uint32_t island_of(std::span<Rigid> rigids, std::uint32_t slot) {
    while (rigids[slot].island != slot) slot = rigids[slot].island = rigids[rigids[slot].island].island;
    return slot;
}

void link(std::span<Rigid> rigids, std::uint32_t a, std::uint32_t b, bool moves_b) {
    rigids[a].is_constrained = true;
    rigids[b].is_constrained = rigids[b].mass != 0;
    if (!moves_b) {
        const bool stands_still = rigids[b].velocity == Vec3{} && rigids[b].spin == Vec3{};
        (stands_still ? rigids[a].is_supported : rigids[a].is_restless) = true;
        return;
    }
    a = island_of(rigids, a);
    b = island_of(rigids, b);
    rigids[std::max(a, b)].island = std::min(a, b);
}

/// The bits of fraction that leave room for this speed.
int bits_for(Fixed speed) {
    const int whole_bits = bit_width(Wide{speed.raw()}) - Fixed::fraction_bits;
    return std::clamp(speed_bits - whole_bits, 1, calm_bits);
}

}  // namespace

void Dynamics::form_islands() {
    const std::span<Rigid> rigids = work.rigids;
    for (const Touch& touch : work.touches) link(rigids, touch.a, touch.b, touch.moves_b);
    for (const JointRows& joint : work.joints) link(rigids, joint.a, joint.b, joint.moves_b);
    // An island's first member comes before the others, and speaks for it.
    for (std::uint32_t slot = 1; slot < rigids.size(); ++slot) {
        Rigid& rigid = rigids[slot];
        rigid.island = island_of(rigids, slot);
        const Fixed gain = max_norm(rigid.acceleration) + max_norm(rigid.angular_acceleration) * rigid.radius;
        rigid.bits = bits_for(max_norm(rigid.velocity) + max_norm(rigid.spin) * rigid.radius + gain * world.dt());
        rigids[rigid.island].bits = std::min(rigids[rigid.island].bits, rigid.bits);
    }
    const auto make_room = [&](std::uint32_t a, const Vec3& velocity) {
        int& bits = rigids[rigids[a].island].bits;
        bits = std::min(bits, bits_for(max_norm(velocity)));
    };
    for (const Touch& touch : work.touches) {
        if (!touch.moves_b && touch.b != 0) make_room(touch.a, rigids[touch.b].velocity_at(rigids[touch.a].centre));
    }
    for (const JointRows& joint : work.joints) make_room(joint.a, rigids[joint.b].velocity_at(rigids[joint.a].centre));
    for (Rigid& rigid : rigids) rigid.bits = rigids[rigid.island].bits;
}

bool Dynamics::fall_asleep() {
    const std::span<Rigid> rigids = work.rigids;
    const std::uint32_t patience = (world.rules().settings().tick_rate + 1) / 2;
    for (std::uint32_t slot = 1; slot < rigids.size(); ++slot) {
        Rigid& rigid = rigids[slot];
        if (rigid.mass == 0) continue;
        // Adrift, however slowly, it stays awake.
        bool is_still = rigid.velocity == Vec3{} && rigid.spin == Vec3{} && rigid.acceleration == Vec3{} &&
                        rigid.angular_acceleration == Vec3{};
        rigid.is_supported = rigid.is_supported || (is_still && !rigid.is_constrained);
        if (rigid.is_constrained && !rigid.is_restless) {
            const Twist& twist = work.velocities[slot];
            const Fixed turning = max_norm(twist.angular(rigid.bits)) * rigid.per_lever * rigid.radius;
            is_still = max_norm(twist.linear(rigid.bits)) + turning < still_speed;
        }
        if (rigid.sort == Rigid::Sort::body) {
            Body& body = tables.bodies.at<Body>(rigid.entity.index);
            if (!is_still || rigid.is_restless ||
                !stays_put(body, rigid, work.displacements[slot], work.substep, work.bonds[rigid.entity.index] != 0)) {
                body = {};
            } else if (body.still < patience) {
                ++body.still;
            }
            is_still = body.still >= patience;
        }
        Rigid& first = rigids[rigid.island];
        first.falls_asleep = is_still && (first.falls_asleep || rigid.island == slot);
        first.is_supported = first.is_supported || rigid.is_supported;
    }
    bool any = false;
    for (Rigid& rigid : rigids) {
        const Rigid& first = rigids[rigid.island];
        rigid.falls_asleep = first.falls_asleep && first.is_supported;
        if (!rigid.falls_asleep || rigid.sort != Rigid::Sort::body) continue;
        *world.find<Body>(rigid.entity) = {
            .asleep = true, .island = first.entity.index, .rest = digest_of_rest(rigid.entity)};
        *world.find<Velocity>(rigid.entity) = {};
        *world.find<Spin>(rigid.entity) = {};
        any = true;
    }
    return any;
}

}  // namespace fixstep::detail
