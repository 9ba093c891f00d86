#pragma once

#include <optional>
#include <vector>

#include <fixstep/sim/world.hpp>

/// Navigation meshes and paths in world space, for drawing. These allocate.
namespace fixstep::detail {

/// One rectangle of a navmesh, as a grid of points on the ground. It has more than its corners only on uneven ground.
struct AreaOutline {
    std::uint32_t region = 0;  ///< Every area of a region can be reached from every other.
    std::uint32_t columns = 0;
    std::vector<Vec3> points;  ///< Row by row.
};

/// An off-mesh link: a drop, a jump, a ladder or one way through a NavLink.
struct LinkOutline {
    Vec3 from;
    Vec3 to;
    bool is_drop = false;
};

struct NavMeshOutline {
    Fixed radius;  ///< This and `height` are of the characters that it was baked for.
    Fixed height;
    std::vector<AreaOutline> areas;
    std::vector<LinkOutline> links;
};

/// Returns each navmesh of the scene.
std::vector<NavMeshOutline> nav_mesh_outlines(const Rules& rules);

struct PathOutline {
    std::uint32_t mesh = 0;     ///< An index into nav_mesh_outlines.
    std::vector<Vec3> corners;  ///< The next few, nearest first. Empty unless it is on its way.
    Vec3 goal;
};

/// None for an entity that does not navigate.
std::optional<PathOutline> path_outline(const World& world, Entity unit);

}  // namespace fixstep::detail
