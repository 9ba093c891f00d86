#pragma once

#include <fixstep/sim/animation.hpp>
#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/forces.hpp>
#include <fixstep/sim/gravity.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/shape.hpp>

#include "operation.hpp"

/// Records for the arguments and results that have no field table in C++. A list of one stands for an optional.
// NOLINTBEGIN(google-explicit-constructor): each converts to what it stands for
namespace fixstep::c::records {

template <class T>
std::optional<T> only(const List<T, 1>& list) {
    return list.empty() ? std::nullopt : std::optional{list[0]};
}

/// A force and a torque, or their impulses, along the world's axes.
struct Push {
    Vec3 linear{};       ///< Newtons, or newton seconds.
    Vec3 angular{};      ///< Newton metres, or newton metre seconds.
    List<Vec3, 1> at{};  ///< Where `linear` acts, in the world. By default at the centre of mass.
    /// If true, mass is ignored: `linear` is in metres a second and `angular` in degrees a second.
    bool velocity_change = false;
    Padding<7> padding{};

    operator fixstep::Push() const { return {linear, angular, only(at), velocity_change}; }
};
FIXSTEP_RECORD(Push, "push", linear, angular, at, velocity_change, padding);

struct AttachOptions {
    List<Transform, 1> local{};  ///< The child's pose relative to the socket. With none, it stays where it is.
    Label socket{};
    bool outlives = false;  ///< When the parent despawns, the child is detached instead of despawning too.
    Padding<3> padding{};

    operator fixstep::AttachOptions() const { return {socket, only(local), outlives}; }
};
FIXSTEP_RECORD(AttachOptions, "attach_options", local, socket, outlives, padding);

/// A state has its own layer, `loop` and `root_motion`, and multiplies its speed by this one.
struct PlayOptions {
    List<Fixed, 1> fade{};  ///< Seconds. By default a state's own, or 0.15.
    Fixed speed = 1;
    Fixed from{};  ///< Seconds into the clip.
    std::uint32_t layer = 0;
    bool loop = false;
    bool root_motion = false;
    bool hold = false;  ///< It stays on its last frame, where otherwise the states would take over again.
    Padding<1> padding{};

    operator fixstep::PlayOptions() const { return {only(fade), speed, from, layer, loop, root_motion, hold}; }
};
FIXSTEP_RECORD(PlayOptions, "play_options", fade, speed, from, layer, loop, root_motion, hold, padding);

struct Shot {
    PrefabId prefab{};  ///< It must have a projectile.
    PrefabId weapon{};  ///< What its hits name as their `weapon_prefab`.
    Transform from{};
    Vec3 velocity{};
    Entity owner{};
    Entity target{};  ///< To home on.

    operator fixstep::Shot() const {
        return {prefab, {from.position, normalise(from.rotation)}, velocity, owner, target, weapon};
    }
};
FIXSTEP_RECORD(Shot, "shot", prefab, weapon, from, velocity, owner, target);

/// What a moving collider meets.
struct SweepHit {
    Entity entity{};
    Fixed fraction{};  ///< Of the motion, from 0 to 1.
    Vec3 point{};      ///< On the surface that was hit.
    Vec3 normal{};     ///< Of length 1, from that surface.
    Fixed depth{};     ///< If it starts inside, how far along `normal` it must move to get out.

    static SweepHit of(const Hit& hit) { return {hit.entity, hit.fraction, hit.point, hit.normal, hit.depth}; }
};
FIXSTEP_RECORD(SweepHit, "sweep_hit", entity, fraction, point, normal, depth);

struct Nearest {
    Vec3 point{};      ///< On the surface.
    Vec3 normal{};     ///< Of length 1, outwards.
    Fixed distance{};  ///< Negative inside anything but a mesh.

    static Nearest of(const fixstep::Nearest& own) { return {own.point, own.normal, own.distance}; }
};
FIXSTEP_RECORD(Nearest, "nearest", point, normal, distance);

/// Gravity at one place.
struct Pull {
    Vec3 acceleration{};
    Vec3 up{};  ///< The way that a character stands there. With zero, it keeps its current up.

    static Pull of(const fixstep::Pull& own) { return {own.acceleration, own.up}; }
};
FIXSTEP_RECORD(Pull, "pull", acceleration, up);

/// An axis-aligned bounding box.
struct Aabb {
    Vec3 low{};
    Vec3 high{};

    static Aabb of(const modules::Aabb& own) { return {own.low, own.high}; }
};
FIXSTEP_RECORD(Aabb, "aabb", low, high);

struct PosedJoint {
    Transform at{};            ///< In the world.
    Label name{};              ///< None if neither the scene nor the game names it.
    std::int32_t parent = -1;  ///< The place of an earlier joint, or -1.
};
FIXSTEP_RECORD(PosedJoint, "posed_joint", at, name, parent);

}  // namespace fixstep::c::records
// NOLINTEND(google-explicit-constructor)

namespace fixstep {

FIXSTEP_CHOICE(Keep, "world", "local");
FIXSTEP_CHOICE(Lob, "low", "high");

namespace c {

template <>
struct RecordOf<Push> {
    using Type = records::Push;
};
template <>
struct RecordOf<AttachOptions> {
    using Type = records::AttachOptions;
};
template <>
struct RecordOf<PlayOptions> {
    using Type = records::PlayOptions;
};
template <>
struct RecordOf<Shot> {
    using Type = records::Shot;
};
template <>
struct RecordOf<Hit> {
    using Type = records::SweepHit;
};
template <>
struct RecordOf<Nearest> {
    using Type = records::Nearest;
};
template <>
struct RecordOf<Pull> {
    using Type = records::Pull;
};
template <>
struct RecordOf<modules::Aabb> {
    using Type = records::Aabb;
};

}  // namespace c
}  // namespace fixstep
