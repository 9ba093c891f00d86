// Local avoidance. A unit swerves round the first character that it would hit, along the edge of their velocity
// obstacle (Fiorini and Shiller), and then limits how fast it closes on each neighbour. The unit with less of its path
// left has right of way and the other backs off, so that two never wedge each other in a door. In a corridor, a
// stalled unit inherits the right of way of the one that presses on it, so that a whole file backs out.
#include "gameplay/navigation/crowd.hpp"

namespace fixstep::detail::nav {
namespace {

/// A gap may close at this many times its width a second.
constexpr Grains closing_rate = 5;
/// Each neighbour's speed limit can undo an earlier one. A second round settles most of that.
constexpr int limit_rounds = 2;
/// A swerve must keep the unit on the navmesh for 1 / footing_share of a second.
constexpr Grains footing_share = 6;
/// Seconds without progress after which a unit inherits a right of way, and the most units that one passes through.
constexpr Fixed inheriting_wait = 0.3_fx;
constexpr std::uint8_t most_followers = 32;

/// Returns the point nearest to `wanted` at which a unit could stand, on its own floor. Areas keep more than the radius
/// from a wall or an edge, so the point may be a little outside an area.
Vec2i footing_near(const Unit& unit, Vec2i wanted, Grains distance) {
    const NavMesh& ground = *unit.agent.ground;
    const std::uint32_t own = unit.navigator->area;
    if (own < ground.areas.size() && ground.areas[own].rect.contains(wanted)) return wanted;
    const Grains margin = ground.params.cell();
    Vec2i best = unit.feet.at;
    ground.for_each_area(Rect{wanted, wanted}.grown(distance + margin), [&](std::uint32_t index) {
        const Area& area = ground.areas[index];
        const Vec2i point = area.rect.grown(margin).nearest(wanted);
        if (area.beyond(unit.feet.z) <= ground.params.step() + distance / 2 &&
            dot(point - wanted, point - wanted) < dot(best - wanted, best - wanted))
            best = point;
    });
    return best;
}

class Avoider {
public:
    Avoider(const Unit& unit, Vec2i velocity, const Neighbours& neighbours)
        : unit_(unit),
          velocity_(velocity),
          radius_(grains(unit.tuning->radius)),
          comfort_(comfort_of(radius_)),
          count_(neighbours.count) {
        for (std::size_t i = 0; i < count_; ++i) {
            const Neighbours::One& one = neighbours.nearest[i];
            const Grains distance = std::max<Grains>(root(one.square), 1);
            others_[i] = {one.walker, one.offset * metre / distance, distance, distance - radius_ - one.walker->radius};
        }
    }

    [[nodiscard]] Vec2i steer() const {
        Vec2i velocity = unit_.wish;
        for (const Other& other : all()) {
            if (other.walker->entity == unit_.agent.sought || other.gap > unit_.left || !would_hit(other, velocity))
                continue;
            velocity = swerve(other);
            break;
        }
        return limited(velocity);
    }

    [[nodiscard]] Vec2i limited(Vec2i velocity) const {
        velocity = capped(velocity);
        for (int round = 0; round < limit_rounds; ++round) {
            for (std::size_t i = count_; i-- > 0;) limit(others_[i], velocity);
        }
        return capped(velocity);
    }

private:
    struct Other {
        const CrowdAgent* walker;
        Vec2i way;  ///< The direction to it, a metre long.
        Grains distance;
        Grains gap;
    };

    [[nodiscard]] std::span<const Other> all() const { return std::span{others_}.first(count_); }
    [[nodiscard]] Grains berth(const Other& other) const { return other.distance - other.gap + comfort_; }
    [[nodiscard]] Vec2i capped(Vec2i velocity) const {
        return dot(velocity, velocity) > unit_.speed * unit_.speed ? with_length(velocity, unit_.speed) : velocity;
    }

    [[nodiscard]] bool would_hit(const Other& other, Vec2i velocity) const {
        const Vec2i relative = velocity - other.walker->velocity;
        const Grains closing = dot(relative, other.way) / metre;
        if (closing <= 0) return false;
        const Grains miss = cross(relative, other.way) / metre * other.distance / berth(other);
        return std::abs(miss) <= farthest && miss * miss < dot(relative, relative);
    }

    [[nodiscard]] Vec2i swerve(const Other& other) const {
        const CrowdAgent& walker = *other.walker;
        const Vec2i relative = unit_.wish - walker.velocity;
        const Grains sine = std::min(berth(other) * metre / other.distance, metre);
        const Grains cosine = root(metre * metre - sine * sine);
        // Keep to the side that the unit already leans to, or else to the right.
        Grains side = cross(other.way, relative + (velocity_ - walker.velocity) * 2) > 0 ? 1 : -1;
        const bool is_oncoming = walker.unit != nullptr && dot(walker.unit->wish, unit_.wish) < 0;
        if (walker.unit == nullptr && !has_room(other, side) && has_room(other, -side)) side = -side;
        const Vec2i edge = (other.way * cosine + left_of(other.way) * (side * sine)) / metre;
        // Behind a unit that goes the same way, only slide past. Round any other character, keep the pace.
        const Grains pace =
            walker.unit != nullptr && !is_oncoming ? std::max<Grains>(dot(relative, edge) / metre, 0) : norm(relative);
        const Vec2i round = walker.velocity + edge * pace / metre;
        return is_oncoming ? (round + unit_.wish) / 2 : round;
    }

