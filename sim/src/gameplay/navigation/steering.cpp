// From a path to a velocity, and from that to Controls.
#include <fixstep/sim/health.hpp>
#include <fixstep/sim/route.hpp>

#include "gameplay/navigation/passages.hpp"

namespace fixstep::detail::nav {
namespace {

/// A unit slows for a corner so as to swing no wider than this.
constexpr Grains widest_swing = metre / 4;
/// Getting this much nearer is progress.
constexpr Grains least_progress = metre / 8;
/// Seconds without progress. After `patience`, a unit looks for a way round, and tries another direction in every other
/// `spell`. After `last_patience` it gives up. Among other units that are on their way, that takes `crowd_patience`
/// times as long.
constexpr Fixed patience = 1.5_fx;
constexpr Fixed spell = 0.4_fx;
constexpr Fixed last_patience = 10;
constexpr std::uint32_t crowd_patience = 12;
/// Seconds in one place after which a unit also tries to back out.
constexpr Fixed wedged_after = 4;
/// The range of that other direction, in degrees to one side.
constexpr std::int64_t least_swerve = 60;
constexpr std::int64_t most_swerve = 135;
/// Degrees of yaw and of pitch within which the aim is on target.
constexpr Fixed aim_tolerance = 1;
constexpr Fixed route_turn_rate = 360;
/// In degrees a second, as much as an Axis holds.
constexpr Fixed fastest_turn = 30'000;

/// Returns the speed from which a unit can slow to `last` within half of `distance`.
Grains approach_speed(const Unit& unit, Grains distance, Grains last) {
    return root(last * last + grains(max(unit.tuning->braking, 1)) * std::clamp<Grains>(distance, 0, farthest));
}

Grains corner_speed(const Unit& unit, Grains leg) {
    const Navigator& navigator = *unit.navigator;
    if ((navigator.landings & 2) != 0) return ledge_speed;
    const Vec2i onward = navigator.corners[1].spot().at - navigator.corners[0].spot().at;
    const Grains change = norm(with_length(onward, metre) - unit.heading * metre / leg);
    const Grains sideways = root(2 * grains(unit.tuning->acceleration) * widest_swing);
    return std::min(unit.speed, sideways * metre / std::max<Grains>(change, 1));
}

/// How far the view must turn, to the right and upwards, and whether that is towards a target.
struct Turn {
    Fixed yaw;
    Fixed pitch;
    bool is_aimed = false;
};

Fixed bearing_of(const Vec3& way) { return to_degrees(atan2(-way.y, way.x)); }

Turn turn_wanted(const NavContext& context, const Unit& unit, const Basis& body) {
    const Fixed pitch = unit.character->pitch;
    if (const auto target = unit.orders != nullptr ? unit.orders->aim_at.position(context.world) : std::nullopt) {
        const Vec3 way = body.to_local(*target - view(context.world, unit.agent.self)->position);
        return {bearing_of(way), to_degrees(atan2(way.z, length({way.x, way.y, 0}))) - pitch, true};
    }
    // Close to a point, the direction to it is mostly rounding error.
    const Grains near = 2 * least_reach;
    if (!unit.is_moving() || dot(unit.heading, unit.heading) < near * near) return {};
    return {bearing_of(body.to_local(context.meshes.to_world(point_of({unit.heading})))), -pitch};
}

bool has_straight_route(const World& world, Entity entity) {
    const auto* route = world.find<Route>(entity);
    const auto* tuning = route != nullptr ? world.find<RouteTuning>(entity) : nullptr;
    return tuning != nullptr && world.is_enabled<Route>(entity) && !tuning->navigate &&
           route->next < tuning->points.size();
}

}  // namespace

bool leads_over_an_edge(const NavContext& context, const Unit& unit, Vec2i velocity) {
    const AgentParams& params = unit.agent.ground->params;
    const Grains stopping = dot(velocity, velocity) / (2 * grains(max(unit.tuning->braking, 1)));
    const Grains reach = std::min(stopping, 2 * metre) + grains(params.radius);
    const auto above = [&](Grains way) {
        return point_of({unit.feet.at + with_length(velocity, way), unit.feet.z + params.step()});
    };
    const auto meets = [&](const Vec3& from, const Vec3& way) {
        return raycast_level(context.meshes.level, context.meshes.to_world(from), context.meshes.to_world(way),
                             params.filter());
    };
    for (Grains way = reach; way > 0 && is_static(unit.character->ground); way -= 2 * grains(params.radius)) {
        if (!meets(above(way), {0, 0, -metres(2 * params.step() + way)}) && !meets(above(0), above(way) - above(0)))
            return true;
    }
    return false;
}

void make_wish(const NavContext& context, Unit& unit) {
    if (const Passage* passage = passage_of(unit)) return steer_through(context, unit, *passage);
    const Navigator& navigator = *unit.navigator;
    unit.heading = navigator.corners[0].spot().at - unit.feet.at;
    const Grains leg = std::max<Grains>(norm(unit.heading), 1);
    unit.left = leg + navigator.beyond;
    Grains speed = unit.speed;
    const bool is_near = leg * grains(unit.tuning->braking) < speed * speed;
    if (is_near && navigator.corners.size() > 1)
        speed = std::min(speed, approach_speed(unit, leg, corner_speed(unit, leg)));
    if (is_near && !unit.goes_on) speed = std::min(speed, approach_speed(unit, unit.left, 0));
    if (!unit.goes_on) speed = std::min(speed, std::max<Grains>(unit.left, 0) * context.tick_rate / 2);
    if ((navigator.landings & 1) != 0) speed = std::min(speed, ledge_speed);
    unit.wish = unit.heading * speed / leg;

    // A new order resets `stalled`, so a unit whose orders keep changing goes by how long it has lingered.
    const bool is_wedged = navigator.lingered >= context.ticks(wedged_after);
    const std::uint32_t spells = (is_wedged ? navigator.lingered : navigator.stalled) / context.ticks(spell);
    if ((!is_wedged && navigator.stalled < context.ticks(patience)) || spells % 2 != 0 || navigator.leader) return;
    Random random{std::uint64_t{unit.agent.self.index} << 32 | spells};
    const std::int64_t degrees = random.integer(least_swerve, is_wedged ? 180 : most_swerve);
    const SinCos swerve = sin_cos_degrees(random.below(2) == 0 ? degrees : -degrees);
    const Vec2i swerved = (unit.wish * grains(swerve.cos) + left_of(unit.wish) * grains(swerve.sin)) / metre;
    if (!leads_over_an_edge(context, unit, swerved)) unit.wish = swerved;
}

void watch_progress(const NavContext& context, Unit& unit, bool is_crowded) {
    Navigator& navigator = *unit.navigator;
    const Grains progress = std::min(least_progress, unit.speed / 4);
    if (unit.left + progress <= navigator.record || unit.speed == 0) note_record(navigator, unit.left);
    navigator.setback = narrow(std::clamp<Grains>(unit.left - navigator.record, navigator.setback,
                                                  std::max<Grains>(farthest, navigator.setback)));
    navigator.lost += is_crowded ? 1 : crowd_patience;
    // It has twice the time that it takes to make up a setback, such as a longer way round.
    const Grains allowed = context.ticks(last_patience) +
                           2 * Grains{navigator.setback} * context.tick_rate / std::max<Grains>(unit.speed, 1);
    if (navigator.lost > allowed * crowd_patience) {
        navigator.was_held_up = navigator.was_held_up || is_crowded;
        return give_up(context, unit);
    }

    const Grains pen = std::min(metre, unit.speed / 4);
    const bool lingers = norm(unit.feet.at - navigator.anchor.spot().at) < pen;
    if (!lingers) navigator.anchor = Waypoint::of(unit.feet);
    navigator.lingered = lingers ? static_cast<std::uint16_t>(navigator.lingered + 1) : std::uint16_t{0};
    if (unit.left + progress <= navigator.best || unit.speed == 0) {
        navigator.best = narrow(unit.left);
        navigator.stalled = 0;
    } else {
        ++navigator.stalled;
    }
    const auto is_due = [&](std::uint32_t ticks) { return ticks != 0 && ticks % context.ticks(patience) == 0; };
    if (!is_due(navigator.stalled) && !(is_due(navigator.lingered) && navigator.stalled < context.ticks(patience)))
        return;
    note_snag(context, unit, is_crowded);
    navigator.wants_search = true;
}

void drive(const NavContext& context, const Unit& unit, Vec2i velocity) {
    const Character& character = *unit.character;
    const bool is_sent = unit.is_moving() || unit.navigator->status == OrderStatus::planning;
    const Basis body =
        is_sent || (unit.orders != nullptr && unit.orders->aim_at.given) ? Basis::of(unit.at->rotation) : Basis{};
    const Turn wanted = turn_wanted(context, unit, body);
    if (!is_sent && !wanted.is_aimed) {
        const bool is_anothers = character.player >= 0 || has_straight_route(context.world, unit.agent.self);
        if (is_anothers || (unit.orders == nullptr && !unit.is_on_route)) return;
    }
    const Fixed rate = unit.orders != nullptr ? clamp(unit.orders->turn_rate, 0, fastest_turn) : route_turn_rate;
    const Fixed most = rate * context.world.dt();
    const Fixed yaw = clamp(wanted.yaw, -most, most);
    const Fixed pitch =
        clamp(character.pitch + clamp(wanted.pitch, -most, most), unit.tuning->min_pitch, unit.tuning->max_pitch);
    const Fixed look = pitch - character.pitch;
    Controls controls{.turn = yaw * context.tick_rate,
                      .look = look * context.tick_rate,
                      .yaw = wrap_degrees(character.yaw + yaw),
                      .pitch = pitch,
                      .fire = wanted.is_aimed && unit.orders->fire &&
                              context.world.find<Dead>(unit.orders->aim_at.entity) == nullptr &&
                              max(abs(wanted.yaw - yaw), abs(wanted.pitch - look)) <= aim_tolerance};
    controls.jump = unit.jumps;
    controls.use = unit.uses;
    controls.up = unit.descends ? -1 : 0;
    if (velocity != Vec2i{}) {
        // The character turns first, and then moves.
        const Vec3 move = body.to_local(context.meshes.to_world(point_of({velocity}))) * (1 / metres(unit.speed));
        const SinCos turned = sin_cos_degrees(yaw);
        controls.forward = clamp(move.x * turned.cos - move.y * turned.sin, -1, 1);
        controls.right = clamp(-move.x * turned.sin - move.y * turned.cos, -1, 1);
    }
    *context.world.find<Controls>(unit.agent.self) = controls;
}

}  // namespace fixstep::detail::nav
