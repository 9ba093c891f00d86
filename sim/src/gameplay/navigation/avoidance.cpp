// Local avoidance. A unit swerves round the first character that it would hit, along the edge of their velocity
// obstacle (Fiorini and Shiller), and then limits how fast it closes on each neighbour. The unit with less of its path
// left has right of way and the other backs off, so that two never wedge each other in a door.
#include <tuple>

#include "gameplay/navigation/crowd.hpp"

namespace fixstep::detail::nav {
namespace {

/// A gap may close at this many times its width a second.
constexpr Grains closing_rate = 5;
/// Each neighbour's speed limit can undo an earlier one. A second round settles most of that.
constexpr int limit_rounds = 2;
/// A swerve must keep the unit on the navmesh for 1 / footing_share of a second.
constexpr Grains footing_share = 6;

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

/// The unit with the lower result has right of way. Places at the back of a group's circle are given out first.
auto precedence(const Unit& unit) { return std::tuple{unit.navigator->ticket - 1, unit.left, unit.agent.self}; }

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
        const bool gives_way = walker.unit != nullptr && precedence(*walker.unit) < precedence(unit_);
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

}  // namespace

Avoidance avoid(const NavContext& context, const Crowd& crowd, const Group& group, const Unit& unit) {
    const auto* own = context.world.find<Velocity>(unit.agent.self);
    const Vec2i velocity = own != nullptr ? pace_of(context.meshes, *own) : Vec2i{};
    const Neighbours neighbours = crowd.round(unit, velocity);
    if (neighbours.count == 0) return {unit.wish};
    if (is_packed(context, unit, group, neighbours)) return {.is_packed = true};
    const Vec2i steered = Avoider{unit, velocity, neighbours}.steer();
    if (steered == unit.wish || (unit.navigator->landings & 1) != 0) return {steered, true};
    const Vec2i ahead = unit.feet.at + steered / footing_share;
    const Vec2i footing = footing_near(unit, ahead, (std::abs(steered.x) + std::abs(steered.y)) / footing_share);
    return {footing == ahead ? steered : (footing - unit.feet.at) * footing_share, true};
}

}  // namespace fixstep::detail::nav
