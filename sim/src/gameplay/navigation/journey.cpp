// When a unit searches, and when it has arrived.
#include <fixstep/core/hash.hpp>
#include <fixstep/sim/route.hpp>

#include "gameplay/navigation/passages.hpp"

namespace fixstep::detail::nav {
namespace {

/// A goal point that moves farther than this is a new order. A stopped unit that is moved this far tries again.
constexpr Grains new_place = metre;
/// A drifting goal is searched for again when it is off by 1 / drift_share of the remaining path.
constexpr Grains drift_share = 8;
/// A unit that has caught up with an entity lets it get this much farther away before it follows again.
constexpr Grains leash = metre / 2;
/// Within this of a corner, a unit checks in every tick whether it can cut the corner. Farther off, it checks about
/// once in look_interval ticks.
constexpr Grains corner_near = 3 * metre / 2;
constexpr std::uint64_t look_interval = 8;
/// Seconds between searches for a way that is barred or may have got shorter, and after a search that failed.
constexpr Fixed search_pause = 0.2_fx;
constexpr Fixed retry_pause = 0.5_fx;
/// Seconds between the searches of a unit that has given up for something that may move away.
constexpr Fixed held_up_pause = 2;
/// Seconds for which a snag counts under new orders too. Otherwise a unit whose orders keep changing would never learn.
constexpr Fixed snag_memory = 10;
/// A unit gives up when it has failed so often in passages.
constexpr int most_failures = 3;
/// Within this of the start of a passage, a unit is at it, even if others stand there.
constexpr Grains passage_near = metre / 3;

/// Returns the distance along the worst axis. Heights count for half, so that a target which jumps has hardly moved.
Grains apart(const Spot& a, const Spot& b) {
    return std::max({std::abs(a.at.x - b.at.x), std::abs(a.at.y - b.at.y), std::abs(a.z - b.z) / 2});
}

void start_out(const NavContext& context, Unit& unit) {
    const auto* detours = context.world.find<Detours>(unit.agent.self);
    if (detours != nullptr && detours->last.value < context.world.tick() - context.ticks(snag_memory))
        context.world.remove<Detours>(unit.agent.self);
    *unit.navigator = {.sought = unit.agent.sought,
                       .goal = Waypoint::of(*unit.goal),
                       .status = OrderStatus::planning,
                       .wants_search = true,
                       .lingered = unit.is_moving() ? unit.navigator->lingered : std::uint16_t{0},
                       .anchor = unit.navigator->anchor};
}

void stop_here(Unit& unit, OrderStatus status) {
    Navigator& navigator = *unit.navigator;
    navigator.corners.clear();
    navigator.corners.push_back(Waypoint::of(unit.feet));
    navigator.age = 0;
    navigator.status = status;
    navigator.wants_search = false;
    navigator.passage = no_index;
    navigator.leader = {};
    navigator.followers = 0;
}

void pass_corner(Navigator& navigator) {
    const Grains leg = norm(navigator.corners[1].spot().at - navigator.corners[0].spot().at);
    navigator.beyond = narrow(std::max<Grains>(navigator.beyond - leg, 0));
    navigator.corners.erase(0);
    navigator.landings >>= 1;
}

/// Whether the remembered corners end short of the goal. The test is exact, since each leg's length was rounded in the
/// same way.
bool is_partial(const Navigator& navigator) {
    return navigator.corners.size() == 1 && navigator.beyond > 0 && navigator.passage == no_index;
}

bool is_barred(const NavContext& context, const Unit& unit) {
    Spot from = unit.feet;
    const auto& corners = unit.navigator->corners;
    for (const Waypoint& corner :
         std::span{corners.begin(), corners.size() - (unit.navigator->passage != no_index ? 1 : 0)}) {
        if (!context.obstacles.are_clear_of(unit.agent, from, corner.spot())) return true;
        from = corner.spot();
    }
    return false;
}

/// Skips the next corner if the unit can see the one after, and asks for a search if it can see neither.
void look_ahead(const NavContext& context, Unit& unit, bool is_due) {
    Navigator& navigator = *unit.navigator;
    const NavMesh& ground = *unit.agent.ground;
    std::optional<Place> place = ground.locate(unit.feet, cells_per_radius * ground.params.cell(), navigator.area);
    navigator.area = place ? place->area : no_index;
    const auto sees = [&](std::size_t corner) {
        std::uint32_t steps = 0;
        const Spot to = navigator.corners[corner].spot();
        return place && ground.walk(*place, to, steps) && context.obstacles.are_clear_of(unit.agent, unit.feet, to);
    };
    const bool may_search = is_due && navigator.age >= context.ticks(search_pause);
    if (navigator.corners.size() > 1 && (navigator.landings & 2) == 0 && sees(1)) {
        pass_corner(navigator);
    } else if (may_search && !sees(0)) {
        navigator.wants_search = true;
    }
    if (may_search && std::exchange(navigator.obstacles, context.obstacles.digest()) != context.obstacles.digest()) {
        if (navigator.met_obstacle || navigator.falls_short || is_barred(context, unit)) navigator.wants_search = true;
    }
}

/// Beyond a passage, or wherever it has come to instead, a unit searches again.
void leave_passage(const NavContext& context, Unit& unit, Progress progress) {
    Navigator& navigator = *unit.navigator;
    if (progress == Progress::failed) {
        navigator.shunned = navigator.passage;
        navigator.was_held_up = true;
        navigator.failures = static_cast<std::uint8_t>(std::min(navigator.failures + 1, most_failures));
        if (navigator.failures == most_failures) return give_up(context, unit);
    } else if (navigator.passage == navigator.shunned) {
        navigator.tries_again = false;
    }
    stop_here(unit, OrderStatus::moving);
    navigator.landings = 0;
    navigator.beyond = std::max(navigator.beyond, 1);
    navigator.best = narrow(farthest);
    navigator.wants_search = true;
    note_record(navigator, farthest);
}

void review_path(const NavContext& context, Unit& unit) {
    Navigator& navigator = *unit.navigator;
    const AgentParams& params = unit.agent.ground->params;
    const Spot next = navigator.corners[0].spot();
    const Grains leg = norm(next.at - unit.feet.at), stride = unit.speed / context.tick_rate;
    const bool is_level = std::abs(next.z - unit.feet.z) <= params.headroom() / 2 + leg;
    const bool is_falling = unit.character->mode == MovementMode::falling;
    const Grains drift = apart(*unit.goal, navigator.goal.spot());
    if (drift > std::max(least_reach, (leg + navigator.beyond) / drift_share)) navigator.wants_search = true;

    const Grains shortfall = norm(navigator.goal.spot().at - unit.feet.at), left = leg + navigator.beyond;
    const bool is_there = left <= (unit.goes_on ? std::max(unit.reach, stride) : least_reach) ||
                          std::max(left, shortfall) + drift <= unit.reach;
    const bool has_passage = navigator.passage != no_index;
    if (is_there && is_level && !navigator.wants_search && !has_passage) return arrive(context, unit);

    const bool has_more = navigator.corners.size() > 1;
    if ((navigator.landings & 1) != 0) {
        const bool is_down = !is_falling && unit.feet.z <= next.z + params.step();
        if (has_more && (is_down || (leg <= params.cell() && is_level))) pass_corner(navigator);
        if (leg > 2 * unit.agent.ground->snap()) navigator.wants_search = true;
    } else if (has_more && is_level &&
               leg <= std::max(has_passage && navigator.corners.size() == 2 ? passage_near : params.cell(), stride)) {
        pass_corner(navigator);
    } else if (!is_falling) {
        const bool is_due =
            (static_cast<std::uint64_t>(context.world.tick()) + unit.agent.self.index) % look_interval == 0;
        if (is_due || (has_more && leg <= corner_near)) {
            add_detours(context, unit);
            look_ahead(context, unit, is_due);
            context.obstacles.drop_extras();
        }
    }
    if (is_partial(navigator)) navigator.wants_search = true;
}

struct SearchResult {
    std::span<const Corner> path;
    bool falls_short = false;
    std::uint32_t steps = 0;
};

/// Asks for less and less, until there is a path.
SearchResult search_for(const NavContext& context, PathFinder& finder, Unit& unit) {
    Navigator& navigator = *unit.navigator;
    SearchResult found;
    navigator.met_obstacle = false;
    const auto search = [&](Aspiration aspiration) {
        found.path = finder.find(unit.agent, unit.feet, *unit.goal, kept_corners, aspiration);
        found.steps += finder.steps();
        navigator.met_obstacle = navigator.met_obstacle || finder.met_obstacle();
    };
    const bool has_given_up = unit.reported_status() == OrderStatus::no_path;
    unit.agent.braves_hazards = false;
    unit.agent.shunned = navigator.shunned;
    navigator.was_held_up = add_detours(context, unit) || navigator.shunned != no_index;
    search(Aspiration::goal);
    context.obstacles.drop_extras();
    // With no way round, it keeps trying the old way until its patience runs out.
    const bool has_detours = context.world.find<Detours>(unit.agent.self) != nullptr;
    if (found.path.empty() && ((has_detours && !has_given_up) || navigator.shunned != no_index)) {
        unit.agent.shunned = no_index;
        if (has_given_up) add_detours(context, unit);
        search(Aspiration::goal);
        context.obstacles.drop_extras();
    }
    if (found.path.empty() && context.obstacles.has_hazards() && navigator.met_obstacle) {
        unit.agent.braves_hazards = true;
        search(Aspiration::goal);
        unit.agent.braves_hazards = !found.path.empty();
    }
    // One that has given up for being stuck stays where it is.
    found.falls_short = found.path.empty() && !(has_detours && has_given_up);
    if (found.falls_short) search(Aspiration::nearest);
    navigator.braves_hazards = unit.agent.braves_hazards;
    navigator.obstacles = context.obstacles.digest();
    return found;
}

/// Keeps the first corners of a path, as far as the end of its first passage.
void keep_corners(Navigator& navigator, std::span<const Corner> path) {
    navigator.corners.clear();
    navigator.landings = 0;
    navigator.passage = no_index;
    navigator.passage_ticks = navigator.waited = 0;
    navigator.has_taken_off = false;
    for (const Corner& corner : path.subspan(1, std::min(path.size() - 1, kept_corners))) {
        if (corner.is_landing) navigator.landings |= static_cast<std::uint8_t>(1U << navigator.corners.size());
        navigator.corners.push_back(Waypoint::of(corner.place.spot));
        navigator.passage = corner.passage;
        if (corner.passage != no_index) return;
    }
}

}  // namespace

std::uint64_t Unit::group() const {
    if (const Entity sought = navigator->sought) return std::uint64_t{sought.index} << 32 | sought.generation;
    const auto word = [](std::int32_t value) { return std::uint64_t{static_cast<std::uint32_t>(value)}; };
    const Waypoint& point = navigator->goal;
    return hash_words(std::array{word(point.x) << 32 | word(point.y), word(point.z)}) | 1;
}

void review(const NavContext& context, Unit& unit) {
    Navigator& navigator = *unit.navigator;
    if (const Passage* passage = passage_of(unit)) {
        const Progress progress = watch_passage(context, unit, *passage);
        if (progress != Progress::going) leave_passage(context, unit, progress);
        if (progress == Progress::going && is_committed(unit)) {
            // A unit whose order ends in mid-jump still lands, and whatever moves has a goal.
            if (!unit.goal) unit.goal = navigator.goal.spot();
            return;
        }
    }
    if (!unit.goal) {
        if (navigator.sought && navigator.sought == unit.agent.sought) context.world.emit(TargetLost{unit.agent.self});
        navigator = {};
        context.world.remove<Detours>(unit.agent.self);
        return;
    }
    const Grains drift = apart(*unit.goal, navigator.goal.spot());
    const bool is_new = navigator.sought != unit.agent.sought || (!navigator.sought && drift > new_place);
    if (is_new || navigator.corners.empty()) return start_out(context, unit);
    if (navigator.age < std::numeric_limits<std::uint16_t>::max()) ++navigator.age;
    const bool was_moved = apart(unit.feet, navigator.corners[0].spot()) > new_place;
    if (navigator.status == OrderStatus::arrived) {
        const bool has_drifted = drift > (navigator.sought ? leash : least_reach);
        const Grains allowed = unit.reach + (navigator.sought ? leash : 0);
        const bool is_near = std::abs(unit.goal->z - unit.feet.z) <= allowed + grains(unit.tuning->height);
        if ((was_moved || has_drifted) && !(is_near && norm(unit.goal->at - unit.feet.at) <= allowed))
            start_out(context, unit);
    } else if (navigator.status == OrderStatus::no_path) {
        const bool may_have_opened = navigator.met_obstacle && navigator.obstacles != context.obstacles.digest();
        if (navigator.age >= context.ticks(retry_pause) && (was_moved || may_have_opened || drift > least_reach))
            navigator.wants_search = true;
        if (navigator.was_held_up && navigator.age >= context.ticks(held_up_pause)) navigator.wants_search = true;
    } else if (unit.is_moving() && unit.agent.ground != nullptr) {
        if (passage_of(unit) == nullptr) review_path(context, unit);
    } else {
        start_out(context, unit);
    }
}

std::uint32_t plan(const NavContext& context, PathFinder& finder, Unit& unit) {
    Navigator& navigator = *unit.navigator;
    const bool is_falling = unit.character->mode == MovementMode::falling;
    if ((is_falling && unit.is_moving()) || passage_of(unit) != nullptr) return 0;
    const bool is_afresh = !unit.is_moving() || apart(*unit.goal, navigator.goal.spot()) > least_reach;
    navigator.goal = Waypoint::of(*unit.goal);
    navigator.age = 0;
    if (unit.agent.ground == nullptr) {
        give_up(context, unit);
        return 0;
    }
    const auto [path, falls_short, steps] = search_for(context, finder, unit);
    // A falling unit may yet land where there is a path.
    if (is_falling && (path.empty() || falls_short)) return steps;
    if (path.empty()) {
        give_up(context, unit);
        return steps;
    }
    if (falls_short && unit.reported_status() != OrderStatus::no_path) context.world.emit(NoPath{unit.agent.self});
    const auto is_shunned = [&](const Corner& corner) { return corner.passage == navigator.shunned; };
    navigator.tries_again = unit.reported_status() == OrderStatus::no_path && navigator.shunned != no_index &&
                            std::any_of(path.begin(), path.end(), is_shunned);
    navigator.falls_short = falls_short;
    keep_corners(navigator, path);
    navigator.beyond = narrow(std::min(length_of(path.subspan(1)), farthest));
    // A unit that only shuffles about must not take each new path for a new start.
    const Grains left = navigator.beyond + norm(path[1].place.spot.at - unit.feet.at);
    if (is_afresh || left > navigator.best + std::min(2 * new_place, unit.speed / 3)) navigator.best = narrow(left);
    navigator.area = path.front().place.area;
    if (std::exchange(navigator.status, OrderStatus::moving) != OrderStatus::moving) navigator.stalled = 0;
    if (is_afresh) note_record(navigator, left);
    navigator.wants_search = false;
    return steps;
}

void arrive(const NavContext& context, Unit& unit) {
    if (unit.navigator->falls_short) return give_up(context, unit);
    stop_here(unit, OrderStatus::arrived);
    unit.navigator->tries_again = false;
    context.world.remove<Detours>(unit.agent.self);
    if (!unit.goes_on) context.world.emit(Arrived{unit.agent.self});
    if (!unit.is_on_route) return;
    std::uint32_t& next = context.world.find<Route>(unit.agent.self)->next;
    const auto& points = context.world.find<RouteTuning>(unit.agent.self)->points;
    ++next;
    if (!unit.goes_on) return;
    next %= count_of(points);
    // The unit doesn't stop here. Its `goes_on` stays true for the next leg until the next tick sets it.
    unit.goal = spot_of(context.meshes.to_local(points[next]));
    start_out(context, unit);
}

void give_up(const NavContext& context, Unit& unit) {
    if (unit.reported_status() != OrderStatus::no_path) context.world.emit(NoPath{unit.agent.self});
    stop_here(unit, OrderStatus::no_path);
}

}  // namespace fixstep::detail::nav
