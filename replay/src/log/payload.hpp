#pragma once

#include <string_view>
#include <vector>

#include <fixstep/core/result.hpp>
#include <fixstep/replay/input_log.hpp>
#include <fixstep/sim/rules.hpp>

namespace fixstep::detail {

/// Parses a JSON object into a command's row. Omitted fields keep their defaults; for "", all of them do.
Result<std::vector<std::byte>> parse_payload(const Rules& rules, const Layout& command, std::string_view json,
                                             UnknownNames names);

}  // namespace fixstep::detail
