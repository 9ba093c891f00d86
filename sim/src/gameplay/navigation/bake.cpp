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

/// A cliff is a tile of one Sheet that is partly too steep. Baking one cell by cell takes a few milliseconds, so a
/// level with more than `most_exact_cliffs` has them outlined in squares: the smallest that keep within
/// `most_cliff_squares`.
constexpr std::size_t most_exact_cliffs = 1'500;
constexpr std::size_t most_cliff_squares = 400'000;
constexpr std::array<Grains, 5> cliff_sizes{0, 8, 16, 32, tile_cells};

constexpr std::array quarters{Vec2i{0, 0}, Vec2i{1, 0}, Vec2i{0, 1}, Vec2i{1, 1}};

Error too_many_areas() {
    return Error::of(formatted("its ground takes more than the limit of {} rectangles", most_areas));
}

class Tiler {
public:
    Tiler(const NavMeshSet& meshes, const Surfaces& surfaces, NavMesh& ground)
        : meshes_(meshes), faces_(surfaces.faces), terrains_(surfaces.terrains), ground_(ground) {}

    [[nodiscard]] bool has_too_many_cliffs() const {
        return cliffs_ > (ground_.cliff_cells == 0 ? most_exact_cliffs : most_cliff_squares);
    }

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

    Result<> bake(std::span<GivenPassage> given) {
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
        link_drops(meshes_, open, ground_);
        link_passages(meshes_, given, find_jumps(meshes_, open, ground_), ground_);
        find_regions(ground_);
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
        bool is_cliff = false;  ///< It would be a plain if all of its sheet were gentle.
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
        leaf.is_cliff = leaf.is_plain && sheets == 1 && !sheet->is_gentle;
        leaf.is_plain = leaf.is_plain && !leaf.is_cliff;
        if (!leaf.is_plain) return;
        leaf.sheet = sheet;
        leaf.surfaces = std::move(levels);
    }

    std::uint32_t add_square(const Rect& cells) {
        ground_.squares.push_back({{cells.low * ground_.params.cell(), cells.high * ground_.params.cell()}});
        return count_of(ground_.squares) - 1;
    }

    /// Makes plains of the gentle squares of a cliff, and leaves out the rest.
    void outline_cliff(const Leaf& cliff) {
        const Rect bordered = cliff.cells.grown(tile_border);
        std::vector<Face> faces;
        std::vector<std::uint32_t> levels;
        for (const std::uint32_t index : cliff.surfaces) {
            if (index >= faces_.size()) {
                faces = terrains_[index - faces_.size()].faces(bordered);
            } else if (faces_[index].is_level && cover_of(faces_[index], bordered) == Cover::whole) {
                levels.push_back(index);
            } else {
                faces.push_back(faces_[index]);
            }
        }
        std::vector<const Face*> all;
        all.reserve(faces.size());
        for (const Face& face : faces) all.push_back(&face);
        outline(cliff.cells.low, tile_cells, all, levels);
    }

    void outline(Vec2i first, Grains side, std::vector<const Face*> faces, const std::vector<std::uint32_t>& levels) {
        const Rect cells{first, first + Vec2i{side, side}};
        std::erase_if(faces,
                      [&](const Face* face) { return cover_of(*face, cells.grown(tile_border)) == Cover::none; });
        const auto gentle = std::count_if(faces.begin(), faces.end(), [](const Face* face) { return face->is_gentle; });
        if (gentle == 0 || (gentle < std::ssize(faces) && side == ground_.cliff_cells)) return;
        const std::uint32_t square = add_square(cells);
        if (gentle == std::ssize(faces)) {
            Sheet sheet;
            for (const Face* face : faces) {
                for (const Vec3& corner : face->corners)
                    sheet = {std::min(sheet.low, grains(corner.z) - 1), std::max(sheet.high, grains(corner.z) + 1)};
            }
            leaves_.push_back({square, cells, levels, true, sheet});
            ++cliffs_;
        } else {
            for (const Vec2i quarter : quarters) outline(first + quarter * (side / 2), side / 2, faces, levels);
        }
        ground_.squares[square].after = count_of(ground_.squares);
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
        const bool is_tile = side == tile_cells && !leaf.is_plain && leaf.has_floor;
        if (is_tile && leaf.is_cliff && ground_.cliff_cells != 0) {
            outline_cliff(leaf);
            return !has_too_many_cliffs();
        }
        effort_ += is_tile ? leaf.effort : 0;
        cliffs_ += is_tile && leaf.is_cliff ? 1 : 0;
        if (effort_ > most_effort || listed_ > most_listed || leaves_.size() > most_areas || has_too_many_cliffs())
            return false;
        if (!leaf.has_floor) return true;

        const std::uint32_t square = add_square(leaf.cells);
        if (leaf.is_plain || side == tile_cells) {
            listed_ += leaf.surfaces.size();
            leaves_.push_back(std::move(leaf));
        } else {
            for (const Vec2i quarter : quarters) {
                if (!divide(first + quarter * (side / 2), side / 2, leaf.surfaces)) return false;
            }
        }
        ground_.squares[square].after = count_of(ground_.squares);
        return true;
    }

    const NavMeshSet& meshes_;
    const std::vector<Face>& faces_;
    const std::vector<Terrain>& terrains_;
    NavMesh& ground_;
    std::vector<Leaf> leaves_;
    Grains effort_ = 0;
    std::size_t listed_ = 0;
    std::size_t cliffs_ = 0;  ///< Tiles if they are baked exactly, or else squares.
};

}  // namespace

Result<NavMesh> bake_mesh(const NavMeshSet& meshes, const AgentParams& params, std::span<GivenPassage> given) {
    const std::optional<Surfaces> surfaces = surfaces_of(meshes.level.level(), meshes.frame, params, most_faces);
    if (!surfaces) return Error::of(formatted("its colliders have more than the limit of {} faces", most_faces));
    for (const Grains cliff_cells : cliff_sizes) {
        NavMesh ground{.params = params, .cliff_cells = cliff_cells};
        Tiler tiler{meshes, *surfaces, ground};
        Result<> done = tiler.divide();
        if (tiler.has_too_many_cliffs()) continue;
        if (done) done = tiler.bake(given);
        if (!done) return done.error();
        return ground;
    }
    return too_many_areas();
}

}  // namespace fixstep::detail::nav
