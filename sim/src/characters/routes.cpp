#include <fixstep/core/math.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/route.hpp>

#include "characters/characters.hpp"

namespace fixstep::detail {
namespace {

constexpr Fixed turn_rate = 360;  ///< Degrees a second.
/// How near a character must come to the last point, in metres. For other points, its radius or one tick's walk will
/// do.
constexpr Fixed final_reach = 0.03_fx;

void check_route(Loading& loading) {
    if (loading.blueprint.find<Character>() == nullptr) loading.refuse("route", "only a character can have a route");
    if (loading.blueprint.find<RouteTuning>()->points.empty())
        loading.refuse("route.points", R"(a route needs "points")");
}

/// Returns Controls that move along `way`, which is in the character's frame, at once, while turning to face that way.
Controls head_along(const Vec3& way, Fixed throttle, const Character& character, const World& world) {
    const Vec3 move = normalise(way) * throttle;
    const Fixed level = length({move.x, move.y, 0});
    const Fixed bearing = to_degrees(atan2(-way.y, way.x));
    const Fixed turn = clamp(bearing, -turn_rate * world.dt(), turn_rate * world.dt());
    const SinCos rest = sin_cos_degrees(bearing - turn);
    return {.forward = rest.cos * level,
            .right = rest.sin * level,
            .up = move.z,
            .turn = turn * world.rules().settings().tick_rate,
            .yaw = wrap_degrees(character.yaw + turn)};
}

/// A character that follows a route.
struct Traveller {
    const Transform& at;
    const CharacterTuning& tuning;
    MovementMode mode;
    Fixed boost;

    [[nodiscard]] Fixed speed() const {
        return boost * (mode == MovementMode::flying     ? tuning.fly_speed
                        : mode == MovementMode::swimming ? tuning.swim_speed
                                                         : tuning.walk_speed);
    }

    /// Returns the offset that the character has yet to travel, in its own frame.
    [[nodiscard]] Vec3 way_to(const Vec3& point) const {
        const Vec3 way = at.to_local(point);
        if (mode == MovementMode::flying) return way;
        const Vec3 level{way.x, way.y, 0};
        if (way.z >= -tuning.height) return level;
        // A point far below is on the other side of what the character stands on. From directly above the point, any
        // direction will do.
        return (length(level) < tuning.radius ? Vec3{1, 0, 0} : normalise(level)) * length(way);
    }
};

void follow_routes(World& world) {
    for (auto [entity, route, plan, character, tuning, controls, at] :
         world.each<Route, RouteTuning, Character, CharacterTuning, Controls, Transform>()) {
        const std::size_t points = plan.points.size();
        if (plan.navigate || route.next >= points) continue;
        const auto* modifiers = world.find<Modifiers>(entity);
        const Traveller traveller{at, tuning, character.mode, modifiers != nullptr ? modifiers->speed : 1};
        const std::size_t last = plan.loop ? points : points - 1;
        const Fixed reach = route.next == last ? final_reach : max(tuning.radius, traveller.speed() * world.dt());
        if (length(traveller.way_to(plan.points[route.next])) <= reach) {
            if (route.next++ == last) {
                controls = {.yaw = character.yaw};
                world.emit(Arrived{entity});
                continue;
            }
            route.next %= static_cast<std::uint32_t>(points);
        }
        // Near the end, go slowly enough to stop in half the distance, and not to overshoot in a tick.
        const Vec3 way = traveller.way_to(plan.points[route.next]);
        const Fixed safe_speed = min(sqrt(wide_product(tuning.braking, length(way))), half(length(way)) / world.dt());
        controls = head_along(way, route.next == last ? min(1, safe_speed / traveller.speed()) : 1, character, world);
    }
}

}  // namespace

void add_routes(RulesBuilder& builder) {
    builder.component<Route>().component<RouteTuning>().on_load<Route>(check_route);
    builder.can_hold<RouteTuning>([](const Rules& /*rules*/, const RouteTuning& plan) -> std::string_view {
        return plan.points.empty() ? "a route needs points" : "";
    });
    builder.needs<Route, Character>("only a character can have a route");
    builder.can_set<Route>([](const World& world, Entity entity, const Route& /*route*/) -> std::string_view {
        const auto* plan = world.find<RouteTuning>(entity);
        return plan != nullptr && !plan->points.empty() ? "" : "a route needs points: set its RouteTuning first";
    });
    builder.system(Phase::input, "routes", follow_routes);
}

}  // namespace fixstep::detail
