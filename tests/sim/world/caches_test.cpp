// Each cache that lasts from tick to tick, beside a world that is restored before every tick and so knows nothing.
#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/gravity.hpp>

#include "sim/body_stage.hpp"
#include "support/playground.hpp"

namespace fixstep::detail {
namespace {

std::vector<Overlap> crossings_of(const World& world) {
    std::vector<Overlap> all;
    for (const Entered& event : world.events<Entered>()) all.push_back({event.entity, event.other});
    all.emplace_back();
    for (const Exited& event : world.events<Exited>()) all.push_back({event.entity, event.other});
    return all;
}

/// Fails at the first tick whose hash or crossings differ. Returns the sum of `count(world)` over all ticks.
template <class Count>
std::size_t play_beside_a_forgetful_world(const Rules& rules, std::uint64_t seeds, int ticks, Count count) {
    std::size_t sum = 0;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        World knowing{rules, {.seed = seed}}, forgetful{rules};
        Snapshot snapshot;
        for (int tick = 0; tick < ticks; ++tick) {
            knowing.save(snapshot);
            EXPECT_TRUE(forgetful.restore(snapshot));
            if (play(knowing, 1) != play(forgetful, 1) || crossings_of(knowing) != crossings_of(forgetful)) {
                ADD_FAILURE() << "seed " << seed << ", tick " << tick;
                return sum;
            }
            sum += count(knowing);
        }
    }
    return sum;
}

std::size_t count_sleepers(const World& world) {
    std::size_t sleepers = 0;
    for (auto [entity, body] : world.each<Body>()) sleepers += body.asleep ? 1 : 0;
    return sleepers;
}

/// Some way in which a game may disturb a body, or what it rests on, with or without the world's knowing.
void meddle(World& world, Random& random, std::uint32_t entities) {
    const Entity entity{static_cast<std::uint32_t>(random.below(entities)), 1};
    auto* body = world.find<Body>(entity);
    const std::uint64_t way = random.below(14);
    if (way == 0 && body != nullptr) world.find<Velocity>(entity)->linear.x = 0.01_fx;
    if (way == 1 && body != nullptr) world.find<Spin>(entity)->degrees.z = 1;
    if (way == 2 && body != nullptr) body->kinematic = !body->kinematic;
    if (way == 3 && body != nullptr) body->asleep = !body->asleep;
    if (way == 4 && body != nullptr) *body = {.asleep = true};
    if (way == 5) world.enable<Body>(entity, !world.is_enabled<Body>(entity));
    if (way == 6) world.enable<Collider>(entity, !world.is_enabled<Collider>(entity));
    if (way == 7) world.set(entity, Modifiers{.gravity = 2});
    if (way == 9) world.enqueue(Overlap{entity, world.entity_at(0)});
    if (way == 8 && random.chance(0.2_fx)) world.despawn(entity);
    if (way == 9 && world.exists(entity))
        world.move_to(entity, {world.find<Transform>(entity)->position + Vec3{0.002_fx, 0, 0}, {}});
    if (auto* modifiers = world.find<Modifiers>(entity); way == 10 && modifiers != nullptr)
        modifiers->gravity += 0.1_fx;
    for (auto [volume, water] : world.each<Water>()) water.density += way == 11 ? 1 : 0;
    for (auto [zone, field] : world.each<GravityField>()) {
        field.strength += way == 12 ? 0.1_fx : 0;
        if (way == 13) world.set(zone, Transform{{3 * random.below(7), 0, 2}});
    }
}

TEST(Caches, WhatIsKnownOfSleepersChangesNoResult) {
    constexpr std::uint32_t stacks = 6;
    BodyStage stage;
    stage.scene.settings().players = playground_players;
    stage.floor();
    for (std::uint32_t i = 0; i < stacks; ++i) {
        Blueprint& shelf = stage.box({3 * i, 0, 0.5_fx}, {2, 2, 1});
        (i % 2 == 0 ? shelf.with(Body{.kinematic = true}) : shelf.with(Lifetime{Ticks{9999}}));
        for (int level = 0; level < 2; ++level) stage.cube("", {3 * i, 0, 1.5_fx + level}, 1, 2000);
    }
    stage.box({0, 0, 0}, {2, 2, 3}).with(Collider::box({2, 2, 3}).as_trigger()).with(Water{});
    stage.box({6, 0, 2}, {2, 2, 3}).with(Collider::box({2, 2, 3}).as_trigger()).with(GravityField{.strength = 5});
    stage.builder.system(Phase::input, "meddle", [](World& world) {
        Random random = world.random({}, "meddle");
        if (random.chance(0.08_fx)) meddle(world, random, 3 * stacks);
    });
    EXPECT_GT(play_beside_a_forgetful_world(stage.world().rules(), 8, 400, count_sleepers), 10'000U);
}

void meddle_with_a_field(World& world, Random& random, Entity zone) {
    auto* field = world.find<GravityField>(zone);
    const std::uint64_t way = random.below(9);
    GravityTuning tuning = world.find_or_default<GravityTuning>(zone);
    if (way == 0 && field != nullptr) field->strength += 0.1_fx;
    if (way == 1) world.move_to(zone, {{3 * random.below(12), 0, 2 + 2 * random.below(3)}, {}});
    if (way == 2) world.enable<GravityField>(zone, !world.is_enabled<GravityField>(zone));
    if (way == 3) world.enable<Collider>(zone, !world.is_enabled<Collider>(zone));
    if (way == 4 && field != nullptr) world.remove<GravityField>(zone);
    if (way == 4 && field == nullptr) world.set(zone, GravityField{.strength = 4});
    if (way == 5 && world.find<Collider>(zone) != nullptr) world.remove<Collider>(zone);
    if (way == 6) world.set(zone, Collider::box({1 + random.below(6), 2, 5}).as_trigger());
    if (way == 7) tuning.automatic = !tuning.automatic;
    if (way == 8) tuning.priority = static_cast<std::int32_t>(random.below(3));
    if (way >= 7) world.set(zone, tuning);
}

TEST(Caches, ASleeperNoticesEveryChangeOfItsGravity) {
    constexpr std::uint32_t fields = 12;
    BodyStage stage;
    stage.scene.settings().players = playground_players;
    for (std::uint32_t i = 0; i < fields; ++i)
        stage.scene.add()
            .at({3 * i, 0, 2})
            .with(Collider::box({2, 2, 5}).as_trigger())
            .with(GravityField{.strength = 5});
    stage.floor();
    for (std::uint32_t i = 0; i < fields; ++i) {
        stage.cube("", {3 * i, 0, 0.5_fx}, 1, 20);
        // This one's origin, where it feels gravity, is far above its collider.
        HullPoints corners;
        for (int corner = 0; corner < 8; ++corner)
            corners.points.push_back({half(corner % 2), 5 + half(corner / 2 % 2), half(corner / 4) - 6});
        stage.scene.add()
            .at({3 * i, 0, 6})
            .with(Collider{.shape = ShapeKind::hull})
            .with(corners)
            .with(BodyTuning{.mass = 5});
    }
    stage.builder.system(Phase::input, "meddle", [](World& world) {
        Random random = world.random({}, "meddle");
        const Entity zone{static_cast<std::uint32_t>(random.below(fields)), 1};
        if (random.chance(0.1_fx)) meddle_with_a_field(world, random, zone);
    });
    EXPECT_GT(play_beside_a_forgetful_world(stage.world().rules(), 4, 400, count_sleepers), 10'000U);
}

void meddle_with_overlaps(World& world, std::uint32_t entities) {
    Random random = world.random({}, "meddle");
    const Entity entity = world.entity_at(static_cast<std::uint32_t>(random.below(entities)));
    const Transform place{any_point(random, 5), {}};
    const Collider box = Collider::box({1 + random.below(5), 2, 2});
    const std::uint64_t way = random.below(12);
    if (way == 0) world.move_to(entity, place);
    if (way == 1) world.set(entity, place);
    if (way == 2) world.enable<Collider>(entity, !world.is_enabled<Collider>(entity));
    if (way == 3) world.set(entity, box);
    if (way == 4) world.set(entity, box.as_trigger());
    if (way == 5) world.despawn(entity);
    if (way == 6) world.spawn(PrefabId{static_cast<std::uint32_t>(random.below(2))}, place);
    if (way == 7) world.remove<Collider>(entity);
    if (way == 8 && random.chance(0.1_fx)) world.truncate<Overlap>(world.list<Overlap>().size() / 2);
}

Rules overlapping_boxes(std::uint32_t entities, Fixed trigger_size) {
    Stage stage;
    Random random{1};
    stage.scene.settings().players = playground_players;
    stage.scene.settings().capacity = entities + 1;
    const Collider trigger = Collider::box({trigger_size, trigger_size, trigger_size}).as_trigger();
    stage.scene.add_prefab("box").with(Collider::box({1, 1, 1}));
    stage.scene.add_prefab("trigger").with(trigger);
    stage.scene.add().with(trigger);
    for (std::uint32_t i = 0; i < entities; ++i)
        stage.scene.add()
            .at(any_point(random, 5))
            .with(i % 2 == 0 ? trigger : Collider::box({1, 1, 1}))
            .with(Lifetime{Ticks{9999}});
    stage.builder.system(Phase::input, "meddle", [entities](World& world) { meddle_with_overlaps(world, entities); });
    return stage.world().rules();
}

TEST(Caches, WhatIsKnownOfOverlapsChangesNoResult) {
    const auto crossings = [](const World& world) { return crossings_of(world).size() - 1; };
    EXPECT_GT(play_beside_a_forgetful_world(overlapping_boxes(30, 5), 8, 300, crossings), 1000U);
}

TEST(Caches, OverlapsOverflowInTheSameTicksAndTheSameWay) {
    const auto overflows = [](const World& world) { return world.events<Overflowed>().size(); };
    const std::size_t count = play_beside_a_forgetful_world(overlapping_boxes(36, 30), 8, 300, overflows);
    EXPECT_GT(count, 100U);
    EXPECT_LT(count, 2000U);
}

}  // namespace
}  // namespace fixstep::detail
