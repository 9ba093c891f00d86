#include <fixstep/replay/diff.hpp>

#include <algorithm>
#include <set>

#include <fixstep/core/format.hpp>
#include "play/playback.hpp"
#include "text/input_csv.hpp"

namespace fixstep {
namespace {

using detail::PlayerInput;
using detail::ReplayFile;
using detail::TickReader;

/// How many later keyframes to search for differing fields, if the first differing state cannot be reproduced.
constexpr std::size_t most_keyframes_tried = 6;

struct DiffSide {
    explicit DiffSide(const Replay& replay) : file(ReplayFile::of(replay)), reader(file) {}

    [[nodiscard]] const PlayerInput& input(std::size_t player) const {
        return player < reader.inputs().size() ? reader.inputs()[player] : file.schema->neutral;
    }

    /// The value of a column, or "absent" if the game has none of this name.
    [[nodiscard]] std::string held(std::size_t player, const std::string& column) const {
        for (const Leaf& leaf : file.schema->leaves) {
            if (leaf.path == column) return leaf.format(leaf.read(input(player).held.data()));
        }
        return "absent";
    }

    [[nodiscard]] std::string command(std::size_t player, std::size_t place) const {
        if (place >= input(player).commands.size()) return "absent";
        const PlayerInput::Command& given = input(player).commands[place];
        return formatted("{} {}", file.schema->commands[given.kind]->name(), detail::payload_json(file, given));
    }

    const ReplayFile& file;
    TickReader reader;
};

/// Adds the input columns in which this side differs from the defaults.
void add_used_columns(const DiffSide& side, std::size_t player, std::set<std::string>& columns) {
    for (const Leaf& leaf : side.file.schema->leaves) {
        if (leaf.read(side.input(player).held.data()) != leaf.read(side.file.schema->neutral.held.data()))
            columns.insert(leaf.path);
    }
}

/// Compares columns by name, so that the two replays may declare different types.
void compare_inputs(const DiffSide& a, const DiffSide& b, std::size_t player, std::vector<Difference>& found) {
    const auto note = [&](const std::string& field, const std::string& in_a, const std::string& in_b) {
        if (in_a != in_b) found.push_back({formatted("player {}", player), field, in_a, in_b});
    };
    std::set<std::string> columns;
    add_used_columns(a, player, columns);
    add_used_columns(b, player, columns);
    for (const std::string& column : columns) note(column, a.held(player, column), b.held(player, column));
    for (std::size_t i = 0; i < std::max(a.input(player).commands.size(), b.input(player).commands.size()); ++i) {
        note("command", a.command(player, i), b.command(player, i));
    }
}

bool have_same_columns(const detail::InputSchema& a, const detail::InputSchema& b) {
    return std::equal(
        a.inputs.begin(), a.inputs.end(), b.inputs.begin(), b.inputs.end(),
        [](const TableInfo* x, const TableInfo* y) { return x->layout.signature() == y->layout.signature(); });
}

Result<> find_first_differences(const Replay& first, const Replay& second, std::int64_t from, std::int64_t to,
                                ReplayDiff& found) {
    DiffSide a{first}, b{second};
    const bool is_alike = have_same_columns(*a.file.schema, *b.file.schema);
    Result<> read = a.reader.seek(from);
    if (read) read = b.reader.seek(from);
    for (std::int64_t tick = from; read; ++tick) {
        if (!found.first_state_difference && a.reader.hash() != b.reader.hash()) found.first_state_difference = tick;
        if (tick == to || (found.first_state_difference && found.first_input_difference)) break;
        read = a.reader.advance();
        if (read) read = b.reader.advance();
        if (!read || found.first_input_difference) continue;
        for (std::size_t player = 0; player < std::max(first.info().players, second.info().players); ++player) {
            const bool is_plainly_same =
                is_alike && a.input(player) == b.input(player) && a.input(player).commands.empty();
            if (!is_plainly_same) compare_inputs(a, b, player, found.inputs);
        }
        if (!found.inputs.empty()) found.first_input_difference = tick;
    }
    return read;
}

/// Returns the fields that differ at `tick`. Empty if either state cannot be reproduced.
std::vector<Difference> fields_at(const RulesBuilder& builder, const Replay& a, const Replay& b, std::int64_t tick) {
    const auto state_a = detail::state_at(builder, a, tick);
    const auto state_b = state_a ? detail::state_at(builder, b, tick) : state_a;
    if (!state_b) return {};
    const auto view_a = detail::view_of(a, *state_a), view_b = detail::view_of(b, *state_b);
    return view_a && view_b ? detail::compare(*view_a, *view_b) : std::vector<Difference>{};
}

}  // namespace

Result<ReplayDiff> diff(const RulesBuilder& builder, const Replay& a, const Replay& b) {
    const std::int64_t from = std::max(a.info().first_tick, b.info().first_tick);
    const std::int64_t to = std::min(a.info().last_tick, b.info().last_tick);
    ReplayDiff found;
    if (from > to) return found;
    if (const Result<> read = find_first_differences(a, b, from, to, found); !read) return read.error();
    found.same = !found.first_input_difference && !found.first_state_difference && a.info().scene == b.info().scene &&
                 a.info().ticks() == to - from && b.info().ticks() == to - from;
    if (!found.first_state_difference) return found;

    std::set ticks{*found.first_state_difference};
    for (const Replay* replay : {&a, &b}) {
        const std::vector<std::int64_t>& keyframes = replay->info().keyframes;
        ticks.insert(std::upper_bound(keyframes.begin(), keyframes.end(), *found.first_state_difference),
                     keyframes.end());
    }
    std::size_t tried = 0;
    for (const std::int64_t tick : ticks) {
        if (tick > to || tried++ > most_keyframes_tried || found.fields_tick) break;
        found.fields = fields_at(builder, a, b, tick);
        if (!found.fields.empty()) found.fields_tick = tick;
    }
    return found;
}

}  // namespace fixstep
