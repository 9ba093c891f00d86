#pragma once

#include <fixstep/sim/limits.hpp>
#include <fixstep/sim/schema.hpp>

/// The components and events that any entity may have.
namespace fixstep {

/// Whether the entity is part of the level: it is only a transform and tuning, never changes, and has no state.
constexpr bool is_static(Entity entity) { return entity.index >> 31 != 0; }

/// Metres a second, along the world's axes. An entity that has nothing else to move it drifts at this
/// velocity, through everything.
struct Velocity {
    Vec3 linear{};
};
FIXSTEP_COMPONENT(Velocity, "velocity", (linear, between(-limits::speed, limits::speed)));

/// Degrees a second about the world's axes, or about its parent's. It turns anything but a character.
struct Spin {
    Vec3 degrees{};
};
FIXSTEP_COMPONENT(Spin, "spin", (degrees, between(-limits::spin, limits::spin)));

/// Multipliers on the speed, jump and gravity of one character, projectile or body. Add it and remove it at any time.
struct Modifiers {
    Fixed speed = 1;  ///< Of a character, in every mode.
    Fixed jump = 1;
    Fixed gravity = 1;
};
FIXSTEP_COMPONENT(Modifiers, "modifiers", (speed, between(0, 100)), (jump, between(0, 100)),
                  (gravity, between(-100, 100)));

/// Stretches an entity's collider, its sockets and its children along its own axes.
struct Scale {
    Vec3 factor{1, 1, 1};
};
FIXSTEP_TUNING(Scale, "scale", (factor, between(0.000001_fx, 1'000'000)));

/// Despawns its entity when it runs out.
struct Lifetime {
    Ticks left{};
};
FIXSTEP_COMPONENT(Lifetime, "lifetime", (left, between(0, Fixed::highest())));

struct Spawned {
    Entity entity{};
};
FIXSTEP_RECORD(Spawned, "spawned", entity);

struct Despawned {
    Entity entity{};
};
FIXSTEP_RECORD(Despawned, "despawned", entity);

/// The entity went beyond limits::position. It despawns in the same tick.
struct LeftWorld {
    Entity entity{};
};
FIXSTEP_RECORD(LeftWorld, "left_world", entity);

/// A row of `table` did not fit and was dropped; for "identity", a spawn. At most once a tick for each table.
struct Overflowed {
    TableId table{};
};
FIXSTEP_RECORD(Overflowed, "overflowed", table);

namespace detail {

/// A way in which a body or a character can move: along one of the world's axes, or round one. freedom.hpp
/// exports it.
enum class Freedom : std::uint8_t { x, y, z, spin_x, spin_y, spin_z };
FIXSTEP_CHOICE(Freedom, "x", "y", "z", "spin_x", "spin_y", "spin_z");

/// The row that makes an entity exist.
struct Identity {
    /// Set in the `number` of a prefab's child. The rest is the number of the entity that it was spawned with.
    static constexpr std::uint32_t child_bit = 1U << 31;

    Key key;  ///< Hashed from its spawner's key and a counter, so unrelated spawns don't affect it.
    std::uint32_t generation = 0;  ///< Of its handle.
    std::uint32_t number = 0;      ///< Its place among the scene's entities, or after them in order of spawning.
    PrefabId prefab;               ///< Of a spawned entity.
    std::uint32_t spawns = 0;      ///< How many spawns have had it as their cause.
};
FIXSTEP_COMPONENT(Identity, "identity", (key, internal), (generation, internal), (number, internal), (prefab, internal),
                  (spawns, internal));

}  // namespace detail
}  // namespace fixstep
