#include <fixstep/replay/input_log.hpp>

#include <algorithm>
#include <tuple>

#include <fixstep/io/text.hpp>

#include <fixstep/core/format.hpp>
#include "inputs/schema.hpp"
#include "log/header.hpp"
#include "log/notation.hpp"
#include "log/payload.hpp"

namespace fixstep {
namespace {

using detail::LogColumn;
using detail::LogRows;
using Row = LogRows::Row;
using Use = LogColumn::Use;

constexpr std::size_t most_problems = 100;

std::string too_large() { return formatted("the log is larger than the limit of {} MiB", limits::log_bytes >> 20); }

/// Turns the rows below the header into LogRows.
class RowReader {
public:
    RowReader(const Rules& rules, detail::LogHeader header, UnknownNames names)
        : rules_(rules),
          names_(names),
          header_(std::move(header)),
          notation_(header_.rows),
          defaults_(detail::InputSchema{rules.tables()}.neutral.held),
          problems_(std::move(header_.problems)) {}

    Result<LogRows> read() && {
        while (problems_.size() <= most_problems && header_.rows.next(true)) {
            read_row(header_.rows.cells());
            if (log_.bytes.size() + log_.rows.size() * sizeof(Row) <= limits::log_bytes) continue;
            return Error::at({}, header_.rows.line(), too_large());
        }
        std::sort(log_.rows.begin(), log_.rows.end(), [](const Row& a, const Row& b) {
            return std::tie(a.tick, a.player, a.line) < std::tie(b.tick, b.player, b.line);
        });
        find_conflicts();
        if (!problems_.empty()) return Error{std::move(problems_)};
        return std::move(log_);
    }

private:
    /// A row as its cells are read.
    struct Draft {
        std::optional<std::uint32_t> tick;
        std::uint32_t player = 0;
        std::string_view command;
        std::string_view payload;
    };

    void refuse(std::string cause) { problems_.push_back({{}, header_.rows.line(), std::move(cause)}); }

    void read_row(std::span<const std::string> cells) {
        if (!header_.rows.flaw().empty()) return refuse(std::string{header_.rows.flaw()});
        // Logs that were joined end to end repeat their header.
        if (std::equal(cells.begin(), cells.end(), header_.titles.begin(), header_.titles.end())) return;
        if (cells.front().starts_with('#')) return refuse_unless_a_comment(cells);
        if (cells.size() > header_.columns.size()) return refuse_extra_cells(cells.size());

        const std::size_t problems_before = problems_.size();
        Draft draft;
        held_ = defaults_;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (!cells[i].empty()) read_cell(i, cells[i], draft);
        }
        if (problems_.size() != problems_before) return;
        // After a row with a nonzero tick, an empty tick is ambiguous: it could mean "as above" or 0.
        if (!draft.tick && has_left_tick_zero_) return refuse("the row has no tick");
        has_left_tick_zero_ = has_left_tick_zero_ || draft.tick.value_or(0) != 0;
        if (!draft.command.empty()) return add_command(draft);
        if (!draft.payload.empty()) return refuse("the row has a payload but no command");
        add(draft, {}, held_);
    }

    /// A line that starts with an error word is a row, and no comment, if the rest of it would do for one.
    void refuse_unless_a_comment(std::span<const std::string> cells) {
        if (cells.size() > header_.columns.size()) return;
        const std::size_t problems_before = problems_.size();
        Draft draft;
        held_ = defaults_;
        for (std::size_t i = 1; i < cells.size(); ++i) {
            if (!cells[i].empty() && !detail::is_error_word(cells[i])) read_cell(i, cells[i], draft);
        }
        if (!draft.command.empty()) find_command(draft.command);
        if (problems_.size() != problems_before) return problems_.resize(problems_before);
        refuse(formatted("{} looks like a spreadsheet's error; for a comment, put a space after the #",
                         in_quotes(cells.front())));
    }

    void refuse_extra_cells(std::size_t count) {
        const bool has_commas = header_.rows.delimiter() == ',';
        refuse(formatted("the row has {} cells, but the header has {}{}", count, header_.columns.size(),
                         has_commas ? "; a payload or a number with a comma in it needs quotes" : ""));
    }

    void read_cell(std::size_t index, const std::string& cell, Draft& draft) {
        const LogColumn& column = header_.columns[index];
        if (header_.titles[index].empty()) {
            return refuse(formatted("{} is in column {}, which has no name", in_quotes(cell), index + 1));
        }
        if (column.use == Use::command) draft.command = cell;
        if (column.use == Use::payload) draft.payload = cell;
        if (column.leaf.type == nullptr) return;

        const Result<std::int64_t> raw = notation_.parse(column.leaf, cell);
        if (!raw) return refuse(raw.error().text() + (column.use == Use::player ? " (the scene's slots)" : ""));
        if (column.use == Use::tick) draft.tick = static_cast<std::uint32_t>(*raw);
        if (column.use == Use::player) draft.player = static_cast<std::uint32_t>(*raw);
        if (column.use == Use::input) column.leaf.write(held_.data(), *raw);
    }

