// A car's tick: steering, pedals, and what comes of its tyres' forces.
#include <algorithm>

#include <fixstep/core/math.hpp>

#include "gameplay/vehicles/parking.hpp"
#include "gameplay/vehicles/tyres.hpp"

namespace fixstep {
namespace detail {
namespace {

/// How far out towards the collider's corners the default wheels are. Right at them, their rays would graze walls.
constexpr Fixed wheel_spread = 0.9_fx;
/// Metres a second. Slower than this, throttle against the motion drives and no longer brakes.
constexpr Fixed reversing_speed = 0.2_fx;
/// Slower than this, a car without throttle puts on its brakes.
constexpr Fixed parking_speed = 1;

using Wheels = List<Wheel, limits::wheels>;

Wheels wheels_of(const World& world, Entity entity, const CarTuning& tuning) {
    if (!tuning.wheels.empty()) return tuning.wheels;
    const ChassisBox box = ChassisBox::of(world, entity);
    Wheels wheels;
    for (const Fixed x : {wheel_spread, -wheel_spread}) {
        for (const Fixed y : {wheel_spread, -wheel_spread})
            wheels.push_back({.position = box.point({x, y, -1}), .steers = x > 0});
    }
    return wheels;
}

/// Ackermann steering: every wheel rolls round one centre, which is level with the wheels that don't steer.
class Linkage {
public:
    Linkage(const Wheels& wheels, Fixed degrees) {
        const auto fixed = std::count_if(wheels.begin(), wheels.end(), [](const Wheel& w) { return !w.steers; });
        for (const Wheel& wheel : wheels) {
            if (!wheel.steers || fixed == 0) pivot_ += wheel.position;
        }
        pivot_ = pivot_ / (fixed == 0 ? Fixed{wheels.size()} : Fixed{fixed});
        Fixed wheelbase = limits::least_size;
        for (const Wheel& wheel : wheels) {
            if (wheel.steers) wheelbase = max(wheelbase, abs(wheel.position.x - pivot_.x));
        }
        const SinCos angle = sin_cos_degrees(degrees);
        curvature_ = -angle.sin / (angle.cos * wheelbase);
    }

    [[nodiscard]] Vec3 heading(const Wheel& wheel) const {
        const Vec3 arm = wheel.position - pivot_;
        const Vec3 way = wheel.steers ? normalise(Vec3{1 - curvature_ * arm.y, curvature_ * arm.x, 0}) : Vec3{};
        return way == Vec3{} ? Vec3{1, 0, 0} : way;
    }

private:
    Vec3 pivot_;
    Fixed curvature_;  ///< Positive to the left.
};

class CarTick {
public:
    CarTick(World& world, Entity entity, Car& car)
        : world_(world),
          car_(car),
          tuning_(tuning_of<CarTuning>(world, entity)),
          helm_(DriverInput::of(world, entity)),
          body_(body_of(world, entity)),
          wheels_(wheels_of(world, entity, tuning_)) {}

    void run(const Gravity& gravity) {
        const Forces others = tuning_of<Forces>(world_, body_.entity);
        const bool is_pushed = others.linear != Vec3{} || others.angular != Vec3{};
        find_tyres();
        const Fixed speed = ground_speed();
        work_pedals(speed);
        hold_in_place(world_, body_, car_, tyres_, helm_.throttle == 0);
        push(gravity, others);
        const bool has_steered = steer(speed);
        doze(world_, body_, car_, !is_pushed && !has_steered && helm_.throttle == 0);
    }

private:
    void find_tyres() {
        const Linkage linkage{wheels_, car_.steering};
        car_.contacts.clear();
        for (const Wheel& wheel : wheels_) {
            const auto tyre = find_tyre(world_, body_, tuning_, wheel, linkage.heading(wheel), wheels_.size());
            if (tyre) tyres_.push_back(*tyre);
            car_.contacts.push_back(tyre ? WheelContact{tyre->ground, min(tyre->compression, tuning_.travel)}
                                         : WheelContact{});
        }
    }

    [[nodiscard]] Fixed ground_speed() const {
        if (tyres_.empty()) return dot(body_.velocity, body_.axes.x);
        Fixed sum = 0;
        for (const Tyre& tyre : tyres_) sum += tyre.along.speed({body_.velocity, body_.spin});
        return sum / tyres_.size();
    }

