#pragma once

#include <optional>

#include <fixstep/sim/world.hpp>

namespace fixstep {

/// A named place on an entity, in its own frame or in that of a joint of its Skeleton.
struct Socket {
    Label name{};
    Label joint{};
    Vec3 position{};
    Quat rotation{};
};
FIXSTEP_RECORD(Socket, "socket", name, joint, position, rotation);

struct Sockets {
    List<Socket, 16> all{};
};
FIXSTEP_TUNING(Sockets, "sockets", all);

/// Makes its entity follow a parent, in the same tick. Nothing else moves it meanwhile. In a scene, the entity's
/// position and rotation are then relative to the parent, and its scale is multiplied by the parent's.
struct Attachment {
    Entity entity{};        ///< The parent.
    Label socket{};         ///< Of the parent; none for its origin.
    bool outlives = false;  ///< When the parent despawns, the child is detached instead of despawning too.
    Padding<3> padding{};
    Transform local{};  ///< In the socket's frame, before the parent's scale. A game may change it.
};
FIXSTEP_COMPONENT(Attachment, "parent", entity, socket, outlives, padding, (local, internal));

struct AttachOptions {
    Label socket{};
    /// The child's pose relative to the socket. With none, the child stays where it is in the world.
    std::optional<Transform> local{};
    bool outlives = false;
};

/// Attaches `child` to `parent`. Returns false, with nothing changed, if either is gone, the child is static, the
/// parent has no such socket, or the link would make a cycle or put more than limits::hierarchy parents above an
/// entity.
bool attach(World& world, Entity child, Entity parent, const AttachOptions& options = {});

enum class Keep : std::uint8_t {
    world,  ///< It stays where it is, and keeps the velocity that it had there.
    local,  ///< Its local transform becomes its place in the world.
};

/// Returns false if the child was not attached.
bool detach(World& world, Entity child, Keep keep = Keep::world);

/// Whether `ancestor` is the entity's parent, or its parent's parent, and so on.
bool is_attached_to(const World& world, Entity entity, Entity ancestor);

/// Where a socket is in the world; with no label, the entity itself. None if there is no such entity or socket.
std::optional<Transform> socket_transform(const World& world, Entity entity, Label socket);

/// The velocity of the point of an entity that is at `point`, from its Velocity, its Spin and its parents'.
Vec3 velocity_at(const World& world, Entity entity, const Vec3& point);

/// Something to head for: a fixed point, or a point of a live entity. Target{} is none.
struct Target {
    Entity entity{};
    Label socket{};
    bool given = false;
    Padding<3> padding{};
    Vec3 point{};  ///< In the frame of the entity's socket, or of the world if there is no entity.

    static constexpr Target at(const Vec3& point) { return {.given = true, .point = point}; }
    static constexpr Target on(Entity entity, Label socket = {}) {
        return {.entity = entity, .socket = socket, .given = static_cast<bool>(entity)};
    }

    /// None if there is no target, or its entity or socket is gone.
    [[nodiscard]] std::optional<Vec3> position(const World& world) const;
};
FIXSTEP_RECORD(Target, "target", entity, socket, (given, internal), padding,
               (point, between(-limits::position, limits::position)));

/// Emitted once when a mover or a homing projectile loses its target.
struct TargetLost {
    Entity entity{};
};
FIXSTEP_RECORD(TargetLost, "target_lost", entity);

/// Emitted once when a mover lands on its target, or a character comes to the end of its route.
struct Arrived {
    Entity entity{};
};
FIXSTEP_RECORD(Arrived, "arrived", entity);

}  // namespace fixstep
