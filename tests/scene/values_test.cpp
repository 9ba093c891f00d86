#include <fixstep/sim/entities.hpp>

#include "scene/scene_file.hpp"

namespace fixstep {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Stop {
    Vec3 at;
    Ticks wait{7};
};
FIXSTEP_RECORD(Stop, "stop", at, wait);

struct Turret {
    Entity target;
    PrefabId shell;
    Axis sweep;
    Quat rest;
    Stop home;
    List<Stop, 2> stops;
    List<PrefabId, 3> spares;
    List<std::int32_t, 3> bursts;
    std::array<std::uint8_t, 2> colours{};
    std::int8_t team = 0;
    bool armed = false;
    Padding<4> padding;
    Key salt;
};
FIXSTEP_COMPONENT(Turret, "turret", target, shell, sweep, rest, home, stops, spares, (bursts, between(1, 9)), colours,
                  team, armed, padding, salt);

struct Boss {};
FIXSTEP_COMPONENT(Boss, "boss");

struct Contest {
    Entity flag;
    Ticks length;
};
FIXSTEP_RECORD(Contest, "contest", flag, length);

class SceneValues : public SceneFile {
protected:
    SceneValues() { builder.component<Turret>().component<Boss>().singleton<Contest>(); }

    Fixed number(const std::string& text) { return component<Transform>("position = [" + text + ", 0, 0]").position.x; }
    std::vector<std::string> turret_problems(const std::string& keys) {
        return problems("[[entity]]\nturret = { " + keys + " }");
    }
};

TEST_F(SceneValues, NumbersComeFromTheirTextAndNotFromADouble) {
    // A double has too few bits for the first, and turns the second into a tie.
    EXPECT_EQ(number("2000000000.0000000003").raw(), Fixed{2'000'000'000}.raw() + 1);
    EXPECT_EQ(number("0.000000000116415321826934814453124999").raw(), 0);
    EXPECT_EQ(number("0.000000000116415321826934814453125").raw(), 1);
    EXPECT_EQ(number("+1_0.2_5E0_1"), 102.5_fx);
    EXPECT_EQ(number("0x1e"), 30);
    EXPECT_EQ(number("0b101"), 5);
}

TEST_F(SceneValues, FindsEachNumberOnOneLongLineOfManyScripts) {
    std::string line = "entity = [";
    for (int i = 0; i < 20'000; ++i)
        line += "{name='é勇😀" + std::to_string(i) + "',\tposition=[" + std::to_string(i) + ".5,0,-0.1]},";
    const Scene loaded = scene("# ü\r\n" + line + "]\r\n");
    ASSERT_EQ(loaded.entities.size(), 20'000U);
    for (std::size_t i = 0; i < loaded.entities.size(); ++i) {
        ASSERT_EQ(loaded.entities[i].find<Transform>()->position, (Vec3{i + 0.5_fx, 0, -0.1_fx}));
    }
}

TEST_F(SceneValues, NamesTheKeyOfANumberThatIsNoneOrTooLarge) {
    for (const std::string bad :
         {"nan", "-inf", "1e12", "3000000000", "1e999", "99999999999999999999", "'1'", "1979-05-27"}) {
        EXPECT_THAT(problems("[[entity]]\nposition = [0, " + bad + ", 0]"), one_problem(2, "position")) << bad;
    }
    EXPECT_THAT(problems("[[entity]]\nposition = [0, 0]"), one_problem(2, "three numbers"));
}

TEST_F(SceneValues, IntegersAreWholeAndFitTheirWidth) {
    EXPECT_EQ(component<Turret>("turret.team = -128.0").team, -128);
    EXPECT_EQ(component<Turret>("turret.team = 1.2e2").team, 120);
    EXPECT_EQ(component<Turret>("turret.salt = 9223372036854775807").salt.value, std::uint64_t{INT64_MAX});
    EXPECT_THAT(turret_problems("team = 60.5"), one_problem(2, "turret.team must be a whole number, not 60.5"));
    EXPECT_THAT(turret_problems("team = 1.00000000000000000001"), one_problem(2, "whole number"));
    EXPECT_THAT(turret_problems("team = 128"), one_problem(2, "from -128 to 127"));
    EXPECT_THAT(turret_problems("colours = [0, 256]"), one_problem(2, "turret.colours[1] must be from 0 to 255"));
    EXPECT_THAT(turret_problems("salt = -1"), one_problem(2, "turret.salt must be from 0"));
    EXPECT_THAT(turret_problems("sweep = 40000"), one_problem(2, "turret.sweep is too large"));
    EXPECT_THAT(turret_problems("armed = 1"), one_problem(2, "true or false"));
}

TEST_F(SceneValues, DurationsRoundToTheNearestTickOfTheScene) {
    EXPECT_EQ(component<Lifetime>("lifetime = 1.0\n[world]\ntick_rate = 144").left.count, 144);
    EXPECT_EQ(component<Lifetime>("lifetime = 0.024999999999999").left.count, 1);
    EXPECT_EQ(component<Lifetime>("lifetime = 0.025").left.count, 2);
    EXPECT_EQ(component<Lifetime>("lifetime = 75e-3").left.count, 5);
    EXPECT_THAT(problems("[[entity]]\nlifetime = -1"), one_problem(2, "seconds, not -1"));
}

TEST_F(SceneValues, AGamesOwnTypesLoadFromTheirDeclarations) {
    const Scene loaded = scene(R"(
        singleton.contest = { flag = "later", length = 10 }
        prefab = { dud = {}, shell = {} }
        [[entity]]
        boss = {}
        [entity.turret]
        target = "later"
        shell = "shell"
        sweep = 0.1
        rest = [0, 0, 90]
        home.at = [1, 2, 3]
        stops = [{ at = [4, 5, 6] }, { wait = 0.5 }]
        bursts = [3, 9]
        colours = [1, 255]
        armed = true
        [[entity]]
        name = "later")");
    const Turret& turret = *loaded.entities[0].find<Turret>();
    EXPECT_EQ(turret.target, Scene::reference(1));
    EXPECT_EQ(loaded.prefabs[turret.shell.index].name, "shell");
    EXPECT_EQ(turret.sweep, Axis{0.1_fx});
    EXPECT_EQ(turret.rest, Quat::from_euler({0, 0, 90}));
    EXPECT_EQ(turret.home.at, (Vec3{1, 2, 3}));
    EXPECT_EQ(turret.stops[0].at, (Vec3{4, 5, 6}));
    EXPECT_EQ(turret.stops[0].wait.count, 7);
    EXPECT_EQ(turret.stops[1].wait.count, 30);
    EXPECT_EQ(std::vector(turret.bursts.begin(), turret.bursts.end()), (std::vector{3, 9}));
    EXPECT_THAT(turret.colours, ElementsAre(1, 255));
    EXPECT_TRUE(turret.armed);
    EXPECT_NE(loaded.entities[0].find("boss"), nullptr);
    EXPECT_EQ(loaded.singletons.find<Contest>()->flag, Scene::reference(1));
    EXPECT_EQ(loaded.singletons.find<Contest>()->length.count, 600);
    EXPECT_THAT(problems_of(builder.build(loaded)), IsEmpty());
}

TEST_F(SceneValues, AShorterListLeavesNothingOfThePrefabs) {
    const Scene loaded = scene(R"(
        prefab.gun.turret = { spares = ["gun", "gun", "gun"], shell = "gun" }
        entity = [{ prefab = "gun", turret = { spares = ["gun"], shell = "" } }])");
    List<PrefabId, 3> expected;
    expected.push_back({0});
    EXPECT_TRUE(loaded.entities[0].find<Turret>()->spares == expected);
    EXPECT_FALSE(loaded.entities[0].find<Turret>()->shell);
}

TEST_F(SceneValues, ChecksListsTablesAndReferences) {
    EXPECT_THAT(turret_problems("bursts = [1,\n10]"), one_problem(3, "turret.bursts[1] must be from 1 to 9, not 10"));
    EXPECT_THAT(turret_problems("bursts = [1, 1, 1, 1]"), one_problem(2, "at most 3"));
    EXPECT_THAT(turret_problems("colours = [1]"), one_problem(2, "an array of 2"));
    EXPECT_THAT(turret_problems("stops = [{ wiat = 1 }]"),
                one_problem(2, R"(in turret.stops[0]; did you mean "wait"?)"));
    EXPECT_THAT(problems("[[entity]]\nboss = true"), one_problem(2, "boss must be {}"));
    EXPECT_THAT(problems("[[entity]]\nname = 'hero'\nturret.target = 'hreo'"),
                one_problem(3, R"(did you mean "hero"?)"));
    EXPECT_THAT(problems("[singleton.contset]"), one_problem(1, R"(did you mean "contest"?)"));
}

TEST_F(SceneValues, AReferenceToAFaultyEntityIsNoSecondProblem) {
    EXPECT_THAT(problems("[[entity]]\nturret.target = 'b'\n[[entity]]\nname = 'b'\nboss = 1"), one_problem(5, "boss"));
}

}  // namespace
}  // namespace fixstep
