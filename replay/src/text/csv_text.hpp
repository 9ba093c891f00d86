#pragma once

#include <string>
#include <string_view>

namespace fixstep::detail {

/// Appends a cell, escaped so that a spreadsheet shows it as text and never runs it as a formula.
inline void append_text(std::string& csv, std::string_view text) {
    // A spreadsheet takes a cell that starts with one of these for a formula, even in quotes.
    constexpr std::string_view formula_starts = "=+-@\t\r";
    const std::size_t first = text.find_first_not_of(' ');
    const bool is_formula =
        first != std::string_view::npos && formula_starts.find(text[first]) != std::string_view::npos;
    // Semicolons and tabs too, because a spreadsheet may split at them.
    const bool needs_quotes = text.find_first_of(",;\t\"\r\n") != std::string_view::npos;
    if (needs_quotes) csv += '"';
    if (is_formula) csv += '\'';
    for (const char c : text) csv.append(c == '"' ? 2 : 1, c);
    if (needs_quotes) csv += '"';
}

}  // namespace fixstep::detail
