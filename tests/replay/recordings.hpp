#pragma once

#include <sstream>

#include <fixstep/replay/recorder.hpp>
#include <fixstep/replay/verify.hpp>

#include "file/chunks.hpp"
#include "replay/sample_game.hpp"

/// Replays of the sample game in memory, and the means to forge them.
namespace fixstep::sample {

struct Recording {
    std::string bytes;
    std::vector<std::uint64_t> hashes;
};

using Driver = std::function<void(std::int64_t tick, Inputs&)>;

inline Recording record(World world, std::int64_t last_tick, const RecordOptions& options = {},
                        const Driver& driver = drive) {
    Inputs inputs{world.rules()};
    std::ostringstream out;
    Recorder recorder = *Recorder::start(std::move(world), out, options);
    std::vector hashes{recorder.world().hash()};
    while (recorder.world().tick() < last_tick) {
        driver(recorder.world().tick(), inputs);
        EXPECT_TRUE(recorder.step(inputs));
        hashes.push_back(recorder.world().hash());
    }
    EXPECT_TRUE(recorder.finish());
    return {out.str(), hashes};
}

/// With a keyframe every 20 ticks.
inline Recording record(std::int64_t last_tick, const RulesBuilder& builder = game(), const Driver& driver = drive) {
    return record(World{rules(builder)}, last_tick, {.keyframe_interval = 20}, driver);
}

inline Result<Replay> opened(const std::string& bytes) {
    const auto view = std::as_bytes(std::span{bytes});
    return Replay::from_bytes({view.begin(), view.end()}, "a.fxr");
}

inline Result<Verdict> verdict_on(const std::string& bytes, const RulesBuilder& builder = game(),
                                  const VerifyOptions& options = {}) {
    const Result<Replay> replay = opened(bytes);
    return replay ? verify(builder, *replay, options) : replay.error();
}

/// The preamble, then each chunk with its header.
inline std::vector<std::string> pieces_of(const std::string& bytes) {
    std::vector pieces{bytes.substr(0, 20)};
    for (std::size_t at = 20; at < bytes.size(); at += pieces.back().size()) {
        pieces.push_back(
            bytes.substr(at, 24 + detail::ByteReader{std::as_bytes(std::span{bytes}).subspan(at + 4)}.u32()));
    }
    return pieces;
}

inline std::string joined(const std::vector<std::string>& pieces) {
    std::string bytes;
    for (const std::string& piece : pieces) bytes += piece;
    return bytes;
}

/// Where a chunk's content starts, if it is not compressed.
inline constexpr std::size_t content_start = 25;

/// A file of chunks that are not compressed, with all of its checksums made right.
inline std::string sealed(const std::vector<std::string>& pieces) {
    std::ostringstream out;
    detail::ChunkWriter writer{out, false};
    for (const std::string& piece : std::span{pieces}.subspan(1)) {
        const auto bytes = std::as_bytes(std::span{piece});
        writer.write(detail::ChunkKind{detail::ByteReader{bytes}.u32()}, bytes.subspan(content_start));
    }
    return out.str();
}

/// The game, but the score goes wrong from one tick on.
inline RulesBuilder game_that_slips_at(std::int64_t tick) {
    return game().replace_system("score", [tick](World& world) {
        keep_score(world);
        if (world.tick() >= tick) world.find<Total>(world.rules().entity("board"))->points += 1;
    });
}

}  // namespace fixstep::sample
