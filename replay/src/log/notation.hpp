#pragma once

#include "log/csv.hpp"
#include "log/values.hpp"

namespace fixstep::detail {

/// How one file writes its numbers: with a decimal point, or with a decimal comma.
class Notation {
public:
    /// `rows` are all of the file's, which are searched if a number can be read in two ways.
    explicit Notation(CsvReader rows) : rows_(std::move(rows)) {}

    /// parse_value for a cell. One such as 1,200 is refused unless the file shows that it is not twelve hundred.
    Result<std::int64_t> parse(const Leaf& leaf, std::string_view cell);

private:
    /// With `needs_proof`, only another number can show that it is, and not the delimiter.
    bool is_decimal_mark(char mark, bool needs_proof);

    CsvReader rows_;
    bool has_points_ = false;  ///< Some number has a point that can only be a decimal one.
    bool has_commas_ = false;
};

}  // namespace fixstep::detail
