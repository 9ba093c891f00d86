// Solves the rows of one joint as a block: the lock rows exactly, by Gaussian elimination, and the spring, motor and
// limit rows one by one, subject to the locks.
#include <fixstep/core/math.hpp>

#include "physics/contact_rows.hpp"

namespace fixstep::detail {
namespace {

/// Baumgarte stabilisation: the share of its error that a row corrects in a substep, and the top speed of correction.
constexpr Fixed mending = 0.2_fx;
constexpr Fixed fastest_mending = 10;
/// Compliance: a lock yields by this share of what its impulse would do to free bodies, so that conflicting joints
/// don't fight for ever. With less than half of `mending`, a chain would swing ever more wildly.
constexpr Fixed give = 0.1_fx;
/// A row that responds less than this to an impulse is already held by the others.
constexpr Fixed least_response = Fixed::from_raw(1 << 8);

Fixed inverse_response(Fixed response) { return response < least_response ? 0 : 1 / response; }

}  // namespace

void JointRows::factor() {
    for (std::size_t i = 0; i < size_; ++i) {
        for (std::size_t j = 0; j < size_; ++j) {
            matrix_[i][j] = j < i ? matrix_[j][i]
                                  : dot(rows_[i].linear, rows_[j].linear) * (share_a_ + share_b_) +
                                        dot(rows_[i].arm_a, rows_[j].turn_a) + dot(rows_[i].arm_b, rows_[j].turn_b);
        }
    }
    for (std::size_t i = 0; i < locks_; ++i) {
        rows_[i].compliance = give * (rows_[i].axis == Vec3{} ? share_a_ + share_b_ : matrix_[i][i]);
        matrix_[i][i] += rows_[i].compliance;
    }
    for (std::size_t pivot = 0; pivot < locks_; ++pivot) {
        const Fixed response = matrix_[pivot][pivot];
        for (std::size_t i = pivot + 1; i < size_; ++i) {
            const Fixed factor = matrix_[i][pivot] = response < least_response ? 0 : matrix_[i][pivot] / response;
            for (std::size_t j = pivot + 1; j < size_; ++j) matrix_[i][j] -= factor * matrix_[pivot][j];
        }
    }
    for (std::size_t i = 0; i < size_; ++i) matrix_[i][i] = inverse_response(matrix_[i][i]);
}

void JointRows::apply(const Workspace& work, std::span<const Fixed> impulses, std::span<Twist> to) const {
    Vec3 linear, spin_a, spin_b;
    for (std::size_t i = 0; i < size_; ++i) {
        linear += rows_[i].linear * impulses[i];
        spin_a += rows_[i].turn_a * impulses[i];
        spin_b += rows_[i].turn_b * impulses[i];
    }
    const int bits = work.bodies[a].bits;
    to[a] += Twist::of(linear * share_a_, spin_a, bits);
    if (moves_b) to[b] += Twist::of(linear * -share_b_, spin_b, bits);
}

void JointRows::apply_kept(const Workspace& work, int sign, std::span<Twist> to) const {
    std::array<Fixed, JointState::most_rows> impulses;
    for (std::size_t i = 0; i < size_; ++i) impulses[i] = state_->impulses[rows_[i].slot] * sign;
    apply(work, impulses, to);
}

void JointRows::measure_tautness(Workspace& work) const {
    const Shares shares{work.bodies[a].mass, moves_b ? work.bodies[b].mass : 0};
    for (std::size_t end = 0; end < (moves_b ? 2U : 1U); ++end) {
        SolverBody& body = work.bodies[end == 0 ? a : b];
        ++body.joints;
        const Fixed arm = length(body.at.to_world(frames_[end].position) - body.centre) * body.per_lever;
        const Fixed impulse = clamp(state_->tension, 0, 100'000) * (end == 0 ? shares.of_a : shares.of_b);
        body.tautness =
            min(body.tautness + min(stretched(impulse * work.substep, arm * body.per_lever), 10'000), 10'000);
    }
}

void JointRows::start(Workspace& work) {
    build(work, 0);
    apply_kept(work, 1, work.velocities);
}

// The next substep is warm started by repeating the velocity change since `previous`. So adjust `previous` to make that
// change apply the joint's impulses along the new rows.
void JointRows::follow(Workspace& work, int substeps) {
    apply_kept(work, 1, work.previous);
    build(work, substeps);
    apply_kept(work, -1, work.previous);
}

/// Returns a spring's impulse by the implicit Euler method. `wanted` is the impulse that would hold the row rigid.
Fixed JointRows::softened(std::size_t i, Fixed wanted, Fixed substep) const {
    const Fixed turn = 2 * pi * joint_->frequency * substep, resistance = 2 * max(joint_->damping, 0) + turn;
    const Fixed pull = rows_[i].error * (2 * pi * joint_->frequency / resistance);
    return (wanted - pull * matrix_[i][i]) * (turn * resistance / (1 + turn * resistance));
}

void JointRows::solve(Workspace& work, bool pushes) {
    const int bits = work.bodies[a].bits;
    const Twist &of_a = work.velocities[a], &of_b = work.velocities[moves_b ? b : 0];
    const Vec3 linear = of_a.linear(bits) - of_b.linear(bits), spin_a = of_a.angular(bits), spin_b = of_b.angular(bits);
    const Fixed per_substep = 1 / work.substep;
    std::array<Fixed, JointState::most_rows> excess, change;
    for (std::size_t i = 0; i < size_; ++i) {
        const JointRow& row = rows_[i];
        excess[i] = dot(row.linear, linear) + dot(row.arm_a, spin_a) + dot(row.arm_b, spin_b) + row.offset;
        const bool has_room = row.duty == RowRole::limit && (row.error > 0 ? row.low == 0 : row.high == 0);
        if (has_room) {
            excess[i] += row.error * per_substep;
        } else if (row.duty == RowRole::motor) {
            excess[i] -= row.error;
        } else if (pushes && row.duty != RowRole::spring) {
            excess[i] += clamp(row.error * per_substep * mending, -fastest_mending, fastest_mending) +
                         row.compliance * state_->impulses[row.slot];
        }
        for (std::size_t j = 0; j < std::min(i, locks_); ++j) excess[i] -= matrix_[i][j] * excess[j];
    }
    for (std::size_t i = locks_; i < size_; ++i) {
        const JointRow& row = rows_[i];
        for (std::size_t j = locks_; j < i; ++j) excess[i] += matrix_[i][j] * change[j];
        const Fixed kept = state_->impulses[row.slot], wanted = kept - excess[i] * matrix_[i][i];
        // A spring acts only in the push pass. In the relax pass it would act on the same stretch a second time.
        const Fixed impulse = row.duty != RowRole::spring ? wanted : pushes ? softened(i, wanted, work.substep) : kept;
        change[i] = clamp(impulse, row.low, row.high) - kept;
    }
    for (std::size_t i = locks_; i-- > 0;) {
        change[i] = -excess[i] * matrix_[i][i];
        for (std::size_t j = i + 1; j < size_; ++j) change[i] -= matrix_[j][i] * change[j];
    }
    for (std::size_t i = 0; i < size_; ++i) {
        Fixed& impulse = state_->impulses[rows_[i].slot];
        impulse += change[i];
        if (pushes) continue;
        borne_ += rows_[i].linear * impulse;
        borne_turning_ += rows_[i].axis * impulse;
    }
    apply(work, change, work.velocities);
}

bool JointRows::holds(const Workspace& work) {
    state_->tension = length(borne_) / work.substeps;
    const auto exceeds = [&](Fixed impulse, Fixed most) {
        return most > 0 && wide_product(impulse, lighter_) > wide_product(most, work.substep * work.substeps);
    };
    return !exceeds(length(borne_), joint_->break_force) &&
           !exceeds(length(borne_turning_) * arm_, joint_->break_torque);
}

}  // namespace fixstep::detail
