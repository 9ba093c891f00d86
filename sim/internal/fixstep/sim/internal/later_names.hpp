#pragma once

#include <string>
#include <vector>

#include <fixstep/sim/schema.hpp>

/// Standard names that came after release 0.1.0. A game may have been using any of them already, and then the game's
/// meaning wins. The standard one stays within reach under its full name, such as "fixstep.ladder".
namespace fixstep::detail {

/// Whether a field, or a path that starts with one, is standard and was not in release 0.1.0.
bool came_later(const Type& type, std::string_view field);

/// Sets TableInfo::is_shadowed. A game that has a "ladder" or a "ladder.tuning" shadows both of the standard ones.
void mark_shadowed(std::span<TableInfo> tables);

/// Whether a game's own input has taken the name of this standard column of input logs.
bool is_shadowed_column(const TableInfo& input, const Leaf& leaf, std::span<const TableInfo> tables);

/// Whether a scene can set this field. `types` are all the types that are read from one table of the scene, including
/// `type`.
bool is_scene_key(const Type& type, const Field& field, std::span<const Type* const> types);

/// The declared names of the component and the tuning that go with a type, itself included. Some may not be declared.
std::vector<std::string> companions_of(std::string_view declared_name);

}  // namespace fixstep::detail
