#include "gameplay/navigation/nav_mesh.hpp"

#include "characters/capsule.hpp"

namespace fixstep::detail::nav {
namespace {

/// How far below a spot its navmesh area may be, in headrooms: enough for the centre of a target that jumps or falls.
constexpr Grains deepest_ground = 4;
/// An area overhead counts as this many times farther than one underfoot, since things rest on what is below them.
constexpr Grains overhead_weight = 3;
/// An area less than a headroom below counts as this many times nearer, since a point may be something's centre.
constexpr Grains underfoot_share = 4;
/// A longer straight walk is taken in parts.
constexpr int most_crossings = 4096;

/// Returns the link by which a line leaves an area. A link that the line only touches will do if there is no other.
const Link* exit_of(const NavMesh& ground, std::uint32_t area, Vec2i from, Vec2i way) {
    const Rect& rect = ground.areas[area].rect;
    const Link* touched = nullptr;
    for (const Link& link : ground.links_of(area)) {
        if (link.is_off_mesh) continue;
        const std::size_t axis = link.gate.low.x == link.gate.high.x ? 0 : 1;
        if (link.gate.low[axis] == rect.high[axis] ? way[axis] <= 0 : way[axis] >= 0) continue;
        const Grains first = cross(way, link.gate.low - from), second = cross(way, link.gate.high - from);
        if (first == 0 || second == 0) {
            touched = &link;
        } else if ((first < 0) != (second < 0)) {
            return &link;
        }
    }
    return touched;
}

}  // namespace

std::optional<Grains> NavMesh::misfit(const Area& area, const Rect& rect, const Spot& spot) const {
    const Grains headroom = params.headroom(), below = spot.z - area.high, above = area.low - spot.z;
    if (below > deepest_ground * headroom || above > headroom) return std::nullopt;
    const Vec2i aside = rect.nearest(spot.at) - spot.at;
    if (dot(aside, aside) > snap() * snap()) return std::nullopt;
    const auto height = std::max<Grains>(
        {overhead_weight * (above - params.step()), above, below / underfoot_share, below - headroom, 0});
    return dot(aside, aside) + height * height;
}

Place NavMesh::place_in(std::uint32_t area, const Rect& rect, const Spot& spot) const {
    // Keep off the rectangle's edges, since a line along an edge belongs to neither side.
    const Rect inner = rect.grown(-1);
    return {area,
            {(inner.is_empty() ? rect : inner).nearest(spot.at),
             std::clamp<Grains>(spot.z, areas[area].low, areas[area].high)}};
}

std::optional<Place> NavMesh::locate(const Spot& spot, Grains reach, std::uint32_t hint) const {
    if (hint < areas.size() && areas[hint].rect.contains(spot.at) &&
        areas[hint].beyond(spot.z) <= params.headroom() / 4)
        return place_in(hint, areas[hint].rect, spot);
    std::optional<Place> best;
    Grains least = 0;
    const auto consider = [&](std::uint32_t index) {
        const std::optional<Grains> off = misfit(areas[index], areas[index].rect, spot);
        if (!off || (best && *off >= least)) return;
        least = *off;
        best = place_in(index, areas[index].rect, spot);
    };
    for_each_area(Rect{spot.at, spot.at}.grown(reach), consider);
    return best;
}

std::optional<std::uint32_t> NavMesh::walk(const Place& from, const Spot& to, std::uint32_t& steps) const {
    std::uint32_t area = from.area;
    for (int i = 0; i < most_crossings; ++i) {
        ++steps;
        if (areas[area].rect.contains(to.at)) {
            const bool is_that_floor = areas[area].beyond(to.z) <= std::max(params.headroom() / 2, params.step());
            return is_that_floor ? std::optional{area} : std::nullopt;
        }
        const Link* exit = exit_of(*this, area, from.spot.at, to.at - from.spot.at);
        if (exit == nullptr) break;
        area = exit->to;
    }
    return std::nullopt;
}

const NavMesh* NavMeshSet::mesh_for(const CharacterTuning& tuning) const {
    const AgentParams params = AgentParams::of(tuning);
    for (const NavMesh& ground : all) {
        if (ground.params == params) return &ground;
    }
    return nullptr;
}

const NavMesh* NavMeshSet::mesh_for(const World& world, Entity entity, const CharacterTuning& tuning) const {
    const NavMesh* exact = mesh_for(tuning);
    if (exact != nullptr || !world.column<CharacterTuning>().has_own_value(entity.index)) return exact;
    const auto misfit = [&](const NavMesh& ground) {
        const AgentParams& params = ground.params;
        const Fixed lack = max(tuning.radius - params.radius, 0) + max(tuning.height - params.height, 0);
        return std::tuple{params.channel != tuning.channel, lack, params.radius + params.height};
    };
    return &*std::min_element(all.begin(), all.end(),
                              [&](const NavMesh& a, const NavMesh& b) { return misfit(a) < misfit(b); });
}

Vec3 NavMeshSet::point_on(const NavMesh& ground, const Place& place) const {
    const Area& area = ground.areas[place.area];
    const AgentParams& params = ground.params;
    const Vec3 above = to_world(point_of({place.spot.at, area.high + params.cell()}));
    const Vec3 down = frame.z * -metres(area.high - area.low + 2 * params.cell() + params.step());
    const std::optional<Hit> hit = raycast_level(level, above, down, params.filter());
    return hit ? hit->point : to_world(point_of(place.spot));
}

void NavMeshSet::settle(const NavMesh& ground, Place& place) const {
    const Area& area = ground.areas[place.area];
    if (area.high - area.low > ground.params.headroom() / 2) place.spot.z = grains(to_local(point_on(ground, place)).z);
}

Spot NavMeshSet::feet(const Vec3& centre, const CharacterTuning& tuning, const Character& character) const {
    return spot_of(to_local(centre) - Vec3{0, 0, half(height_of(tuning, character.crouched)) + character_skin});
}

}  // namespace fixstep::detail::nav
