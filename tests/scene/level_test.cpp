#include <fixstep/sim/health.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/module.hpp>
#include <fixstep/sim/queries.hpp>

#include "scene/scene_file.hpp"

namespace fixstep {
namespace {

using testing::ElementsAre, testing::HasSubstr;

constexpr Fixed float_error = 0.0001_fx;

void expect_near(const Vec3& actual, const Vec3& expected, Fixed within = float_error) {
    EXPECT_LE(max_norm(actual - expected), within) << testing::PrintToString(actual);
}

const Transform& pose_named(const World& world, std::string_view name) {
    const auto* found = world.find<Transform>(world.rules().entity(name));
    require(found != nullptr, "the scene has the entity");
    return *found;
}

/// tests/blender/export.py has what was put where. FIXSTEP_BLENDER_EXPORT names a newer export of it.
TEST(Level, WhatIsPlacedInBlenderIsThereInTheGame) {
    const char* newer = std::getenv("FIXSTEP_BLENDER_EXPORT");
    World world{*load_rules(RulesBuilder::standard(), newer != nullptr ? newer : FIXSTEP_SCENE_TESTS "/blender.glb")};
    const Rules& rules = world.rules();
    EXPECT_EQ(rules.settings().tick_rate, 50U);
    expect_near(pose_named(world, "Start").to_world({1, 0, 0}), {-5, 3, 0.9_fx});
    EXPECT_EQ(world.find<SpawnPoint>(rules.entity("Start"))->team, rules.label("red"));
    EXPECT_FALSE(rules.entity("Unused") || rules.entity("Wall"));
    // Through the bush, the medkit and the gate, to the wall, which was scaled.
    expect_near(raycast(world, {1, 0, 0.5_fx}, {20, 0, 0})->point, {9.5_fx, 0, 0.5_fx});
    expect_near(world.find<Collider>(rules.entity("Gate"))->size, {1, 4, 2});

    Inputs inputs{rules};
    for (int tick = 0; tick < 120; ++tick) world.step(inputs);
    expect_near(pose_named(world, "Lift/Lamp").position, {0, -5, 5.1_fx});
    const std::optional<Hit> rail = raycast(world, {0.9_fx, -5, 9}, {0, 0, -9});
    EXPECT_EQ(rail->entity, rules.entity("Lift"));
    expect_near(rail->point, {0.9_fx, -5, 4.2_fx});
    expect_near(pose_named(world, "Crate").position, {0, 5, 0.5_fx}, 0.02_fx);
}

class LevelFile : public SceneFile {
protected:
    /// The only mesh is the triangle (1, 0, 0), (0, 1, 0), (0, 0, 1).
    Result<Rules> level(const std::string& nodes, const std::string& toml = "") {
        folder.write("level.gltf", R"({"asset": {"version": "2.0"}, "buffers": [{"byteLength": 36, "uri":
            "data:application/octet-stream;base64,AACAPwAAAAAAAAAAAAAAAAAAgD8AAAAAAAAAAAAAAAAAAIA/"}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "nodes": [)" +
                                       nodes + "]}");
        return rules("[[level]]\nfile = 'level.gltf'\n" + toml);
    }

    static std::vector<Vec3> corners(const World& world, std::string_view name) {
        std::vector<Vec3> all = modules::corners_of(world, world.rules().entity(name), 0);
        for (Vec3& corner : all) corner = pose_named(world, name).to_world(corner);
        return all;
    }
};

TEST_F(LevelFile, AMirroredObjectKeepsItsFrontAndItsTop) {
    const World world{*level(R"({"children": [1], "scale": [-1, 1, 1]},
        {"name": "a", "translation": [2, 0, 0], "extras": {"spawn_point": "{}"}})")};
    expect_near(pose_named(world, "a").to_world({1, 0, 3}), {-3, 0, 3});
}

TEST_F(LevelFile, EachCopyOfAGroupNamesItsOwnObjects) {
    const std::string lift = R"({"name": "Lift", "extras": {"trajectory": {"target": "Top", "speed": 600}}})";
    World world{*level(R"({"children": [1, 2]}, )" + lift + R"(, {"name": "Top", "translation": [1, 0, 0]},
        {"children": [4, 5]}, )" +
                           lift + R"(, {"name": "Top", "translation": [2, 0, 0]},
        {"name": "Tower", "children": [7], "extras": {"health.max": 1}}, {"name": "Flag", "translation": [3, 0, 0]})",
                       "[[entity]]\nname = 'bird'\ntrajectory = { target = 'Tower/Flag', speed = 600 }")};
    world.step(Inputs{world.rules()});
    expect_near(pose_named(world, "Lift").position, {1, 0, 0});
    expect_near(pose_named(world, "Lift.001").position, {2, 0, 0});
    expect_near(pose_named(world, "bird").position, {3, 0, 0});
}

