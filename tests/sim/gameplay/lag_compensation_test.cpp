// Shots that are judged against the past.
#include <fixstep/sim/lag.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/rounds.hpp>

#include "sim/puppet_stage.hpp"

namespace fixstep {
namespace {

/// The dummy has run across the line of fire at 6 m/s, and was on it 12 ticks ago. Returns what a shot strikes.
std::string struck_with(Fixed lag, Fixed max_lag, bool has_cover = false) {
    ArmedStage stage;
    stage.scene.singletons.with(Match{.max_lag = max_lag});
    stage.weapon("gun", {.damage = 1});
    stage.armed_hero();
    stage.dummy("dummy", {5, -2, 0.89_fx})
        .with(CharacterTuning{.braking = 0})
        .with(Velocity{{0, 6, 0}})
        .with(listing<Hitboxes, Hitbox>(
            {{.position{0, 0, 0.64_fx}, .radius = 0.04_fx, .name = stage.scene.label("eye")}}));
    if (has_cover) stage.box({3, 0, 1}, {1, 1, 2}).name = "wall";
    stage.step(31);
    stage.inputs().set(0, LagCompensation{lag});
    const auto hits = stage.during<Struck>({.fire = true}, 1);
    return hits.empty() ? "" : hits[0].second.hitbox ? "eye" : stage.world().name(hits[0].second.other);
}

TEST(LagCompensation, JudgesAShotAsOfTheTimeThatWasDrawnWithinTheLimit) {
    EXPECT_EQ(struck_with(0, 0.5_fx), "");
    EXPECT_EQ(struck_with(12, 0.5_fx), "eye");
    EXPECT_EQ(struck_with(11.7_fx, 0.5_fx), "eye");
    EXPECT_EQ(struck_with(11.5_fx, 0.5_fx), "dummy");
    EXPECT_EQ(struck_with(12.5_fx, 0.5_fx), "dummy");
    EXPECT_EQ(struck_with(16, 0.5_fx), "");
    EXPECT_EQ(struck_with(30, 0.2_fx), "eye");
    EXPECT_EQ(struck_with(12, 0.1_fx), "");
    EXPECT_EQ(struck_with(12, 0), "");
    EXPECT_EQ(struck_with(12, 0.5_fx, true), "wall");
}

class LaggedShots : public testing::Test, public ArmedStage {
protected:
    LaggedShots() {
        scene.singletons.with(Match{.max_lag = 0.5_fx});
        weapon("gun", {.interval = 0, .damage = 1});
        armed_hero();
    }

    std::string struck(Fixed lag) {
        inputs().set(0, LagCompensation{lag});
        const auto hits = during<Struck>({.fire = true}, 1);
        inputs().set(0, Controls{});
        return hits.empty() ? "" : world().name(hits[0].second.other);
    }
    void put(const Vec3& place) { world().set(entity("dummy"), Transform{place, facing(180)}); }
};

TEST_F(LaggedShots, MeetAShieldWhereItWas) {
    dummy();
    scene.add_child(2, "shield").at({0.5_fx, 0, 0}).with(Collider::box({0.1_fx, 1, 2}));
    step(20);
    put({5, 9, 0.89_fx});
    step(5);
    EXPECT_EQ(struck(0), "");
    EXPECT_THAT(struck(15), testing::HasSubstr("shield"));
}

TEST_F(LaggedShots, DoNotReachIntoTheLastRound) {
    dummy("dummy", {5, 9, 0.89_fx});
    scene.add_child(2, "head").with(listing<Hitboxes, Hitbox>({{.position{0, 0, 0.64_fx}, .radius = 0.4_fx}}));
    put({5, 0, 0.89_fx});
    step(20);
    EXPECT_NE(struck(10), "");
    start_round(world());
    step(2);
    EXPECT_EQ(struck(10), "");
}

TEST_F(LaggedShots, MeetAColliderWhoseHitboxesAreOff) {
    box({5, 0, 1}, {1, 2, 2}).with(Health{}).with(listing<Hitboxes, Hitbox>({{.radius = 0.1_fx}})).name = "crate";
    world().enable<Hitboxes>(entity("crate"), false);
    step(20);
    EXPECT_EQ(struck(5), "crate");
}

}  // namespace
}  // namespace fixstep
