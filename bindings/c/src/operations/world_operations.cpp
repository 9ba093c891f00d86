// What a game can ask of a world, or do to it. After a change here, run scripts/generate-bindings.
#include <fixstep/sim/attributes.hpp>
#include <fixstep/sim/blast.hpp>
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/connection.hpp>
#include <fixstep/sim/control.hpp>
#include <fixstep/sim/health.hpp>
#include <fixstep/sim/hitbox_poses.hpp>
#include <fixstep/sim/inventory.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/module.hpp>
#include <fixstep/sim/navigation.hpp>
#include <fixstep/sim/queries.hpp>
#include <fixstep/sim/ragdoll.hpp>
#include <fixstep/sim/rounds.hpp>
#include <fixstep/sim/sections.hpp>
#include <fixstep/sim/senses.hpp>
#include <fixstep/sim/trajectory.hpp>
#include <fixstep/sim/vehicle.hpp>

#include "records.hpp"

namespace fixstep::c {
namespace {

/// A struct of zeros is the commonest mistake, and means no turn.
Transform unit(const Transform& given) { return {given.position, normalise(given.rotation)}; }

/// Memory that this thread's next call uses again, so that a tick stops allocating.
std::span<Vec3> points(std::size_t count) {
    thread_local std::vector<Vec3> kept;
    if (kept.size() < count) kept.resize(count);
    return {kept.data(), count};
}

std::optional<std::span<Vec3>> corners_of_path(World& world, Entity unit, const Vec3& goal) {
    for (std::span<Vec3> room = points(256);;) {
        const std::optional<FoundPath> path = find_path(world, unit, goal, room);
        if (!path) return std::nullopt;
        if (path->corners <= room.size()) return room.first(path->corners);
        room = points(path->corners);
    }
}

std::span<Vec3> points_of_flight(const World& world, const Shot& shot, std::int32_t ticks) {
    expect(ticks >= 0 && ticks <= 100'000, "a flight is predicted for 0 to 100,000 ticks");
    const std::span<Vec3> room = points(static_cast<std::size_t>(ticks));
    return room.first(predict_path(world, shot, room));
}

std::vector<records::PosedJoint> joints_of(const World& world, Entity entity) {
    std::vector<records::PosedJoint> joints;
    for (const PosedJoint& joint : pose_of(world, entity))
        joints.push_back({joint.at, world.rules().label(joint.name), static_cast<std::int32_t>(joint.parent)});
    return joints;
}

std::optional<Hit> sweep_collider(const World& world, Entity entity, const Vec3& motion) {
    const std::optional<Shape> shape = Shape::of(world, entity);
    if (!shape) return std::nullopt;
    const Filter filter = Filter::of(*world.find<Collider>(entity), entity);
    return sweep(world, *shape, *world.find<Transform>(entity), motion, filter, Inside::may_leave);
}

std::optional<Hit> sweep_collider_at(const World& world, Entity target, Entity entity, const Vec3& motion) {
    const std::optional<Shape> shape = Shape::of(world, entity);
    return shape ? sweep_at(world, target, *shape, *world.find<Transform>(entity), motion) : std::nullopt;
}

// Laid out by hand, as a table.
// clang-format off

void declare_entities(Operations& all) {
    all.add("exists", "entity", [](const World& world, Entity entity) { return world.exists(entity); },
            "Whether the entity is there.");
    all.add("child", "parent, name",
            [](const World& world, Entity parent, std::string_view name) { return world.child(parent, name); },
            "One of the `children` that an entity has from its prefab or the scene, by its own name; or no entity.");
    all.add("prefab_of", "entity", [](const World& world, Entity entity) { return world.prefab(entity); },
            "What an entity was spawned from. None for an entity of the scene.");
    all.add("key_of", "entity", [](const World& world, Entity entity) { return world.key(entity); },
            "An id that is the same in every run in which the entity has the same cause, whichever slot it gets.");
    all.add("teleport", "entity, to",
            [](World& world, Entity entity, const Transform& to) { return world.set(entity, unit(to)); },
            "Puts an entity somewhere, without crossing what lies between. False if it is static or gone.");
    all.add("has_teleported", "entity", [](const World& world, Entity entity) { return world.has_teleported(entity); },
            "Whether the entity spawned or teleported since the start of the current or the last step.");
    all.add("travel", "entity", [](const World& world, Entity entity) { return world.travel(entity); },
            "How far the entity has moved in this tick, since any teleport.");
    all.add("renew", "entity, at",
            [](World& world, Entity entity, const Transform& at) { return world.renew(entity, unit(at)); },
            "Gives an entity and its children the components that they started with. False if it is static or gone.");
    all.add("renew_scene", "", [](World& world) { world.renew_scene(); },
            "Puts the scene's entities back as the scene has them, whether they have changed or despawned.");
    all.add("switch_section", "name, on", switch_section,
            "Despawns a section's entities, or brings them back. False if nothing came or went.");
    all.add("is_section_on", "name", is_section_on, "Whether any entity of the section is there.");
    all.add("dt", "", [](const World& world) { return world.dt(); }, "The length of a tick in seconds.");
    all.add("ticks_in", "seconds", [](const World& world, Fixed seconds) { return world.rules().ticks(seconds); },
            "A duration in whole ticks, rounded to nearest.");
}

void declare_draws(Operations& all) {
    all.add("random_integer", "drawer, purpose, low, high",
            [](const World& world, Entity drawer, std::string_view purpose, std::int32_t low, std::int32_t high) {
                return static_cast<std::int32_t>(world.random(drawer, purpose).integer(low, high));
            },
            "From low to high, both included. A draw depends only on the seed, the tick, the drawer and the purpose.");
    all.add("random_between", "drawer, purpose, low, high",
            [](const World& world, Entity drawer, std::string_view purpose, Fixed low, Fixed high) {
                return world.random(drawer, purpose).between(low, high);
            },
            "A number from low to high, both included. For another in the same tick, name another purpose.");
    all.add("random_chance", "drawer, purpose, probability",
            [](const World& world, Entity drawer, std::string_view purpose, Fixed probability) {
                return world.random(drawer, purpose).chance(probability);
            },
            "True with the given probability.");
    all.add("random_direction", "drawer, purpose",
            [](const World& world, Entity drawer, std::string_view purpose) {
                return world.random(drawer, purpose).direction();
            },
            "A unit vector, uniform over the sphere.");
}

void declare_motion(Operations& all) {
    all.add("apply_impulse", "entity, push", apply_impulse,
            "Changes a velocity at once. False unless the entity is a free body, a character or a projectile.");
    all.add("apply_force", "entity, push", apply_force,
            "Applies a force during the next tick. Call it in every tick for a steady force.");
    all.add("centre_of_mass", "entity", centre_of_mass, "In the world. For anything but a body, its position.");
    all.add("velocity_at", "entity, point", velocity_at, "The velocity of the entity's point that is at `point`.");
    all.add("submersion", "body", submersion, "The share of a body's volume that is in water, from 0 to 1.");
    all.add("move_and_slide", "entity", move_and_slide,
            "Moves an entity by its velocity for one tick, sliding along what blocks it. Gives the first hit, if any.");
    all.add("view", "character", view, "Where a character's eye is. It looks along its own +X.");
    all.add("retarget", "mover, target", retarget,
            "Sends a mover from where it is to a new target. False if the entity is no mover.");
    all.add("target_position", "target",
            [](const World& world, const Target& target) { return target.position(world); },
            "Where a target is. None if its entity or its socket is gone.");
    all.add("attach", "child, parent, options?", attach,
            "Makes a child follow a parent. False if either is gone, the child is static, or there is no such socket.");
    all.add("detach", "child, keep?", detach, "Lets a child go. False if it was not attached.");
    all.add("is_attached_to", "entity, ancestor", is_attached_to,
            "Whether `ancestor` is the entity's parent, or its parent's parent, and so on.");
    all.add("socket_transform", "entity, socket?", socket_transform,
            "Where a socket or a joint is in the world; with none, the entity itself.");
    all.add("gravity_on", "entity", gravity_on, "The gravity that an entity feels where it is, before its own scale.");
    all.add("gravity_at", "position", gravity_at, "The gravity at a place.");
    all.add("assign_gravity", "entity, field?", assign_gravity,
            "Makes an entity obey one field wherever it goes; with none, the scene's gravity again.");
    all.add("push_control", "character, layer", push_control,
            "Lets a character's input control another entity. False if the stack is full, or the layer is already in one.");
    all.add("remove_control", "character, layer", remove_control, "Takes a layer out. False if it is not there.");
    all.add("enter_vehicle", "character, vehicle", enter_vehicle,
            "Seats a character, from any distance. False if the seat is taken, or either is dead.");
    all.add("leave_vehicle", "character", leave_vehicle, "False if it is in no seat, or there is no room outside.");
    all.add("wheel_transform", "car, wheel",
            [](const World& world, Entity car, std::uint32_t wheel) { return wheel_transform(world, car, wheel); },
            "Where to draw a wheel: its hub in the world, facing the way that it rolls.");
}

void declare_queries(Operations& all) {
    all.add("sweep_collider", "entity, motion", sweep_collider,
            "The first thing that would block an entity's collider, if it moved by `motion`.");
    all.add("sweep_at", "target, entity, motion", sweep_collider_at,
            "Like `sweep_collider`, against the collider of `target` alone, ignoring channels.");
    all.add("nearest_point", "entity, position", nearest_point,
            "The point of an entity's collider that is nearest to `position`.");
    all.add("bounds_of", "entity", modules::bounds_of, "The box round an entity's collider, along the world's axes.");
    all.add("find_path", "unit, goal", corners_of_path,
            "The corners of the path that a unit would take. None if there is no path, or the unit has no `orders`.");
    all.add("path_length", "unit, goal",
            [](World& world, Entity unit, const Vec3& goal) {
                const std::optional<FoundPath> path = find_path(world, unit, goal);
                return path ? std::optional{path->length} : std::nullopt;
            },
            "The length of that path, as seen from above.");
    all.add("random_destination", "unit, purpose",
            [](const World& world, Entity unit, std::string_view purpose) {
                Random random = world.random(unit, purpose);
                return random_destination(world, unit, random);
            },
            "A point on the ground that the unit can reach and come back from.");
    all.add("sightings", "entity", sightings, "All that one observer sees.");
    all.add("make_noise", "sound", make_noise, "Makes a noise for others to hear. A named sound is also an event.");
}

void declare_combat(Operations& all) {
    all.add("hurt", "damage", hurt,
            "Deals damage in the next damage phase. False if the victim has no health or is dead.");
    all.add("heal", "entity, amount", heal, "Heals in the next damage phase. False as for `hurt`.");
    all.add("are_allies", "a, b", are_allies, "Whether the two are on one team. No entity is its own ally.");
    all.add("apply_blast", "blast, position, owner?", apply_blast,
            "Pushes at once, and hurts in the next damage phase, with the damage credited to `owner`.");
    all.add("shatter", "entity", shatter, "Replaces an entity by its pieces. False if it is not destructible.");
    all.add("launch", "shot", launch, "Spawns a shot. No entity if the prefab is no projectile, or the world is full.");
    all.add("predict_path", "shot, ticks", points_of_flight,
            "Where a shot would be after each tick, until it stops or `ticks` have passed.");
    all.add("launch_velocity", "from, to, speed, gravity, lob?",
            [](const World& /*unused*/, const Vec3& from, const Vec3& to, Fixed speed, const Vec3& gravity, Lob lob) {
                return launch_velocity(from, to, speed, gravity, lob);
            },
            "The velocity, of length `speed`, whose parabola passes through `to`. None if that is out of reach.");
    all.add("lead", "from, speed, target, target_velocity",
            [](const World& /*unused*/, const Vec3& from, Fixed speed, const Vec3& target, const Vec3& velocity) {
                return lead(from, speed, target, velocity);
            },
            "Where a straight shot first meets a target that keeps its velocity. None if it can't catch it.");
    all.add("give_weapon", "holder, prefab", give_weapon,
            "Spawns a weapon into the holster, or an empty hand. No entity if it is no weapon, or there is no room.");
    all.add("draw_weapon", "holder, weapon", draw_weapon, "Puts a weapon in hand. False if the holder lacks it.");
    all.add("weapon_in_hand", "holder", weapon_in_hand, "No entity if the holder has no weapon.");
    all.add("find_weapon", "holder, prefab", find_weapon, "The holder's weapon of this prefab, or no entity.");
    all.add("give_ammo", "weapon, amount", give_ammo, "Adds to the reserve, and gives how many rounds fitted.");
    all.add("resize_magazine", "weapon, size", resize_magazine,
            "Rounds that no longer fit go to the reserve. False without `ammo`, or if the size is not above 0.");
    all.add("count_items", "holder, item", count_items, "How many of an item the holder has.");
    all.add("give_items", "holder, item, amount", give_items, "Gives how many of the items fitted.");
    all.add("take_items", "holder, item, amount", take_items, "False, with nothing taken, if the holder has fewer.");
    all.add("has_use_for", "character, pickup", has_use_for,
            "Whether the pickup is available and would give the character anything.");
    all.add("attribute", "entity, name", attribute, "An attribute's value, with its modifiers applied.");
    all.add("add_to_attribute", "entity, name, amount", add_to_attribute,
            "Changes the base value, within its range. False if there is no such attribute.");
    all.add("spend_attribute", "entity, name, amount", spend_attribute,
            "Subtracts from the base value. False, with nothing taken, if that would leave less than its min.");
    all.add("modify_attribute", "entity, modifier", modify_attribute,
            "Adds a modifier. False if there is no such attribute, its duration is not above 0, or there is no room.");
}

void declare_matches(Operations& all) {
    all.add("award", "entity, points", award,
            "Adds to an entity's points and its team's. False if it has no score, or no round is being played.");
    all.add("standings", "", standings, "Best first: by most points, then fewest deaths.");
    all.add("end_round", "winner?, team?", end_round,
            "Ends the round now, won by an entity, a team or neither. False if no round is being played.");
    all.add("start_round", "", start_round, "Starts the next round now: the scene comes back, and scores are kept.");
    all.add("start_match", "", start_match, "Like `start_round`, but as the first round, with every score at 0.");
    all.add("rounds_won", "entity", [](const World& world, Entity entity) { return rounds_won(world, entity); },
            "The rounds that an entity has won, or its team if it has one.");
    all.add("rounds_won_by_team", "team", [](const World& world, Label team) { return rounds_won(world, team); },
            "The rounds that a team has won.");
    all.add("is_connected", "player", is_connected, "Whether somebody plays the slot.");
}

void declare_animation(Operations& all) {
    all.add("play", "entity, name, options?", play,
            "Cross-fades to a state or a clip. False if the entity has no animation, or there is no such name.");
    all.add("stop_playing", "entity, layer?", stop_playing,
            "Hands a layer back to the states. False if `play` was not in charge of it.");
    all.add("time_in", "entity, name", time_in,
            "The seconds that a state or a clip has played, in this loop. None unless it is its layer's latest.");
    all.add("pose_of", "entity", joints_of, "Every joint that the rules keep of an entity's skeleton.");
    all.add("hitboxes_in_world", "entity", hitboxes_in_world,
            "An entity's hitboxes, with each position and rotation in the world.");
    all.add("start_ragdoll", "entity, blow?", start_ragdoll,
            "Makes an entity a ragdoll. False if it has no `ragdoll`, is one already, or there is no room.");
    all.add("end_ragdoll", "entity", end_ragdoll, "Stands an entity up where it lies. False if it was no ragdoll.");
    all.add("limbs_of", "entity", limbs_of, "The bodies of a ragdoll, the topmost first.");
}

// clang-format on

}  // namespace

void declare_world_operations(Operations& all) {
    declare_entities(all);
    declare_draws(all);
    declare_motion(all);
    declare_queries(all);
    declare_combat(all);
    declare_matches(all);
    declare_animation(all);
}

}  // namespace fixstep::c
