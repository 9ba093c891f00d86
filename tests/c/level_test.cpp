#include "c/c_game.hpp"
#include "support/folder.hpp"

namespace fixstep {
namespace {

class CLevel : public CGame {
protected:
    [[nodiscard]] std::uint32_t collider(const char* name) const {
        std::uint32_t number = 0;
        ok(fxs_world_collider(world.get(), entity(name), &number));
        return number;
    }
    [[nodiscard]] std::vector<fxs_piece> pieces(const char* name) const {
        std::size_t count = 0;
        ok(fxs_collider_pieces(rules.get(), collider(name), nullptr, 0, &count));
        std::vector<fxs_piece> all(count);
        ok(fxs_collider_pieces(rules.get(), collider(name), all.data(), all.size(), &count));
        return all;
    }
    [[nodiscard]] std::vector<fxs_vec3> corners(const char* name, std::uint32_t piece) const {
        std::vector<fxs_vec3> all(3 * std::size_t{pieces(name).at(piece).triangles});
        std::size_t count = 0;
        ok(fxs_collider_corners(rules.get(), collider(name), piece, all.data(), all.size(), &count));
        EXPECT_EQ(count, all.size());
        return all;
    }
};

TEST_F(CLevel, StaticsAreListedWithTheirPosesAndShapes) {
    std::array<fxs_pose, 3> poses{};
    std::size_t count = 0;
    ok(fxs_world_statics(world.get(), poses.data(), poses.size(), &count));
    EXPECT_EQ(std::tuple(count, poses[0].entity, poses[0].transform.position.z),
              std::tuple(1U, entity("floor"), -FXS_ONE));
    const fxs_piece floor = pieces("floor").at(0);
    EXPECT_EQ(std::tuple(floor.kind, floor.size.x, floor.size.z), std::tuple(FXS_BOX, 90 * FXS_ONE, 2 * FXS_ONE));

    EXPECT_EQ(collider("p0"), collider("p1"));
    const fxs_piece capsule = pieces("p0").at(0);
    EXPECT_EQ(capsule.kind, FXS_CAPSULE);
    EXPECT_NEAR(fxs_to_double(capsule.radius), 0.34, 1e-8);
    EXPECT_NEAR(fxs_to_double(capsule.height), 1.76, 1e-8);
}

TEST_F(CLevel, MeshesAreScaledAndCompoundsComeInPieces) {
    Folder folder;
    folder.write("ramp.obj", "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");
    const auto path = folder.write("a.toml", R"([[entity]]
name = "ramp"
scale = [3, 3, 3]
collider = { shape = "mesh", file = "ramp.obj", up = "z" }
[[entity]]
name = "cart"
[entity.collider]
shape = "compound"
parts = [{ shape = "cylinder", radius = 1, height = 4, position = [0, 5, 0], rotation = [90, 0, 0] },
         { shape = "sphere", radius = 2 },
         { shape = "hull", points = [[0, 0, 0], [4, 0, 0], [0, 4, 0], [0, 0, 4]] }]
)");
    rules = own(fxs_rules_free, fxs_rules_load, game.get(), path.string().c_str());
    world = own(fxs_world_free, fxs_world_new, rules.get(), nullptr);
    EXPECT_EQ(pieces("ramp").at(0).kind, FXS_MESH);
    EXPECT_EQ(corners("ramp", 0).at(2).z, 3 * FXS_ONE);

    const std::vector<fxs_piece> cart = pieces("cart");
    ASSERT_EQ(cart.size(), 3U);
    EXPECT_EQ(std::tuple(cart[0].kind, cart[0].radius, cart[0].height, cart[0].transform.position.y),
              std::tuple(FXS_CYLINDER, FXS_ONE, 4 * FXS_ONE, 5 * FXS_ONE));
    const fxs_vec3 up{0, 0, FXS_ONE};
    fxs_vec3 axle{};
    ok(fxs_rotate(&cart[0].transform.rotation, &up, &axle));
    EXPECT_NEAR(fxs_to_double(axle.y), -1, 1e-6);
    EXPECT_EQ(std::tuple(cart[1].kind, cart[1].radius), std::tuple(FXS_SPHERE, 2 * FXS_ONE));
    EXPECT_EQ(std::tuple(cart[2].kind, cart[2].triangles), std::tuple(FXS_HULL, 4U));
    fxs_fixed top = 0;
    for (const fxs_vec3& corner : corners("cart", 2)) top = std::max(top, corner.z + cart[2].transform.position.z);
    EXPECT_NEAR(fxs_to_double(top), 4, 1e-6);
}

TEST_F(CLevel, WhatIsNotThereIsAStatus) {
    std::uint32_t number = 0;
    std::size_t count = 0;
    EXPECT_EQ(fxs_world_collider(world.get(), 0, &number), FXS_ABSENT);
    ok(fxs_world_despawn(world.get(), entity("p1")));
    EXPECT_EQ(fxs_world_collider(world.get(), entity("p1"), &number), FXS_ABSENT);
    EXPECT_EQ(fxs_collider_pieces(rules.get(), 999, nullptr, 0, &count), FXS_BAD_ARGUMENT);
    EXPECT_EQ(fxs_collider_corners(rules.get(), collider("floor"), 1, nullptr, 0, &count), FXS_BAD_ARGUMENT);
    EXPECT_THAT(fxs_error(), testing::HasSubstr("no such piece"));
}

}  // namespace
}  // namespace fixstep
