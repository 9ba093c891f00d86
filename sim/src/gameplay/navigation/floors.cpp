// Erodes the walkable tops of a tile's spans by the agent's radius, and merges them into rectangular areas.
#include "gameplay/navigation/bake.hpp"

namespace fixstep::detail::nav {
namespace {

/// Directions are +X, +Y, -X and -Y, so the axis is the lowest bit and the opposite is two away.
constexpr std::size_t directions = 4;

bool is_standable(const Span& span, Grains step) { return Grains{span.top} - span.gentle_top <= step; }

class FloorMaker {
public:
    FloorMaker(const NavMeshSet& meshes, const Columns& columns, NavMesh& ground)
        : meshes_(meshes),
          columns_(columns),
          spans_(columns.spans()),
          ground_(ground),
          step_(ground.params.step()),
          headroom_(ground.params.headroom()),
          beside_(spans_.size()),
          is_floor_(spans_.size()),
          area_of_(spans_.size(), no_index) {}

    /// Returns the number of trial walks.
    std::size_t run(std::vector<Seam>& seams) {
        for_each_span(0, [&](Vec2i cell, std::uint32_t span) { join(cell, span); });
        for (std::uint32_t span = 1; span < spans_.size(); ++span)
            is_floor_[span] = is_standable(spans_[span], step_) || is_riser(span) ? 1 : 0;
        // Together, these passes erode by an octagon of radius cells_per_radius.
        static_assert(cells_per_radius == 3);
        for (const auto& [along_x, along_y] :
             {std::pair{true, false}, {false, true}, {true, true}, {true, false}, {false, true}})
            erode(along_x, along_y);
        if (has_steps_) {
            for_each_span(tile_border, [&](Vec2i cell, std::uint32_t span) {
                if (is_floor_[span] != 0 && !can_be_climbed_to(cell, span)) is_floor_[span] = 0;
            });
        }

        first_area_ = count_of(ground_.areas);
        for_each_span(tile_border, [&](Vec2i cell, std::uint32_t span) {
            if (is_free(span)) grow_area(cell, span);
        });
        last_seams_.assign(directions * (ground_.areas.size() - first_area_), no_index);
        for_each_span(tile_border, [&](Vec2i cell, std::uint32_t span) {
            for (std::size_t way = 0; is_floor_[span] != 0 && way < directions; ++way) add_seam(cell, span, way, seams);
        });
        return trials_;
    }

private:
    template <class Visit>
    void for_each_span(Grains border, Visit visit) const {
        for (Grains y = border; y < columns_.side() - border; ++y) {
            for (Grains x = border; x < columns_.side() - border; ++x) {
                for (std::uint32_t span = columns_.lowest({x, y}); span != 0; span = spans_[span].above)
                    visit(Vec2i{x, y}, span);
            }
        }
    }

    [[nodiscard]] bool can_cross(const Span& a, const Span& b) const {
        const Grains top = std::max(a.top, b.top);
        const auto has_room = [&](const Span& s) { return s.above == 0 || spans_[s.above].low - top >= headroom_; };
        return a.top - a.rise - b.top <= step_ && b.top - b.rise - a.top <= step_ && has_room(a) && has_room(b);
    }

    void join(Vec2i cell, std::uint32_t span) {
        for (std::size_t axis = 0; axis < 2; ++axis) {
            Vec2i next = cell;
            if (++next[axis] == columns_.side()) continue;
            std::uint32_t other = columns_.lowest(next);
            while (other != 0 && !can_cross(spans_[span], spans_[other])) other = spans_[other].above;
            if (other == 0) continue;
            beside_[span][axis] = other;
            beside_[other][axis + 2] = span;
            has_steps_ = has_steps_ || std::abs(step_between(span, other)) > step_ / (2 * cells_per_radius);
        }
    }

    /// How far the floor steps up from one span to the next, beyond their slopes. Negative for a step down.
    [[nodiscard]] Grains step_between(std::uint32_t from, std::uint32_t to) const {
        const Span &a = spans_[from], &b = spans_[to];
        return std::max(b.top - b.rise - a.top, 0) - std::max(a.top - a.rise - b.top, 0);
    }

