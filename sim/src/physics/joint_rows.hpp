#pragma once

#include <fixstep/sim/joint.hpp>

#include "physics/batch.hpp"

namespace fixstep::detail {

struct Workspace;

/// The solver's private state of a Joint, kept from tick to tick.
struct JointState {
    static constexpr std::size_t most_rows = 8;

    Transform on_body;  ///< The joint's frame, with its axis along Z, in the frame of each end.
    Transform on_other;
    Fixed first_length;
    Fixed tension;  ///< The magnitude of the joint's mean linear impulse in the last tick.
    std::array<Fixed, most_rows> impulses;
};
FIXSTEP_COMPONENT(JointState, "joint_state", (on_body, internal), (on_other, internal), (first_length, internal),
                  (tension, internal), (impulses, internal));

/// One joint in the solver. It has the units of a Batch but 64 bits, since its arms may be far longer than its bodies.
/// Its rows are rebuilt after every substep and solved as a block, so that a small weight on a long arm is held as
/// firmly as any other.
class JointRows {
public:
    Entity entity;
    std::uint32_t a = 0;  ///< `a` and `b` are indices into Workspace::bodies. `a` is always a dynamic body.
    std::uint32_t b = 0;
    bool moves_b = false;

    /// `sign` is -1 if `a` is the joint's `to`, because only that end can move.
    JointRows(Entity owner, Joint& joint, JointState& state, std::array<Transform, 2> frames, int sign)
        : entity(owner), joint_(&joint), state_(&state), frames_(frames), sign_(sign) {}

    /// Adds to each end's SolverBody::tautness, from the joint's force in the last tick.
    void measure_tautness(Workspace& work) const;
    /// Builds the rows, and warm starts them with the last tick's impulses.
    void start(Workspace& work);
    /// Rebuilds the rows for the bodies' poses after this many substeps.
    void follow(Workspace& work, int substeps);
    void solve(Workspace& work, bool pushes);

    /// Ends the joint's tick. Returns false if the mean force or torque breaks the joint.
    [[nodiscard]] bool holds(const Workspace& work);

private:
    enum class RowRole : std::uint8_t { lock, spring, motor, limit };

    struct JointRow {
        Vec3 linear;
        Vec3 arm_a;
        Vec3 arm_b;
        Vec3 turn_a;
        Vec3 turn_b;
        Vec3 axis;  ///< Zero unless the row is purely angular.
        Fixed offset;
        Fixed error;       ///< Position error in metres. For a motor, the target speed.
        Fixed compliance;  ///< Only for a lock.
        Fixed low;
        Fixed high;
        RowRole duty = RowRole::lock;
        std::size_t slot = 0;  ///< Index into JointState::impulses.
    };
    struct End;
    struct Ends;

    void build(const Workspace& work, int substeps);
    void add_rows(const Ends& ends);
    void add(JointRow row, RowRole duty, std::size_t slot, Fixed error);
    void add_freedom(const JointRow& row, Fixed position, bool turns, Fixed substep);
    void add_limit(const JointRow& row, std::size_t slot, Fixed above_least, Fixed below_most);
    void factor();
    void apply(const Workspace& work, std::span<const Fixed> impulses, std::span<Twist> to) const;
    void apply_kept(const Workspace& work, int sign, std::span<Twist> to) const;
    [[nodiscard]] Fixed softened(std::size_t i, Fixed wanted, Fixed substep) const;

    Joint* joint_;
    JointState* state_;
    std::array<Transform, 2> frames_;  ///< Local to `a` and `b`; in world space for a static end.
    int sign_;
    Fixed lighter_;
    Fixed share_a_;
    Fixed share_b_;
    Fixed arm_;  ///< Angular rows are scaled by this length, to give them linear units.
    std::array<JointRow, JointState::most_rows> rows_;
    std::size_t size_ = 0;
    std::size_t locks_ = 0;  ///< The number of lock (equality) rows, which come first.
    /// How an impulse on one row changes the velocity of another, after Gaussian elimination of the lock rows. The
    /// locks' columns hold the elimination factors below the diagonal, and the whole diagonal is stored inverted.
    std::array<std::array<Fixed, JointState::most_rows>, JointState::most_rows> matrix_;
    Vec3 borne_;
    Vec3 borne_turning_;
};

}  // namespace fixstep::detail
