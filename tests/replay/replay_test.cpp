#include <set>

#include <fixstep/replay/reader.hpp>
#include <fixstep/replay/verify.hpp>

#include "file/chunks.hpp"
#include "replay/sample_game.hpp"
#include "support/folder.hpp"

namespace fixstep::sample {
namespace {

using testing::HasSubstr;

struct Recording {
    std::string bytes;
    std::vector<std::uint64_t> hashes;
};

Recording record(std::int64_t first_tick, std::int64_t last_tick, const RulesBuilder& builder = game()) {
    World world{rules(builder), {.seed = 77}};
    Inputs inputs{world.rules()};
    while (world.tick() < first_tick) {
        drive(world.tick(), inputs);
        world.step(inputs);
    }
    std::ostringstream out;
    Recorder recorder = *Recorder::start(std::move(world), out, {{"map", "yard"}});
    std::vector hashes{recorder.world().hash()};
    while (recorder.world().tick() < last_tick) {
        drive(recorder.world().tick(), inputs);
        EXPECT_TRUE(recorder.step(inputs));
        hashes.push_back(recorder.world().hash());
    }
    EXPECT_TRUE(recorder.finish());
    return {out.str(), hashes};
}

/// The preamble, then each chunk with its header.
std::vector<std::string> pieces_of(const std::string& bytes) {
    std::vector pieces{bytes.substr(0, 20)};
    for (std::size_t at = 20; at < bytes.size(); at += pieces.back().size()) {
        pieces.push_back(
            bytes.substr(at, 24 + detail::ByteReader{std::as_bytes(std::span{bytes}).subspan(at + 4)}.u32()));
    }
    return pieces;
}

std::string joined(const std::vector<std::string>& pieces) {
    std::string bytes;
    for (const std::string& piece : pieces) bytes += piece;
    return bytes;
}

/// A file of these chunks with all of its checksums made right.
std::string sealed(const std::vector<std::string>& pieces) {
    std::ostringstream out;
    detail::ChunkWriter writer{out};
    for (const std::string& piece : std::span{pieces}.subspan(1)) {
        const auto bytes = std::as_bytes(std::span{piece});
        writer.write(detail::ChunkKind{detail::ByteReader{bytes}.u32()}, bytes.subspan(24));
    }
    return out.str();
}

/// A disk with room for so many bytes.
class SmallDisk : public std::streambuf {
public:
    explicit SmallDisk(std::size_t size) : bytes_(size, '\0') { setp(bytes_.data(), bytes_.data() + size); }

private:
    std::string bytes_;
};

class Replay : public testing::Test {
protected:
    Result<Verdict> check(const std::string& bytes) { return check(bytes, game_); }
    Result<Verdict> check(const std::string& bytes, const RulesBuilder& builder) {
        // Some file systems write a file through to the disk when it is overwritten, which is slow.
        std::filesystem::remove(folder / "a.fxr");
        return verify(builder, folder.write("a.fxr", bytes));
    }

