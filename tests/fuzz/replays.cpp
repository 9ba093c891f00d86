// An input is a replay file of the toy game.
#include <sstream>

#include <fixstep/net/explain.hpp>
#include <fixstep/replay/diff.hpp>
#include <fixstep/replay/outputs.hpp>
#include <fixstep/replay/player.hpp>
#include <fixstep/replay/recorder.hpp>
#include <fixstep/replay/verify.hpp>
#include <fixstep/viewer/page.hpp>

#include "file/index.hpp"
#include "fuzz/games.hpp"
#include "fuzz/mutations.hpp"

namespace fixstep::fuzz {
namespace {

using detail::ChunkKind;

Bytes toy_replay(bool compress, bool is_finished) {
    std::ostringstream out;
    Recorder recorder = *Recorder::start(World{toy_rules()}, out, {{{"build", "toy"}}, 8, compress});
    for (Inputs inputs{toy_rules()}; recorder.world().tick() < 20; inputs.clear_commands()) {
        toy_inputs(recorder.world().tick(), inputs);
        require(static_cast<bool>(recorder.step(inputs)), "a replay can be written to memory");
    }
    require(!is_finished || recorder.finish(), "a replay can be written to memory");
    return bytes_of(out.str());
}

/// What needs no simulating, and works on a replay of any game.
void read_all_ways(const Replay& replay) {
    static const Replay other = *Replay::from_bytes(toy_replay(false, true), "b.fxr");
    std::ostringstream out;
    std::ignore = write_hashes(out, replay);
    std::ignore = write_inputs(out, replay);
    std::ignore = dump(toy_game(), replay, replay.info().keyframes.back());
    std::ignore = diff(toy_game(), replay, other);
}

bool run_replay(std::span<const std::byte> input) {
    const Result<Replay> replay = Replay::from_bytes(bytes_of(input), "a.fxr");
    if (!replay) {
        require(replay.error().text().starts_with("a.fxr: "), "an error names the file");
        return false;
    }
    read_all_ways(*replay);
    const Result<Rules> rules = replay->rules(toy_game());
    if (!rules || rules->settings().capacity > 1024) return false;
    std::ignore = explain(toy_game(), *replay);
    std::ostringstream clip;
    if (cut(toy_game(), *replay, {replay->info().first_tick + 1, {}}, clip, {.compress = false}))
        require(Replay::from_bytes(bytes_of(clip.str()), "clip.fxr")->info().complete, "what was cut opens");
    if (Result<ReplayPlayer> player = ReplayPlayer::open(toy_game(), *replay)) {
        while (!player->at_end() && player->step()) write_events(clip, player->world());
    }
    if (input.size() % 4 == 0) std::ignore = make_page(toy_game(), *replay);
    std::ignore = verify(toy_game(), *replay, {.scene = toy_rules()});
    return static_cast<bool>(verify(toy_game(), *replay));
}

std::vector<Bytes> replay_seeds() {
    return {toy_replay(true, true), toy_replay(false, true), toy_replay(false, false), toy_report()};
}

/// Each as its kind and then its content, as far as they are sound.
std::vector<Bytes> chunks_of(const Bytes& file) {
    const detail::Source source{file, {}};
    const Result<detail::ChunkPlace> start = detail::ChunkReader::first_place(source);
    std::vector<Bytes> chunks;
    for (detail::ChunkReader reader{source, start ? *start : detail::ChunkPlace{}}; start;) {
        const Result<std::optional<ChunkKind>> kind = reader.next(ChunkKind::desync);
        if (!kind || !*kind) break;
        detail::ByteWriter out{chunks.emplace_back()};
        out.u32(static_cast<std::uint32_t>(**kind));
        out.raw(reader.content());
    }
    return chunks;
}

/// With every checksum right, and every place that the index and the end mark give.
Bytes sealed(const std::vector<Bytes>& chunks, bool compress) {
    std::ostringstream file;
    detail::ChunkWriter writer{file, compress};
    std::map<std::int64_t, detail::ChunkPlace> keyframes;
    Bytes end_mark;
    for (const Bytes& chunk : chunks) {
        detail::ByteReader in{chunk};
        const ChunkKind kind{in.u32()};
        Bytes content = bytes_of(in.rest());
        if (kind == ChunkKind::state || kind == ChunkKind::jump)
            keyframes[static_cast<std::int64_t>(detail::ByteReader{content}.u64())] = writer.place();
        if (auto index = kind == ChunkKind::index ? detail::KeyframeIndex::decode(content) : std::nullopt) {
            for (auto& entry : index->entries) entry.place = keyframes[entry.tick];
            content = index->encode();
            detail::ByteWriter{end_mark}.u64(writer.place().offset);
            detail::ByteWriter{end_mark}.u64(writer.place().chain);
        }
        writer.write(kind, kind == ChunkKind::end ? end_mark : content);
    }
    return bytes_of(file.str());
}

/// Makes a break of the tick after a keyframe, with the state of that keyframe.
void add_break(std::vector<Bytes>& chunks, Random& random) {
    const auto place = chunks.begin() + random.integer(0, std::ssize(chunks) - 1);
    detail::ByteReader in{*place};
    if (ChunkKind{in.u32()} != ChunkKind::state) return;
    Bytes jump;
    detail::ByteWriter out{jump};
    out.u32(static_cast<std::uint32_t>(ChunkKind::jump));
    out.u64(in.u64() + 1);
    out.u64(in.u64());
    out.block(Bytes(1));
    out.raw(in.rest());
    chunks.erase(place + 1, chunks.end());
    chunks.push_back(jump);
}

void mutate_replay(Bytes& input, Random& random, const Scramble& scramble) {
    std::vector<Bytes> chunks = chunks_of(input);
    if (chunks.empty() || one_in(random, 16)) return scramble(input);
    one_in(random, 50) ? add_break(chunks, random) : mutate_pieces(chunks, random, scramble);
    input = sealed(chunks, one_in(random, 8));
}

}  // namespace

const Target replays{"replay", run_replay, replay_seeds, mutate_replay};

}  // namespace fixstep::fuzz
