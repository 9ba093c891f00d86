#pragma once

#include <fixstep/sim/schema.hpp>

namespace fixstep::detail {

/// On each body of a ragdoll.
struct Limb {
    Entity of;
    Label socket;  ///< Of the hitbox that it was made from.
    Label hitbox;
    Transform joint;  ///< Where that socket's joint is, in the limb's frame.
    Fixed share = 1;  ///< Of the ragdoll's mass.
};
FIXSTEP_COMPONENT(Limb, "fixstep.limb", (of, internal), (socket, internal), (hitbox, internal), (joint, internal),
                  (share, internal));

/// On an entity that is a ragdoll now. Its joints follow these bodies.
struct Limbs {
    List<Entity, 16> all;
    Transform origin;  ///< Of the skeleton, in the frame of the first limb. Joints above all limbs go with it.
    Ticks calm{};      ///< How long its limbs have hardly moved against each other.
};
FIXSTEP_COMPONENT(Limbs, "fixstep.limbs", (all, internal), (origin, internal), (calm, internal));

}  // namespace fixstep::detail
