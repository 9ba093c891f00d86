#pragma once

#include <fixstep/sim/entities.hpp>

namespace fixstep {

/// Makes its entity's trigger collider a ladder. A climber faces the way that the entity does.
struct Ladder {
    Fixed speed = 3;
};
FIXSTEP_COMPONENT(Ladder, "fixstep.ladder", (speed, between(0, limits::speed)));

}  // namespace fixstep
