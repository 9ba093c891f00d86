#pragma once

#include <fixstep/core/bytes.hpp>

#include "figure.hpp"

/// Navmeshes and paths. page/replay/navigation.js reads them.
namespace fixstep::viewer {

/// Where a unit is going. The points are in world space.
struct PathLooks {
    std::int32_t mesh = 0;
    FigurePoint goal;
    List<FigurePoint, 8> corners;
};
FIXSTEP_RECORD(PathLooks, "path", mesh, goal, corners);

/// Returns a table that describes PathLooks. Its role is queue, as for looks_table.
const TableInfo& path_table();

/// None for an entity that does not navigate.
std::optional<PathLooks> path_of(const World& world, Entity entity);

void write_nav_meshes(detail::ByteWriter& out, const Rules& rules);

}  // namespace fixstep::viewer
