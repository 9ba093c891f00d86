#include "movers/movers.hpp"

#include <fixstep/sim/gravity.hpp>

#include <fixstep/core/format.hpp>
#include <fixstep/core/math.hpp>
#include <fixstep/sim/module.hpp>
#include "motion/attachments.hpp"
#include "motion/gravity.hpp"
#include "motion/owners.hpp"
#include "movers/kinds.hpp"

namespace fixstep {
namespace detail {
namespace {

/// The cosine of half of a turn of 20 degrees in one tick.
constexpr Fixed sharp_corner = 0.9848_fx;

bool is_on(Switch choice, bool automatically) {
    return choice == Switch::automatic ? automatically : choice == Switch::on;
}

void check_mover(Loading& loading) {
    const Trajectory trajectory = *loading.blueprint.find<Trajectory>();
    const TrajectoryTuning& tuning = *loading.blueprint.find<TrajectoryTuning>();
    const auto need = [&](bool missing, const std::string& key) {
        const std::string kind{type_of<TrajectoryKind>.choices[static_cast<std::size_t>(tuning.kind)]};
        if (missing)
            loading.refuse("trajectory." + key,
                           formatted("a trajectory of the kind {} needs {}", in_quotes(kind), in_quotes(key)));
    };
    need(tuning.kind != TrajectoryKind::arc && tuning.kind != TrajectoryKind::custom && trajectory.speed == 0, "speed");
    need(tuning.kind == TrajectoryKind::arc && tuning.duration.count == 0, "duration");
    need(tuning.kind == TrajectoryKind::spline && tuning.points.empty(), "points");
    need(tuning.kind == TrajectoryKind::orbit && tuning.axis == Vec3{}, "axis");
    check_target(loading, "trajectory.target", trajectory.target);
    if (loading.blueprint.find<Attachment>() != nullptr)
        loading.refuse("trajectory", "a child cannot also have a trajectory");
    loading.blueprint.part(type_of<Velocity>);
}

Stride next_stride(World& world, Entity entity, const TrajectoryTuning& tuning, const Journey& journey,
                   const Trajectory& state) {
    if (tuning.kind != TrajectoryKind::custom) return stride_of(tuning, journey, state.target.given, world.dt());
    Stride stride{journey.position, journey.progress};
    world.rules().for_each_plugin<TrajectoryPlugin>([&](const TrajectoryPlugin& plugin) {
        if (world.find(world.rules().table(Role::component, plugin.type), entity) == nullptr) return;
        stride = plugin.stride(world, entity, journey, state.status == MoverStatus::starting);
    });
    return stride;
}

/// Returns this tick's Journey, or none if the mover has nowhere to go.
std::optional<Journey> plan(World& world, const Gravity& gravity, Entity entity, Trajectory& state,
                            const TrajectoryTuning& tuning) {
    if (state.status == MoverStatus::arrived || state.status == MoverStatus::lost) return std::nullopt;
    follow_parent(world, state.target.entity);
    const std::optional<Vec3> target = state.target.position(world);
    if (!target && state.target.entity) {
        state.status = MoverStatus::lost;
        world.emit(TargetLost{entity});
        return std::nullopt;
    }
    if (!target && tuning.kind != TrajectoryKind::spline) return std::nullopt;
    const Transform& at = *world.find<Transform>(entity);
    if (state.status == MoverStatus::starting) {
        state.origin = tuning.kind == TrajectoryKind::orbit ? at.position - *target : at.position;
        state.progress = 0;
        if (state.heading == Vec3{}) state.heading = Basis::of(at.rotation).x;
    }
    // An arc keeps the up of its start, or it would jump where gravity changes abruptly.
    const Pull pull = gravity.at(tuning.kind == TrajectoryKind::arc ? state.origin : at.position);
    return Journey{
        at.position,   state.origin,   target.value_or(Vec3{}),
        state.heading, pull.up_or_z(), clamp(state.speed, 0, limits::speed) / world.rules().settings().tick_rate,
        state.progress};
}

bool is_mesh(const World& world, Entity entity) {
    const auto* collider = world.find<Collider>(entity);
    return collider != nullptr && is_surface(collider->shape);
}

Passage passage_of(const World& world, Entity entity, const Trajectory& state, const TrajectoryTuning& tuning,
                   const Journey& journey) {
    const bool is_shuttle = tuning.kind == TrajectoryKind::shuttle;
    const bool slides = is_shuttle || (tuning.kind == TrajectoryKind::linear && tuning.face == Switch::off);
    Passage passage{state.target.entity, pushes(world, entity, tuning),
                    is_on(tuning.through_level, is_shuttle || is_mesh(world, entity))};
    if (is_on(tuning.through_level, slides)) passage.track = {journey.origin, journey.target, journey.up};
    return passage;
}

std::string_view check_own_tuning(const Rules& /*rules*/, const TrajectoryTuning& tuning) {
    if (tuning.kind == TrajectoryKind::arc && tuning.duration.count == 0) return "an arc needs a duration";
    if (tuning.kind == TrajectoryKind::spline && tuning.points.empty()) return "a spline needs points";
    return tuning.kind == TrajectoryKind::orbit && tuning.axis == Vec3{} ? "an orbit needs an axis" : "";
}

std::string_view check_new_mover(const World& world, Entity entity, const Trajectory& trajectory) {
    if (world.find<Trajectory>(entity) != nullptr) return {};
    if (world.find<Attachment>(entity) != nullptr) return "a child cannot also have a trajectory: detach it first";
    const TrajectoryKind kind = world.find_or_default<TrajectoryTuning>(entity).kind;
    if (trajectory.target.given && trajectory.speed == 0 && kind != TrajectoryKind::arc &&
        kind != TrajectoryKind::custom)
        return "a trajectory of this kind needs a speed";
    return {};
}

/// Turns a mover to a rotation, as far as characters can be shoved out of its way.
void turn_to(World& world, const MoverCoupling& coupling, Entity entity, const Trajectory& state, Quat rotation) {
    const Transform at = *world.find<Transform>(entity);
    if (rotation == at.rotation) return;
    const Quat turn = rotation * inverse(at.rotation);
    const Polar axis = to_polar(Vec3{turn.x, turn.y, turn.z} * (turn.w < 0 ? -1 : 1));
    const Course course{at, {}, axis.direction, 2 * to_degrees(atan2(axis.length, abs(turn.w)))};
    const bool sets_out = state.status == MoverStatus::starting;
    if (const auto hit = sets_out ? std::nullopt : coupling.clear_the_way(world, entity, course, {state.target.entity}))
        rotation = normalise(course.turn(hit->fraction) * at.rotation);
    // To face its way as it sets out, or at a sharp corner, is no spin that could fling what it carries.
    if (sets_out || abs((inverse(at.rotation) * rotation).w) < sharp_corner) {
        world.set(entity, Transform{at.position, rotation});
    } else {
        world.move_to(entity, {at.position, rotation});
    }
}

/// Moves one mover for a tick, and returns its velocity.
Vec3 move(World& world, const Gravity& gravity, const MoverCoupling& coupling, Entity entity, Trajectory& state,
          const TrajectoryTuning& tuning) {
    const std::optional<Journey> journey = plan(world, gravity, entity, state, tuning);
    if (!journey) return {};
    const Stride stride = next_stride(world, entity, tuning, *journey, state);
    Vec3 motion = stride.position - world.find<Transform>(entity)->position;
    if (motion != Vec3{}) state.heading = normalise(motion);
    if (is_on(tuning.face, tuning.kind != TrajectoryKind::shuttle))
        turn_to(world, coupling, entity, state,
                facing_along(world.find<Transform>(entity)->rotation, motion, journey->up));

    const Transform at = *world.find<Transform>(entity);
    const Passage passage = passage_of(world, entity, state, tuning, *journey);
    const std::optional<Hit> hit = coupling.clear_the_way(world, entity, {at, motion}, passage);
    if (hit) {
        motion *= hit->fraction;
        if (std::exchange(state.status, MoverStatus::blocked) != MoverStatus::blocked)
            world.emit(Blocked{entity, hit->entity});
    } else {
        state.progress = stride.progress;
        state.status = stride.arrives ? MoverStatus::arrived : MoverStatus::moving;
        if (stride.arrives) world.emit(Arrived{entity});
    }
    world.move_to(entity, {at.position + motion, at.rotation});
    return state.status == MoverStatus::arrived ? Vec3{} : motion * world.rules().settings().tick_rate;
}

void move_all(World& world, const MoverCoupling& coupling) {
    if (world.each<Trajectory>() == std::default_sentinel) return;
    coupling.prepare(world);
    const Gravity gravity{world};
    // Movers that chase an entity go last, so that they see where another mover has got to.
    for (const bool chasing : {false, true}) {
        for (auto [entity, state, tuning, velocity] : world.each<Trajectory, TrajectoryTuning, Velocity>()) {
            if (static_cast<bool>(state.target.entity) != chasing || is_overridden(world, entity)) continue;
            velocity.linear = move(world, gravity, coupling, entity, state, tuning);
        }
    }
}

}  // namespace

bool pushes(const World& world, Entity mover, const TrajectoryTuning& tuning) {
    return is_on(tuning.push, tuning.kind == TrajectoryKind::shuttle || is_mesh(world, mover));
}

void add_movers(RulesBuilder& builder, MoverCoupling coupling) {
    builder.component<TrajectoryTuning>()
        .can_hold<TrajectoryTuning>(check_own_tuning)
        .on_load<Trajectory>(check_mover)
        .can_set<Trajectory>(check_new_mover)
        .brings<Trajectory, Velocity>();
    add_motion<Trajectory>(builder, {.noun = "a mover", .overrides = false, .is_scripted = true});
    builder.event<Arrived>(1).event<Blocked>(1).event<TargetLost>(1);
    builder.system(Phase::movers, "movers", [coupling](World& world) { move_all(world, coupling); });
}

void add_trajectory(RulesBuilder& builder, TrajectoryPlugin plugin) {
    builder.on_load(plugin.type, [](Loading& loading) {
        row_as<TrajectoryTuning>(loading.blueprint.part(type_of<TrajectoryTuning>))->kind = TrajectoryKind::custom;
    });
    builder.can_set(plugin.type, [](const World& world, Entity entity, const void* /*own*/) -> std::string_view {
        return world.find_or_default<TrajectoryTuning>(entity).kind == TrajectoryKind::custom
                   ? ""
                   : "first set trajectory.tuning, with the kind custom";
    });
    builder.plugin(std::move(plugin));
}

}  // namespace detail

bool retarget(World& world, Entity mover, const Target& target) {
    auto* trajectory = world.find<Trajectory>(mover);
    if (trajectory == nullptr) return false;
    trajectory->target = target;
    trajectory->status = MoverStatus::starting;
    return true;
}

}  // namespace fixstep
