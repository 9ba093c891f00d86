// The joints and the clips of a glTF file.
#include <cmath>
#include <set>

#include <fixstep/core/format.hpp>
#include <fixstep/io/files.hpp>
#include <fixstep/io/text.hpp>

#include "mesh/formats.hpp"
#include "mesh/gltf_accessor.hpp"
#include "mesh/gltf_nodes.hpp"

namespace fixstep::detail {
namespace {

using Track = SkeletonData::Track;

constexpr AccessorUse as_times{"times", "SCALAR", 1, false}, as_vectors{"vectors", "VEC3", 3, false},
    as_rotations{"rotations", "VEC4", 4, false};

/// Where each of an entity's x, y, z and w is in a file's value.
constexpr std::array<std::size_t, 4> file_axes{2, 0, 1, 3};

Error no_number(const std::string& where) {
    return Error::of(where + " has a value that is NaN, infinite or too large");
}

Result<SkeletonData::Joint> joint_of(const Json& node, std::size_t index) {
    const NodePose pose = pose_of_node(node);
    SkeletonData::Joint joint{io::normalised(node.value("name", ""))};
    if (joint.name.empty()) joint.name = std::to_string(index);
    bool is_sound = true;
    const auto take = [&](const auto& numbers, std::size_t axis) {
        const std::optional<Fixed> value = to_nearest_fixed(numbers[file_axes[axis]]);
        is_sound = is_sound && value;
        return value.value_or(0);
    };
    joint.translation = {take(pose.translation, 0), take(pose.translation, 1), take(pose.translation, 2)};
    joint.rotation = {take(pose.rotation, 0), take(pose.rotation, 1), take(pose.rotation, 2), take(pose.rotation, 3)};
    joint.scale = {take(pose.scale, 0), take(pose.scale, 1), take(pose.scale, 2)};
    if (!is_sound) return no_number(formatted("nodes[{}]", index));
    return joint;
}

class SkeletonReader {
public:
    explicit SkeletonReader(const GltfModel& model)
        : model_(model), nodes_(model.document["nodes"]), parents_(nodes_.size(), no_index), joints_(parents_) {}

    Result<SkeletonData> run() && {
        Result<> done = order_nodes();
        if (done) done = add_joints();
        if (done) done = count_keys();
        const Json& animations = model_.document["animations"];
        for (std::size_t index = 0; done && index < animations.size(); ++index)
            done = add_clip(animations[index], index);
        if (!done) return done.error();
        return std::move(skeleton_);
    }

private:
    /// Lists the nodes so that each comes after its parent.
    Result<> order_nodes() {
        if (nodes_.empty()) return Error::of("the file has no nodes");
        for (std::uint32_t index = 0; index < nodes_.size(); ++index) {
            for (const std::size_t child : nodes_[index]["children"].get<std::vector<std::size_t>>()) {
                if (child >= nodes_.size()) return Error::of(formatted("nodes[{}] does not exist", child));
                if (std::exchange(parents_[child], index) != no_index)
                    return Error::of(formatted("nodes[{}] has two parents, or is in a cycle of joints", child));
            }
        }
        std::vector<bool> is_listed(nodes_.size());
        for (std::uint32_t index = 0; index < nodes_.size(); ++index) {
            if (parents_[index] == no_index) order_.push_back(index);
        }
        for (std::size_t i = 0; i < order_.size(); ++i) {
            is_listed[order_[i]] = true;
            for (const Json& child : nodes_[order_[i]]["children"]) order_.push_back(child.get<std::uint32_t>());
        }
        if (order_.size() == nodes_.size()) return {};
        const auto lost = std::find(is_listed.begin(), is_listed.end(), false) - is_listed.begin();
        return Error::of(formatted("nodes[{}] is in a cycle of joints, or below one", lost));
    }

    /// Takes the skins' joints with the nodes above and below them, or every node if there is no skin.
    Result<> add_joints() {
        std::vector<bool> is_joint(nodes_.size());
        std::set<std::string> joint_names;
        const Json& skins = model_.document["skins"];
        for (std::size_t skin = 0; skin < skins.size(); ++skin) {
            for (const std::size_t node : skins[skin]["joints"].get<std::vector<std::size_t>>()) {
                if (node >= nodes_.size())
                    return Error::of(formatted("skins[{}] has the joint {}, which does not exist", skin, node));
                is_joint[node] = true;
                joint_names.insert(io::normalised(nodes_[node].value("name", "")));
            }
        }
        std::vector<bool> is_taken = is_joint;
        for (const std::uint32_t node : order_)
            is_taken[node] =
                is_taken[node] || joint_names.empty() || (parents_[node] != no_index && is_taken[parents_[node]]);
        for (auto node = order_.rbegin(); node != order_.rend(); ++node) {
            if (is_taken[*node] && parents_[*node] != no_index) is_taken[parents_[*node]] = true;
        }
        for (const std::uint32_t node : order_) {
            if (!is_taken[node]) continue;
            Result<SkeletonData::Joint> joint = joint_of(nodes_[node], node);
            if (!joint) return joint.error();
            if (!is_joint[node] && joint_names.contains(joint->name)) joint->name = std::to_string(node);
            if (parents_[node] != no_index) joint->parent = joints_[parents_[node]];
            joints_[node] = static_cast<std::uint32_t>(skeleton_.joints.size());
            skeleton_.joints.push_back(*std::move(joint));
        }
        return {};
    }

