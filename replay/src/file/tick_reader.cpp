#include "file/tick_reader.hpp"

#include <algorithm>
#include <fixstep/core/format.hpp>

namespace fixstep::detail {
namespace {

constexpr std::string_view misplaced = "a chunk of this kind does not belong here";

/// The content of a chunk that holds a state.
struct StateChunk {
    std::int64_t tick = 0;
    std::uint64_t hash = 0;
    std::span<const std::byte> inputs;
    std::span<const std::byte> snapshot;  ///< Empty if the chunk is malformed.

    StateChunk(ChunkKind kind, std::span<const std::byte> content) {
        ByteReader in{content};
        tick = static_cast<std::int64_t>(in.u64());
        hash = in.u64();
        if (kind == ChunkKind::jump) inputs = in.block();
        snapshot = in.rest();
    }
};

}  // namespace

TickReader::TickReader(const ReplayFile& file)
    : file_(file), chunks_(*file.source, {}), inputs_(file.preface.head.players, file.schema->neutral) {}

void TickReader::reset_coders() { coders_.assign(inputs_.size(), InputCoder{*file_.schema}); }

Result<> TickReader::look_ahead() {
    const Result<std::optional<ChunkKind>> kind = chunks_.next();
    if (!kind) return kind.error();
    ahead_ = *kind;
    return {};
}

Result<> TickReader::start(const KeyframeIndex::Entry& entry) {
    chunks_ = ChunkReader{*file_.source, entry.place};
    hashes_ = ByteReader{{}};
    if (Result<> read = look_ahead(); !read) return read;
    if (ahead_ != ChunkKind::state && ahead_ != ChunkKind::jump) return chunks_.damaged("the index names no keyframe");
    tick_ = entry.tick;
    hash_ = StateChunk{*ahead_, chunks_.content()}.hash;
    return take_state();
}

/// Takes the chunk that was read ahead as the current tick's keyframe.
Result<> TickReader::take_state() {
    const StateChunk state{*ahead_, chunks_.content()};
    if (state.snapshot.empty() || state.tick != tick_ || state.hash != hash_) {
        return chunks_.damaged("a keyframe is not of the tick before it");
    }
    keyframe_.place = chunks_.place();
    keyframe_.is_break = ahead_ == ChunkKind::jump;
    keyframe_.snapshot.assign(state.snapshot.begin(), state.snapshot.end());
    has_keyframe_ = true;
    reset_coders();
    return look_ahead();
}

Result<> TickReader::begin_block() {
    ByteReader in{chunks_.content()};
    if (in.u64() != static_cast<std::uint64_t>(tick_)) return chunks_.damaged("ticks are missing or repeated");
    // Real hashes don't compress, so the number of ticks, and with it the work, is bounded by the size of the file.
    const std::size_t count = in.count(8);
    if (count > file_.preface.head.tick_rate || 4 * count > chunks_.packed_size())
        return chunks_.damaged("a chunk has more ticks than it can");
    hashes_ = ByteReader{in.raw(8 * count)};
    bits_ = BitReader{in.rest()};
    if (hashes_.at_end()) return chunks_.damaged("a tick is not whole");
    return {};
}

Result<> TickReader::read_inputs(BitReader& bits) {
    for (std::size_t player = 0; player < inputs_.size(); ++player) {
        if (!coders_[player].read(bits, inputs_[player]))
            return chunks_.damaged("a tick's inputs are not whole, or cannot be");
    }
    if (hashes_.at_end() && !bits.at_end()) return chunks_.damaged("there are more inputs than ticks");
    if (++tick_ > last_possible_tick) return chunks_.damaged("there are more ticks than there can be");
    has_keyframe_ = false;
    return {};
}

Result<bool> TickReader::next() {
    const auto then = [](const Result<>& done) { return done ? Result<bool>{true} : done.error(); };
    if (!ahead_ || ahead_ == ChunkKind::index) return false;
    if (ahead_ == ChunkKind::jump) {
        const StateChunk state{*ahead_, chunks_.content()};
        BitReader bits{state.inputs};
        hash_ = state.hash;
        const Result<> read = read_inputs(bits);
        return then(read ? take_state() : read);
    }
    if (ahead_ != ChunkKind::ticks) return chunks_.damaged(misplaced);
    if (const Result<> begun = hashes_.at_end() ? begin_block() : Result<>{}; !begun) return begun.error();
    hash_ = hashes_.u64();
    if (const Result<> read = read_inputs(bits_); !read || !hashes_.at_end()) return then(read);
    const Result<> looked = look_ahead();
    return then(looked && ahead_ == ChunkKind::state ? take_state() : looked);
}

Result<> TickReader::advance() {
    const Result<bool> found = next();
    if (!found) return found.error();
    if (!*found) return chunks_.damaged("the index names ticks that are not there");
    return {};
}

Result<> TickReader::seek_keyframe(std::int64_t tick) {
    const std::vector<KeyframeIndex::Entry>& entries = file_.index.entries;
    KeyframeIndex::Entry best =
        *(std::partition_point(entries.begin() + 1, entries.end(), [&](const auto& e) { return e.tick <= tick; }) - 1);
    if (Result<> started = start(best); !started || file_.index.keyframes == entries.size()) return started;
    while (tick_ < tick) {
        if (Result<> read = advance(); !read) return read;
        if (has_keyframe_) best = {tick_, keyframe_.place};
    }
    return start(best);
}

Result<> TickReader::seek(std::int64_t tick) {
    Result<> read = seek_keyframe(tick);
    while (read && tick_ < tick) read = advance();
    return read;
}

Result<StateView> TickReader::view() const {
    Result<StateView> state = StateView::parse(file_.preface.glossary, keyframe_.snapshot);
    if (state) return state;
    return file_.source->refuse(formatted("the replay is damaged at byte {}, in the keyframe of tick {}: {}",
                                          keyframe_.place.offset, tick_, state.error().text()));
}

Result<bool> TickReader::read_all(KeyframeIndex& index, std::int64_t most_ticks) {
    for (const std::int64_t first = tick_;;) {
        if (has_keyframe_) index.add(tick_, keyframe_.place, keyframe_.is_break);
        index.last_tick = tick_;
        const Result<bool> found = next();
        if (!found) return found.error();
        if (!*found) return check_end(index);
        if (tick_ - first > most_ticks) return chunks_.damaged("there are more ticks than the index says");
    }
}

Result<bool> TickReader::check_end(const KeyframeIndex& index) {
    if (!ahead_) return false;
    const ChunkPlace place = chunks_.place();
    if (KeyframeIndex::decode(chunks_.content()) != index) return chunks_.damaged("the index is not that of the file");
    if (const Result<> looked = look_ahead(); !looked) return looked.error();
    if (!ahead_) return false;
    if (ahead_ != ChunkKind::end) return chunks_.damaged(misplaced);
    ByteReader in{chunks_.content()};
    if (ChunkPlace{in.u64(), in.u64()} != place || !in.at_end()) return chunks_.damaged("the end mark makes no sense");
    if (const Result<> last = chunks_.expect_no_more(); !last) return last.error();
    return true;
}

}  // namespace fixstep::detail
