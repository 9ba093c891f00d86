// Builds the constraint rows of each kind of joint.
#include <fixstep/core/math.hpp>
#include <fixstep/sim/queries.hpp>

#include "physics/contact_rows.hpp"

namespace fixstep::detail {
namespace {

constexpr Fixed unbounded = 100'000;

/// Indices into JointState::impulses, after those of the locks. No joint has both a cone and a fifth lock.
constexpr std::size_t cone_slot = 4, spring_slot = 5, motor_slot = 6, limit_slot = 7;

}  // namespace

/// The pose of one end of a joint, partway through the tick.
struct JointRows::End {
    const SolverBody& body;
    Vec3 centre;
    Transform frame;
    Basis axes;

    End(const Workspace& work, std::uint32_t slot, const Transform& local, int substeps) : body(work.bodies[slot]) {
        const Twist& moved = work.displacements[slot];
        const bool is_solved = body.kind == SolverBody::Kind::body;
        const Vec3 motion = is_solved ? moved.linear(body.bits) : body.velocity * substeps;
        const Vec3 turn = is_solved ? moved.angular(body.bits) * body.per_lever : body.spin * substeps;
        const Quat rotation = turned_by(body.at.rotation, turn * work.substep);
        centre = body.centre + motion * work.substep;
        frame = {centre + rotate(rotation, local.position + body.axes.to_local(body.at.position - body.centre)),
                 rotation * local.rotation};
        axes = Basis::of(frame.rotation);
    }
};

struct JointRows::Ends {
    End a;
    End b;
    bool moves_b;
    Fixed arm;
    Fixed substep;

