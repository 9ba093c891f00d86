#include <fixstep/sim/internal/later_names.hpp>

#include <algorithm>
#include <set>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/internal/first_release.hpp>
#include <fixstep/sim/internal/paths.hpp>

namespace fixstep::detail {
namespace {

/// "character" for "character.tuning", and "slots" for "slots[2].x".
std::string_view first_word(std::string_view name) { return name.substr(0, name.find_first_of(".[")); }

bool has_field(const Type& type, std::string_view name) {
    return std::any_of(type.fields.begin(), type.fields.end(), [&](const Field& field) { return field.name == name; });
}

}  // namespace

bool came_later(const Type& type, std::string_view field) {
    if (type.name.starts_with(standard_prefix)) return true;
    const Type* first = first_release_type(type.name);
    return first != nullptr && !has_field(*first, first_word(field));
}

void mark_shadowed(std::span<TableInfo> tables) {
    std::set<std::pair<Role, std::string_view>> names, first_words;
    for (const TableInfo& table : tables) {
        if (table.type().name.starts_with(standard_prefix)) continue;
        names.emplace(table.role, table.type().name);
        first_words.emplace(table.role, first_word(table.type().name));
    }
    for (TableInfo& table : tables) {
        if (!table.type().name.starts_with(standard_prefix)) continue;
        const std::string_view name = table.type().name.substr(standard_prefix.size()), word = first_word(name);
        const bool extends_an_old_type = word != name && first_release_type(word) != nullptr;
        table.is_shadowed =
            extends_an_old_type ? names.contains({table.role, name}) : first_words.contains({table.role, word});
    }
}

bool is_shadowed_column(const TableInfo& input, const Leaf& leaf, std::span<const TableInfo> tables) {
    return came_later(input.type(), leaf.path) &&
           std::any_of(tables.begin(), tables.end(), [&](const TableInfo& other) {
               return other.role == Role::input && &other != &input && other.layout.find(leaf.path) != nullptr;
           });
}

bool is_scene_key(const Type& type, const Field& field, std::span<const Type* const> types) {
    const auto takes_the_key = [&](const Type* other) {
        return std::any_of(other->fields.begin(), other->fields.end(), [&](const Field& rival) {
            return rival.name == field.name && !rival.internal && !came_later(*other, rival.name);
        });
    };
    return !field.internal && !(came_later(type, field.name) && std::any_of(types.begin(), types.end(), takes_the_key));
}

std::vector<std::string> companions_of(std::string_view declared_name) {
    const std::string key{scene_key(declared_name)};
    const std::string short_key = key.starts_with(standard_prefix) ? key.substr(standard_prefix.size()) : key;
    if (first_release_type(short_key) == nullptr) return {key, key + ".tuning"};
    return {short_key, short_key + ".tuning", formatted("{}{}.tuning", standard_prefix, short_key)};
}

}  // namespace fixstep::detail
