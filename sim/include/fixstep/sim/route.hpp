#pragma once

#include <fixstep/sim/attachments.hpp>

namespace fixstep {

struct RouteTuning {
    List<Vec3, 256> points{};  ///< They may lie on the ground.
    bool loop = false;
    bool navigate = false;  ///< Finds a path to each point, as Orders do, instead of going straight.
    Padding<6> padding{};
};
FIXSTEP_TUNING(RouteTuning, "route.tuning", (points, between(-limits::position, limits::position)), loop, navigate,
               padding);

/// Steers its character through the points, by writing its Controls. At the last it stops, with
/// Arrived, and leaves the controls alone.
struct Route {
    std::uint32_t next = 0;  ///< The point that it is heading for.
};
FIXSTEP_COMPONENT(Route, "route", (next, internal));

}  // namespace fixstep
