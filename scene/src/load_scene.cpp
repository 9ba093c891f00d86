#include <fixstep/scene/load.hpp>

#include <algorithm>
#include <array>

#include <fixstep/io/files.hpp>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/internal/baked_scene.hpp>
#include <fixstep/sim/ragdoll.hpp>
#include "level/levels.hpp"
#include "mesh/formats.hpp"
#include "toml/blueprints.hpp"

namespace fixstep {
namespace detail {
namespace {

/// Reads as much of a scene as it can, and notes what it cannot.
class SceneReader {
public:
    SceneReader(const RulesBuilder& builder, const std::filesystem::path& path, const Value& document, Scene& scene,
                Findings& findings)
        : tables_(builder.tables()),
          document_(document),
          scene_(scene),
          findings_(findings),
          references_(path, document, scene, findings),
          scalars_(references_, findings) {}

    void run(std::vector<MeshData> of_levels) {
        for (MeshData& mesh : of_levels) references_.add_mesh(std::move(mesh));
        check_sections();
        read_sections();
        if (references_.close_channels()) read_sections();
        add_limb_prefab();
    }

private:
    /// Gives each ragdoll that names no prefab for its limbs an empty one.
    void add_limb_prefab() {
        const PrefabId usual{static_cast<std::uint32_t>(scene_.prefabs.size())};
        bool is_needed = false;
        for_each_blueprint(scene_, [&](Blueprint& blueprint) {
            if (const auto* ragdoll = blueprint.find<Ragdoll>(); ragdoll == nullptr || ragdoll->limb) return;
            row_as<Ragdoll>(blueprint.part(type_of<Ragdoll>))->limb = usual;
            is_needed = true;
        });
        if (is_needed) scene_.add_prefab("ragdoll limb");
    }

    void check_sections() {
        constexpr auto known = std::to_array<std::string_view>({"world", "singleton", "prefab", "entity", "level"});
        for (const Value& item : document_.items) {
            if (findings_.full() || std::find(known.begin(), known.end(), item.key) != known.end()) continue;
            const std::string hint = suggestion(item.key, known);
            findings_.refuse(
                item, formatted("unknown key {} at the top of the scene{}", in_quotes(item.key),
                                hint.empty()
                                    ? ", which has [world], [singleton.NAME], [prefab.NAME], [[entity]] and [[level]]"
                                    : hint));
        }
    }

    /// Returns the items of a section; none if it is missing or invalid.
    std::span<const Value> section(const std::string& key, Value::Form form, const std::string& heading) {
        const Value* found = document_.find(key);
        if (found == nullptr) return {};
        if (found->form != form) {
            findings_.refuse(*found, formatted("each {} goes under a heading of its own, written {}", key, heading));
        } else if (found->items.size() > limits::entities) {
            findings_.refuse(found->items[limits::entities],
                             formatted("a scene has at most {} of {}", limits::entities, heading));
        } else {
            return found->items;
        }
        return {};
    }

    void read_sections() {
        scene_.singletons = {};
        scene_.prefabs.clear();
        scene_.entities.clear();
        FieldReader fields{scene_.singletons, scalars_, references_, findings_};
        if (const Value* world = document_.find("world")) read_world(*world, fields);
        // A rate out of range is for RulesBuilder::build to report.
        scalars_.set_tick_rate(std::clamp(scene_.settings().tick_rate, std::uint32_t{1}, limits::tick_rate));
        read_singletons(fields);
        BlueprintReader blueprints{tables_, scene_, scalars_, references_, findings_};
        const std::span<const Value> prefabs = section("prefab", Value::Form::table, "[prefab.NAME]");
        blueprints.read(prefabs, section("entity", Value::Form::array, "[[entity]]"));
    }