    /// Steps that follow each other within the capsule's width may be too much together, though each is low enough, and
    /// a low ridge may offer no tread. There the character's own movement decides.
    bool can_be_climbed_to(Vec2i cell, std::uint32_t span) {
        const Grains size = ground_.params.cell();
        const auto is_steep = [&](std::uint32_t at) {
            return Grains{spans_[at].top} - spans_[at].gentle_top > size / 4;
        };
        std::array<Grains, directions> descents{};
        bool is_rough = is_steep(span);
        for (std::size_t way = 0; way < directions; ++way) {
            std::uint32_t at = span;
            for (int i = 0; i < cells_per_radius && beside_[at][way] != 0; ++i, at = beside_[at][way]) {
                descents[way] -= step_between(at, beside_[at][way]);
                is_rough = is_rough || is_steep(beside_[at][way]);
            }
        }
        Vec2i uphill{descents[2] - descents[0], descents[3] - descents[1]};
        if (std::max(std::abs(uphill.x), std::abs(uphill.y)) <= step_) {
            if (!is_rough || *std::max_element(descents.begin(), descents.end()) <= step_ / 3) return true;
            for (std::size_t axis = 0; axis < 2; ++axis) {
                const Grains behind = std::max<Grains>(descents[axis + 2], 0),
                             ahead = std::max<Grains>(descents[axis], 0);
                uphill[axis] = behind > ahead ? behind : -ahead;
            }
        }
        const Spot goal{(columns_.first_cell() + cell) * size + Vec2i{size, size} / 2, spans_[span].top};
        const Vec2i straight = std::abs(uphill.x) > std::abs(uphill.y) ? Vec2i{uphill.x, 0} : Vec2i{0, uphill.y};
        ++trials_;
        const std::optional<bool> answer = can_walk_up(meshes_, ground_.params, goal, uphill);
        if (answer.value_or(false) || straight == uphill) return answer.value_or(true);
        ++trials_;
        return can_walk_up(meshes_, ground_.params, goal, straight).value_or(!answer);
    }

    /// Whether a steep span is part of a narrow strip between floors that are no more than a step apart.
    [[nodiscard]] bool is_riser(std::uint32_t span) const {
        const auto floor_towards = [&](std::size_t way) {
            std::uint32_t at = span;
            for (int i = 0; i < riser_cells && !is_standable(spans_[at], step_); ++i) at = beside_[at][way];
            return is_standable(spans_[at], step_) ? at : 0;
        };
        for (std::size_t axis = 0; axis < 2; ++axis) {
            const std::uint32_t a = floor_towards(axis), b = floor_towards(axis + 2);
            if (a == 0 || b == 0) continue;
            const auto [low, high] = std::minmax({spans_[a].top, spans_[b].top, spans_[span].top});
            if (high - low <= step_) return true;
        }
        return false;
    }

    void erode(bool along_x, bool along_y) {
        const std::vector<std::uint8_t> was = is_floor_;
        for (std::size_t span = 1; span < was.size(); ++span) {
            const auto& next = beside_[span];
            if (along_x && (was[next[0]] & was[next[2]]) == 0) is_floor_[span] = 0;
            if (along_y && (was[next[1]] & was[next[3]]) == 0) is_floor_[span] = 0;
        }
    }

    [[nodiscard]] bool is_free(std::uint32_t span) const { return is_floor_[span] != 0 && area_of_[span] == no_index; }

    /// Moves one edge of the growing area out by a cell, if the whole of it can go.
    bool widen(std::size_t axis, Area& area) {
        std::vector<std::uint32_t>& edge = edges_[axis];
        std::int32_t low = area.low, high = area.high;
        for (std::size_t i = 0; i < edge.size(); ++i) {
            const std::uint32_t next = beside_[edge[i]][axis];
            if (!is_free(next) || (i > 0 && beside_[beside_[edge[i - 1]][axis]][1 - axis] != next)) return false;
            low = std::min(low, spans_[next].top);
            high = std::max(high, spans_[next].top);
        }
        if (high - low > headroom_ / 2) return false;
        for (std::uint32_t& span : edge) {
            span = beside_[span][axis];
            area_of_[span] = count_of(ground_.areas);
        }
        edges_[1 - axis].push_back(edge.back());
        area.low = low;
        area.high = high;
        return true;
    }

