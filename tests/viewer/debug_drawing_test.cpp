#include <gmock/gmock.h>

#include <fixstep/scene/load.hpp>
#include <fixstep/sim/inputs.hpp>
#include <fixstep/sim/internal/contact_points.hpp>
#include <fixstep/sim/internal/nav_outline.hpp>

#include "contacts.hpp"
#include "support/folder.hpp"

namespace fixstep::viewer {
namespace {

class DebugDrawing : public testing::Test {
protected:
    /// A floor at a height of 0, and these entities, after some ticks.
    World world_of(const std::string& entities, int ticks) {
        folder.write("scene.toml", R"(entity = [{ name = "floor", position = [0, 0, -0.5], )"
                                   R"(collider = { shape = "box", size = [40, 40, 1] } },)" +
                                       entities + "]");
        const Rules rules = *load_rules(RulesBuilder::standard(), folder / "scene.toml");
        World world{rules};
        const Inputs inputs{rules};
        for (int tick = 0; tick < ticks; ++tick) world.step(inputs);
        return world;
    }

    static bool is_near(const Vec3& a, const Vec3& b) { return length(a - b) < 0.01_fx; }

    Folder folder;
};

TEST_F(DebugDrawing, ContactPointsAreWhereBodiesTouchWhetherAwakeOrAsleep) {
    // The ball comes second, so the contact cache has it as `b`.
    const std::string stack = R"(
        { name = "box", position = [3, 4, 0.5], collider = { shape = "box", size = [2, 1, 1] }, body = { mass = 9 } },
        { name = "ball", position = [3.5, 4, 1.2], collider = { shape = "sphere", radius = 0.2 }, body = { mass = 1, rolling_resistance = 0.1 } })";
    for (const int ticks : {10, 200}) {
        const World world = world_of(stack, ticks);
        const std::vector<detail::TouchingPoint> points = detail::touching_points(world);
        ASSERT_EQ(points.size(), 5U);
        for (const detail::TouchingPoint& point : points) {
            const bool is_ball = world.name(point.body) == "ball";
            const Vec3 offset = point.position - Vec3{3, 4, 0};
            EXPECT_EQ(world.name(point.other), is_ball ? "box" : "floor");
            EXPECT_TRUE(is_ball ? is_near(offset, {0.5_fx, 0, 1})
                                : is_near({abs(offset.x), abs(offset.y), offset.z}, {1, 0.5_fx, 0}));
            EXPECT_TRUE(is_near(point.normal, {0, 0, 1}));
            EXPECT_EQ(point.is_asleep, ticks == 200);
        }
    }
}

TEST_F(DebugDrawing, PointsThatDoNotFitAreCounted) {
    std::string scene =
        R"({ name = "plank", position = [0, 0, 1.1], collider = { shape = "box", size = [16, 2, 0.2] },)"
        R"( body = { mass = 9 } })";
    for (int x = -7; x <= 7; x += 2)
        scene +=
            ", { position = [" + std::to_string(x) + R"(, 0, 0.5], collider = { shape = "box", size = [1, 1, 1] } })";
    const World world = world_of(scene, 10);
    const BodyContacts plank = contacts_in(world).of.at(world.rules().entity("plank"));
    EXPECT_EQ(plank.points.size(), most_contact_points);
    EXPECT_EQ(plank.left_out, 8);
}

TEST_F(DebugDrawing, TheNavmeshAndAPathLieOnTheGround) {
    const World world = world_of(R"(
        { collider = { shape = "hull", points = [[0, -3, 0], [0, 3, 0], [10, -3, 0], [10, 3, 0], [10, -3, 2], [10, 3, 2]] } },
        { name = "walker", position = [12, 0, 0.9], character = {}, orders = { move_to = [8, 0, 1.6] } })",
                                 5);
    const std::vector<detail::NavMeshOutline> meshes = detail::nav_mesh_outlines(world.rules());
    ASSERT_EQ(meshes.size(), 1U);
    int on_ramp = 0;
    for (const detail::AreaOutline& area : meshes[0].areas) {
        for (const Vec3& point : area.points) {
            const bool is_on_ramp = point.x > 1 && point.x < 9.9_fx && abs(point.y) < 2.9_fx;
            on_ramp += is_on_ramp ? 1 : 0;
            EXPECT_TRUE(!is_on_ramp || abs(point.z - point.x / 5) < 0.1_fx) << to_string(point.x);
        }
    }
    EXPECT_GE(on_ramp, 4);
    EXPECT_THAT(meshes[0].links, testing::Contains(testing::Field(&detail::LinkOutline::is_drop, true)));

    const detail::PathOutline path =
        detail::path_outline(world, world.rules().entity("walker")).value_or(detail::PathOutline{});
    EXPECT_GE(path.corners.size(), 3U) << "round to the foot of the ramp";
    EXPECT_TRUE(is_near(path.goal, {8, 0, 1.6_fx}));
    EXPECT_FALSE(detail::path_outline(world, world.rules().entity("floor")));
}

}  // namespace
}  // namespace fixstep::viewer
