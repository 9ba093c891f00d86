// Ledges that can be walked off, proved by sweeping the character's own capsule.
#include "gameplay/navigation/bake.hpp"
#include "gameplay/navigation/ledges.hpp"

namespace fixstep::detail::nav {
namespace {

/// Both in cells. The capsule moves out from an edge by drop_stride, which is shorter than the radius, as far as
/// widest_drop, which reaches the foot of a steep bank.
constexpr Grains drop_stride = 2;
constexpr Grains widest_drop = 24;

class DropFinder {
public:
    DropFinder(const NavMeshSet& meshes, const NavMesh& ground)
        : ledges_(meshes, ground),
          ground_(ground),
          cell_(ground.params.cell()),
          step_(ground.params.step()),
          deepest_(grains(meshes.settings.max_drop) + 1) {}

    void run(std::span<const std::uint32_t> open) {
        ledges_.for_each(open, [&](std::uint32_t area, Vec2i start, Vec2i out) {
            if (has_ground_below(ground_.areas[area], start, out)) try_drop(area, start, out);
        });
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

    void try_drop(std::uint32_t area, Vec2i start, Vec2i out) {
        const Grains lift = ledges_.lift();
        const std::optional<Grains> top = ledges_.height_at(ground_.areas[area], start);
        if (!top) return;
        Spot feet{start, *top + lift};
        Grains lowest = *top;
        for (Grains gone = 0; gone < widest_drop; gone += drop_stride) {
            const Vec2i stride = out * (drop_stride * cell_);
            if (ledges_.stopped(feet, {stride, 0})) return;
            feet.at = feet.at + stride;
            // The character falls as soon as nothing carries it, so there must be no gap or ditch on the way.
            const std::optional<Grains> rest = ledges_.landing(feet, lift + deepest_);
            if (!rest || *rest > lowest + step_) return;
            lowest = std::min(lowest, *rest);
            const std::optional<Place> below = ground_.locate({feet.at, *rest}, 0);
            if (!below || ground_.areas[below->area].beyond(*rest) > cell_) continue;
            if (*top - *rest > step_) drops.push_back({area, below->area, {start, below->spot.at}, true});
            return;
        }
    }

    Ledges ledges_;
    const NavMesh& ground_;
    Grains cell_;
    Grains step_;
    Grains deepest_;
};

}  // namespace

void link_drops(const NavMeshSet& meshes, std::span<const std::uint32_t> open, NavMesh& ground) {
    if (meshes.settings.max_drop <= ground.params.step_height) return;
    DropFinder finder{meshes, ground};
    finder.run(open);
    ground.links.insert(ground.links.end(), finder.drops.begin(), finder.drops.end());
    index_links(ground);
}

}  // namespace fixstep::detail::nav
