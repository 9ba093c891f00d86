#include "sim/stage.hpp"

namespace fixstep {
namespace {

using testing::ElementsAre;

class Queries : public testing::Test, public Stage {};

TEST_F(Queries, ARayGivesTheNearestHitWithItsPointAndNormal) {
    scene.add("far").at({9, 0, 0}).with(Collider::box({1, 9, 9}));
    scene.add("ball").at({5, 0, 0}).with(Collider::sphere(1));
    const Hit hit = raycast(world(), {0, 0.6_fx, 0}, {10, 0, 0}).value();
    EXPECT_EQ(hit.entity, entity("ball"));
    EXPECT_THAT(hit.fraction, is_near(0.42, 1e-7));
    EXPECT_THAT(hit.point, is_near({4.2_fx, 0.6_fx, 0}, 1e-6));
    EXPECT_THAT(hit.normal, is_near({-0.8_fx, 0.6_fx, 0}, 1e-6));
    EXPECT_EQ(raycast(world(), {0, 0.6_fx, 0}, {10, 0, 0}, {.ignore = hit.entity})->entity, entity("far"));
    EXPECT_FALSE(raycast(world(), {0, 0.6_fx, 0}, {4.19_fx, 0, 0}));
    EXPECT_FALSE(raycast(world(), {0, 0.6_fx, 0}, {}));
}

TEST_F(Queries, ARayOfAnyLengthCrossesTheWholeWorld) {
    box({99'000, 99'000, 0}, {1, 1, 1});
    const Hit hit = raycast(world(), {-99'000, -99'000, 0}, {2'000'000'000, 2'000'000'000, 0}).value();
    EXPECT_THAT(hit.point, is_near({98'999.5_fx, 98'999.5_fx, 0}, 1e-3));
    EXPECT_THAT(hit.fraction, is_near(197'999.5 / 2e9, 1e-9));
}

TEST_F(Queries, NoRaySlipsThroughTheEdgesOrCornersOfAMesh) {
    Random random{1};
    const MeshData ground = grid(8, 8, [&](int i, int j) {
        return Vec3{70'000 + i, j, 0} + any_point(random, 0.1_fx);
    });
    mesh(ground);
    for (int i = 0; i < 5000; ++i) {
        const std::size_t corner = 9 * (2 + random.below(5)) + 2;
        const Vec3 a = ground.vertices[corner + static_cast<std::size_t>(i % 4)];
        const Vec3 b = ground.vertices[corner + static_cast<std::size_t>(
                                                    i % 4 + std::array{1, 9, 10}[static_cast<std::size_t>(i % 3)])];
        const Vec3 target = a + (b - a) * (i % 5 == 0 ? 0 : random.fraction());
        const Vec3 way = Vec3{0, 0, i % 2 == 0 ? 90 : -90} + any_point(random, 30);
        ASSERT_THAT(raycast(world(), target - way, way * 2).value().point, is_near(target, 1e-6));
    }
}

TEST_F(Queries, AMeshTurnsFromYUpAndTakesItsEntitysScaleAndRotation) {
    Collider collider = Collider::mesh(
        scene.add_mesh({"", {{0, 0, 0}, {0, 0, 0}, {0, 1, 0}, {4, 1, 0}, {0, 1, 4}}, {{0, 1, 2}, {2, 3, 4}}}));
    collider.up = UpAxis::y;
    scene.add().at({10, 0, 0}, facing(90)).with(collider).with(Scale{{1, 2, 3}});
    // The file's (0.5, 1, 3) is (0.5, -3, 1), scaled (0.5, -6, 3), turned (6, 0.5, 3).
    const Hit hit = raycast(world(), {16, 0.5_fx, 9}, {0, 0, -20}).value();
    EXPECT_THAT(hit.point, is_near({16, 0.5_fx, 3}, 1e-7));
    EXPECT_EQ(hit.triangle, 1U);
}

TEST_F(Queries, ASweepThatStartsInsideReportsTheDepthUnlessItMayLeave) {
    floor();
    const Shape ball = Shape::sphere(1);
    const Transform sunk{{0, 0, 0.75_fx}, {}};
    EXPECT_THAT(sweep(world(), ball, sunk, {0, 0, 1}).value().depth, is_near(0.25, 1e-8));
    EXPECT_FALSE(sweep(world(), ball, sunk, {1, 0, 0}, {}, Inside::may_leave));
    EXPECT_EQ(sweep(world(), ball, sunk, {1, 0, -0.1_fx}, {}, Inside::may_leave).value().fraction, 0);
    EXPECT_FALSE(sweep(world(), ball, {{0, 0, 1}, {}}, {50, 0, 0}));
    EXPECT_THAT(raycast(world(), {0, 0, -0.1_fx}, {1, 0, 0}).value().depth, is_near(0.1, 1e-8));
}

TEST_F(Queries, ASweepPassesAnEdgeThatItOnlyTouches) {
    mesh({"", {{0, -9, 0}, {0, 9, 0}, {9, 0, 0}}, {{0, 1, 2}}});
    EXPECT_FALSE(sweep(world(), Shape::sphere(1), {{-0.99996_fx, 0, 50}, {}}, {0, 0, -100}));
    EXPECT_TRUE(sweep(world(), Shape::sphere(1), {{-0.9999_fx, 0, 50}, {}}, {0, 0, -100}));
}

TEST_F(Queries, TheWeakerOfTwoResponsesWins) {
    const Channel glass = scene.channel("glass");
    const std::array responses{Response::ignore, Response::overlap, Response::block};
    for (const Response response : responses) {
        Collider pane = Collider::sphere(1);
        pane.channel = glass;
        pane.responses = Responses{}.with(channels::query, response);
        scene.add().at({0, 9 * static_cast<int>(response), 0}).with(pane);
    }
    for (const Response theirs : responses) {
        for (const Response ours : responses) {
            const Vec3 at{0, 9 * static_cast<int>(theirs), 0};
            Filter filter{.responses = Responses{}.with(glass, ours)};
            EXPECT_EQ(raycast(world(), at - Vec3{3, 0, 0}, {6, 0, 0}, filter).has_value(),
                      ours == Response::block && theirs == Response::block);
            filter.at_least = Response::overlap;
            EXPECT_EQ(overlap(world(), Shape::sphere(1), {at, {}}, {}, filter),
                      ours != Response::ignore && theirs != Response::ignore ? 1U : 0U);
        }
    }
}

TEST_F(Queries, AnOverlapCountsAllAndKeepsTheLowest) {
    for (int i = 0; i < 40; ++i) scene.add(std::to_string(i)).at({(i * 17) % 40, 0, 0}).with(Collider::sphere(0.1_fx));
    std::array<Entity, 3> found{};
    EXPECT_EQ(overlap(world(), Shape::box({100, 1, 1}), {}, found), 40U);
    EXPECT_THAT(found, ElementsAre(entity("0"), entity("1"), entity("2")));
}

TEST_F(Queries, TheySeeEveryChangeAtOnce) {
    scene.add_prefab("ball").with(Collider::sphere(1));
    const auto seen_at = [&](Fixed y) { return raycast(world(), {-5, y, 0}, {10, 0, 0}).has_value(); };
    const Entity ball = world().spawn(PrefabId{0}, {});
    EXPECT_TRUE(seen_at(0));
    world().set(ball, Transform{{0, 500, 0}, {}});
    EXPECT_TRUE(seen_at(500) && !seen_at(0));
    world().enable<Collider>(ball, false);
    EXPECT_FALSE(seen_at(500));
    world().enable<Collider>(ball, true);
    EXPECT_TRUE(seen_at(500));
    world().despawn(ball);
    EXPECT_FALSE(seen_at(500));
}

TEST_F(Queries, TreesFindExactlyWhatAnExhaustiveSearchFindsWhileThingsComeGoAndMove) {
    Random random{2};
    const std::array shapes{Collider::sphere(0.5_fx), Collider::capsule(0.2_fx, 4), Collider::box({3, 1, 0.1_fx}),
                            Collider::mesh(scene.add_mesh(grid(6, 6, [&](int i, int j) {
                                return Vec3{i, j, random.fraction()};
                            })))};
    const auto anywhere = [&] {
        const Vec3 position = Vec3{-90'000, 0, 0} + any_point(random, 20);
        return Transform{position, any_rotation(random)};
    };
    for (std::size_t i = 0; i < 200; ++i)
        (i < 4 ? scene.add_prefab("") : scene.add()).with(anywhere()).with(shapes[i % 4]);
    std::array worlds{World{world().rules(), {.search = Search::exhaustive}},
                      World{world().rules(), {.search = Search::scalar}}, World{world().rules()}};
    std::array<Entity, 100> movers{};
    int hits = 0;
    for (std::uint32_t round = 0; round < 1500; ++round) {
        const Transform place = anywhere(), from = anywhere();
        const Fixed reach = to_fixed(std::pow(10, 5 * to_double(random.fraction()) - 1));
        const Vec3 motion = scaled(random.direction() * reach, {1, round % 5 == 0 ? 0 : 1, 1});
        Entity& mover = movers[random.below(movers.size())];
        const Entity before = mover;
        std::vector<std::array<std::optional<Hit>, 3>> answers;
        for (World& world : worlds) {
            if (round % 3 == 0) world.despawn(before);
            if (!world.set(before, place)) mover = world.spawn(PrefabId{round % 4}, place);
            if (round % 50 == 0) world.step(inputs());
            answers.push_back({raycast(world, from.position, motion),
                               sweep(world, Shape::capsule(0.3_fx, 2), from, motion),
                               sweep(world, Shape::box({1, 2, 0.5_fx}), from, motion, {}, Inside::may_leave)});
        }
        ASSERT_TRUE(answers[1] == answers[0] && answers[2] == answers[0]) << "round " << round;
        hits += answers[0][0] ? 1 : 0;
    }
    EXPECT_GT(hits, 100);
}

}  // namespace
}  // namespace fixstep
