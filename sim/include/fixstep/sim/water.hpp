#pragma once

#include <fixstep/sim/limits.hpp>
#include <fixstep/sim/schema.hpp>

namespace fixstep {

/// Makes its entity's trigger collider water: a character whose centre is inside swims, and bodies float.
struct Water {
    Vec3 current{};
    Fixed density = 1000;  ///< Kilograms a cubic metre.
    Fixed drag = 1;        ///< The share of its speed through the water that a floating body loses in a second.
};
FIXSTEP_COMPONENT(Water, "water", (current, between(-limits::speed, limits::speed)), (density, between(0, 20'000)),
                  (drag, between(0, 100)));

}  // namespace fixstep
