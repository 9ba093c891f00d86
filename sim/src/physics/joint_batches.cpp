// From joints to the solver's batches, and back.
#include <fixstep/core/math.hpp>

#include "physics/contact_rows.hpp"

namespace fixstep::detail {
namespace {

/// Metres a second at which a joint's error is undone, at most.
constexpr Fixed fastest_mending = 10;
constexpr Fixed greatest_wide_impulse = 100'000;
/// In lanes: the greatest change of velocity that a unit impulse may make, and the weakest spring that has the bits.
constexpr Fixed greatest_response = 80;
constexpr Fixed softest_spring = 0.0001_fx;

/// Radians in a tick.
constexpr Fixed slow_turn = 0.08_fx;

/// Degrees. A cone's one row pushes against the lean, whose direction is lost in rounding when it is very small. So a
/// narrower cone is solved as a hinge.
constexpr Fixed narrowest_cone = 3;

JointLayout layout_of(const Joint& joint) {
    const bool is_free = joint.kind != JointKind::fixed;
    const JointKind kind = joint.kind == JointKind::ball && joint.cone < narrowest_cone ? JointKind::hinge : joint.kind;
    return {kind, is_free && joint.frequency > 0, is_free && joint.motor_force > 0, is_free && joint.limits.size() == 2,
            kind == JointKind::ball && joint.cone < 180};
}

/// One end of a joint, with what the solver takes in place of an end that cannot be moved.
struct JointEnd {
    const SolverBody& body;
    Fixed share;
    Fixed lever;
    Fixed per_lever;
    Vec3 arm;  ///< Along the world's axes, in levers.

    JointEnd(const Workspace& work, const SolverJoint& joint, std::size_t which, const Shares& shares)
        : body(work.bodies[which == 0 ? joint.a : joint.b]), share(which == 0 ? shares.of_a : shares.of_b) {
        const bool moves = which == 0 || joint.moves_b;
        lever = (moves ? body : work.bodies[joint.a]).lever;
        per_lever = (moves ? body : work.bodies[joint.a]).per_lever;
        if (moves || body.spin != Vec3{}) arm = (joint.frames[which].position - body.centre) * per_lever;
    }
};

/// The shares of a rigid spring's impulse: see JointInputs.
std::pair<Fixed, Fixed> spring_of(const Joint& joint, Fixed substep) {
    const Fixed turn = 2 * pi * joint.frequency * substep, resistance = 2 * max(joint.damping, 0) + turn;
    return {resistance == 0 ? 0 : turn / resistance, turn * resistance / (1 + turn * resistance)};
}

class JointWriter {
public:
    JointWriter(const Workspace& work, const SolverJoint& joint)
        : work_(work),
          joint_(joint),
          shares_(work.bodies[joint.a].mass, joint.moves_b ? work.bodies[joint.b].mass : 0),
          ends_{JointEnd{work, joint, 0, shares_}, JointEnd{work, joint, 1, shares_}},
          bits_(work.bodies[joint.a].bits) {}

    [[nodiscard]] Fixed lighter() const { return shares_.lighter; }
    [[nodiscard]] Fixed arm() const { return ends_[shares_.of_b > shares_.of_a ? 1 : 0].lever; }

    [[nodiscard]] bool turns_fast() const {
        return joint_.is_wide || joint_.joint->motor_speed != 0 ||
               max(max_norm(ends_[0].body.spin), max_norm(ends_[1].body.spin)) * work_.substeps >
                   slow_turn * work_.substep_rate;
    }

    /// Whether all its values stay within 32 bits throughout the tick, with room for a surprise.
    [[nodiscard]] bool fits_lanes() const {
        const Fixed fastest = from_lane(INT32_MAX, bits_), rate = work_.substep_rate,
                    dt = work_.substep * work_.substeps;
        const Joint& joint = *joint_.joint;
        if (joint.kind > JointKind::hinge || 6.5_fx * arm() * rate > fastest ||
            256 * abs(joint_.state->tension) > fastest ||
            max_norm(joint_.frames[0].position - joint_.frames[1].position) * rate * 8 > fastest ||
            (joint_.layout.has_spring &&
             (spring_of(joint, work_.substep).second < softest_spring || abs(joint.rest) > 180)) ||
            (joint_.layout.has_motor &&
             max(abs(to_radians(joint.motor_speed)) * arm(), 2 * motor_impulse()) * 64 > fastest))
            return false;
        const Fixed jerk = work_.bodies[ends_[0].body.island].jerk;
        Fixed response = 2;
        for (const JointEnd& end : ends_) {
            const Basis& inverse = end.body.inverse_inertia;
            const Fixed turn = rough_length(end.body.spin) * dt, reach = max_norm(end.arm),
                        turning_arm = arm() * end.per_lever;
            if (turn > 1 || jerk * end.per_lever * dt > 2 || reach > 8 || turning_arm > 8 ||
                (2 * reach + 1) * end.lever * rate > fastest ||
                work_.substep * end.per_lever * (1 << (ratio_bits - bits_)) > 64)
                return false;
            // The sum of the responses at the anchor, and what turning may add, as the inertia is not turned with it.
            const Fixed trace = inverse.x.x + inverse.y.y + inverse.z.z, square = dot(end.arm, end.arm),
                        lean = min(turn + 0.25_fx, 1);
            const Fixed at_anchor = square * trace * (1 + lean * lean) - dot(end.arm, inverse.to_local(end.arm));
            response += end.share * max(at_anchor, trace * turning_arm * turning_arm);
        }
        return response < greatest_response;
    }

