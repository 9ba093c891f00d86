// The smallest game loop: a scene made in code, one player, and a hash for every tick.
#include <iostream>

#include <fixstep/core/hash.hpp>
#include <fixstep/sim/character.hpp>

using namespace fixstep;

int main() {
    Scene scene;
    scene.add("floor").at({0, 0, -0.5_fx}).with(Collider::box({100, 100, 1}));
    scene.add("hero").at({0, 0, 1}).with(Character{.player = 0});
    const Result<Rules> rules = RulesBuilder::standard().build(scene);
    if (!rules) {
        std::cerr << rules.error().text() << '\n';
        return 1;
    }

    World world{*rules};
    Inputs inputs{*rules};
    while (world.tick() < 120) {
        inputs.set(0, Controls{.forward = 1, .jump = world.tick() == 30});
        world.step(inputs);
        for (const Landed& landed : world.events<Landed>()) {
            const Fixed x = world.find<Transform>(landed.entity)->position.x;
            std::cout << "tick " << world.tick() << ": landed at x = " << to_string(x) << '\n';
        }
    }
    std::cout << "hash " << format_hash(world.hash()) << '\n';
}
