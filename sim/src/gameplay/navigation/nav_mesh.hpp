#pragma once

#include <optional>
#include <span>
#include <vector>

#include <fixstep/sim/character.hpp>
#include <fixstep/sim/nav_link.hpp>
#include <fixstep/sim/navigation.hpp>

#include "gameplay/navigation/plane.hpp"
#include "world/broad_phase.hpp"

/// The navmesh: rectangles on which a character's centre may be, and the links between them.
namespace fixstep::detail::nav {

/// Cells from a character's centre to its skin. More would find narrower doors, at the square of the cost.
inline constexpr int cells_per_radius = 3;

/// Everything about a character that decides where it can walk. Each distinct value gets its own NavMesh.
struct AgentParams {
    Fixed radius;
    Fixed height;
    Fixed step_height;
    Fixed max_slope;
    Channel channel;
    Responses responses;

    static AgentParams of(const CharacterTuning& tuning) {
        return {tuning.radius,    tuning.height,  tuning.step_height,
                tuning.max_slope, tuning.channel, tuning.responses.with(channels::projectile, Response::ignore)};
    }
    [[nodiscard]] bool is_blocked_by(const Solid& solid) const { return solid.blocks(channel, responses); }
    [[nodiscard]] Filter filter() const { return {channel, responses}; }
    [[nodiscard]] Grains cell() const { return grains(radius + character_skin) / cells_per_radius + 1; }
    /// The step height plus one grain, so that a step of exactly step_height is climbed however its heights round.
    [[nodiscard]] Grains step() const { return grains(step_height) + 1; }
    [[nodiscard]] Grains headroom() const { return grains(height + 2 * character_skin); }

    friend bool operator==(const AgentParams&, const AgentParams&) = default;
};

/// One rectangle of a navmesh. Its heights span at most half of the headroom, or else it is open ground with no other
/// floor within that range. Either way, a height tells it from the floors above and below.
struct Area {
    Rect rect;
    std::int32_t low = 0;
    std::int32_t high = 0;
    std::uint32_t first_link = 0;
    std::uint32_t link_count = 0;
    std::uint32_t region = 0;  ///< Every area of a region can be reached from every other.

    /// Returns how far `z` is outside the area's range of heights.
    [[nodiscard]] Grains beyond(Grains z) const { return std::max<Grains>({low - z, z - high, 0}); }
    [[nodiscard]] Grains middle() const { return (Grains{low} + high) / 2; }
};

struct Link {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    /// The portal: the edge that the two areas share. Off the mesh, `low` is the point to set out from and `high` the
    /// point to land on.
    Rect gate;
    bool is_off_mesh = false;
    std::uint32_t passage = no_index;  ///< An index into NavMesh::passages. Off the mesh without one, it is a drop.
};

/// A square of the quadtree, in preorder. Only leaves have areas.
struct Square {
    Rect rect;
    std::uint32_t after = 0;  ///< The next square that is not inside this one.
    std::uint32_t first_area = 0;
    std::uint32_t area_count = 0;
};

/// A point of an area.
struct Place {
    std::uint32_t area = no_index;
    Spot spot;
};

/// An off-mesh link that takes more than walking off an edge: a jump, a ladder, or one way through a NavLink.
struct Passage {
    LinkKind kind = LinkKind::jump;
    bool is_ladder = false;  ///< Then `kind` is `walk`.
    Entity entity;           ///< None for a jump that the bake has found.
    Place from;
    Place to;
    Grains cost = 0;  ///< In all, as a length.
    // The rest is for jumps.
    Grains span = 0;              ///< From the last point to take off at.
    Grains run_up = farthest;     ///< The room to gain speed in, and to lose it again.
    Grains clearance = farthest;  ///< How high it may rise.

    [[nodiscard]] bool is_portal() const { return kind == LinkKind::teleport || kind == LinkKind::pad; }
};

struct NavMesh {
    struct Share {
        std::uint32_t area;
        std::uint64_t cells_before;
    };