    template <class Cell>
    void write(JointInputs<Cell>& batch) const {
        const Joint& joint = *joint_.joint;
        batch.refactors = batch.refactors || turns_fast();
        batch.breaks_by_torque = batch.breaks_by_torque || joint.break_torque > 0;
        batch.a[joint_.lane] = joint_.a;
        batch.b[joint_.lane] = joint_.moves_b ? joint_.b : 0;
        for (std::size_t i = 0; i < 2; ++i) write_end<Cell>(i, batch.ends[i]);
        const Fixed rate = work_.substep_rate;
        put(batch.first_apart, (joint_.frames[0].position - joint_.frames[1].position) * rate, bits_);
        if (!joint_.moves_b) {
            const SolverBody& b = ends_[1].body;
            put(batch.carried[0], b.velocity, bits_);
            put(batch.carried[1], b.spin * ends_[1].lever, bits_);
        }
        put(batch.radian, arm() * rate, bits_);
        put(batch.fastest_mending, fastest_mending, bits_);
        put(batch.greatest_impulse, joint_.is_wide ? greatest_wide_impulse : from_lane(greatest_impulse, bits_), bits_);
        put(batch.per_substeps, Fixed::from_raw(Fixed{1}.raw() / work_.substeps), ratio_bits);
        for (std::size_t i = 0; i < batch.impulses.size(); ++i)
            put(batch.impulses[i], clamp(joint_.state->impulses[i], -greatest_wide_impulse, greatest_wide_impulse),
                bits_);
        if (joint_.layout.has_cone) put(batch.cone, to_radians(max(joint.cone, 0)), ratio_bits);
        write_freedom(batch);
    }

private:
    /// The most that the motor gives in a substep. It stays well below what a limit can hold.
    [[nodiscard]] Fixed motor_impulse() const {
        const Fixed per_mass = min(joint_.joint->motor_force * work_.substep, greatest_wide_impulse * 100) / lighter();
        return min(min(per_mass, greatest_wide_impulse * 10) / (joint_.layout.turns() ? arm() : 1),
                   greatest_wide_impulse / 4);
    }

    void put(Lanes& to, Fixed x, int bits) const { to[joint_.lane] = to_lane(x, bits); }
    static void put(Fixed& to, Fixed x, int /*bits*/) { to = x; }
    template <class Cell>
    void put(std::array<Cell, 3>& to, const Vec3& v, int bits) const {
        put(to[0], v.x, bits);
        put(to[1], v.y, bits);
        put(to[2], v.z, bits);
    }

    template <class Cell>
    void write_end(std::size_t which, typename JointInputs<Cell>::End& to) const {
        const JointEnd& end = ends_[which];
        const Quat& rotation = joint_.frames[which].rotation;
        put(to.rotation[0], rotation.x, ratio_bits);
        put(to.rotation[1], rotation.y, ratio_bits);
        put(to.rotation[2], rotation.z, ratio_bits);
        put(to.rotation[3], rotation.w, ratio_bits);
        put(to.arm, end.arm, ratio_bits);
        put(to.half_angle, end.per_lever * (joint_.is_wide ? 1 : 1 << (ratio_bits - bits_)) / (2 * work_.substep_rate),
            ratio_bits);
        put(to.lever, end.lever * work_.substep_rate, bits_);
        put(to.turning_arm, arm() * end.per_lever, ratio_bits);
        put(to.share, end.body.unlocked({end.share, end.share, end.share}), ratio_bits);
        const Basis& inertia = end.body.inverse_inertia;
        put(to.inertia[0], Vec3{inertia.x.x, inertia.y.y, inertia.z.z} * end.share, ratio_bits);
        put(to.inertia[1], Vec3{inertia.x.y, inertia.x.z, inertia.y.z} * end.share, ratio_bits);
    }

    template <class Cell>
    void write_freedom(JointInputs<Cell>& batch) const {
        const Joint& joint = *joint_.joint;
        const JointLayout& layout = joint_.layout;
        const Fixed sign = layout.is_length() ? 1 : joint_.sign, rate = work_.substep_rate;
        const auto in_metres = [&](Fixed x) { return sign * (layout.turns() ? to_radians(x) * arm() : x); };
        if (layout.has_spring || layout.is_rod())
            put(batch.rest,
                (layout.is_length() && joint.rest == 0 ? joint_.state->first_length : in_metres(joint.rest)) * rate,
                bits_);
        if (layout.has_spring) {
            const auto [pull, softness] = spring_of(joint, work_.substep);
            put(batch.spring_pull, pull, ratio_bits);
            put(batch.spring_softness, softness, ratio_bits);
        }
        if (layout.has_motor) {
            put(batch.motor_speed, in_metres(joint.motor_speed), bits_);
            put(batch.motor_impulse, motor_impulse(), bits_);
        }
        if (!layout.has_limits) return;
        const auto limit = [&](std::size_t i) {
            return in_metres(layout.turns() ? clamp(joint.limits[i], -180, 180) : joint.limits[i]) * rate;
        };
        put(batch.least, min(limit(0), limit(1)), bits_);
        put(batch.greatest, max(limit(0), limit(1)), bits_);
    }

