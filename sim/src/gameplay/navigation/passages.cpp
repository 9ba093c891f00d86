#include "gameplay/navigation/passages.hpp"

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/ladder.hpp>
#include <fixstep/sim/nav_link.hpp>

#include "gameplay/navigation/traffic.hpp"

namespace fixstep::detail::nav {
namespace {

/// The share of its best jump that a unit counts on.
constexpr Fixed jump_safety = 0.92_fx;
/// A unit takes off only if it will land within this of the line to its landing.
constexpr Grains widest_drift = metre / 8;
/// Seconds after which a unit gives a passage up, beyond the time that it takes at a metre a second.
constexpr Fixed passage_patience = 6;
constexpr Fixed lift_patience = 60;
constexpr std::int64_t queue_patience = 8;
/// Seconds between presses of `use`, each of which may start or stop what it waits for.
constexpr Fixed press_interval = 3;

/// Returns the seconds that a jump takes to come down at a height above its start. None if it doesn't rise so far.
std::optional<Fixed> flight_time(const NavMeshSet& meshes, const PathAgent& agent, Grains rise, Grains clearance) {
    const auto& modifiers = agent.world->find_or_default<Modifiers>(agent.self);
    const Fixed speed =
        min(agent.world->find<CharacterTuning>(agent.self)->jump_speed * clamp(modifiers.jump, 0, 100), limits::speed);
    const Fixed gravity = meshes.gravity * clamp(modifiers.gravity, 0, 100);
    if (gravity < 0.1_fx || speed == 0) return std::nullopt;
    const Fixed apex = speed * speed / (2 * gravity);
    if (grains(apex * jump_safety) < rise || grains(apex) > clearance) return std::nullopt;
    return speed / gravity + sqrt(2 * min(apex - metres(rise), 10'000) / gravity);
}

bool can_jump(const NavMeshSet& meshes, const PathAgent& agent, const Passage& jump) {
    const std::optional<Fixed> seconds = flight_time(meshes, agent, jump.to.spot.z - jump.from.spot.z, jump.clearance);
    if (!seconds) return false;
    const CharacterTuning& tuning = *agent.world->find<CharacterTuning>(agent.self);
    const Fixed gained =
        sqrt(2 * min(min(tuning.acceleration, tuning.braking), 10'000) * metres(std::min(jump.run_up, 100 * metre)));
    const Fixed speed =
        min(gained, tuning.walk_speed * clamp(agent.world->find_or_default<Modifiers>(agent.self).speed, 0, 100));
    return grains(speed * *seconds * jump_safety) >= jump.span;
}

/// Returns the velocity with which a unit goes to a point and stops there.
Vec2i towards(const NavContext& context, const Unit& unit, Vec2i point) {
    const Vec2i way = point - unit.feet.at;
    const Grains distance = norm(way);
    const Grains stopping = root(grains(max(unit.tuning->braking, 1)) * std::min(distance, farthest));
    return with_length(way, std::min({unit.speed, stopping, distance * context.tick_rate / 2}));
}

/// Waits for its turn at the start of a passage or, to let another out, a metre from it.
void wait_at(const NavContext& context, Unit& unit, const Passage& passage, bool stands_aside) {
    const Vec2i back = with_length(passage.from.spot.at - passage.to.spot.at, metre);
    Vec2i place = passage.from.spot.at;
    for (const Vec2i aside : {back, left_of(back), Vec2i{} - left_of(back)}) {
        std::uint32_t steps = 0;
        const Spot spot{passage.from.spot.at + aside, passage.from.spot.z};
        if (stands_aside && unit.agent.ground->walk(passage.from, spot, steps)) place = spot.at;
    }
    unit.wish = towards(context, unit, place);
}

void steer_jump(const NavContext& context, Unit& unit, const Passage& jump) {
    // In the air it only holds the button, so that the jump is not cut short.
    unit.jumps = unit.character->jump.has_leapt;
    const std::optional<Fixed> seconds =
        flight_time(context.meshes, unit.agent, jump.to.spot.z - unit.feet.z, farthest);
    if (unit.character->mode != MovementMode::walking || !seconds) return;
    const Grains left = std::max<Grains>(norm(unit.heading), 1), time = std::max<Grains>(grains(*seconds), 1);
    const Grains needed = left * metre / time;
    const Vec2i velocity = spot_of(context.meshes.to_local(context.world.find<Velocity>(unit.agent.self)->linear)).at;
    const Grains pace = std::clamp<Grains>(dot(unit.heading, velocity) / left, 0, unit.speed);
    const Grains drift = std::abs(cross(unit.heading, velocity)) / left * time / metre;
    const Grains radius = grains(unit.tuning->radius), to_brink = left - jump.span + radius;
    const bool can_stop = pace * pace < 2 * grains(unit.tuning->braking) * (to_brink + radius);
    const Traffic traffic = traffic_on(context, unit, jump);
    if (traffic != Traffic::clear && can_stop) return wait_at(context, unit, jump, traffic == Traffic::oncoming);

    // One that was held up in its run-up goes back for another.
    const Grains gain = 2 * grains(unit.tuning->acceleration) * std::max<Grains>(to_brink, 0);
    const bool is_ready = pace >= needed - needed / 64;
    const Grains at_brink = std::min(unit.speed, root(pace * pace + gain));
    const bool is_returning = dot(unit.heading, velocity) < 0 && norm(jump.from.spot.at - unit.feet.at) > radius / 2;
    if (!is_ready && (is_returning || at_brink * time < (left - to_brink) * metre))
        return wait_at(context, unit, jump, false);
    unit.wish = with_length(unit.heading, std::min(unit.speed, needed + needed / 16));
    unit.jumps = is_ready && (drift <= widest_drift || to_brink < radius) && !unit.character->jump_held;
}

void steer_on_ladder(const NavContext& context, Unit& unit, const Passage& passage) {
    const Transform& ladder = *context.world.find<Transform>(passage.entity);
    const bool goes_up = passage.to.spot.z > passage.from.spot.z;
    if (!unit.navigator->has_taken_off && traffic_on(context, unit, passage) == Traffic::oncoming)
        return wait_at(context, unit, passage, true);
    unit.heading =
        with_length(spot_of(context.meshes.to_local(Basis::of(ladder.rotation).x)).at, goes_up ? metre : -metre);
    const Vec2i side = left_of(unit.heading);
    const Grains off = dot(spot_of(context.meshes.to_local(ladder.position)).at - unit.feet.at, side) / metre;
    // It steps off the top slowly, or it would miss the ladder. On another climber's head, it waits.
    const Grains room = dot(passage.to.spot.at - unit.feet.at, unit.heading) / metre - grains(unit.tuning->radius) / 2;
    const Grains speed = goes_up || unit.character->mode == MovementMode::climbing
                             ? unit.speed
                             : std::clamp<Grains>(8 * room, 0, std::min(unit.speed, ledge_speed));
    unit.descends = !goes_up;
    unit.wish = (unit.heading * speed + side * std::clamp(8 * off, -speed / 2, speed / 2)) / metre;
}

bool is_of_lift(const World& world, Entity entity, Entity lift) {
    return entity == lift || is_attached_to(world, entity, lift);
}

/// Whether there is floor all the way from a landing to the middle of a lift.
bool is_docked(const NavContext& context, const Unit& unit, Entity lift, Vec2i middle, const Spot& landing) {
    const AgentParams& params = unit.agent.ground->params;
    const auto floor_at = [&](Vec2i point) {
        Filter filter = params.filter();
        filter.responses = filter.responses.with(unit.tuning->channel, Response::ignore);
        return raycast(context.world, context.meshes.to_world(point_of({point, landing.z + params.step()})),
                       context.meshes.frame.z * -metres(2 * params.step()), filter);
    };
    const std::optional<Hit> deck = floor_at(middle);
    if (!deck || deck->depth > 0 || !is_of_lift(context.world, deck->entity, lift)) return false;
    // Its foot spans a gap that is narrower than its radius.
    const Grains probes =
        std::min<Grains>(norm(middle - landing.at) / std::max<Grains>(grains(half(params.radius)), 1), 256);
    bool has_missed = false;
    for (Grains i = 1; i < probes; ++i) {
        const bool misses = !floor_at(landing.at + (middle - landing.at) * i / probes);
        if (std::exchange(has_missed, misses) && misses) return false;
    }
    return true;
}

void steer_on_lift(const NavContext& context, Unit& unit, const Passage& passage) {
    const std::optional<Aabb> bounds = bounds_of(context.world, passage.entity);
    const Vec3 centre =
        bounds ? half(bounds->low + bounds->high) : context.world.find<Transform>(passage.entity)->position;
    const Vec2i middle = spot_of(context.meshes.to_local(centre)).at;
    const Spot &from = passage.from.spot, &to = passage.to.spot;
    const bool is_aboard = is_of_lift(context.world, unit.character->ground, passage.entity) ||
                           unit.character->mode == MovementMode::falling;
    const auto distance = [&](const Spot& spot) {
        return norm(spot.at - unit.feet.at) + 2 * std::abs(spot.z - unit.feet.z);
    };
    Vec2i aim = from.at;
    if (is_aboard ? is_docked(context, unit, passage.entity, middle, to) : distance(to) < distance(from)) {
        aim = to.at;
    } else if (is_aboard || is_docked(context, unit, passage.entity, middle, from)) {
        aim = middle;
    }
    unit.wish = towards(context, unit, aim);
    unit.heading = aim - unit.feet.at;
}

}  // namespace

bool can_take(const NavMeshSet& meshes, const PathAgent& agent, const Passage& passage) {
    const World& world = *agent.world;
    if (passage.entity &&
        !(passage.is_ladder ? world.is_enabled<Ladder>(passage.entity) : world.is_enabled<NavLink>(passage.entity)))
        return false;
    return passage.kind != LinkKind::jump || can_jump(meshes, agent, passage);
}

const Passage* passage_of(const Unit& unit) {
    const Navigator& navigator = *unit.navigator;
    const bool is_on_it = unit.is_moving() && navigator.corners.size() == 1 && unit.agent.ground != nullptr &&
                          navigator.passage < unit.agent.ground->passages.size();
    return is_on_it ? &unit.agent.ground->passages[navigator.passage] : nullptr;
}

bool is_committed(const Unit& unit) {
    return unit.character->mode != MovementMode::walking || !is_static(unit.character->ground);
}

Progress watch_passage(const NavContext& context, Unit& unit, const Passage& passage) {
    Navigator& navigator = *unit.navigator;
    const AgentParams& params = unit.agent.ground->params;
    const MovementMode mode = unit.character->mode;
    const Grains left = norm(passage.to.spot.at - unit.feet.at), below = passage.to.spot.z - unit.feet.z;
    const bool is_level = std::abs(below) <= params.headroom() / 2, walks = mode == MovementMode::walking;
    navigator.has_taken_off = navigator.has_taken_off || (passage.is_ladder ? mode == MovementMode::climbing : !walks);
    if (walks && is_level && left <= std::max(2 * params.cell(), unit.speed / context.tick_rate))
        return Progress::through;

    if (passage.is_ladder && walks && is_static(unit.character->ground) &&
        2 * std::abs(below) < std::min(std::abs(passage.to.spot.z - passage.from.spot.z), params.step()))
        return Progress::through;

    const bool flies = passage.is_ladder || passage.kind == LinkKind::jump || passage.kind == LinkKind::pad;
    const bool was_sent =
        passage.is_portal() && norm(passage.from.spot.at - unit.feet.at) > 2 * unit.agent.ground->snap();
    if ((walks || mode == MovementMode::swimming) && ((flies && navigator.has_taken_off) || was_sent))
        return is_level && left <= 2 * unit.agent.ground->snap() ? Progress::through : Progress::failed;
    const Fixed seconds =
        (passage.kind == LinkKind::lift ? lift_patience : passage_patience) +
        metres(std::min(passage.span + std::abs(passage.to.spot.z - passage.from.spot.z), 600 * metre));
    const bool has_fallen = walks && unit.feet.z < std::min(passage.from.spot.z, passage.to.spot.z) - params.headroom();
    const bool is_closed = (passage.entity || walks) && !can_take(context.meshes, unit.agent, passage);
    // The time in a queue counts for little.
    if (flies && walks && !is_closed && context.world.tick() % queue_patience != 0 &&
        traffic_on(context, unit, passage) >= Traffic::passing)
        return Progress::going;
    return ++navigator.passage_ticks > context.ticks(seconds) || has_fallen || is_closed ? Progress::failed
                                                                                         : Progress::going;
}

void steer_through(const NavContext& context, Unit& unit, const Passage& passage) {
    unit.heading = passage.to.spot.at - unit.feet.at;
    unit.left = norm(unit.heading) + unit.navigator->beyond;
    unit.wish = {};
    if (passage.kind == LinkKind::jump) return steer_jump(context, unit, passage);
    if (!context.world.exists(passage.entity)) return;
    if (passage.is_ladder) return steer_on_ladder(context, unit, passage);
    if (passage.is_portal() && !unit.navigator->has_taken_off) unit.heading = passage.from.spot.at - unit.feet.at;
    unit.wish = towards(context, unit, unit.feet.at + unit.heading);
    if (passage.kind == LinkKind::lift) steer_on_lift(context, unit, passage);
    if (passage.kind != LinkKind::lift && passage.kind != LinkKind::door) return;
    // It presses when it has come to a stand: before a door, at a landing, or in the middle of a lift.
    const Vec3& velocity = context.world.find<Velocity>(unit.agent.self)->linear;
    const bool stands = unit.navigator->passage_ticks > 1 && grains(max_norm(velocity)) < unit.speed / 16;
    std::uint16_t& waited = unit.navigator->waited;
    unit.uses = stands && waited % context.ticks(press_interval) == 0;
    waited = stands ? static_cast<std::uint16_t>(waited + 1) : std::uint16_t{0};
}

}  // namespace fixstep::detail::nav
