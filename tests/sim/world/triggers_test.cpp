#include "sim/stage.hpp"

namespace fixstep {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Triggers : public testing::Test, public Stage {
protected:
    Blueprint& gate(Fixed x, Fixed thickness) {
        return scene.add("gate").at({x, 0, 1}).with(Collider::box({thickness, 4, 4}).as_trigger());
    }

    /// The crossings of the next ticks, such as "12 hero enters gate".
    std::vector<std::string> crossings(int ticks) {
        std::vector<std::string> log;
        const auto note = [&](const auto& event, const std::string& verb) {
            log.push_back(std::to_string(world().tick()) + " " + world().name(event.entity) + verb +
                          world().name(event.other));
        };
        for (int i = 0; i < ticks; ++i) {
            step();
            for (const Entered& event : world().events<Entered>()) note(event, " enters ");
            for (const Exited& event : world().events<Exited>()) note(event, " exits ");
        }
        return log;
    }

    void fly(Fixed speed) {
        scene.settings().gravity = {};
        hero({0, 0, 1}).with(Velocity{{speed, 0, 0}});
    }
};

TEST_F(Triggers, ReportOnceEachWayAndDoNotBlock) {
    gate(5, 2);
    fly(6);
    // The capsule reaches x = 4 when its centre is at 3.66, and clears x = 6 at 6.34.
    EXPECT_THAT(crossings(100), ElementsAre("37 hero enters gate", "64 hero exits gate"));
    EXPECT_THAT(position(), is_near({10, 0, 1}, 1e-6));
}

TEST_F(Triggers, NoticeWhatPassesRightThroughInOneTick) {
    gate(50, 0.01_fx);
    fly(2000);
    EXPECT_THAT(crossings(5), ElementsAre("2 hero enters gate", "2 hero exits gate"));
}

TEST_F(Triggers, DoNotNoticeATeleportAcrossThem) {
    gate(50, 1);
    fly(6);
    builder.system(Phase::attachments, "teleport", [](World& world) {
        world.set(world.rules().entity("hero"), Transform{{100, 0, 1}, {}});
    });
    EXPECT_THAT(crossings(5), IsEmpty());
}

TEST_F(Triggers, ReportWhatStartsInsideAndItsExitWhenEitherDespawns) {
    gate(0, 2).with(Lifetime{Ticks{3}});
    fly(0);
    EXPECT_THAT(crossings(9), ElementsAre("1 hero enters gate", "4 hero exits gate"));
    EXPECT_THAT(world().list<Overlap>(), IsEmpty());
}

TEST_F(Triggers, CanBeForOneChannelOnly) {
    Collider only_balls = Collider::sphere(5).as_trigger();
    only_balls.responses = Responses::all(Response::ignore).with(channels::world, Response::block);
    scene.add("goal").with(only_balls);
    scene.add("ball").at({2, 0, 0}).with(Collider::sphere(0.1_fx)).with(Velocity{});
    fly(0);
    EXPECT_THAT(crossings(2), ElementsAre("1 ball enters goal"));
}

TEST_F(Triggers, CollidersThatOverlapEachOtherPassThroughAndBothReport) {
    scene.add("ghost").at({2, 0, 1}).with(
        CharacterTuning{.responses = Responses{}.with(channels::character, Response::overlap)});
    fly(6);
    EXPECT_THAT(crossings(40), ElementsAre("14 ghost enters hero", "14 hero enters ghost", "27 ghost exits hero",
                                           "27 hero exits ghost"));
}

TEST_F(Triggers, AreCrossedWithinATickEvenWhileAnotherPlaceOverflows) {
    scene.settings().capacity = 4;
    for (int i = 0; i < 40; ++i) scene.add().at({0, 50, 0}).with(Collider::sphere(3).as_trigger());
    scene.add("crate").at({0, 50, 0}).with(Collider::box({1, 1, 1})).with(Velocity{});
    gate(5, 0.1_fx);
    fly(600);
    EXPECT_THAT(crossings(1), testing::IsSupersetOf({"1 hero enters gate", "1 hero exits gate"}));
    EXPECT_FALSE(world().events<Overflowed>().empty());
}

TEST_F(Triggers, HundredsAtOnceAreAllReported) {
    for (int i = 0; i < 200; ++i) scene.add().with(Collider::sphere(3).as_trigger());
    fly(0);
    EXPECT_EQ(crossings(3).size(), 200U);
}

}  // namespace
}  // namespace fixstep