    const Workspace& work_;
    const SolverJoint& joint_;
    Shares shares_;
    std::array<JointEnd, 2> ends_;
    int bits_;
};

/// Returns the lowest colour that neither body has yet, or 64.
std::uint32_t take_colour(Workspace& work, const SolverJoint& joint) {
    std::uint64_t &of_a = work.bodies[joint.a].joint_colours,
                  &of_b = work.bodies[joint.moves_b ? joint.b : joint.a].joint_colours;
    const std::uint64_t free = ~(of_a | of_b), bit = free & (0 - free);
    of_a |= bit;
    of_b |= bit;
    return static_cast<std::uint32_t>(std::countr_zero(free));
}

template <class Cell>
bool read_back(const Workspace& work, const SolverJoint& joint, const JointBatch<Cell>& batch) {
    const int bits = work.bodies[joint.a].bits;
    const auto get = [&](const Cell& cell, [[maybe_unused]] int fraction) {
        if constexpr (std::is_same_v<Cell, Fixed>) {
            return cell;
        } else {
            return from_lane(cell[joint.lane], fraction);
        }
    };
    const auto length_of = [&](const std::array<Cell, 3>& v) {
        return length({get(v[0], bits), get(v[1], bits), get(v[2], bits)});
    };
    joint.state->impulses = {};
    for (const auto& kind : std::span{batch.kinds}.first(batch.row_count))
        joint.state->impulses[kind.slot] = get(batch.impulses[kind.slot], bits);
    joint.state->tension = length_of(batch.borne);
    const Fixed position = joint.layout.turns() ? to_degrees(get(batch.position, ratio_bits))
                                                : get(batch.position, bits) / work.substep_rate;
    joint.joint->position = joint.layout.is_length() ? position : position * joint.sign;

    const auto exceeds = [&](Fixed impulse, Fixed most) {
        return wide_product(impulse, joint.lighter) > wide_product(most, work.substep);
    };
    const Fixed force = joint.joint->break_force, torque = joint.joint->break_torque;
    return !(force > 0 && exceeds(joint.state->tension, force)) &&
           !(torque > 0 && exceeds(length_of(batch.borne_turning) * joint.arm, torque));
}

}  // namespace

void Dynamics::fill_joint_batches() {
    // Joints of one colour share no body, and so can share a batch if they have the same rows.
    work.joint_order.clear();
    for (SolverJoint& joint : work.joints) {
        joint.layout = layout_of(*joint.joint);
        const JointWriter writer{work, joint};
        joint.lighter = writer.lighter();
        joint.arm = writer.arm();
        const std::uint32_t colour = writer.fits_lanes() ? take_colour(work, joint) : 64;
        joint.is_wide = colour == 64;
        const std::uint64_t group =
            joint.is_wide ? UINT32_MAX : colour << 9 | joint.layout.number() << 1 | (writer.turns_fast() ? 1 : 0);
        work.joint_order.push_back(group << 32 | work.joint_order.size());
    }
    std::sort(work.joint_order.begin(), work.joint_order.end());

    work.joint_batches.resize(0);
    work.wide_joints.resize(0);
    const auto start = [](auto& batches, SolverJoint& joint) {
        joint.batch = static_cast<std::uint32_t>(batches.size());
        auto& batch = batches.add();
        static_cast<typename std::remove_reference_t<decltype(batch)>::JointInputs&>(batch) = {joint.layout};
    };
    std::uint64_t group = UINT64_MAX;
    for (const std::uint64_t entry : work.joint_order) {
        SolverJoint& joint = work.joints[static_cast<std::uint32_t>(entry)];
        const bool has_lane = entry >> 33 == group && work.joint_batches.end()[-1].size < lanes;
        joint.is_wide = joint.is_wide || (!has_lane && work.joint_batches.size() == work.most_joint_batches);
        if (joint.is_wide) {
            start(work.wide_joints, joint);
            JointWriter{work, joint}.write(work.wide_joints[joint.batch]);
            continue;
        }
        if (!has_lane) start(work.joint_batches, joint);
        group = entry >> 33;
        joint.batch = static_cast<std::uint32_t>(work.joint_batches.size() - 1);
        joint.lane = static_cast<std::uint8_t>(work.joint_batches[joint.batch].size++);
        JointWriter{work, joint}.write(work.joint_batches[joint.batch]);
    }
}

bool Dynamics::holds(const SolverJoint& joint) const {
    return joint.is_wide ? read_back(work, joint, work.wide_joints[joint.batch])
                         : read_back(work, joint, work.joint_batches[joint.batch]);
}

}  // namespace fixstep::detail
