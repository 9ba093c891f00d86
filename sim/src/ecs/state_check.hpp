#pragma once

#include <optional>
#include <span>
#include <string>

#include "ecs/rules_data.hpp"

namespace fixstep::detail {

/// Returns why no world of these rules could have these tables, or none if one could. It covers all that the world
/// relies on for safety; the numbers in components may be anything, since arithmetic is defined for all of them.
std::optional<std::string> impossible(const RulesData& data, std::span<const Table> tables);

}  // namespace fixstep::detail