    /// Grows an area along each axis in turn, since squarish areas give a search truer distances than strips do.
    void grow_area(Vec2i cell, std::uint32_t span) {
        Area area{.low = spans_[span].top, .high = spans_[span].top};
        area_of_[span] = count_of(ground_.areas);
        for (auto& edge : edges_) edge.assign(1, span);
        Vec2i end = cell + Vec2i{1, 1};
        for (std::array grows{true, true}; grows[0] || grows[1];) {
            for (std::size_t axis = 0; axis < 2; ++axis) {
                grows[axis] = grows[axis] && end[axis] < columns_.side() - tile_border && widen(axis, area);
                if (grows[axis]) ++end[axis];
            }
        }
        const Grains size = ground_.params.cell();
        area.rect = {(columns_.first_cell() + cell) * size, (columns_.first_cell() + end) * size};
        ground_.areas.push_back(area);
    }

    void add_seam(Vec2i cell, std::uint32_t span, std::size_t way, std::vector<Seam>& seams) {
        const std::uint32_t other = beside_[span][way], area = area_of_[span];
        if (is_floor_[other] == 0 || area_of_[other] == area) return;
        const std::size_t axis = way % 2;
        const bool is_far = way >= 2;
        const Vec2i at = columns_.first_cell() + cell;
        const std::int32_t height = spans_[is_far ? other : span].top, from = narrow(at[1 - axis]);
        std::uint32_t& last = last_seams_[directions * (area - first_area_) + way];
        if (last == no_index || seams[last].to != from || seams[last].height != height) {
            last = count_of(seams);
            seams.push_back(
                {static_cast<std::uint8_t>(axis), narrow(at[axis] + (is_far ? 0 : 1)), height, from, is_far, area});
        }
        seams[last].to = from + 1;
    }

    const NavMeshSet& meshes_;
    const Columns& columns_;
    const std::vector<Span>& spans_;
    NavMesh& ground_;
    Grains step_;
    Grains headroom_;
    // These three are by span. Span 0 stands for none: it is not a floor, and is its own neighbour.
    std::vector<std::array<std::uint32_t, directions>> beside_;
    std::vector<std::uint8_t> is_floor_;
    std::vector<std::uint32_t> area_of_;

    std::array<std::vector<std::uint32_t>, 2> edges_;  ///< The growing area's last spans along each axis.
    bool has_steps_ = false;
    std::size_t trials_ = 0;
    std::uint32_t first_area_ = 0;
    std::vector<std::uint32_t> last_seams_;  ///< By area and direction.
};

}  // namespace

std::size_t add_floors(const NavMeshSet& meshes, const Columns& columns, NavMesh& ground, std::vector<Seam>& seams) {
    return FloorMaker{meshes, columns, ground}.run(seams);
}

std::optional<std::uint32_t> add_plain(const Columns& column, const Rect& cells, const std::optional<Sheet>& sheet,
                                       NavMesh& ground, std::vector<Seam>& seams) {
    const Grains size = ground.params.cell();
    std::optional<std::uint32_t> open;
    for (std::uint32_t span = column.lowest({}); span != 0; span = column.spans()[span].above) {
        const std::int32_t top = column.spans()[span].top;
        if (sheet && top == sheet->high) {
            open = count_of(ground.areas);
            ground.areas.push_back({{cells.low * size, cells.high * size}, narrow(sheet->low), top});
            continue;
        }
        for (std::size_t way = 0; way < directions; ++way) {
            const std::size_t axis = way % 2;
            const bool is_far = way >= 2;
            seams.push_back({static_cast<std::uint8_t>(axis), narrow((is_far ? cells.low : cells.high)[axis]), top,
                             narrow(cells.low[1 - axis]), is_far, count_of(ground.areas),
                             narrow(cells.high[1 - axis])});
        }
        ground.areas.push_back({{cells.low * size, cells.high * size}, top, top});
    }
    return open;
}

}  // namespace fixstep::detail::nav
