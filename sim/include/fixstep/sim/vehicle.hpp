#pragma once

#include <optional>

#include <fixstep/sim/body.hpp>
#include <fixstep/sim/control.hpp>

/// Car, Plane and Boat each make a body obey its own Controls, which they add. Add, remove, disable and combine them at
/// any time; one without its tuning has the default values. Metres, seconds and degrees.
namespace fixstep {
namespace limits {

inline constexpr std::size_t wheels = 8;

}  // namespace limits

struct Wheel {
    Vec3 position{};  ///< Of its hub at the top of its travel, in the body's frame.
    Fixed radius = 0.3_fx;
    bool steers = false;
    bool driven = true;
    Padding<6> padding{};
};
FIXSTEP_RECORD(Wheel, "wheel", (position, between(-limits::greatest_body, limits::greatest_body)),
               (radius, between(limits::least_size, 10)), steers, driven, padding);

struct CarTuning {
    List<Wheel, limits::wheels> wheels{};  ///< With none, four at the collider's lower corners.
    Fixed travel = 0.25_fx;                ///< Of the suspension.
    Fixed frequency = 1.5_fx;              ///< Hertz, at which the body bounces on the suspension.
    Fixed damping = 0.6_fx;                ///< The ratio: 1 is critical.
    Fixed friction = 1.5_fx;               ///< Of the tyres. It is combined with the ground's by the geometric mean.
    Fixed lean = 0.3_fx;                   ///< The share of the tyres' tipping torque that the body feels.
    Fixed acceleration = 5;
    Fixed top_speed = 30;
    Fixed reverse_speed = 8;
    Fixed braking = 12;         ///< As far as the tyres grip.
    Fixed coasting = 1;         ///< Its braking without throttle.
    Fixed steering_angle = 35;  ///< At full lock, at rest.
    Fixed steering_speed = 8;   ///< The speed at which full lock is half of that.
    Fixed steering_rate = 180;
};
FIXSTEP_TUNING(CarTuning, "car.tuning", wheels, (travel, between(limits::least_size, 10)),
               (frequency, between(0.1_fx, 20)), (damping, between(0, 10)), (friction, between(0, 100)),
               (lean, between(0, 1)), (acceleration, between(0, 1000)), (top_speed, between(0, limits::speed)),
               (reverse_speed, between(0, limits::speed)), (braking, between(0, 1000)), (coasting, between(0, 1000)),
               (steering_angle, between(0, 60)), (steering_speed, between(0.1_fx, limits::speed)),
               (steering_rate, between(0, limits::spin)));

struct WheelContact {
    Entity ground{};      ///< None in the air.
    Fixed compression{};  ///< From 0, as it hangs, to the suspension's travel.
};
FIXSTEP_RECORD(WheelContact, "wheel_contact", ground, compression);

/// `forward` is the throttle and the brake, `right` steers, and `jump` is the handbrake.
struct Car {
    List<WheelContact, limits::wheels> contacts{};  ///< One for each wheel, from the last tick.
    Fixed steering{};                               ///< Degrees to the right.
    Ticks still{};                                  ///< For how long it has stood idle.
    Vec3 creep{};                                   ///< How far it has crept meanwhile, which its brakes take back.
};
FIXSTEP_COMPONENT(Car, "car", (contacts, internal), (steering, internal), (still, internal), (creep, internal));

/// Where to draw a wheel: its hub in the world, facing the way that it rolls. None if there is no such car or wheel.
std::optional<Transform> wheel_transform(const World& world, Entity car, std::size_t wheel);

struct PlaneTuning {
    Fixed acceleration = 5;        ///< Its thrust over its mass.
    Fixed wing_area = 25;          ///< Square metres.
    Fixed air_density = 1.225_fx;  ///< Kilograms a cubic metre.
    Fixed lift = 0.1_fx;           ///< The lift coefficient for each degree of angle of attack.
    Fixed incidence = 4;           ///< The angle of attack when it flies along its +X.
    Fixed stall_angle = 15;
    Fixed drag = 0.08_fx;  ///< The coefficient, at no angle of attack.
    Fixed stability = 3;   ///< Degrees a second that its nose turns into the wind, for each degree that it is off.
    Fixed pitch_rate = 60;
    Fixed roll_rate = 90;
    Fixed yaw_rate = 15;
    Fixed control_speed = 25;  ///< Below this airspeed, control and stability fade with its square.
};
FIXSTEP_TUNING(PlaneTuning, "plane.tuning", (acceleration, between(0, 1000)), (wing_area, between(0, 10'000)),
               (air_density, between(0, 1000)), (lift, between(0, 0.2_fx)), (incidence, between(-45, 45)),
               (stall_angle, between(1, 45)), (drag, between(0, 2)), (stability, between(0, 20)),
               (pitch_rate, between(0, 1000)), (roll_rate, between(0, 1000)), (yaw_rate, between(0, 1000)),
               (control_speed, between(0.1_fx, limits::speed)));

/// `forward` is the throttle, `up` lifts the nose, and `right` rolls and yaws it.
struct Plane {
    Fixed attack{};  ///< The wing's angle of attack in the last tick. Beyond the stall angle, it has stalled.
};
FIXSTEP_COMPONENT(Plane, "plane", (attack, internal));

struct BoatTuning {
    Vec3 propeller{};        ///< In the body's frame, with the rudder. At zero, it is at the bottom of the stern.
    Fixed acceleration = 6;  ///< Its thrust over its mass.
    Fixed reverse = 0.5_fx;  ///< The share of that thrust that it has in reverse.
    Fixed keel = 4;          ///< The rate, per second, at which it loses its speed sideways.
    Fixed turning_radius = 8;
};
FIXSTEP_TUNING(BoatTuning, "boat.tuning", (propeller, between(-limits::greatest_body, limits::greatest_body)),
               (acceleration, between(0, 1000)), (reverse, between(0, 1)), (keel, between(0, 100)),
               (turning_radius, between(0.1_fx, 10'000)));

/// `forward` is the throttle and `right` the rudder.
struct Boat {
    Entity water{};  ///< The water that its propeller was in during the last tick.
};
FIXSTEP_COMPONENT(Boat, "boat", (water, internal));

struct SeatTuning {
    Fixed reach = 1.5_fx;  ///< From a character's centre to the collider or, with none, to the entity.
    Vec3 position{};  ///< Of the driver's centre, in the entity's frame. With zero, the driver stands in the collider.
    Vec3 exit{};      ///< Of the driver's centre on getting out. With zero, to the left of the collider.
    ControlParts consumes{.aim = false, .fire = false, .reload = false, .use = false, .next_weapon = false};
};
FIXSTEP_TUNING(SeatTuning, "seat.tuning", (reach, between(0, limits::greatest_body)),
               (position, between(-limits::greatest_body, limits::greatest_body)),
               (exit, between(-limits::greatest_body, limits::greatest_body)), consumes);

/// A character gets in and out with `use`. Meanwhile it is the entity's child, and the entity is a layer of its
/// ControlStack.
struct Seat {
    Entity driver{};
};
FIXSTEP_COMPONENT(Seat, "seat", (driver, internal));

/// On a character that is in a seat.
struct Seated {
    Entity vehicle{};
};
FIXSTEP_COMPONENT(Seated, "seated", (vehicle, internal));

/// Seats a character as `use` does, but from any distance. Returns false if the seat is taken or disabled, either
/// entity is dead, the character has a parent, or attach or push_control refuses.
bool enter_vehicle(World& world, Entity character, Entity vehicle);
/// Unseats a character as `use` does. Returns false if it is in no seat, or there is no room outside.
bool leave_vehicle(World& world, Entity character);

struct EnteredVehicle {
    Entity entity{};
    Entity vehicle{};
};
FIXSTEP_RECORD(EnteredVehicle, "entered_vehicle", entity, vehicle);

/// Emitted whenever a character leaves a seat, even if the character or the vehicle has despawned.
struct LeftVehicle {
    Entity entity{};
    Entity vehicle{};
};
FIXSTEP_RECORD(LeftVehicle, "left_vehicle", entity, vehicle);

}  // namespace fixstep
