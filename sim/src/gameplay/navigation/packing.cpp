// How a group comes to rest round one point. Units that all made for the point itself would pile up in a queue. So a
// large group fills a circle from the back: each unit, as it comes up to the circle, takes the next place in it.
#include "gameplay/navigation/crowd.hpp"

namespace fixstep::detail::nav {
namespace {

/// In tenths of a unit's radius. The circle of n units has this radius times sqrt(n), which is over twice the room they
/// need.
constexpr Grains packing = 18;
/// Seconds without progress after which a unit behind its own group has arrived, however far out it is.
constexpr Fixed packed_wait = 1;
/// The same for a unit that has a place and is inside the circle: long enough to slip past.
constexpr Fixed slipping_wait = 0.25_fx;
/// In a smaller group, all units make for the point itself.
constexpr std::uint32_t least_pack = 12;
/// In radii: how far outside the circle a unit takes its place.
constexpr Grains entry_width = 6;
/// The fractional parts of its multiples are spread evenly, however many are taken.
constexpr Fixed golden_ratio = 0.6180339887_fx;

Grains circle_of(std::uint32_t units, Grains radius) { return root(units * radius * radius) * packing / 10; }

/// Returns the place for a ticket, in a circle of radius 1 that is entered from +X.
Vec3 place_of(std::uint32_t ticket, std::uint32_t units) {
    const Fixed share = clamp((2 * Fixed{ticket} - 1) / units - 1, -1, 1), square = share * share;
    // Approximates the position of the chord that has this share of the circle behind it.
    const Fixed x = share * (pi / 4 + (1 - pi / 4) * square * square);
    const Fixed turns = golden_ratio * ticket;
    return {x, sqrt(1 - x * x) * (2 * (turns - floor(turns)) - 1), 0};
}

}  // namespace

bool is_packed(const NavContext& context, const Unit& unit, const Group& group, const Neighbours& neighbours) {
    const Grains radius = grains(unit.tuning->radius);
    const auto holds_it = [&](const Neighbours::One& other) {
        const CrowdAgent& walker = *other.walker;
        const Grains touching = radius + walker.radius + 2 * comfort_of(radius);
        if (walker.unit != nullptr || other.square > touching * touching || dot(other.offset, unit.heading) <= 0)
            return false;
        const std::uint32_t stalled = unit.navigator->stalled;
        const bool has_waited = stalled >= context.ticks(packed_wait);
        if (walker.settled != 0 && walker.settled == group.key) {
            const Grains circle = circle_of(unit.navigator->ticket != 0 ? group.size : group.settled, radius);
            const bool is_inside = unit.left <= unit.reach + touching + circle;
            return has_waited ||
                   (is_inside && (unit.navigator->ticket == 0 || stalled >= context.ticks(slipping_wait)));
        }
        const bool is_on_goal = norm(walker.feet.at - unit.goal->at) < touching;
        return (has_waited || unit.goes_on) && is_on_goal && unit.left < 2 * touching;
    };
    const auto all = std::span{neighbours.nearest}.first(neighbours.count);
    return std::any_of(all.begin(), all.end(), holds_it);
}

void take_place(const NavContext& context, Group& group, const Unit& unit) {
    Navigator& navigator = *unit.navigator;
    if (group.size < least_pack || navigator.ticket != 0 || navigator.beyond != 0 || navigator.sought || unit.goes_on)
        return;
    const Grains radius = grains(unit.tuning->radius), circle = circle_of(group.size, radius);
    if (unit.left <= circle || unit.left > circle + entry_width * radius) return;
    navigator.ticket = ++group.tickets;

    const Vec3 place = place_of(navigator.ticket, group.size) * circle;
    const Vec2i axis = with_length(group.coming_from, metre);
    const Spot centre = navigator.corners[0].spot();
    const Spot wanted{centre.at + (axis * round(place.x) + left_of(axis) * round(place.y)) / metre, centre.z};
    const NavMesh& ground = *unit.agent.ground;
    std::optional<Place> from = ground.locate(unit.feet, radius, navigator.area), to = ground.locate(wanted, 0);
    if (to) context.meshes.settle(ground, *to);
    std::uint32_t steps = 0;
    if (!from || !to || !ground.walk(*from, to->spot, steps) || !ground.walk(*to, centre, steps) ||
        !context.obstacles.are_clear_of(unit.agent, unit.feet, to->spot))
        return;
    navigator.corners[0] = Waypoint::of(to->spot);
    navigator.best = narrow(norm(to->spot.at - unit.feet.at));
}

}  // namespace fixstep::detail::nav
