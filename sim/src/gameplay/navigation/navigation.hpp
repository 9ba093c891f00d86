#pragma once

#include <fixstep/sim/builder.hpp>

namespace fixstep::detail {

/// Orders, obstacles, the baking of the level, and the systems "order_commands" and "orders".
void add_navigation(RulesBuilder& builder);

/// For a load hook: has a navmesh baked for a character that may be given orders later.
void bake_navmesh_for(Loading& loading);
/// For RulesBuilder::can_set: refuses a character that could find no path.
std::string_view check_navmesh(const World& world, Entity entity);

}  // namespace fixstep::detail
