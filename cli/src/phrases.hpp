#pragma once

#include <optional>
#include <span>
#include <string>

#include <fixstep/sim/inspect.hpp>

/// Parts of results that several commands print.
namespace fixstep::cli {

/// "1 tick", "2 ticks".
std::string counted(std::int64_t count, std::string_view noun);

/// "2 ticks", or "2 ticks from tick 5".
std::string ticks_from(std::int64_t ticks, std::int64_t first_tick);

/// Returns plain text unchanged and quotes any other, so that untrusted text cannot send escape codes to a terminal.
std::string shown(std::string_view text);

/// A number, or null.
std::string tick_json(std::optional<std::int64_t> tick);
std::string ticks_json(std::span<const std::int64_t> ticks);

/// A JSON array of objects with `entity`, `field`, `a` and `b`.
std::string differences_json(std::span<const Difference> differences);
/// One line per difference, each preceded by a line break. `a` and `b` label the two values.
std::string differences_text(std::span<const Difference> differences, std::string_view a, std::string_view b);

}  // namespace fixstep::cli
