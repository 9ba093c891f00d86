// Navmeshes and paths as points in the world, for tools.
#include <fixstep/sim/internal/nav_outline.hpp>

#include "gameplay/navigation/unit.hpp"

namespace fixstep::detail {
namespace nav {
namespace {

/// The ground of an uneven area is sampled this often, but at most `most_outline_steps` times along a side.
constexpr Grains outline_spacing = 2 * metre;
constexpr Grains most_outline_steps = 16;

AreaOutline outline_of_area(const NavMeshSet& meshes, const NavMesh& mesh, std::uint32_t index) {
    const Area& area = mesh.areas[index];
    const Vec2i size = area.rect.high - area.rect.low;
    const auto steps_along = [&](Grains side) {
        return area.high - area.low <= mesh.params.step()
                   ? 1
                   : std::clamp<Grains>(side / outline_spacing, 1, most_outline_steps);
    };
    const Vec2i steps{steps_along(size.x), steps_along(size.y)};
    AreaOutline outline{area.region, static_cast<std::uint32_t>(steps.x + 1), {}};
    for (Grains y = 0; y <= steps.y; ++y) {
        for (Grains x = 0; x <= steps.x; ++x) {
            const Spot spot{area.rect.low + Vec2i{size.x * x / steps.x, size.y * y / steps.y}, area.middle()};
            outline.points.push_back(area.low == area.high ? meshes.to_world(point_of(spot))
                                                           : meshes.point_on(mesh, {index, spot}));
        }
    }
    return outline;
}

NavMeshOutline outline_of_mesh(const NavMeshSet& meshes, const NavMesh& mesh) {
    NavMeshOutline outline{mesh.params.radius, mesh.params.height, {}, {}};
    for (std::uint32_t area = 0; area < mesh.areas.size(); ++area)
        outline.areas.push_back(outline_of_area(meshes, mesh, area));
    const auto on_ground = [&](std::uint32_t area, Vec2i at) {
        return meshes.point_on(mesh, {area, {at, mesh.areas[area].middle()}});
    };
    for (const Link& link : mesh.links) {
        if (!link.is_off_mesh) continue;
        outline.links.push_back(
            {on_ground(link.from, link.gate.low), on_ground(link.to, link.gate.high), link.passage == no_index});
    }
    return outline;
}

}  // namespace
}  // namespace nav

std::vector<NavMeshOutline> nav_mesh_outlines(const Rules& rules) {
    std::vector<NavMeshOutline> outlines;
    if (const auto* meshes = rules.baked<nav::NavMeshSet>()) {
        for (const nav::NavMesh& mesh : meshes->all) outlines.push_back(nav::outline_of_mesh(*meshes, mesh));
    }
    return outlines;
}

std::optional<PathOutline> path_outline(const World& world, Entity unit) {
    const auto* meshes = world.rules().baked<nav::NavMeshSet>();
    const auto* navigator = meshes != nullptr ? world.find<nav::Navigator>(unit) : nullptr;
    const auto* tuning = navigator != nullptr ? world.find<CharacterTuning>(unit) : nullptr;
    const nav::NavMesh* mesh = tuning != nullptr ? meshes->mesh_for(world, unit, *tuning) : nullptr;
    if (mesh == nullptr) return std::nullopt;
    PathOutline path{static_cast<std::uint32_t>(mesh - meshes->all.data()), {}, {}};
    if (navigator->status != OrderStatus::moving) return path;
    const auto in_world = [&](const nav::Waypoint& point) { return meshes->to_world(nav::point_of(point.spot())); };
    for (const nav::Waypoint& corner : navigator->corners) path.corners.push_back(in_world(corner));
    path.goal = in_world(navigator->goal);
    return path;
}

}  // namespace fixstep::detail