TEST_F(LevelFile, ASizeThatIsNotGivenIsFitted) {
    const World world{*level(R"({"name": "a", "scale": [1, 3, 1],
        "extras": {"collider": "capsule", "collider.radius": 0.5, "collider.trigger": 1.0}})")};
    const Collider& collider = *world.find<Collider>(world.rules().entity("a"));
    EXPECT_EQ(std::tuple(collider.radius, collider.height, collider.trigger), std::tuple(0.5_fx, 6_fx, true));
}

TEST_F(LevelFile, AMeshStaysWhereItIsWhenItsNodeBecomesAnEntity) {
    const std::string above = R"({"children": [1], "translation": [1, 2, 3], "scale": [2, -1, 3]},
        {"name": "a", "mesh": 0, "translation": [0, 1, 1], "rotation": [0.1, 0.5, 0.3, 0.8], "scale": [1, 2, 1])";
    const std::vector<Vec3> plain = corners(World{*level(above + "}")}, "level.gltf");
    const std::vector<Vec3> own = corners(World{*level(above + R"(, "extras": {"health": {}}})")}, "a");
    ASSERT_EQ(own.size(), 3U);
    for (std::size_t i = 0; i < 3; ++i) expect_near(own[i], plain[i]);
}

TEST_F(LevelFile, TheSceneAndItsLevelNameEachOthersThings) {
    const World world{*level(R"({"name": "post", "translation": [4, 0, 0]},
                                {"name": "big", "scale": [2, 2, 2], "extras": {"prefab": "ball", "parent": "own"}})",
                             "[prefab.ball]\ncollider.radius = 1\n[[entity]]\nname = 'own'\n"
                             "trajectory = { target = 'post', speed = 1 }")};
    EXPECT_EQ(pose_named(world, "post").position, (Vec3{4, 0, 0}));
    EXPECT_EQ(modules::bounds_of(world, world.rules().entity("big"))->high.z, 2);
}

TEST_F(LevelFile, AShapeIsFittedRoundAMeshThatIsOffItsOrigin) {
    const World world{*level(R"({"name": "a", "mesh": 0, "extras": {"collider": "box", "collider.friction": 0.5}})")};
    const std::optional<modules::Aabb> box = modules::bounds_of(world, world.rules().entity("a"));
    expect_near(box->low, {0, -1, 0});
    expect_near(box->high, {1, 0, 1});
}

TEST_F(LevelFile, ErrorsNameTheNode) {
    const auto error_of = [&](const std::string& extras) {
        return level(R"({"name": "Door.001", "mesh": 0, "extras": )" + extras + "}").error().text();
    };
    for (const auto& [extras, words] : std::initializer_list<std::pair<std::string, std::string>>{
             {R"({"trajectory.sped": 1})", R"(did you mean "speed"?)"},
             {R"({"Pickup.health": 1})", R"(did you mean "pickup"?)"},
             {R"({"trajectroy": "{}"})", R"(did you mean "trajectory"?)"},
             {R"({"health": "{ max = }"})", R"(in the property "health": invalid TOML)"},
             {R"({"health": 5, "health.max": 5})", "inside one that is no table"},
             {R"({"health.max": -5})", "health.max"},
             {R"({"prefab": "ghost"})", R"(there is no prefab named "ghost")"}}) {
        EXPECT_THAT(error_of(extras), testing::AllOf(HasSubstr(R"(level.gltf: node "Door.001": )"), HasSubstr(words)));
    }
    EXPECT_THAT(problems("\n[[level]]\nfile = 'gone.glb'"), one_problem(3, "gone.glb"));
    EXPECT_THAT(problems("level = 'a.glb'"), one_problem(1, "[[level]]"));
}

TEST_F(SceneFile, AMeshIsTurnedSoThatItsFrontFacesAlongX) {
    folder.write("nose.obj", "v 0 0 3\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
    const auto corners_facing = [&](const std::string& keys) {
        const World world{
            *rules("[[entity]]\nname = 'a'\ncollider = { shape = 'mesh', file = 'nose.obj', " + keys + " }")};
        return modules::corners_of(world, world.rules().entity("a"), 0);
    };
    // As a skeleton's: its x, y, z become z, x, y.
    EXPECT_THAT(corners_facing("faces = 'z'"), ElementsAre(Vec3{3, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 2}));
    EXPECT_THAT(corners_facing("faces = '-z'"), ElementsAre(Vec3{-3, 0, 0}, Vec3{0, -1, 0}, Vec3{0, 0, 2}));
    EXPECT_THAT(corners_facing("faces = 'y', up = 'z'"), ElementsAre(Vec3{0, 0, 3}, Vec3{0, -1, 0}, Vec3{2, 0, 0}));
    EXPECT_THAT(problems("[[entity]]\ncollider = { shape = 'mesh', file = 'nose.obj', faces = 'y' }"),
                one_problem(2, "its up"));
    EXPECT_THAT(problems("[[entity]]\ncollider = { radius = 1, faces = 'z' }"), one_problem(2, "only a mesh"));
}

}  // namespace
}  // namespace fixstep
