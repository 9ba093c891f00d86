#pragma once

#include <fixstep/sim/attachments.hpp>

namespace fixstep {

struct RouteTuning {
    List<Vec3, 256> points;  ///< They may lie on the ground.
    bool loop = false;
    Padding<7> padding;
};
FIXSTEP_TUNING(RouteTuning, "route.tuning", (points, between(-limits::position, limits::position)), loop, padding);

/// Steers its character in straight lines through the points, by writing its Controls. At the last it stops, with
/// Arrived, and leaves the controls alone.
struct Route {
    std::uint32_t next = 0;  ///< The point that it is heading for.
};
FIXSTEP_COMPONENT(Route, "route", (next, internal));

}  // namespace fixstep
