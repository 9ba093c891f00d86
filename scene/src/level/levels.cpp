#include "level/levels.hpp"

#include <cmath>
#include <deque>
#include <set>

#include <fixstep/io/text.hpp>

#include "level/colliders.hpp"
#include "level/names.hpp"
#include "level/properties.hpp"
#include "mesh/gltf_meshes.hpp"
#include "toml/catalogue.hpp"
#include "toml/references.hpp"

namespace fixstep::detail {
namespace {

constexpr std::size_t most_levels = 64;
constexpr std::size_t longest_name = 256;
/// Copies of a group are told apart by this many nodes from the root.
constexpr std::size_t longest_route = 64;
/// An editor's floats leave a scale of 1 a little off.
constexpr Fixed unscaled = 0.0001_fx;

/// From glTF's axes to ours, which are Blender's own, and back.
constexpr Affine to_upright{{{{1, 0, 0, 0}, {0, 0, -1, 0}, {0, 1, 0, 0}}}};
constexpr Affine from_upright{{{{1, 0, 0, 0}, {0, 0, 1, 0}, {0, -1, 0, 0}}}};
constexpr Affine mirror_y{{{{1, 0, 0, 0}, {0, -1, 0, 0}, {0, 0, 1, 0}}}};

void gather_texts(const Value& value, std::set<std::string>& texts) {
    if (value.form == Value::Form::text) texts.insert({value.text, value.text.substr(value.text.rfind('/') + 1)});
    for (const Value& item : value.items) gather_texts(item, texts);
}

const Json& extras_of(const Json& object) {
    static const Json none;
    return object.contains("extras") ? object["extras"] : none;
}

/// Turns one file's nodes into entities.
class LevelReader {
public:
    LevelReader(const GltfModel& model, const PlacedNodes& placed, std::string file, std::string name,
                Findings& findings)
        : nodes_(model.document["nodes"]),
          placed_(placed),
          flatten_(flattener_of(model, placed)),
          file_(std::move(file)),
          name_(std::move(name)),
          findings_(findings) {}

    void read(std::span<const std::string_view> keys, Value& document, std::vector<MeshData>& meshes) {
        std::set<std::string> mentioned;
        gather_texts(document, mentioned);
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            const std::uint32_t place = findings_.add_place(file_, "node " + in_quotes(name_of(node)));
            gather_texts(tables_.emplace_back(read_properties(extras_of(nodes_[node]), keys, place, findings_)),
                         mentioned);
        }
        find_owners(mentioned);
        const LevelNames names{std::move(named_)};
        for (std::size_t i = 0; i < owners_.size() && !findings_.full(); ++i) {
            Owner& owner = owners_[i];
            if (owner.node) names.resolve(owner.number, owner.table);
            describe(owner, owner.node ? names.name(owner.number) : io::normalised(name_), meshes);
        }
        // Each comes after its parent, so going backwards completes it before it is moved into that.
        Value& entities = document["entity"];
        const auto first = static_cast<std::ptrdiff_t>(entities.items.size());
        for (; !owners_.empty(); owners_.pop_back()) {
            Owner& owner = owners_.back();
            if (owner.table.items.empty()) continue;
            if (owner.table.find("children") != nullptr)
                std::reverse(owner.table["children"].items.begin(), owner.table["children"].items.end());
            const bool is_child = owner.parent != nullptr && owner.parent->node;
            Value& list = is_child ? owner.parent->table["children"] : entities;
            if (list.items.empty()) list.form = Value::Form::array;
            list.items.push_back(std::move(owner.table));
        }
        std::reverse(entities.items.begin() + first, entities.items.end());
    }

private:
    /// An entity, with the meshes at and below its node that no nearer entity has. The first is the file's own.
    struct Owner {
        Value table;
        std::optional<std::size_t> node{};
        Owner* parent = nullptr;
        std::uint32_t depth = 0;
        std::size_t number = LevelNames::no_parent;  ///< Its place among the names.
        std::vector<Instance> instances{};
        Affine into = to_upright;  ///< From the file's frame to the entity's.
    };

