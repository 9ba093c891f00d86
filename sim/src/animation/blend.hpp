#pragma once

#include <fixstep/core/static_vector.hpp>
#include <fixstep/sim/animation.hpp>

#include "geometry/rig.hpp"

namespace fixstep::detail {

/// All that an entity's pose depends on, beside its Animation. Only `skeleton` and `rig` are never null.
struct Puppet {
    const Skeleton* skeleton;
    const Rig* rig;
    const AnimationStates* states;
    const AnimationLayers* layers;
    std::uint32_t tick_rate;

    /// None for an entity without a skeleton.
    static std::optional<Puppet> of(const World& world, Entity entity) {
        const auto* own = world.find<Skeleton>(entity);
        const Rig* its_rig = rig_of(world.rules(), own);
        if (its_rig == nullptr) return std::nullopt;
        return Puppet{own, its_rig, world.find<AnimationStates>(entity), world.find<AnimationLayers>(entity),
                      world.rules().settings().tick_rate};
    }

    /// Null for a single clip.
    [[nodiscard]] const AnimationState* state_of(const Playback& playback) const {
        return states != nullptr && playback.state < states->states.size() ? &states->states[playback.state] : nullptr;
    }
    /// Returns how far root motion has gone at a time of a clip: level, and in the entity's frame.
    [[nodiscard]] Vec3 travel(const Rig::Clip& clip, Fixed seconds) const;
};

/// The clips of one Playback, and their weights, which add up to 1.
class Blend {
public:
    struct Part {
        Label name;
        const Rig::Clip* clip;
        Fixed weight;
    };

    Blend(const Puppet& puppet, const Playback& playback);

    [[nodiscard]] std::span<const Part> parts() const { return parts_; }
    /// The ticks that the longest clip lasts, and so the greatest Playback::time.
    [[nodiscard]] Fixed length() const { return length_; }
    /// Converts a Playback::time to the seconds of one of the clips, and back.
    [[nodiscard]] Fixed seconds_of(const Part& part, Fixed time) const;
    [[nodiscard]] Fixed time_of(const Part& part, Fixed seconds) const;
    /// By how much the time goes on in a tick, so that a cycle lasts the weighted mean of the clips' durations.
    [[nodiscard]] Fixed pace() const;

private:
    void weigh(std::span<const BlendPoint> points, const Vec3& parameters);

    StaticVector<Part, type_of<decltype(AnimationState::blend)>.count> parts_;
    std::int64_t tick_rate_;
    Fixed longest_;  ///< Seconds.
    Fixed length_;
};

/// Returns each playback's share of its layer, with the layer's weight.
std::array<Fixed, type_of<decltype(Animation::playing)>.count> weights_of(const Puppet& puppet,
                                                                          const Animation& animation);

}  // namespace fixstep::detail
