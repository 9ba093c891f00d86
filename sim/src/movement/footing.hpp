#pragma once

#include <fixstep/sim/character.hpp>

#include "movement/slider.hpp"

namespace fixstep::detail {

/// What carries a character.
struct Ground {
    Entity entity;
    Vec3 normal;   ///< Of the plane that it walks in. Its own up, when it is perched on an edge.
    Fixed height;  ///< Of the point of contact, above its feet.
};

/// A character's capsule with its sense of what is ground: slopes, steps, edges and ditches.
///
/// The capsule includes the skin, and its lowest point counts as the feet. A round foot meets the edge of a step with
/// a steep normal, so a steep contact may still carry it: see has_tread and ground_under.
class Footing {
public:
    Footing(const Slider& capsule, const CharacterTuning& tuning, const Vec3& up)
        : capsule_(capsule), tuning_(&tuning), up_(up) {}

    [[nodiscard]] Slider& capsule() { return capsule_; }
    [[nodiscard]] const Vec3& up() const { return up_; }
    [[nodiscard]] bool is_walkable(const Vec3& normal) const { return dot(normal, up_) >= tuning_->least_upward; }

    /// The ground at a hit that the capsule is touching.
    [[nodiscard]] Ground ground_at(const Hit& hit) const;

    /// Tries to make a level `motion` by going over `obstacle`, and moves the capsule if it can. Gives whether it
    /// did, and updates `ground`, which is none if the capsule got right across and has yet to come down.
    bool step_over(const Hit& obstacle, const Vec3& motion, std::optional<Ground>& ground);

    /// After a level `motion`, lowers the capsule onto any ground that is a step or less below `from_height` (above
    /// the feet), or that a walkable slope leads down to.
    std::optional<Ground> step_down(const Vec3& motion, Fixed from_height);

    /// The ground, if a falling capsule can stay on what it has just hit. `planes` include that.
    [[nodiscard]] std::optional<Ground> landing(const Hit& hit, const Planes& planes, bool descending) const;

private:
    struct Support {
        Ground ground;
        Slider capsule;  ///< Standing there.
    };

    [[nodiscard]] Fixed height_of(const Vec3& point) const;
    [[nodiscard]] Fixed highest_step() const;
    [[nodiscard]] bool is_a_step_below(const Hit& lower, const Hit& upper) const;
    [[nodiscard]] bool has_tread(const Hit& steep, Fixed top) const;
    [[nodiscard]] std::optional<Vec3> ditch_normal(const Planes& planes) const;
    [[nodiscard]] std::optional<Support> slide_down(const Hit& steep) const;
    [[nodiscard]] std::optional<Support> ground_under(const Hit& steep) const;

    Slider capsule_;
    const CharacterTuning* tuning_;
    Vec3 up_;
};

}  // namespace fixstep::detail
