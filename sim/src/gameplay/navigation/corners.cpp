// String pulling: turns the pieces that a search went through into the corners of a path.
#include "gameplay/navigation/search.hpp"

namespace fixstep::detail::nav {
namespace {

/// A path keeps this many grains inside each gate (portal), so that rounding doesn't put a line along it outside.
constexpr Grains gate_margin = 2;
/// After this many corners in a row that are out of sight, no farther one is tried.
constexpr int most_misses = 3;
/// In cells: how far a corner stands off from the wall, where there is room, for a walker to swing round it.
constexpr Grains corner_room = 2;
/// A corner is drawn in by corner_room at a time, at most most_draws times, while each metre that it moves shortens the
/// path by more than slightest_bend.
constexpr int most_draws = 8;
constexpr Grains slightest_bend = metre / 8;

}  // namespace

Grains length_of(std::span<const Corner> corners) {
    Grains length = 0;
    for (std::size_t i = 1; i < corners.size(); ++i)
        length += norm(corners[i].place.spot.at - corners[i - 1].place.spot.at);
    return length;
}

std::optional<std::uint32_t> PathFinder::walk(const Place& from, const Spot& to) {
    const std::optional<std::uint32_t> end = seeker_.ground->walk(from, to, steps_);
    if (!end || obstacles_->are_clear_of(seeker_, from.spot, to)) return end;
    met_obstacle_ = true;
    return std::nullopt;
}

void PathFinder::list_gates(const Located& start, const Located& goal) {
    const std::vector<Area>& areas = seeker_.ground->areas;
    const auto add_point = [&](const Corner& corner) {
        gates_.push_back({corner.place.spot.at, corner.place.spot.at, corner});
    };
    gates_.clear();
    add_point({goal.place});
    for (const Piece* piece = &pieces_[goal.piece]; piece->parent != no_index; piece = &pieces_[piece->parent]) {
        const Piece& parent = pieces_[piece->parent];
        const Area& area = areas[piece->area];
        const Rect& gate = piece->gate;
        if (piece->is_off_mesh) {
            add_point({{piece->area, {gate.high, area.middle()}}, true, piece->passage});
            add_point({{parent.area, {gate.low, areas[parent.area].middle()}}});
            continue;
        }
        const std::size_t axis = gate.low.x == gate.high.x ? 0 : 1;
        Vec2i margin;
        margin[1 - axis] = std::min(gate_margin, (gate.high[1 - axis] - gate.low[1 - axis]) / 2);
        const Vec2i low = gate.low + margin, high = gate.high - margin;
        const bool is_high_left = (gate.low[axis] == parent.rect.high[axis]) == (axis == 0);
        const Grains z = std::clamp<Grains>(areas[parent.area].middle(), area.low, area.high);
        gates_.push_back({is_high_left ? high : low, is_high_left ? low : high, {{piece->area, {{}, z}}}});
    }
    add_point({start.place});
    std::reverse(gates_.begin(), gates_.end());
}

/// The funnel algorithm of Lee and Preparata, starting again from each corner that it finds.
void PathFinder::pull_string() {
    corners_.push_back(gates_.front().corner);
    for (std::size_t apex = 0; apex + 1 < gates_.size();) {
        const Vec2i from = corners_.back().place.spot.at;
        std::size_t left = apex + 1, right = apex + 1;
        bool turns_left = true;
        for (std::size_t i = apex + 1; i < gates_.size(); ++i) {
            const Gate& gate = gates_[i];
            const Vec2i to_left = gates_[left].left - from, to_right = gates_[right].right - from;
            if (cross(to_left, gate.right - from) > 0) break;
            if (cross(to_right, gate.left - from) < 0) {
                turns_left = false;
                break;
            }
            if (cross(to_left, gate.left - from) <= 0) left = i;
            if (cross(to_right, gate.right - from) >= 0) right = i;
            // The path goes through a gate that is a point, even if it need not bend there.
            if (gate.left == gate.right) break;
        }
        apex = turns_left ? left : right;
        corners_.push_back(gates_[apex].corner);
        corners_.back().place.spot.at = turns_left ? gates_[apex].left : gates_[apex].right;
    }
}

/// The path is taut within the pieces that the search chose, but the navmesh beside them may offer a short cut.
void PathFinder::polish(std::size_t count) {
    for (std::size_t from = 0; from <= count && from + 1 < corners_.size(); ++from) {
        std::size_t seen = from + 1;
        int misses = 0;
        for (std::size_t to = from + 2; to < corners_.size() && misses < most_misses; ++to) {
            if (corners_[to].is_landing || corners_[to - 1].is_landing) break;
            ++misses;
            if (!walk(corners_[from].place, corners_[to].place.spot)) continue;
            seen = to;
            misses = 0;
        }
        corners_.erase(corners_.begin() + static_cast<std::ptrdiff_t>(from + 1),
                       corners_.begin() + static_cast<std::ptrdiff_t>(seen));
        if (from > 0 && !corners_[from].is_landing && !corners_[from + 1].is_landing) settle(from);
    }
}

/// Moves a corner. Returns false, with nothing changed, if the path would then leave the navmesh.
bool PathFinder::shift(std::size_t corner, Vec2i by) {
    Place& place = corners_[corner].place;
    const Spot moved{place.spot.at + by, place.spot.z};
    const std::optional<std::uint32_t> area = walk(corners_[corner - 1].place, moved);
    if (!area || !walk({*area, moved}, corners_[corner + 1].place.spot)) return false;
    const Area& ground = seeker_.ground->areas[*area];
    place = {*area, {moved.at, std::clamp<Grains>(moved.z, ground.low, ground.high)}};
    return true;
}

/// A corner may belong to a piece only, with no wall there. Draws it in as far as it will go, and then stands it off
/// the wall.
void PathFinder::settle(std::size_t corner) {
    const Grains cell = seeker_.ground->params.cell();
    const std::span<const Corner> bend = std::span{corners_}.subspan(corner - 1, 3);
    const auto outwards = [&] {
        const Vec2i at = bend[1].place.spot.at;
        return with_length(at - bend[0].place.spot.at, metre) + with_length(at - bend[2].place.spot.at, metre);
    };
    for (std::size_t axis = 0; axis < 2; ++axis) {
        for (int i = 0; i < most_draws && std::abs(outwards()[axis]) > slightest_bend; ++i) {
            Vec2i by;
            by[axis] = (outwards()[axis] > 0 ? -cell : cell) * corner_room;
            if (!shift(corner, by)) break;
        }
    }
    const Vec2i out = outwards();
    if (!shift(corner, with_length(out, corner_room * cell))) shift(corner, with_length(out, cell));
}

}  // namespace fixstep::detail::nav
