#pragma once

#include <tuple>

#include "gameplay/navigation/search.hpp"

namespace fixstep::detail::nav {

/// A Spot as the state keeps it.
struct Waypoint {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t z = 0;

    static constexpr Waypoint of(const Spot& spot) { return {narrow(spot.at.x), narrow(spot.at.y), narrow(spot.z)}; }
    /// Clamps to range, since a snapshot may have put anything here.
    [[nodiscard]] constexpr Spot spot() const {
        const auto bounded = [](Grains value) { return std::clamp(value, -farthest, farthest); };
        return {{bounded(x), bounded(y)}, bounded(z)};
    }
};
FIXSTEP_RECORD(Waypoint, "waypoint", x, y, z);

/// Corners that a unit remembers. It searches again for the rest when it comes to the last but one.
inline constexpr std::size_t kept_corners = 6;

/// How far a unit has got with its orders or its route. Lengths are in grains, and times in ticks.
struct Navigator {
    Entity sought;
    Waypoint goal;  ///< The goal at the last search.
    /// The next corner is first. A unit that has arrived or found no path keeps where it then stood.
    List<Waypoint, kept_corners> corners;
    std::int32_t beyond = 0;  ///< The length of the path after the next corner.
    std::int32_t best = 0;    ///< The shortest that the remaining path has been.
    std::uint32_t area = no_index;
    std::uint32_t obstacles = 0;  ///< Obstacles::digest when it last looked.
    std::uint32_t ticket = 0;     ///< Its turn, from 1, for a place in its group's circle.
    std::uint16_t stalled = 0;    ///< Since `best` last fell.
    std::uint16_t age = 0;        ///< Since it last searched or stopped.
    OrderStatus status = OrderStatus::idle;
    std::uint8_t landings = 0;  ///< A bit for each corner that is reached by a drop or a passage.
    bool wants_search = false;
    bool met_obstacle = false;
    /// A search starts `best` and `stalled` afresh, but not these three, which therefore end any loop of searches.
    std::int32_t record = 0;   ///< The shortest that the remaining path has been since its goal last moved.
    std::int32_t setback = 0;  ///< The most by which it has been longer since then.
    std::uint32_t lost = 0;    ///< Time since then. See watch_progress for its unit.
    /// While a unit is stalled, and one that has right of way presses on it, it passes that right on.
    Entity leader;
    std::uint8_t followers = 0;  ///< How many the right of way has passed through, counting this one.
    bool was_held_up = false;    ///< It gave up for something that may move away.
    std::uint16_t lingered = 0;  ///< The time for which it has stayed near `anchor`, under any number of orders.
    Waypoint anchor;
    /// The leg to the last of `corners` is through this one of NavMesh::passages. The unit searches again beyond it.
    std::uint32_t passage = no_index;
    std::uint32_t passage_ticks = 0;
    std::uint32_t shunned = no_index;  ///< The last passage that it has failed to get through.
    std::uint16_t waited = 0;          ///< At a door or for a lift.
    std::uint8_t failures = 0;         ///< In passages, under these orders.
    bool has_taken_off = false;
    bool braves_hazards = false;
    bool falls_short = false;  ///< There is no way to the goal, and the path ends as near to it as it can.
    bool tries_again = false;  ///< It has given up, and its path leads through the passage that it shuns.
    Padding<5> padding{};
};
FIXSTEP_COMPONENT(Navigator, "navigator", (sought, internal), (goal, internal), (corners, internal), (beyond, internal),
                  (best, internal), (area, internal), (obstacles, internal), (ticket, internal), (stalled, internal),
                  (age, internal), (status, internal), (landings, internal), (wants_search, internal),
                  (met_obstacle, internal), (record, internal), (setback, internal), (lost, internal),
                  (leader, internal), (followers, internal), (was_held_up, internal), (lingered, internal),
                  (anchor, internal), (passage, internal), (passage_ticks, internal), (shunned, internal),
                  (waited, internal), (failures, internal), (has_taken_off, internal), (braves_hazards, internal),
                  (falls_short, internal), (tries_again, internal), padding);

inline void note_record(Navigator& navigator, Grains left) {
    navigator.record = narrow(left);
    navigator.setback = 0;
    navigator.lost = 0;
}

struct Snag {
    Waypoint place;
    bool is_ground = false;  ///< Nothing but the level was near, so it shuns the place itself.
    Padding<3> padding{};
};
FIXSTEP_RECORD(Snag, "snag", place, is_ground, padding);

/// On a unit that has lately got stuck. Its paths go round whatever stands still near those places.
struct Detours {
    Int64 last;  ///< The tick of the last snag.
    List<Snag, 8> snags;
};
FIXSTEP_COMPONENT(Detours, "fixstep.detours", (last, internal), (snags, internal));

/// One character that navigates, for one tick.
struct Unit {
    PathAgent agent;  ///< Its navmesh is null if none was baked for its AgentParams.
    Navigator* navigator = nullptr;
    Orders* orders = nullptr;  ///< Null if it has none that are enabled.
    const Character* character = nullptr;
    const CharacterTuning* tuning = nullptr;
    const Transform* at = nullptr;
    Spot feet;
    Grains speed = 0;  ///< Its fastest, in grains a second.