    Folder folder;

private:
    RulesBuilder game_ = game();
};

TEST_F(Replay, VerifiesFromAnyFirstTick) {
    for (const auto& [first, last] : {std::pair{0, 0}, {0, 35}, {17, 47}}) {
        const Recording recording = record(first, last);
        const Verdict verdict = *check(recording.bytes);
        EXPECT_EQ(verdict.first_bad_tick, std::nullopt);
        EXPECT_TRUE(verdict.complete);
        EXPECT_EQ(verdict.first_tick, first);
        EXPECT_EQ(verdict.ticks, last - first);
        EXPECT_EQ(verdict.hash, recording.hashes.back());
    }
}

TEST_F(Replay, TheReaderGivesBackWhatWasRecorded) {
    const Recording recording = record(0, 25);
    ReplayReader reader = *ReplayReader::open(game(), folder.write("a.fxr", recording.bytes));
    EXPECT_EQ(reader.metadata(), (Metadata{{"map", "yard"}}));
    Inputs expected{reader.rules()};
    std::vector hashes{reader.hash()};
    for (std::int64_t tick = 0; reader.next(); ++tick) {
        drive(tick, expected);
        EXPECT_EQ(reader.inputs().get<Controls>(0).turn, expected.get<Controls>(0).turn);
        EXPECT_EQ(reader.inputs().get<Gadget>(1).gear, expected.get<Gadget>(1).gear);
        const auto commands = reader.inputs().commands();
        EXPECT_TRUE(
            std::equal(commands.begin(), commands.end(), expected.commands().begin(), expected.commands().end()));
        hashes.push_back(reader.hash());
    }
    EXPECT_EQ(hashes, recording.hashes);
    EXPECT_EQ(*reader.ending(), ReplayReader::Ending::complete);
}

TEST_F(Replay, AFlippedBitAnywhereIsDamageWithItsPlace) {
    const std::string good = record(0, 12).bytes;
    const std::string clue = "damaged in bytes ";
    // The middle of the head is one long payload, of which a sample shows as much.
    const auto stride = [&](std::size_t at) { return at > 500 && at + 5000 < good.size() ? 499U : 1U; };
    for (std::size_t at = 0; at < good.size(); at += stride(at)) {
        std::string bad = good;
        bad[at] = static_cast<char>(bad[at] ^ 1 << at % 8);
        const std::string error = error_of(check(bad));
        ASSERT_THAT(error, HasSubstr(clue)) << "byte " << at;
        const std::string range = error.substr(error.find(clue) + clue.size());
        ASSERT_LE(std::stoul(range), at);
        ASSERT_GE(std::stoul(range.substr(range.find(" to ") + 4)), at);
    }
}

TEST_F(Replay, ChunksCannotBeDroppedMovedOrAdded) {
    const std::vector<std::string> good = pieces_of(record(0, 35).bytes);
    for (std::size_t i = 1; i + 1 < good.size(); ++i) {
        std::vector<std::string> pieces = good;
        std::swap(pieces[i], pieces[i + 1]);
        EXPECT_THAT(error_of(check(joined(pieces))), HasSubstr("damaged"));
        pieces[i + 1].clear();
        EXPECT_THAT(error_of(check(joined(pieces))), HasSubstr("damaged"));
        std::erase(pieces, "");
        EXPECT_THAT(error_of(check(sealed(pieces))), HasSubstr("damaged"));
    }
    EXPECT_THAT(error_of(check(joined(good) + "x")), HasSubstr("goes on after its end mark"));
}

TEST_F(Replay, AnUnknownChunkIsPassedByOnlyIfItsNameAllows) {
    std::vector<std::string> pieces = pieces_of(record(0, 15).bytes);
    pieces.insert(pieces.begin() + 5, "note" + std::string(30, 'x'));
    EXPECT_TRUE(check(sealed(pieces))->complete);
    pieces[5][0] = 'N';
    EXPECT_THAT(error_of(check(sealed(pieces))), HasSubstr("does not belong here"));
}

TEST_F(Replay, AFileCutShortVerifiesAsFarAsItGoes) {
    const Recording recording = record(0, 25);
    const std::vector<std::string> pieces = pieces_of(recording.bytes);
    const std::size_t start = joined({pieces.begin(), pieces.begin() + 4}).size();
    EXPECT_THAT(error_of(check(recording.bytes.substr(0, start - 1))), HasSubstr("cut short before its first state"));
    std::set<std::int64_t> lengths;
    for (std::size_t size = start; size < recording.bytes.size(); size += 7) {
        const Verdict verdict = *check(recording.bytes.substr(0, size));
        ASSERT_FALSE(verdict.complete || verdict.first_bad_tick);
        ASSERT_EQ(verdict.hash, recording.hashes[static_cast<std::size_t>(verdict.ticks)]);
        lengths.insert(verdict.ticks);
    }
    EXPECT_THAT(lengths, testing::ElementsAre(0, 10, 20, 25));
}

TEST_F(Replay, EachSecondIsOnDiskBeforeTheRecorderFinishes) {
    std::ofstream file{folder / "live.fxr", std::ios::binary};
    Recorder recorder = *Recorder::start(World{rules()}, file);
    const Inputs inputs{recorder.world().rules()};
    for (int i = 0; i < 29; ++i) ASSERT_TRUE(recorder.step(inputs));
    EXPECT_EQ(verify(game(), folder / "live.fxr")->ticks, 20);
}

TEST_F(Replay, OtherBehaviourGivesTheFirstBadTick) {
    RulesBuilder changed = game();
    changed.replace_system("score", [](World& world) {
        if (world.tick() != 13) keep_score(world);
    });
    const Recording recording = record(0, 30);
    const Verdict verdict = *check(recording.bytes, changed);
    EXPECT_EQ(verdict.first_bad_tick, 14);
    EXPECT_EQ(verdict.recorded_hash, recording.hashes[14]);
    EXPECT_FALSE(verdict.complete);
}

struct Cheer {
    std::int32_t volume = 0;
};
FIXSTEP_RECORD(Cheer, "cheer", volume);

struct LongCheer {
    Int64 volume;
};
FIXSTEP_RECORD(LongCheer, "cheer", volume);

TEST_F(Replay, AnotherGameIsAnErrorAndNoDesync) {
    const std::string bytes = record(0, 5, game().event<Cheer>()).bytes;
    EXPECT_TRUE(check(bytes)->complete) << "a type that only one side has does no harm";
    EXPECT_THAT(error_of(check(bytes, game().event<LongCheer>())), HasSubstr(R"(event "cheer" has other fields)"));
    EXPECT_THAT(error_of(check(bytes, game().game("sample", "2"))), HasSubstr(R"(version "1", and this is)"));
    EXPECT_THAT(error_of(check(bytes, game().remove_system("score"))), HasSubstr(R"(it ran "score")"));

    std::vector<std::string> pieces = pieces_of(bytes);
    pieces[1][24] = 99;
    EXPECT_THAT(error_of(check(sealed(pieces))), HasSubstr("version 99 of fixstep's rules"));
}

TEST_F(Replay, ImpossibleTicksAreRefusedEvenWithRightChecksums) {
    const std::vector<std::string> good = pieces_of(record(0, 1).bytes);
    constexpr std::size_t table = 32;  // Of the first row, which is player 0's Controls.
    constexpr std::size_t row = table + 2;
    for (const auto& [at, message] : std::vector<std::pair<std::size_t, std::string>>{
             {table, "a table that the head does not"},
             {table + 1, "beyond the scene's slots"},
             {row + 2, "outside the range"},
             {row + offsetof(Controls, jump), "jump cannot be 127"},
         }) {
        std::vector<std::string> pieces = good;
        pieces[4][at] = 127;
        if (at == table) pieces[4].insert(at, 1, '\xff');  // There are more than 127 tables.
        EXPECT_THAT(error_of(check(sealed(pieces))), HasSubstr(message));
    }
    std::vector<std::string> pieces = good;
    pieces[4].pop_back();
    EXPECT_THAT(error_of(check(sealed(pieces))), HasSubstr("a tick is not whole"));
}

TEST_F(Replay, WhatIsNoReplayIsRefused) {
    EXPECT_THAT(error_of(check("")), HasSubstr("a.fxr: the file is empty"));
    EXPECT_THAT(error_of(check(std::string(100, 'x'))), HasSubstr("a.fxr: this is not a replay"));
    EXPECT_THAT(error_of(verify(game(), folder / "absent.fxr")), HasSubstr("absent.fxr: cannot open"));
}

TEST_F(Replay, AFullDiskIsAnError) {
    SmallDisk tiny{100};
    std::ostream no_room{&tiny};
    EXPECT_THAT(error_of(Recorder::start(World{rules()}, no_room)), HasSubstr("cannot write"));

    SmallDisk small{record(0, 0).bytes.size() + 200};
    std::ostream out{&small};
    Recorder recorder = *Recorder::start(World{rules()}, out);
    const Inputs inputs{recorder.world().rules()};
    while (recorder.world().tick() < 100 && recorder.step(inputs)) {
    }
    EXPECT_EQ(recorder.world().tick(), 20) << "there is room for one second, and not for two";
    EXPECT_THAT(error_of(recorder.finish()), HasSubstr("cannot write"));
}

}  // namespace
}  // namespace fixstep::sample
