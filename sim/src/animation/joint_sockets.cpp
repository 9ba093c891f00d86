// Poses for those who ask: children, sockets and renderers.
#include <cstring>

#include <fixstep/sim/character.hpp>

#include "animation/animation.hpp"
#include "animation/limbs.hpp"
#include "animation/poser.hpp"
#include "characters/capsule.hpp"
#include "motion/attachments.hpp"

namespace fixstep {
namespace detail {
namespace {

/// The last answer for each child on a joint. An entry holds all that its answer depends on, so it cannot go stale.
struct JointCache {
    static constexpr std::string_view name = "fixstep.joint_cache";
    static constexpr std::uint32_t most_entries = 4096;

    /// What a joint's pose depends on, beside what is playing. Tunings of the rules never change.
    struct PoseKey {
        const Skeleton* skeleton;
        const AnimationStates* states;
        const AnimationLayers* layers;
        std::uint32_t joint;
        Fixed depth;

        friend bool operator==(const PoseKey&, const PoseKey&) = default;
    };
    /// What the child's pose depends on, beside the joint's.
    struct PlaceKey {
        const Socket* offset;
        const Scale* scale;
        Transform parent;
        Transform local;

        friend bool operator==(const PlaceKey&, const PlaceKey&) = default;
    };
    struct Entry {
        PoseKey pose_key{};
        StaticVector<Playback, type_of<decltype(Animation::playing)>.count> playing;
        Transform joint;
        PlaceKey place_key{};
        Transform child;
    };

    explicit JointCache(const World& world)
        : entries(std::min(world.rules().settings().capacity, most_entries)),
          columns(world.column<Skeleton>(), world.column<AnimationStates>(), world.column<AnimationLayers>(),
                  world.column<Sockets>(), world.column<Scale>(), world.column<Animation>(), world.column<Limbs>()) {}

    /// Null if the entity, which must be there, has none.
    template <Declared T>
    [[nodiscard]] const T* row(Entity entity) const {
        const auto& column = std::get<Column<const T>>(columns);
        return column.has(entity.index) ? &column[entity.index] : nullptr;
    }
    template <Declared... Tunings>
    [[nodiscard]] bool has_own_value(Entity entity) const {
        return (std::get<Column<const Tunings>>(columns).has_own_value(entity.index) || ...);
    }