    void read_world(const Value& world, FieldReader& fields) {
        fields.read_parts(world, "world", std::array{&type_of<Settings>}, std::array{std::string_view{"channels"}});
        const Value* channels = world.find("channels");
        if (channels == nullptr) return;
        if (channels->form != Value::Form::array) {
            findings_.expect(*channels, "world.channels", "an array of names");
            return;
        }
        Channel declared;
        for (const Value& name : channels->items) {
            if (!findings_.full()) fields.read(name, slot_for(declared, "each of world.channels"));
        }
    }

    void read_singletons(FieldReader& fields) {
        const Catalogue singletons{tables_, Role::singleton};
        std::vector<Blueprint::Part>& parts = scene_.singletons.parts;
        for (const Value& item : section("singleton", Value::Form::table, "[singleton.NAME]")) {
            if (findings_.full()) return;
            const std::span<const Type* const> types = singletons.find(item.key);
            const std::size_t sound_parts = parts.size();
            if (types.empty()) {
                findings_.refuse(item, formatted("this game has no singleton {}{}", in_quotes(item.key),
                                                 suggestion(item.key, singletons.keys())));
            } else if (!fields.read_parts(item, item.key, types)) {
                parts.resize(sound_parts);
            }
        }
    }

    std::span<const TableInfo> tables_;
    const Value& document_;
    Scene& scene_;
    Findings& findings_;
    References references_;
    ScalarReader scalars_;
};

Error out_of_memory(const std::filesystem::path& path) {
    return Error::at(io::display(path), 0, "there is not enough memory to load this scene");
}

/// An entity with an error is left without its components. What others then miss in it is no second error.
bool is_about_what_was_left_out(const Scene& scene, const Problem& problem) {
    return problem.cause.find(" has no socket ") != std::string::npos &&
           std::any_of(scene.entities.begin(), scene.entities.end(), [&](const Blueprint& entity) {
               return entity.parts.empty() && problem.cause.starts_with(in_quotes(entity.name));
           });
}

/// Fails only if the file cannot be read as TOML. Otherwise returns the scene, without the parts listed in `findings`.
Result<Scene> read_scene(const RulesBuilder& builder, const std::filesystem::path& path, Findings& findings) {
    Result<Value> document = is_gltf(path) ? scene_of_level(path) : read_document(path);
    if (!document) return document.error();
    std::vector<MeshData> of_levels = add_levels(*document, path, builder.tables(), findings);
    Scene scene;
    scene.file = io::display(path);
    SceneReader{builder, path, *document, scene, findings}.run(std::move(of_levels));
    return scene;
}

}  // namespace
}  // namespace detail

Result<Scene> load_scene(const RulesBuilder& builder, const std::filesystem::path& path) try {
    detail::Findings findings{io::display(path)};
    Result<Scene> scene = detail::read_scene(builder, path, findings);
    if (!findings.empty()) return findings.error();
    if (!scene) return scene;
    // Only the findings know which node such a number stands for.
    const auto is_node = [](const Blueprint::Line& line) { return line.number >= detail::Findings::first_place; };
    std::erase_if(scene->singletons.lines, is_node);
    detail::for_each_blueprint(*scene, [&](Blueprint& blueprint) { std::erase_if(blueprint.lines, is_node); });
    return scene;
} catch (const std::bad_alloc&) {
    return detail::out_of_memory(path);
}

Result<Rules> load_rules(const RulesBuilder& builder, const std::filesystem::path& path) try {
    detail::Findings findings{io::display(path)};
    const Result<Scene> scene = detail::read_scene(builder, path, findings);
    if (!scene) return scene.error();
    if (findings.full()) return findings.error();
    Result<Rules> rules = builder.build(*scene);
    if (!rules) {
        const bool has_faulty_entities = !findings.empty();
        for (const Problem& problem : rules.error().problems) {
            if (!has_faulty_entities || !detail::is_about_what_was_left_out(*scene, problem)) findings.add(problem);
        }
    }
    if (!findings.empty()) return findings.error();
    return rules;
} catch (const std::bad_alloc&) {
    return detail::out_of_memory(path);
}

}  // namespace fixstep
