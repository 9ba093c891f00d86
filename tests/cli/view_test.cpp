#include <fixstep/sim/world.hpp>

#include "shell.hpp"

namespace fixstep {
namespace {

class View : public Shell {
protected:
    void SetUp() override {
        Shell::SetUp();
        ask("run scene.toml --inputs log.csv --ticks 100 --record a.fxr");
    }

    /// 2,000 entities that are not static, but cost next to nothing to simulate.
    void record_crowd(int ticks) {
        std::string scene;
        for (int i = 0; i < 2000; ++i) scene += "[[entity]]\nspawn_point = {}\n";
        folder.write("crowd.toml", scene);
        ask("run crowd.toml --record crowd.fxr --ticks " + std::to_string(ticks));
    }
};

TEST_F(View, GivesTheSamePageForTheSameReplayWhereverItIs) {
    EXPECT_THAT(ask("view a.fxr -o a.html"), testing::StartsWith("wrote a.html, "));
    folder.write("deep/a.fxr", folder.read("a.fxr"));
    ask("view deep/a.fxr -o again.html");
    ask("view a.fxr -o part.html --from 1");
    EXPECT_TRUE(folder.read("a.html") == folder.read("again.html"));
    EXPECT_FALSE(folder.read("a.html") == folder.read("part.html"));
}

TEST_F(View, NeverWritesOverAReplay) {
    const std::string replay = folder.read("a.fxr");
    folder.write("b.fxr", replay);
    EXPECT_THAT(refusal("view a.fxr -o ./a.fxr"), testing::HasSubstr("the replay"));
    EXPECT_THAT(refusal("view a.fxr b.fxr -o b.fxr"), testing::HasSubstr("the other replay"));
    EXPECT_TRUE(folder.read("a.fxr") == replay && folder.read("b.fxr") == replay);
}

TEST_F(View, KeepsAnOldPageWhenItRefuses) {
    std::string damaged = folder.read("a.fxr");
    damaged[damaged.size() - 300] ^= 1;
    folder.write("damaged.fxr", damaged);
    folder.write("a.html", "old");
    EXPECT_THAT(refusal("view missing.fxr -o a.html"), testing::HasSubstr("missing.fxr"));
    EXPECT_THAT(refusal("view a.fxr damaged.fxr -o a.html"), testing::HasSubstr("damaged.fxr"));
    EXPECT_THAT(refusal("view a.fxr --from 50 --to 101 -o a.html"), testing::HasSubstr("101"));
    EXPECT_EQ(folder.read("a.html"), "old");
}

TEST_F(View, TakesARangeThatOnlyTheLongerOfTwoReplaysHasAllOf) {
    ask("run scene.toml --ticks 200 --record long.fxr");
    ask("view a.fxr long.fxr --from 50 --to 150 -o a.html");
    EXPECT_THAT(refusal("view a.fxr long.fxr --from 120 -o a.html"), testing::HasSubstr("a.fxr"));
}

TEST_F(View, ShowsAnIncompleteReplayWithAWarning) {
    const std::string replay = folder.read("a.fxr");
    folder.write("short.fxr", replay.substr(0, replay.size() - 200));
    const Outcome outcome = call("view short.fxr -o a.html");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, testing::HasSubstr("short.fxr: it is incomplete"));
}

TEST_F(View, WarnsFromWhichTickItSimulatesOtherThanWasRecorded) {
    bool is_faulty = false;
    game.system(Phase::damage, "fault", [&is_faulty](World& world) {
        if (is_faulty && world.tick() == 10) world.despawn(world.rules().entity("hero"));
    });
    ask("run scene.toml --ticks 100 --keyframes 30 --record b.fxr");
    is_faulty = true;
    const Outcome outcome = call("view b.fxr -o b.html");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, testing::HasSubstr("b.fxr: this build does not give the recorded state at tick 11"));
}

TEST_F(View, SaysFromWhichTickContactsDoNotFit) {
    std::string scene = "[[entity]]\nposition = [0, 0, -0.5]\ncollider = { shape = \"box\", size = [2000, 9, 1] }\n";
    for (int i = 0; i < 500; ++i) {
        scene += "[[entity]]\nposition = [" + std::to_string(2 * i - 500) + ", 0, 0.5]\n";
        scene += "collider = { shape = \"box\", size = [1, 1, 1] }\nbody = { mass = 1, sleeps = false }\n";
    }
    folder.write("boxes.toml", scene);
    ask("run boxes.toml --record boxes.fxr --ticks 260");
    // Each box rests on four points from tick 1 on, which makes the limit in 250 ticks.
    const Outcome whole = call("view boxes.fxr -o a.html");
    EXPECT_EQ(whole.status, 0);
    EXPECT_THAT(whole.err, testing::HasSubstr("no room for contacts from tick 251 on; to see those, use --from 251"));
    EXPECT_EQ(call("view boxes.fxr --from 251 -o a.html").err, "");
}

TEST_F(View, RefusesTooManyPosesAndSuggestsARange) {
    record_crowd(2500);
    EXPECT_THAT(refusal("view crowd.fxr -o a.html"),
                testing::AllOf(testing::HasSubstr("crowd.fxr: ticks 0 to 2500 are too much"),
                               testing::HasSubstr("--from 0 --to 1249")));
    EXPECT_THAT(ask("view crowd.fxr --from 10 --to 12 -o a.html --json"), testing::HasSubstr(R"("rounded": false)"));
}

}  // namespace
}  // namespace fixstep
