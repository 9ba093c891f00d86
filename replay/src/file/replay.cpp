#include <fixstep/core/hash.hpp>

#include <fixstep/core/format.hpp>
#include "file/tick_reader.hpp"

namespace fixstep {
namespace detail {
namespace {

/// Reads one of the chunks that every replay starts with.
Result<ChunkKind> expect(const Source& source, ChunkReader& chunks, ChunkKind wanted,
                         std::optional<ChunkKind> also = {}) {
    const Result<std::optional<ChunkKind>> kind = chunks.next(also);
    if (!kind) return kind.error();
    if (!*kind) return source.refuse("the replay was cut short before its first state");
    if (*kind != wanted && *kind != also) return chunks.damaged("a chunk of this kind does not belong here");
    return **kind;
}

/// Reads the chunks before the first state, and leaves the reader at that state.
Result<Preface> read_preface(const Source& source, ChunkReader& chunks) {
    Preface preface;
    if (const auto found = expect(source, chunks, ChunkKind::head); !found) return found.error();
    std::optional<Head> head = Head::decode(chunks.content());
    if (!head) return chunks.damaged("the head makes no sense");
    preface.head = std::move(*head);

    if (const auto found = expect(source, chunks, ChunkKind::glossary); !found) return found.error();
    preface.glossary = Glossary::decode(chunks.content());
    if (!preface.glossary) return chunks.damaged("the glossary makes no sense, or is beyond the limits");

    if (const auto found = expect(source, chunks, ChunkKind::scene); !found) return found.error();
    preface.scene.assign(chunks.content().begin(), chunks.content().end());

    Result<ChunkKind> found = expect(source, chunks, ChunkKind::state, ChunkKind::desync);
    if (found && *found == ChunkKind::desync) {
        preface.desync.assign(chunks.content().begin(), chunks.content().end());
        found = expect(source, chunks, ChunkKind::state);
    }
    if (!found) return found.error();
    return preface;
}

/// Returns nullopt unless the file ends in a valid index. Reading the whole file then finds the reason.
std::optional<KeyframeIndex> index_at_end(const Source& source) {
    std::array<std::byte, 16> mark{};
    if (source.size() < mark.size() || !source.read(source.size() - mark.size(), mark)) return std::nullopt;
    ByteReader in{mark};
    ChunkReader chunks{source, {in.u64(), in.u64()}};
    if (!expect(source, chunks, ChunkKind::index)) return std::nullopt;
    std::optional<KeyframeIndex> index = KeyframeIndex::decode(chunks.content());
    return expect(source, chunks, ChunkKind::end) && chunks.expect_no_more() ? index : std::nullopt;
}

Result<> describe(ReplayFile& file, const KeyframeIndex::Entry& first) {
    TickReader reader{file};
    if (Result<> started = reader.start(first); !started) return started;
    const Result<StateView> state = reader.view();
    if (!state) return state.error();
    const std::int64_t seed = state->read(state->glossary().table(Role::singleton, "clock"), 0, "seed").value_or(0);

    Result<bool> complete = true;
    if (std::optional<KeyframeIndex> index = index_at_end(*file.source); index && index->entries.front() == first) {
        file.index = std::move(*index);
    } else if (complete = reader.read_all(file.index, last_possible_tick); !complete) {
        return complete.error();
    }
    const Head& head = file.preface.head;
    file.info = {.format = replay_format,
                 .rules = head.rules,
                 .game = head.game,
                 .metadata = head.metadata,
                 .scene = hash_bytes(file.preface.scene),
                 .tick_rate = head.tick_rate,
                 .players = head.players,
                 .seed = static_cast<std::uint64_t>(seed),
                 .first_tick = first.tick,
                 .last_tick = file.index.last_tick,
                 .complete = *complete,
                 .breaks = file.index.breaks,
                 .bytes = file.source->size()};
    for (const KeyframeIndex::Entry& entry : file.index.entries) file.info.keyframes.push_back(entry.tick);
    return {};
}

}  // namespace

Result<Replay> ReplayFile::open(std::unique_ptr<const Source> source) {
    const Result<ChunkPlace> start = ChunkReader::first_place(*source);
    if (!start) return start.error();
    ChunkReader chunks{*source, *start};
    Result<Preface> preface = read_preface(*source, chunks);
    if (!preface) return preface.error();
    const KeyframeIndex::Entry first{static_cast<std::int64_t>(ByteReader{chunks.content()}.u64()), chunks.place()};
    if (first.tick < 0 || first.tick > last_possible_tick) return chunks.damaged("the first tick cannot be");

    auto schema = std::make_unique<const InputSchema>(preface->glossary->tables);
    if (!schema->is_within_limits()) return source->refuse("the replay's input tables are larger than any can be");
    auto file = std::make_shared<ReplayFile>(ReplayFile{std::move(source), std::move(*preface), std::move(schema)});
    if (const Result<> described = describe(*file, first); !described) return described.error();
    return Replay{std::move(file)};
}

Result<> ReplayFile::expect_game(const RulesBuilder& builder) const {
    if (const std::optional<std::string> cause = preface.mismatch(builder))
        return source->refuse("the replay is of " + *cause);
    return {};
}

Result<> ReplayFile::expect_settings(const Rules& rules) const {
    if (rules.settings().players == info.players && rules.settings().tick_rate == info.tick_rate) return {};
    return source->refuse("the replay is damaged in its head: the players or the tick rate are not those of its scene");
}

}  // namespace detail

Result<Replay> Replay::open(const std::filesystem::path& path) {
    Result<std::unique_ptr<detail::Source>> source = detail::Source::open(path);
    if (!source) return source.error();
    return detail::ReplayFile::open(std::move(*source));
}

Result<Replay> Replay::from_bytes(std::vector<std::byte> bytes, std::string name) {
    return detail::ReplayFile::open(std::make_unique<detail::Source>(std::move(bytes), std::move(name)));
}

const std::string& Replay::name() const { return file_->source->name(); }
const ReplayInfo& Replay::info() const { return file_->info; }

Result<> Replay::check() const {
    detail::TickReader reader{*file_};
    if (Result<> started = reader.start(file_->index.entries.front()); !started) return started;
    detail::KeyframeIndex found;
    const Result<bool> complete = reader.read_all(found, info().ticks());
    if (!complete) return complete.error();
    if (*complete == info().complete && found == file_->index) return {};
    return file_->source->refuse("the replay is damaged at its end: the index is not that of the file");
}

Result<Rules> Replay::rules(const RulesBuilder& builder) const {
    const Result<> same = file_->expect_game(builder);
    return same ? upgraded_rules(builder) : same.error();
}

Result<Rules> Replay::upgraded_rules(const RulesBuilder& builder) const {
    if (!file_->preface.head.is_other_version_of(builder.game())) {
        if (const Result<> same = file_->expect_game(builder); !same) return same.error();
    }
    Result<Rules> built = builder.build(file_->preface.scene);
    if (!built)
        return file_->source->refuse("the replay's scene cannot be used: " + built.error().problems.front().cause);
    if (const Result<> same = file_->expect_settings(*built); !same) return same.error();
    return built;
}

Result<TickRange> Replay::resolve(const TickRange& range) const {
    const TickRange whole{range.from.value_or(info().first_tick), range.to.value_or(info().last_tick)};
    for (const std::int64_t tick : {*whole.from, *whole.to}) {
        if (tick >= info().first_tick && tick <= info().last_tick) continue;
        return file_->source->refuse(formatted("there is no tick {}; the replay holds ticks {} to {}", tick,
                                               info().first_tick, info().last_tick));
    }
    if (whole.from <= whole.to) return whole;
    return file_->source->refuse(formatted("the range starts at tick {}, after its end at {}", *whole.from, *whole.to));
}

}  // namespace fixstep