    [[nodiscard]] JointRow along(const Vec3& direction, const Vec3& on_b) const {
        JointRow row{direction, cross((a.frame.position - a.centre) * a.body.per_lever, direction)};
        if (moves_b) row.arm_b = cross(direction, (on_b - b.centre) * b.body.per_lever);
        if (!moves_b) row.offset = -dot(b.body.velocity + cross(b.body.spin, on_b - b.centre), direction);
        return row;
    }
    [[nodiscard]] JointRow about(const Vec3& axis) const {
        JointRow row{.arm_a = axis * (arm * a.body.per_lever), .axis = axis};
        if (moves_b) row.arm_b = axis * (-arm * b.body.per_lever);
        if (!moves_b) row.offset = -dot(b.body.spin, axis) * arm;
        return row;
    }
};

void JointRows::add(JointRow row, RowRole duty, std::size_t slot, Fixed error) {
    row.duty = duty;
    row.slot = slot;
    row.error = error;
    if (duty != RowRole::motor && duty != RowRole::limit) row.low = -(row.high = unbounded);
    rows_[size_++] = row;
    if (duty == RowRole::lock) ++locks_;
}

/// One row serves both ends of a range: it enforces the nearer end.
void JointRows::add_limit(const JointRow& row, std::size_t slot, Fixed above_least, Fixed below_most) {
    JointRow limit = row;
    const bool is_locked = above_least + below_most <= 0, at_least = above_least < below_most;
    limit.low = at_least && !is_locked ? 0 : -unbounded;
    limit.high = at_least || is_locked ? unbounded : 0;
    add(limit, RowRole::limit, slot, at_least ? above_least : -below_most);
}

void JointRows::add_freedom(const JointRow& row, Fixed position, bool turns, Fixed substep) {
    const bool is_length = joint_->kind >= JointKind::distance;
    const Fixed sign = is_length ? 1 : sign_;
    const auto in_metres = [&](Fixed x) { return sign * (turns ? to_radians(x) * arm_ : x); };
    const Fixed now = turns ? position * arm_ : position;
    joint_->position = sign * (turns ? to_degrees(position) : position);
    const Fixed rest = is_length && joint_->rest == 0 ? state_->first_length : in_metres(joint_->rest);
    const bool is_limited = joint_->limits.size() == 2;
    if (is_length && joint_->frequency <= 0 && joint_->motor_force <= 0 && !is_limited)
        return add(row, RowRole::lock, 0, now - rest);
    if (joint_->frequency > 0) add(row, RowRole::spring, spring_slot, now - rest);
    if (joint_->motor_force > 0) {
        JointRow motor = row;
        motor.high = min(joint_->motor_force * substep / lighter_ / (turns ? arm_ : 1), unbounded);
        motor.low = -motor.high;
        add(motor, RowRole::motor, motor_slot, in_metres(joint_->motor_speed));
    }
    if (!is_limited) return;
    const Fixed first = in_metres(joint_->limits[0]), second = in_metres(joint_->limits[1]);
    add_limit(row, limit_slot, now - min(first, second), max(first, second) - now);
}

void JointRows::add_rows(const Ends& ends) {
    const JointKind kind = joint_->kind;
    const Basis& axes = ends.b.axes;
    const Vec3 &place = ends.a.frame.position, apart = place - ends.b.frame.position;
    if (kind >= JointKind::distance) {
        const Polar line = to_polar(apart);
        const Vec3 direction = line.length < touch_tolerance ? axes.z : line.direction;
        return add_freedom(ends.along(direction, ends.b.frame.position), line.length, false, ends.substep);
    }
    Quat turn = inverse(ends.b.frame.rotation) * ends.a.frame.rotation;
    if (turn.w < 0) turn = {-turn.x, -turn.y, -turn.z, -turn.w};
    const Vec3 lean = cross(axes.z, ends.a.axes.z);
    const Vec3 askew = kind == JointKind::hinge ? axes.to_local(lean) : Vec3{turn.x, turn.y, turn.z} * 2;
    for (std::size_t i = 0; i < (kind == JointKind::ball ? 0U : kind == JointKind::hinge ? 2U : 3U); ++i)
        add(ends.about(axes[i]), RowRole::lock, size_, askew[i] * arm_);
    for (std::size_t i = 0; i < (kind == JointKind::slider ? 2U : 3U); ++i)
        add(ends.along(axes[i], place), RowRole::lock, size_, dot(apart, axes[i]));

    if (kind == JointKind::slider) add_freedom(ends.along(axes.z, place), dot(apart, axes.z), false, ends.substep);
    if (kind != JointKind::hinge && kind != JointKind::ball) return;
    const Vec3 between = normalise(axes.z + ends.a.axes.z);
    add_freedom(ends.about(between), 2 * atan2(turn.z, turn.w), true, ends.substep);
    if (kind == JointKind::ball && joint_->cone < 180 && max_norm(lean) > least_sine) {
        const Polar leaning = to_polar(lean);
        const Fixed room = to_radians(joint_->cone) - atan2(leaning.length, dot(axes.z, ends.a.axes.z));
        add_limit(ends.about(leaning.direction), cone_slot, unbounded, room * arm_);
    }
}

void JointRows::build(const Workspace& work, int substeps) {
    const SolverBody &of_a = work.bodies[a], &of_b = work.bodies[b];
    const Shares shares{of_a.mass, moves_b ? of_b.mass : 0};
    lighter_ = shares.lighter;
    share_a_ = shares.of_a;
    share_b_ = shares.of_b;
    arm_ = share_b_ > share_a_ ? of_b.lever : of_a.lever;
    size_ = locks_ = 0;
    add_rows({{work, a, frames_[0], substeps}, {work, b, frames_[1], substeps}, moves_b, arm_, work.substep});

    std::array<Fixed, JointState::most_rows> kept{};
    for (JointRow& row : std::span{rows_}.first(size_)) {
        row.turn_a = of_a.inverse_inertia.to_local(row.arm_a) * share_a_;
        row.turn_b = of_b.inverse_inertia.to_local(row.arm_b) * share_b_;
        kept[row.slot] = clamp(state_->impulses[row.slot], row.low, row.high);
    }
    state_->impulses = kept;
    factor();
}

}  // namespace fixstep::detail
