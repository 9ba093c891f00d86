#pragma once

#include <string_view>
#include <vector>

#include <fixstep/core/result.hpp>
#include <fixstep/replay/input_log.hpp>
#include <fixstep/sim/rules.hpp>

namespace fixstep::detail {

/// A command's row from its fields as a JSON object. What that leaves out, or all of it for "", keeps its default.
Result<std::vector<std::byte>> parse_payload(const Rules& rules, const Layout& command, std::string_view json,
                                             UnknownNames names);

}  // namespace fixstep::detail
