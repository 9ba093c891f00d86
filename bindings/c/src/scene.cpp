// Scenes that are built in memory, and rules.
#include <algorithm>
#include <charconv>

#include <fixstep/core/decimal.hpp>
#ifdef FIXSTEP_WITH_SCENE
#include <fixstep/scene/load.hpp>
#endif

#include <fixstep/core/format.hpp>
#include <fixstep/io/text.hpp>
#include "fields.hpp"
#include "log/values.hpp"

struct fxs_scene {
    fixstep::RulesBuilder builder;
    fixstep::Scene scene;
    std::vector<fixstep::Blueprint*> blueprints;  ///< From number 1 on.
};

fxs_rules::fxs_rules(fixstep::Rules own) : rules(std::move(own)) {
    for (const fixstep::TableInfo& table : rules.tables()) table_names.emplace_back(table.name());
}

namespace fixstep::c {
namespace {

Blueprint& blueprint_of(fxs_scene& made, fxs_blueprint number) {
    expect(number <= made.blueprints.size(), "there is no such blueprint");
    return number == FXS_SETTINGS ? made.scene.singletons : *made.blueprints[number - 1];
}

template <class Named>
std::int64_t place_among(const Named& all, const Leaf& leaf, std::string_view name) {
    const auto found =
        std::find_if(all.begin(), all.end(), [&](const auto& item) { return item.name == io::normalised(name); });
    if (found == all.end())
        throw Failure{FXS_BAD_INPUT, detail::bad_value(leaf, name, "has not been added to the scene").text()};
    return found - all.begin();
}

std::int64_t raw_in_scene(Scene& scene, const Leaf& leaf, std::string_view value) {
    const Type& type = *leaf.type;
    if (type.kind == Kind::entity) {
        return static_cast<std::int64_t>(
            to_c(Scene::reference(static_cast<std::size_t>(place_among(scene.entities, leaf, value)))));
    }
    if (type.kind == Kind::ticks) {
        const std::optional<Fixed> seconds = parse_fixed(value);
        if (!seconds) throw Failure{FXS_BAD_INPUT, detail::bad_value(leaf, value, "is not a number of seconds").text()};
        return shift_rounded(Wide::product(seconds->raw(), scene.settings().tick_rate), Fixed::fraction_bits);
    }
    if (type.kind != Kind::name) return value_of(detail::parse_value(leaf, value));
    if (type.name == Channel::names) return scene.channel(io::normalised(value)).index;
    if (type.name == Label::names) return scene.label(io::normalised(value)).index;
    if (type.name == skeletal::SkeletonId::names) return place_among(scene.skeletons, leaf, value);
    return type.name == MeshId::names ? place_among(scene.meshes, leaf, value)
                                      : place_among(scene.prefabs, leaf, value);
}

/// An item that is set is in its list, and so are those before it.
void lengthen_lists(const Layout& layout, std::string_view path, std::byte* row) {
    for (std::size_t open = path.find('['); open != std::string_view::npos; open = path.find('[', open + 1)) {
        const Leaf* count = layout.find(formatted("{}.count", path.substr(0, open)));
        std::int64_t place = 0;
        std::from_chars(path.data() + open + 1, path.data() + path.size(), place);
        if (count != nullptr) count->write(row, std::max(count->read(row), place + 1));
    }
}

void set_in_scene(fxs_scene& made, fxs_blueprint number, std::string_view path, const char* value) {
    static const std::array settings{TableInfo{Role::singleton, Layout{type_of<Settings>}}};
    Blueprint& blueprint = blueprint_of(made, number);
    const Role role = number == FXS_SETTINGS ? Role::singleton : Role::component;
    const std::span<const TableInfo> tables =
        number == FXS_SETTINGS && path.starts_with("world.") ? settings : made.builder.tables();
    if (value == nullptr) {
        const auto found = std::find_if(tables.begin(), tables.end(),
                                        [&](const TableInfo& t) { return t.role == role && t.name() == path; });
        if (found == tables.end())
            throw Failure{FXS_BAD_INPUT, formatted("there is no {} {}", to_string(role), in_quotes(path))};
        blueprint.part(found->type());
        return;
    }
    const auto [table, leaf] = field_named(tables, role, path, FXS_BAD_INPUT);
    const std::int64_t raw = raw_in_scene(made.scene, *leaf, value);
    std::byte* row = blueprint.part(table->type());
    leaf->write(row, raw);
    lengthen_lists(table->layout, leaf->path, row);
}

fxs_status add_blueprint(fxs_scene* scene, const char* name, bool is_prefab, fxs_blueprint* number) {
    return guard([&] {
        fxs_scene& made = given(scene);
        fxs_blueprint& result = given(number);
        made.blueprints.push_back(is_prefab ? &made.scene.add_prefab(io::normalised(text(name)))
                                            : &made.scene.add(io::normalised(optional_text(name))));
        result = static_cast<fxs_blueprint>(made.blueprints.size());
    });
}

void expect_name(bool is_there, std::string_view kind, std::string_view name) {
    if (!is_there) throw Failure{FXS_ABSENT, formatted("the scene has no {} {}", kind, in_quotes(name))};
}

}  // namespace
}  // namespace fixstep::c

using namespace fixstep;
using namespace fixstep::c;

fxs_status fxs_scene_new(const fxs_game* game, fxs_scene** scene) {
    return create(scene, [&] { return fxs_scene{given(game).sealed()}; });
}

void fxs_scene_free(fxs_scene* scene) { release(scene); }

