#include "animation/blend.hpp"

namespace fixstep::detail {

Vec3 Puppet::travel(const Rig::Clip& clip, Fixed seconds) const {
    const std::uint32_t root = skeleton->root ? rig->joint(skeleton->root) : clip.traveller;
    const Rig::Track* track = root != no_index ? clip.motions[root].translation : nullptr;
    if (track == nullptr) return {};
    Vec3 way = sample_vector(*track, seconds) - sample_vector(*track, 0);
    for (std::uint32_t above = rig->joints()[root].parent; above != no_index; above = rig->joints()[above].parent)
        way = rotate(rig->joints()[above].rotation, scaled(way, rig->joints()[above].scale));
    way = rotate(skeleton->rotation, way * skeleton->scale);
    return clamp_length({way.x, way.y, 0}, limits::greatest_size);
}

Blend::Blend(const Puppet& puppet, const Playback& playback) : tick_rate_(puppet.tick_rate) {
    const AnimationState* state = puppet.state_of(playback);
    if (state == nullptr || state->blend.empty()) {
        if (const Rig::Clip* clip = puppet.rig->clip(playback.clip)) parts_.push_back({playback.clip, clip, 1});
    } else {
        for (const BlendPoint& point : state->blend) {
            // A game may have given the entity another skeleton.
            if (puppet.rig->clip(point.clip) == nullptr) {
                parts_.clear();
                return;
            }
            parts_.push_back({point.clip, puppet.rig->clip(point.clip), 1});
        }
        weigh({state->blend.begin(), state->blend.size()}, {playback.x.value(), playback.y.value(), 0});
    }
    for (const Part& part : parts_) longest_ = max(longest_, part.clip->duration);
    length_ = longest_ * tick_rate_;
    // A file's 0.8 s is a float, and a little more than 48 ticks.
    if (abs(length_ - round(length_)) < 0.001_fx) length_ = round(length_);
}

// Gradient bands: Johansen, "Automated semi-procedural animation for character locomotion" (2009). Along one parameter
// they give the linear blend of the two nearest clips.
void Blend::weigh(std::span<const BlendPoint> points, const Vec3& parameters) {
    if (points.size() == 2 && points[0].y == points[1].y) {
        parts_[1].weight = clamp((parameters.x - points[0].x) / (points[1].x - points[0].x), 0, 1);
        parts_[0].weight = 1 - parts_[1].weight;
        return;
    }
    Fixed sum = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec3 own{points[i].x, points[i].y, 0};
        Fixed& weight = parts_[i].weight;
        for (std::size_t k = 0; k < points.size() && weight > 0; ++k) {
            const Vec3 way = Vec3{points[k].x, points[k].y, 0} - own;
            const Fixed along = k == i ? 0 : dot(parameters - own, way);
            if (along > 0) weight = clamp(1 - along / dot(way, way), 0, weight);
        }
        sum += weight;
    }
    if (abs(sum - 1) <= Fixed::from_raw(4)) return;
    for (Part& part : parts_) part.weight /= sum;
}

Fixed Blend::seconds_of(const Part& part, Fixed time) const {
    const Fixed seconds = Fixed::from_raw((clamp(time, 0, length_).raw() + tick_rate_ / 2) / tick_rate_);
    return part.clip->duration == longest_ ? seconds : seconds * part.clip->duration / longest_;
}

Fixed Blend::time_of(const Part& part, Fixed seconds) const {
    const Fixed own = clamp(seconds, 0, part.clip->duration);
    return (part.clip->duration == longest_ ? own : own * longest_ / part.clip->duration) * tick_rate_;
}

Fixed Blend::pace() const {
    // A pose has no duration, and so no say.
    Fixed seconds = 0, weight = 0;
    bool is_even = true;
    for (const Part& part : parts_) {
        if (part.clip->duration == 0 || part.weight == 0) continue;
        seconds += part.clip->duration * part.weight;
        weight += part.weight;
        is_even = is_even && part.clip->duration == longest_;
    }
    return is_even ? 1 : min(longest_ * weight / seconds, 10'000);
}

std::array<Fixed, type_of<decltype(Animation::playing)>.count> weights_of(const Puppet& puppet,
                                                                          const Animation& animation) {
    std::array<Fixed, animation_layers> left{1, 1, 1, 1};
    for (std::size_t i = 0; puppet.layers != nullptr && i < puppet.layers->layers.size(); ++i)
        left[i + 1] = puppet.layers->layers[i].weight;
    std::array<Fixed, type_of<decltype(Animation::playing)>.count> weights{};
    for (std::size_t i = animation.playing.size(); i-- > 0;) {
        const Playback& playback = animation.playing[i];
        Fixed& rest = left[playback.layer % animation_layers];
        weights[i] = playback.age >= playback.fade ? rest : rest * playback.age / playback.fade;
        rest -= weights[i];
    }
    return weights;
}

}  // namespace fixstep::detail
