// A* over the areas, with obstacles cut out of each as the search comes to it.
#include "gameplay/navigation/search.hpp"

#include <functional>

namespace fixstep::detail::nav {
namespace {

/// Pieces beyond one for each area. When they run out, the search overlooks further obstacles.
constexpr std::size_t spare_pieces = 8192;
/// Rectangles that can be compared in about the time of one step.
constexpr std::uint32_t comparisons_per_step = 32;
/// A drop counts as this much longer than it is, since it is taken slowly.
constexpr Grains drop_cost = 2 * metre;

/// Returns the point of a gate through which the path from one point to another is shortest.
Vec2i crossing_of(const Rect& gate, Vec2i from, Vec2i to) {
    const std::size_t axis = gate.low.x == gate.high.x ? 0 : 1, other = 1 - axis;
    const Grains before = std::abs(gate.low[axis] - from[axis]), after = std::abs(gate.low[axis] - to[axis]);
    Vec2i point = from;
    if (before != 0) point[other] += (to[other] - from[other]) * before / (before + after);
    return gate.nearest(point);
}

bool is_line(const Rect& rect) { return !rect.is_empty() && rect.low != rect.high; }

}  // namespace

PathFinder::PathFinder(const NavMeshSet& meshes, const Obstacles& obstacles)
    : meshes_(&meshes), obstacles_(&obstacles) {
    std::size_t areas = 0;
    for (const NavMesh& ground : meshes.all) {
        areas = std::max(areas, ground.areas.size());
        most_open_ = std::max(most_open_, ground.links.size() + 4 * spare_pieces);
    }
    by_area_.resize(areas);
    touched_.reserve(areas);
    pieces_.reserve(areas + spare_pieces);
    open_.reserve(most_open_);
    gates_.reserve(2 * (areas + spare_pieces) + 2);
    corners_.reserve(2 * (areas + spare_pieces) + 2);
}

std::span<const Corner> PathFinder::find(const PathAgent& agent, const Spot& from, const Spot& to,
                                         std::size_t polished) {
    for (const std::uint32_t area : touched_) by_area_[area] = {};
    touched_.clear();
    pieces_.clear();
    corners_.clear();
    seeker_ = agent;
    steps_ = 1;
    met_obstacle_ = false;

    const std::optional<Located> start = locate(from);
    const std::optional<Located> goal = locate(to);
    if (!start || !goal) return {};
    // Tarjan's algorithm numbers a region after all that it leads to, so a higher region cannot be reached.
    const std::vector<Area>& areas = agent.ground->areas;
    if (areas[start->place.area].region < areas[goal->place.area].region) return {};
    if (walk(start->place, goal->place.spot) == goal->place.area) {
        corners_.push_back({start->place});
        corners_.push_back({goal->place});
    } else if (search(*start, *goal)) {
        list_gates(*start, *goal);
        pull_string();
        polish(polished);
    }
    for (std::size_t i = 1; i < corners_.size() && i <= polished; ++i)
        meshes_->settle(*agent.ground, corners_[i].place);
    return corners_;
}

PathFinder::Pieces PathFinder::pieces_of(std::uint32_t area) {
    if (by_area_[area].first != no_index) return by_area_[area];
    const Area& whole = seeker_.ground->areas[area];
    const Grains clearance = (cells_per_radius + 1) * seeker_.ground->params.cell();
    const std::uint32_t first = count_of(pieces_);
    touched_.push_back(area);
    pieces_.push_back({whole.rect, area});
    steps_ += count_of(obstacles_->blocks()) / comparisons_per_step;
    for (const Block& block : obstacles_->blocks()) {
        const Rect hole = block.rect.grown(clearance);
        if (hole.meets(whole.rect) && block.stops(seeker_, whole.low, whole.high)) cut_out(first, hole);
    }
    return by_area_[area] = {first, count_of(pieces_)};
}

/// Cuts a hole out of the pieces from `first` on.
void PathFinder::cut_out(std::uint32_t first, const Rect& hole) {
    met_obstacle_ = true;
    steps_ += 1 + (count_of(pieces_) - first) / comparisons_per_step;
    for (std::size_t i = pieces_.size(); i-- > first && pieces_.size() + 3 <= touched_.size() + spare_pieces;) {
        const Rect rect = pieces_[i].rect, gone = rect.within(hole);
        if (!gone.has_area()) continue;
        const std::uint32_t area = pieces_[i].area;
        pieces_[i] = pieces_.back();
        pieces_.pop_back();
        for (const Rect& left : {Rect{rect.low, {gone.low.x, rect.high.y}}, Rect{{gone.high.x, rect.low.y}, rect.high},
                                 Rect{{gone.low.x, rect.low.y}, {gone.high.x, gone.low.y}},
                                 Rect{{gone.low.x, gone.high.y}, {gone.high.x, rect.high.y}}}) {
            if (left.has_area()) pieces_.push_back({left, area});
        }
    }
}

std::optional<PathFinder::Located> PathFinder::locate(const Spot& spot) {
    const NavMesh& ground = *seeker_.ground;
    std::optional<Located> best;
    Grains least = std::numeric_limits<Grains>::max();
    ground.for_each_area(Rect{spot.at, spot.at}.grown(ground.snap()), [&](std::uint32_t index) {
        const Area& area = ground.areas[index];
        if (ground.misfit(area, area.rect, spot).value_or(least) >= least) return;
        ++steps_;
        for (auto [piece, end] = pieces_of(index); piece != end; ++piece) {
            const Grains off = ground.misfit(area, pieces_[piece].rect, spot).value_or(least);
            if (off >= least) continue;
            least = off;
            best = {piece, ground.place_in(index, pieces_[piece].rect, spot)};
        }
    });
    return best;
}

bool PathFinder::search(const Located& start, const Located& goal) {
    open_.clear();
    open_.emplace_back(0, start.piece);
    pieces_[start.piece].entry = start.place.spot.at;
    while (!open_.empty()) {
        // A piece is pushed again only with a lower estimate, so the heap has no ties.
        std::pop_heap(open_.begin(), open_.end(), std::greater{});
        const std::uint32_t piece = open_.back().second;
        open_.pop_back();
        if (piece == goal.piece) return true;
        if (!std::exchange(pieces_[piece].is_done, true)) expand(piece, goal.place.spot.at);
    }
    return false;
}

void PathFinder::expand(std::uint32_t piece, Vec2i goal) {
    const Rect rect = pieces_[piece].rect;
    const std::uint32_t area = pieces_[piece].area;
    const auto try_area = [&](std::uint32_t other, const Rect& gate, bool is_drop) {
        const Pieces others = pieces_of(other);
        steps_ += (others.end - others.first) / comparisons_per_step;
        for (std::uint32_t next = others.first; next != others.end; ++next) {
            if (pieces_[next].is_done) continue;
            const Rect shared = is_drop ? gate : gate.within(pieces_[next].rect);
            if (is_drop ? pieces_[next].rect.contains(gate.high) : is_line(shared))
                relax(piece, next, shared, is_drop, goal);
        }
    };
    ++steps_;
    try_area(area, rect, false);
    for (const Link& link : seeker_.ground->links_of(area)) {
        if (link.is_drop ? rect.contains(link.gate.low) : rect.meets(link.gate))
            try_area(link.to, link.is_drop ? link.gate : link.gate.within(rect), link.is_drop);
    }
}

void PathFinder::relax(std::uint32_t from, std::uint32_t to, const Rect& gate, bool is_drop, Vec2i goal) {
    const Piece& parent = pieces_[from];
    const Vec2i entry = is_drop ? gate.high : crossing_of(gate, parent.entry, goal);
    const Grains cost = parent.cost + (is_drop ? norm(gate.low - parent.entry) + norm(entry - gate.low) + drop_cost
                                               : norm(entry - parent.entry));
    const Grains estimate = cost + norm(goal - entry);
    Piece& piece = pieces_[to];
    if (estimate >= piece.estimate || open_.size() == most_open_) return;
    piece = {piece.rect, piece.area, from, gate, is_drop, false, entry, cost, estimate};
    open_.emplace_back(estimate, to);
    std::push_heap(open_.begin(), open_.end(), std::greater{});
}

}  // namespace fixstep::detail::nav
