// The systems "order_commands" and "orders".
#include <fixstep/sim/bot.hpp>
#include <fixstep/sim/route.hpp>

#include "gameplay/navigation/passages.hpp"
#include "gameplay/navigation/workspace.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail::nav {
namespace {

/// A unit without an owner obeys anyone, unless it is a player's own character or a bot.
bool answers_to(const World& world, Entity unit, const Orders& orders, std::uint32_t player) {
    const auto* character = world.find<Character>(unit);
    const std::int32_t owner = orders.owner < 0 && character != nullptr ? character->player : orders.owner;
    return owner >= 0 ? std::cmp_equal(owner, player) : world.find<Bot>(unit) == nullptr;
}

void obey(const World& world, Entity unit, Orders& orders, const Order& order, std::uint32_t player) {
    if (!answers_to(world, unit, orders, player)) return;
    Target target = order.target ? Target::on(order.target) : Target::at(order.point);
    const bool stops = order.action == OrderAction::stop;
    if (stops) target = {};
    if (stops || order.action == OrderAction::move) {
        orders.move_to = target;
        orders.within = stops ? 0 : order.within;
    }
    if (order.action != OrderAction::move) {
        orders.aim_at = target;
        orders.fire = order.action == OrderAction::fire;
    }
}

/// How near a unit's centre can comfortably come to the centre of what it seeks.
Grains touching_distance(const World& world, const Unit& unit) {
    const Solid* solid = world.is_enabled<Collider>(unit.agent.sought) && !is_static(unit.agent.sought)
                             ? solid_of(world, unit.agent.sought)
                             : nullptr;
    if (solid == nullptr || unit.agent.ground == nullptr || !unit.agent.ground->params.is_blocked_by(*solid)) return 0;
    const Grains radius = grains(unit.tuning->radius);
    return grains(solid->radius + length({solid->core.x, solid->core.y, 0})) + radius + 2 * comfort_of(radius);
}

/// Orders come before a route.
void choose_goal(const NavContext& context, Unit& unit) {
    const World& world = context.world;
    if (unit.orders != nullptr && unit.orders->move_to.given) {
        unit.agent.sought = unit.orders->move_to.entity;
        if (const std::optional<Vec3> point = unit.orders->move_to.position(world))
            unit.goal = spot_of(context.meshes.to_local(*point));
        unit.reach = std::max(grains(unit.orders->within), unit.agent.sought ? touching_distance(world, unit) : 0);
        unit.reach = std::max(unit.reach, least_reach);
    } else if (world.is_enabled<Route>(unit.agent.self)) {
        const std::uint32_t next = world.find<Route>(unit.agent.self)->next;
        const auto* route = world.find<RouteTuning>(unit.agent.self);
        if (route == nullptr || !route->navigate || next >= route->points.size()) return;
        unit.goal = spot_of(context.meshes.to_local(route->points[next]));
        unit.is_on_route = true;
        unit.goes_on = route->loop || next + 1 < route->points.size();
        unit.reach = unit.goes_on ? grains(unit.tuning->radius) : least_reach;
    }
}

Grains top_speed(const World& world, const Unit& unit) {
    const MovementMode mode = unit.character->mode;
    const Fixed speed = mode == MovementMode::flying     ? unit.tuning->fly_speed
                        : mode == MovementMode::swimming ? unit.tuning->swim_speed
                        : unit.character->crouched       ? unit.tuning->crouch_speed
                                                         : unit.tuning->walk_speed;
    const auto* modifiers = world.find<Modifiers>(unit.agent.self);
    return grains(clamp(modifiers != nullptr ? speed * modifiers->speed : speed, 0, limits::speed));
}

void activate(const NavContext& context, std::vector<Unit>& units) {
    World& world = context.world;
    for (auto [entity, orders] : world.each<Orders>()) {
        if (world.find<Navigator>(entity) == nullptr) world.set(entity, Navigator{});
    }
    units.clear();
    for (auto [entity, navigator, character, tuning, controls, at] :
         world.each<Navigator, Character, CharacterTuning, Controls, Transform>()) {
        Unit& unit = units.emplace_back(Unit{{context.meshes.mesh_for(world, entity, tuning), entity, {}, &world},
                                             &navigator,
                                             world.is_enabled<Orders>(entity) ? world.find<Orders>(entity) : nullptr,
                                             &character,
                                             &tuning,
                                             &at,
                                             context.meshes.feet(at.position, tuning, character)});
        unit.speed = top_speed(world, unit);
        choose_goal(context, unit);
        unit.agent.goal = unit.goal.value_or(Spot{}).at;
        unit.agent.braves_hazards = navigator.braves_hazards;
        // Release the controls, or a unit whose Orders were taken away in mid-stride would walk on for ever.
        if (unit.orders == nullptr && !unit.goal && unit.is_moving() && character.player < 0)
            controls = {.yaw = character.yaw, .pitch = character.pitch};
        review(context, unit);
    }
}

/// Units search in round-robin order until the budget is spent. A search is never cut short, since its progress would
/// have to be state: what it overdraws comes out of the next ticks.
void search_in_turn(const NavContext& context, Workspace& workspace) {
    World& world = context.world;
    SearchTurn turn = world.list<SearchTurn>().empty() ? SearchTurn{} : world.list<SearchTurn>().front();
    std::int64_t budget = std::int64_t{context.meshes.settings.budget} - turn.debt;
    std::vector<Unit>& units = workspace.units;
    const auto is_earlier = [&](const Unit& unit) { return unit.agent.self.index < turn.next; };
    auto unit = std::partition_point(units.begin(), units.end(), is_earlier);
    for (std::size_t i = 0; i < units.size() && budget > 0; ++i, ++unit) {
        if (unit == units.end()) unit = units.begin();
        if (!unit->navigator->wants_search || !unit->goal) continue;
        budget -= plan(context, workspace.finder, *unit);
        turn.next = unit->agent.self.index + 1;
    }
    world.truncate<SearchTurn>(0);
    if (budget <= 0) world.append(SearchTurn{turn.next, static_cast<std::uint32_t>(-budget)});
}

/// Returns the velocity of a moving unit, after avoidance.
Vec2i make_way(const NavContext& context, Crowd& crowd, Unit& unit) {
    if (passage_of(unit) != nullptr) return unit.wish;
    Group& group = crowd.group(unit.group());
    const Avoidance avoidance = avoid(context, crowd, group, unit);
    if (avoidance.is_packed) {
        arrive(context, unit);
    } else {
        watch_progress(context, unit, avoidance.is_crowded);
    }
    if (unit.is_moving()) take_place(context, group, unit);
    return avoidance.velocity;
}

}  // namespace

