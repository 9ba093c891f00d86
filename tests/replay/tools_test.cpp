// Seeking, cutting, comparing, dumping and exporting.
#include <fixstep/core/hash.hpp>
#include <fixstep/replay/diff.hpp>
#include <fixstep/replay/input_log.hpp>
#include <fixstep/replay/outputs.hpp>
#include <fixstep/replay/player.hpp>

#include "inputs/coder.hpp"
#include "replay/recordings.hpp"

namespace fixstep::sample {
namespace {

using testing::HasSubstr;

std::string in_words(const Difference& found) {
    return found.entity + " " + found.field + " " + found.a + " " + found.b;
}

/// Every field takes any value, the extremes among them.
void drive_wildly(std::int64_t tick, Inputs& inputs) {
    Random random{static_cast<std::uint64_t>(tick)};
    const auto any = [&] {
        const auto bits = static_cast<std::int64_t>(random.bits());
        return Fixed::from_raw(bits >> random.below(64));
    };
    const auto below = [&](std::uint32_t end) { return static_cast<std::uint32_t>(random.below(end)); };
    inputs.clear_commands();
    inputs.set(tick % 7 < 3 ? 0 : 1,
               Controls{.forward = any(), .yaw = any(), .pitch = round(any()), .use = tick % 3 == 0});
    inputs.set(0, Gadget{any(), static_cast<std::int16_t>(random.bits()), tick % 2 == 0, Stance{tick % 5 == 0}});
    Decree decree{.target{any(), any(), 1.125_fx}, .delay{below(9999)}, .ticket{random.bits()}, .build{0}};
    for (const Entity unit : {inputs.rules().entity("floor"), Entity{below(9), 1 + below(3)}, Entity{}})
        decree.units.push_back(unit);
    for (std::uint32_t left = below(3); left > 0; --left) inputs.add_command(left % 2, decree);
}

TEST(Seeking, ReachesAnyTickFromAnyOther) {
    const Recording recording = record(95);
    ReplayPlayer player = *ReplayPlayer::open(game(), *opened(recording.bytes));
    for (const std::int64_t tick : {57, 58, 95, 0, 20, 19, 21, 40, 40, 94, 1}) {
        ASSERT_TRUE(player.seek(tick));
        EXPECT_EQ(player.world().hash(), recording.hashes[static_cast<std::size_t>(tick)]);
        EXPECT_EQ(player.at_end(), tick == 95);
    }
    EXPECT_THAT(error_of(player.seek(96)), HasSubstr("there is no tick 96; the replay holds ticks 0 to 95"));
}

TEST(Seeking, SimulatesOnlyFromTheKeyframeBefore) {
    int steps = 0;
    const RulesBuilder counting = game().replace_system("score", [&](World& world) {
        keep_score(world);
        ++steps;
    });
    ReplayPlayer player = *ReplayPlayer::open(counting, *opened(record(95).bytes));
    ASSERT_TRUE(player.seek(87));
    EXPECT_EQ(steps, 7);
    ASSERT_TRUE(player.seek(81));
    EXPECT_EQ(steps, 8);
    EXPECT_EQ(player.world().events<Decree>().size(), 3U) << "the events that led there";
}

TEST(Seeking, APlayerThatHasGoneWrongSaysSoAndIsPutRight) {
    ReplayPlayer player = *ReplayPlayer::open(game_that_slips_at(14), *opened(record(25).bytes));
    while (!player.at_end()) {
        ASSERT_TRUE(player.step());
        const std::int64_t tick = player.world().tick();
        EXPECT_EQ(player.in_sync(), tick <= 14 || tick == 20 || tick == 25) << tick;
    }
}

TEST(Cutting, GivesAReplayOfJustThatRange) {
    const Recording recording = record(95);
    std::ostringstream clip;
    ASSERT_TRUE(cut(game(), *opened(recording.bytes), {33, 71}, clip));
    const Verdict verdict = *verdict_on(clip.str());
    EXPECT_TRUE(verdict.ok() && verdict.replay.complete);
    EXPECT_EQ(verdict.hash, recording.hashes[71]);
    EXPECT_THAT(verdict.replay.keyframes, testing::ElementsAre(33, 40, 60, 71));
    EXPECT_THAT(error_of(cut(game(), *opened(recording.bytes), {9, 8}, clip)), HasSubstr("after its end"));
}

TEST(Diffing, NamesTheInputAndTheFieldsThatItChanged) {
    const Replay a = *opened(record(50).bytes);
    const Replay b = *opened(record(50, game(), [](std::int64_t tick, Inputs& inputs) {
                                 drive(tick, inputs);
                                 if (tick == 31) inputs.set(1, Gadget{.gear = -268});
                             }).bytes);
    EXPECT_TRUE(diff(game(), a, a)->same);
    const ReplayDiff found = *diff(game(), a, b);
    EXPECT_FALSE(found.same);
    EXPECT_EQ(std::tuple(found.first_input_difference, found.first_state_difference, found.fields_tick),
              std::tuple(31, 32, 32));
    EXPECT_EQ(in_words(found.inputs.at(0)), "player 1 gear -269 -268");
    ASSERT_EQ(found.fields.size(), 2U);
    EXPECT_EQ(found.fields[1].field, "total.points");
    EXPECT_EQ(std::stoi(found.fields[1].b) - std::stoi(found.fields[1].a), 1);
}

TEST(Diffing, AStateThatCannotBeSimulatedIsReadFromAKeyframe) {
    const Replay a = *opened(record(50).bytes), b = *opened(record(50, game_that_slips_at(37)).bytes);
    for (const RulesBuilder& builder : {game(), RulesBuilder::standard()}) {
        const ReplayDiff found = *diff(builder, a, b);
        EXPECT_EQ(found.first_input_difference, std::nullopt);
        EXPECT_EQ(std::tuple(found.first_state_difference, found.fields_tick), std::tuple(38, 40));
        EXPECT_EQ(std::stoi(found.fields.at(0).b) - std::stoi(found.fields.at(0).a), 3);
    }
}

TEST(Diffing, AShorterReplayIsNotTheSame) {
    const ReplayDiff found = *diff(game(), *opened(record(30).bytes), *opened(record(31).bytes));
    EXPECT_FALSE(found.same || found.first_input_difference || found.first_state_difference);
}

TEST(Dumping, AnotherGameReadsTheKeyframes) {
    const Replay replay = *opened(record(45).bytes);
    ReplayPlayer player = *ReplayPlayer::open(game(), replay);
    ASSERT_TRUE(player.seek(40));
    const std::string json = *dump(RulesBuilder{}, replay, 40);
    EXPECT_EQ(json, dump(player.world()));
    const std::int32_t points = player.world().find<Total>(player.world().rules().entity("board"))->points;
    EXPECT_THAT(json, HasSubstr(R"("total": {"points": )" + std::to_string(points) + "}"));
    EXPECT_THAT(json, HasSubstr(R"("walk_speed": 6,)"));
    EXPECT_THAT(error_of(dump(RulesBuilder{}, replay, 41)), HasSubstr("tick 40 is a keyframe"));
    EXPECT_THAT(error_of(dump(game_that_slips_at(0), replay, 41)), HasSubstr("does not give the recorded state"));
}

TEST(Exporting, TheInputsReadBackAsTheyWereGiven) {
    std::ostringstream csv;
    ASSERT_TRUE(write_inputs(csv, *opened(record(200, game(), drive_wildly).bytes)));
    const Rules own = rules();
    const Result<InputLog> log = InputLog::parse(own, csv.str(), "log.csv");
    ASSERT_EQ(error_of(log), "");
    InputLog::Cursor cursor{*log};
    Inputs given{own}, read{own};
    for (std::int64_t tick = 0; tick < 200; ++tick) {
        drive_wildly(tick, given);
        cursor.apply(tick, read);
        ASSERT_EQ(read.get<Gadget>(0).gear, given.get<Gadget>(0).gear);
        ASSERT_EQ(read.get<Controls>(1).yaw, given.get<Controls>(1).yaw);
        ASSERT_EQ(read.get<Controls>(0).pitch, given.get<Controls>(0).pitch);
        ASSERT_TRUE(std::equal(read.commands().begin(), read.commands().end(), given.commands().begin(),
                               given.commands().end()))
            << tick;
    }
}

TEST(Exporting, TheHashesOfARange) {
    const Recording recording = record(30);
    std::ostringstream text;
    ASSERT_TRUE(write_hashes(text, *opened(recording.bytes), {21, 22}));
    EXPECT_EQ(text.str(),
              "21 " + format_hash(recording.hashes[21]) + "\n22 " + format_hash(recording.hashes[22]) + "\n");
}

TEST(InputCode, AnyNumberComesBackAtAnyOrder) {
    for (unsigned order = 0; order < 64; ++order) {
        const std::vector<std::uint64_t> values{0,         1, (1ULL << order) - 1, 1ULL << order, 0x123456789abcdef,
                                                UINT64_MAX};
        detail::BitWriter out;
        for (const std::uint64_t value : values) out.number(value, order);
        detail::BitReader in{out.bytes()};
        for (const std::uint64_t value : values) ASSERT_EQ(in.number(order), value);
        ASSERT_TRUE(in.ok() && in.at_end());
    }
}

TEST(InputCode, NoiseIsRefusedOrIsAWellFormedInput) {
    const Rules own = rules();
    const detail::InputSchema schema{own.tables()};
    Random random{5};
    int accepted = 0;
    for (int i = 0; i < 3000; ++i) {
        std::vector<std::byte> noise(random.below(40));
        for (std::byte& byte : noise) byte = static_cast<std::byte>(random.bits());
        detail::BitReader in{noise};
        detail::PlayerInput input;
        if (!detail::InputCoder{schema}.read(in, input)) continue;
        ++accepted;
        for (const Leaf& leaf : schema.leaves) ASSERT_LE(leaf.read(input.held.data()), leaf.high);
        for (const auto& [kind, row] : input.commands)
            ASSERT_EQ(schema.commands.at(kind)->layout.malformed(row.data()), std::nullopt);
    }
    EXPECT_GT(accepted, 100);
}

}  // namespace
}  // namespace fixstep::sample
