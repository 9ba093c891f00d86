// Going round what the navmesh doesn't show: an idle character, a closed door, a crate, or ground that defeats a
// walker.
#include "gameplay/navigation/unit.hpp"
#include "motion/attachments.hpp"
#include "motion/owners.hpp"

namespace fixstep::detail::nav {
namespace {

/// In radii of the unit. It shuns what stands within `snag_reach` of a snag, and notes no second within `same_snag`.
constexpr Grains snag_reach = 10;
constexpr Grains same_snag = 5;
/// Metres a second below which a thing stands still.
constexpr Fixed standing_speed = 0.5_fx;

/// Whether an entity is in a unit's way for good, and is not what it has come to stand by.
bool is_standing_in_the_way(const NavContext& context, const Unit& unit, const Proxy& proxy) {
    const World& world = context.world;
    const Entity root = root_of(world, proxy.entity);
    if (root == unit.agent.self || root == unit.agent.sought || world.is_enabled<Obstacle>(proxy.entity) ||
        max_norm(velocity_at(world, proxy.entity, proxy.position)) > standing_speed)
        return false;
    if (world.find<Character>(root) == nullptr) return !is_see_through(world, proxy.entity);
    const auto& theirs = world.find_or_default<Navigator>(root);
    const Spot goal = unit.navigator->goal.spot();
    const bool is_with_it = theirs.status == OrderStatus::arrived && theirs.goal.spot().at == goal.at;
    const Vec2i from_goal = spot_of(context.meshes.to_local(proxy.position)).at - goal.at;
    const bool covers_goal =
        std::max(std::abs(from_goal.x), std::abs(from_goal.y)) <= 5 * grains(unit.tuning->radius) / 2;
    return theirs.status != OrderStatus::moving && !is_with_it && !covers_goal;
}

/// Visits each such entity near a place, in order.
template <class Visit>
void for_each_in_the_way(const NavContext& context, const Unit& unit, const Spot& place, Grains reach, Visit visit) {
    const AgentParams& params = unit.agent.ground->params;
    const Transform at{context.meshes.to_world(point_of(place) + Vec3{0, 0, half(params.height + params.step_height)}),
                       context.meshes.upright};
    const Shape shape = Shape::box({2 * metres(reach), 2 * metres(reach), params.height - params.step_height});
    for_each_overlapped(context.world, shape, at, {}, {.filter = params.filter(), .statics = false},
                        [&](Entity entity) {
                            if (const Proxy& proxy = *broad_phase_of(context.world).find(entity);
                                is_standing_in_the_way(context, unit, proxy))
                                visit(proxy);
                        });
}

}  // namespace

void note_snag(const NavContext& context, const Unit& unit, bool is_crowded) {
    const Grains radius = grains(unit.tuning->radius);
    Snag snag{Waypoint::of(unit.feet), true};
    for_each_in_the_way(context, unit, unit.feet, 3 * radius, [&](const Proxy&) { snag.is_ground = false; });
    Detours detours = context.world.find_or_default<Detours>(unit.agent.self);
    if (snag.is_ground) {
        // Near its goal, shunning the ground would move the goal.
        if (is_crowded || unit.left < 2 * unit.agent.ground->snap()) return;
        snag.place = Waypoint::of({unit.feet.at + with_length(unit.heading, 2 * radius), unit.feet.z});
    }
    const auto is_known = [&](const Snag& other) {
        return other.is_ground == snag.is_ground &&
               norm(other.place.spot().at - snag.place.spot().at) < (snag.is_ground ? radius : same_snag * radius);
    };
    if (std::any_of(detours.snags.begin(), detours.snags.end(), is_known)) return;
    if (!detours.snags.push_back(snag)) {
        detours.snags.erase(0);
        detours.snags.push_back(snag);
    }
    detours.last = {context.world.tick()};
    context.world.set(unit.agent.self, detours);
    // Any path that it finds now is a new start.
    unit.navigator->best = narrow(farthest);
}

bool add_detours(const NavContext& context, const Unit& unit) {
    const auto* detours = context.world.find<Detours>(unit.agent.self);
    if (detours == nullptr || unit.agent.ground == nullptr) return false;
    const Grains radius = grains(unit.tuning->radius);
    bool may_move = false;
    for (const Snag& snag : detours->snags) {
        const Spot place = snag.place.spot();
        if (snag.is_ground) {
            context.obstacles.add_extra(
                {Rect{place.at, place.at}.grown(radius / 2), place.z, place.z + unit.agent.ground->params.headroom()});
            continue;
        }
        for_each_in_the_way(context, unit, place, snag_reach * radius, [&](const Proxy& proxy) {
            context.obstacles.add_extra(proxy, context.meshes);
            may_move = true;
        });
    }
    return may_move;
}

}  // namespace fixstep::detail::nav
