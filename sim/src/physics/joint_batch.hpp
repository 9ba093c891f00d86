#pragma once

#include <fixstep/sim/joint.hpp>

#include "physics/batch.hpp"

/// The joint solver's data. It has the units of a Batch, and so an error of position is the speed that would undo it in
/// a substep. Eight joints that turn and are of ordinary proportions share 32-bit lanes. Any other has a batch to
/// itself, of Fixed, since its arms may be far longer than its bodies. One kernel serves both.
namespace fixstep::detail {

/// Which rows the joints of a batch have.
struct JointLayout {
    static constexpr std::size_t most_rows = 8;
    /// Indices of the impulses that follow those of the locks. No kind has both a cone and a fifth lock.
    static constexpr std::size_t cone_slot = 4, spring_slot = 5, motor_slot = 6, limit_slot = 7;

    JointKind kind = JointKind::fixed;
    bool has_spring = false;
    bool has_motor = false;
    bool has_limits = false;
    bool has_cone = false;

    [[nodiscard]] bool is_length() const { return kind >= JointKind::distance; }
    [[nodiscard]] bool turns() const { return kind == JointKind::ball || kind == JointKind::hinge; }
    [[nodiscard]] bool is_rod() const { return is_length() && !has_spring && !has_motor && !has_limits; }
    [[nodiscard]] std::uint32_t number() const {
        return 16U * static_cast<std::uint32_t>(kind) + (has_spring ? 8 : 0) + (has_motor ? 4 : 0) +
               (has_limits ? 2 : 0) + (has_cone ? 1 : 0);
    }
};

/// What a batch of joints is given. `Cell` is Lanes or Fixed.
template <class Cell>
struct JointInputs {
    using Cell3 = std::array<Cell, 3>;

    struct End {
        std::array<Cell, 4> rotation;  ///< Of the joint's frame on this end, as the tick starts.
        Cell3 arm;         ///< From the centre to the anchor, in levers. The first build turns it into that frame.
        Cell half_angle;   ///< Half the radians of a unit of angular displacement.
        Cell lever;        ///< As an error of position.
        Cell turning_arm;  ///< In levers: the length at whose end turning is measured.
        Cell3 share;       ///< As in a Batch, for each of the world's axes. Zero along a locked one.
        std::array<Cell3, 2> inertia;  ///< Inverse, times the share, as LaneMath::transformed takes it.
    };

    JointLayout layout;
    std::uint32_t size;
    bool refactors;  ///< Else its joints turn slowly: the matrix lasts a tick, and the rows two substeps.
    bool breaks_by_torque;
    std::array<std::uint32_t, lanes> a;  ///< Indices of Twists; 0 for what cannot move.
    std::array<std::uint32_t, lanes> b;
    std::array<End, 2> ends;
    Cell3 first_apart;             ///< From b's anchor to a's.
    std::array<Cell3, 2> carried;  ///< The Twist of a `b` that cannot be moved.
    std::array<Cell3, 2> moved;    ///< The sum of that over the substeps so far.
    Cell radian;                   ///< As an error of position.
    Cell fastest_mending;
    Cell greatest_impulse;
    Cell per_substeps;

    Cell rest;  ///< These three are errors of position.
    Cell least;
    Cell greatest;
    Cell cone;  ///< In radians.
    Cell motor_speed;
    Cell motor_impulse;
    Cell spring_pull;      ///< The share of its stretch that a rigid spring would undo in a substep.
    Cell spring_softness;  ///< The share of that impulse that the real one gives.

    std::array<Cell, JointLayout::most_rows> impulses;
    Cell3 borne;  ///< The mean impulse of the substeps.
    Cell3 borne_turning;
    Cell position;  ///< Radians, or an error of position.
};

/// With its rows, which are rebuilt after every substep and solved as a block.
template <class Cell>
struct JointBatch : JointInputs<Cell> {
    using Cell3 = std::array<Cell, 3>;

    struct JointRow {
        Cell3 direction;  ///< Along which it acts, or about which.
        Cell3 arm_a;
        Cell3 arm_b;
        Cell3 turn_a;
        Cell3 turn_b;
        Cell push_bias;  ///< Of a spring, its stretch.
        Cell relax_bias;
        Cell compliance;  ///< Of a lock.
        Cell low;
        Cell high;
    };
    struct RowKind {
        std::uint8_t slot;
        bool is_linear;
    };

    std::array<Cell3, 2> first_arms;  ///< Along the world's axes.
    std::size_t row_count;
    std::size_t locks;  ///< They come first.
    std::array<RowKind, JointLayout::most_rows> kinds;
    std::array<JointRow, JointLayout::most_rows> rows;
    /// The lower triangle of how an impulse on one row changes the velocity of another, with the locks eliminated. The
    /// locks' columns hold the factors, and the diagonal holds inverses.
    std::array<Cell, JointLayout::most_rows*(JointLayout::most_rows + 1) / 2> matrix;
};

struct JointSweep {
    Pass pass;
    Twist* velocities;
    const Twist* displacements;
    Twist* previous;
    int substeps_left;
};

/// `bits` are the fraction bits of its island's Twists.
void solve_wide_joint(JointBatch<Fixed>& joint, int bits, const JointSweep& sweep);

}  // namespace fixstep::detail
