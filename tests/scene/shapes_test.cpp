// Hulls, compounds, bodies and joints as scenes write them.
#include <fixstep/sim/queries.hpp>

#include "scene/scene_file.hpp"

namespace fixstep {
namespace {

const std::string wedge_points = "points = [[0, -1, 0], [0, 1, 0], [4, -1, 0], [4, 1, 0], [4, -1, 2], [4, 1, 2]]";

/// Of the highest surface at (x, 0); -1 for none.
Fixed top_at(const World& world, Fixed x) {
    return raycast(world, {x, 0, 10}, {0, 0, -20}).value_or(Hit{.point{0, 0, -1}}).point.z;
}

TEST_F(SceneFile, EachHullHasItsOwnPointsAndScale) {
    const World world{
        *rules("[prefab.ramp]\ncollider = { shape = 'hull', " + wedge_points + " }\n[[entity]]\nprefab = 'ramp'\n" +
               "[[entity]]\nprefab = 'ramp'\nposition = [10, 0, 0]\nscale = [1, 1, 3]\n" +
               "[[entity]]\nprefab = 'ramp'\nposition = [20, 0, 0]\n" +
               "collider.points = [[0, -1, 0], [0, 1, 0], [0, 0, 8], [4, 0, 0]]\n" +
               "[[entity]]\nprefab = 'ramp'\nposition = [30, 0, 0]\ncollider = { shape = 'sphere', radius = 2 }")};
    EXPECT_THAT(top_at(world, 1), is_near(0.5, 1e-5));
    EXPECT_THAT(top_at(world, 11), is_near(1.5, 1e-5));
    EXPECT_THAT(top_at(world, 21), is_near(6, 1e-4));
    EXPECT_THAT(top_at(world, 30), is_near(2, 1e-5));
}

TEST_F(SceneFile, AHullOfAFileKeepsThePointsThatStickOutMost) {
    Random random{1};
    std::string obj;
    for (int i = 0; i < 3000; ++i) {
        const Vec3 point = random.direction() * (i % 2 == 0 ? 2 : 1);
        obj += "v " + to_string(point.x) + " " + to_string(point.y) + " " + to_string(point.z) + "\n";
    }
    folder.write("ball.obj", obj + "f 1 2 3\n");
    const World world{*rules("[[entity]]\nname = 'ball'\ncollider = { shape = 'hull', file = 'ball.obj' }")};
    for (int i = 0; i < 100; ++i) {
        const Vec3 from = random.direction() * 3;
        EXPECT_THAT(nearest_point(world, world.rules().entity("ball"), from)->distance, is_near(1.08, 0.08));
    }
}

TEST_F(SceneFile, ACompoundIsItsPartsAndSurvivesBaking) {
    const Rules loaded = *rules(
        "[[entity]]\nscale = 2\n[entity.collider]\nshape = 'compound'\nparts = [{ shape = 'hull', " + wedge_points +
        " },\n{ shape = 'cylinder', radius = 1, height = 4, position = [8, 0, 0], rotation = [0, 90, 0] }]");
    const World world{*builder.build(loaded.baked_scene())};
    EXPECT_THAT(top_at(world, 6), is_near(3, 1e-5));
    EXPECT_EQ(top_at(world, 10), -1);
    EXPECT_THAT(top_at(world, 19), is_near(2, 1e-5));
}

TEST_F(SceneFile, ExplainsWhatCannotBeAShapeABodyOrAJoint) {
    const std::string ball = "collider = { radius = 1 }\n", body = ball + "body = { mass = 1 }\n";
    for (const auto& [keys, line, words] : std::vector<std::tuple<std::string, int, std::string>>{
             {"collider = { shape = 'hull' }", 2, R"(needs "points" or a "file")"},
             {"collider = { shape = 'hull', points = [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0]] }", 2, "one plane"},
             {"collider = { shape = 'hull', points = [[1, 1, 1]] }", 2, "one plane"},
             {"collider = { radius = 1, " + wedge_points + " }", 2, R"(a sphere has no "points")"},
             {"collider = { shape = 'hull', pionts = [] }", 2, R"(did you mean "points")"},
             {"collider = { shape = 'cylinder', radius = 1 }", 2, R"(needs a "height")"},
             {"collider = { shape = 'compound' }", 2, R"(needs "parts")"},
             {"collider = { shape = 'compound', parts = [{ radius = 1 },\n{ shape = 'box' }] }", 3,
              R"(needs a "size")"},
             {"collider = { shape = 'compound', parts = [{ shape = 'compound' }] }", 2,
              "cannot be a mesh or a compound"},
             {"body = { mass = 1 }", 2, "needs a collider"},
             {ball + "body = {}", 3, R"(a body needs a "mass")"},
             {"collider = { radius = 51 }\nbody = { mass = 1 }", 2, "at most 100 m"},
             {ball + "joint = {}", 3, "needs a body"},
             {body + "joint = { limits = [3] }", 4, "two numbers"},
             {body + "joint = { kind = 'spring' }", 4, R"(needs a "frequency")"},
             {body + "name = 'a'\njoint = { to = 'a' }", 5, "to itself"},
             {"explosive = { on = ['hit'] }", 2, R"(needs a "radius")"},
             {"explosive = { radius = 1, fuse = 2 }", 2, "a fuse burns only"}}) {
        EXPECT_THAT(problems("[[entity]]\n" + keys), one_problem(line, words)) << keys;
    }
}

}  // namespace
}  // namespace fixstep
