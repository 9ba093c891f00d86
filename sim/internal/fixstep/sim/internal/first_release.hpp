#pragma once

#include <fixstep/sim/schema.hpp>

/// The standard types of release 0.1.0, whose snapshots don't describe them.
namespace fixstep::detail {

/// Returns every table of that release's state, and the scene's settings as the singleton "world".
std::span<const TableInfo> first_release_tables();

/// The type of one of those tables. Null if none has this name.
const Type* first_release_type(std::string_view name);

}  // namespace fixstep::detail
