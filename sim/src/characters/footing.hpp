#pragma once

#include <fixstep/sim/character.hpp>

#include "characters/slider.hpp"

namespace fixstep::detail {

/// What carries a character.
struct Ground {
    Entity entity;
    Vec3 normal;   ///< Of the plane that the character walks in. Its own up, when it is perched on an edge.
    Fixed height;  ///< Of the point of contact, above the character's feet.
};

/// A character's capsule with its sense of what is ground: slopes, steps, edges and ditches.
///
/// The capsule includes the skin, and its lowest point counts as the feet. A round foot meets the edge of a step with
/// a steep normal, so a steep contact may still carry it: rays beside the contact tell an edge from a slope.
class Footing {
public:
    Footing(const Slider& capsule, Fixed step_height, Fixed least_upward, const Vec3& up)
        : capsule_(capsule), up_(up), step_height_(step_height), least_upward_(least_upward) {}

    /// The cosine of the steepest walkable slope.
    static Fixed least_upward(const CharacterTuning& tuning);

    [[nodiscard]] Slider& capsule() { return capsule_; }
    [[nodiscard]] const Vec3& up() const { return up_; }
    [[nodiscard]] bool is_walkable(const Vec3& normal) const { return dot(normal, up_) >= least_upward_; }

    /// Whether the capsule can walk on to `hit`, from ground at `from_height` above its feet. A wide foot meets the
    /// edge of a ledge with a gentle normal, and yet the ledge may be higher than a step.
    [[nodiscard]] bool can_walk_onto(const Hit& hit, Fixed from_height) const;
    /// Whether the ground that it stands on is a sloping face, and not level or an edge.
    [[nodiscard]] bool is_on_slope(const Ground& ground) const;
    /// The ground at a hit that the capsule is touching.
    [[nodiscard]] Ground ground_at(const Hit& hit) const;

    /// Tries a horizontal `motion` by stepping over `obstacle`, and returns the fraction that it made; 0 if it has not
    /// moved. It updates `ground`, to none if the capsule got right across and has yet to come down.
    Fixed step_over(const Hit& obstacle, const Vec3& motion, std::optional<Ground>& ground);

    /// After a level `motion`, lowers the capsule onto any ground that is a step or less below `from_height` (above
    /// the feet), or that a walkable slope leads down to.
    std::optional<Ground> step_down(const Vec3& motion, Fixed from_height);

    /// Returns the ground, if a falling capsule can stay on what it has just hit. `planes` includes that hit's plane.
    [[nodiscard]] std::optional<Ground> landing(const Hit& hit, const Planes& planes, bool descending) const;

private:
    /// Where a trial has left the capsule, and what carries it there.
    struct Stance {
        Slider capsule;
        std::optional<Ground> ground;
    };
    /// A trial of a step.
    struct Climb {
        std::optional<Stance> stance;  ///< None if it failed.
        Fixed share;                   ///< The fraction of the motion into the obstacle that the raised capsule made.
        bool hit_head = false;
    };

    [[nodiscard]] Fixed height_of(const Vec3& point) const;
    [[nodiscard]] Fixed highest_step() const;
    [[nodiscard]] Vec3 contact_with(const Vec3& normal) const;
    [[nodiscard]] bool is_face(const Vec3& point, const Vec3& normal) const;
    [[nodiscard]] bool finds_tread(const Vec3& above, const Vec3& across, Fixed room, Fixed depth) const;
    [[nodiscard]] bool has_tread(const Hit& steep, Fixed rise) const;
    [[nodiscard]] bool has_lower_tread(const Hit& steep) const;
    [[nodiscard]] std::optional<Ground> ditch(Entity entity, const Planes& planes) const;
    [[nodiscard]] std::optional<Stance> settle(const Hit& steep) const;
    [[nodiscard]] Climb climb(const Hit& obstacle, const Vec3& motion, Fixed lift, Fixed top) const;

    Slider capsule_;
    Vec3 up_;
    Fixed step_height_;
    Fixed least_upward_;
};

}  // namespace fixstep::detail
