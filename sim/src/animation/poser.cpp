#include "animation/poser.hpp"

#include <fixstep/sim/character.hpp>

#include "animation/limbs.hpp"
#include "characters/capsule.hpp"
#include "motion/attachments.hpp"

namespace fixstep::detail {
namespace {

/// A rotation and its negative are the same, and the one that is nearer to the sum is added.
FIXSTEP_INLINE inline void add_weighted(NarrowQuat& sum, const NarrowQuat& q, std::int64_t weight) {
    constexpr int bits = NarrowQuat::bits;
    if (dot(q, sum) < 0) weight = -weight;
    sum = {sum.x + (q.x * weight >> bits), sum.y + (q.y * weight >> bits), sum.z + (q.z * weight >> bits),
           sum.w + (q.w * weight >> bits)};
}

Vec3 within_reach(const Vec3& position) {
    constexpr Vec3 farthest{limits::greatest_size, limits::greatest_size, limits::greatest_size};
    return min(max(position, -farthest), farthest);
}

}  // namespace

Fixed depth_of_feet(const World& world, Entity entity) {
    const auto* character = world.find<Character>(entity);
    const auto* tuning = character != nullptr ? world.find<CharacterTuning>(entity) : nullptr;
    return tuning != nullptr ? half(height_of(*tuning, character->crouched)) : 0;
}

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): `is_known_` guards `places_`
Poser::Poser(const Puppet& puppet, const Animation* animation, Fixed depth)
    : puppet_(puppet),
      origin_{puppet.skeleton->position - Vec3{0, 0, depth}, NarrowQuat::of(puppet.skeleton->rotation),
              puppet.skeleton->scale, 1} {
    for (std::uint32_t layer = 1; layer < animation_layers; ++layer) {
        const bool has_mask = puppet.layers != nullptr && layer <= puppet.layers->layers.size() &&
                              !puppet.layers->layers[layer - 1].mask.empty();
        origin_.layers |= has_mask ? 0 : 1U << layer;
    }
    if (animation != nullptr) add_samples(*animation);
}

Poser::Poser(const Puppet& puppet, const World& world, Entity entity)
    : Poser(puppet, world.find<Animation>(entity), depth_of_feet(world, entity)) {
    if (world.find<Limbs>(entity) != nullptr) follow_limbs(world, entity);
}

void Poser::add_samples(const Animation& animation) {
    const auto weights = weights_of(puppet_, animation);
    for (std::size_t i = animation.playing.size(); i-- > 0;) {
        const Playback& playback = animation.playing[i];
        if (weights[i] == 0) continue;
        const Blend blend{puppet_, playback};
        for (const Blend::Part& part : blend.parts()) {
            if (part.weight == 0) continue;
            const Fixed seconds = blend.seconds_of(part, playback.time), weight = part.weight * weights[i];
            samples_.push_back({part.clip, seconds, NarrowQuat::narrowed(weight), playback.layer % animation_layers});
            // The entity makes the way that the clip would.
            if (playback.root_motion && playback.layer == 0)
                origin_.position -= puppet_.travel(*part.clip, seconds) * weight;
        }
    }
}

void Poser::follow_limbs(const World& world, Entity entity) {
    const Limbs& limbs = *world.find<Limbs>(entity);
    const Transform to_own = inverse(*world.find<Transform>(entity));
    const Vec3& scale = world.find_or_default<Scale>(entity).factor;
    const auto in_own_frame = [&](Entity limb, const Transform& local) {
        Transform at = to_own * (*world.find<Transform>(limb) * local);
        for (std::size_t axis = 0; axis < 3; ++axis) at.position[axis] /= scale[axis];
        return Transform{within_reach(at.position), at.rotation};
    };
    const Mount mount = Mount::of(world, entity);
    for (const Entity body : limbs.all) {
        const auto* limb = world.find<Limb>(body);
        const std::optional<Fitting> fitting = limb != nullptr ? mount.find(limb->socket) : std::nullopt;
        if (fitting) limbs_.push_back({fitting->joint, in_own_frame(body, limb->joint)});
        if (!fitting || body != limbs.all[0]) continue;
        const Transform origin = in_own_frame(body, limbs.origin);
        origin_.position = origin.position;
        origin_.rotation = NarrowQuat::of(origin.rotation);
    }
}

std::uint32_t Poser::layers_from(std::uint32_t index) const {
    std::uint32_t layers = 0;
    for (std::size_t i = 0; puppet_.layers != nullptr && i < puppet_.layers->layers.size(); ++i) {
        for (const Label name : puppet_.layers->layers[i].mask)
            layers |= puppet_.rig->joint(name) == index ? 2U << i : 0;
    }
    return layers;
}

