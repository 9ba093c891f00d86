// A game with its own components, event and system: a character runs through coins and collects them.
#include <iostream>

#include <fixstep/replay/sync_test.hpp>
#include <fixstep/scene/load.hpp>
#include <fixstep/sim/character.hpp>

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

void run_forward(std::int64_t /*tick*/, Inputs& inputs) { inputs.set(0, Controls{.forward = 1}); }

int main(int argc, char** argv) {
    RulesBuilder game = RulesBuilder::standard();
    game.game("coins", "1.0").component<Coin>().component<Purse>().event<Collected>();
    game.system(Phase::triggers, "collect", collect);
    const Result<Rules> rules = load_rules(game, argc > 1 ? argv[1] : "scene.toml");
    if (!rules) {
        std::cerr << rules.error().text() << '\n';
        return 2;
    }

    World world{*rules};
    Inputs inputs{*rules};
    while (world.tick() < 120) {
        run_forward(world.tick(), inputs);
        world.step(inputs);
        for (const Collected& collected : world.events<Collected>()) {
            std::cout << "tick " << world.tick() << ": " << world.name(collected.entity) << " has " << collected.points
                      << " points\n";
        }
    }

    const Result<SyncReport> report = sync_test(*rules, run_forward, 120, 8);
    const bool passed = report && !report->first_bad_tick && report->hash == world.hash();
    std::cout << "sync test " << (passed ? "passed" : "failed") << '\n';
    return passed ? 0 : 1;
}
