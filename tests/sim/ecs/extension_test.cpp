// A game's own types and systems, and what the builder makes of its mistakes.
#include "sim/stage.hpp"

namespace fixstep {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

struct Pedals {
    Axis throttle;
    bool horn = false;
    Padding<3> padding;
};
FIXSTEP_RECORD(Pedals, "pedals", (throttle, between(0, 1)), horn, padding);

struct Buy {
    List<std::int32_t, 4> prices;
};
FIXSTEP_RECORD(Buy, "buy", prices);

struct Purse {
    std::int32_t coins = 100;
};
FIXSTEP_RECORD(Purse, "purse", coins);

struct Honked {
    std::uint32_t player = 0;
};
FIXSTEP_RECORD(Honked, "honked", player);

class Extension : public testing::Test, public Stage {
protected:
    Extension() { scene.settings().players = 3; }
    std::string error() { return builder.build(scene).error().text(); }
};

TEST_F(Extension, AnInputIsClampedAndTheLastTicksIsState) {
    builder.input<Pedals>().event<Honked>().system(Phase::input, "honk", [](World& world) {
        if (world.input<Pedals>(2).horn && !world.previous_input<Pedals>(2).horn) world.emit(Honked{2});
    });
    inputs().set(2, Pedals{.throttle = 7, .horn = true});
    EXPECT_EQ(inputs().get<Pedals>(2).throttle.value(), 1);
    step();
    EXPECT_EQ(world().events<Honked>().size(), 1U);

    Snapshot snapshot;
    world().save(snapshot);
    World other{world().rules()};
    ASSERT_TRUE(other.restore(snapshot));
    other.step(inputs());
    EXPECT_TRUE(other.events<Honked>().empty());
}

TEST_F(Extension, CommandsComeInOrderOfPlayerAndChangeSingletonsAndPlayerState) {
    scene.singletons.with(Purse{0});
    builder.command<Buy>().player_state<Purse>().singleton<Purse>().event<Honked>();
    builder.system(Phase::input, "shop", [](World& world) {
        for (auto [player, buy] : world.commands<Buy>()) {
            for (const std::int32_t price : buy.prices) {
                world.player_states<Purse>()[player].coins -= price;
                world.singleton<Purse>().coins = world.singleton<Purse>().coins * 10 + price;
            }
        }
    });
    for (const auto& [player, price] : {std::pair{2U, 7}, {0U, 9}, {2U, 3}}) {
        Buy buy;
        buy.prices.push_back(price);
        inputs().add_command(player, buy);
    }
    step();
    inputs().clear_commands();
    step();
    EXPECT_EQ(world().singleton<Purse>().coins, 973);
    EXPECT_EQ(world().player_states<Purse>()[2].coins, 90);
    EXPECT_EQ(world().player_states<Purse>()[1].coins, 100);
}

TEST_F(Extension, AQueueLastsOneTickAndAListLastsUntilItIsFull) {
    scene.settings().capacity = 2;
    builder.queue<Purse>().list<Purse>(1);
    builder.system(Phase::damage, "bank", [](World& world) {
        for (const Purse& purse : world.queue<Purse>()) world.append(purse);
    });
    builder.system(Phase::input, "earn",
                   [](World& world) { world.enqueue(Purse{static_cast<std::int32_t>(world.tick())}); });
    step(2);
    EXPECT_TRUE(world().events<Overflowed>().empty());
    step();
    ASSERT_EQ(world().list<Purse>().size(), 2U);
    EXPECT_EQ(world().list<Purse>()[1].coins, 1);
    EXPECT_EQ(world().events<Overflowed>().size(), 1U);
}

TEST_F(Extension, SystemsRunByPhaseAndAStandardOneCanBeReplacedOrRemoved) {
    const auto nothing = [](World&) {};
    builder.system(Phase::senses, "last", nothing).system(Phase::input, "second", nothing);
    builder.system_before("controls", "first", nothing).remove_system("lifetimes");
    builder.replace_system("characters", [](World& world) {
        world.move_to(world.rules().entity("hero"), {{7, 0, 0}, {}});
    });
    hero();
    step();
    EXPECT_THAT(world().rules().game().systems,
                ElementsAre("first", "second", "characters", "last", "without lifetimes"));
    EXPECT_EQ(position(), (Vec3{7, 0, 0}));
}

TEST_F(Extension, AGamesSystemSteersACharacterWithoutAPlayer) {
    floor();
    scene.add("bot").at({0, 0, 0.9_fx}).with(Character{});
    builder.system(Phase::input, "think", [](World& world) {
        for (auto [entity, controls] : world.each<Controls>()) controls.right = 1;
    });
    step(60);
    EXPECT_LT(position("bot").y, -4);
}

TEST_F(Extension, MistakesInTheBuilderAreAllReported) {
    builder.component<Velocity>()
        .replace_system("charcters", [](World&) {})
        .system(Phase::input, "triggers", [](World&) {});
    builder.input<Velocity>().input<Honked>().on_start<Purse>([](World&, Entity) {});
    EXPECT_THAT(error(),
                AllOf(HasSubstr(R"("velocity" is declared twice)"), HasSubstr(R"(did you mean "characters"?)"),
                      HasSubstr(R"("triggers" is added twice)"), HasSubstr("no Axis, bool"),
                      HasSubstr(R"("player", which is already a column)"), HasSubstr(R"("purse" has a hook)")));
}

TEST_F(Extension, NamesForLaterVersionsAreRefused) {
    static constexpr Type later{.name = "fixstep.cloth"};
    builder.declare(Role::component, later);
    EXPECT_THAT(error(), HasSubstr("kept for later versions"));
}

TEST_F(Extension, EverythingWrongWithASceneIsReportedWithItsEntity) {
    scene.add("far").at({0, 100'001, 0});
    scene.add("tiny").with(Collider::sphere(0.001_fx));
    scene.add("squat").with(Collider::capsule(1, 1.9_fx));
    scene.add("egg").with(Collider::sphere(1)).with(Scale{{1, 1, 2}});
    scene.add("vast").with(Collider::box({1, 1'000'000'000, 1})).with(Scale{{1, 1000, 1}});
    scene.add("fast").with(Velocity{{2001, 0, 0}});
    scene.add("rich").with(Purse{});
    scene.add("late").with(Character{.player = 3});
    scene.add("torn").with(Collider::mesh(scene.add_mesh({"torn", {{}, {}}, {{0, 1, 2}}})));
    scene.add("far");
    scene.add("entity#11");
    scene.add();
    const std::string text = error();
    for (const char* expected :
         {R"("far", position)", R"("tiny", collider.radius must be from 0.005)", R"("squat", collider.height)",
          R"("egg", a sphere needs the same scale)", R"("vast", collider.size)",
          R"("fast", velocity must be from -2000 to 2000)", R"("purse" is not a component)", "the last slot is 2",
          R"(named "entity#11")", "none of its vertices", R"(already an entity named "far")"}) {
        EXPECT_THAT(text, HasSubstr(expected));
    }
}

TEST_F(Extension, ABakedSceneBuildsTheSameRulesAndADamagedOneNeverCrashes) {
    mesh(grid(2, 2, [](int i, int j) { return Vec3{i, j, 0}; }));
    hero();
    scene.add_prefab("orb").with(Collider::sphere(1).as_trigger()).with(Lifetime{Ticks{3}});
    const std::span<const std::byte> good = world().rules().baked_scene();
    EXPECT_EQ(builder.build(good)->digest(), world().rules().digest());
    EXPECT_THAT(RulesBuilder{}.build(good).error().text(),
                HasSubstr(R"("character", which this game does not declare)"));

    Random random{1};
    for (std::size_t place = 0; place < good.size(); ++place) {
        ASSERT_FALSE(builder.build(good.first(place))) << "cut at " << place;
        std::vector<std::byte> bytes{good.begin(), good.end()};
        bytes[place] ^= static_cast<std::byte>(1U << random.below(8));
        ASSERT_FALSE(builder.build(bytes)) << "byte " << place;
        bytes.resize(bytes.size() - sizeof(std::uint64_t));
        detail::append_checksum(bytes);
        if (const Result<Rules> rules = builder.build(bytes)) World{*rules}.step(Inputs{*rules});
    }
}

}  // namespace
}  // namespace fixstep
