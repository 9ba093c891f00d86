// A whole figure: its ragdoll, and shots at its hitboxes.
#include <fixstep/sim/blast.hpp>
#include <fixstep/sim/hitbox_poses.hpp>
#include <fixstep/sim/joint.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/ragdoll.hpp>
#include <fixstep/workloads/figure.hpp>

#include "sim/puppet_stage.hpp"

namespace fixstep {
namespace {

class Soldiers : public testing::Test, public ArmedStage {
protected:
    Blueprint& soldier(const char* clip = "idle", const Vec3& place = {5, 0, 0.89_fx}) {
        const PrefabId limb{static_cast<std::uint32_t>(scene.prefabs.size())};
        scene.add_prefab("limb");
        return dummy("dummy", place)
            .with(Skeleton{.file = scene.add_skeleton(workloads::figure::skeleton(false)), .all_joints = true})
            .with(AnimationTuning{scene.label(clip)})
            .with(workloads::figure::hitboxes(scene))
            .with(Ragdoll{limb});
    }
    std::span<const Entity> limbs() { return limbs_of(world(), entity("dummy")); }
    Vec3 head() { return hitboxes_in_world(world(), entity("dummy"))[3].position; }
    Vec3 momentum() {
        Vec3 sum;
        for (const Entity limb : limbs())
            sum += world().find<Velocity>(limb)->linear * world().find<BodyTuning>(limb)->mass;
        return sum;
    }
};

TEST_F(Soldiers, FallInTheirPoseHoldTogetherSleepAndGoAtTheRespawn) {
    soldier("run").with(RespawnTuning{.delay = 8});
    step(23);
    hurt(world(), {entity("dummy"), {}, 100});
    step();
    ASSERT_EQ(limbs().size(), 12U);
    const std::vector<PosedJoint> first = pose_of(world(), entity("dummy"));
    const Animation at_death = *world().find<Animation>(entity("dummy"));
    EXPECT_THAT(at_death.playing[0].time, is_near(24, 1e-9));
    EXPECT_GT(head().z, 1.5_fx);
    step(400);
    EXPECT_EQ(awake(), 0);
    EXPECT_LT(head().z, 0.5_fx);
    const std::vector<PosedJoint> last = pose_of(world(), entity("dummy"));
    for (std::size_t i = 1; i < last.size(); ++i) {
        const auto bone = [i](const auto& pose) {
            return length(pose[i].at.position - pose[pose[i].parent].at.position);
        };
        EXPECT_THAT(bone(last) - bone(first), is_near(0, 0.01)) << last[i].name;
    }
    EXPECT_EQ(count<Respawned>(100), 1U);
    EXPECT_EQ(world().column<Body>().size(), 0U);
    EXPECT_GT(head().z, 1.5_fx);
}

TEST_F(Soldiers, KeepTheirMomentumAndTakeTheBlowWhereItStruck) {
    weapon("gun", {.push = 40, .damage = 100});
    armed_hero();
    soldier();
    step(5);
    world().set(entity("dummy"), Velocity{{0, 1, 0}});
    hold({.fire = true}, 1);
    ASSERT_EQ(limbs().size(), 12U);
    EXPECT_THAT(momentum(), is_near({40, 80 * (1 - 20.48_fx / 60), 0}, 1.5));
    const auto is_slower = [&](Entity a, Entity b) {
        return world().find<Velocity>(a)->linear.x < world().find<Velocity>(b)->linear.x;
    };
    EXPECT_GT(world().find<Transform>(*std::max_element(limbs().begin(), limbs().end(), is_slower))->position.z,
              1.4_fx);
}

TEST_F(Soldiers, GoLimpOnACallAreHurtThroughTheirLimbsAndGetUp) {
    soldier();
    step(5);
    const Vec3 before = head();
    ASSERT_TRUE(start_ragdoll(world(), entity("dummy"), {{0, 300, 0}}));
    EXPECT_THAT(head(), is_near(before, 1e-4));
    EXPECT_FALSE(start_ragdoll(world(), entity("dummy")));
    step(200);
    apply_blast(world(), {.radius = 1, .inner_radius = 1, .damage = 10}, head() + Vec3{0, 0, 0.3_fx});
    step();
    EXPECT_EQ(health(), 90);
    ASSERT_TRUE(end_ragdoll(world(), entity("dummy")));
    step(60);
    EXPECT_EQ(world().column<Body>().size(), 0U);
    EXPECT_GT(position("dummy").y, 1);
    EXPECT_THAT(position("dummy").z, is_near(standing, 0.001));
}

TEST_F(Soldiers, ShareABlastsImpulseAmongTheirLimbsAndAreHurtOnlyWhereTheyLie) {
    weightless();
    soldier("idle", {5, 0, 5});
    start_ragdoll(world(), entity("dummy"));
    apply_blast(world(), {.radius = 200, .impulse = 400, .falloff = Falloff::constant, .occlusion = false},
                {-95, 0, 5});
    step(120);
    EXPECT_THAT(momentum().x, is_near(400, 60));
    EXPECT_EQ(position("dummy"), world().find<Transform>(limbs()[0])->position);
    apply_blast(world(), {.radius = 2, .damage = 50}, {5, 0, 5});
    step();
    EXPECT_EQ(health(), 100);
}

TEST_F(Soldiers, FallAsleepHoweverStiffTheirJoints) {
    int number = 0;
    for (const int cone : {0, 1, 5, 15, 50}) {
        for (int turn = 0; turn < 3; ++turn, ++number) {
            Blueprint own = number == 0 ? soldier() : scene.entities.back();
            own.at({5, 5 * number, 0.89_fx}, facing(70 * turn)).name = "doll " + std::to_string(number);
            scene.entities.push_back(own.with(Ragdoll{.limb{0}, .cone = cone}));
        }
    }
    scene.entities.erase(scene.entities.begin() + 1);
    for (int i = 0; i < number; ++i) start_ragdoll(world(), entity("doll " + std::to_string(i)), {{80, 0, 0}});
    step(600);
    EXPECT_EQ(awake(), 0);
    for (int i = 0; i < number; ++i) EXPECT_LT(length(position("doll " + std::to_string(i)) - Vec3{5, 5 * i, 0}), 2);
}

TEST_F(Soldiers, DoNotHangOnAThinWallThatAnArmReachedThrough) {
    soldier("aim_level");
    box({4.66_fx, 0, 2}, {0.02_fx, 9, 4});
    step(5);
    start_ragdoll(world(), entity("dummy"));
    step(400);
    EXPECT_LT(position("dummy").z, 0.5_fx);
    for (const Entity limb : limbs()) EXPECT_GT(world().find<Transform>(limb)->position.x, 4.66_fx);
}

TEST_F(Soldiers, LeaveNoLimbsWhenTheyDespawn) {
    soldier();
    start_ragdoll(world(), entity("dummy"));
    world().despawn(entity("dummy"));
    step();
    EXPECT_EQ(world().column<Body>().size(), 0U);
}

/// Fires at the height of the dummy's head, which is `aside` from the line.
std::int32_t health_after(WeaponKind kind, Fixed aside, bool only_hitboxes) {
    ArmedStage stage;
    Scene& scene = stage.scene;
    scene.add_prefab("bolt").with(Projectile{}).with(ProjectileTuning{.gravity_scale = 0, .damage = 10});
    const WeaponTuning bow{.speed = 100, .projectile{0}, .kind = kind};
    stage.weapon("gun", kind == WeaponKind::projectile ? bow : WeaponTuning{.damage = 10});
    stage.armed_hero();
    stage.dummy("dummy", {5, aside, 0.89_fx})
        .with(Skeleton{.file = scene.add_skeleton(workloads::figure::skeleton(false)), .only_hitboxes = only_hitboxes})
        .with(listing<Hitboxes, Hitbox>({{.socket = scene.label("head"), .radius = 0.18_fx, .multiplier = 3}}));
    stage.step(5);
    stage.hold({.fire = true}, 1);
    stage.hold({}, 10);
    return stage.health();
}

TEST(OnlyHitboxes, LetsAShotPassThroughTheCapsule) {
    for (const WeaponKind kind : {WeaponKind::hitscan, WeaponKind::projectile}) {
        EXPECT_EQ(health_after(kind, 0.25_fx, false), 90);
        EXPECT_EQ(health_after(kind, 0.25_fx, true), 100);
        EXPECT_EQ(health_after(kind, 0, true), 70);
    }
}

}  // namespace
}  // namespace fixstep
