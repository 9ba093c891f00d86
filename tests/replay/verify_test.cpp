#include <fixstep/sim/internal/saved_state.hpp>
#include "file/writer.hpp"
#include "replay/recordings.hpp"

namespace fixstep::sample {
namespace {

using testing::HasSubstr;

/// A match whose score is raised at one tick, by a forger who makes all that follows agree with that. With a break,
/// the replay says so.
std::string doctored(std::int64_t at, bool as_break) {
    World world{rules()};
    Snapshot snapshot;
    const auto saved = [&] {
        if (world.tick() == at) world.find<Total>(world.rules().entity("board"))->points = 12345;
        world.save(snapshot);
        return detail::SavedState::bytes(snapshot);
    };
    std::ostringstream out;
    const auto first = saved();
    detail::ReplayWriter writer{out,  detail::Preface::of(world.rules()), {.keyframe_interval = 20}, 0, world.hash(),
                                first};
    const std::vector idle(2, writer.schema().neutral);
    while (world.tick() < 70) {
        world.step(Inputs{world.rules()});
        const auto state = saved();
        if (as_break && world.tick() == at) {
            writer.add_break(idle, world.hash(), state);
            continue;
        }
        writer.add_tick(idle, world.hash());
        if (writer.is_keyframe_due()) writer.add_keyframe(state);
    }
    writer.finish();
    return out.str();
}

TEST(Verifying, NamesTheFirstBadTickAndTheFieldsWithAnyNumberOfThreads) {
    const Recording recording = record(95);
    for (const std::uint32_t jobs : {1U, 2U, 7U}) {
        EXPECT_EQ(verdict_on(recording.bytes, game(), {.jobs = jobs})->hash, recording.hashes.back());
        const Verdict verdict = *verdict_on(recording.bytes, game_that_slips_at(33), {.jobs = jobs});
        EXPECT_EQ(verdict.first_bad_tick, 34);
        EXPECT_EQ(verdict.recorded_hash, recording.hashes[34]);
        EXPECT_EQ(verdict.differences_tick, 40);
        ASSERT_EQ(verdict.differences.size(), 1U);
        EXPECT_EQ(verdict.differences[0].entity + " " + verdict.differences[0].field, "board total.points");
    }
}

TEST(Verifying, AForgedKeyframeFailsThoughEachStretchAgreesWithItself) {
    for (const std::uint32_t jobs : {1U, 4U}) {
        const Verdict verdict = *verdict_on(doctored(40, false), game(), {.jobs = jobs});
        EXPECT_EQ(verdict.first_bad_tick, 40);
        EXPECT_EQ(verdict.differences.at(0).a, "12345");
    }
}

TEST(Verifying, AKeyframeThatIsNotItsHashFails) {
    const auto idle = [](std::int64_t, Inputs&) {};
    const RecordOptions plain{.keyframe_interval = 20, .compress = false};
    std::vector<std::string> pieces = pieces_of(record(World{rules()}, 20, plain, idle).bytes);
    const std::vector<std::string> other =
        pieces_of(record(World{rules(game_that_slips_at(5))}, 20, plain, idle).bytes);
    pieces[7] = pieces[7].substr(0, content_start + 16) + other[7].substr(content_start + 16);
    pieces.resize(8);
    const Verdict verdict = *verdict_on(sealed(pieces));
    EXPECT_EQ(verdict.first_bad_tick, 20);
    EXPECT_EQ(verdict.hash, verdict.recorded_hash);
}

TEST(Verifying, ABreakIsReportedAndIsNotForLeaderboards) {
    const std::string bytes = doctored(33, true);
    const Verdict verdict = *verdict_on(bytes, game(), {.jobs = 2});
    EXPECT_TRUE(verdict.ok());
    EXPECT_THAT(verdict.replay.breaks, testing::ElementsAre(33));
    EXPECT_EQ(verdict_on(bytes, game(), {.scene = rules()})->rejection, "it has a break at tick 33");

    std::ostringstream clip;
    ASSERT_TRUE(cut(game(), *opened(bytes), {25, 50}, clip));
    EXPECT_TRUE(verdict_on(clip.str())->ok());
    EXPECT_THAT(opened(clip.str())->info().breaks, testing::ElementsAre(33));
}

/// An idle match of one tick, with a glossary of the forger's choice.
std::string with_glossary(const std::function<void(detail::Glossary&)>& forge) {
    std::vector<std::string> pieces = pieces_of(record(World{rules()}, 1, {.compress = false}).bytes);
    detail::Glossary glossary = *detail::Glossary::of(rules());
    forge(glossary);
    const std::vector<std::byte> bytes = glossary.encode();
    pieces[2] =
        pieces[2].substr(0, content_start) + std::string{reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    std::string file = sealed({pieces.begin(), pieces.end() - 2});
    if (!opened(file)) return file;
    std::ostringstream whole;
    EXPECT_TRUE(cut(game(), *opened(file), {}, whole));
    return whole.str();
}

TEST(Verifying, AForgedGlossaryIsNoticed) {
    using detail::Glossary;
    const VerifyOptions strict{.scene = rules()};
    EXPECT_TRUE(verdict_on(with_glossary([](Glossary&) {}), game(), strict)->ok());
    const std::string renamed = with_glossary([](Glossary& g) { g.entities[1].name = "eve"; });
    const std::string retuned = with_glossary(
        [](Glossary& g) { g.tunings[g.table(Role::component, "character.tuning").index][4] ^= std::byte{1}; });
    for (const std::string& bytes : {renamed, retuned}) {
        EXPECT_EQ(verdict_on(bytes, game(), strict)->rejection, "its names, defaults or tuning are not the scene's");
    }
    const std::string doubled = with_glossary([](Glossary& g) {
        g.tables.push_back(g.tables[g.table(Role::command, "decree").index]);
        g.tunings.emplace_back();
    });
    EXPECT_THAT(error_of(verdict_on(doubled)), HasSubstr("the glossary makes no sense"));
}

TEST(Verifying, AStrangersReplayMustBeAWholeMatchOfTheScene) {
    const VerifyOptions strict{.scene = rules()};
    const auto rejection = [&](const std::string& bytes, const VerifyOptions& options) {
        EXPECT_TRUE(verdict_on(bytes)->ok()) << "it agrees with itself";
        return verdict_on(bytes, game(), options)->rejection.value_or("none");
    };
    const std::string honest = record(30).bytes;
    EXPECT_EQ(rejection(honest, strict), "none");
    EXPECT_EQ(rejection(honest, {.max_ticks = 30}), "none");
    EXPECT_EQ(rejection(honest, {.max_ticks = 29}), "it has 30 ticks, more than 29");
    EXPECT_EQ(rejection(honest.substr(0, honest.size() - 1), strict), "it was cut short");
    EXPECT_THAT(rejection(doctored(0, false), strict), HasSubstr(R"("total.points" of "board" is "12345", not "0")"));

    Scene faster = scene();
    faster.entities[1].with(CharacterTuning{.walk_speed = 6.001_fx});
    EXPECT_EQ(rejection(record(World{*game().build(faster)}, 30).bytes, strict), "it is of another scene");

    const std::string lucky = record(World{rules(), {.seed = 9}}, 30).bytes;
    EXPECT_EQ(rejection(lucky, strict), "its seed is 9, not 1");
    EXPECT_EQ(rejection(lucky, {.scene = rules(), .seed = 9}), "none");

    std::ostringstream clip;
    ASSERT_TRUE(cut(game(), *opened(honest), {.from = 20}, clip));
    EXPECT_EQ(rejection(clip.str(), strict), "it starts at tick 20, not at 0");
}

}  // namespace
}  // namespace fixstep::sample
