#include <fixstep/sim/control.hpp>

#include "sim/stage.hpp"

namespace fixstep {
namespace {

struct ControlStacks : testing::Test, Stage {
    ControlStacks() {
        floor();
        hero({0, 0, 0.9_fx}, 0, {.aim = Aim::absolute});
        for (const char* name : {"drone", "menu"}) scene.add(name).with(Velocity{});
    }
    const Controls& controls_of(std::string_view name) { return *world().find<Controls>(entity(name)); }
    bool push(std::string_view name, const ControlParts& consumes = {}) {
        return push_control(world(), entity(), {entity(name), consumes});
    }
};

TEST_F(ControlStacks, EachLayerGetsWhatThoseAboveLeave) {
    ControlParts moves = ControlParts::none(), fires = ControlParts::none();
    moves.move = fires.fire = true;
    ASSERT_TRUE(push("drone", moves) && push("menu", fires));
    hold({.forward = 1, .yaw = 30, .crouch = true, .fire = true}, 10);
    EXPECT_TRUE(controls_of("menu").fire);
    EXPECT_FALSE(controls_of("drone").fire);
    EXPECT_EQ(controls_of("drone").forward, Axis{1});
    EXPECT_EQ(position().x, 0);
    EXPECT_EQ(character().yaw, 30);
    EXPECT_TRUE(character().crouched);
}

TEST_F(ControlStacks, WhoeverLosesTheAimKeepsItsView) {
    hold({.yaw = 30, .pitch = 10}, 1);
    push("drone");
    hold({.yaw = 50}, 1);
    push("menu");
    hold({.yaw = 70}, 1);
    EXPECT_EQ(character().yaw, 30);
    EXPECT_EQ(character().pitch, 10);
    EXPECT_EQ(controls_of("drone").yaw, Axis{50});
    EXPECT_EQ(controls_of("menu").yaw, Axis{70});
}

TEST_F(ControlStacks, ALayerCanBeTakenFromTheMiddleAndIsLetGoOf) {
    push("drone");
    push("menu", ControlParts::none());
    hold({.forward = 1}, 1);
    EXPECT_TRUE(remove_control(world(), entity(), entity("drone")));
    EXPECT_FALSE(remove_control(world(), entity(), entity("drone")));
    step(30);
    EXPECT_EQ(controls_of("drone").forward, Axis{});
    EXPECT_EQ(controls_of("menu").forward, Axis{1});
    EXPECT_GT(position().x, 1);
}

TEST_F(ControlStacks, ALayerThatDespawnsGivesControlBack) {
    push("drone");
    world().despawn(entity("drone"));
    hold({.forward = 1}, 30);
    EXPECT_GT(position().x, 1);
    EXPECT_EQ(world().find<ControlStack>(entity()), nullptr);
}

TEST_F(ControlStacks, ACharacterThatDespawnsLetsGoOfItsLayers) {
    push("drone");
    hold({.forward = 1}, 1);
    world().despawn(entity());
    step();
    EXPECT_EQ(controls_of("drone").forward, Axis{});
}

TEST_F(ControlStacks, RefuseWhatCannotBeALayer) {
    scene.add("rival").at({5, 0, 0.9_fx}).with(Character{});
    scene.add("rock").with(Collider::sphere(0.1_fx)).at({9, 9, 9});
    for (int i = 0; i < 8; ++i) scene.add("page" + std::to_string(i)).with(Velocity{});
    EXPECT_FALSE(push("hero") || push("rock") || push("nothing"));
    EXPECT_TRUE(push("drone"));
    EXPECT_FALSE(push("drone") || push_control(world(), entity("rival"), {entity("drone")}));
    for (int i = 0; i < 8; ++i) EXPECT_EQ(push("page" + std::to_string(i)), i < 7);
}

}  // namespace
}  // namespace fixstep