    AgentParams params;
    std::vector<Area> areas;
    std::vector<Link> links;        ///< In order of `from`.
    std::vector<Passage> passages;  ///< Those with an entity come first.
    std::vector<Square> squares;
    std::vector<Share> shares;  ///< The areas in order of region, and one more for the total.
    /// The side, in cells, of the squares in which cliffs are outlined. With 0 they are baked cell by cell.
    Grains cliff_cells = 0;

    [[nodiscard]] std::span<const Link> links_of(std::uint32_t area) const {
        return std::span{links}.subspan(areas[area].first_link, areas[area].link_count);
    }

    /// Calls `visit(index)`, in order, for each area that meets a rectangle.
    template <class Visit>
    void for_each_area(const Rect& rect, Visit visit) const {
        for (std::uint32_t i = 0; i < squares.size();) {
            const Square& square = squares[i];
            const bool meets = square.rect.meets(rect);
            for (std::uint32_t k = 0; meets && k < square.area_count; ++k) {
                if (areas[square.first_area + k].rect.meets(rect)) visit(square.first_area + k);
            }
            i = meets ? i + 1 : square.after;
        }
    }

    /// How far to the side of the navmesh a unit or a goal may be, and still count as on it.
    [[nodiscard]] Grains snap() const {
        return 3 * metre / 2 + grains(params.radius) + 2 * cliff_cells * params.cell();
    }
    /// Returns a weighted squared distance from a spot to a rectangle of an area. None if that is out of reach.
    [[nodiscard]] std::optional<Grains> misfit(const Area& area, const Rect& rect, const Spot& spot) const;
    [[nodiscard]] Place place_in(std::uint32_t area, const Rect& rect, const Spot& spot) const;
    /// Returns the nearest place within `reach` horizontally. `hint` is a guess of the area: any value is safe, and the
    /// right one saves time.
    [[nodiscard]] std::optional<Place> locate(const Spot& spot, Grains reach, std::uint32_t hint = no_index) const;
    /// A navmesh raycast: returns the area in which a straight walk ends, if it stays on the navmesh. Adds the number
    /// of areas crossed to `steps`.
    [[nodiscard]] std::optional<std::uint32_t> walk(const Place& from, const Spot& to, std::uint32_t& steps) const;
};

/// The navmeshes of a scene, one for each distinct AgentParams. The rules hold them.
struct NavMeshSet {
    static constexpr std::string_view name = "fixstep.navigation";

    explicit NavMeshSet(const Level& of) : level(of) {}

    BroadPhase level;
    Quat upright;  ///< Of a character that stands against the world's gravity.
    Basis frame;   ///< The same.
    NavigationSettings settings;
    Fixed gravity;
    std::vector<NavMesh> all;
    std::vector<Entity> static_hazards;

    [[nodiscard]] const NavMesh* mesh_for(const CharacterTuning& tuning) const;
    /// The same, but a character whose tuning is its own gets the smallest mesh that it fits on, or else the largest.
    [[nodiscard]] const NavMesh* mesh_for(const World& world, Entity entity, const CharacterTuning& tuning) const;
    [[nodiscard]] Vec3 to_local(const Vec3& v) const { return frame.z.z == 1 ? v : frame.to_local(v); }
    [[nodiscard]] Vec3 to_world(const Vec3& v) const { return frame.z.z == 1 ? v : frame.to_world(v); }
    /// Returns the point of the level at a place. An area knows only the range of its heights, so this casts a ray.
    [[nodiscard]] Vec3 point_on(const NavMesh& ground, const Place& place) const;
    /// Gives a place on open ground its true height. Any other is near enough to that already.
    void settle(const NavMesh& ground, Place& place) const;
    [[nodiscard]] Spot feet(const Vec3& centre, const CharacterTuning& tuning, const Character& character) const;
};

}  // namespace fixstep::detail::nav
