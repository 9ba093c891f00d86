#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/collider.hpp>

#include <fixstep/core/format.hpp>
#include "reference/keys.hpp"
#include "reference/reference.hpp"
#include "text/json.hpp"
#include "toml/catalogue.hpp"

namespace fixstep::cli {
namespace {

using detail::JsonArray;
using detail::JsonObject;

JsonObject typed(std::string_view type) { return JsonObject{}.text("type", type); }

JsonObject either(std::initializer_list<JsonObject> forms) {
    JsonArray all;
    for (const JsonObject& form : forms) all.add(form.str());
    return JsonObject{}.raw("anyOf", all.str());
}

JsonObject array_schema(const JsonObject& item, std::uint32_t least, std::uint32_t most) {
    return typed("array").raw("items", item.str()).number("minItems", least).number("maxItems", most);
}

JsonObject closed_table(const JsonObject& properties) {
    return typed("object").raw("properties", properties.str()).flag("additionalProperties", false);
}

JsonObject number_schema(const SceneKey& key) {
    const bool is_whole = key.type->kind == Kind::signed_integer || key.type->kind == Kind::unsigned_integer;
    JsonObject schema = typed(is_whole ? "integer" : "number");
    const auto [low, high] = bounds_of(key);
    if (!low.empty()) schema.raw("minimum", low);
    if (!high.empty()) schema.raw("maximum", high);
    return key.type->kind == Kind::ticks ? schema.text("description", "Seconds") : schema;
}

JsonObject choice_schema(const SceneKey& key) {
    JsonArray values;
    for (const std::string_view choice : choices_of(key)) {
        values.add(detail::json_string(choice));
        if (choice == "true" || choice == "false") values.add(choice);
    }
    return JsonObject{}.raw("enum", values.str());
}

JsonObject triple(std::optional<Range> range = {}) {
    return array_schema(number_schema({{}, &type_of<Fixed>, nullptr, range}), 3, 3);
}

JsonObject properties_of(std::span<const SceneKey> keys);

JsonObject record_schema(const SceneKey& key) {
    if (key.is<Vec3>()) return triple(key.range);
    if (key.is<Quat>()) return triple().text("description", "Degrees about the fixed X, then Y, then Z axis");
    if (key.is<Responses>())
        return typed("object").raw("additionalProperties", choice_schema({{}, &type_of<Response>}).str());
    const JsonObject table = closed_table(properties_of(keys_of(key)));
    return key.is<Target>() ? either({typed("string"), triple(), table}) : table;
}

JsonObject value_schema(const SceneKey& key) {
    switch (key.type->kind) {
        case Kind::boolean:
            return typed("boolean");
        case Kind::choice:
            return choice_schema(key);
        case Kind::entity:
        case Kind::name:
            return key.name == "clip" ? JsonObject{}.raw("type", R"(["string", "integer"])") : typed("string");
        case Kind::record:
            return record_schema(key);
        case Kind::array:
        case Kind::list:
            return array_schema(value_schema(key.item()), key.type->kind == Kind::array ? key.type->count : 0,
                                key.type->count);
        default:
            return number_schema(key);
    }
}

JsonObject properties_of(std::span<const SceneKey> keys) {
    JsonObject properties;
    for (auto key = keys.begin(); key != keys.end(); ++key) {
        if (std::any_of(keys.begin(), key, [&](const SceneKey& earlier) { return earlier.name == key->name; }))
            continue;
        JsonObject schema = value_schema(*key);
        if (const std::string initial = default_of(*key); !initial.empty()) schema.raw("default", initial);
        properties.raw(key->name, schema.str());
    }
    return properties;
}

/// A table, or one of the short forms that FieldReader::read_parts takes.
JsonObject component_schema(std::string_view name, std::span<const SceneKey> keys) {
    const JsonObject table = closed_table(properties_of(keys));
    if (name == type_of<Scale>.name) return either({typed("number"), value_schema(keys.front()), table});
    if (keys.size() == 1) return either({value_schema(keys.front()), table});
    return !keys.empty() && detail::is_named_by(keys.front().name) ? either({typed("string"), table}) : table;
}

/// Adds a line to `definitions` with the schema of each table of this role, and returns properties that refer to them.
JsonObject define_all(const RulesBuilder& game, Role role, std::string& definitions) {
    const detail::Catalogue catalogue{game.tables(), role};
    JsonObject properties;
    for (std::size_t i = 0; const std::string_view name : catalogue.keys()) {
        const bool is_plain = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.") == std::string::npos;
        const std::string id =
            formatted("{}-{}", to_string(role), is_plain ? std::string{name} : formatted("{}-", i++));
        definitions += formatted("    \"{}\": {},\n", id, component_schema(name, keys_of(catalogue.find(name))).str());
        properties.raw(name, JsonObject{}.text("$ref", "#/definitions/" + id).str());
    }
    return properties;
}

}  // namespace

std::string scene_schema(const RulesBuilder& game) {
    const std::string text = typed("string").str();
    std::string definitions;
    JsonObject blueprint = define_all(game, Role::component, definitions);
    blueprint.raw("prefab", text).raw("position", triple(Range{-limits::position, limits::position}).str());
    blueprint.raw("rotation", record_schema({{}, &type_of<Quat>}).str());
    if (detail::Catalogue{game.tables(), Role::component}.find("children").empty())
        blueprint.raw("children", typed("array").raw("items", R"({"$ref": "#/definitions/entity"})").str());
    const JsonObject singletons = define_all(game, Role::singleton, definitions);
    definitions += formatted("    \"prefab\": {},\n", closed_table(blueprint).str());
    definitions += formatted("    \"entity\": {}\n", closed_table(blueprint.raw("name", text)).str());

    JsonObject world = properties_of(keys_of(std::array{&type_of<Settings>}));
    world.raw("channels", typed("array").raw("items", text).str());
    JsonObject sections;
    sections.raw("world", closed_table(world).str()).raw("singleton", closed_table(singletons).str());
    sections.raw("prefab", typed("object").raw("additionalProperties", R"({"$ref": "#/definitions/prefab"})").str());
    sections.raw("entity", typed("array").raw("items", R"({"$ref": "#/definitions/entity"})").str());
    const JsonObject level = closed_table(JsonObject{}.raw("file", text)).raw("required", R"(["file"])");
    sections.raw("level", typed("array").raw("items", level.str()).str());
    return "{\n  \"$schema\": \"http://json-schema.org/draft-07/schema#\",\n  \"title\": " +
           detail::json_string("A scene of " + game.game().name) +
           ",\n  \"type\": \"object\",\n  \"additionalProperties\": false,\n  \"properties\": " + sections.str() +
           ",\n  \"definitions\": {\n" + definitions + "  }\n}\n";
}

}  // namespace fixstep::cli
