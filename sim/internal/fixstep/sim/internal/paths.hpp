#pragma once

#include <fixstep/sim/schema.hpp>

/// What scenes, traces and bindings call a table and its fields.
namespace fixstep::detail {

/// The table of a scene that a type is read from: "character" for "character.tuning" too.
inline std::string_view scene_key(std::string_view type) {
    constexpr std::string_view suffix = ".tuning";
    return type.ends_with(suffix) ? type.substr(0, type.size() - suffix.size()) : type;
}

/// The field that a path such as "character.walk_speed" names. Both are null if there is none.
std::pair<const TableInfo*, const Leaf*> find_field(std::span<const TableInfo> tables, Role role,
                                                    std::string_view path);

/// Returns a "did you mean" hint, like `suggestion`, for a path that find_field does not know.
std::string suggest_field(std::span<const TableInfo> tables, Role role, std::string_view path);

}  // namespace fixstep::detail
