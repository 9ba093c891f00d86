#pragma once

#include <functional>

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/builder.hpp>

namespace fixstep {

enum class TrajectoryKind : std::uint8_t {
    linear,   ///< Straight to the target at `speed`.
    arc,      ///< A parabola that takes `duration` and is `height` above the middle of its chord.
    homing,   ///< Ahead at `speed`, turning to the target at `turn_rate`.
    shuttle,  ///< To the target and back for ever at `speed`, with a `wait` at each end.
    orbit,    ///< Round the target at `speed`, anticlockwise about `axis`, at the distance at which it starts.
    spline,   ///< A smooth curve at `speed` through `points`, then to the target if there is one, or round a `loop`.
    custom,   ///< See add_trajectory.
};
FIXSTEP_CHOICE(TrajectoryKind, "linear", "arc", "homing", "shuttle", "orbit", "spline", "custom");

/// A yes or no that may be left to the kind of trajectory.
enum class Switch : std::uint8_t { automatic, off, on };
FIXSTEP_CHOICE(Switch, "automatic", "false", "true");

struct TrajectoryTuning {
    TrajectoryKind kind = TrajectoryKind::linear;
    Switch face = Switch::automatic;  ///< Turns it the way that it moves. On, except for a shuttle.
    Switch push = Switch::automatic;  ///< Shoves characters and bodies aside. On for a shuttle and a mesh.
    bool loop = false;
    /// Passes static colliders. On for a shuttle, a mesh, and a linear mover without `face` that starts or ends in one.
    Switch through_level = Switch::automatic;
    Padding<3> padding{};
    Ticks duration{};
    Ticks wait{};
    Fixed height{};
    Fixed turn_rate = 180;  ///< Degrees a second.
    Vec3 axis{0, 0, 1};
    List<Vec3, 64> points{};
};
FIXSTEP_TUNING(TrajectoryTuning, "trajectory.tuning", kind, face, push, loop, through_level, padding,
               (duration, between(0, 1'000'000'000)), (wait, between(0, 100'000)),
               (height, between(-limits::position, limits::position)), (turn_rate, between(0, 1'000'000)), axis,
               (points, between(-limits::position, limits::position)));

enum class MoverStatus : std::uint8_t { starting, moving, blocked, arrived, lost };
FIXSTEP_CHOICE(MoverStatus, "starting", "moving", "blocked", "arrived", "lost");

/// Makes its entity a mover. One without a target waits for retarget. Its collider, if it has one that is no trigger,
/// is swept, and stops it at anything but its target, its riders and its children.
struct Trajectory {
    Target target{};
    Fixed speed{};  ///< A game may change it.
    Vec3 origin{};  ///< Where it set out; for an orbit, as seen from the target.
    Vec3 heading{};
    Fixed progress{};  ///< Its unit depends on the kind of trajectory.
    MoverStatus status = MoverStatus::starting;
    Padding<7> padding{};
};
FIXSTEP_COMPONENT(Trajectory, "trajectory", target, (speed, between(0, limits::speed)), (origin, internal),
                  (heading, internal), (progress, internal), (status, internal), padding);

/// Something has come into a mover's way. It is not emitted again until the mover has moved freely.
struct Blocked {
    Entity entity{};
    Entity other{};
};
FIXSTEP_RECORD(Blocked, "blocked", entity, other);

/// Sends a mover from where it is to a new target, whatever it was doing. False if the entity is no mover.
bool retarget(World& world, Entity mover, const Target& target);

/// The input to a kind of trajectory, for one mover and one tick.
struct Journey {
    Vec3 position{};
    Vec3 origin{};     ///< Where it was when it got this target.
    Vec3 target{};     ///< Where the target is now.
    Vec3 heading{};    ///< Of length 1: the way that it last moved, or first faced.
    Vec3 up{};         ///< Against its gravity, or +Z without any.
    Fixed step{};      ///< The distance that its `speed` covers in one tick.
    Fixed progress{};  ///< 0 at first, and then that of the last stride that was not blocked.
};

/// The output of a kind of trajectory: where the mover wants to be at the end of this tick.
struct Stride {
    Vec3 position{};
    Fixed progress{};
    bool arrives = false;
};

namespace detail {
struct TrajectoryPlugin {
    static constexpr std::string_view name = "fixstep.trajectory";
    std::string_view type;
    std::function<Stride(World&, Entity, const Journey&, bool is_new_target)> stride;
};
void add_trajectory(RulesBuilder& builder, TrajectoryPlugin plugin);
}  // namespace detail

/// Declares the component T, with its parameters and its state, as a kind of trajectory: an entity that has one in
/// the scene is a mover that goes by `stride`. `on_target`, if given, runs before the first stride to each target.
template <Declared T>
void add_trajectory(RulesBuilder& builder, Stride (*stride)(T&, const Journey&),
                    void (*on_target)(T&, const Journey&) = nullptr) {
    builder.component<T>();
    const auto run = [stride, on_target](World& world, Entity entity, const Journey& journey, bool is_new_target) {
        T& own = *world.find<T>(entity);
        if (is_new_target && on_target != nullptr) on_target(own, journey);
        return stride(own, journey);
    };
    detail::add_trajectory(builder, {type_of<T>.name, run});
}

}  // namespace fixstep
