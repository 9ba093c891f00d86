#pragma once

#include <array>
#include <span>

#include <fixstep/sim/rules.hpp>
#include <fixstep/sim/skeleton.hpp>

#include "geometry/narrow_quat.hpp"

namespace fixstep::detail {

/// A skeleton, checked and trimmed, with the tables that posing it needs.
class Rig {
public:
    using Track = SkeletonData::Track;

    struct RotationKey {
        /// Up to this cosine between two keys, a series gives their spherical interpolation to 0.001 degrees.
        static constexpr Fixed least_cosine = 0.97_fx;

        std::array<std::int32_t, 4> parts;  ///< As in a NarrowQuat, and in the hemisphere of the key before.
        std::int32_t bulge;  ///< (1 - cosine) / 3 towards the next key. Negative if the series will not do.
    };

    /// What a clip does to one joint. A track that is null leaves its value at rest.
    struct Motion {
        const Track* translation = nullptr;
        const Track* rotation = nullptr;
        const Track* scale = nullptr;
        /// The rotation's times, shared with all tracks that have the same. Null if it has one key, or is at rest.
        const std::vector<Fixed>* times = nullptr;
        std::vector<RotationKey> keys;  ///< Never empty.
    };

    struct Clip {
        Fixed duration;
        std::vector<Motion> motions;         ///< By joint.
        std::uint32_t traveller = no_index;  ///< The topmost joint whose translation changes.
    };

    /// `data` must outlive it.
    Rig(const SkeletonData& data, std::span<const std::string> labels);

    [[nodiscard]] std::span<const SkeletonData::Joint> joints() const { return data_->joints; }
    [[nodiscard]] const NarrowOffset& rest_offset(std::uint32_t joint) const { return rest_offsets_[joint]; }
    /// no_index if there is none.
    [[nodiscard]] std::uint32_t joint(Label name) const {
        return name.index < joint_by_label_.size() ? joint_by_label_[name.index] : no_index;
    }
    /// Null if there is none.
    [[nodiscard]] const Clip* clip(Label name) const {
        const std::uint32_t index = name.index < clip_by_label_.size() ? clip_by_label_[name.index] : no_index;
        return index != no_index ? &clips_[index] : nullptr;
    }

    /// In any blend of the clips, a joint is no farther than this from the origin. Nor is it farther from an ancestor
    /// than the difference of their reaches.
    [[nodiscard]] Fixed reach(std::uint32_t joint) const { return reaches_[joint]; }
    /// No joint's own translation takes it farther than this from where any clip starts it.
    [[nodiscard]] Fixed greatest_travel() const { return greatest_travel_; }
    /// Whether any joint's scale is not 1, and whether any differs from axis to axis.
    [[nodiscard]] bool has_scale() const { return has_scale_; }
    [[nodiscard]] bool has_stretch() const { return has_stretch_; }

private:
    [[nodiscard]] Clip clip_of(const SkeletonData::Clip& given) const;
    void index_names(std::span<const std::string> labels);
    void measure();

    const SkeletonData* data_;
    std::vector<Clip> clips_;
    std::vector<std::uint32_t> joint_by_label_;
    std::vector<std::uint32_t> clip_by_label_;
    std::vector<NarrowOffset> rest_offsets_;
    std::vector<Fixed> reaches_;
    Fixed greatest_travel_;
    bool has_scale_ = false;
    bool has_stretch_ = false;
};

/// The rigs of a scene, by SkeletonId. Load hooks can already read them.
struct Rigs {
    static constexpr std::string_view name = "fixstep.rigs";

    std::vector<SkeletonData> skeletons;
    std::vector<Rig> all;
};

/// Null if the skeleton names no file.
inline const Rig* rig_of(const Rules& rules, const Skeleton* skeleton) {
    const Rigs* rigs = skeleton != nullptr ? rules.baked<Rigs>() : nullptr;
    return rigs != nullptr && skeleton->file.index < rigs->all.size() ? &rigs->all[skeleton->file.index] : nullptr;
}

/// Returns the last of some times, which are in order, that is not after `seconds`; or the first. It has no branch that
/// depends on them, since none could be predicted.
inline std::size_t key_at(std::span<const Fixed> times, Fixed seconds) {
    std::size_t key = 0;
    for (std::size_t left = times.size(); left > 1; left -= left / 2)
        key += left / 2 * static_cast<std::size_t>(times[key + left / 2] <= seconds);
    return key;
}

/// A track's value at a time.
Vec3 sample_vector(const Rig::Track& track, Fixed seconds);
Quat sample_rotation(const Rig::Track& track, Fixed seconds);

}  // namespace fixstep::detail
