#pragma once

#include <array>

#include <fixstep/core/result.hpp>
#include "gameplay/navigation/nav_mesh.hpp"
#include "geometry/level.hpp"

/// The stages of baking a navmesh, after Mononen's Recast: faces, a heightfield of solid spans, and floors eroded by
/// the agent's radius. Floors then become rectangles, not polygons: rectangles are exact in integers, and cheap to cut
/// obstacles out of.
namespace fixstep::detail::nav {

/// A flat, convex piece of the level's surface. X and Y are in cells, and Z is in metres.
struct Face {
    std::array<Vec3, 4> corners;
    std::uint32_t size = 3;
    std::uint32_t solid = 0;  ///< The space between faces with the same number is solid, unless that is 0.
    bool is_gentle = false;   ///< Not too steep to stand on.
    bool is_level = false;
    Rect cells;  ///< The first and the last cell that it may touch.
};

/// Continuous ground, with no edge and no second layer. Its heights are in grains.
struct Sheet {
    Grains low = farthest;
    Grains high = -farthest;
    bool is_gentle = true;  ///< No part of it is too steep to stand on.
};

/// A level heightfield. It may have far too many triangles to list, so it is asked about one square at a time.
class Terrain {
public:
    Terrain(const Proxy& proxy, const Basis& frame, const AgentParams& params);

    struct Survey {
        std::size_t triangles = 0;
        bool has_gentle = false;
        std::optional<Sheet> sheet{};  ///< If it covers the whole of the cells.
    };
    [[nodiscard]] Survey survey(const Rect& within) const;
    /// Whether it may touch any of these cells.
    [[nodiscard]] bool meets(const Rect& within) const;
    /// The faces that may touch these cells.
    [[nodiscard]] std::vector<Face> faces(const Rect& within) const;

    Rect cells;

private:
    /// The bounds of some cells, in the heightfield's own frame.
    [[nodiscard]] Aabb box_of(const Rect& within) const;

    const Proxy* proxy_;
    const Heightfield* heights_;
    Basis frame_;
    AgentParams params_;
    Fixed tangent_;
};

/// The static colliders that block an agent.
struct Surfaces {
    std::vector<Face> faces;
    std::vector<Terrain> terrains;
};
/// None if there are more than `most` faces.
std::optional<Surfaces> surfaces_of(const Level& level, const Basis& frame, const AgentParams& params,
                                    std::size_t most);

enum class Cover : std::uint8_t { none, part, whole };
/// How much of a rectangle of cells a face covers as seen from above. It errs towards `part`.
Cover cover_of(const Face& face, const Rect& cells);

/// Tells whether some faces make one Sheet over a rectangle of cells.
class SheetTest {
public:
    explicit SheetTest(const Rect& cells);

    void add(const Face& face);
    [[nodiscard]] std::optional<Sheet> sheet() const;

private:
    Rect rect_;
    Vec2i probe_;
    std::uint64_t loose_edges_ = 0;  ///< A sum of hashes, in which two faces that join cancel their edge.
    std::uint32_t layers_ = 0;
    bool is_spoilt_ = false;
    Sheet sheet_;
};

/// Cells along each side of a tile. Each tile is baked on its own.
inline constexpr Grains tile_cells = 64;
/// Cells to either side within which a steep strip counts as the riser of a step.
inline constexpr int riser_cells = 2;
/// The width, in cells, of the border round a tile that affects what is in the tile and just beside it.
inline constexpr Grains tile_border = cells_per_radius + riser_cells + 1;

/// A solid part of a column, with headroom above it.
struct Span {
    static constexpr std::int32_t never = -(1 << 30);

    std::int32_t low = 0;
    std::int32_t top = 0;
    std::int32_t gentle_top = never;  ///< The top of the highest face in it that is not too steep.
    std::int32_t rise = 0;            ///< How much that face rises within the column.
    std::uint32_t above = 0;          ///< The next span up; 0 for none.
};

/// A heightfield: a square of columns of spans.
class Columns {
public:
    explicit Columns(const AgentParams& params) : headroom_(params.headroom()) {}

    void reset(Vec2i first_cell, Grains side);
    void add(const Face& face);
    /// Adds a sheet to the first column, as a solid of all its heights.
    void add(const Sheet& sheet);

