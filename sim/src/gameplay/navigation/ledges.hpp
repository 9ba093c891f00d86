#pragma once

#include <algorithm>

#include "gameplay/navigation/nav_mesh.hpp"

namespace fixstep::detail::nav {

/// The open edges of a navmesh, and sweeps of the character's own capsule from them.
class Ledges {
public:
    /// Between the points of an edge that for_each visits.
    static constexpr Grains cells_apart = 16;

    Ledges(const NavMeshSet& meshes, const NavMesh& ground) : meshes_(meshes), ground_(ground) {}

    /// Calls `visit(area, start, out)` for points just inside each edge that has no link, about 2 m apart. `out` is
    /// along an axis. The areas of `open`, which is sorted, have no such edge.
    template <class Visit>
    void for_each(std::span<const std::uint32_t> open, Visit visit) const {
        for (std::uint32_t area = 0; area < ground_.areas.size(); ++area) {
            if (std::binary_search(open.begin(), open.end(), area)) continue;
            for (std::size_t way = 0; way < 4; ++way) for_each_on(area, way % 2, way < 2 ? 1 : -1, visit);
        }
    }

    /// How far above the ground the capsule is swept along it.
    [[nodiscard]] Grains lift() const {
        return std::min(ground_.params.step(), ground_.params.cell()) + grains(character_skin);
    }

    /// Returns the fraction of a motion that the capsule makes, if something stops it.
    [[nodiscard]] std::optional<Fixed> stopped(const Spot& feet, const Spot& motion) const {
        const AgentParams& params = ground_.params;
        const Vec3 centre = meshes_.to_world(point_of(feet) + Vec3{0, 0, half(params.height)});
        if (max_norm(centre) > farthest_start) return 0;
        const std::optional<Hit> hit =
            sweep_level(meshes_.level, Shape::capsule(params.radius, params.height), {centre, meshes_.upright},
                        meshes_.to_world(point_of(motion)), params.filter());
        return hit ? std::optional{hit->fraction} : std::nullopt;
    }

    /// The height at which the feet come to rest.
    [[nodiscard]] std::optional<Grains> landing(const Spot& feet, Grains depth) const {
        const std::optional<Fixed> share = stopped(feet, {{}, -depth});
        return share ? std::optional{feet.z - round(*share * depth)} : std::nullopt;
    }
    /// The same at a point of an area.
    [[nodiscard]] std::optional<Grains> height_at(const Area& area, Vec2i point) const {
        return landing({point, area.high + lift()}, area.high - area.low + lift() + ground_.params.step());
    }

private:
    template <class Visit>
    void for_each_on(std::uint32_t area, std::size_t axis, Grains sign, Visit& visit) const {
        const Rect& rect = ground_.areas[area].rect;
        const Grains cell = ground_.params.cell();
        const Grains width = rect.high[1 - axis] - rect.low[1 - axis], tries = width / (cells_apart * cell) + 1;
        const std::span<const Link> links = ground_.links_of(area);
        for (Grains i = 0; i < tries; ++i) {
            Vec2i edge, out;
            edge[axis] = sign > 0 ? rect.high[axis] : rect.low[axis];
            edge[1 - axis] = rect.low[1 - axis] + width * (2 * i + 1) / (2 * tries);
            out[axis] = sign;
            const auto is_here = [&](const Link& link) { return !link.is_off_mesh && link.gate.contains(edge); };
            if (std::none_of(links.begin(), links.end(), is_here)) visit(area, edge - out * (cell / 2), out);
        }
    }

    const NavMeshSet& meshes_;
    const NavMesh& ground_;
};

}  // namespace fixstep::detail::nav
