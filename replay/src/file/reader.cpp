#include <fixstep/replay/reader.hpp>

#include "file/chunks.hpp"
#include "file/head.hpp"

namespace fixstep {
namespace {

using detail::ByteReader;
using detail::ChunkKind;
using detail::ChunkReader;
using detail::Head;

/// Reads one of the chunks that every replay starts with.
Result<> expect(ChunkReader& chunks, ChunkKind wanted) {
    const Result<std::optional<ChunkKind>> kind = chunks.next();
    if (!kind) return kind.error();
    if (!*kind) return chunks.refuse("the replay was cut short before its first state");
    if (**kind != wanted) return chunks.damaged("a chunk of this kind does not belong here");
    return {};
}

Result<Head> read_head(ChunkReader& chunks, const RulesBuilder& builder) {
    if (const Result<> found = expect(chunks, ChunkKind::head); !found) return found.error();
    std::optional<Head> head = Head::decode(chunks.payload());
    if (!head) return chunks.damaged("the head makes no sense");
    if (const auto cause = head->mismatch(builder)) return chunks.refuse(*cause);
    return std::move(*head);
}

Result<Rules> read_rules(ChunkReader& chunks, const RulesBuilder& builder) {
    if (const Result<> found = expect(chunks, ChunkKind::scene); !found) return found.error();
    Result<Rules> rules = builder.build(chunks.payload());
    if (!rules) return chunks.refuse("the replay's scene cannot be used: " + rules.error().problems.front().cause);
    return rules;
}

}  // namespace

class ReplayReader::State {
public:
    State(ChunkReader source, Head read, const Rules& rules)
        : chunks(std::move(source)), head(std::move(read)), inputs(rules) {
        for (const Head::Table& table : head.tables) own_tables_.push_back(rules.table(table.role, table.name));
    }

    Result<> read_first_state() {
        if (Result<> found = expect(chunks, ChunkKind::state); !found) return found;
        ByteReader in{chunks.payload()};
        hash = in.u64();
        if (!in.ok()) return chunks.damaged("the first state is missing");
        Result<Snapshot> snapshot = Snapshot::from_bytes(inputs.rules(), chunks.payload().subspan(sizeof hash));
        if (!snapshot) return chunks.refuse("the replay's first state cannot be used: " + snapshot.error().text());
        first_state = std::move(*snapshot);
        return {};
    }

    bool next() {
        while (!ending && block_.at_end()) read_block();
        if (ending) return false;
        if (const Result<> tick = read_tick(); !tick) ending = tick.error();
        return !ending;
    }

    ChunkReader chunks;
    Head head;
    Snapshot first_state;
    Inputs inputs;
    std::uint64_t hash = 0;
    std::optional<Result<Ending>> ending;

private:
    void read_block() {
        const Result<std::optional<ChunkKind>> kind = chunks.next();
        block_ = ByteReader{chunks.payload()};
        if (!kind) {
            ending = kind.error();
        } else if (!*kind) {
            ending = Ending::cut_short;
        } else if (**kind != ChunkKind::ticks && **kind != ChunkKind::end) {
            ending = chunks.damaged("a chunk of this kind does not belong here");
        } else if (block_.u64() != ticks_ || !block_.ok()) {
            ending = chunks.damaged("ticks are missing or repeated");
        } else if (**kind == ChunkKind::end) {
            ending = read_end();
        }
    }

    Result<Ending> read_end() {
        if (!block_.at_end()) return chunks.damaged("the end mark makes no sense");
        if (const Result<> last = chunks.expect_no_more(); !last) return last.error();
        return Ending::complete;
    }

    Result<> read_tick() {
        inputs.clear_commands();
        while (const std::uint64_t place = block_.varint()) {
            if (place > own_tables_.size()) return chunks.damaged("a tick names a table that the head does not");
            if (Result<> row = read_row(static_cast<std::size_t>(place - 1)); !row) return row;
        }
        hash = block_.u64();
        ++ticks_;
        if (!block_.ok()) return chunks.damaged("a tick is not whole");
        return {};
    }

