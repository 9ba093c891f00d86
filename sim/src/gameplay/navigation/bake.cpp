// Divides a level into a quadtree, so that level floors and open ground cost only their outlines, and bakes each leaf
// into the navmesh.
#include "gameplay/navigation/bake.hpp"

#include <numeric>

#include <fixstep/core/format.hpp>

namespace fixstep::detail::nav {
namespace {

/// The widest area, in cells. Across larger ones a search would misjudge distances, and obstacles would cut one into
/// too many pieces.
constexpr Grains widest_plain = 4 * tile_cells;

/// Together these keep a bake within some ten seconds and a gigabyte.
constexpr std::size_t most_faces = limits::triangles;
constexpr std::size_t most_areas = 1 << 20;
constexpr std::size_t most_seams = 1 << 24;
constexpr std::size_t most_spans = 1 << 20;
constexpr std::size_t most_listed = 1 << 24;
/// A bound on the work, counted in cells that faces touch, with each tile counted as one more face that covers it.
constexpr Grains most_effort = Grains{1} << 29;
/// In the same units: testing whether a face is in a square, making a face of a heightfield, and a trial walk.
constexpr Grains sorting_effort = 1;
constexpr Grains making_effort = 32;
constexpr Grains walking_effort = 2048;
constexpr Grains tile_effort = (tile_cells + 2 * tile_border) * (tile_cells + 2 * tile_border);

Error too_many_areas() {
    return Error::of(formatted("its ground takes more than the limit of {} rectangles", most_areas));
}

class Tiler {
public:
    Tiler(const NavMeshSet& meshes, Surfaces surfaces, NavMesh& ground)
        : meshes_(meshes),
          faces_(std::move(surfaces.faces)),
          terrains_(std::move(surfaces.terrains)),
          ground_(ground) {}

    /// Builds the quadtree. That is cheap, so a level that is too large is mostly refused before any of it is baked.
    Result<> divide() {
        std::optional<Rect> all;
        const auto include = [&](const Rect& cells) {
            all = all ? Rect{Rect::round(all->low, cells.low).low, Rect::round(all->high, cells.high).high} : cells;
        };
        for (const Face& face : faces_) include(face.cells);
        for (const Terrain& terrain : terrains_) include(terrain.cells);
        if (!all) return {};
        Grains side = tile_cells;
        while (side <= std::max(all->high.x - all->low.x, all->high.y - all->low.y)) side *= 2;
        std::vector<std::uint32_t> every(faces_.size() + terrains_.size());
        std::iota(every.begin(), every.end(), 0U);
        if (divide(all->low, side, every)) return {};
        return leaves_.size() > most_areas ? too_many_areas() : too_much_effort();
    }

    Result<> bake() {
        Columns columns{ground_.params};
        std::vector<Seam> seams;
        std::vector<std::uint32_t> open;
        for (const Leaf& leaf : leaves_) {
            if (!fill(columns, leaf))
                return Error::of(formatted("one place has more than the limit of {} layers of cells", most_spans));
            Square& square = ground_.squares[leaf.square];
            square.first_area = count_of(ground_.areas);
            if (!leaf.is_plain) {
                effort_ += walking_effort * static_cast<Grains>(add_floors(meshes_, columns, ground_, seams));
            } else if (const auto area = add_plain(columns, leaf.cells, leaf.sheet, ground_, seams)) {
                open.push_back(*area);
            }
            square.area_count = count_of(ground_.areas) - square.first_area;
            if (ground_.areas.size() > most_areas || seams.size() > most_seams) return too_many_areas();
            if (effort_ > most_effort) return too_much_effort();
        }
        link_areas(std::move(seams), open, ground_);
        return {};
    }

private:
    struct Leaf {
        std::uint32_t square;
        Rect cells;
        /// Each is an index into `faces_` or, beyond those, into `terrains_`. Of a plain, only its level faces.
        std::vector<std::uint32_t> surfaces{};
        bool is_plain = false;  ///< It has only level faces that cover it whole, and `sheet`.
        std::optional<Sheet> sheet{};
        bool has_floor = true;
        Grains effort = tile_effort;  ///< Of baking it as a tile.
    };

    [[nodiscard]] Error too_much_effort() const {
        const Fixed side = metres(tile_cells * ground_.params.cell());
        return Error::of(formatted(
            "it has more than the limit of about {} square metres that are near a wall, an edge or a steep slope",
            round(side * side) * (most_effort / (2 * tile_effort))));
    }

    bool fill(Columns& columns, const Leaf& leaf) const {
        columns.reset(leaf.is_plain ? leaf.cells.low : leaf.cells.grown(tile_border).low,
                      leaf.is_plain ? 1 : tile_cells + 2 * tile_border);
        for (const std::uint32_t index : leaf.surfaces) {
            if (index < faces_.size()) {
                columns.add(faces_[index]);
            } else {
                for (const Face& face : terrains_[index - faces_.size()].faces(leaf.cells.grown(tile_border)))
                    columns.add(face);
            }
            if (columns.spans().size() > most_spans) return false;
        }
        if (leaf.sheet) columns.add(*leaf.sheet);
        return true;
    }

