// Hitboxes that hurt.
#include <fixstep/sim/projectile.hpp>

#include "sim/puppet_stage.hpp"

namespace fixstep {
namespace {

/// A puppet whose hand, 1 m ahead and 1.5 m up, hurts by 10 all through a clip of 2 s.
class BladeStage : public PuppetStage {
public:
    Blueprint& swordsman(std::vector<Track> tracks = {}, bool root_motion = false) {
        const Label swing = clip("swing", 2, std::move(tracks)), edge = scene.label("edge");
        return puppet({.clip = swing, .loop = false, .root_motion = root_motion})
            .with(listing<Hitboxes, Hitbox>(
                {{.socket = scene.label("hand"), .radius = 0.05_fx, .name = edge, .target = false}}))
            .with(listing<AnimationMarkers, Marker>({{.clip = swing, .hitbox = edge, .until = 2, .damage = 10}}));
    }
    Blueprint& post(std::string name, const Vec3& place) {
        return scene.add(std::move(name)).at(place).with(Health{}).with(Collider::sphere(0.05_fx));
    }
};

TEST(Blades, HurtEachVictimOnceInASwingAtAnyTickRate) {
    for (const std::uint32_t rate : {2U, 13U, 60U, 500U}) {
        PuppetStage stage;
        stage.scene.settings().tick_rate = rate;
        // The hand goes from the right to the left in a tenth of a second, and hurts between -45 and 45 degrees.
        const Label swing = stage.clip("swing", 1, {PuppetStage::turn(PuppetStage::shoulder, -85, 85, 0.1_fx)});
        const Label edge = stage.scene.label("edge");
        const Hitbox blade{.socket = stage.scene.label("hand"), .radius = 0.05_fx, .name = edge, .target = false};
        stage.puppet({swing})
            .with(listing<Hitboxes>({blade}))
            .with(listing<AnimationMarkers, Marker>(
                {{.clip = swing, .hitbox = edge, .at = 0.0235_fx, .until = 0.0765_fx, .damage = 10}}));
        const auto post = [&](const char* name, Fixed degrees) -> Blueprint& {
            return stage.scene.add(name).at(rotate(facing(degrees), {1, 0, 1.5_fx})).with(Health{});
        };
        post("solid", -20).with(Collider::sphere(0.1_fx));
        post("head", 25).with(listing<Hitboxes, Hitbox>({{.radius = 0.1_fx, .multiplier = 2}}));
        post("too late", 70).with(Collider::sphere(0.1_fx));
        stage.step(static_cast<int>(5 * rate / 2));
        EXPECT_EQ(stage.health("solid"), 70) << rate;
        EXPECT_EQ(stage.health("head"), 40) << rate;
        EXPECT_EQ(stage.health("too late"), 100) << rate;
    }
}

TEST(Blades, AreSweptAlongTheirOwnersMoveAndTurn) {
    for (const std::uint32_t rate : {10U, 60U}) {
        for (const bool turns : {false, true}) {
            BladeStage stage;
            stage.scene.settings().tick_rate = rate;
            if (turns) stage.swordsman().with(Spin{{0, 0, 720}});
            if (!turns) stage.swordsman({PuppetStage::slide({20, 0, 0}, 2)}, true);
            for (int i = 1; i <= 20; ++i) {
                stage.post(std::to_string(i),
                           turns ? rotate(facing(17 * i), {1, 0, 1.5_fx}) : Vec3{1 + 0.77_fx * i, 0, 1.5_fx});
            }
            EXPECT_EQ(stage.count<Struck>(static_cast<int>(2 * rate)), 20U) << rate << turns;
        }
    }
}

TEST(Blades, StrikeAWallAndNotWhatIsBehindIt) {
    for (const bool has_wall : {false, true}) {
        BladeStage stage;
        stage.swordsman().at({0, 0, 1}).with(Collider::sphere(0.2_fx));
        stage.post("victim", {1.05_fx, 0, 2.5_fx});
        if (has_wall) stage.box({0.5_fx, 0, 2}, {0.1_fx, 4, 4}).name = "wall";
        const auto hits = stage.during<Struck>({}, 10);
        ASSERT_EQ(hits.size(), 1U);
        EXPECT_EQ(hits[0].second.other, stage.entity(has_wall ? "wall" : "victim"));
    }
}

TEST(Blades, DoNotCountForAHitboxBehindThem) {
    BladeStage stage;
    stage.swordsman({PuppetStage::slide({0, 0, -1}, 2)});
    stage.scene.add("victim").at({1, 0, 0}).with(Health{}).with(listing<Hitboxes, Hitbox>(
        {{.position{0, 0, 0.7_fx}, .radius = 0.1_fx}, {.position{0, 0, 2}, .radius = 0.1_fx, .multiplier = 5}}));
    stage.step(120);
    EXPECT_EQ(stage.health("victim"), 90);
}

TEST(Blades, HurtOnceThroughAHitStopInAnyPhase) {
    for (const Phase phase : {Phase::input, Phase::characters, Phase::damage}) {
        BladeStage stage;
        stage.builder.system(phase, "hit_stop", [](World& world) {
            world.enable<Animation>(world.rules().entity("it"), world.tick() < 5 || world.tick() > 15);
        });
        stage.swordsman();
        stage.post("victim", {1, 0, 1.5_fx});
        stage.step(30);
        EXPECT_EQ(stage.health("victim"), 90);
    }
}

}  // namespace
}  // namespace fixstep
