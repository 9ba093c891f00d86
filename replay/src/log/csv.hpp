#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fixstep::detail {

/// Returns the text without leading and trailing spaces, tabs and no-break spaces.
std::string_view trimmed(std::string_view text);

/// Whether a cell looks like a spreadsheet's error, in any language: one word that starts with # and is no number.
bool is_error_word(std::string_view cell);

/// Splits text into rows of cells: RFC 4180 with any delimiter and any line ending, spaces round cells, and comments.
class CsvReader {
public:
    CsvReader(std::string_view text, char delimiter, std::uint32_t first_line = 1)
        : rest_(text), delimiter_(delimiter), next_line_(first_line) {}

    /// Moves to the next row that is not blank or a comment. False at the end. With `with_error_words`, it also stops
    /// at a comment that has several cells, of which the first is_error_word.
    bool next(bool with_error_words = false);

    /// The row's cells, trimmed and unquoted. Trailing empty cells are left out.
    [[nodiscard]] std::span<const std::string> cells() const { return std::span{cells_}.first(used_); }
    /// The line on which the row starts.
    [[nodiscard]] std::uint32_t line() const { return line_; }
    /// What is wrong with the row, or "".
    [[nodiscard]] std::string_view flaw() const { return flaw_; }
    [[nodiscard]] char delimiter() const { return delimiter_; }

private:
    void read_row();
    void read_cell(std::string& cell);
    void read_quoted(std::string& cell);
    std::string_view read_plain();

    std::string_view rest_;
    char delimiter_;
    std::uint32_t next_line_;
    std::uint32_t line_ = 0;
    std::vector<std::string> cells_;  ///< Reused from row to row, to avoid allocating.
    std::size_t count_ = 0;
    std::size_t used_ = 0;  ///< The count of cells without the trailing empty ones.
    std::string_view flaw_;
};

/// Removes the first line from the text, and returns it without its LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

}  // namespace fixstep::detail
