#pragma once

#include <fixstep/sim/health.hpp>

namespace fixstep {

/// A scene's [match] table. A game may change it.
struct Match {
    bool friendly_fire = false;
};
FIXSTEP_RECORD(Match, "match", friendly_fire);

}  // namespace fixstep