    void work_pedals(Fixed speed) {
        const Fixed dt = world_.dt(), pedal = abs(helm_.throttle), sign = helm_.throttle < 0 ? -1 : 1;
        const bool has_reverse = tuning_.acceleration != 0 && tuning_.reverse_speed != 0;
        Fixed drive = 0, braking = 0;
        if (pedal == 0) {
            braking = abs(speed) < parking_speed ? tuning_.braking : tuning_.coasting;
        } else if (speed * sign < -reversing_speed || (sign < 0 && !has_reverse)) {
            braking = tuning_.braking * pedal;
        } else if (!helm_.handbrake) {
            const Fixed wanted = (sign > 0 ? tuning_.top_speed : tuning_.reverse_speed) * pedal;
            drive = sign * clamp(wanted - speed * sign, 0, tuning_.acceleration * pedal * dt);
        }
        const auto driven = std::count_if(wheels_.begin(), wheels_.end(), [](const Wheel& w) { return w.driven; });
        for (Tyre& tyre : tyres_) {
            if (tyre.driven) tyre.drive = drive / driven;
            tyre.brake = helm_.handbrake && !tyre.steers ? limits::speed : braking * dt / wheels_.size();
        }
    }

    void push(const Gravity& gravity, const Forces& forces) {
        if (tyres_.empty()) return;
        const Fixed dt = world_.dt(), rate = world_.rules().settings().tick_rate;
        const Change free{body_.velocity + (weight_of(world_, gravity, body_.entity) + forces.linear) * dt,
                          body_.spin + forces.angular * dt};
        const Change held = solve_tyres(tyres_, tuning_, wheels_.size(), free, dt);
        const Vec3 torque = in_degrees(held.angular - free.angular) * rate;
        apply_force(world_, body_.entity, {(held.linear - free.linear) * rate, torque, std::nullopt, true});
        for (const Tyre& tyre : tyres_) {
            if (tyre.heft == 0) continue;
            Vec3 impulse;
            for (const TyreRow* row : {&tyre.load, &tyre.along, &tyre.across}) impulse += row->direction * row->impulse;
            apply_force(world_, tyre.ground, {impulse * (-tyre.heft * rate), {}, tyre.point, true});
        }
    }

    /// Steers, and returns whether the angle changed. Full lock narrows with the square of the speed, which keeps the
    /// sideways acceleration of a turn the same.
    bool steer(Fixed speed) {
        const Fixed pace = abs(speed) < parking_speed ? 0 : speed / tuning_.steering_speed;
        const Fixed wanted = helm_.right * tuning_.steering_angle / (1 + pace * pace);
        const Fixed step = tuning_.steering_rate * world_.dt();
        const Fixed before = clamp(car_.steering, -tuning_.steering_angle, tuning_.steering_angle);
        car_.steering = before + clamp(wanted - before, -step, step);
        return car_.steering != before;
    }

    World& world_;
    Car& car_;
    const CarTuning& tuning_;
    DriverInput helm_;
    SolverBody body_;
    Wheels wheels_;
    Tyres tyres_;
};

}  // namespace

void drive_cars(World& world) {
    if (world.each<Car>() == std::default_sentinel && world.each<Parked>() == std::default_sentinel) return;
    const Gravity gravity{world};
    tend_parked(world, gravity);
    for (auto [entity, car] : world.each<Car>()) {
        if (world.find<Parked>(entity) == nullptr && is_dynamic_body(world, entity))
            CarTick{world, entity, car}.run(gravity);
    }
}

}  // namespace detail

std::optional<Transform> wheel_transform(const World& world, Entity car, std::size_t wheel) {
    const auto* state = world.find<Car>(car);
    if (state == nullptr) return std::nullopt;
    const detail::Wheels wheels = detail::wheels_of(world, car, detail::tuning_of<CarTuning>(world, car));
    if (wheel >= wheels.size()) return std::nullopt;
    const Fixed compression = wheel < state->contacts.size() ? state->contacts[wheel].compression : 0;
    const Vec3 drop{0, 0, detail::tuning_of<CarTuning>(world, car).travel - compression};
    const Vec3 heading = detail::Linkage{wheels, state->steering}.heading(wheels[wheel]);
    return *world.find<Transform>(car) * Transform{wheels[wheel].position - drop, Quat::looking(heading, {0, 0, 1})};
}

}  // namespace fixstep