fxs_status fxs_scene_add_mesh(fxs_scene* scene, const char* name, const fxs_vec3* vertices, size_t vertex_count,
                              const uint32_t* corners, size_t triangle_count) {
    return guard([&] {
        expect(triangle_count <= limits::triangles, "the mesh has more triangles than a scene can", FXS_BAD_INPUT);
        MeshData mesh{io::normalised(text(name))};
        for (const fxs_vec3& vertex : items(vertices, vertex_count)) mesh.vertices.push_back(from_c(vertex));
        for (auto rest = items(corners, 3 * triangle_count); !rest.empty(); rest = rest.subspan(3))
            mesh.triangles.push_back({rest[0], rest[1], rest[2]});
        given(scene).scene.add_mesh(std::move(mesh));
    });
}

fxs_status fxs_scene_add_entity(fxs_scene* scene, const char* name, fxs_blueprint* entity) {
    return add_blueprint(scene, name, false, entity);
}
fxs_status fxs_scene_add_prefab(fxs_scene* scene, const char* name, fxs_blueprint* prefab) {
    return add_blueprint(scene, name, true, prefab);
}

fxs_status fxs_scene_set(fxs_scene* scene, fxs_blueprint blueprint, const char* path, const char* value) {
    return guard([&] { set_in_scene(given(scene), blueprint, text(path), value); });
}

fxs_status fxs_scene_place(fxs_scene* scene, fxs_blueprint blueprint, const fxs_transform* transform) {
    return guard([&] {
        expect(blueprint != FXS_SETTINGS, "the settings have no place");
        const Transform pose = from_c(given(transform));
        const bool is_unset = pose.rotation == Quat{0, 0, 0, 0};
        blueprint_of(given(scene), blueprint).at(pose.position, is_unset ? Quat{} : pose.rotation);
    });
}

fxs_status fxs_rules_build(const fxs_scene* scene, fxs_rules** rules) {
    return create(rules, [&] { return value_of(given(scene).builder.build(scene->scene)); });
}

fxs_status fxs_rules_load([[maybe_unused]] const fxs_game* game, [[maybe_unused]] const char* path,
                          [[maybe_unused]] fxs_rules** rules) {
#ifdef FIXSTEP_WITH_SCENE
    return create(rules, [&] { return value_of(load_rules(given(game).sealed(), path_of(path))); });
#else
    return report(FXS_UNSUPPORTED, "this build cannot read scene files; give it a baked scene");
#endif
}

fxs_status fxs_rules_from_baked(const fxs_game* game, const void* baked, size_t size, fxs_rules** rules) {
    return create(rules, [&] { return value_of(given(game).sealed().build(bytes_at(baked, size))); });
}

fxs_status fxs_rules_bake(const fxs_rules* rules, fxs_bytes** baked) {
    return create(baked, [&] { return bytes_of(given(rules).rules.baked_scene()); });
}

void fxs_rules_free(fxs_rules* rules) { release(rules); }

fxs_status fxs_rules_describe(const fxs_rules* rules, fxs_rules_info* info) {
    return guard([&] {
        const Rules& own = given(rules).rules;
        const Settings& settings = own.settings();
        given(info) = {own.digest(),     settings.seed.value, settings.tick_rate,
                       settings.players, settings.capacity,   static_cast<std::uint32_t>(own.tables().size())};
    });
}

fxs_status fxs_rules_entity(const fxs_rules* rules, const char* name, fxs_entity* entity) {
    return guard([&] {
        const Entity found = given(rules).rules.entity(io::normalised(text(name)));
        expect_name(static_cast<bool>(found), "entity", name);
        given(entity) = to_c(found);
    });
}

fxs_status fxs_rules_prefab(const fxs_rules* rules, const char* name, uint32_t* prefab) {
    return guard([&] {
        const PrefabId found = given(rules).rules.prefab(io::normalised(text(name)));
        expect_name(static_cast<bool>(found), "prefab", name);
        given(prefab) = found.index;
    });
}

fxs_status fxs_rules_label(const fxs_rules* rules, const char* name, uint32_t* label) {
    return guard([&] {
        const Label found = given(rules).rules.label(io::normalised(text(name)));
        expect_name(static_cast<bool>(found), "label", name);
        given(label) = found.index;
    });
}

fxs_status fxs_rules_name(const fxs_rules* rules, const char* list, uint32_t index, fxs_bytes** name) {
    return guard([&] {
        const std::span<const std::string> names = given(rules).rules.names(text(list));
        if (index < names.size()) given(name) = std::make_unique<fxs_bytes>(fxs_bytes{names[index]}).release();
        return unless_absent(index < names.size());
    });
}

fxs_status fxs_rules_index(const fxs_rules* rules, const char* list, const char* name, uint32_t* index) {
    return guard([&] {
        const std::span<const std::string> names = given(rules).rules.names(text(list));
        const auto found = io::find_name(names, text(name));
        expect_name(found != names.end(), list, name);
        given(index) = static_cast<std::uint32_t>(found - names.begin());
    });
}

fxs_status fxs_rules_read_prefab(const fxs_rules* rules, fxs_table component, uint32_t prefab, void* row, size_t size) {
    return guard([&] {
        expect_size(table_of(given(rules).rules, component, {Role::component}), row, size);
        const std::byte* found = rules->rules.find(TableId{component}, PrefabId{prefab});
        if (found != nullptr) std::copy_n(found, size, static_cast<std::byte*>(row));
        return unless_absent(found != nullptr);
    });
}

fxs_status fxs_rules_channel(const fxs_rules* rules, const char* name, uint32_t* channel) {
    return guard([&] {
        const std::optional<Channel> found = given(rules).rules.channel(io::normalised(text(name)));
        expect_name(found.has_value(), "channel", name);
        given(channel) = found->index;
    });
}