    static Error too_many_keys() {
        return Error::of(formatted("its clips have more than the limit of {} keys", limits::keys));
    }

    /// Before any is read. What doesn't exist is reported later.
    [[nodiscard]] Result<> count_keys() const {
        const Json& accessors = model_.document["accessors"];
        std::uint64_t keys = 0;
        for (const Json& animation : model_.document["animations"]) {
            for (const Json& channel : animation["channels"]) {
                if (number_in(channel, "sampler") >= animation["samplers"].size()) continue;
                const std::size_t input = number_in(animation["samplers"][number_in(channel, "sampler")], "input");
                keys += input < accessors.size() ? number_in(accessors[input], "count") : 0;
                if (keys > limits::keys) return too_many_keys();
            }
        }
        return {};
    }

    Result<std::vector<Fixed>> read_numbers(std::size_t index, const AccessorUse& use) {
        const Json& all = model_.document["accessors"];
        if (index >= all.size()) return Error::of(formatted("accessors[{}] does not exist", index));
        // Accessors may share their bytes, or have none, so count before reading. A cubic key has four elements.
        elements_ += number_in(all[index], "count");
        if (elements_ > 4 * std::uint64_t{limits::keys}) return too_many_keys();
        const Result<Accessor> accessor = Accessor::open(model_, index, use);
        if (!accessor) return accessor.error();
        std::vector<Fixed> numbers;
        for (std::size_t i = 0; i < accessor->size() * use.components; ++i) {
            const std::size_t component = use.components == 1 ? 0 : file_axes[i % use.components];
            const std::optional<Fixed> number = to_nearest_fixed(accessor->read(i / use.components, component));
            if (!number) return no_number(formatted("accessors[{}]", index));
            numbers.push_back(*number);
        }
        return numbers;
    }

    Result<> add_track(const Json& animation, const Json& channel, const std::string& place) {
        constexpr auto paths = std::to_array<std::string_view>({"translation", "rotation", "scale"});
        constexpr auto kinds = std::to_array<std::string_view>({"STEP", "LINEAR", "CUBICSPLINE"});
        if (number_in(channel, "sampler") >= animation["samplers"].size())
            return Error::of(place + " has a sampler that does not exist");
        const Json &sampler = animation["samplers"][number_in(channel, "sampler")], &target = channel["target"];
        Result<std::vector<Fixed>> times = read_numbers(number_in(sampler, "input"), as_times);
        if (!times) return times.error();
        if (times->empty() || times->front() < 0 || !std::is_sorted(times->begin(), times->end()))
            return Error::of(place + " has no times, or times that are negative or out of order");
        SkeletonData::Clip& clip = skeleton_.clips.back();
        clip.duration = max(clip.duration, times->back());

        // Morph weights and what extensions animate move no joint.
        const auto path = std::find(paths.begin(), paths.end(), target.value("path", "")) - paths.begin();
        if (path == std::ssize(paths) || !target.contains("node")) return {};
        if (number_in(target, "node") >= nodes_.size()) return Error::of(place + " has a node that does not exist");
        const auto kind =
            std::find(kinds.begin(), kinds.end(), sampler.value("interpolation", "LINEAR")) - kinds.begin();
        if (kind == std::ssize(kinds)) return Error::of(place + " has an unknown interpolation");
        Track track{joints_[number_in(target, "node")], static_cast<SkeletonData::Path>(path),
                    static_cast<SkeletonData::Interpolation>(kind), *std::move(times)};
        if (track.joint == no_index) return {};
        Result<std::vector<Fixed>> values =
            read_numbers(number_in(sampler, "output"), track.width() == 4 ? as_rotations : as_vectors);
        if (!values) return values.error();
        if (values->size() != track.times.size() * track.key_size())
            return Error::of(
                formatted("{} has {} values for {} times", place, values->size() / track.width(), track.times.size()));
        track.values = *std::move(values);
        clip.tracks.push_back(std::move(track));
        return {};
    }

    Result<> add_clip(const Json& animation, std::size_t index) {
        skeleton_.clips.push_back({io::normalised(animation.value("name", ""))});
        for (std::size_t i = 0; i < animation["channels"].size(); ++i) {
            const std::string place = formatted("animations[{}].channels[{}]", index, i);
            if (Result<> added = add_track(animation, animation["channels"][i], place); !added) return added;
        }
        return {};
    }

    const GltfModel& model_;
    const Json& nodes_;
    std::vector<std::uint32_t> parents_;  ///< By node, as is `joints_`.
    std::vector<std::uint32_t> joints_;
    std::vector<std::uint32_t> order_;
    std::uint64_t elements_ = 0;
    SkeletonData skeleton_;
};

Result<SkeletonData> read_skeleton_of(const std::filesystem::path& path) {
    GltfModel model;
    Result<> read = read_model(path, model);
    if (read) read = check_animations(model.document);
    if (!read) return read.error();
    return SkeletonReader{model}.run();
}

}  // namespace

Result<SkeletonData> read_gltf_skeleton(const std::filesystem::path& path) {
    Result<SkeletonData> skeleton = read_skeleton_of(path);
    if (!skeleton) return Error::at(io::display(path), 0, skeleton.error().text());
    return skeleton;
}

}  // namespace fixstep::detail
