// A heightfield beside the mesh of the same triangles.
#include <fixstep/sim/module.hpp>
#include <fixstep/sim/projectile.hpp>

#include "sim/body_stage.hpp"

namespace fixstep {
namespace {

class Heightfields : public testing::Test {
protected:
    Heightfields() {
        MeshData heights{.heights = {columns, rows}};
        MeshData triangles;
        for (std::uint32_t i = 0; i < columns * rows; ++i) {
            const std::uint32_t x = i % columns, y = i / columns;
            const auto height = static_cast<std::uint16_t>(30'000 + 25'000 * std::sin(x / 5.0) * std::cos(y / 7.0) +
                                                           static_cast<double>(random.below(900)));
            heights.heights.values.push_back(height);
            triangles.vertices.push_back(
                {Fixed{x} - 37, 10 - half(y), Fixed::from_raw(Fixed{4}.raw() * height / 65'535)});
            if (x + 1 == columns || y + 1 == rows) continue;
            triangles.triangles.push_back({i + 1, i + columns, i + columns + 1});
            triangles.triangles.push_back({i + columns, i + 1, i});
        }
        const Transform at{{3, -2, 1}, facing(30)};
        field.scene.add("ground").with(at).with(Collider::heightfield(field.scene.add_mesh(heights), {74, 20, 4}));
        mesh.scene.add("ground").with(at).with(Collider::mesh(mesh.scene.add_mesh(triangles)));
    }

    static constexpr std::uint32_t columns = 75, rows = 41;
    Random random{1};
    BodyStage field;
    BodyStage mesh;
};

TEST_F(Heightfields, AnswerQueriesAsTheirMeshesDo) {
    int hits = 0;
    for (int i = 0; i < 600; ++i) {
        const Vec3 from = scaled(any_point(random, 30), {1, 0.5_fx, 0.1_fx}) + Vec3{0, 0, 5};
        const Vec3 motion = (i % 5 == 0 ? Vec3{0, 0, -1} : random.direction()) * (i % 2 == 0 ? 3 : 90);
        const auto cast = [&](const World& world) {
            const std::optional<Hit> hit =
                i % 3 == 0
                    ? raycast(world, from, motion)
                    : sweep(world, i % 3 == 1 ? Shape::capsule(0.3_fx, 1) : Shape::box({1, 2, 1}), {from, {}}, motion);
            return hit ? std::tuple{hit->fraction, hit->point, hit->triangle} : std::tuple{-1_fx, Vec3{}, 0U};
        };
        ASSERT_EQ(cast(field.world()), cast(mesh.world())) << i;
        hits += std::get<0>(cast(field.world())) >= 0 ? 1 : 0;
        ASSERT_EQ(nearest_point(field.world(), field.entity("ground"), from)->distance,
                  nearest_point(mesh.world(), mesh.entity("ground"), from)->distance)
            << i;
    }
    EXPECT_GT(hits, 100);
}

TEST_F(Heightfields, CarryCharactersProjectilesAndBodiesAsTheirMeshesDo) {
    for (BodyStage* stage : {&field, &mesh}) {
        stage->hero({3, -2, 6});
        stage->scene.add("shot")
            .at({0, 0, 7})
            .with(Collider::sphere(0.1_fx))
            .with(ProjectileTuning{.bounce = true})
            .with(Velocity{{3, 1, 0}});
        stage->body("ball", {9, 2, 6}, Collider::sphere(0.4_fx));
        stage->cube("it", {-3, -6, 6});
        stage->hold(forward, 150);
    }
    for (const char* name : {"hero", "shot", "ball"}) EXPECT_EQ(field.position(name), mesh.position(name)) << name;
    // Of two triangles at a ridge, they may give the crossing to different ones.
    EXPECT_THAT(field.place(), is_near(mesh.place(), 0.1));
}

TEST_F(Heightfields, SurviveBakingAndAreDrawnAsTheirMeshes) {
    const Rules again = *field.builder.build(field.world().rules().baked_scene());
    EXPECT_EQ(modules::corners_of(again, 0, 0), modules::corners_of(mesh.world().rules(), 0, 0));
    EXPECT_EQ(modules::pieces_of(again, 0).front().triangles, 2 * 74 * 40U);
}

TEST_F(Heightfields, AreRefusedWithoutAWholeGrid) {
    field.scene.meshes.front().heights.values.pop_back();
    EXPECT_THAT(field.builder.build(field.scene).error().text(), testing::HasSubstr("a sample in each place"));
}

}  // namespace
}  // namespace fixstep
