#pragma once

#include <optional>
#include <span>

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/world.hpp>

/// Pathfinding over a level, and telling characters where to go, aim and fire.
namespace fixstep {

enum class OrderStatus : std::uint8_t {
    idle,      ///< It has nowhere to go, or the entity that it was going to is gone.
    planning,  ///< It waits for its turn to search.
    moving,
    arrived,
    no_path,  ///< It goes, or has gone, as near as it can.
};
FIXSTEP_CHOICE(OrderStatus, "idle", "planning", "moving", "arrived", "no_path");

/// Drives a character through its Controls. Write any field but `status` at any time. If an entity or a prefab of a
/// scene has Orders, loading bakes a navmesh for that character's size and movement limits.
struct Orders {
    Target move_to{};
    Target aim_at{};        ///< With none, it faces the way that it goes.
    Fixed within{};         ///< It has arrived when this many metres of its path are left.
    Fixed turn_rate = 360;  ///< Degrees a second, of yaw and of pitch.
    bool fire = false;      ///< Holds `fire` down while the aim is on `aim_at`.
    OrderStatus status = OrderStatus::idle;
    /// The only player whose Order commands it obeys. With -1: its own player, nobody if it is a bot, or else anyone.
    std::int16_t owner = -1;
    Label squad{};  ///< For an Order to choose it by.
};
FIXSTEP_COMPONENT(Orders, "orders", move_to, aim_at, (within, between(0, limits::position)),
                  (turn_rate, between(0, 30'000)), fire, (status, internal), (owner, between(-1, limits::players - 1)),
                  squad);

enum class OrderAction : std::uint8_t {
    move,  ///< Sets `move_to` and `within`.
    aim,   ///< Sets `aim_at`, and stops firing.
    fire,  ///< Sets `aim_at`, and fires.
    stop,  ///< Clears them all.
};
FIXSTEP_CHOICE(OrderAction, "move", "aim", "fire", "stop");

/// The standard command: changes the Orders of a squad and of listed units, as far as its player may command them.
struct Order {
    OrderAction action = OrderAction::move;
    Padding<3> padding{};
    Label squad{};
    List<Entity, 64> units{};
    Entity target{};  ///< With none, the order is about `point`.
    Vec3 point{};
    Fixed within{};
};
FIXSTEP_RECORD(Order, "order", action, padding, squad, units, target,
               (point, between(-limits::position, limits::position)), (within, between(0, limits::position)));

/// Paths go round this entity's collider, wherever it is, while the Obstacle and the Collider are enabled.
struct Obstacle {};
FIXSTEP_COMPONENT(Obstacle, "obstacle");

/// Changes the defaults for a whole scene, from any one of its entities.
struct NavigationSettings {
    Fixed max_drop = 3;           ///< The highest ledge that a path walks off, in metres.
    std::uint32_t budget = 4000;  ///< Steps of searching in a tick, for all units together.
    Padding<4> padding{};
    Fixed max_jump = 4;  ///< The widest gap that a path jumps, in metres, for a character that can.
};
FIXSTEP_TUNING(NavigationSettings, "navigation", (max_drop, between(0, 1000)), (budget, between(1, 1'000'000'000)),
               padding, (max_jump, between(0, 20)));

/// Emitted once when a unit cannot get to where it was sent.
struct NoPath {
    Entity entity{};
};
FIXSTEP_RECORD(NoPath, "no_path", entity);

struct FoundPath {
    Fixed length{};           ///< In metres, as seen from above.
    std::size_t corners = 0;  ///< The number of corners. The last is the path's end.
};

/// Finds the path that a unit would take from where it stands, round the obstacles as they are now. Writes as many of
/// its corners, on the ground, as fit. Returns none if there is no path, or no navmesh was baked for such a character.
/// It changes no state and is outside the search budget, but uses the world's working memory.
std::optional<FoundPath> find_path(World& world, Entity unit, const Vec3& goal, std::span<Vec3> corners = {});

/// Returns a point on the ground, uniform by area, that the unit can reach and come back from, ignoring obstacles. None
/// if the unit is not near a navmesh that was baked for it.
std::optional<Vec3> random_destination(const World& world, Entity unit, Random& random);

}  // namespace fixstep
