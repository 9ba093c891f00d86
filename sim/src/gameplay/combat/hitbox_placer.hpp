#pragma once

#include <fixstep/sim/weapon.hpp>

#include "animation/poser.hpp"
#include "gameplay/combat/past_poses.hpp"
#include "geometry/convex.hpp"
#include "motion/attachments.hpp"

namespace fixstep::detail {

/// No point of a hitbox is farther than this from its centre.
Fixed reach_of_hitbox(const Hitbox& hitbox);

/// Where one entity's hitboxes are in one state. It works out a joint only when a hitbox on it is asked for.
class Stance {
public:
    /// In a past state or, with null, now. `animation`, if given, is in place of the entity's.
    Stance(const World& world, Entity entity, const PastPose* past = nullptr, const Animation* animation = nullptr);

    [[nodiscard]] const Transform& at() const { return at_; }
    Transform place(const Hitbox& hitbox);
    /// For no_index, the skeleton's origin.
    Transform place_joint(std::uint32_t joint);

    /// Returns false if a hitbox on a joint is sure to be outside a region, as seen from the joints above it.
    /// `comes_near(point, reach)` tests a ball in the entity's frame.
    template <class Test>
    bool may_reach(const Hitbox& hitbox, Test comes_near) {
        const Fitting fitting = mount_.find(hitbox.socket).value_or(Fitting{});
        if (fitting.joint == no_index || mount_.scale != nullptr) return true;
        const Fixed extent = reach_of_hitbox(hitbox) + rough_length(hitbox.position) +
                             (fitting.offset != nullptr ? rough_length(fitting.offset->position) : 0);
        return chain_may_reach(fitting.joint, fitting.joint, extent, comes_near);
    }

private:
    /// From the top down, so that a miss is known before the joints below are worked out.
    template <class Test>
    bool chain_may_reach(std::uint32_t joint, std::uint32_t end, Fixed extent, Test comes_near) {
        const std::uint32_t parent = poser().parent_of(joint);
        const bool is_worth_asking = parent != no_index && !poser().knows(joint);
        return (!is_worth_asking || chain_may_reach(parent, end, extent, comes_near)) &&
               comes_near(poser().position(joint), poser().span(joint, end) + extent);
    }

    Poser& poser() { return poser_ ? *poser_ : make_poser(); }
    Poser& make_poser();

    const World& world_;
    Entity entity_;
    const PastPose* past_;
    const Animation* animation_;
    Mount mount_;
    Transform at_;
    std::optional<Poser> poser_;
};

/// The same at any time of the history, as a game would draw it between two states.
class HitboxPlacer {
public:
    HitboxPlacer(const World& world, Entity entity, const Rewind& rewind = {})
        : before_(world, entity, rewind.before), share_(rewind.share) {
        if (share_ != 0) after_.emplace(world, entity, rewind.after);
    }

    Transform place(const Hitbox& hitbox) {
        return after_ ? interpolate(before_.place(hitbox), after_->place(hitbox), share_) : before_.place(hitbox);
    }
    /// Null between two states.
    [[nodiscard]] Stance* stance() { return after_ ? nullptr : &before_; }

private:
    Stance before_;
    std::optional<Stance> after_;
    Fixed share_;
};

/// Where an entity itself is at such a time.
Transform rewound_pose(const World& world, Entity entity, const Rewind& rewind);

}  // namespace fixstep::detail
