// Divides a level into a quadtree, so that level ground costs only its outline, and bakes each leaf into the navmesh.
#include "gameplay/navigation/bake.hpp"

#include <numeric>

namespace fixstep::detail::nav {
namespace {

/// The widest area, in cells. Across larger ones a search would misjudge distances, and obstacles would cut one into
/// too many pieces.
constexpr Grains widest_plain = 4 * tile_cells;

/// Together these keep a bake within a few seconds and a few hundred megabytes.
constexpr std::size_t most_faces = 1 << 20;
constexpr std::size_t most_areas = 1 << 18;
constexpr std::size_t most_seams = 1 << 22;
constexpr std::size_t most_spans = 1 << 20;
constexpr std::size_t most_listed = 1 << 23;
/// A bound on the work, counted in cells that faces touch, with each tile counted as one more face that covers it.
constexpr Grains most_effort = Grains{1} << 27;
/// The cost of testing whether a face is in a square, in the units of most_effort.
constexpr Grains sorting_effort = 2;

enum class Cover : std::uint8_t { none, part, whole };

/// How much of a rectangle of cells a face covers as seen from above. It errs towards `part`.
Cover cover_of(const Face& face, const Rect& cells) {
    if (!face.cells.meets(cells)) return Cover::none;
    const Rect outer = cells.grown(1);
    const std::array<Vec2i, 4> corners{outer.low, outer.high, {outer.low.x, outer.high.y}, {outer.high.x, outer.low.y}};
    const auto turn = [](const Vec3& a, const Vec3& b) { return wide_product(a.x, b.y) - wide_product(a.y, b.x); };
    const bool clockwise = is_negative(turn(face.corners[2] - face.corners[0], face.corners[3] - face.corners[1]));
    bool is_whole = true;
    for (std::size_t i = 0; i < face.size; ++i) {
        const Vec3& from = face.corners[i];
        const Vec3 edge = face.corners[(i + 1) % face.size] - from;
        const auto inside = std::count_if(corners.begin(), corners.end(), [&](Vec2i corner) {
            const Wide side = turn(edge, Vec3{corner.x, corner.y, 0} - from);
            return clockwise ? side <= Wide{} : side >= Wide{};
        });
        if (inside == 0) return Cover::none;
        is_whole = is_whole && inside == 4;
    }
    return is_whole ? Cover::whole : Cover::part;
}

class Tiler {
public:
    Tiler(std::vector<Face> faces, NavMesh& ground) : faces_(std::move(faces)), ground_(ground) {}

    /// Builds the quadtree. That is cheap, so a level that is too large is refused before any of it is baked.
    bool divide() {
        if (faces_.empty()) return true;
        Rect all = faces_.front().cells;
        for (const Face& face : faces_)
            all = {Rect::round(all.low, face.cells.low).low, Rect::round(all.high, face.cells.high).high};
        Grains side = tile_cells;
        while (side <= std::max(all.high.x - all.low.x, all.high.y - all.low.y)) side *= 2;
        std::vector<std::uint32_t> every(faces_.size());
        std::iota(every.begin(), every.end(), 0U);
        return divide(all.low, side, every);
    }

    bool bake() {
        Columns columns{ground_.params};
        std::vector<Seam> seams;
        for (const Leaf& leaf : leaves_) {
            const Vec2i border{tile_border, tile_border};
            columns.reset(leaf.is_plain ? leaf.cells.low : leaf.cells.low - border,
                          leaf.is_plain ? 1 : tile_cells + 2 * tile_border);
            for (const std::uint32_t face : leaf.faces) {
                columns.add(faces_[face]);
                if (columns.spans().size() > most_spans) return false;
            }
            Square& square = ground_.squares[leaf.square];
            square.first_area = count_of(ground_.areas);
            if (leaf.is_plain) {
                add_plain(columns, leaf.cells, ground_, seams);
            } else {
                add_floors(columns, ground_, seams);
            }
            square.area_count = count_of(ground_.areas) - square.first_area;
            if (ground_.areas.size() > most_areas || seams.size() > most_seams) return false;
        }
        link_seams(std::move(seams), ground_);
        return true;
    }

private:
    struct Leaf {
        std::uint32_t square;
        Rect cells;
        bool is_plain;
        std::vector<std::uint32_t> faces;
    };

    bool divide(Vec2i first, Grains side, std::span<const std::uint32_t> candidates) {
        Leaf leaf{count_of(ground_.squares), {first, first + Vec2i{side, side}}, side <= widest_plain, {}};
        const Rect bordered = leaf.cells.grown(tile_border);
        Grains touched = (tile_cells + 2 * tile_border) * (tile_cells + 2 * tile_border);
        for (const std::uint32_t index : candidates) {
            const Face& face = faces_[index];
            const Cover cover = cover_of(face, bordered);
            if (cover == Cover::none) continue;
            leaf.faces.push_back(index);
            leaf.is_plain = leaf.is_plain && cover == Cover::whole && face.is_level;
            const Rect part = face.cells.within(bordered);
            touched += (part.high.x - part.low.x + 1) * (part.high.y - part.low.y + 1) * (side == tile_cells ? 1 : 0);
        }
        effort_ += sorting_effort * count_of(candidates) + (side == tile_cells && !leaf.is_plain ? touched : 0);
        if (effort_ > most_effort || listed_ > most_listed || leaves_.size() > most_areas) return false;
        if (leaf.faces.empty()) return true;

        const std::uint32_t square = leaf.square;
        ground_.squares.push_back({{leaf.cells.low * ground_.params.cell(), leaf.cells.high * ground_.params.cell()}});
        if (leaf.is_plain || side == tile_cells) {
            listed_ += leaf.faces.size();
            leaves_.push_back(std::move(leaf));
        } else {
            for (const Vec2i quarter : {Vec2i{0, 0}, Vec2i{1, 0}, Vec2i{0, 1}, Vec2i{1, 1}}) {
                if (!divide(first + quarter * (side / 2), side / 2, leaf.faces)) return false;
            }
        }
        ground_.squares[square].after = count_of(ground_.squares);
        return true;
    }

    std::vector<Face> faces_;
    NavMesh& ground_;
    std::vector<Leaf> leaves_;
    Grains effort_ = 0;
    std::size_t listed_ = 0;
};

}  // namespace

std::optional<NavMesh> bake_mesh(const Level& level, const NavMeshSet& meshes, const AgentParams& params) {
    std::optional<std::vector<Face>> faces = faces_of(level, meshes.frame, params, most_faces);
    if (!faces) return std::nullopt;
    NavMesh ground{params};
    if (Tiler tiler{std::move(*faces), ground}; !tiler.divide() || !tiler.bake()) return std::nullopt;
    link_drops(level, meshes, ground);
    find_regions(ground);
    return ground;
}

}  // namespace fixstep::detail::nav
