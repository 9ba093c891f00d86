#pragma once

#include <fixstep/sim/vehicle.hpp>
#include <fixstep/sim/world.hpp>

#include "shapes.hpp"

namespace fixstep::viewer {

/// In its car's frame, in millimetres.
struct WheelLooks {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t z = 0;
    std::int32_t radius = 0;
    std::int32_t left = 0;  ///< Thousandths: the sine of the angle by which it is steered.
};
FIXSTEP_RECORD(WheelLooks, "wheel_looks", x, y, z, radius, left);

/// What drawing an entity needs and its components don't say. It is rounded, so that it seldom changes.
struct Appearance {
    std::int32_t shape = -1;
    std::int32_t eye = 0;        ///< Millimetres above a character's centre.
    std::int32_t gravity_x = 0;  ///< Hundredths of a metre a second squared, on what falls.
    std::int32_t gravity_y = 0;
    std::int32_t gravity_z = 0;
    List<WheelLooks, limits::wheels> wheels;
};
FIXSTEP_RECORD(Appearance, "looks", shape, eye, gravity_x, gravity_y, gravity_z, wheels);

/// Describes Appearance as if it were a queue, which is a role that no other table of a page has.
const TableInfo& looks_table();

Appearance looks_of(const World& world, Entity entity, Shapes& shapes);

}  // namespace fixstep::viewer