FIXSTEP_INLINE inline NarrowQuat Poser::rotation_in(Sample& sample, const Rig::Motion& motion) {
    const auto quat_of = [](const Rig::RotationKey& key) {
        return NarrowQuat{key.parts[0], key.parts[1], key.parts[2], key.parts[3]};
    };
    if (motion.times == nullptr) return quat_of(motion.keys.front());
    if (std::exchange(sample.times, motion.times) != motion.times) {
        const std::span<const Fixed> times = *motion.times;
        const std::size_t key = key_at(times, sample.seconds);
        const bool is_inside = sample.seconds > times[key] && key + 1 < times.size();
        sample.key = static_cast<std::uint32_t>(key);
        sample.share =
            is_inside ? NarrowQuat::narrowed((sample.seconds - times[key]) / (times[key + 1] - times[key])) : 0;
    }
    const Rig::RotationKey& key = motion.keys[sample.key];
    if (sample.share == 0) return quat_of(key);
    if (key.bulge < 0) [[unlikely]]
        return NarrowQuat::of(sample_rotation(*motion.rotation, sample.seconds));
    // sin(t * angle) / sin(angle) is t + (1 - cos(angle)) * t * (1 - t) * (1 + t) / 3, and terms of a higher order.
    constexpr std::int64_t one = NarrowQuat::one;
    const std::int64_t t = sample.share, bulge = (t * (one - t) >> NarrowQuat::bits) * key.bulge >> NarrowQuat::bits;
    const std::int64_t of_a = one - t + (bulge * (2 * one - t) >> NarrowQuat::bits);
    const std::int64_t of_b = t + (bulge * (one + t) >> NarrowQuat::bits);
    const NarrowQuat a = quat_of(key), b = quat_of(motion.keys[sample.key + 1]);
    const auto mixed = [&](std::int64_t from, std::int64_t to) {
        return (from * of_a + to * of_b) >> NarrowQuat::bits;
    };
    return {mixed(a.x, b.x), mixed(a.y, b.y), mixed(a.z, b.z), mixed(a.w, b.w)};
}

// Each layer takes its share of what the higher ones have left, and the rest pose has what is left after all.
void Poser::weigh_for(std::uint32_t layers) {
    weighed_layers_ = layers;
    rest_weight_ = NarrowQuat::one;
    std::int64_t for_layer = 0;
    std::uint32_t layer = animation_layers;
    for (Sample& sample : samples_) {
        if (std::exchange(layer, sample.layer) != sample.layer)
            for_layer = (layers >> layer & 1) != 0 ? rest_weight_ : 0;
        sample.weight = std::min(sample.weight_in_layer * for_layer >> NarrowQuat::bits, rest_weight_);
        rest_weight_ -= sample.weight;
    }
}

FIXSTEP_INLINE inline NarrowQuat Poser::local_rotation(std::uint32_t index, std::uint32_t layers, bool& is_moved) {
    if (layers != weighed_layers_) weigh_for(layers);
    NarrowQuat sum;
    for (Sample& sample : samples_) {
        if (sample.weight == 0) continue;
        const Rig::Motion& motion = sample.clip->motions[index];
        add_weighted(sum, rotation_in(sample, motion), sample.weight);
        is_moved = is_moved || motion.translation != nullptr || motion.scale != nullptr;
    }
    constexpr std::int64_t rounding = 1 << 8;
    if (rest_weight_ > rounding) add_weighted(sum, NarrowQuat::of(puppet_.rig->joints()[index].rotation), rest_weight_);
    return sum;
}

Poser::Local Poser::local_offset(std::uint32_t index, std::uint32_t layers) {
    if (layers != weighed_layers_) weigh_for(layers);
    const SkeletonData::Joint& rest = puppet_.rig->joints()[index];
    Local sum{rest.translation, rest.scale};
    for (const Sample& sample : samples_) {
        const Rig::Motion& motion = sample.clip->motions[index];
        const Fixed weight = Fixed::from_raw(4 * sample.weight);
        if (motion.translation != nullptr && weight != 0)
            sum.translation += (sample_vector(*motion.translation, sample.seconds) - rest.translation) * weight;
        if (motion.scale != nullptr && puppet_.rig->has_scale())
            sum.scale += (sample_vector(*motion.scale, sample.seconds) - rest.scale) * weight;
    }
    return sum;
}

// A scale that differs from axis to axis shears what is below it, which no Transform can hold. So the offset is taken
// up through each joint in turn.
Vec3 Poser::stretched_offset(std::uint32_t parent, Vec3 offset) {
    for (; parent != no_index; parent = parent_of(parent)) {
        bool is_moved = false;
        const std::uint32_t layers = node(parent).layers;
        const Quat rotation = normalise(local_rotation(parent, layers, is_moved).widened());
        offset = within_reach(rotate(rotation, scaled(offset, local_offset(parent, layers).scale)));
    }
    return rotate(origin_.rotation, NarrowOffset::of(offset * origin_.scale));
}

void Poser::place_freely(Node& made, std::uint32_t index, const Node& above) {
    const Local own = local_offset(index, made.layers);
    const bool is_sheared = puppet_.rig->has_stretch() && limbs_.empty();
    made.position =
        above.position + (is_sheared ? stretched_offset(parent_of(index), own.translation)
                                     : rotate(above.rotation, NarrowOffset::of(own.translation * above.scale)));
    if (puppet_.rig->has_scale()) made.scale = clamp(above.scale * own.scale.x, -10'000, 10'000);
}

const Poser::Node& Poser::add_node(std::uint32_t index) {
    const std::uint32_t parent = parent_of(index);
    const Node& above = parent == no_index ? origin_ : node(parent);
    is_known_[index] = true;
    places_[index] = static_cast<std::uint8_t>(nodes_.size());
    Node& made = nodes_.add();
    made.layers = above.layers | (puppet_.layers != nullptr ? layers_from(index) : 0);
    made.scale = above.scale;
    bool is_moved = above.scale != 1 || puppet_.rig->has_scale();
    made.rotation = normalise(above.rotation * local_rotation(index, made.layers, is_moved));
    if (is_moved) {
        place_freely(made, index, above);
    } else {
        made.position = above.position + rotate(above.rotation, puppet_.rig->rest_offset(index));
    }
    for (std::size_t i = limbs_.size(); i-- > 0;) {
        if (limbs_[i].joint != index) continue;
        made.position = limbs_[i].at.position;
        made.rotation = NarrowQuat::of(limbs_[i].at.rotation);
    }
    return made;
}

}  // namespace fixstep::detail
