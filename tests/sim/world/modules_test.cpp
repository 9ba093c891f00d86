#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/module.hpp>
#include <fixstep/sim/motion.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/trajectory.hpp>

#include "sim/body_stage.hpp"

namespace fixstep {
namespace {

struct Lookout {
    static constexpr std::string_view name = "lookout";
    explicit Lookout(World& world) : watch(world) {}
    modules::ChangeWatch<Velocity> watch;
};

TEST(ChangeWatch, LearnsOfEveryKindOfChangeAndOfNoOtherEntitys) {
    const std::vector<std::function<void(World&, Entity)>> changes{
        [](World& world, Entity it) {
            world.set(it, Transform{{1, 0, 0}});
        },
        [](World& world, Entity it) {
            world.move_to(it, {{1, 0, 0}});
        },
        [](World& world, Entity it) { world.set(it, Modifiers{}); },
        [](World& world, Entity it) { world.remove<Velocity>(it); },
        [](World& world, Entity it) { world.enable<Collider>(it, false); },
        [](World& world, Entity it) { world.find<Velocity>(it)->linear.x = 1; },
        [](World& world, Entity it) { world.renew(it, {}); },
        [](World& world, Entity it) { world.despawn(it); },
        [](World& world, Entity it) {
            world.begin_bulk_move(0).translate(it.index, {1, 0, 0});
            world.end_bulk_move(0, std::uint64_t{1} << it.index);
        }};
    Stage stage;
    stage.builder.scratch<Lookout>();
    for (const char* name : {"other", "it"}) stage.scene.add(name).with(Collider::sphere(1)).with(Velocity{});
    for (const auto& change : changes) {
        World world{stage.world().rules()};
        auto& watch = world.scratch<Lookout>()->watch;
        watch.remember(0);
        watch.remember(1);
        world.step(stage.inputs());
        ASSERT_EQ(watch.check(0), 3U);
        change(world, stage.entity("it"));
        EXPECT_EQ(watch.check(0), 1U) << "change " << &change - changes.data();
        Snapshot saved;
        world.save(saved);
        ASSERT_TRUE(world.restore(saved));
        EXPECT_EQ(watch.check(0), 0U);
    }
}

struct Held {
    Vec3 pushed{};
};
FIXSTEP_COMPONENT(Held, "held", pushed);

class OwnMotion : public testing::Test, public BodyStage {
protected:
    OwnMotion() {
        modules::add_motion<Held>(builder, {.noun = "held", .push = take_push});
        cube("body", {0, 0, 9}).with(Held{});
        hero({5, 0, 9}).with(Held{});
        scene.add("projectile").at({10, 0, 9}).with(ProjectileTuning{}).with(Velocity{{1, 0, 0}}).with(Held{});
        scene.add("drifter").at({15, 0, 9}).with(Velocity{{0, 0, -1}}).with(Held{});
    }

    static bool take_push(World& world, Entity entity, const Push& push, bool /*is_force*/) {
        world.find<Held>(entity)->pushed += push.linear;
        return true;
    }
    std::string_view owner_of(std::string_view name) {
        const modules::MotionKind* kind = modules::MotionOwners::of(world()).owner(world(), entity(name));
        return kind != nullptr ? kind->noun : "";
    }

    static constexpr std::array names{"body", "hero", "projectile", "drifter"};
};

TEST_F(OwnMotion, HoldsEveryStandardKindStillUntilItIsDisabled) {
    step(30);
    for (const char* name : names) {
        EXPECT_EQ(position(name).z, 9) << name;
        EXPECT_EQ(owner_of(name), "held");
        world().enable<Held>(entity(name), false);
    }
    EXPECT_EQ(owner_of("body"), "a body");
    EXPECT_EQ(owner_of("hero"), "a character");
    EXPECT_EQ(owner_of("drifter"), "");
    step(30);
    for (const char* name : names) EXPECT_LT(position(name).z, 8.6_fx) << name;
}

TEST_F(OwnMotion, TakesThePushesOfWhatItOwns) {
    EXPECT_TRUE(apply_impulse(world(), entity("body"), {{7, 0, 0}}));
    EXPECT_EQ(world().find<Held>(entity("body"))->pushed.x, 7);
    EXPECT_EQ(speed("body"), Vec3{});
}

TEST_F(OwnMotion, GivesWayToAParent) {
    ASSERT_TRUE(attach(world(), entity("body"), entity("drifter")));
    EXPECT_EQ(owner_of("body"), "a child");
}

TEST(BulkMove, IsSeenByQueriesThoughAnotherModuleHasPromisedRoomForTheEntity) {
    Stage stage;
    stage.scene.add("ball")
        .at({0, 0, 100})
        .with(Collider::sphere(0.1_fx))
        .with(Projectile{})
        .with(Velocity{{10, 0, 0}});
    stage.step(5);
    World& world = stage.world();
    world.begin_bulk_move(0).translate(stage.entity("ball").index, {0, 30, 0});
    world.end_bulk_move(0, std::uint64_t{1} << stage.entity("ball").index);
    EXPECT_TRUE(raycast(world, stage.position("ball") + Vec3{0, 0, 1}, {0, 0, -2}));
}

TEST(Scratch, IsRefusedIfItsNameIsTaken) {
    EXPECT_THAT(RulesBuilder{}.scratch<Lookout>().scratch<Lookout>().build(Scene{}).error().text(),
                testing::HasSubstr(R"(the scratch "lookout" is declared twice)"));
}

TEST(ParallelFor, HasOneWorkerWithoutJobs) {
    std::vector<std::uint32_t> workers;
    Stage{}.world().parallel().run_on_each_worker([&](std::uint32_t worker) { workers.push_back(worker); });
    EXPECT_THAT(workers, testing::ElementsAre(0));
}

}  // namespace
}  // namespace fixstep
