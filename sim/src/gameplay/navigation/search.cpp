// A* over the areas, with obstacles cut out of each as the search comes to it.
#include "gameplay/navigation/search.hpp"

#include <functional>

#include "gameplay/navigation/passages.hpp"

namespace fixstep::detail::nav {
namespace {

/// Pieces beyond one for each area. When they run out, the search overlooks further obstacles.
constexpr std::size_t spare_pieces = 8192;
/// Rectangles that can be compared in about the time of one step.
constexpr std::uint32_t comparisons_per_step = 32;
/// A drop counts as this much longer than it is, since it is taken slowly.
constexpr Grains drop_cost = 2 * metre;
/// The steps that are spent on looking for the place nearest to a goal that is out of reach.
constexpr std::uint32_t nearest_steps = 4096;
/// A unit doesn't set out for a place that is no more than this nearer to its goal.
constexpr Grains least_gain = metre / 2;
/// The trigger of a teleporter or a pad is cut out of the navmesh, so it is looked for from each side.
constexpr std::array<Vec2i, 4> portal_sides{{{metre, 0}, {-metre, 0}, {0, metre}, {0, -metre}}};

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
    std::size_t shortcuts = 0;
    for (const NavMesh& ground : meshes.all) {
        std::size_t own = 0;
        for (const Passage& passage : ground.passages)
            own += passage.is_portal() ? portal_sides.size() * portal_sides.size() : passage.entity ? 1 : 0;
        shortcuts = std::max(shortcuts, own);
    }
    shortcuts_.reserve(shortcuts);
    most_open_ += shortcuts;
    by_area_.resize(areas);
    touched_.reserve(areas);
    pieces_.reserve(areas + spare_pieces);
    open_.reserve(most_open_);
    gates_.reserve(2 * (areas + spare_pieces) + 2);
    corners_.reserve(2 * (areas + spare_pieces) + 2);
}

template <class IsEnough>
bool PathFinder::search(const Located& start, Vec2i goal, IsEnough is_enough) {
    list_shortcuts();
    open_.clear();
    open_.emplace_back(0, start.piece);
    pieces_[start.piece].entry = start.place.spot.at;
    while (!open_.empty()) {
        // A piece is pushed again only with a lower estimate, so the heap has no ties.
        std::pop_heap(open_.begin(), open_.end(), std::greater{});
        const std::uint32_t piece = open_.back().second;
        open_.pop_back();
        if (is_enough(piece)) return true;
        if (!std::exchange(pieces_[piece].is_done, true)) expand(piece, goal);
    }
    return false;
}

std::optional<PathFinder::Located> PathFinder::nearest_to(const Located& start, const Spot& goal) {
    const NavMesh& ground = *seeker_.ground;
    const auto distance = [&](const Spot& spot) { return norm(spot.at - goal.at) + std::abs(spot.z - goal.z); };
    std::optional<Located> best;
    Grains least = distance(start.place.spot) - least_gain;
    search(start, goal.at, [&](std::uint32_t piece) {
        const Place place = ground.place_in(pieces_[piece].area, pieces_[piece].rect, goal);
        if (distance(place.spot) < least && ground.areas[place.area].region == ground.areas[start.place.area].region) {
            least = distance(place.spot);
            best = {piece, place};
        }
        return steps_ > nearest_steps;
    });
    return best;
}

std::span<const Corner> PathFinder::find(const PathAgent& agent, const Spot& from, const Spot& to, std::size_t polished,
                                         Aspiration aspiration) {
    for (const std::uint32_t area : touched_) by_area_[area] = {};
    touched_.clear();
    pieces_.clear();
    corners_.clear();
    seeker_ = agent;
    steps_ = 1;
    met_obstacle_ = false;

    const std::optional<Located> start = locate(from);
    if (!start) return {};
    const std::optional<Located> goal = aspiration == Aspiration::goal ? locate(to) : nearest_to(*start, to);
    if (!goal) return {};
    // Tarjan's algorithm numbers a region after all that it leads to, so a higher region cannot be reached.
    const std::vector<Area>& areas = agent.ground->areas;
    if (areas[start->place.area].region < areas[goal->place.area].region) return {};
    if (walk(start->place, goal->place.spot) == goal->place.area) {
        corners_.push_back({start->place});
        corners_.push_back({goal->place});
    } else if (aspiration == Aspiration::nearest ||
               search(*start, goal->place.spot.at, [&](std::uint32_t piece) { return piece == goal->piece; })) {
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

void PathFinder::list_shortcuts() {
    const NavMesh& ground = *seeker_.ground;
    const auto beside = [&](const Place& end, Vec2i side) {
        const std::optional<Located> found = locate({end.spot.at + side, end.spot.z});
        return found && ground.walk(found->place, end.spot, steps_) ? found : std::nullopt;
    };
    shortcuts_.clear();
    for (std::uint32_t index = 0; index < ground.passages.size() && ground.passages[index].entity; ++index) {
        const Passage& passage = ground.passages[index];
        met_obstacle_ = true;
        if (index == seeker_.shunned || !can_take(*meshes_, seeker_, passage)) continue;
        const std::size_t sides = passage.is_portal() ? portal_sides.size() : 1;
        std::array<std::optional<Located>, portal_sides.size()> starts, ends;
        for (std::size_t i = 0; i < sides; ++i) {
            starts[i] = beside(passage.from, passage.is_portal() ? portal_sides[i] : Vec2i{});
            ends[i] = beside(passage.to, passage.is_portal() ? portal_sides[i] : Vec2i{});
        }
        for (std::size_t i = 0; i < sides * sides; ++i) {
            if (const auto& start = starts[i / sides], &end = ends[i % sides]; start && end)
                shortcuts_.push_back({index, *start, *end});
        }
    }
}

void PathFinder::expand(std::uint32_t piece, Vec2i goal) {
    const NavMesh& ground = *seeker_.ground;
    const Rect rect = pieces_[piece].rect;
    const std::uint32_t area = pieces_[piece].area;
    const auto try_area = [&](Link link) {
        const Pieces others = pieces_of(link.to);
        const Rect gate = link.gate;
        steps_ += (others.end - others.first) / comparisons_per_step;
        for (std::uint32_t next = others.first; next != others.end; ++next) {
            if (pieces_[next].is_done) continue;
            if (!link.is_off_mesh) link.gate = gate.within(pieces_[next].rect);
            if (link.is_off_mesh ? pieces_[next].rect.contains(gate.high) : is_line(link.gate))
                relax(piece, next, link, goal);
        }
    };
    const auto is_open = [&](std::uint32_t passage) {
        return passage == no_index || (!ground.passages[passage].entity && passage != seeker_.shunned &&
                                       can_take(*meshes_, seeker_, ground.passages[passage]));
    };
    steps_ += 1 + count_of(shortcuts_) / comparisons_per_step;
    try_area({area, area, rect});
    for (const Link& link : ground.links_of(area)) {
        if (!link.is_off_mesh && rect.meets(link.gate)) try_area({area, link.to, link.gate.within(rect)});
        if (link.is_off_mesh && rect.contains(link.gate.low) && is_open(link.passage)) try_area(link);
    }
    for (const auto& [passage, from, to] : shortcuts_) {
        if (from.piece == piece && !pieces_[to.piece].is_done)
            relax(piece, to.piece, {area, to.place.area, {from.place.spot.at, to.place.spot.at}, true, passage}, goal);
    }
}

/// The heuristic: a straight line, or one by way of a teleporter or a pad.
Grains PathFinder::distance_left(Vec2i from, Vec2i goal) const {
    Grains least = norm(goal - from);
    std::uint32_t last = no_index;
    for (const Shortcut& shortcut : shortcuts_) {
        const Passage& passage = seeker_.ground->passages[shortcut.passage];
        if (passage.is_portal() && std::exchange(last, shortcut.passage) != shortcut.passage)
            least = std::min(least, norm(passage.from.spot.at - from) + norm(goal - passage.to.spot.at));
    }
    return least;
}

void PathFinder::relax(std::uint32_t from, std::uint32_t to, const Link& link, Vec2i goal) {
    const Piece& parent = pieces_[from];
    const Rect& gate = link.gate;
    const Vec2i entry = link.is_off_mesh ? gate.high : crossing_of(gate, parent.entry, goal);
    Grains cost = parent.cost + norm((link.is_off_mesh ? gate.low : entry) - parent.entry);
    if (link.is_off_mesh)
        cost +=
            link.passage != no_index ? seeker_.ground->passages[link.passage].cost : norm(entry - gate.low) + drop_cost;
    const Grains estimate = cost + distance_left(entry, goal);
    Piece& piece = pieces_[to];
    if (estimate >= piece.estimate || open_.size() == most_open_) return;
    piece = {piece.rect, piece.area, from, gate, link.is_off_mesh, false, entry, cost, estimate, link.passage};
    open_.emplace_back(estimate, to);
    std::push_heap(open_.begin(), open_.end(), std::greater{});
}

}  // namespace fixstep::detail::nav
