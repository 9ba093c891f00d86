#include "gameplay/vehicles/parking.hpp"

#include <algorithm>

#include <fixstep/sim/gravity.hpp>
#include "physics/sleep.hpp"

namespace fixstep::detail {
namespace {

/// A car falls asleep when no point of it has been faster than this, in metres a second, for half a second.
constexpr Fixed parked_speed = 0.002_fx;
/// Faster than this over the ground, it is no longer creeping but moving.
constexpr Fixed creeping_speed = 0.05_fx;
/// Per second: how fast its creep is taken back. Well below the suspension's rate, so that the two don't ring.
constexpr Fixed creep_recovery = 4;

/// Whether the car stands only on static ground. If any other ground moved away, nothing would wake the car.
bool stands_on_level(const Car& car) {
    const auto is_down = [](const WheelContact& wheel) { return static_cast<bool>(wheel.ground); };
    const auto may_move = [](const WheelContact& wheel) { return wheel.ground && !is_static(wheel.ground); };
    return std::any_of(car.contacts.begin(), car.contacts.end(), is_down) &&
           std::none_of(car.contacts.begin(), car.contacts.end(), may_move);
}

bool stays_parked(const World& world, Entity entity, const Parked& parked) {
    if (!world.is_enabled<Car>(entity) || !is_dynamic_body(world, entity)) return false;
    const DriverInput input = DriverInput::of(world, entity);
    return world.find<Body>(entity)->asleep && input.throttle == 0 && input.right == parked.right &&
           world.find<Velocity>(entity)->linear == Vec3{} && world.find<Spin>(entity)->degrees == Vec3{};
}

}  // namespace

Vec3 weight_of(const World& world, const Gravity& gravity, Entity entity) {
    return gravity.on(entity).acceleration * tuning_of<Modifiers>(world, entity).gravity;
}

void hold_in_place(const World& world, const SolverBody& body, Car& car, Tyres& tyres, bool is_braked) {
    Vec3 slip;
    for (const Tyre& tyre : tyres) {
        for (const TyreRow* row : {&tyre.along, &tyre.across})
            slip += row->direction * (row->speed({body.velocity, body.spin}) / tyres.size());
    }
    if (!is_braked || tyres.empty() || length(slip) > creeping_speed) {
        car.creep = {};
        return;
    }
    car.creep = clamp_length(car.creep + slip * world.dt(), creeping_speed / creep_recovery);
    const Vec3 back = car.creep * -followable(world, creep_recovery);
    for (Tyre& tyre : tyres) {
        for (TyreRow* row : {&tyre.along, &tyre.across}) row->ground_speed += dot(row->direction, back);
    }
}

void doze(World& world, const SolverBody& body, Car& car, bool is_idle) {
    const bool may_sleep = is_idle && length(body.velocity) + length(body.spin) * body.radius < parked_speed &&
                           world.find<BodyTuning>(body.entity)->sleeps && stands_on_level(car);
    const std::int64_t patience = (world.rules().settings().tick_rate + 1) / 2;
    car.still.count = may_sleep ? std::clamp<std::int64_t>(car.still.count, 0, patience) + 1 : 0;
    if (car.still.count <= patience) return;
    car.still = {};
    world.find<Body>(body.entity)->asleep = true;
    *world.find<Velocity>(body.entity) = {};
    *world.find<Spin>(body.entity) = {};
    world.set(body.entity, Parked{DriverInput::of(world, body.entity).right});
}

void tend_parked(World& world, const Gravity& gravity) {
    for (auto [entity, parked] : world.each<Parked>()) {
        if (stays_parked(world, entity, parked)) {
            // Cancel its weight, so that its springs still hold it up if anything wakes it later in this tick.
            add_forces(world, entity, {-weight_of(world, gravity, entity), {}});
            continue;
        }
        world.remove<Parked>(entity);
        wake_body(world, entity);
    }
}

}  // namespace fixstep::detail
