// How the time of a tick grows when a world has ten times as much of something.
#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/blast.hpp>
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/bot.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/gravity.hpp>
#include <fixstep/sim/inventory.hpp>
#include <fixstep/sim/joint.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/senses.hpp>
#include <fixstep/sim/vehicle.hpp>

#include "rounds.hpp"

namespace fixstep::bench {
namespace {

/// A scene without players. `act` is a system that runs before the standard ones.
workloads::Workload unplayed(const Scene& scene, std::int64_t ticks, void (*act)(World&) = nullptr) {
    RulesBuilder builder = RulesBuilder::standard();
    if (act != nullptr) builder.system_before("use_button", "act", act);
    return {"growth", *builder.build(scene), ticks, [](std::int64_t, Inputs&) {},
            [](const World&) { return std::vector<workloads::Measure>{}; }};
}

/// Chains of ten links that swing side by side.
workloads::Workload chains(int count) {
    Scene scene;
    for (int i = 0; i < 10 * count; ++i) {
        const Entity above = i % 10 == 0 ? Entity{} : Scene::reference(static_cast<std::size_t>(i) - 1);
        scene.add()
            .at({i / 10 % 20 * 12 + half(Fixed{i % 10}), i / 200, 0})
            .with(Collider::box({0.4_fx, 0.2_fx, 0.2_fx}))
            .with(BodyTuning{.mass = 1, .sleeps = false})
            .with(Joint{.to = above, .anchor{-0.25_fx, 0, 0}, .kind = JointKind::ball});
    }
    return unplayed(scene, 120);
}

void time_both(Rounds& rounds, const workloads::Workload& few, const workloads::Workload& many) {
    Rounds::repeat([&] {
        const double of_few = rounds.time("few", few);
        rounds.note("ratio", rounds.time("many", many) / of_few);
    });
}

void time_battles(Rounds& rounds) { time_both(rounds, *workloads::make("small_battle"), *workloads::make("battle")); }

/// Rooms in a row, each with a field of gravity of its own and ten crates asleep in it.
workloads::Workload rooms(int count) {
    Scene scene;
    for (int i = 0; i < count; ++i) {
        const Vec3 middle{i % 32 * 20, i / 32 * 20, 0};
        scene.add().at(middle - Vec3{0, 0, 0.5_fx}).with(Collider::box({18, 18, 1}));
        scene.add().at(middle).with(Collider::box({18, 18, 10}).as_trigger()).with(GravityField{.strength = 5});
        for (int crate = 0; crate < 10; ++crate) {
            scene.add()
                .at(middle + Vec3{crate % 5 * 2 - 4, crate / 5 * 2, 0.5_fx})
                .with(Collider::box({1, 1, 1}))
                .with(BodyTuning{.mass = 10})
                .with(Body{.asleep = true});
        }
    }
    return unplayed(scene, 600);
}

/// A square of ground in a town, with what `furnish` puts on it and what `act` does there in every tick.
struct Lot {
    void (*furnish)(Scene&, const Vec3& middle);
    void (*act)(World&) = nullptr;
};

workloads::Workload town(const Lot& lot, int count) {
    constexpr int ticks = 120, width = 30;
    int across = 1;
    while (across * across < count) ++across;
    Scene scene;
    for (int i = 0; i < count; ++i) {
        const Vec3 middle{i % across * width, i / across * width, 0};
        scene.add().at(middle - Vec3{0, 0, 0.5_fx}).with(Collider::box({12, 12, 1}));
        lot.furnish(scene, middle);
    }
    return unplayed(scene, ticks, lot.act);
}

Blueprint& add_person(Scene& scene, const Vec3& middle) {
    return scene.add().at(middle + Vec3{0, 0, 0.89_fx}).with(Character{});
}

constexpr Lot seats{[](Scene& scene, const Vec3& middle) {
                        add_person(scene, middle);
                        scene.add().at(middle + Vec3{3, 0, 1}).with(Collider::box({1, 1, 1})).with(Seat{});
                    },
                    [](World& world) {
                        for (auto [entity, character, controls] : world.each<Character, Controls>())
                            controls.use = world.tick() % 2 == 0;
                    }};

void add_mortal(Scene& scene, const Vec3& middle) {
    scene.add().at(middle + Vec3{4, 0, 0.89_fx}).with(SpawnPoint{});
    scene.add().at(middle + Vec3{-4, 0, 0.89_fx}).with(SpawnPoint{});
    add_person(scene, middle).with(Health{}).with(Respawn{}).with(RespawnTuning{.delay = 0, .safe_distance = 10});
}

/// Each dies twice a second.
void kill_in_turn(World& world) {
    for (auto [entity, health] : world.each<Health>()) {
        if ((world.tick() + entity.index / 4) % 30 == 0) hurt(world, {.victim = entity, .amount = 1000});
    }
}

constexpr Lot respawns{add_mortal, kill_in_turn};

constexpr Lot children{[](Scene& scene, const Vec3& middle) {
                           add_mortal(scene, middle);
                           const Entity wearer = Scene::reference(scene.entities.size() - 1);
                           scene.add().at({0, 0, 1}).with(Attachment{wearer});
                       },
                       kill_in_turn};

/// A bot that has run out of patience looks for something to do.
constexpr Lot pickups{[](Scene& scene, const Vec3& middle) {
                          add_person(scene, middle).with(Bot{}).with(Health{}).with(SensesTuning{.sight = 0});
                          scene.add().at(middle + Vec3{4, 4, 1}).with(Pickup{.health = 10});
                      },
                      [](World& world) {
                          for (auto [entity, bot] : world.each<Bot>()) bot.patience = 0;
                      }};

constexpr Lot observers{[](Scene& scene, const Vec3& middle) { add_person(scene, middle).with(Senses{}); }};

constexpr Lot listeners{
    [](Scene& scene, const Vec3& middle) { add_person(scene, middle).with(Senses{}).with(SensesTuning{.sight = 0}); },
    [](World& world) {
        for (auto [entity, senses, at] : world.each<Senses, Transform>())
            make_noise(world, {.entity = entity, .position = at.position});
    }};

constexpr Lot gravity_calls{
    [](Scene& scene, const Vec3& middle) {
        add_person(scene, middle);
        scene.add().at(middle).with(Collider::box({12, 12, 12}).as_trigger()).with(GravityField{});
    },
    [](World& world) {
        for (auto [entity, character] : world.each<Character>()) benchmark::DoNotOptimize(gravity_on(world, entity));
    }};

constexpr Lot planets{[](Scene& scene, const Vec3& middle) {
    add_person(scene, middle);
    scene.add().at(middle - Vec3{0, 0, 5}).with(GravityField{}).with(GravityTuning{.kind = GravityKind::sphere});
}};

/// A blast twice a second, beside a target that has no collider.
constexpr Lot blasts{[](Scene& scene, const Vec3& middle) {
                         add_person(scene, middle);
                         scene.add().at(middle + Vec3{3, 0, 1}).with(Health{.max = 1000, .current = 1000});
                     },
                     [](World& world) {
                         for (auto [entity, character, at] : world.each<Character, Transform>()) {
                             if ((world.tick() + entity.index / 2) % 30 == 0)
                                 apply_blast(world, {.radius = 5, .damage = 1}, at.position);
                         }
                     }};

bool enrol_town(const std::string& name, const Lot& lot) {
    return enrol("also/growth/" + name, [lot](Rounds& rounds) { time_both(rounds, town(lot, 100), town(lot, 1000)); });
}

[[maybe_unused]] const std::array growth_rows{
    enrol("also/joints", [](Rounds& rounds) { time_both(rounds, chains(40), chains(400)); }),
    enrol("also/battle", time_battles),
    enrol("also/fields", [](Rounds& rounds) { time_both(rounds, rooms(50), rooms(500)); }),
    enrol_town("seats", seats),
    enrol_town("respawns", respawns),
    enrol_town("children", children),
    enrol_town("pickups", pickups),
    enrol_town("observers", observers),
    enrol_town("listeners", listeners),
    enrol_town("gravity_calls", gravity_calls),
    enrol_town("planets", planets),
    enrol_town("blasts", blasts),
};

}  // namespace
}  // namespace fixstep::bench
