#pragma once

#include <fixstep/sim/body.hpp>

namespace fixstep {

enum class JointKind : std::uint8_t {
    fixed,
    ball,      ///< Turns every way about the anchor. Its position is its twist about the axis, in degrees.
    hinge,     ///< Turns about the axis. Its position is in degrees, anticlockwise from the axis's tip.
    slider,    ///< Slides along the axis. Its position is in metres.
    distance,  ///< A rod from `anchor` to `to_anchor`; with `limits`, a rope. Its position is its length.
    spring,    ///< A distance joint that needs a `frequency`.
};
FIXSTEP_CHOICE(JointKind, "fixed", "ball", "hinge", "slider", "distance", "spring");

/// Joins a body to another entity, or to the world, as they are when the joint is added. A game may change everything
/// from `limits` on at any time; for the rest, remove the joint and add it again.
struct Joint {
    Entity body{};  ///< By default the joint's own entity.
    Entity to{};    ///< By default the world.
    Vec3 anchor{};  ///< In the frame of the joint's own entity, as is `axis`.
    Vec3 axis{0, 0, 1};
    Vec3 to_anchor{};  ///< The far end of a distance joint or a spring, in the frame of `to`.
    JointKind kind = JointKind::fixed;
    bool collide = false;  ///< Whether the two still collide.
    Padding<6> padding{};
    List<Fixed, 2> limits{};  ///< The least and the greatest position; none leaves it free.
    Fixed cone = 180;         ///< Degrees by which a ball joint's axis may lean.
    Fixed rest{};  ///< The position that its spring seeks, or a rod's length. A length of 0 means the initial length.
    Fixed frequency{};     ///< Of that spring, in hertz; 0 for none.
    Fixed damping{};       ///< Of that spring: 1 is critical.
    Fixed motor_speed{};   ///< Degrees or metres a second.
    Fixed motor_force{};   ///< The motor's maximum, in newton metres or newtons. With no speed it acts as friction.
    Fixed break_force{};   ///< Newtons; 0 for never.
    Fixed break_torque{};  ///< Newton metres; 0 for never.
    Fixed position{};
};
FIXSTEP_COMPONENT(Joint, "joint", body, to, (anchor, between(-limits::greatest_size, limits::greatest_size)), axis,
                  (to_anchor, between(-limits::position, limits::position)), kind, collide, padding,
                  (limits, between(-limits::greatest_size, limits::greatest_size)), (cone, between(0, 180)),
                  (rest, between(-limits::greatest_size, limits::greatest_size)), (frequency, between(0, 1000)),
                  (damping, between(0, 100)), (motor_speed, between(-limits::spin, limits::spin)),
                  (motor_force, between(0, Fixed::highest())), (break_force, between(0, Fixed::highest())),
                  (break_torque, between(0, Fixed::highest())), (position, internal));

/// The Joint of `entity` has been removed, because it bore too much or one of its ends is gone.
struct JointBroke {
    Entity entity{};
};
FIXSTEP_RECORD(JointBroke, "joint_broke", entity);

}  // namespace fixstep
