#include "movers/movers.hpp"

#include <fixstep/sim/gravity.hpp>

#include <fixstep/core/format.hpp>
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

/// Moves one mover for a tick, and returns its velocity.
Vec3 move(World& world, const Gravity& gravity, ClearTheWay clear_the_way, Entity entity, Trajectory& state,
          const TrajectoryTuning& tuning) {
    const std::optional<Journey> journey = plan(world, gravity, entity, state, tuning);
    if (!journey) return {};
    const Stride stride = next_stride(world, entity, tuning, *journey, state);
    const bool is_shuttle = tuning.kind == TrajectoryKind::shuttle;
    Transform at = *world.find<Transform>(entity);
    Vec3 motion = stride.position - at.position;
    if (motion != Vec3{}) state.heading = normalise(motion);
    if (is_on(tuning.face, !is_shuttle)) {
        const Quat before = std::exchange(at.rotation, facing_along(at.rotation, motion, journey->up));
        // To face its way as it sets out, or at a sharp corner, is no spin that could fling what it carries.
        const bool is_sudden =
            state.status == MoverStatus::starting || abs((inverse(before) * at.rotation).w) < sharp_corner;
        if (is_sudden && at.rotation != before) world.set(entity, at);
    }
    world.move_to(entity, at);

    const std::optional<Hit> hit = clear_the_way(world, entity, at, motion, state.target.entity, pushes(tuning));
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

void move_all(World& world, ClearTheWay clear_the_way) {
    if (world.each<Trajectory>() == std::default_sentinel) return;
    const Gravity gravity{world};
    // Movers that chase an entity go last, so that they see where another mover has got to.
    for (const bool chasing : {false, true}) {
        for (auto [entity, state, tuning, velocity] : world.each<Trajectory, TrajectoryTuning, Velocity>()) {
            if (static_cast<bool>(state.target.entity) != chasing || is_overridden(world, entity)) continue;
            velocity.linear = move(world, gravity, clear_the_way, entity, state, tuning);
        }
    }
}

}  // namespace

bool pushes(const TrajectoryTuning& tuning) { return is_on(tuning.push, tuning.kind == TrajectoryKind::shuttle); }

void add_movers(RulesBuilder& builder, ClearTheWay clear_the_way) {
    builder.component<TrajectoryTuning>().on_load<Trajectory>(check_mover);
    add_motion<Trajectory>(builder, {.noun = "a mover", .overrides = false, .is_scripted = true});
    builder.event<Arrived>(1).event<Blocked>(1).event<TargetLost>(1);
    builder.system(Phase::movers, "movers", [clear_the_way](World& world) { move_all(world, clear_the_way); });
}

void add_trajectory(RulesBuilder& builder, TrajectoryPlugin plugin) { builder.plugin(std::move(plugin)); }

}  // namespace detail

bool retarget(World& world, Entity mover, const Target& target) {
    auto* trajectory = world.find<Trajectory>(mover);
    if (trajectory == nullptr) return false;
    trajectory->target = target;
    trajectory->status = MoverStatus::starting;
    return true;
}

}  // namespace fixstep
