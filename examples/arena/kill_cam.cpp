// Plays the arena's bots against each other, and shows each kill again through the killer's eyes.
#include <iostream>
#include <sstream>

#include <fixstep/replay/recorder.hpp>
#include <fixstep/scene/load.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/health.hpp>

#include "game.hpp"

using namespace fixstep;

namespace {

/// A real game would draw the world from `camera`. This one tells of the deaths that it would see.
void draw(const World& world, const Transform& camera) {
    for (const Died& died : world.events<Died>()) {
        std::cout << "kill cam at tick " << world.tick() << ": " << world.name(died.entity) << " dies "
                  << round(length(world.find<Transform>(died.entity)->position - camera.position)) << " m away\n";
    }
}

void show_kills(const Recorder& recorder) {
    for (const Died& died : recorder.world().events<Died>()) {
        std::optional<InstantReplay> replay = recorder.instant_replay(recorder.world().tick() - 120);
        while (replay && replay->step())
            draw(replay->world(), view(replay->world(), died.source).value_or(Transform{}));
    }
}

}  // namespace

int main(int argc, char** argv) {
    const Result<Rules> rules = load_rules(arena_game(), argc == 2 ? argv[1] : "scene.toml");
    if (!rules) {
        std::cerr << rules.error().text() << '\n';
        return 1;
    }
    std::ostringstream file;
    Recorder recorder = *Recorder::start(World{*rules}, file);

    recorder.keep_past(3);

    const Inputs inputs{*rules};
    while (recorder.world().tick() < 1200 && recorder.step(inputs)) show_kills(recorder);
    return recorder.finish() ? 0 : 1;
}
