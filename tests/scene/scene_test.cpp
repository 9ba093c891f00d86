#include <fixstep/sim/character.hpp>

#include "scene/scene_file.hpp"

namespace fixstep {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

TEST_F(SceneFile, ReadsTheWorldAndWorksOutWhatItLeavesOpen) {
    const Settings settings = rules(R"(
        world = { tick_rate = 30.0, gravity = [0, 1, -1.62], seed = 0xff, players = 0, capacity = 0 }
        entity = [{ character = { player = 2 } }])")
                                  ->settings();
    EXPECT_EQ(settings.tick_rate, 30U);
    EXPECT_EQ(settings.gravity, (Vec3{0, 1, -1.62_fx}));
    EXPECT_EQ(settings.seed.value, 255U);
    EXPECT_EQ(settings.players, 3U);
    EXPECT_GT(settings.capacity, 1U);
}

TEST_F(SceneFile, OneTableFillsAComponentAndItsTuning) {
    const Scene loaded = scene(R"([[entity]]
        name = "hero"
        position = [1, 2, 3]
        rotation = [0, 0, 90]
        character = { player = 1, walk_speed = 4.5, aim = "absolute" })");
    const Blueprint& hero = loaded.entities[0];
    EXPECT_EQ(hero.name, "hero");
    EXPECT_EQ(hero.find<Transform>()->position, (Vec3{1, 2, 3}));
    EXPECT_THAT(rotate(hero.find<Transform>()->rotation, {1, 0, 0}), is_near({0, 1, 0}, 1e-8));
    EXPECT_EQ(hero.find<Character>()->player, 1);
    EXPECT_EQ(hero.find<CharacterTuning>()->walk_speed, 4.5_fx);
    EXPECT_EQ(hero.find<CharacterTuning>()->aim, Aim::absolute);
    EXPECT_EQ(hero.find<CharacterTuning>()->jump_speed, CharacterTuning{}.jump_speed);
}

TEST_F(SceneFile, AComponentOfOneFieldMayBeItsBareValue) {
    EXPECT_EQ(component<Velocity>("velocity = [1, 0, 2]").linear, (Vec3{1, 0, 2}));
    EXPECT_EQ(component<Velocity>("velocity.linear = [1, 0, 2]").linear, (Vec3{1, 0, 2}));
    EXPECT_EQ(component<Lifetime>("lifetime = 2").left.count, 120);
    EXPECT_EQ(component<Scale>("scale = 0.5").factor, (Vec3{0.5_fx, 0.5_fx, 0.5_fx}));
    EXPECT_EQ(component<Scale>("scale = [1, 2, 3]").factor, (Vec3{1, 2, 3}));
}

TEST_F(SceneFile, OverridesAChainOfPrefabsKeyByKey) {
    const Scene loaded = scene(R"(
        prefab.a_pole = { prefab = "z_post", collider.height = 5, lifetime = 1 }
        prefab.z_post = { position = [1, 1, 1], collider = { shape = "capsule", radius = 0.5, height = 2 } }
        entity = [{ prefab = "a_pole", collider.radius = 0.25, rotation = [0, 0, 180] }])");
    const Blueprint& pole = loaded.entities[0];
    EXPECT_EQ(pole.prefab, "a_pole");
    EXPECT_EQ(pole.find<Collider>()->shape, ShapeKind::capsule);
    EXPECT_EQ(pole.find<Collider>()->radius, 0.25_fx);
    EXPECT_EQ(pole.find<Collider>()->height, 5);
    EXPECT_EQ(pole.find<Transform>()->position, (Vec3{1, 1, 1}));
    EXPECT_EQ(pole.find<Lifetime>()->left.count, 60);
    EXPECT_EQ(loaded.prefabs[1].find<Collider>()->height, 2);
}

TEST_F(SceneFile, ANewShapeKeepsOnlyTheInheritedSizesThatItUses) {
    const std::string post = "prefab.post.collider = { shape = 'capsule', radius = 0.5, height = 2 }\n";
    EXPECT_THAT(problems(post + "[[entity]]\nprefab = 'post'\ncollider.shape = 'sphere'"), IsEmpty());
    EXPECT_THAT(problems(post + "[[entity]]\nprefab = 'post'\ncollider = { shape = 'box', size = [1, 1, 1] }"),
                IsEmpty());
    EXPECT_THAT(problems(post + "[[entity]]\nprefab = 'post'\ncollider = { shape = 'sphere', height = 1 }"),
                one_problem(4, "height"));
}

TEST_F(SceneFile, FollowsALongChainOfPrefabsAndRefusesACycle) {
    std::string chain = "[prefab]\np20000.lifetime = 1\n";
    for (int i = 0; i < 20'000; ++i)
        chain += "p" + std::to_string(i) + " = { prefab = 'p" + std::to_string(i + 1) + "' }\n";
    EXPECT_EQ(scene(chain).prefabs[0].find<Lifetime>()->left.count, 60);
    EXPECT_THAT(problems("prefab.egg.prefab = 'hen'\nprefab.hen.prefab = 'egg'\n[[entity]]\nprefab = 'hen'"),
                one_problem(2, R"("hen" is made from itself, by way of "egg")"));
}

TEST_F(SceneFile, ResponsesMayNameAChannelThatIsDeclaredLater) {
    Scene loaded = scene(R"(
        world.channels = ["water"]
        prefab.pane.collider = { radius = 1, responses = { default = "ignore", glass = "block", water = "block" } }
        entity = [{ prefab = "pane", collider.responses = { default = "overlap", water = "ignore" } },
                  { collider = { radius = 1, channel = "glass" } }])");
    EXPECT_THAT(loaded.channels, ElementsAre("world", "character", "query", "projectile", "water", "glass"));
    const Channel glass = loaded.channel("glass");
    const Channel water = loaded.channel("water");
    EXPECT_EQ(loaded.prefabs[0].find<Collider>()->responses,
              Responses::all(Response::ignore).with(glass, Response::block).with(water, Response::block));
    EXPECT_EQ(loaded.entities[0].find<Collider>()->responses,
              Responses::all(Response::overlap).with(glass, Response::block).with(water, Response::ignore));
    EXPECT_EQ(loaded.entities[1].find<Collider>()->channel, glass);
}

TEST_F(SceneFile, RefusesUnknownAndSurplusChannels) {
    EXPECT_THAT(problems("[[entity]]\ncollider = { radius = 1, responses.charcter = 'ignore' }"),
                one_problem(2, R"(no channel named "charcter"; did you mean "character"?)"));
    std::string names;
    for (std::uint32_t i = 4; i < limits::channels; ++i) names += "'c" + std::to_string(i) + "',";
    EXPECT_THAT(problems("world.channels = [" + names + "]"), IsEmpty());
    EXPECT_THAT(problems("world.channels = [" + names + "'more']"), one_problem(1, "limit of 32"));
}

TEST_F(SceneFile, LoadsEachMeshOnceFromBesideTheScene) {
    folder.write("art/floor.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
    const Scene loaded = scene(R"(entity = [{ collider = { shape = "mesh", file = "art/floor.obj" } },
                                            { collider = { shape = "mesh", file = '.\art\floor.obj' } }])");
    ASSERT_EQ(loaded.meshes.size(), 1U);
    EXPECT_EQ(loaded.meshes[0].name, "art/floor.obj");
    EXPECT_EQ(loaded.entities[1].find<Collider>()->file, MeshId{0});
    EXPECT_TRUE(builder.build(loaded));
}

TEST_F(SceneFile, TellsOfABadMeshOnceWithBothPlaces) {
    folder.write("bad.obj", "v 0 0 0\nv 1 x 0\n");
    EXPECT_THAT(problems(repeated("[[entity]]\ncollider = { shape = 'mesh', file = 'bad.obj' }\n", 3)),
                one_problem(2, R"(bad.obj:2: "x" is not a number)"));
}

TEST_F(SceneFile, ListsEveryProblemOnceInOrderOfLine) {
    const std::string text = R"([[entity]]
        collider = { raduis = 1 }
        [[entity]]
        position = [200000, 0, 0]
        [[entity]]
        prefab = "barel"
        [[entity]]
        prefab = "barrel"
        [[entity]]
        prefab = "ball"
        [prefab.barrel]
        collider.shape = "boxx"
        [prefab.ball]
        collider = { radius = 1, friction = -1 })";
    EXPECT_THAT(problems(text),
                ElementsAre(R"(2: unknown key "raduis" in collider; did you mean "radius"?)", StartsWith("4: position"),
                            R"(6: there is no prefab named "barel"; did you mean "barrel"?)",
                            AllOf(StartsWith("12: collider.shape"), HasSubstr(R"(did you mean "box"?)")),
                            StartsWith("14: collider.friction")));
    EXPECT_THAT(rules(text).error().text(), HasSubstr("scene.toml:2: "));
}

TEST_F(SceneFile, StopsAfterAHundredProblems) {
    for (const std::string fault : {"prefab = 'ghost'", "collider.friction = -1"}) {
        const std::vector<std::string> found = problems(repeated("[[entity]]\n" + fault + "\n", 500));
        ASSERT_EQ(found.size(), 101U);
        EXPECT_EQ(found.back(), "0: stopped after 100 problems");
    }
}

TEST_F(SceneFile, ExplainsMisplacedKeys) {
    EXPECT_THAT(problems("[[entities]]"), one_problem(1, R"(unknown key "entities")"));
    EXPECT_THAT(problems("[entity]"), one_problem(1, "[[entity]]"));
    EXPECT_THAT(problems("entity = [1]"), one_problem(1, "an entity must be a table"));
    EXPECT_THAT(problems("[world]\ntickrate = 1"), one_problem(2, R"(did you mean "tick_rate"?)"));
    EXPECT_THAT(problems("[world]\ntick_rate = 0"), one_problem(2, "world.tick_rate must be from 1"));
    EXPECT_THAT(problems("[prefab.a]\nname = 'b'"), one_problem(2, "name"));
    EXPECT_THAT(problems("[[entity]]\npositon = [0, 0, 0]"), one_problem(2, R"(did you mean "position"?)"));
    EXPECT_THAT(problems("[[entity]]\nname = 'twin'\n[[entity]]\nname = 'twin'"), one_problem(4, "on line 2"));
}

TEST_F(SceneFile, HidesWhatOnlySystemsWrite) {
    for (const char* tag : {"drifting", "arriving"})
        EXPECT_THAT(problems("[[entity]]\n" + std::string{tag} + " = {}"), one_problem(2, "unknown key"));
    for (const std::string key : {"identity", "vacancy", "transform"}) {
        EXPECT_THAT(problems("[[entity]]\n" + key + " = {}"), one_problem(2, "unknown key"));
    }
    EXPECT_THAT(problems("[singleton.clock]"), one_problem(1, "no singleton"));
    EXPECT_THAT(problems("[[entity]]\ncharacter.jump_held = true"),
                ElementsAre(AllOf(HasSubstr("unknown key"), testing::Not(HasSubstr(R"(mean "jump_held")")))));
}

TEST_F(SceneFile, FormattingDoesNotChangeTheDigest) {
    const std::uint64_t plain = rules(R"(
        prefab.a.collider = { radius = 400, channel = "x" }
        prefab.b.collider = { radius = 0.1, channel = "y" }
        entity = [{ name = "Zoë", prefab = "b" }])")
                                    ->digest();
    const std::string saved =
        "\xef\xbb\xbf# it's [[[ \"é\r\n[world]\r\n[[entity]]\r\nprefab = 'b'\r\nname = \"Zo\\u00eb\"\r\n"
        "[prefab.b.collider]\r\nchannel = 'y'\r\nradius = 1e-1 # {\r\n"
        "[prefab.a.collider]\r\nradius = 4e2\r\nchannel = '''x'''\r\n";
    EXPECT_EQ(rules(saved)->digest(), plain);
}

TEST_F(SceneFile, RefusesDeepNesting) {
    constexpr std::size_t depth = 200'000;
    for (const std::string& text :
         {"a = " + repeated("[", depth), "a = " + repeated("{a=", depth), "a" + repeated(".a", depth) + " = 1",
          "[a" + repeated(".'a'", depth) + "]", R"(a = { b = """x\""""", c)" + repeated(".c", depth) + " = 1 }"}) {
        EXPECT_THAT(problems("\n" + text), one_problem(2, "nested at most"));
    }
    const std::string harmless = repeated("[.{", 100);
    EXPECT_EQ(scene("[[entity]] # " + harmless + "\nname = '" + harmless + "'").entities[0].name, harmless);
}

TEST_F(SceneFile, RefusesTooManyEntitiesBeforeItParsesAny) {
    const std::string text = "a = = 1\n" + repeated("[[ entity ]]\n", limits::entities + 1);
    EXPECT_THAT(problems(text), one_problem(limits::entities + 2, "at most 1048576 of [[entity]]"));
}

TEST_F(SceneFile, RefusesAPrefabThatMultipliesToMoreThanTheLimit) {
    using Bulky = std::array<Int64, 1U << 17>;
    static constexpr Field field{"words", &type_of<Bulky>, 0, {}, true};
    static constexpr std::array fields{field, Field{"flag", &type_of<Int64>, sizeof(Bulky)}};
    static const std::vector<std::byte> zeros(sizeof(Bulky) + sizeof(Int64));
    static const Type bulky{
        .name = "bulky", .size = sizeof(Bulky) + sizeof(Int64), .fields = fields, .defaults = zeros.data()};
    builder.declare(Role::component, bulky);
    EXPECT_THAT(problems("[prefab.p]\nbulky = 1\n" + repeated("[[entity]]\nprefab = 'p'\n", 5000)),
                one_problem(3 + 2 * 254, "at most 256 MiB"));
}

TEST_F(SceneFile, GivesTheLineOfBadSyntax) {
    EXPECT_THAT(problems("\n[[entity]]\nname = 'open\n"), one_problem(3, "invalid TOML"));
    EXPECT_THAT(problems("[[entity]]\nname = “hero”"), one_problem(2, "straight quotes"));
    EXPECT_THAT(problems("[[entity]]\nposition = [1, 2, 3}"), one_problem(2, R"(expected "]")"));
    EXPECT_THAT(problems("\n[\n"), one_problem(2, "name must follow"));
    EXPECT_THAT(load_scene(builder, folder / "absent.toml").error().text(), HasSubstr("absent.toml: cannot open"));
}

TEST_F(SceneFile, TakesTwoSpellingsOfALetterForOne) {
    const std::string composed = "\xc3\xa9", decomposed = "e\xcc\x81";
    folder.write(decomposed + ".obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const Scene scene = *load_scene(
        builder,
        folder.write("scene.toml", "[prefab.'" + decomposed + "']\nteam = '" + composed + "'\n[[entity]]\nprefab = '" +
                                       composed + "'\n[[entity]]\n" + R"(team = "e\u0301")" +
                                       "\ncollider = { shape = 'mesh', file = '" + decomposed + ".obj' }\n"));
    EXPECT_THAT(scene.labels, testing::ElementsAre(composed));
    EXPECT_EQ(scene.prefabs.front().name, composed);
    EXPECT_THAT(problems("[prefab.'" + decomposed + "']\n[prefab.'" + composed + "']\n"),
                one_problem(2, "two spellings"));
}

}  // namespace
}  // namespace fixstep
