// A game whose names a later release takes for standard ones. add_later_subject stands for that release.
#include <fixstep/sim/health.hpp>

#include <fixstep/sim/world.hpp>
#include "shell.hpp"

namespace fixstep {
namespace {

namespace later {
struct Trellis {
    Fixed rungs = 9;
};
FIXSTEP_COMPONENT(Trellis, "fixstep.trellis", rungs);
struct TrellisTuning {
    Fixed grip = 2;
};
FIXSTEP_TUNING(TrellisTuning, "fixstep.trellis.tuning", grip);
struct TeamTuning {
    Fixed colour = 5;
    Fixed size = 6;
};
FIXSTEP_TUNING(TeamTuning, "fixstep.team.tuning", colour, size);
struct Dash {
    Fixed dash;
};
FIXSTEP_TUNING(Dash, "fixstep.character.dash", dash);
struct Moves {
    bool climb = false;
};
FIXSTEP_RECORD(Moves, "fixstep.moves", climb);
struct Grab {};
FIXSTEP_RECORD(Grab, "fixstep.grab");
struct Climbed {
    Entity entity;
    Fixed rungs;
};
FIXSTEP_RECORD(Climbed, "fixstep.climbed", entity, rungs);

void climb(World& world) {
    for (auto [entity, trellis, tuning] : world.each<Trellis, TrellisTuning>()) {
        for ([[maybe_unused]] const auto grab : world.commands<Grab>()) trellis.rungs += tuning.grip;
        if (world.input<Moves>(0).climb) world.emit(Climbed{entity, trellis.rungs});
    }
}

void add_later_subject(RulesBuilder& builder) {
    builder.component<Trellis>().component<TrellisTuning>().component<TeamTuning>().component<Dash>();
    builder.input<Moves>().command<Grab>().event<Climbed>().system(Phase::movers, "fixstep.trellises", climb);
}
}  // namespace later

namespace own {
struct Trellis {
    std::int32_t height = 1;
};
FIXSTEP_COMPONENT(Trellis, "trellis", height);
struct Colour {
    std::int32_t colour = 0;
};
FIXSTEP_COMPONENT(Colour, "team.colour", colour);
struct Dash {
    std::int32_t dash = 0;
};
FIXSTEP_COMPONENT(Dash, "character.dash", dash);
struct Hands {
    std::int32_t climb = 0;
};
FIXSTEP_RECORD(Hands, "hands", climb);
struct Grab {
    std::int32_t force = 0;
};
FIXSTEP_RECORD(Grab, "grab", force);
struct Climbed {
    Entity entity;
    std::int32_t height = 0;
};
FIXSTEP_RECORD(Climbed, "climbed", entity, height);

void climb(World& world) {
    for (auto [entity, trellis, dash] : world.each<Trellis, Dash>()) {
        for (auto [player, grab] : world.commands<Grab>()) trellis.height += grab.force * dash.dash;
        if (world.input<Hands>(0).climb > 2) world.emit(Climbed{entity, trellis.height});
    }
}

RulesBuilder added_to(RulesBuilder game) {
    game.component<Trellis>().component<Colour>().component<Dash>().input<Hands>().command<Grab>().event<Climbed>();
    return game.system(Phase::damage, "trellises", climb).system_before("trellises", "before", [](World&) {});
}
}  // namespace own

class LaterNames : public Shell {
protected:
    LaterNames() { later_release.add_standard(later::add_later_subject); }

    /// The hashes, the events and a trace.
    std::string play() {
        ask("run scene.toml --inputs log.csv --ticks 4 --record m.fxr --hashes h --events e --trace t " + watch);
        ask("verify m.fxr");
        return folder.read("h") + folder.read("e") + folder.read("t");
    }

    RulesBuilder later_release = RulesBuilder::standard();
    std::string watch;
};

TEST_F(LaterNames, AGameThatHasThemPlaysJustAsBefore) {
    folder.write("scene.toml", "[[entity]]\nname = 'hero'\ntrellis = 3\ncharacter = { player = 0, dash = 2 }\n");
    folder.write("log.csv", "tick,climb,command,payload\n0,3,,\n1,,grab,\"{\"\"force\"\": 5}\"\n");
    watch = "--watch trellis.height,character.dash.dash";
    game = own::added_to(RulesBuilder::standard());
    const std::string before = play(), state = ask("dump m.fxr");
    EXPECT_THAT(before, testing::HasSubstr(R"({"tick": 2, "type": "climbed", "entity": "hero", "height": 13})"));

    game = own::added_to(later_release);
    EXPECT_EQ(play(), before);
    EXPECT_EQ(ask("dump m.fxr"), state);
    ask("export m.fxr --inputs log.csv");
    EXPECT_EQ(play(), before);
}

TEST_F(LaterNames, AGamesKeyInAStandardTableWinsAndAShortFormStays) {
    game = own::added_to(later_release);
    folder.write("scene.toml",
                 "[[entity]]\nteam = { name = 'red', colour = 3, size = 7 }\n[[entity]]\nteam = 'blue'\n");
    ask("run scene.toml --ticks 0 --record m.fxr");
    const std::string state = ask("dump m.fxr --json");
    EXPECT_THAT(state, testing::HasSubstr(R"("team.colour": {"colour": 3})"));
    EXPECT_THAT(state, testing::HasSubstr(R"("team.tuning": {"colour": 5, "size": 7})"));
    EXPECT_THAT(state, testing::HasSubstr(R"("team": {"name": "blue"})"));
}

TEST_F(LaterNames, AnotherGameHasThemByTheirShortNames) {
    game = later_release;
    folder.write("scene.toml", "[[entity]]\nname = 'wall'\ntrellis = { rungs = 4, grip = 3 }\n");
    folder.write("log.csv", "tick,climb,command\n0,1,\n1,,grab\n");
    watch = "--watch trellis.grip";
    EXPECT_THAT(play(), testing::HasSubstr(R"({"tick": 2, "type": "climbed", "entity": "wall", "rungs": 7})"));
    game.remove_system("trellises");
    EXPECT_THAT(play(), testing::Not(testing::HasSubstr("climbed")));
}

TEST_F(LaterNames, ThoseThatAreShadowedAnswerToTheirFullNames) {
    game = own::added_to(later_release);
    folder.write("scene.toml", "[[entity]]\nname = 'wall'\n'fixstep.trellis' = { rungs = 4, grip = 3 }\n");
    folder.write("log.csv", "tick,fixstep.climb,command\n0,1,\n1,,fixstep.grab\n");
    EXPECT_THAT(play(), testing::HasSubstr(R"({"tick": 2, "type": "fixstep.climbed", "entity": "wall", "rungs": 7})"));
}

}  // namespace
}  // namespace fixstep