    [[nodiscard]] bool has_room(const Other& other, Grains side) const {
        const Vec2i beside = other.walker->feet.at + left_of(other.way) * (side * (other.distance - other.gap)) / metre;
        return footing_near(unit_, beside, other.distance) == beside;
    }

    void limit(const Other& other, Vec2i& velocity) const {
        const CrowdAgent& walker = *other.walker;
        const bool gives_way = walker.unit != nullptr && walker.unit->precedence < unit_.precedence;
        const Grains leaving = dot(walker.velocity, other.way) / metre;
        const Grains allowed = gives_way ? leaving + (other.gap - comfort_) * closing_rate
                                         : std::max<Grains>(leaving, 0) + (other.gap - comfort_ / 4) * closing_rate;
        const Grains excess = dot(velocity, other.way) / metre - allowed;
        if (excess > 0 && (other.gap < comfort_ || would_hit(other, velocity)))
            velocity = velocity - other.way * excess / metre;
    }

    const Unit& unit_;
    Vec2i velocity_;
    Grains radius_;
    Grains comfort_;
    std::size_t count_;
    std::array<Other, std::tuple_size_v<decltype(Neighbours::nearest)>> others_;
};

/// Places at the back of a group's circle are given out first.
auto own_precedence(const Unit& unit, std::uint8_t followers = 0) {
    return std::tuple{unit.navigator->ticket - 1, unit.left, unit.agent.self, followers};
}

/// Sets the unit's leader for the next tick. Returns the velocity at which it backs away from whoever presses on it, if
/// it has a leader. Giving way alone would wedge it against a wall.
std::optional<Vec2i> follow_leader(const NavContext& context, const Unit& unit, const Neighbours& neighbours) {
    std::optional<Vec2i> retreat;
    Navigator& navigator = *unit.navigator;
    auto best = own_precedence(unit);
    const Grains radius = grains(unit.tuning->radius);
    for (const Neighbours::One& other : std::span{neighbours.nearest}.first(neighbours.count)) {
        const Unit* theirs = other.walker->unit;
        const Grains touching = radius + other.walker->radius + 3 * comfort_of(radius);
        if (theirs == nullptr || navigator.stalled < context.ticks(inheriting_wait) ||
            other.square > touching * touching)
            continue;
        const auto& [ticket, left, leader, followers] = theirs->precedence;
        const bool presses = followers > 0 || dot(theirs->wish, other.offset) < 0;
        const std::tuple inherited{ticket, left, leader, static_cast<std::uint8_t>(followers + 1)};
        if (!presses || theirs->precedence >= unit.precedence || followers >= most_followers || inherited >= best)
            continue;
        best = inherited;
        const Grains pace = unit.speed * (touching - root(other.square)) / std::max<Grains>(2 * comfort_of(radius), 1);
        retreat = with_length(Vec2i{} - other.offset, std::min(pace, unit.speed));
    }
    navigator.followers = std::get<3>(best);
    navigator.leader = navigator.followers > 0 ? std::get<2>(best) : Entity{};
    return retreat;
}

}  // namespace

void rank_units(std::span<Unit> units) {
    for (Unit& unit : units) {
        if (!unit.is_moving()) continue;
        unit.precedence = own_precedence(unit);
        const Entity wanted = unit.navigator->leader;
        if (!wanted) continue;
        const auto leader = std::partition_point(units.begin(), units.end(),
                                                 [&](const Unit& other) { return other.agent.self < wanted; });
        if (leader != units.end() && leader->agent.self == wanted && leader->is_moving())
            unit.precedence = std::min(unit.precedence, own_precedence(*leader, unit.navigator->followers));
    }
}

Avoidance avoid(const NavContext& context, const Crowd& crowd, const Group& group, const Unit& unit) {
    const auto* own = context.world.find<Velocity>(unit.agent.self);
    const Vec2i velocity = own != nullptr ? pace_of(context.meshes, *own) : Vec2i{};
    const Neighbours neighbours = crowd.round(unit, velocity);
    const std::optional<Vec2i> retreat = follow_leader(context, unit, neighbours);
    if (neighbours.count == 0) return {unit.wish};
    const std::span nearest = std::span{neighbours.nearest}.first(neighbours.count);
    const bool is_crowded = std::any_of(nearest.begin(), nearest.end(),
                                        [](const Neighbours::One& other) { return other.walker->unit != nullptr; });
    if (is_packed(context, unit, group, neighbours)) return {.is_packed = true};
    const Avoider avoider{unit, velocity, neighbours};
    const Vec2i steered =
        retreat || (is_crowded && unit.queues()) ? avoider.limited(retreat.value_or(unit.wish)) : avoider.steer();
    if (steered == unit.wish || (unit.navigator->landings & 1) != 0) return {steered, is_crowded};
    const Vec2i ahead = unit.feet.at + steered / footing_share;
    const Vec2i footing = footing_near(unit, ahead, (std::abs(steered.x) + std::abs(steered.y)) / footing_share);
    const Vec2i way = footing == ahead ? steered : (footing - unit.feet.at) * footing_share;
    // The footing may be on the far side of a narrow gap.
    const NavMesh& ground = *unit.agent.ground;
    const std::uint32_t area = unit.navigator->area;
    const bool is_sure =
        ground.passages.empty() || (area < ground.areas.size() && ground.areas[area].rect.contains(footing));
    return {!is_sure && leads_over_an_edge(context, unit, way) ? Vec2i{} : way, is_crowded};
}

}  // namespace fixstep::detail::nav
