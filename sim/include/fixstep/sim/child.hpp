#pragma once

#include <fixstep/sim/schema.hpp>

namespace fixstep {

/// On each of the `children` of a prefab or of a scene's entity. It spawns, despawns and is renewed with its parent.
/// To let a spawned one outlive its parent, remove this and detach it.
struct Child {
    Entity of{};
};
FIXSTEP_COMPONENT(Child, "fixstep.child", (of, internal));

}  // namespace fixstep
