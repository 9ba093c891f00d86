#pragma once

#include <string>
#include <vector>

#include <fixstep/core/result.hpp>
#include <fixstep/sim/rules.hpp>

#include "log/csv.hpp"

/// Finds and parses the header row of an input log.
namespace fixstep::detail {

struct LogColumn {
    enum class Use : std::uint8_t { none, tick, player, command, payload, input };

    Use use = Use::none;
    Leaf leaf;  ///< Its path is the column's name. An input's offset is into PlayerInput::held.
};

struct LogHeader {
    std::vector<std::string> titles;  ///< As they were written.
    std::vector<LogColumn> columns;   ///< One per title. An empty or invalid title has Use::none.
    std::vector<Problem> problems;
    CsvReader rows;  ///< A reader for the rows after the header.
};

/// Finds the header, skipping any title and comments, and detects the delimiter. Fails only if there is no header.
Result<LogHeader> read_header(const Rules& rules, std::string_view text);

}  // namespace fixstep::detail
