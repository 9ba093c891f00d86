#pragma once

#include <array>

#include "gameplay/navigation/nav_mesh.hpp"
#include "geometry/level.hpp"

/// The stages of baking, after Mononen's Recast: faces, columns of solid spans, floors narrowed by the radius. Floors
/// then become rectangles, not polygons, which are exact in integers and cheap to cut obstacles out of.
namespace fixstep::detail::nav {

/// A flat, convex piece of the level's surface. X and Y are in cells, and Z is in metres.
struct Face {
    std::array<Vec3, 4> corners;
    std::uint32_t size = 3;
    std::uint32_t solid = 0;  ///< All that lies between faces of one number is filled.
    bool is_gentle = false;   ///< Not too steep to stand on.
    bool is_level = false;
    Rect cells;  ///< The first and the last that it may touch.
};

/// Of every static collider that blocks this build. None if they are more than `most`.
std::optional<std::vector<Face>> faces_of(const Level& level, const Basis& frame, const AgentParams& params,
                                          std::size_t most);

/// Cells along a tile, which is baked on its own.
inline constexpr Grains tile_cells = 64;
/// Cells to either side within which a steep strip counts as the riser of a step.
inline constexpr int riser_cells = 2;
/// Cells round a tile that decide what is in it and just beside it.
inline constexpr Grains tile_border = cells_per_radius + riser_cells + 1;

/// A solid part of a column, with headroom above it.
struct Span {
    static constexpr std::int32_t never = -(1 << 30);

    std::int32_t low = 0;
    std::int32_t top = 0;
    std::int32_t gentle_top = never;  ///< Of the highest face in it that is gentle.
    std::int32_t rise = 0;            ///< Of that face, within the column.
    std::uint32_t above = 0;          ///< The next span up; 0 for none.
};

/// A square of columns.
class Columns {
public:
    explicit Columns(const AgentParams& params) : headroom_(params.headroom()) {}

    void reset(Vec2i first_cell, Grains side);
    void add(const Face& face);

    [[nodiscard]] Vec2i first_cell() const { return first_cell_; }
    [[nodiscard]] Grains side() const { return side_; }
    /// The lowest span of a column, counted from the first cell; 0 for none.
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
        std::uint32_t solid = no_index;  ///< The last that touched it, with the heights that it has so far.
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

/// A run of an area's edge at which the floor goes on. The two sides of one edge agree in all but `is_far` and `area`.
struct Seam {
    std::uint8_t axis = 0;    ///< The one that crosses it.
    std::int32_t line = 0;    ///< In cells, as are `from` and `to`.
    std::int32_t height = 0;  ///< Of the floor on the near side, which has the lower cells.
    std::int32_t from = 0;
    bool is_far = false;
    std::uint32_t area = 0;
    std::int32_t to = 0;

    friend auto operator<=>(const Seam&, const Seam&) = default;
};

/// Adds the areas of a tile, whose columns include its border.
void add_floors(const Columns& columns, NavMesh& ground, std::vector<Seam>& seams);
/// Adds the areas of a square that is everywhere, border and all, like this one column.
void add_plain(const Columns& column, const Rect& cells, NavMesh& ground, std::vector<Seam>& seams);

/// Links the areas whose seams meet.
void link_seams(std::vector<Seam> seams, NavMesh& ground);
/// Adds a link wherever the character can walk off an edge and land on lower ground.
void link_drops(const Level& level, const NavMeshSet& meshes, NavMesh& ground);
/// Puts the links in order and tells the areas.
void index_links(NavMesh& ground);
void find_regions(NavMesh& ground);

/// None if the level is too large for this build.
std::optional<NavMesh> bake_mesh(const Level& level, const NavMeshSet& meshes, const AgentParams& params);

}  // namespace fixstep::detail::nav
