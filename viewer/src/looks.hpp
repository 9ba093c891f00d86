#pragma once

#include <fixstep/sim/vehicle.hpp>
#include <fixstep/sim/world.hpp>

#include "shapes.hpp"

namespace fixstep::viewer {

/// A wheel's hub and radius, in millimetres in its car's local space.
struct WheelLooks {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t z = 0;
    std::int32_t radius = 0;
    std::int32_t left = 0;  ///< The sine of the steering angle, in thousandths.
};
FIXSTEP_RECORD(WheelLooks, "wheel_looks", x, y, z, radius, left);

/// Drawing data that is not in an entity's components. Values are rounded, so that they seldom change.
struct Appearance {
    std::int32_t shape = -1;
    std::int32_t eye = 0;        ///< Eye height in mm above a character's centre.
    std::int32_t gravity_x = 0;  ///< In cm/s^2, for entities that fall.
    std::int32_t gravity_y = 0;
    std::int32_t gravity_z = 0;
    List<WheelLooks, limits::wheels> wheels;
};
FIXSTEP_RECORD(Appearance, "looks", shape, eye, gravity_x, gravity_y, gravity_z, wheels);

/// Returns a table that describes Appearance. Its role is queue, which no table of the game has in a page.
const TableInfo& looks_table();

Appearance looks_of(const World& world, Entity entity, Shapes& shapes);

}  // namespace fixstep::viewer