    /// Whether a level face leaves the same headroom, or lack of it, all over a sheet.
    [[nodiscard]] bool is_clear_of(const Face& face, const Sheet& sheet) const {
        const Grains z = grains(face.corners[0].z), headroom = ground_.params.headroom();
        const Grains least = std::max(sheet.low - z, z - sheet.high), most = std::max(sheet.high - z, z - sheet.low);
        return least >= headroom || (least >= 0 && most < headroom);
    }

    /// Finds out whether a square that is no wider than widest_plain needs to be divided, or baked cell by cell.
    void survey(Leaf& leaf) {
        const Rect bordered = leaf.cells.grown(tile_border);
        std::vector<std::uint32_t> levels;
        SheetTest test{bordered};
        std::size_t terrains = 0, other_faces = 0;
        std::optional<Sheet> sheet;
        leaf.has_floor = false;
        for (const std::uint32_t index : leaf.surfaces) {
            if (index >= faces_.size()) {
                const Terrain::Survey found = terrains_[index - faces_.size()].survey(bordered);
                ++terrains;
                sheet = found.sheet;
                leaf.has_floor = leaf.has_floor || found.has_gentle;
                leaf.effort += tile_effort + making_effort * static_cast<Grains>(found.triangles);
                effort_ += static_cast<Grains>(found.triangles) / 4;
                continue;
            }
            const Face& face = faces_[index];
            const Rect part = face.cells.within(bordered);
            leaf.effort += (part.high.x - part.low.x + 1) * (part.high.y - part.low.y + 1);
            leaf.has_floor = leaf.has_floor || face.is_gentle;
            if (face.is_level && cover_of(face, bordered) == Cover::whole) {
                levels.push_back(index);
            } else {
                test.add(face);
                ++other_faces;
            }
        }
        if (other_faces > 0) sheet = test.sheet();
        const std::size_t sheets = terrains + (other_faces > 0 ? 1 : 0);
        const auto is_clear = [&](std::uint32_t index) { return is_clear_of(faces_[index], *sheet); };
        leaf.is_plain = sheets == 0 || (sheets == 1 && sheet && std::all_of(levels.begin(), levels.end(), is_clear));
        if (!leaf.is_plain) return;
        leaf.sheet = sheet;
        leaf.surfaces = std::move(levels);
    }

    bool divide(Vec2i first, Grains side, std::span<const std::uint32_t> candidates) {
        Leaf leaf{count_of(ground_.squares), {first, first + Vec2i{side, side}}};
        const Rect bordered = leaf.cells.grown(tile_border);
        std::copy_if(candidates.begin(), candidates.end(), std::back_inserter(leaf.surfaces), [&](std::uint32_t index) {
            return index < faces_.size() ? cover_of(faces_[index], bordered) != Cover::none
                                         : terrains_[index - faces_.size()].meets(bordered);
        });
        effort_ += sorting_effort * count_of(candidates);
        if (leaf.surfaces.empty()) return true;
        if (side <= widest_plain) survey(leaf);
        if (side == tile_cells && !leaf.is_plain && leaf.has_floor) effort_ += leaf.effort;
        if (effort_ > most_effort || listed_ > most_listed || leaves_.size() > most_areas) return false;
        if (!leaf.has_floor) return true;

        const std::uint32_t square = leaf.square;
        ground_.squares.push_back({{leaf.cells.low * ground_.params.cell(), leaf.cells.high * ground_.params.cell()}});
        if (leaf.is_plain || side == tile_cells) {
            listed_ += leaf.surfaces.size();
            leaves_.push_back(std::move(leaf));
        } else {
            for (const Vec2i quarter : {Vec2i{0, 0}, Vec2i{1, 0}, Vec2i{0, 1}, Vec2i{1, 1}}) {
                if (!divide(first + quarter * (side / 2), side / 2, leaf.surfaces)) return false;
            }
        }
        ground_.squares[square].after = count_of(ground_.squares);
        return true;
    }

    const NavMeshSet& meshes_;
    std::vector<Face> faces_;
    std::vector<Terrain> terrains_;
    NavMesh& ground_;
    std::vector<Leaf> leaves_;
    Grains effort_ = 0;
    std::size_t listed_ = 0;
};

}  // namespace

Result<NavMesh> bake_mesh(const NavMeshSet& meshes, const AgentParams& params) {
    std::optional<Surfaces> surfaces = surfaces_of(meshes.level.level(), meshes.frame, params, most_faces);
    if (!surfaces) return Error::of(formatted("its colliders have more than the limit of {} faces", most_faces));
    NavMesh ground{params};
    Tiler tiler{meshes, std::move(*surfaces), ground};
    Result<> done = tiler.divide();
    if (done) done = tiler.bake();
    if (!done) return done.error();
    link_drops(meshes, ground);
    find_regions(ground);
    return ground;
}

}  // namespace fixstep::detail::nav
