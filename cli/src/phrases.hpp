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

/// As it is, if it is plain; otherwise in quotes, so that a stranger's text cannot steer a terminal.
std::string shown(std::string_view text);

/// A number, or null.
std::string tick_json(std::optional<std::int64_t> tick);
std::string ticks_json(std::span<const std::int64_t> ticks);

/// A list of `entity`, `field`, `a` and `b`.
std::string differences_json(std::span<const Difference> differences);
/// A line for each, which starts with a line break. `a` and `b` say whose the values are.
std::string differences_text(std::span<const Difference> differences, std::string_view a, std::string_view b);

}  // namespace fixstep::cli
