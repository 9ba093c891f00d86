#include "toml/references.hpp"

#include <algorithm>

#include <fixstep/core/format.hpp>
#include <fixstep/io/files.hpp>
#include <fixstep/scene/load.hpp>
#include <fixstep/scene/load_skeleton.hpp>

namespace fixstep::detail {

std::pair<std::filesystem::path, std::string> path_in(const Value& file) {
    // Treat backslashes as separators, so that a scene written on Windows loads everywhere.
    std::u8string text{file.text.begin(), file.text.end()};
    std::replace(text.begin(), text.end(), u8'\\', u8'/');
    const std::filesystem::path relative{text};
    const std::u8string normal = relative.lexically_normal().generic_u8string();
    return {relative, {normal.begin(), normal.end()}};
}

References::References(const std::filesystem::path& scene_file, const Value& document, Scene& scene, Findings& findings)
    : folder_(scene_file.parent_path()), scene_(&scene), findings_(&findings) {
    if (const Value* prefabs = document.find("prefab"); prefabs != nullptr && prefabs->form == Value::Form::table) {
        for (std::uint32_t i = 0; i < prefabs->items.size(); ++i) prefabs_.emplace(prefabs->items[i].key, i);
    }
    if (const Value* entities = document.find("entity"); entities != nullptr && entities->form == Value::Form::array) {
        for (std::uint32_t i = 0; i < entities->items.size(); ++i) {
            if (const Value* name = entities->items[i].find("name")) entities_.emplace(name->text, i);
        }
    }
}

std::optional<std::uint32_t> References::look_up(const Index& index, const Value& name, const std::string& what) {
    if (const auto found = index.find(name.text); found != index.end()) return found->second;
    if (findings_->full()) return std::nullopt;
    std::vector<std::string_view> known;
    for (const auto& entry : index) known.push_back(entry.first);
    findings_->refuse(name,
                      formatted("there is no {} named {}{}", what, in_quotes(name.text), suggestion(name.text, known)));
    return std::nullopt;
}

std::optional<Entity> References::entity(const Value& given) {
    const Value name{.line = given.line, .text = given.as_entity.empty() ? given.text : given.as_entity};
    if (const Entity near = nearer_names ? nearer_names(name.text) : Entity{}) return near;
    const std::optional<std::uint32_t> index = look_up(entities_, name, "entity");
    return index ? std::optional{Scene::reference(*index)} : std::nullopt;
}

std::uint32_t References::find_prefab(const Value& name) const {
    const auto found = prefabs_.find(name.text);
    return found != prefabs_.end() && name.form == Value::Form::text ? found->second : no_index;
}

std::optional<std::uint32_t> References::prefab(const Value& name) { return look_up(prefabs_, name, "prefab"); }

std::optional<std::uint32_t> References::mesh(const Value& file) {
    const auto [relative, name] = path_in(file);
    const auto [entry, is_new] = meshes_.try_emplace(name);
    if (is_new) entry->second = load(file, relative, name);
    return entry->second;
}

std::optional<std::uint32_t> References::skeleton(const Value& file) {
    const auto [relative, name] = path_in(file);
    const auto [entry, is_new] = skeletons_.try_emplace(name);
    if (!is_new) return entry->second;
    Result<SkeletonData> skeleton = skeletons_.size() <= limits::skeletons
                                        ? load_skeleton(folder_ / relative)
                                        : Error::of(formatted("a scene has at most {} skeletons", limits::skeletons));
    if (!skeleton) {
        for (const Problem& problem : skeleton.error().problems) findings_->refuse(file, problem.text());
        return std::nullopt;
    }
    skeleton->name = name;
    return entry->second = scene_->add_skeleton(std::move(*skeleton)).index;
}

std::optional<std::uint32_t> References::load(const Value& file, const std::filesystem::path& relative,
                                              std::string name) {
    constexpr std::size_t most_samples = std::size_t{limits::height_samples} * limits::height_samples;
    if (triangles_ > limits::triangles || samples_ > most_samples) return std::nullopt;
    const auto made = made_meshes_.find(name);
    Result<MeshData> mesh = made != made_meshes_.end() ? std::move(made->second) : load_mesh(folder_ / relative);
    if (!mesh) {
        for (const Problem& problem : mesh.error().problems) findings_->refuse(file, problem.text());
        return std::nullopt;
    }
    triangles_ += std::max(mesh->triangles.size(), mesh->vertices.size() / 3);
    samples_ += mesh->heights.values.size();
    if (samples_ > most_samples) {
        findings_->refuse(file, formatted("the scene's heightfields have more than the limit of {0} x {0} samples",
                                          limits::height_samples));
        return std::nullopt;
    }
    if (triangles_ > limits::triangles) {
        findings_->refuse(file,
                          formatted("the scene's meshes have more than the limit of {} triangles", limits::triangles));
        return std::nullopt;
    }
    mesh->name = std::move(name);
    return scene_->add_mesh(std::move(*mesh)).index;
}

std::optional<std::uint32_t> References::declare_label(const Value& name) {
    if (name.text.empty()) return no_index;
    const Label label = scene_->label(name.text);
    if (label.index < limits::labels) return label.index;
    scene_->labels.pop_back();
    findings_->refuse(name,
                      formatted("the name {} is beyond the limit of {} labels", in_quotes(name.text), limits::labels));
    return std::nullopt;
}

std::optional<std::uint32_t> References::declare_channel(const Value& name) {
    const std::vector<std::string>& known = scene_->channels;
    if (name.text.empty() || name.text == "default") {
        findings_->refuse(name, "a channel cannot be named " + in_quotes(name.text));
    } else if (known.size() < limits::channels || std::find(known.begin(), known.end(), name.text) != known.end()) {
        return scene_->channel(name.text).index;
    } else {
        findings_->refuse(name, formatted("the channel {} is beyond the limit of {}, which includes the built-in ones",
                                          in_quotes(name.text), limits::channels));
    }
    return std::nullopt;
}

std::optional<Channel> References::channel(const Value& item) {
    std::vector<std::string_view> known{scene_->channels.begin(), scene_->channels.end()};
    if (std::find(known.begin(), known.end(), item.key) != known.end()) return scene_->channel(item.key);
    missed_channel_ = true;
    if (channels_closed_) {
        known.emplace_back("default");
        findings_->refuse(
            item, formatted("there is no channel named {}{}", in_quotes(item.key), suggestion(item.key, known)));
    }
    return std::nullopt;
}

bool References::close_channels() {
    channels_closed_ = true;
    return missed_channel_;
}

}  // namespace fixstep::detail
