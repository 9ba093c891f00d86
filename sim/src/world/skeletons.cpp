// What the rules keep of a scene's skeletons.
#include "world/skeletons.hpp"

#include <algorithm>
#include <set>

#include <fixstep/core/format.hpp>

namespace fixstep::detail {
namespace {

using Names = std::set<std::string_view>;
using Track = SkeletonData::Track;

/// The most that any number of a joint or a key may be, so that no product of two overflows.
constexpr Fixed greatest_number = 30'000;

template <class Visit>
void for_each_user(const Scene& scene, std::size_t skeleton, Visit visit) {
    for (const auto* all : {&scene.prefabs, &scene.entities}) {
        for (const Blueprint& blueprint : *all) {
            const auto* own = blueprint.find<Skeleton>();
            if (own != nullptr && own->file.index == skeleton) visit(blueprint, *own);
        }
    }
}

bool are_in_range(std::span<const Fixed> numbers) {
    return std::all_of(numbers.begin(), numbers.end(),
                       [](Fixed number) { return -greatest_number <= number && number <= greatest_number; });
}

std::string_view fault_in_track(const SkeletonData& skeleton, const SkeletonData::Clip& clip, const Track& track) {
    if (track.joint >= skeleton.joints.size() || track.path > SkeletonData::Path::scale ||
        track.interpolation > SkeletonData::Interpolation::cubic)
        return "a track of no joint, or of an unknown kind";
    if (track.times.empty() || track.values.size() != track.times.size() * track.key_size())
        return "a track without a value for each of its times";
    if (!std::is_sorted(track.times.begin(), track.times.end()) || track.times.front() < 0 ||
        track.times.back() > clip.duration)
        return "times that are out of order, or outside its duration";
    return are_in_range(track.values) ? "" : "a value beyond 30,000";
}

std::string fault_in_skeleton(const SkeletonData& skeleton) {
    for (std::size_t index = 0; index < skeleton.joints.size(); ++index) {
        const auto& [name, parent, t, q, s] = skeleton.joints[index];
        if (parent != no_index && parent >= index)
            return formatted("the joint {} does not come after its parent", in_quotes(name));
        if (!are_in_range(std::array{t.x, t.y, t.z, q.x, q.y, q.z, q.w, s.x, s.y, s.z}))
            return formatted("the joint {} has a value beyond 30,000", in_quotes(name));
    }
    std::uint64_t keys = 0;
    for (const SkeletonData::Clip& clip : skeleton.clips) {
        if (clip.duration < 0 || clip.duration > limits::clip_seconds)
            return formatted("the clip {} must last from 0 to {} s", in_quotes(clip.name), floor(limits::clip_seconds));
        for (const Track& track : clip.tracks) {
            if (const std::string_view fault = fault_in_track(skeleton, clip, track); !fault.empty())
                return formatted("the clip {} has {}", in_quotes(clip.name), fault);
            keys += track.times.size();
        }
    }
    return keys > limits::keys ? formatted("its clips have more than the limit of {} keys", limits::keys) : "";
}

Quat as_unit(const Quat& rotation) { return is_unit(rotation) ? rotation : normalise(rotation); }

/// Makes rotations of length 1, and keeps one key of a track that never changes.
Track tidied(Track track) {
    if (track.interpolation == SkeletonData::Interpolation::cubic) return track;
    for (std::size_t i = 0; track.path == SkeletonData::Path::rotation && i < track.values.size(); i += 4) {
        const Quat q = as_unit({track.values[i], track.values[i + 1], track.values[i + 2], track.values[i + 3]});
        std::copy_n(std::array{q.x, q.y, q.z, q.w}.begin(), 4, track.values.begin() + static_cast<std::ptrdiff_t>(i));
    }
    // Exporters leave noise of this size in what an artist never keyed.
    constexpr Fixed noise = Fixed::from_raw(1 << 12);
    for (std::size_t i = 0; i < track.values.size(); ++i) {
        if (abs(track.values[i] - track.values[i % track.width()]) > noise) return track;
    }
    track.times.resize(1);
    track.values.resize(track.width());
    return track;
}

/// Returns the new index of each joint, or no_index for one that is not kept.
std::vector<std::uint32_t> choose_joints(const SkeletonData& whole, const Names& names) {
    std::vector<std::uint32_t> places(whole.joints.size(), no_index);
    for (std::size_t index = whole.joints.size(); index-- > 0;) {
        const SkeletonData::Joint& joint = whole.joints[index];
        if (names.contains(joint.name)) places[index] = 0;
        if (places[index] != no_index && joint.parent != no_index) places[joint.parent] = 0;
    }
    std::uint32_t count = 0;
    for (std::uint32_t& place : places) place = place == no_index ? no_index : count++;
    return places;
}

/// Root motion needs a joint that travels, even where nothing is attached to any: the topmost of each clip.
void name_travellers(const SkeletonData& whole, const SkeletonData::Clip& clip, Names& names) {
    std::pair best{no_index, no_index};
    for (const Track& track : clip.tracks) {
        if (track.path != SkeletonData::Path::translation || tidied(track).times.size() == 1) continue;
        std::uint32_t depth = 0;
        for (std::uint32_t joint = track.joint; joint != no_index && depth <= limits::joints; ++depth)
            joint = whole.joints[joint].parent;
        best = std::min(best, {depth, track.joint});
    }
    if (best.second != no_index) names.insert(whole.joints[best.second].name);
}

SkeletonData trimmed(const SkeletonData& whole, const Names& labels) {
    SkeletonData kept{whole.name};
    Names joints = labels;
    for (std::uint32_t index = 0; index < whole.clips.size(); ++index) {
        const SkeletonData::Clip& clip = whole.clips[index];
        const std::uint32_t number = clip.number != no_index ? clip.number : index;
        if (!labels.contains(clip.name) && !labels.contains(std::to_string(number))) continue;
        kept.clips.push_back(clip);
        kept.clips.back().number = number;
        name_travellers(whole, clip, joints);
    }
    const std::vector<std::uint32_t> places = choose_joints(whole, joints);
    for (std::size_t index = 0; index < whole.joints.size(); ++index) {
        if (places[index] == no_index) continue;
        SkeletonData::Joint& joint = kept.joints.emplace_back(whole.joints[index]);
        joint.rotation = as_unit(joint.rotation);
        if (joint.parent != no_index) joint.parent = places[joint.parent];
    }
    for (SkeletonData::Clip& clip : kept.clips) {
        std::erase_if(clip.tracks, [&](const Track& track) { return places[track.joint] == no_index; });
        for (Track& track : clip.tracks) {
            track = tidied(std::move(track));
            track.joint = places[track.joint];
        }
        const auto by_joint = [](const Track& a, const Track& b) { return a.joint < b.joint; };
        std::stable_sort(clip.tracks.begin(), clip.tracks.end(), by_joint);
    }
    return kept;
}

}  // namespace

void label_joints(const Scene& scene, std::vector<std::string>& labels) {
    if (scene.skeletons.empty()) return;
    // The sockets that weapons look for.
    const Names standard{"hand", "holster", "muzzle"};
    std::set<std::string> known{labels.begin(), labels.end()};
    for (std::size_t index = 0; index < std::min<std::size_t>(scene.skeletons.size(), limits::skeletons); ++index) {
        bool keeps_all = false;
        for_each_user(scene, index, [&](const Blueprint&, const Skeleton& own) {
            // Its value has yet to be checked.
            keeps_all = keeps_all || *reinterpret_cast<const std::byte*>(&own.all_joints) != std::byte{};
        });
        for (const SkeletonData::Joint& joint : scene.skeletons[index].joints) {
            const bool is_needed = (keeps_all && !joint.name.empty()) || standard.contains(joint.name);
            if (is_needed && known.insert(joint.name).second) labels.push_back(joint.name);
        }
    }
}

std::shared_ptr<const Rigs> make_rigs(const Scene& scene, std::span<const std::string> labels, SceneCheck& check) {
    if (scene.skeletons.size() > limits::skeletons)
        check.refuse(scene.singletons, "", formatted("a scene has at most {} skeletons", limits::skeletons));
    if (scene.skeletons.empty() || !check.passed()) return nullptr;
    const Names names{labels.begin(), labels.end()};
    auto rigs = std::make_shared<Rigs>();
    std::uint64_t motions = 0;
    for (const SkeletonData& whole : scene.skeletons) {
        std::string fault = fault_in_skeleton(whole);
        if (fault.empty() && rigs->skeletons.emplace_back(trimmed(whole, names)).joints.size() > limits::joints)
            fault = formatted("the scene uses more than the limit of {} of its joints", limits::joints);
        if (fault.empty())
            motions += rigs->skeletons.back().clips.size() * std::uint64_t{rigs->skeletons.back().joints.size()};
        if (motions > limits::motions)
            fault = formatted("the scene's clips times their joints pass the limit of {}", limits::motions);
        if (fault.empty()) continue;
        const Blueprint* user = &scene.singletons;
        for_each_user(scene, static_cast<std::size_t>(&whole - scene.skeletons.data()),
                      [&](const Blueprint& blueprint, const Skeleton&) { user = &blueprint; });
        check.refuse(*user, "skeleton.file", formatted("in the skeleton {}, {}", in_quotes(whole.name), fault));
        return nullptr;
    }
    for (const SkeletonData& skeleton : rigs->skeletons) rigs->all.emplace_back(skeleton, labels);
    return rigs;
}

}  // namespace fixstep::detail