    Result<> read_row(std::size_t place) {
        const Head::Table& recorded = head.tables[place];
        const TableId table = own_tables_[place];
        if (recorded.role != Role::input && recorded.role != Role::command) {
            return chunks.damaged("a tick holds what is no input or command");
        }
        if (!table) {
            return chunks.refuse("the replay uses the " + std::string{to_string(recorded.role)} + " " +
                                 in_quotes(recorded.name) + ", which this game does not declare");
        }
        const Layout& layout = inputs.rules().table(table).layout;
        const std::uint64_t player = block_.varint();
        const std::span<const std::byte> bytes = block_.raw(layout.type().size);
        if (!block_.ok()) return chunks.damaged("a tick is not whole");
        if (player >= inputs.rules().settings().players) return chunks.damaged("a player is beyond the scene's slots");
        row_.assign(bytes.begin(), bytes.end());
        layout.swap_if_big_endian(row_.data(), 1);
        if (const auto cause = layout.malformed(row_.data())) return chunks.damaged(*cause);
        if (const Leaf* leaf = layout.out_of_range(row_.data())) {
            return chunks.refuse("the replay's " + in_quotes(recorded.name + "." + leaf->path) +
                                 " is outside the range that this game allows");
        }
        return give(table, static_cast<std::uint32_t>(player));
    }

    Result<> give(TableId table, std::uint32_t player) {
        if (inputs.rules().table(table).role == Role::input) {
            inputs.set(table, player, row_.data());
            return {};
        }
        // A recorder writes them in order of player; sorting a forged tick here would take quadratic time.
        if (!inputs.commands().empty() && inputs.commands().back().player > player) {
            return chunks.damaged("commands are out of order");
        }
        inputs.add_command(table, player, row_.data());
        return {};
    }

    std::vector<TableId> own_tables_;                 ///< This game's table for each of the head's, if it has one.
    ByteReader block_{std::span<const std::byte>{}};  ///< What is left of the chunk of ticks.
    std::vector<std::byte> row_;
    std::uint64_t ticks_ = 0;
};

ReplayReader::ReplayReader(std::unique_ptr<State> state) : state_(std::move(state)) {}
ReplayReader::ReplayReader(ReplayReader&& other) noexcept = default;
ReplayReader& ReplayReader::operator=(ReplayReader&& other) noexcept = default;
ReplayReader::~ReplayReader() = default;

Result<ReplayReader> ReplayReader::open(const RulesBuilder& builder, const std::filesystem::path& path) {
    Result<ChunkReader> chunks = ChunkReader::open(path);
    if (!chunks) return chunks.error();
    Result<Head> head = read_head(*chunks, builder);
    if (!head) return head.error();
    const Result<Rules> rules = read_rules(*chunks, builder);
    if (!rules) return rules.error();
    auto state = std::make_unique<State>(std::move(*chunks), std::move(*head), *rules);
    if (const Result<> first = state->read_first_state(); !first) return first.error();
    return ReplayReader{std::move(state)};
}

const Rules& ReplayReader::rules() const { return state_->inputs.rules(); }
const Metadata& ReplayReader::metadata() const { return state_->head.metadata; }
const Snapshot& ReplayReader::first_state() const { return state_->first_state; }
bool ReplayReader::next() { return state_->next(); }
const Inputs& ReplayReader::inputs() const { return state_->inputs; }
std::uint64_t ReplayReader::hash() const { return state_->hash; }
std::uint64_t ReplayReader::bytes_read() const { return state_->chunks.bytes_read(); }

Result<ReplayReader::Ending> ReplayReader::ending() const {
    require(state_->ending.has_value(), "a replay's ending is asked for after next() has given false");
    return *state_->ending;
}

}  // namespace fixstep
