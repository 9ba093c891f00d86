// The C++ of the manual, with what it takes to run. check.py sees to it that each snippet is here, word for word.
#include <gmock/gmock.h>

#include <fixstep/fixstep.h>

#include <thread>

#include <fixstep/core/math.hpp>
#include <fixstep/replay/recorder.hpp>
#include <fixstep/scene/load.hpp>
#include <fixstep/scene/load_skeleton.hpp>
#include <fixstep/server/server.hpp>
#include <fixstep/sim/animation.hpp>
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/control.hpp>
#include <fixstep/sim/gravity.hpp>
#include <fixstep/sim/lag.hpp>
#include <fixstep/sim/profiler.hpp>
#include <fixstep/sim/queries.hpp>
#include <fixstep/sim/trajectory.hpp>
#include <fixstep/sim/weapon.hpp>
#include <fixstep/viewer/page.hpp>

#include <fixstep/sim/module.hpp>
#include <fixstep/sim/motion.hpp>
#include "support/folder.hpp"
#include "support/numbers.hpp"

extern "C" fxs_world* world_on_four_threads(const fxs_rules* rules);
extern "C" void run(std::uint32_t parts, fxs_task task, void* context, void* pool);

using namespace fixstep;

namespace {

struct Shield {
    Fixed strength = 50;
    Ticks recharge{};
    std::int32_t hits = 0;
    bool raised = false;
    Padding<3> padding{};
};
FIXSTEP_COMPONENT(Shield, "shield", (strength, between(0, 100)), recharge, (hits, internal), raised, padding);

void recharge_shields(World& world) {
    for (auto [entity, shield] : world.each<Shield>()) shield.strength = min(shield.strength + 10 * world.dt(), 100);
}

struct Pedals {
    Axis throttle;
};
FIXSTEP_RECORD(Pedals, "pedals", (throttle, between(0, 1)));
struct Buy {
    PrefabId item;
};
FIXSTEP_RECORD(Buy, "buy", item);

struct Well {
    Fixed mass;
};
FIXSTEP_COMPONENT(Well, "well", mass);

struct Ease {
    Fixed share = 0.1_fx;
};
FIXSTEP_COMPONENT(Ease, "ease", share);

struct Heat {
    std::int32_t level = 0;
};
FIXSTEP_COMPONENT(Heat, "heat", level);

void parallel_for(std::uint32_t parts, Jobs::Task task) {
    while (parts > 0) task(--parts);
}

class EngineJobs final : public Jobs {
public:
    [[nodiscard]] std::uint32_t threads() const override { return 4; }
    void run(std::uint32_t parts, Task task) override { parallel_for(parts, task); }
};

void report(const std::string& text) { FAIL() << text; }

void step_for(World& world, int ticks) {
    for (const Inputs inputs{world.rules()}; ticks > 0; --ticks) world.step(inputs);
}

class Manual : public testing::Test {
protected:
    Manual() {
        std::filesystem::copy(FIXSTEP_MANUAL "/arena.toml", folder.path());
        std::filesystem::current_path(folder.path());
    }
    ~Manual() override { std::filesystem::current_path(FIXSTEP_MANUAL); }