void obey_commands(World& world) {
    for (auto [player, order] : world.commands<Order>()) {
        for (const Entity unit : order.units) {
            if (auto* orders = world.find<Orders>(unit)) obey(world, unit, *orders, order, player);
        }
        if (!order.squad) continue;
        for (auto [entity, orders] : world.each<Orders>()) {
            if (orders.squad == order.squad) obey(world, entity, orders, order, player);
        }
    }
}

void follow_orders(World& world) {
    auto* workspace = world.scratch<Workspace>();
    if (workspace == nullptr) {
        for (auto [entity, orders] : world.each<Orders>()) {
            const OrderStatus status = orders.move_to.given ? OrderStatus::no_path : OrderStatus::idle;
            if (std::exchange(orders.status, status) != status && orders.move_to.given) world.emit(NoPath{entity});
        }
        return;
    }
    const NavContext context{world, workspace->meshes, workspace->obstacles, world.rules().settings().tick_rate};
    if (!workspace->obstacles.gather(world, workspace->meshes)) world.report_overflow<Role::component, Obstacle>();
    activate(context, workspace->units);
    search_in_turn(context, *workspace);

    bool any_moves = false;
    for (Unit& unit : workspace->units) {
        any_moves = any_moves || unit.is_moving();
        if (unit.is_moving()) make_wish(context, unit);
    }
    if (any_moves) workspace->crowd.gather(context, workspace->units);
    rank_units(workspace->units);
    for (Unit& unit : workspace->units) {
        drive(context, unit, unit.is_moving() ? make_way(context, workspace->crowd, unit) : Vec2i{});
        if (unit.orders != nullptr) unit.orders->status = unit.is_on_route ? OrderStatus::idle : unit.reported_status();
    }
}

}  // namespace fixstep::detail::nav
