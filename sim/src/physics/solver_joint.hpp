#pragma once

#include "physics/joint_batch.hpp"

namespace fixstep::detail {

/// The solver's private state of a Joint, kept from tick to tick.
struct JointState {
    Transform on_body;  ///< The joint's frame, with its axis along Z, in the frame of each end.
    Transform on_other;
    Fixed first_length;
    Fixed tension;  ///< The magnitude of the joint's mean linear impulse in the last tick.
    std::array<Fixed, JointLayout::most_rows> impulses;
};
FIXSTEP_COMPONENT(JointState, "joint_state", (on_body, internal), (on_other, internal), (first_length, internal),
                  (tension, internal), (impulses, internal));

/// A joint with an end that is awake, for the length of a tick.
struct SolverJoint {
    Entity entity;
    Joint* joint;
    JointState* state;
    std::uint32_t a;  ///< `a` and `b` are indices into Workspace::bodies. `a` is always a dynamic body.
    std::uint32_t b;
    bool moves_b;
    int sign;                         ///< -1 if `a` is the joint's `to`, because only that end can move.
    std::array<Transform, 2> frames;  ///< The joint's frame on a and on b, in the world, as the tick starts.

    JointLayout layout{};
    Fixed lighter{};  ///< The mass to which its impulses refer.
    Fixed arm{};      ///< The length at whose end turning is measured.
    bool is_wide = false;
    std::uint8_t lane = 0;
    std::uint32_t batch = 0;
};

}  // namespace fixstep::detail
