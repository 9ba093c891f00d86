// The file: what it holds, and what becomes of it when it is damaged or cut short.
#include <set>

#include <fixstep/core/hash.hpp>
#include <fixstep/replay/outputs.hpp>

#include "file/index.hpp"
#include "replay/recordings.hpp"
#include "support/folder.hpp"

namespace fixstep::sample {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A disk with room for so many bytes.
class SmallDisk : public std::streambuf {
public:
    explicit SmallDisk(std::size_t size) : bytes_(size, '\0') { setp(bytes_.data(), bytes_.data() + size); }

private:
    std::string bytes_;
};

std::vector<std::string> plain_pieces(std::int64_t ticks, const RulesBuilder& builder = game()) {
    return pieces_of(record(World{rules(builder)}, ticks, {.keyframe_interval = 20, .compress = false}).bytes);
}

/// Without the index and the end mark, which a forger would have to mend.
std::string sealed_short(std::vector<std::string> pieces) {
    pieces.resize(pieces.size() - 2);
    return sealed(pieces);
}

std::string damage_in(const std::string& bytes) {
    const Result<Replay> replay = opened(bytes);
    return replay ? error_of(replay->check()) : error_of(replay);
}

TEST(ReplayFile, SaysWhatItHolds) {
    World world{rules(), {.seed = 77}};
    for (int i = 0; i < 17; ++i) world.step(Inputs{world.rules()});
    const Recording recording = record(std::move(world), 47, {{{"map", "yard"}}, 20});
    const Verdict verdict = *verdict_on(recording.bytes);
    EXPECT_TRUE(verdict.ok());
    EXPECT_EQ(verdict.hash, recording.hashes.back());
    const ReplayInfo& info = verdict.replay;
    EXPECT_EQ(std::tuple(info.first_tick, info.ticks(), info.players, info.tick_rate, info.seed, info.complete),
              std::tuple(17, 30, 2U, 10U, 77U, true));
    EXPECT_THAT(info.keyframes, ElementsAre(17, 20, 40, 47));
    EXPECT_EQ(info.metadata, (Metadata{{"map", "yard"}}));
    EXPECT_EQ(info.scene, rules().digest());
    EXPECT_TRUE(verdict_on(record(0).bytes)->ok());
}

TEST(ReplayFile, CompressionChangesOnlyTheSize) {
    const std::string packed = record(30).bytes, plain = joined(plain_pieces(30));
    EXPECT_LT(2 * packed.size(), plain.size());
    EXPECT_EQ(verdict_on(packed)->hash, verdict_on(plain)->hash);
}

TEST(ReplayFile, AFlippedBitAnywhereIsDamageWithItsPlace) {
    const std::string good = record(25).bytes;
    const std::string clue = "damaged in bytes ";
    std::size_t start = 0;
    for (const std::string& piece : pieces_of(good)) {
        // One checksum covers all of a payload, of which a sample shows as much.
        for (std::size_t at = start; at < start + piece.size(); at += at < start + 25 ? 3 : piece.size() / 3) {
            std::string bad = good;
            bad[at] = static_cast<char>(bad[at] ^ 1 << at % 8);
            const std::string error = damage_in(bad);
            ASSERT_THAT(error, HasSubstr(clue)) << "byte " << at;
            const std::string range = error.substr(error.find(clue) + clue.size());
            ASSERT_LE(std::stoul(range), at);
            ASSERT_GE(std::stoul(range.substr(range.find(" to ") + 4)), at);
        }
        start += piece.size();
    }
}

TEST(ReplayFile, DamageAfterADesyncIsStillDamage) {
    std::vector<std::string> pieces = pieces_of(record(45).bytes);
    pieces[pieces.size() - 4].back() ^= 1;
    EXPECT_THAT(error_of(verdict_on(joined(pieces), game_that_slips_at(3))), HasSubstr("damaged"));
}

TEST(ReplayFile, ChunksCannotBeDroppedMovedOrAdded) {
    const std::vector<std::string> good = plain_pieces(35);
    for (std::size_t i = 1; i + 1 < good.size(); ++i) {
        std::vector<std::string> pieces = good;
        std::swap(pieces[i], pieces[i + 1]);
        EXPECT_THAT(damage_in(joined(pieces)), HasSubstr("damaged"));
        pieces[i + 1].clear();
        EXPECT_THAT(damage_in(joined(pieces)), HasSubstr("damaged"));
        std::erase(pieces, "");
        EXPECT_THAT(damage_in(sealed(pieces)), HasSubstr("damaged"));
    }
    EXPECT_THAT(damage_in(joined(good) + "x"), HasSubstr("goes on after its end mark"));
}

TEST(ReplayFile, AnUnknownChunkIsPassedByOnlyIfItsNameAllows) {
    std::vector<std::string> pieces = plain_pieces(15);
    pieces.insert(pieces.begin() + 6, "note" + std::string(30, 'x'));
    EXPECT_EQ(verdict_on(sealed_short(pieces))->replay.ticks(), 15);
    pieces[6][0] = 'N';
    EXPECT_THAT(damage_in(sealed_short(pieces)), HasSubstr("does not belong here"));
}

TEST(ReplayFile, CutShortItVerifiesAsFarAsItGoes) {
    const Recording recording = record(25);
    const std::vector<std::string> pieces = pieces_of(recording.bytes);
    std::size_t end = joined({pieces.begin(), pieces.begin() + 5}).size();
    EXPECT_THAT(damage_in(recording.bytes.substr(0, end - 1)), HasSubstr("cut short before its first state"));
    std::set<std::int64_t> lengths;
    for (const std::string& piece : std::span{pieces}.subspan(5)) {
        for (const std::size_t size : {end, end + 23, end + piece.size() - 1}) {
            const Verdict verdict = *verdict_on(recording.bytes.substr(0, size));
            ASSERT_TRUE(verdict.ok() && !verdict.replay.complete);
            ASSERT_EQ(verdict.hash, recording.hashes[static_cast<std::size_t>(verdict.replay.ticks())]);
            lengths.insert(verdict.replay.ticks());
        }
        end += piece.size();
    }
    EXPECT_THAT(lengths, ElementsAre(0, 10, 20, 25));
}

TEST(ReplayFile, EachSecondIsOnDiskBeforeTheRecorderFinishes) {
    const Folder folder;
    std::ofstream file{folder / "live.fxr", std::ios::binary};
    Recorder recorder = *Recorder::start(World{rules()}, file);
    const Inputs inputs{recorder.world().rules()};
    for (int i = 0; i < 29; ++i) ASSERT_TRUE(recorder.step(inputs));
    EXPECT_EQ(verify(game(), folder / "live.fxr")->replay.ticks(), 20);
}

struct Cheer {
    std::int32_t volume = 0;
};
FIXSTEP_RECORD(Cheer, "cheer", volume);

struct LongCheer {
    Int64 volume;
};
FIXSTEP_RECORD(LongCheer, "cheer", volume);

TEST(ReplayFile, AnotherGameIsAnErrorAndNoDesync) {
    std::vector<std::string> pieces = plain_pieces(5, game().event<Cheer>());
    const std::string bytes = joined(pieces);
    EXPECT_TRUE(verdict_on(bytes)->ok()) << "a type that only one side has does no harm";
    EXPECT_THAT(error_of(verdict_on(bytes, game().event<LongCheer>())), HasSubstr(R"(event "cheer" has other fields)"));
    EXPECT_THAT(error_of(verdict_on(bytes, game().game("sample", "2"))), HasSubstr(R"(version "1", and this is)"));
    EXPECT_THAT(error_of(verdict_on(bytes, game().remove_system("score"))), HasSubstr(R"(it runs "score")"));
    pieces[1][content_start] = 99;
    EXPECT_THAT(error_of(verdict_on(sealed_short(pieces))), HasSubstr("version 99 of fixstep's rules"));
}

TEST(ReplayFile, ForgedBytesWithRightChecksumsNeverPassUnnoticedInTheTicks) {
    const std::vector<std::string> good = plain_pieces(10);
    const RulesBuilder builder = game();
    // The count, the first hash, and the first inputs.
    for (const std::size_t at : {0U, 8U, 9U, 89U, 90U, 91U, 92U, 93U, 94U}) {
        std::vector<std::string> pieces = good;
        pieces[5][content_start + at] ^= 0x15;
        const Result<Verdict> verdict = verdict_on(sealed_short(pieces), builder);
        EXPECT_FALSE(verdict && verdict->ok()) << "byte " << at;
    }
}

TEST(ReplayFile, WhatIsNoReplayIsRefused) {
    EXPECT_THAT(damage_in(""), HasSubstr("a.fxr: the file is empty"));
    EXPECT_THAT(damage_in(std::string(100, 'x')), HasSubstr("a.fxr: this is not a replay"));
    EXPECT_THAT(error_of(Replay::open(Folder{} / "absent.fxr")), HasSubstr("absent.fxr: cannot open"));
}

TEST(ReplayFile, AFullDiskIsAnError) {
    SmallDisk tiny{100};
    std::ostream no_room{&tiny};
    EXPECT_THAT(error_of(Recorder::start(World{rules()}, no_room)), HasSubstr("cannot write"));

    const std::vector<std::string> pieces = pieces_of(record(0).bytes);
    SmallDisk small{joined({pieces.begin(), pieces.begin() + 5}).size() + 200};
    std::ostream out{&small};
    Recorder recorder = *Recorder::start(World{rules()}, out);
    const Inputs inputs{recorder.world().rules()};
    while (recorder.world().tick() < 100 && recorder.step(inputs)) {
    }
    EXPECT_EQ(recorder.world().tick(), 20) << "there is room for one second, and not for two";
    EXPECT_THAT(error_of(recorder.finish()), HasSubstr("cannot write"));
}

TEST(ReplayFile, TheIndexStaysBoundedAndEven) {
    detail::KeyframeIndex index;
    for (std::int64_t tick = 0; tick < 100'000; ++tick) index.add(tick, {}, false);
    ASSERT_EQ(index.entries.size(), 3125U);
    for (std::size_t i = 0; i < index.entries.size(); ++i)
        ASSERT_EQ(index.entries[i].tick, 32 * static_cast<std::int64_t>(i));
}

TEST(ReplayFile, AKeyframeThatTheIndexLeavesOutIsStillFound) {
    const RulesBuilder bare;
    const Recording recording =
        record(World{*bare.build(Scene{})}, 4200, {.keyframe_interval = 1}, [](std::int64_t, Inputs&) {});
    const Replay replay = *opened(recording.bytes);
    EXPECT_EQ(replay.info().keyframes.size(), 2101U);
    EXPECT_THAT(*dump(RulesBuilder::standard().game("other", ""), replay, 4001),
                HasSubstr(format_hash(recording.hashes[4001])));
    EXPECT_TRUE(verify(bare, replay)->ok());
}

TEST(InstantReplays, PlayAnyOfTheLastSecondsAndOutliveTheirRecorder) {
    std::ostringstream out;
    std::optional recorder = *Recorder::start(World{sample::rules()}, out);
    EXPECT_FALSE(recorder->instant_replay(0));
    recorder->keep_past(1);
    const std::int64_t rate = recorder->world().rules().settings().tick_rate, last = 4 * rate + 7;
    std::vector hashes{recorder->world().hash()};
    for (Inputs inputs{recorder->world().rules()}; recorder->world().tick() < last;
         hashes.push_back(recorder->world().hash())) {
        sample::drive(recorder->world().tick(), inputs);
        ASSERT_TRUE(recorder->step(inputs));
    }
    for (const std::int64_t from : {last - rate, last - 9, last})
        EXPECT_EQ(recorder->instant_replay(from)->world().tick(), from);
    InstantReplay replay = *recorder->instant_replay(0);
    recorder.reset();
    EXPECT_GE(replay.world().tick(), last - rate - rate / 4);
    EXPECT_EQ(replay.last_tick(), last);
    while (replay.step()) ASSERT_EQ(replay.world().hash(), hashes[static_cast<std::size_t>(replay.world().tick())]);
    EXPECT_EQ(replay.world().tick(), last);
}

}  // namespace
}  // namespace fixstep::sample
