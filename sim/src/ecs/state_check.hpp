#pragma once

#include <optional>
#include <span>
#include <string>

#include "ecs/rules_data.hpp"

namespace fixstep::detail {

/// Why a value of a tuning component cannot be an entity's own: the two parts of one sentence.
struct TuningFault {
    std::string_view field;
    std::string_view cause;  ///< Empty if it can.
};
/// Checks a value that the rules don't hold, without allocating.
TuningFault fault_in_tuning(const Rules& rules, TableId id, const void* value);

/// Returns why no world of these rules could have these tables, or none if one could. It covers all that the world
/// relies on for safety; the numbers in components may be anything, since arithmetic is defined for all of them.
std::optional<std::string> impossible(const Rules& rules, std::span<const Table> tables);

}  // namespace fixstep::detail