    void add_command(const Draft& draft) {
        const TableId table = find_command(draft.command);
        if (!table) return;
        for (const LogColumn& column : header_.columns) {
            const std::int64_t raw = column.use == Use::input ? column.leaf.read(held_.data()) : 0;
            if (raw == 0 || raw == column.leaf.read(defaults_.data())) continue;
            refuse(formatted("a row with a command leaves the held input alone; give {} a row of its own",
                             column.leaf.path));
        }
        const Result<std::vector<std::byte>> row =
            detail::parse_payload(rules_, rules_.table(table).layout, draft.payload, names_);
        if (row) return add(draft, table, *row);
        for (const Problem& problem : row.error().problems) refuse(problem.cause);
    }

    TableId find_command(std::string_view name) {
        if (const TableId table = rules_.table(Role::command, name)) return table;
        std::vector<std::string_view> known;
        for (const TableInfo& table : rules_.tables()) {
            if (table.role != Role::command) continue;
            if (detail::same_word(table.name(), name)) return rules_.table(Role::command, table.name());
            known.push_back(table.name());
        }
        refuse(formatted("unknown command {}{}", in_quotes(name),
                         known.empty() ? "; this game has none" : suggestion(name, known)));
        return {};
    }

    void add(const Draft& draft, TableId command, std::span<const std::byte> bytes) {
        const auto offset = static_cast<std::uint32_t>(log_.bytes.size());
        log_.rows.push_back({draft.tick.value_or(0), draft.player, header_.rows.line(), command, offset});
        log_.bytes.insert(log_.bytes.end(), bytes.begin(), bytes.end());
    }

    void find_conflicts() {
        const Row* first = nullptr;
        for (const Row& row : log_.rows) {
            if (row.command || problems_.size() > most_problems) continue;
            if (first == nullptr || first->tick != row.tick || first->player != row.player) first = &row;
            const std::byte* bytes = log_.bytes.data() + row.offset;
            if (std::equal(bytes, bytes + defaults_.size(), log_.bytes.data() + first->offset)) continue;
            problems_.push_back({{},
                                 row.line,
                                 formatted("player {} already has a different row for tick {}, on line {}", row.player,
                                           row.tick, first->line)});
        }
    }

    const Rules& rules_;
    UnknownNames names_;
    detail::LogHeader header_;
    detail::Notation notation_;
    std::vector<std::byte> defaults_;
    std::vector<Problem> problems_;
    std::vector<std::byte> held_;
    LogRows log_;
    bool has_left_tick_zero_ = false;
};

Result<LogRows> read_rows(const Rules& rules, std::string_view text, UnknownNames names) {
    if (text.size() > limits::log_bytes) return Error::of(too_large());
    if (text.find('\0') != std::string_view::npos) {
        return Error::of("this is not text; save it as CSV in UTF-8");
    }
    Result<detail::LogHeader> header = detail::read_header(rules, text);
    if (!header) return header.error();
    return RowReader{rules, std::move(*header), names}.read();
}

Error in_file(Error error, const std::string& file) {
    std::vector<Problem>& problems = error.problems;
    std::stable_sort(problems.begin(), problems.end(),
                     [](const Problem& a, const Problem& b) { return a.line < b.line; });
    if (problems.size() > most_problems) {
        problems.resize(most_problems);
        problems.push_back({{}, 0, formatted("there are more problems than these {}", most_problems)});
    }
    for (Problem& problem : problems) problem.file = file;
    return error;
}

void hold(Inputs& inputs, std::uint32_t player, const std::byte* bytes) {
    const std::span<const TableInfo> tables = inputs.rules().tables();
    for (TableId id{0}; id.index < tables.size(); ++id.index) {
        if (tables[id.index].role != Role::input) continue;
        inputs.set(id, player, bytes);
        bytes += tables[id.index].type().size;
    }
}

}  // namespace

Result<InputLog> InputLog::load(const Rules& rules, const std::filesystem::path& path, UnknownNames names) {
    const Result<std::string> text = io::read_text(path, limits::log_bytes);
    if (!text) return text.error();
    return parse(rules, *text, io::display(path), names);
}

Result<InputLog> InputLog::parse(const Rules& rules, std::string_view text, const std::string& file,
                                 UnknownNames names) {
    Result<LogRows> rows = read_rows(rules, text, names);
    if (!rows) return in_file(rows.error(), file);
    InputLog log;
    log.content_ = std::move(*rows);
    return log;
}

std::optional<std::int64_t> InputLog::last_tick() const {
    if (content_.rows.empty()) return std::nullopt;
    return content_.rows.back().tick;
}

void InputLog::Cursor::apply(std::int64_t tick, Inputs& inputs) {
    const LogRows& log = log_->content_;
    inputs.clear_commands();
    for (; next_ < log.rows.size() && log.rows[next_].tick <= tick; ++next_) {
        const Row& row = log.rows[next_];
        const std::byte* bytes = log.bytes.data() + row.offset;
        if (!row.command) {
            hold(inputs, row.player, bytes);
        } else if (row.tick == tick) {
            inputs.add_command(row.command, row.player, bytes);
        }
    }
}

}  // namespace fixstep
