#include "gameplay/combat/hitbox_placer.hpp"

#include <fixstep/sim/hitbox_poses.hpp>

#include "characters/capsule.hpp"
#include "gameplay/combat/combat.hpp"

namespace fixstep {
namespace detail {
namespace {

bool is_crouched(const World& world, Entity entity, const PastPose* past) {
    return past != nullptr ? past->crouched : world.find_or_default<Character>(entity).crouched;
}

}  // namespace

Fixed reach_of_hitbox(const Hitbox& hitbox) {
    return hitbox.shape == ShapeKind::box ? half(rough_length(hitbox.size)) : max(hitbox.radius, half(hitbox.height));
}

Transform rewound_pose(const World& world, Entity entity, const Rewind& rewind) {
    const auto pose = [&](const PastPose* past) {
        // A snapshot may have put anything into the history.
        const bool is_sound =
            past != nullptr && is_unit(past->at.rotation) && max_norm(past->at.position) <= limits::position;
        return is_sound ? past->at : *world.find<Transform>(entity);
    };
    return rewind.share == 0 ? pose(rewind.before) : interpolate(pose(rewind.before), pose(rewind.after), rewind.share);
}

Stance::Stance(const World& world, Entity entity, const PastPose* past, const Animation* animation)
    : world_(world),
      entity_(entity),
      past_(past),
      animation_(animation),
      mount_(Mount::of(world, entity)),
      at_(rewound_pose(world, entity, {past})) {}

Poser& Stance::make_poser() {
    const Puppet puppet = *Puppet::of(world_, entity_);
    if (animation_ != nullptr) return poser_.emplace(puppet, animation_, depth_of_feet(world_, entity_));
    if (past_ == nullptr) return poser_.emplace(puppet, world_, entity_);
    const Animation animation = past_animation(world_, *past_);
    const auto* tuning = world_.find<CharacterTuning>(entity_);
    return poser_.emplace(puppet, &animation, tuning != nullptr ? half(height_of(*tuning, past_->crouched)) : 0);
}

Transform Stance::place_joint(std::uint32_t joint) {
    const Transform own = joint != no_index ? poser().joint(joint) : poser().origin();
    return mount_.place(at_, {}, own, [](std::uint32_t) { return Transform{}; });
}

// A crouching character's hitboxes sink with its head, unless a skeleton places them. A part with a collider keeps its
// hitboxes in that.
Transform Stance::place(const Hitbox& hitbox) {
    const Fitting fitting = mount_.find(hitbox.socket).value_or(Fitting{});
    Transform pose = mount_.place(at_, fitting, {hitbox.position, hitbox.rotation},
                                  [&](std::uint32_t joint) { return poser().joint(joint); });
    if (fitting.joint != no_index) return pose;
    const Entity victim = victim_of(world_, entity_);
    const auto* tuning = world_.find<CharacterTuning>(victim);
    const bool is_placed_apart =
        entity_ != victim && (world_.is_enabled<Collider>(entity_) || world_.find<Skeleton>(victim) != nullptr);
    const PastPose* then = past_ != nullptr ? past_pose(world_, victim, past_->tick.value) : nullptr;
    if (tuning == nullptr || is_placed_apart || !is_crouched(world_, victim, then)) return pose;
    const Transform body = rewound_pose(world_, victim, {then});
    const Fixed crouch = height_of(*tuning, true) / tuning->height;
    pose.position += rotate(body.rotation, {0, 0, body.to_local(pose.position).z * (crouch - 1)});
    return pose;
}

}  // namespace detail

std::vector<Hitbox> hitboxes_in_world(const World& world, Entity entity) {
    std::vector<Hitbox> all;
    const auto* own = world.find<Hitboxes>(entity);
    if (own == nullptr) return all;
    detail::Stance stance{world, entity};
    for (const Hitbox& hitbox : own->all) {
        const Transform pose = stance.place(hitbox);
        all.push_back(hitbox);
        all.back().position = pose.position;
        all.back().rotation = pose.rotation;
    }
    return all;
}

}  // namespace fixstep