    [[nodiscard]] std::string name_of(std::size_t node) const {
        const Json& own = nodes_[node];
        const bool is_named =
            own.contains("name") && own["name"].is_string() && !own["name"].get_ref<const std::string&>().empty();
        return is_named ? io::normalised(own["name"].get<std::string>()) : formatted("{}#{}", name_, node);
    }

    /// A node is an entity if it has properties, or if it is an empty whose name is given as a value, as a target is.
    void find_owners(const std::set<std::string>& mentioned) {
        owners_.push_back({Value{.line = findings_.add_place(file_, "its meshes"), .is_from_editor = true}});
        std::vector<Owner*> owner_of(nodes_.size(), &owners_.front());
        std::vector<std::size_t> depth_of(nodes_.size()), route;
        for (std::vector<std::size_t> pending{placed_.roots.rbegin(), placed_.roots.rend()}; !pending.empty();) {
            const std::size_t node = pending.back();
            pending.pop_back();
            const Json& children = nodes_[node]["children"];
            route.resize(std::min(depth_of[node], longest_route));
            if (route.size() < longest_route) route.push_back(node);
            const bool is_mark =
                !nodes_[node].contains("mesh") && children.empty() && mentioned.contains(name_of(node));
            if (Owner* parent = owner_of[node]; !tables_[node].items.empty() || is_mark) {
                if (parent->depth > limits::hierarchy || name_of(node).size() > longest_name) {
                    findings_.refuse(tables_[node],
                                     formatted("entities go at most {} deep, and their names have at most {} bytes",
                                               limits::hierarchy, longest_name));
                    continue;
                }
                owner_of[node] =
                    &owners_.emplace_back(Owner{tables_[node], node, parent, parent->depth + 1, named_.size()});
                named_.push_back({name_of(node), parent->number, route});
            }
            for (std::size_t left = children.size(); left > 0; --left) {
                const std::size_t child = pending.emplace_back(children[left - 1].get<std::size_t>());
                owner_of[child] = owner_of[node];
                depth_of[child] = depth_of[node] + 1;
            }
        }
        for (const Instance& instance : placed_.instances)
            (nodes_.empty() ? &owners_.front() : owner_of[instance.node])->instances.push_back(instance);
    }

    template <std::size_t Size>
    std::array<Fixed, Size> rounded(const Value& table, const std::array<double, Size>& numbers) {
        std::array<Fixed, Size> all{};
        for (std::size_t i = 0; i < Size; ++i) {
            const std::optional<Fixed> number = to_nearest_fixed(numbers[i]);
            if (!number) findings_.refuse(table, "its transform is NaN, infinite or too far away");
            all[i] = number.value_or(0);
        }
        return all;
    }

    /// Gives an entity its node's pose, and returns the scale that is left for its collider.
    Vec3 place(Owner& owner) {
        const Affine& in_file = *placed_.placements[*owner.node];
        const Affine in_parent = owner.parent->into * in_file * from_upright;
        NodePose pose = pose_of(in_parent);
        // No rotation mirrors. This one keeps the front and the top where the editor shows them.
        if (pose.scale[0] < 0) pose = pose_of(in_parent * mirror_y);
        const auto give = [&](std::string_view key, std::span<const Fixed> numbers) {
            (owner.table[key] = numbers_at(owner.table.line, numbers)).key = key;
        };
        give("position", rounded(owner.table, pose.translation));
        give("rotation", rounded(owner.table, pose.rotation));
        const auto [x, y, z] = rounded(owner.table, pose.scale);
        // A prefab is stretched as a whole. Otherwise the scale goes into the mesh, which can take any.
        const Vec3 scale = abs(Vec3{x, y, z});
        const bool is_stretched = owner.table.find("prefab") != nullptr && !wants_mesh(owner.table) &&
                                  max_norm(scale - Vec3{1, 1, 1}) > unscaled;
        if (is_stretched) give("scale", std::array{scale.x, scale.y, scale.z});
        for (double& factor : pose.scale) factor = is_stretched ? std::abs(factor) : 1;
        owner.into = inverse_of(pose) * owner.parent->into;
        return scale;
    }