    Folder folder;
    RulesBuilder builder = RulesBuilder::standard();
    Scene weightless = [] {
        Scene made;
        made.settings().gravity = {};
        return made;
    }();
};

TEST_F(Manual, Numbers) {
    Fixed speed = 6;
    Fixed drop = 9.8_fx * speed * speed;
    Vec3 ahead = normalise(Vec3{3, 4, 0});
    EXPECT_THAT(drop, is_near(352.8, 1e-7));
    EXPECT_EQ(ahead, (Vec3{0.6_fx, 0.8_fx, 0}));
}

TEST_F(Manual, RulesAndWorlds) {
    testing::MockFunction<void(std::uint64_t)> network;
    EXPECT_CALL(network, Call);
    const auto send = network.AsStdFunction();
    const auto play_sound = [](Entity /*entity*/) { FAIL() << "all start on the ground"; };

    const Result<Rules> rules = load_rules(RulesBuilder::standard(), "arena.toml");
    if (!rules) return report(rules.error().text());

    World world{*rules};
    Inputs inputs{*rules};
    inputs.set(0, Controls{.forward = 1});
    world.step(inputs);
    for (const Landed& landed : world.events<Landed>()) play_sound(landed.entity);
    send(world.hash());
    EXPECT_GT(world.find<Transform>(rules->entity("hero"))->position.x, 0);
}

TEST_F(Manual, ASceneInCodeWithInputsAndCommands) {
    Scene scene;
    scene.add("floor").at({0, 0, -0.5_fx}).with(Collider::box({100, 100, 1}));
    scene.add("hero").at({0, 0, 1}).with(Character{.player = 0}).with(CharacterTuning{.walk_speed = 8});
    scene.add_prefab("ball").with(Collider::sphere(0.2_fx)).with(Lifetime{Ticks{120}});

    builder.input<Pedals>().command<Buy>().system(Phase::input, "shop", [](World& world) {
        for (auto [player, buy] : world.commands<Buy>()) world.spawn(buy.item, {});
    });
    const Result<Rules> rules = builder.component<Shield>().build(scene);
    World world{*rules};
    Inputs inputs{*rules};

    inputs.set(0, Pedals{0.5_fx});
    inputs.add_command(0, Buy{rules->prefab("ball")});
    world.step(inputs);
    inputs.clear_commands();
    EXPECT_EQ(world.events<Spawned>().size(), 1U);
    EXPECT_EQ(world.input<Pedals>(0).throttle.value(), 0.5_fx);
}

TEST_F(Manual, ASystem) {
    builder.component<Shield>().system(Phase::damage, "shields", recharge_shields);
    weightless.add("hero").with(Shield{});
    World world{*builder.build(weightless)};
    step_for(world, 60);
    EXPECT_THAT(world.find<Shield>(world.rules().entity("hero"))->strength, is_near(60, 1e-6));
}

TEST_F(Manual, ARaycast) {
    const World world{*load_rules(builder, "arena.toml")};
    const Entity hero = world.rules().entity("hero");

    const Vec3 from = world.find<Transform>(hero)->position;
    const std::optional<Hit> ground = raycast(world, from, {0, 0, -10}, {.ignore = hero});
    EXPECT_EQ(ground.value_or(Hit{}).entity, world.rules().entity("floor"));
}

TEST_F(Manual, Forces) {
    for (const char* name : {"crate", "ship"})
        weightless.add(name)
            .at({0, 9 * weightless.entities.size(), 0})
            .with(Collider::sphere(1))
            .with(BodyTuning{100, 0, 0});
    World world{*builder.build(weightless)};
    const Entity crate = world.rules().entity("crate"), ship = world.rules().entity("ship");
    const Vec3 corner = world.find<Transform>(crate)->position + Vec3{1, 0, 0};

    apply_impulse(world, crate, {.linear{0, 0, 200}, .at = corner});
    apply_force(world, ship, {.angular{0, 0, 90}, .velocity_change = true});
    step_for(world, 1);
    EXPECT_THAT(world.find<Velocity>(crate)->linear.z, is_near(2, 1e-6));
    EXPECT_THAT(world.find<Spin>(ship)->degrees.z, is_near(1.5, 1e-4));
}

TEST_F(Manual, AFieldAndATrajectoryOfAGamesOwn) {
    add_gravity_field<Well>(builder, [](const Well& well, const Vec3& position) {
        const Polar out = to_polar(position);
        return Pull{out.direction * -(well.mass / out.length / out.length), out.direction};
    });

    add_trajectory<Ease>(builder, [](Ease& ease, const Journey& journey) {
        const Vec3 way = journey.target - journey.position;
        if (length(way) < 0.01_fx) return Stride{.position = journey.target, .arrives = true};
        return Stride{.position = journey.position + way * ease.share};
    });
    weightless.add().with(Well{8});
    weightless.add("mover").with(Ease{}).with(Trajectory{Target::at({10, 0, 0})});
    World world{*builder.build(weightless)};
    step_for(world, 2);
    EXPECT_THAT(gravity_at(world, {2, 0, 0}).acceleration, is_near({-2, 0, 0}, 1e-8));
    EXPECT_THAT(world.find<Transform>(world.rules().entity("mover"))->position.x, is_near(1.9, 1e-8));
}

TEST_F(Manual, APartOfAWeapon) {
    const auto is_cool = [](const World& world, Discharge& shot) { return world.find<Heat>(shot.weapon)->level < 100; };
    const auto warm_up = [](World& world, const Discharge& shot) { world.find<Heat>(shot.weapon)->level += 8; };
    add_weapon_part<Heat>(builder, {.prepare = is_cool, .fire = warm_up});
    weightless.add("gun").with(Weapon{}).with(Heat{}).with(Controls{.fire = true});
    World world{*builder.build(weightless)};
    step_for(world, 200);
    EXPECT_EQ(world.find<Heat>(world.rules().entity("gun"))->level, 104);
}

TEST_F(Manual, PlayingAClip) {
    const auto flinch_at_a_press = [](World& own) {
        const Entity hero = own.rules().entity("hero");
        const Label flinch = own.rules().label("flinch");
        if (own.input<Controls>(0).use && !time_in(own, hero, flinch)) play(own, hero, flinch, {.fade = 0.05_fx});
    };
    builder.label("flinch").system(Phase::input, "flinch", flinch_at_a_press);
    const SkeletonId file = weightless.add_skeleton(*load_skeleton(FIXSTEP_EXAMPLES "/deathmatch/soldier.glb"));
    weightless.add("hero").with(Character{.player = 0}).with(Skeleton{file}).with(Animation{});
    World world{*builder.build(weightless)};
    Inputs inputs{world.rules()};
    inputs.set(0, Controls{.use = true});
    for (int tick = 0; tick < 6; ++tick) world.step(inputs);
    EXPECT_THAT(*time_in(world, world.rules().entity("hero"), world.rules().label("flinch")), is_near(0.1, 1e-6));
}

TEST_F(Manual, LagCompensation) {
    const std::uint32_t player = 0;
    weightless.add("hero").with(Character{.player = 0});
    World world{*builder.build(weightless)};
    const std::int64_t drawn_tick = 20;
    const Fixed drawn_share = 0.25_fx;
    const auto tell_what_was_drawn = [&](std::int64_t tick, Inputs& inputs) {
        inputs.set(player, LagCompensation::of(tick, drawn_tick, drawn_share));
    };
    Inputs given{world.rules()};
    tell_what_was_drawn(30, given);
    EXPECT_EQ(given.get<LagCompensation>(player).lag.value(), 10.75_fx);
}

TEST_F(Manual, TheControlStack) {
    World world{*load_rules(builder, "arena.toml")};
    const Rules& rules = world.rules();
    const Entity hero = rules.entity("hero"), menu = rules.entity("guard"), turret = rules.entity("scout");

    push_control(world, hero, {menu});

    ControlParts gunnery = ControlParts::none();
    gunnery.aim = gunnery.fire = true;
    push_control(world, hero, {turret, gunnery});

    remove_control(world, hero, menu);
    ASSERT_EQ(world.find<ControlStack>(hero)->layers.size(), 1U);
    EXPECT_EQ(world.find<ControlStack>(hero)->layers[0].entity, turret);
}

TEST_F(Manual, Threads) {
    const Rules rules = *load_rules(builder, "arena.toml");
    ThreadPool pool{2};
    World world{rules, {.jobs = &pool}};
    EngineJobs engine;
    World lent{rules, {.jobs = &engine}};
    step_for(world, 5);
    step_for(lent, 5);
    EXPECT_EQ(world.hash(), lent.hash());
}

TEST_F(Manual, ThreadsInC) {
    fxs_game* game = nullptr;
    fxs_rules* rules = nullptr;
    ASSERT_EQ(fxs_game_new("manual", "1", &game), FXS_OK);
    ASSERT_EQ(fxs_rules_load(game, "arena.toml", &rules), FXS_OK);
    fxs_world* world = world_on_four_threads(rules);
    EXPECT_NE(world, nullptr);
    fxs_world_free(world);
    fxs_rules_free(rules);
    fxs_game_free(game);

    std::uint32_t sum = 0;
    run(
        4, [](void* context, std::uint32_t part) { *static_cast<std::uint32_t*>(context) += part; }, &sum, nullptr);
    EXPECT_EQ(sum, 6U);
}

TEST_F(Manual, APage) {
    std::ofstream file{"match.fxr", std::ios::binary};
    Recorder recorder = *Recorder::start(World{*builder.build(weightless)}, file);
    for (const Inputs inputs{recorder.world().rules()}; recorder.world().tick() < 1200;)
        ASSERT_TRUE(recorder.step(inputs));
    ASSERT_TRUE(recorder.finish());
    const Replay replay = *Replay::open("match.fxr");

    auto page = fixstep::make_page(builder, replay, {.range = {600, 1200}});
    if (page) std::ofstream{"match.html", std::ios::binary} << page->html;
    EXPECT_THAT(folder.read("match.html"), testing::HasSubstr("</html>"));
}

struct OldPurse {
    std::int32_t gold = 0;
};
FIXSTEP_COMPONENT(OldPurse, "purse", gold);
struct Purse {
    std::int32_t coins = 0;
};
FIXSTEP_COMPONENT(Purse, "purse", coins);

TEST(Compatibility, AMigrationTurnsGoldIntoCoins) {
    Scene scene;
    scene.add("hero").with(OldPurse{3});
    const Rules old_rules = *RulesBuilder{}.component<OldPurse>().build(scene);
    RulesBuilder builder;
    builder.component<Purse>().migrate<OldPurse, Purse>(
        [](const OldPurse& old, Purse& purse) { purse.coins = 100 * old.gold; });
    const World world{*builder.build(old_rules.baked_scene())};
    EXPECT_EQ(world.find<Purse>(world.rules().entity("hero"))->coins, 300);
}

struct Rail {
    Vec3 velocity{};
};
FIXSTEP_COMPONENT(Rail, "rail", velocity);

void ride_rails(World& world) {
    const auto& owners = modules::MotionOwners::of(world);
    for (auto [entity, rail] : world.each<Rail>()) {
        if (owners.owner(world, entity)->component != "rail") continue;  // It has a parent.
        const Transform at = *world.find<Transform>(entity);
        world.move_to(entity, {at.position + rail.velocity * world.dt(), at.rotation});
    }
}

TEST(Modules, ACrateFallsOnlyOnceItLeavesItsRail) {
    RulesBuilder builder = RulesBuilder::standard();
    modules::add_motion<Rail>(builder, {.noun = "a rail"});
    builder.system_before("follow_movers", "rails", ride_rails);
    Scene scene;
    scene.add("crate").with(Collider::box({1, 1, 1})).with(BodyTuning{.mass = 10}).with(Rail{{3, 0, 0}});
    World world{*builder.build(scene)};
    const Entity crate = world.rules().entity("crate");
    const Inputs inputs{world.rules()};
    while (world.tick() < 60) world.step(inputs);
    EXPECT_NEAR(to_double(world.find<Transform>(crate)->position.x), 3, 1e-6);
    EXPECT_EQ(world.find<Transform>(crate)->position.z, 0);
    world.remove<Rail>(crate);
    while (world.tick() < 120) world.step(inputs);
    EXPECT_NEAR(to_double(world.find<Transform>(crate)->position.z), -4.9, 0.15);
}

struct Plant {
    Fixed height = 0;
};
FIXSTEP_COMPONENT(Plant, "plant", height);

int soil_samples = 0;
Fixed slowly_find_richness(const Vec3& position) {
    ++soil_samples;
    return position.x;
}

struct SoilCache {
    static constexpr std::string_view name = "soil";
    explicit SoilCache(World& world) : watch(world), richness(world.rules().settings().capacity) {}

