#include "log/csv.hpp"

#include <algorithm>
#include <utility>

#include <fixstep/core/decimal.hpp>

namespace fixstep::detail {
namespace {

/// Four times a spreadsheet's column limit.
constexpr std::size_t most_cells = 1U << 16;

constexpr std::string_view no_break_space = "\xc2\xa0";

bool is_line_end(char c) { return c == '\n' || c == '\r'; }

std::uint32_t line_breaks(std::string_view text) {
    std::uint32_t count = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (is_line_end(text[i]) && text.substr(i, 2) != "\r\n") ++count;
    }
    return count;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        if (text.starts_with(' ') || text.starts_with('\t')) text.remove_prefix(1);
        if (text.ends_with(' ') || text.ends_with('\t')) text.remove_suffix(1);
        if (text.starts_with(no_break_space)) text.remove_prefix(no_break_space.size());
        if (text.ends_with(no_break_space)) text.remove_suffix(no_break_space.size());
    }
    return text;
}

std::string_view take_line(std::string_view& text) {
    const auto size = static_cast<std::size_t>(std::find_if(text.begin(), text.end(), is_line_end) - text.begin());
    const std::string_view line = text.substr(0, size);
    text.remove_prefix(size);
    take(text, '\r');
    take(text, '\n');
    return line;
}

bool is_error_word(std::string_view cell) {
    if (!take(cell, '#') || cell.empty() || cell.find_first_of(" \t") != std::string_view::npos) return false;
    take_minus(cell);
    take(cell, '.');
    return take_digits(cell).empty();
}

bool CsvReader::next(bool with_error_words) {
    while (!rest_.empty()) {
        line_ = next_line_++;
        flaw_ = {};
        used_ = 0;
        if (rest_.substr(std::min(rest_.find_first_not_of(" \t"), rest_.size())).starts_with('#')) {
            // A quote in a comment need not be closed.
            std::string_view after = rest_;
            rest_ = take_line(after);
            if (with_error_words) read_row();
            if (!std::exchange(flaw_, {}).empty()) used_ = 0;
            rest_ = after;
        } else {
            read_row();
            take_line(rest_);
        }
        // A spreadsheet puts a comment in quotes when it saves one that holds the delimiter.
        if (!flaw_.empty() || (used_ != 0 && !cells_.front().starts_with('#'))) return true;
        if (!with_error_words || used_ == 0 || !is_error_word(cells_.front())) continue;
        // A spreadsheet pads a comment with empty cells too, but writes its errors without small letters.
        const bool has_small_letter =
            std::any_of(cells_.front().begin(), cells_.front().end(), [](char c) { return c >= 'a' && c <= 'z'; });
        if (used_ > 1 || (count_ > 1 && !has_small_letter)) return true;
    }
    return false;
}

void CsvReader::read_row() {
    count_ = 0;
    do {
        if (count_ == most_cells) {
            flaw_ = "the row has too many cells";
            return;
        }
        if (count_ == cells_.size()) cells_.emplace_back();
        read_cell(cells_[count_++]);
        if (!cells_[count_ - 1].empty()) used_ = count_;
    } while (take(rest_, delimiter_));
}

void CsvReader::read_cell(std::string& cell) {
    std::string_view ahead = rest_;
    while (take(ahead, ' ') || (delimiter_ != '\t' && take(ahead, '\t'))) {
    }
    if (!take(ahead, '"')) {
        cell = trimmed(read_plain());
        return;
    }
    rest_ = ahead;
    read_quoted(cell);
    if (!trimmed(read_plain()).empty())
        flaw_ = R"(a cell goes on after its closing quote; inside quotes, write " as "")";
}

/// Reads an unquoted cell, up to the delimiter, the end of the line, or a comment (" # ").
std::string_view CsvReader::read_plain() {
    std::size_t size = 0;
    while (size < rest_.size() && rest_[size] != delimiter_ && !is_line_end(rest_[size])) {
        if (rest_[size] == ' ' && rest_.substr(size, 3) == " # ") break;
        ++size;
    }
    const std::string_view plain = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return plain;
}

void CsvReader::read_quoted(std::string& cell) {
    cell.clear();
    while (true) {
        const std::string_view part = rest_.substr(0, rest_.find('"'));
        rest_.remove_prefix(part.size());
        if (!take(rest_, '"')) {
            flaw_ = "a quote is opened here and never closed";
            return;
        }
        next_line_ += line_breaks(part);
        cell += part;
        if (!take(rest_, '"')) break;
        cell += '"';
    }
    cell = std::string{trimmed(cell)};
}

}  // namespace fixstep::detail
