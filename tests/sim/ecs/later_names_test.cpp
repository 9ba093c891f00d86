// A game that was written for release 0.1.0 includes that release's headers, and may have taken any later name.
#include <gtest/gtest.h>

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/attributes.hpp>
#include <fixstep/sim/blast.hpp>
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/bot.hpp>
#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/camera.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/collider.hpp>
#include <fixstep/sim/control.hpp>
#include <fixstep/sim/entities.hpp>
#include <fixstep/sim/gravity.hpp>
#include <fixstep/sim/health.hpp>
#include <fixstep/sim/inputs.hpp>
#include <fixstep/sim/inspect.hpp>
#include <fixstep/sim/inventory.hpp>
#include <fixstep/sim/jobs.hpp>
#include <fixstep/sim/joint.hpp>
#include <fixstep/sim/limits.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/names.hpp>
#include <fixstep/sim/navigation.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/queries.hpp>
#include <fixstep/sim/route.hpp>
#include <fixstep/sim/rules.hpp>
#include <fixstep/sim/scene.hpp>
#include <fixstep/sim/schema.hpp>
#include <fixstep/sim/senses.hpp>
#include <fixstep/sim/snapshot.hpp>
#include <fixstep/sim/trajectory.hpp>
#include <fixstep/sim/vehicle.hpp>
#include <fixstep/sim/views.hpp>
#include <fixstep/sim/weapon.hpp>
#include <fixstep/sim/world.hpp>

using namespace fixstep;

struct Animation {};
struct Child {};
struct Freedom {};
struct JumpState {};
struct LinkKind {};
struct NavLink {};
struct RoundEnded {};
struct RoundStarted {};
struct Section {};
struct Skeleton {};
struct SkeletonData {};
struct SkeletonId {};

struct Ladder {
    std::int32_t rungs = 0;
};
FIXSTEP_COMPONENT(Ladder, "ladder", rungs);

void start_round(World& world) {
    for (auto [entity, ladder] : world.each<Ladder>()) ++ladder.rungs;
}

// A name that the headers had too would be ambiguous here.
static_assert(std::is_empty_v<Child> && std::is_empty_v<Freedom> && std::is_empty_v<JumpState> &&
              std::is_empty_v<LinkKind> && std::is_empty_v<NavLink> && std::is_empty_v<RoundEnded> &&
              std::is_empty_v<RoundStarted> && std::is_empty_v<Section> && std::is_empty_v<Animation> &&
              std::is_empty_v<Skeleton> && std::is_empty_v<SkeletonData> && std::is_empty_v<SkeletonId>);

TEST(OlderGame, KeepsItsOwnMeaningOfALaterName) {
    RulesBuilder builder = RulesBuilder::standard();
    builder.component<Ladder>().system(Phase::input, "rounds_of_its_own", start_round);
    Scene scene;
    scene.add("ladder").with(Ladder{7});
    World world{*builder.build(scene)};
    world.step(Inputs{world.rules()});
    EXPECT_EQ(world.find<Ladder>(world.rules().entity("ladder"))->rungs, 8);
}
