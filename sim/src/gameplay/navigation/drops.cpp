// Ledges that can be walked off, proved by sweeping the character's own capsule.
#include "gameplay/navigation/bake.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail::nav {
namespace {

/// All in cells. An edge is tried every drop_interval. The capsule moves out from it by drop_stride, which is shorter
/// than the radius, as far as widest_drop, which reaches the foot of a steep bank.
constexpr Grains drop_interval = 16;
constexpr Grains drop_stride = 2;
constexpr Grains widest_drop = 24;

class DropFinder {
public:
    DropFinder(const NavMeshSet& meshes, const NavMesh& ground)
        : meshes_(meshes),
          ground_(ground),
          cell_(ground.params.cell()),
          step_(ground.params.step()),
          deepest_(grains(meshes.settings.max_drop) + 1) {}

    void try_edge(std::uint32_t area, std::size_t axis, Grains sign) {
        const Rect& rect = ground_.areas[area].rect;
        const Grains width = rect.high[1 - axis] - rect.low[1 - axis], tries = width / (drop_interval * cell_) + 1;
        const std::span<const Link> links = ground_.links_of(area);
        for (Grains i = 0; i < tries; ++i) {
            Vec2i edge, out;
            edge[axis] = sign > 0 ? rect.high[axis] : rect.low[axis];
            edge[1 - axis] = rect.low[1 - axis] + width * (2 * i + 1) / (2 * tries);
            out[axis] = sign;
            if (std::any_of(links.begin(), links.end(), [&](const Link& link) { return link.gate.contains(edge); }))
                continue;
            const Vec2i start = edge - out * (cell_ / 2);
            if (has_ground_below(ground_.areas[area], start, out)) try_drop(area, start, out);
        }
    }

    std::vector<Link> drops;

private:
    [[nodiscard]] bool has_ground_below(const Area& from, Vec2i start, Vec2i out) const {
        bool found = false;
        ground_.for_each_area(Rect::round(start + out * cell_, start + out * (widest_drop * cell_)), [&](auto index) {
            const Area& area = ground_.areas[index];
            found = found || (area.low < from.high - step_ && area.high >= from.low - deepest_);
        });
        return found;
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

    void try_drop(std::uint32_t area, Vec2i start, Vec2i out) {
        const Area& from = ground_.areas[area];
        const Grains lift = std::min(step_, cell_) + grains(character_skin);
        const std::optional<Grains> top = landing({start, from.high + lift}, from.high - from.low + lift + step_);
        if (!top) return;
        Spot feet{start, *top + lift};
        Grains lowest = *top;
        for (Grains gone = 0; gone < widest_drop; gone += drop_stride) {
            const Vec2i stride = out * (drop_stride * cell_);
            if (stopped(feet, {stride, 0})) return;
            feet.at = feet.at + stride;
            // The character falls as soon as nothing carries it, so there must be no gap or ditch on the way.
            const std::optional<Grains> rest = landing(feet, lift + deepest_);
            if (!rest || *rest > lowest + step_) return;
            lowest = std::min(lowest, *rest);
            const std::optional<Place> below = ground_.locate({feet.at, *rest}, 0);
            if (!below || ground_.areas[below->area].beyond(*rest) > cell_) continue;
            if (*top - *rest > step_) drops.push_back({area, below->area, {start, below->spot.at}, true});
            return;
        }
    }

    const NavMeshSet& meshes_;
    const NavMesh& ground_;
    Grains cell_;
    Grains step_;
    Grains deepest_;
};

}  // namespace

void link_drops(const NavMeshSet& meshes, std::span<const std::uint32_t> open, NavMesh& ground) {
    if (meshes.settings.max_drop <= ground.params.step_height) return;
    DropFinder finder{meshes, ground};
    for (std::uint32_t area = 0; area < ground.areas.size(); ++area) {
        if (std::binary_search(open.begin(), open.end(), area)) continue;
        for (std::size_t way = 0; way < 4; ++way) finder.try_edge(area, way % 2, way < 2 ? 1 : -1);
    }
    ground.links.insert(ground.links.end(), finder.drops.begin(), finder.drops.end());
    index_links(ground);
}

}  // namespace fixstep::detail::nav