    void describe(Owner& owner, const std::string& name, std::vector<MeshData>& meshes) {
        const Vec3 scale = owner.node ? place(owner) : Vec3{1, 1, 1};
        Result<MeshData> mesh = wants_mesh(owner.table) ? flatten_(owner.instances, owner.into) : MeshData{};
        if (!mesh) return findings_.stop(owner.table, mesh.error().text());
        mesh->name = owner.node ? formatted("{}#{}", name_, *owner.node) : name_ + "#level";
        if (complete_collider(owner.table, *mesh, scale, findings_)) meshes.push_back(*std::move(mesh));
        if (owner.table.items.empty()) return;
        owner.table["name"].form = Value::Form::text;
        owner.table["name"].text = name;
    }

    const Json& nodes_;
    const PlacedNodes& placed_;
    Flatten flatten_;
    std::string file_;
    std::string name_;  ///< The file as the scene names it.
    Findings& findings_;
    std::vector<Value> tables_;  ///< By node.
    std::deque<Owner> owners_;
    std::vector<LevelNames::Named> named_;
};

void add_level(const Value& file, Value& document, const std::filesystem::path& folder,
               std::span<const std::string_view> keys, std::vector<MeshData>& meshes, Findings& findings) {
    const auto [relative, name] = path_in(file);
    const std::string shown = io::display(folder / relative);
    GltfModel model;
    const Result<> read = read_model(folder / relative, model);
    const Result<PlacedNodes> placed = read ? place_nodes(model.document) : read.error();
    if (!placed) {
        const Problem problem{shown, 0, placed.error().text()};
        file.line == 0 ? findings.add(problem) : static_cast<void>(findings.refuse(file, problem.text()));
        return;
    }
    if (const Json& scenes = model.document["scenes"]; !scenes.empty()) {
        constexpr auto sections = std::to_array<std::string_view>({"world", "singleton", "prefab"});
        const Json& extras = extras_of(scenes[number_in(model.document, "scene")]);
        add_missing(document, read_properties(extras, sections, findings.add_place(shown, "its scene"), findings));
    }
    for (std::size_t mesh = 0; mesh < model.document["meshes"].size(); ++mesh) {
        const Json& extras = extras_of(model.document["meshes"][mesh]);
        if (!extras.is_object()) continue;
        const Value own =
            read_properties(extras, keys, findings.add_place(shown, formatted("meshes[{}]", mesh)), findings);
        if (!own.items.empty())
            findings.refuse(own, formatted("the property {} belongs on the object, not on its mesh",
                                           in_quotes(own.items.front().key)));
    }
    LevelReader{model, *placed, shown, name, findings}.read(keys, document, meshes);
}

}  // namespace

Value scene_of_level(const std::filesystem::path& path) {
    Value document;
    document["level"].form = Value::Form::array;
    Value& file = document["level"].items.emplace_back()["file"];
    file.form = Value::Form::text;
    file.text = io::display(path.filename());
    return document;
}

std::vector<MeshData> add_levels(Value& document, const std::filesystem::path& scene_file,
                                 std::span<const TableInfo> tables, Findings& findings) {
    std::vector<MeshData> meshes;
    if (document.find("level") == nullptr) return meshes;
    const Value levels = *document.find("level");
    if (levels.form != Value::Form::array || levels.items.size() > most_levels) {
        findings.refuse(levels, formatted("each level goes under a heading of its own, written [[level]], and there "
                                          "are at most {}",
                                          most_levels));
        return meshes;
    }
    if (document.find("entity") == nullptr) document["entity"].form = Value::Form::array;
    if (document["entity"].form != Value::Form::array) return meshes;
    std::vector<std::string_view> keys = Catalogue{tables, Role::component}.keys();
    keys.emplace_back("prefab");
    // The node has these already, and other programs often write them.
    std::erase_if(keys, [](std::string_view key) { return key == "scale" || key == "transform"; });
    for (const Value& level : levels.items) {
        const Value* file = level.find("file");
        if (file == nullptr || file->form != Value::Form::text || level.items.size() != 1) {
            findings.refuse(level, R"(a level has one key, as in file = "arena.glb")");
        } else if (!findings.full()) {
            add_level(*file, document, scene_file.parent_path(), keys, meshes, findings);
        }
    }
    return meshes;
}

}  // namespace fixstep::detail