    [[nodiscard]] Vec2i first_cell() const { return first_cell_; }
    [[nodiscard]] Grains side() const { return side_; }
    /// Returns the lowest span of a column; 0 for none. `cell` is relative to first_cell().
    [[nodiscard]] std::uint32_t lowest(Vec2i cell) const {
        return columns_[static_cast<std::size_t>(cell.y * side_ + cell.x)].lowest;
    }
    [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }

private:
    struct Heights {
        std::int32_t low = -Span::never;
        std::int32_t high = Span::never;
    };
    struct Column {
        std::uint32_t lowest = 0;
        /// The last Face::solid that touched it. `filled` is that solid's heights so far.
        std::uint32_t solid = no_index;
        Heights filled;
    };

    void add_row(const Face& face, Grains row, std::span<const Vec3> outline);
    void add_edge(const Vec3& left, const Vec3& right);
    void insert(Column& column, const Face& face, Heights heights);

    Grains headroom_;
    Vec2i first_cell_;
    Grains side_ = 0;
    std::vector<Column> columns_;
    std::vector<Heights> row_;
    std::vector<Span> spans_;
};

/// A stretch of an area's edge beyond which the floor continues. The Seams on the two sides of one edge agree in all
/// but `is_far` and `area`.
struct Seam {
    std::uint8_t axis = 0;    ///< The axis that crosses the seam.
    std::int32_t line = 0;    ///< In cells, as are `from` and `to`.
    std::int32_t height = 0;  ///< Of the floor on the near side, which has the lower cells.
    std::int32_t from = 0;
    bool is_far = false;
    std::uint32_t area = 0;
    std::int32_t to = 0;

    friend auto operator<=>(const Seam&, const Seam&) = default;
};

/// Whether the character can really walk up to a spot, going in this direction. It runs the character's own movement.
/// None if there is nowhere to set out from.
std::optional<bool> can_walk_up(const NavMeshSet& meshes, const AgentParams& params, const Spot& goal, Vec2i direction);

/// Adds the areas of a tile, whose columns include its border. Returns the number of calls of can_walk_up.
std::size_t add_floors(const NavMeshSet& meshes, const Columns& columns, NavMesh& ground, std::vector<Seam>& seams);
/// Adds the areas of a square whose every column, border included, equals this one column. Returns the one that is on
/// `sheet`, if there is such an area. That has no seams.
std::optional<std::uint32_t> add_plain(const Columns& column, const Rect& cells, const std::optional<Sheet>& sheet,
                                       NavMesh& ground, std::vector<Seam>& seams);

/// Links the areas whose seams meet, and each area of `open`, which is sorted, to all that it touches.
void link_areas(std::vector<Seam> seams, std::span<const std::uint32_t> open, NavMesh& ground);
/// Adds a link wherever the character can walk off an edge and land on lower ground. The areas of `open`, which is
/// sorted, have no such edge.
void link_drops(const NavMeshSet& meshes, std::span<const std::uint32_t> open, NavMesh& ground);
/// The same for gaps that it may be able to jump.
std::vector<Passage> find_jumps(const NavMeshSet& meshes, std::span<const std::uint32_t> open, const NavMesh& ground);

/// One way through a ladder or a NavLink, before its ends have been found on a navmesh.
struct GivenPassage {
    Passage passage;
    const Blueprint* blueprint;
    bool is_placed = false;  ///< On some navmesh.
};
std::vector<GivenPassage> given_passages(const Baking& baking, const NavMeshSet& meshes);
/// Gives a navmesh its passages and their links: those of `given` whose ends are on it, and then the jumps.
void link_passages(const NavMeshSet& meshes, std::span<GivenPassage> given, std::span<const Passage> jumps,
                   NavMesh& ground);
/// Sorts the links, and sets each area's range of them.
void index_links(NavMesh& ground);
void find_regions(NavMesh& ground);

/// Bakes the navmesh for one kind of agent. The error names the limit that the level is beyond.
Result<NavMesh> bake_mesh(const NavMeshSet& meshes, const AgentParams& params, std::span<GivenPassage> given);

}  // namespace fixstep::detail::nav
