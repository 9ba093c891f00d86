#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/collider.hpp>

#include <fixstep/core/format.hpp>
#include "reference/keys.hpp"
#include "reference/reference.hpp"
#include "toml/catalogue.hpp"

namespace fixstep::cli {
namespace {

/// Formats text as inline code that is safe in a Markdown table cell.
std::string as_code(std::string_view text) {
    std::string cell;
    for (const char c : text) cell += c == '|' ? "\\|" : std::string(1, c == '`' || c == '\n' ? ' ' : c);
    return text.empty() ? "" : formatted("`{}`", cell);
}

bool has_own_notation(const SceneKey& key) {
    return key.is<Vec3>() || key.is<Quat>() || key.is<Responses>() || key.is<Target>();
}

std::string kind_in_words(const SceneKey& key) {
    const Type& type = *key.type;
    constexpr auto plain = std::to_array<std::string_view>(
        {"true or false", "whole number", "whole number", "number", "number", "duration", "entity"});
    if (type.kind <= Kind::entity) return std::string{plain.at(static_cast<std::size_t>(type.kind))};
    if (type.kind == Kind::name) return std::string{type.name};
    if (type.kind == Kind::array || type.kind == Kind::list) {
        return formatted("{}{} of: {}", type.kind == Kind::list ? "up to " : "", type.count, kind_in_words(key.item()));
    }
    if (type.kind == Kind::choice) {
        std::string choices;
        for (const std::string_view choice : choices_of(key))
            choices += (choices.empty() ? "" : ", ") + as_code(choice);
        return choices;
    }
    if (key.is<Vec3>()) return "vector";
    if (key.is<Quat>()) return "rotation";
    return has_own_notation(key) ? std::string{type.name} : "table";
}

std::string range_in_words(const SceneKey& key) {
    const auto [low, high] = bounds_of(key);
    if (low.empty()) return high.empty() ? "" : "up to " + high;
    return high.empty() ? "from " + low : formatted("{} to {}", low, high);
}

/// Returns a table row for each key and each of its nested keys.
std::string rows_of(std::span<const SceneKey> keys, const std::string& prefix, bool with_values) {
    std::string rows;
    for (const SceneKey& key : keys) {
        std::string path = prefix + std::string{key.name};
        rows += formatted("| {} | {} |", as_code(path), kind_in_words(key));
        rows += with_values ? formatted(" {} | {} |\n", as_code(default_of(key)), range_in_words(key)) : "\n";
        SceneKey inner = key;
        for (; inner.type->item != nullptr; inner = inner.item()) path += "[]";
        if (inner.type->kind == Kind::record && !has_own_notation(inner))
            rows += rows_of(keys_of(inner), path + ".", with_values);
    }
    return rows;
}

std::string section_on(std::string_view title, std::span<const SceneKey> keys, bool with_values = true) {
    const std::string heading = formatted("\n### {}\n\n", as_code(title));
    if (keys.empty()) return heading + "It has no keys.\n";
    return heading +
           (with_values ? "| Key | Type | Default | Range |\n|---|---|---|---|\n" : "| Key | Type |\n|---|---|\n") +
           rows_of(keys, "", with_values);
}

std::string scene_sections(const RulesBuilder& game, Role role, const std::string& prefix) {
    const detail::Catalogue catalogue{game.tables(), role};
    std::string sections;
    for (const std::string_view name : catalogue.keys())
        sections += section_on(prefix + std::string{name}, keys_of(catalogue.find(name)));
    return sections;
}

std::string type_sections(const RulesBuilder& game, Role role) {
    std::map<std::string_view, const Type*> types;
    for (const TableInfo& table : game.tables()) {
        if (table.role == role) types.emplace(table.name(), &table.type());
    }
    std::string sections;
    for (const auto& [name, type] : types) sections += section_on(name, keys_of(std::array{type}), role != Role::event);
    return sections;
}

}  // namespace

std::string reference_page(const RulesBuilder& game) {
    return formatted(
        "# Reference of keys\n\n`fixstep schema --markdown` writes this page from the field tables: [scene "
        "settings](#scene-settings), [components](#components), [inputs](#inputs), [commands](#commands) and "
        "[events](#events).\n\nA range is that of one key alone; loading also checks keys against each other. Some "
        "defaults, such as a size of 0, only mark a key as not given. A duration is in seconds, but in an event in "
        "ticks.\n\n## Scene settings\n{}{}\n## Components\n\nAn entity or a prefab has these beside `name`, `prefab`, "
        "`position`, `rotation` and `children`.\n{}\n## Inputs\n\nEach key is a column of input logs.\n{}\n## "
        "Commands\n\nThese "
        "are the keys of a payload.\n{}\n## Events\n\nEach also has `tick`, `type` and `entity`.\n{}",
        section_on("world", keys_of(std::array{&type_of<Settings>})),
        scene_sections(game, Role::singleton, "singleton."), scene_sections(game, Role::component, ""),
        type_sections(game, Role::input), type_sections(game, Role::command), type_sections(game, Role::event));
}

}  // namespace fixstep::cli
