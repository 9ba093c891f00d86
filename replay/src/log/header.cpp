#include "log/header.hpp"

#include <algorithm>

#include <fixstep/replay/input_log.hpp>

#include <fixstep/core/format.hpp>
#include "inputs/schema.hpp"
#include "log/values.hpp"

namespace fixstep::detail {
namespace {

using Use = LogColumn::Use;

/// How many non-blank lines are searched for the header.
constexpr int most_lines_above = 1'000;
constexpr std::size_t most_header_bytes = 1U << 20;

std::vector<LogColumn> known_columns(const Rules& rules) {
    const Type* whole = &type_of<Int64>;
    std::vector<LogColumn> known{{Use::tick, {"tick", whole, 0, 0, limits::log_ticks}},
                                 {Use::player, {"player", whole, 0, 0, std::int64_t{rules.settings().players} - 1}},
                                 {Use::command, {"command"}},
                                 {Use::payload, {"payload"}}};
    const InputSchema schema{rules.tables()};
    for (const Leaf& leaf : schema.leaves) known.push_back({Use::input, leaf});
    return known;
}

const LogColumn* find_column(std::span<const LogColumn> known, std::string_view title) {
    const LogColumn* found = nullptr;
    for (const LogColumn& column : known) {
        if (column.leaf.path == title) return &column;
        if (found == nullptr && same_word(column.leaf.path, title)) found = &column;
    }
    return found;
}

/// One line, split at one delimiter, which may be the header.
struct Candidate {
    std::vector<std::string> titles;
    std::size_t known = 0;  ///< How many of the titles are known columns.
    char delimiter = ',';
    std::uint32_t line = 0;
    std::string_view rest;
};

/// Where the search for the header ended.
struct Top {
    Candidate best;
    std::uint32_t first_numbers = 0;  ///< The line of the first row of data, if one was met.
};

/// Whether a row looks like data. A title line may hold a number too, so the test is stricter above a likely header.
bool is_data(std::span<const std::string> cells, bool below_a_header) {
    const auto is_number = [](const std::string& cell) { return split_decimal(cell).has_value(); };
    const auto numbers = std::count_if(cells.begin(), cells.end(), is_number);
    return below_a_header ? numbers >= 1 : numbers >= 2 && is_number(cells.front());
}

/// Returns the delimiter that a spreadsheet's "sep=;" line declares, or "".
std::string_view declared_delimiter(std::string_view line) {
    constexpr std::string_view prefix = "sep=";
    take(line, '"');
    return same_word(line.substr(0, prefix.size()), prefix) ? line.substr(prefix.size(), 1) : std::string_view{};
}

/// The header is the line with the most known columns above the first row of numbers, so a title may use the word
/// "tick". With `in_comments`, only lines that start with # count, which is how NumPy writes a header.
Top search(std::span<const LogColumn> known, std::string_view text, bool in_comments) {
    Top top;
    std::string_view delimiters = ",;\t|";
    int lines_left = most_lines_above;
    for (std::uint32_t number = 1; !text.empty() && lines_left > 0 && top.first_numbers == 0; ++number) {
        std::string_view line = take_line(text);
        if (line.empty()) continue;
        --lines_left;
        if (!declared_delimiter(line).empty()) delimiters = declared_delimiter(line);
        if (in_comments) take(line, '#');
        for (const char delimiter : delimiters) {
            CsvReader reader{line, delimiter};
            if (line.size() > most_header_bytes || !reader.next() || !reader.flaw().empty()) continue;
            const std::span<const std::string> cells = reader.cells();
            const auto count = static_cast<std::size_t>(
                std::count_if(cells.begin(), cells.end(), [&](const auto& cell) { return find_column(known, cell); }));
            if (count > top.best.known) top.best = {{cells.begin(), cells.end()}, count, delimiter, number, text};
            if (is_data(cells, top.best.known >= 2 && top.best.line != number)) top.first_numbers = number;
        }
    }
    return top;
}

/// Any other unknown column may be a misspelt input, which must not be ignored.
bool is_for_notes(std::string_view title) {
    constexpr auto words =
        std::to_array<std::string_view>({"note", "notes", "comment", "comments", "remark", "remarks"});
    return std::any_of(words.begin(), words.end(), [&](std::string_view word) { return same_word(word, title); });
}

LogHeader header_of(const Candidate& found, std::span<const LogColumn> known) {
    LogHeader header{found.titles, {}, {}, CsvReader{found.rest, found.delimiter, found.line + 1}};
    std::vector<std::string_view> names;
    for (const LogColumn& column : known) names.emplace_back(column.leaf.path);
    std::vector<const LogColumn*> taken;
    for (const std::string& title : found.titles) {
        const LogColumn* column = find_column(known, title);
        const bool is_repeat = std::find(taken.begin(), taken.end(), column) != taken.end();
        if (is_repeat) {
            header.problems.push_back({{}, found.line, formatted("the column {} is there twice", in_quotes(title))});
        } else if (column != nullptr) {
            taken.push_back(column);
        } else if (!title.empty() && !is_for_notes(title)) {
            std::string hint = suggestion(title, names);
            if (hint.empty()) hint = R"(; a column that is no input may be named "notes")";
            header.problems.push_back({{}, found.line, formatted("unknown column {}{}", in_quotes(title), hint)});
        }
        header.columns.push_back(column == nullptr || is_repeat ? LogColumn{} : *column);
    }
    if (std::find(taken.begin(), taken.end(), &known.front()) == taken.end()) {
        header.problems.push_back({{}, found.line, R"(the header has no column "tick")"});
    }
    return header;
}

}  // namespace

Result<LogHeader> read_header(const Rules& rules, std::string_view text) {
    const std::vector<LogColumn> known = known_columns(rules);
    Top top = search(known, text, false);
    if (top.best.known == 0) top = search(known, text, true);
    if (top.best.known != 0) return header_of(top.best, known);
    return Error::at({}, std::max(top.first_numbers, 1U),
                     R"(a log starts with a header such as "tick,forward", with commas, semicolons or tabs between )"
                     "the names, and there is none above the rows");
}

}  // namespace fixstep::detail
