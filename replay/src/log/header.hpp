#pragma once

#include <string>
#include <vector>

#include <fixstep/core/result.hpp>
#include <fixstep/sim/rules.hpp>

#include "log/csv.hpp"

/// The top of an input log: which columns there may be, and the line that says which there are.
namespace fixstep::detail {

struct LogColumn {
    enum class Use : std::uint8_t { none, tick, player, command, payload, input };

    Use use = Use::none;
    Leaf leaf;  ///< Its path is the column's name. An input's offset is into the rows of all inputs, end to end.
};

struct LogHeader {
    std::vector<std::string> titles;  ///< As they were written.
    std::vector<LogColumn> columns;   ///< For each title. One that is empty or in `problems` has no use.
    std::vector<Problem> problems;
    CsvReader rows;  ///< Of what follows.
};

/// Passes by any title and comments, and works out the delimiter. It fails only if there is no header at all.
Result<LogHeader> read_header(const Rules& rules, std::string_view text);

}  // namespace fixstep::detail