    std::optional<Spot> goal;
    Grains reach = 0;  ///< How much of the path it may leave unwalked.
    bool is_on_route = false;
    bool goes_on = false;  ///< The goal is a point of its route, and not the last.

    Grains left = 0;  ///< The length of the path that is left.
    Vec2i heading;    ///< The offset to its next corner.
    Vec2i wish;       ///< The velocity that it would have if it were alone.
    bool jumps = false;
    bool uses = false;
    bool descends = false;  ///< On a ladder.

    /// Its right of way, which may be its leader's: the lower goes first.
    std::tuple<std::uint32_t, Grains, Entity, std::uint8_t> precedence;

    [[nodiscard]] bool is_moving() const { return navigator->status == OrderStatus::moving; }
    /// Whether the start of a passage is its next corner, and near. It then waits behind others, and doesn't go round.
    [[nodiscard]] bool queues() const {
        return navigator->passage != no_index && navigator->corners.size() == 2 && norm(heading) < 3 * metre;
    }
    [[nodiscard]] OrderStatus reported_status() const {
        return navigator->falls_short || navigator->tries_again ? OrderStatus::no_path : navigator->status;
    }
    /// Returns a key that is the same for all units that were sent to one place, and never 0.
    [[nodiscard]] std::uint64_t group() const;
};

/// What the stages of a unit's tick share.
struct NavContext {
    World& world;
    const NavMeshSet& meshes;
    Obstacles& obstacles;
    std::uint32_t tick_rate;

    [[nodiscard]] std::uint32_t ticks(Fixed seconds) const {
        return std::max(1U, static_cast<std::uint32_t>(floor(seconds * tick_rate)));
    }
};

/// Notices a new goal, corners passed, a way that is barred or has opened, and arrival.
void review(const NavContext& context, Unit& unit);
/// Searches for a unit's path. Returns the search steps that it took.
std::uint32_t plan(const NavContext& context, PathFinder& finder, Unit& unit);
/// Ends a journey, or a leg of a route. Emits Arrived unless the route goes on.
void arrive(const NavContext& context, Unit& unit);
void give_up(const NavContext& context, Unit& unit);

/// Notes that a unit is stuck where it stands. `is_crowded` says that other units are on their way near it.
void note_snag(const NavContext& context, const Unit& unit, bool is_crowded);
/// Adds the unit's Detours to the obstacles, as extras. Returns whether any of those may move away.
bool add_detours(const NavContext& context, const Unit& unit);

/// Whether there is a fall on the way to where a unit could stop from this velocity, or just beyond.
bool leads_over_an_edge(const NavContext& context, const Unit& unit, Vec2i velocity);
/// For a moving unit: sets its `left`, `heading` and `wish`.
void make_wish(const NavContext& context, Unit& unit);
/// Counts the time without progress, and searches again or gives up. `is_crowded` is as above.
void watch_progress(const NavContext& context, Unit& unit, bool is_crowded);

/// Writes the unit's Controls: to move at this velocity, to aim and to fire.
void drive(const NavContext& context, const Unit& unit, Vec2i velocity);

/// Grains a second at which a unit walks off a ledge, so that it lands near the foot.
inline constexpr Grains ledge_speed = 3 * metre / 2;
/// The nearest that a unit tries to come to a point: 3 cm, as for a straight route.
inline constexpr Grains least_reach = 30;
/// The gap that a unit likes to keep to other characters.
constexpr Grains comfort_of(Grains radius) { return radius / 3; }

}  // namespace fixstep::detail::nav
