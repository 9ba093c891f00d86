#include "geometry/rig.hpp"

#include <map>

#include "geometry/pieces.hpp"

namespace fixstep::detail {
namespace {

using Path = SkeletonData::Path;

std::vector<Rig::RotationKey> keys_of(const Rig::Track* track, const Quat& rest) {
    std::vector<Rig::RotationKey> keys;
    NarrowQuat last;
    for (std::size_t i = 0; i < (track != nullptr ? track->times.size() : 1); ++i) {
        const std::size_t first = track != nullptr ? i * track->key_size() + (track->key_size() == 4 ? 0 : 4) : 0;
        const Fixed* parts = track != nullptr ? &track->values[first] : nullptr;
        NarrowQuat q =
            NarrowQuat::of(parts != nullptr ? normalise(Quat{parts[0], parts[1], parts[2], parts[3]}) : rest);
        if (dot(q, last) < 0) q = {-q.x, -q.y, -q.z, -q.w};
        const std::int64_t cosine = std::min(NarrowQuat::rounded(dot(q, last)), NarrowQuat::one);
        const auto part = [](std::int64_t value) { return static_cast<std::int32_t>(value); };
        if (i > 0 && track->interpolation == SkeletonData::Interpolation::linear &&
            cosine > NarrowQuat::narrowed(Rig::RotationKey::least_cosine))
            keys.back().bulge = part((NarrowQuat::one - cosine) / 3);
        keys.push_back({{part(q.x), part(q.y), part(q.z), part(q.w)}, -1});
        last = q;
    }
    return keys;
}

bool is_at_rest(const Rig::Track& track, const Vec3& rest) {
    constexpr Fixed noise = Fixed::from_raw(1 << 12);
    return track.values.size() == 3 &&
           max_norm(Vec3{track.values[0], track.values[1], track.values[2]} - rest) <= noise;
}

/// Multiplies, and saturates where a skeleton has long since left the world.
Fixed capped_product(Fixed a, Fixed b) { return min(stretched(a, b), limits::position); }

/// The box that all values of a track of vectors lie in, and what holds of them all.
struct Spread {
    Fixed longest;
    Vec3 low{Fixed::highest(), Fixed::highest(), Fixed::highest()};
    Vec3 high = -low;
    bool is_all_ones = true;
    bool is_uniform = true;

    void add(const Vec3& value, const Vec3& overshoot = {}) {
        // Exporters leave noise of this size in a scale of 1.
        constexpr Fixed noise = Fixed::from_raw(1 << 16);
        longest = max(longest, length(abs(value) + overshoot));
        low = min(low, value - overshoot);
        high = max(high, value + overshoot);
        is_all_ones = is_all_ones && max_norm(value - Vec3{1, 1, 1}) + max_norm(overshoot) <= noise;
        is_uniform = is_uniform &&
                     max(abs(value.x - value.y), abs(value.x - value.z)) + max_norm(overshoot) <= noise * abs(value.x);
    }

    void add(const Rig::Track& track) {
        const auto vector_at = [&](std::size_t i) {
            return Vec3{track.values[3 * i], track.values[3 * i + 1], track.values[3 * i + 2]};
        };
        for (std::size_t key = 0; key < track.times.size(); ++key) {
            if (track.interpolation != SkeletonData::Interpolation::cubic) {
                add(vector_at(key));
                continue;
            }
            // No tangent of a Hermite spline has a weight above 4/27.
            const std::size_t next = std::min(key + 1, track.times.size() - 1);
            const Vec3 tangents = abs(vector_at(3 * key + 2)) + abs(vector_at(3 * next));
            const Vec3 overshoot = tangents * ((track.times[next] - track.times[key]) * 0.15_fx);
            add(vector_at(3 * key + 1), overshoot);
            add(vector_at(3 * next + 1), overshoot);
        }
    }
};

}  // namespace

Rig::Rig(const SkeletonData& data, std::span<const std::string> labels) : data_(&data) {
    for (const SkeletonData::Clip& given : data.clips) clips_.push_back(clip_of(given));
    for (const SkeletonData::Joint& joint : data.joints) rest_offsets_.push_back(NarrowOffset::of(joint.translation));
    index_names(labels);
    measure();
}

Rig::Clip Rig::clip_of(const SkeletonData::Clip& given) const {
    Clip clip{given.duration, std::vector<Motion>(joints().size())};
    for (const Track& track : given.tracks) {
        Motion& motion = clip.motions[track.joint];
        const SkeletonData::Joint& rest = joints()[track.joint];
        if (track.path == Path::translation)
            motion.translation = is_at_rest(track, rest.translation) ? nullptr : &track;
        if (track.path == Path::rotation) motion.rotation = &track;
        if (track.path == Path::scale) motion.scale = is_at_rest(track, rest.scale) ? nullptr : &track;
    }
    std::vector<std::uint32_t> depths;
    for (std::uint32_t joint = 0; joint < joints().size(); ++joint) {
        Motion& motion = clip.motions[joint];
        depths.push_back(joints()[joint].parent == no_index ? 0 : depths[joints()[joint].parent] + 1);
        const bool travels = motion.translation != nullptr && motion.translation->times.size() > 1;
        if (travels && (clip.traveller == no_index || depths[joint] < depths[clip.traveller])) clip.traveller = joint;
        motion.keys = keys_of(motion.rotation, joints()[joint].rotation);
        if (motion.keys.size() == 1) continue;
        motion.times = &motion.rotation->times;
        for (const Motion& other : std::span{clip.motions}.first(joint)) {
            if (other.times != nullptr && other.times != motion.times && *other.times == *motion.times)
                motion.times = other.times;
        }
    }
    return clip;
}

void Rig::index_names(std::span<const std::string> labels) {
    std::map<std::string, std::uint32_t> joints, clips;
    for (std::uint32_t i = 0; i < data_->joints.size(); ++i) joints.emplace(data_->joints[i].name, i);
    for (std::uint32_t i = 0; i < data_->clips.size(); ++i) clips.emplace(data_->clips[i].name, i);
    for (std::uint32_t i = 0; i < data_->clips.size(); ++i) clips.emplace(std::to_string(data_->clips[i].number), i);
    for (const std::string& label : labels) {
        joint_by_label_.push_back(joints.contains(label) ? joints[label] : no_index);
        clip_by_label_.push_back(clips.contains(label) ? clips[label] : no_index);
    }
}

void Rig::measure() {
    std::vector<Fixed> scales;  // The most by which each joint magnifies its children.
    for (std::size_t index = 0; index < data_->joints.size(); ++index) {
        const SkeletonData::Joint& joint = data_->joints[index];
        Spread translation, scale;
        translation.add(joint.translation);
        scale.add(joint.scale);
        for (const Clip& clip : clips_) {
            if (const Track* track = clip.motions[index].translation) translation.add(*track);
            if (const Track* track = clip.motions[index].scale) scale.add(*track);
        }
        has_scale_ = has_scale_ || !scale.is_all_ones;
        has_stretch_ = has_stretch_ || (!scale.is_all_ones && !scale.is_uniform);
        const Fixed above = joint.parent == no_index ? 1 : scales[joint.parent];
        scales.push_back(capped_product(above, max(max_norm(scale.low), max_norm(scale.high))));
        reaches_.push_back((joint.parent == no_index ? 0 : reaches_[joint.parent]) +
                           capped_product(above, translation.longest));
        greatest_travel_ = max(greatest_travel_, capped_product(above, length(translation.high - translation.low)));
    }
}

}  // namespace fixstep::detail