    std::vector<Entry> entries;
    std::tuple<Column<const Skeleton>, Column<const AnimationStates>, Column<const AnimationLayers>,
               Column<const Sockets>, Column<const Scale>, Column<const Animation>, Column<const Limbs>>
        columns;
};

Transform place_joint(const World& world, Entity entity, std::uint32_t joint) {
    return Poser{*Puppet::of(world, entity), world, entity}.joint(joint);
}

Transform place_on_joint(World& world, Entity child, const Attachment& attachment, const Mount& mount,
                         const Fitting& fitting) {
    const Entity parent = attachment.entity;
    const Transform& at = *world.find<Transform>(parent);
    JointCache& cache = *world.scratch<JointCache>();
    const auto* animation = cache.row<Animation>(parent);
    if (animation == nullptr || cache.row<Limbs>(parent) != nullptr ||
        cache.has_own_value<Skeleton, AnimationStates, AnimationLayers, Sockets, Scale>(parent)) {
        return mount.place(at, fitting, attachment.local,
                           [&](std::uint32_t joint) { return place_joint(world, parent, joint); });
    }
    const Puppet puppet{cache.row<Skeleton>(parent), mount.rig, cache.row<AnimationStates>(parent),
                        cache.row<AnimationLayers>(parent), world.rules().settings().tick_rate};
    JointCache::Entry& entry = cache.entries[child.index % static_cast<std::uint32_t>(cache.entries.size())];
    const JointCache::PoseKey pose_key{puppet.skeleton, puppet.states, puppet.layers, fitting.joint,
                                       depth_of_feet(world, parent)};
    const auto& playing = animation->playing;
    const bool is_posed = entry.pose_key == pose_key && entry.playing.size() == playing.size() &&
                          std::memcmp(entry.playing.begin(), playing.begin(), playing.size() * sizeof(Playback)) == 0;
    if (!is_posed) {
        entry.pose_key = pose_key;
        entry.playing.clear();
        entry.playing.append({playing.begin(), playing.size()});
        entry.joint = Poser{puppet, animation, pose_key.depth}.joint(fitting.joint);
    }
    if (const JointCache::PlaceKey key{fitting.offset, mount.scale, at, attachment.local};
        !is_posed || entry.place_key != key) {
        entry.place_key = key;
        entry.child = mount.place(at, fitting, attachment.local, [&](std::uint32_t) { return entry.joint; });
    }
    return entry.child;
}

/// Null if the blueprint has no T, or one that its own checks will refuse.
template <Declared T>
const T* sound_part(const Loading& loading, const Blueprint& blueprint) {
    const T* part = blueprint.find<T>();
    if (part == nullptr) return nullptr;
    const Layout& layout = loading.rules->table(loading.rules->table(Role::component, type_of<T>)).layout;
    const auto* row = reinterpret_cast<const std::byte*>(part);
    const auto is_in_range = [&](const Leaf& leaf) { return leaf.clamped(leaf.read(row)) == leaf.read(row); };
    const bool is_sound =
        !layout.malformed(row) && std::all_of(layout.leaves().begin(), layout.leaves().end(), is_in_range);
    return is_sound ? part : nullptr;
}

Transform place_joint_at_load(const Loading& loading, const Blueprint& blueprint, std::uint32_t joint) {
    const auto* skeleton = sound_part<Skeleton>(loading, blueprint);
    if (skeleton == nullptr || !is_unit(skeleton->rotation)) return {};
    const Puppet puppet{skeleton, rig_of(*loading.rules, skeleton), sound_part<AnimationStates>(loading, blueprint),
                        sound_part<AnimationLayers>(loading, blueprint), loading.settings.tick_rate};
    const auto* tuning = sound_part<AnimationTuning>(loading, blueprint);
    const auto* given = sound_part<Animation>(loading, blueprint);
    const Animation animation = first_animation(puppet, tuning != nullptr ? *tuning : AnimationTuning{},
                                                given != nullptr ? *given : Animation{});
    const auto* build = sound_part<CharacterTuning>(loading, blueprint);
    const bool is_character = build != nullptr || blueprint.find<Character>() != nullptr;
    const Fixed depth = is_character ? half(height_of(build != nullptr ? *build : CharacterTuning{}, false)) : 0;
    return Poser{puppet, &animation, depth}.joint(joint);
}

constexpr JointPlugin joint_plugin{place_joint, place_joint_at_load, place_on_joint};

}  // namespace

void add_joint_sockets(RulesBuilder& builder) {
    // As a bake too, which is quicker to find in a tick.
    builder.plugin(joint_plugin).bake<JointPlugin>([](const Baking& baking) {
        return baking.rules.baked<Rigs>() != nullptr ? std::make_shared<const JointPlugin>(joint_plugin) : nullptr;
    });
    builder.scratch<JointCache>([](const Rules& rules) { return rules.baked<Rigs>() != nullptr; });
}

}  // namespace detail

std::vector<PosedJoint> pose_of(const World& world, Entity entity) {
    std::vector<PosedJoint> pose;
    const std::optional<detail::Puppet> puppet = detail::Puppet::of(world, entity);
    if (!puppet) return pose;
    detail::Poser poser{*puppet, world, entity};
    const detail::Mount mount = detail::Mount::of(world, entity);
    for (const SkeletonData::Joint& joint : puppet->rig->joints()) {
        const detail::Fitting fitting{static_cast<std::uint32_t>(pose.size())};
        pose.push_back({joint.name, joint.parent,
                        mount.place(*world.find<Transform>(entity), fitting, {},
                                    [&](std::uint32_t index) { return poser.joint(index); })});
    }
    return pose;
}

std::vector<PosedJoint> interpolate(std::span<const PosedJoint> before, std::span<const PosedJoint> after,
                                    Fixed share) {
    std::vector<PosedJoint> pose{after.begin(), after.end()};
    const auto is_same = [](const PosedJoint& a, const PosedJoint& b) { return a.name == b.name; };
    if (!std::equal(before.begin(), before.end(), after.begin(), after.end(), is_same)) return pose;
    for (std::size_t i = 0; i < pose.size(); ++i) pose[i].at = interpolate(before[i].at, after[i].at, share);
    return pose;
}

}  // namespace fixstep
