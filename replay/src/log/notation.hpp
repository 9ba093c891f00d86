#pragma once

#include "log/csv.hpp"
#include "log/values.hpp"

namespace fixstep::detail {

/// How one file writes its numbers: with a decimal point, or with a decimal comma.
class Notation {
public:
    /// `rows` covers the whole file, which is searched for evidence when a number is ambiguous.
    explicit Notation(CsvReader rows) : rows_(std::move(rows)) {}

    /// Like parse_value, for a cell. Refuses a cell such as 1,200 unless the file shows that the comma is decimal.
    Result<std::int64_t> parse(const Leaf& leaf, std::string_view cell);

private:
    /// Whether `mark` is the file's decimal mark. With `needs_proof`, only another number can show that, not the
    /// delimiter.
    bool is_decimal_mark(char mark, bool needs_proof);

    CsvReader rows_;
    bool has_points_ = false;  ///< Some number has a point that can only be a decimal one.
    bool has_commas_ = false;
};

}  // namespace fixstep::detail