    modules::ChangeWatch<> watch;
    std::vector<Fixed> richness;  // By an entity's index.
};

void grow_plants(World& world) {
    SoilCache& cache = *world.scratch<SoilCache>();
    const modules::Column<Plant> plants = world.column<Plant>();
    const modules::Column<const Transform> places = std::as_const(world).column<Transform>();
    world.parallel().for_each(plants.words(), 4, [&](std::uint32_t word) {
        const std::uint64_t all = plants.enabled_bits(word);
        modules::for_each_bit(word, all & ~cache.watch.check(word), [&](std::uint32_t index) {
            cache.richness[index] = slowly_find_richness(places[index].position);
            cache.watch.remember(index);
        });
        modules::for_each_bit(word, all, [&](std::uint32_t index) { plants[index].height += cache.richness[index]; });
    });
}

TEST(Modules, TheSoilIsSampledAgainOnlyAfterAMoveOrARestore) {
    RulesBuilder builder = RulesBuilder::standard();
    builder.component<Plant>().scratch<SoilCache>().system(Phase::senses, "plants", grow_plants);
    Scene scene;
    scene.add("fern").at({2, 0, 0}).with(Plant{});
    scene.add().with(Plant{});
    World world{*builder.build(scene)};
    const Entity fern = world.rules().entity("fern");
    const auto samples_in_ten_ticks = [&] {
        for (int i = 0; i < 10; ++i) world.step(Inputs{world.rules()});
        return std::exchange(soil_samples, 0);
    };
    EXPECT_EQ(samples_in_ten_ticks(), 2);
    Snapshot saved;
    world.save(saved);
    world.set(fern, Transform{{5, 0, 0}});
    EXPECT_EQ(samples_in_ten_ticks(), 1);
    EXPECT_EQ(world.find<Plant>(fern)->height, 70);
    ASSERT_TRUE(world.restore(saved));
    EXPECT_EQ(samples_in_ten_ticks(), 2);
    EXPECT_EQ(world.find<Plant>(fern)->height, 40);
}

TEST(Server, AProgramsOwnLoopEndsOnceItHasDrained) {
    const Rules rules = *RulesBuilder::standard().build(Scene{});
    int rounds = 0;
    const auto is_shutting_down = [&] { return ++rounds == 3; };
    Server server = *Server::open({{"arena", rules}}, {.listen = "127.0.0.1:0"});
    const auto start = std::chrono::steady_clock::now();
    while (!server.is_done()) {
        server.advance(std::chrono::duration_cast<Time>(std::chrono::steady_clock::now() - start));
        for (const MatchResult& result : server.results()) std::cout << result.room << ' ' << result.outcome << '\n';
        if (is_shutting_down()) server.drain();
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
    }
    EXPECT_EQ(rounds, 3);
}

TEST(Profiler, MarksEachSystemAsTheManualShows) {
    RulesBuilder builder = RulesBuilder::standard();
    add_profiler(builder, {.begin = [](std::string_view system) { std::cout << system << " begins\n"; },
                           .end = [](std::string_view system) { std::cout << system << " ends\n"; }});
    World world{*builder.build(Scene{})};
    testing::internal::CaptureStdout();
    world.step(Inputs{world.rules()});
    EXPECT_THAT(testing::internal::GetCapturedStdout(), testing::HasSubstr("bodies begins\nbodies ends\n"));
}

}  // namespace
