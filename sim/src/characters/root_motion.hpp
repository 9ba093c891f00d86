#pragma once

#include <fixstep/sim/schema.hpp>

namespace fixstep::detail {

/// On a character that root motion moves in this tick.
struct RootMotion {
    Vec3 velocity;  ///< In its own frame, already multiplied by `share`.
    Fixed share;    ///< Of its level velocity that this replaces.
};
FIXSTEP_COMPONENT(RootMotion, "fixstep.root_motion", (velocity, internal), (share, internal));

}  // namespace fixstep::detail
