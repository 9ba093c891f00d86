// A game with its own components, event, system, trajectory and gravity field. A character runs through coins and
// collects them: one on the ground, one that glides into its way, and one in the air above a fountain.
#include <iostream>

#include <fixstep/replay/sync_test.hpp>
#include <fixstep/scene/load.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/gravity.hpp>
#include <fixstep/sim/trajectory.hpp>

using namespace fixstep;

struct Coin {
    std::int32_t value = 1;
};
FIXSTEP_COMPONENT(Coin, "coin", (value, between(1, 100)));

struct Purse {
    std::int32_t points = 0;
};
FIXSTEP_COMPONENT(Purse, "purse", points);

struct Collected {
    Entity entity;
    std::int32_t points = 0;
};
FIXSTEP_RECORD(Collected, "collected", entity, points);

void collect(World& world) {
    for (const Entered& entered : world.events<Entered>()) {
        auto* purse = world.find<Purse>(entered.entity);
        const auto* coin = world.find<Coin>(entered.other);
        if (purse == nullptr || coin == nullptr) continue;
        purse->points += coin->value;
        world.emit(Collected{entered.entity, purse->points});
        world.despawn(entered.other);
    }
}

/// A trajectory: each tick covers a share of the way that is left.
struct Glide {
    Fixed share = 0.1_fx;
};
FIXSTEP_COMPONENT(Glide, "glide", (share, between(0, 1)));

Stride glide(Glide& own, const Journey& journey) {
    constexpr Fixed near_enough = 0.01_fx;
    const Vec3 way = journey.target - journey.position;
    if (length(way) < near_enough) return {.position = journey.target, .arrives = true};
    return {.position = journey.position + way * own.share};
}

/// A gravity field: it pulls towards a height, as a spring would, and leaves up where it was.
struct Fountain {
    Fixed height;
    Fixed stiffness = 10;
};
FIXSTEP_COMPONENT(Fountain, "fountain", height, (stiffness, between(0, 100)));

Pull lift(const Fountain& fountain, const Vec3& position) {
    return {.acceleration = {0, 0, fountain.stiffness * (fountain.height - position.z)}, .up = {0, 0, 1}};
}

void run_forward(std::int64_t tick, Inputs& inputs) { inputs.set(0, Controls{.forward = 1, .jump = tick == 110}); }

constexpr std::int64_t ticks = 240;

int main(int argc, char** argv) {
    RulesBuilder game = RulesBuilder::standard();
    game.game("coins", "1.0").component<Coin>().component<Purse>().event<Collected>();
    game.system(Phase::triggers, "collect", collect);
    add_trajectory<Glide>(game, glide);
    add_gravity_field<Fountain>(game, lift);
    const Result<Rules> rules = load_rules(game, argc > 1 ? argv[1] : "scene.toml");
    if (!rules) {
        std::cerr << rules.error().text() << '\n';
        return 2;
    }

    World world{*rules};
    Inputs inputs{*rules};
    while (world.tick() < ticks) {
        run_forward(world.tick(), inputs);
        world.step(inputs);
        for (const Collected& collected : world.events<Collected>()) {
            std::cout << "tick " << world.tick() << ": " << world.name(collected.entity) << " has " << collected.points
                      << " points\n";
        }
    }

    const Result<SyncReport> report = sync_test(*rules, run_forward, ticks, 8);
    const bool passed = report && !report->first_bad_tick && report->hash == world.hash();
    std::cout << "sync test " << (passed ? "passed" : "failed") << '\n';
    return passed ? 0 : 1;
}
