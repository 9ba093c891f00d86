// Gaps that can be jumped. Whether a character's own jump reaches is asked at each search.
#include "gameplay/navigation/bake.hpp"
#include "gameplay/navigation/ledges.hpp"

namespace fixstep::detail::nav {
namespace {

/// A jump counts as this much longer than it is, so that a short way round is taken instead.
constexpr Grains jump_cost = 4 * metre;
constexpr Grains longest_run_up = metre;
/// The heights at which the air above a gap is tried.
constexpr std::array<Grains, 7> clearances{metre / 2, metre, 3 * metre / 2, 2 * metre, 3 * metre, 4 * metre, 6 * metre};

class JumpFinder {
public:
    JumpFinder(const NavMeshSet& meshes, const NavMesh& ground)
        : meshes_(meshes),
          ground_(ground),
          ledges_(meshes, ground),
          cell_(ground.params.cell()),
          step_(ground.params.step()),
          margin_(2 * (cells_per_radius + 1) * cell_) {}

    void run(std::span<const std::uint32_t> open) {
        ledges_.for_each(open, [&](std::uint32_t area, Vec2i start, Vec2i out) {
            const Area& from = ground_.areas[area];
            const std::optional<Place> level = far_side(start, out, from.low - step_, from.high + step_);
            const std::optional<Place> lower =
                far_side(start, out, from.low - grains(meshes_.settings.max_drop), from.low - step_ - 1);
            if (level) try_jump({area, {start, 0}}, *level, out);
            if (lower && (!level || norm(lower->spot.at - start) < norm(level->spot.at - start)))
                try_jump({area, {start, 0}}, *lower, out);
            // The points of a long edge may all miss a stepping stone, so the jump to one is found from the stone.
            if (width_of(area, out) > Ledges::cells_apart * cell_) return;
            const std::optional<Place> shore =
                far_side(start, out, from.low - step_, from.high + grains(meshes_.settings.max_drop));
            if (shore && width_of(shore->area, out) > width_of(area, out))
                try_jump(*shore, {area, {start, 0}}, Vec2i{} - out);
        });
    }

    std::vector<Passage> jumps;

private:
    [[nodiscard]] Grains width_of(std::uint32_t area, Vec2i out) const {
        const Rect& rect = ground_.areas[area].rect;
        return std::abs(cross(rect.high - rect.low, out));
    }

    /// Returns the nearest ground that way between two heights, unless that is too near to be beyond a gap.
    [[nodiscard]] std::optional<Place> far_side(Vec2i start, Vec2i out, Grains lowest, Grains highest) const {
        const Rect line = Rect::round(start + out * cell_, start + out * (grains(meshes_.settings.max_jump) + margin_));
        std::optional<Place> nearest;
        ground_.for_each_area(line, [&](std::uint32_t index) {
            const Area& area = ground_.areas[index];
            if (area.high < lowest || area.low > highest) return;
            const Place place = ground_.place_in(index, area.rect, {start, area.high});
            if (!nearest || dot(place.spot.at - nearest->spot.at, out) < 0) nearest = place;
        });
        return nearest && dot(nearest->spot.at - start, out) > margin_ - 2 * cell_ ? nearest : std::nullopt;
    }

    [[nodiscard]] bool is_gap(const Spot& from, const Spot& to) const {
        const Vec3 above = point_of({(from.at + to.at) / 2, from.z + step_});
        const Vec3 down{0, 0, -metres(from.z - std::min(from.z, to.z) + 2 * step_)};
        return !raycast_level(meshes_.level, meshes_.to_world(above), meshes_.to_world(down), ground_.params.filter());
    }

    /// Returns how far the navmesh goes on straight from a place, up to longest_run_up, and where that ends.
    [[nodiscard]] std::pair<Grains, Place> room_from(const Place& place, Vec2i way) const {
        for (Grains length = longest_run_up; length >= cell_; length /= 2) {
            const Spot end{place.spot.at + way * length, place.spot.z};
            std::uint32_t steps = 0;
            if (const std::optional<std::uint32_t> area = ground_.walk(place, end, steps))
                return {length, {*area, end}};
        }
        return {0, place};
    }

    void try_jump(Place edge, Place end, Vec2i out) {
        const Vec2i across = end.spot.at - edge.spot.at;
        const std::optional<Grains> top = ledges_.height_at(ground_.areas[edge.area], edge.spot.at);
        if (!top || ledges_.stopped({edge.spot.at, *top + ledges_.lift() + step_}, {across, 0})) return;
        const std::optional<Grains> bottom = ledges_.height_at(ground_.areas[end.area], end.spot.at);
        if (!bottom || *bottom > *top + step_) return;
        edge.spot.z = *top;
        end.spot.z = *bottom;
        const Spot over_end{end.spot.at, *top + ledges_.lift() + step_};
        if (!is_gap(edge.spot, end.spot) || ledges_.landing(over_end, over_end.z - *bottom - ledges_.lift())) return;
        if (ledges_.stopped({edge.spot.at, std::max(*top, *bottom) + ledges_.lift()}, {across, 0})) return;

        const auto [run_up, start] = room_from(edge, Vec2i{} - out);
        Passage jump{.from = start,
                     .to = end,
                     .cost = norm(end.spot.at - start.spot.at) + jump_cost,
                     .span = norm(across),
                     .run_up = std::min(run_up, room_from(end, out).first) + grains(ground_.params.radius),
                     .clearance = 0};
        for (const Grains height : clearances) {
            if (ledges_.stopped({start.spot.at, *top + height}, {end.spot.at - start.spot.at, 0})) break;
            jump.clearance = height;
        }
        if (jump.clearance > 0) jumps.push_back(jump);
    }

    const NavMeshSet& meshes_;
    const NavMesh& ground_;
    Ledges ledges_;
    Grains cell_;
    Grains step_;
    Grains margin_;  ///< By which the navmesh keeps off both sides of a gap together.
};

}  // namespace

std::vector<Passage> find_jumps(const NavMeshSet& meshes, std::span<const std::uint32_t> open, const NavMesh& ground) {
    JumpFinder finder{meshes, ground};
    if (meshes.settings.max_jump > 0 && meshes.gravity > 0) finder.run(open);
    return std::move(finder.jumps);
}

}  // namespace fixstep::detail::nav
