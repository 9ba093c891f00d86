// Stores the files of the corpus that come from the library, wherever they are missing.
#include <fstream>
#include <iostream>

#include <fixstep/replay/input_log.hpp>
#include <fixstep/replay/recorder.hpp>
#include <fixstep/scene/load.hpp>

#include "corpus.hpp"
#include "own_types.hpp"

namespace fixstep::corpus {
namespace {

Result<> store_bytes(const std::filesystem::path& path, std::span<const std::byte> bytes) {
    std::ofstream file{path, std::ios::binary};
    file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    return file.flush() ? Result<>{} : Error::at(path.string(), 0, "cannot write the file");
}

Result<> store(const std::filesystem::path& folder) {
    const Result<Rules> rules = load_rules(RulesBuilder::standard(), folder / "scene.toml");
    const Result<InputLog> log = rules ? InputLog::load(*rules, folder / "inputs.csv") : rules.error();
    if (!log) return log.error();
    std::ofstream file{folder / "match.fxr", std::ios::binary};
    Result<Recorder> recorder = Recorder::start(World{*rules}, file, {.keyframe_interval = snapshot_tick});
    if (!recorder) return recorder.error();
    Inputs inputs{*rules};
    Snapshot snapshot;
    for (InputLog::Cursor cursor{*log}; recorder->world().tick() < last_tick;) {
        if (recorder->world().tick() == snapshot_tick) recorder->world().save(snapshot);
        cursor.apply(recorder->world().tick(), inputs);
        if (Result<> stepped = recorder->step(inputs); !stepped) return stepped;
    }
    Result<> done = recorder->finish();
    if (done) done = store_bytes(folder / "scene.baked", rules->baked_scene());
    return done ? store_bytes(folder / "state.snapshot", snapshot.bytes()) : done;
}

Result<> store_own_types(const std::filesystem::path& folder) {
    RulesBuilder game = RulesBuilder::standard();
    game.component<then::Shield>().component<then::ShieldTuning>().singleton<Weather>();
    game.system(Phase::damage, "count_hits", [](World& world) {
        if (world.tick() == 20) world.spawn(PrefabId{0}, {});
        for (auto [entity, shield] : world.each<then::Shield>()) ++shield.hits;
    });
    const Result<Rules> rules = load_rules(game, folder / "game.toml");
    if (!rules) return rules.error();
    World world{*rules};
    while (world.tick() < snapshot_tick) world.step(Inputs{*rules});
    Snapshot snapshot;
    world.save(snapshot);
    const Result<> done = store_bytes(folder / "scene.baked", rules->baked_scene());
    return done ? store_bytes(folder / "state.snapshot", snapshot.bytes()) : done;
}

Result<> store_systems(const std::filesystem::path& release) {
    const Rules rules = *RulesBuilder::standard().build(Scene{});
    std::string lines;
    for (const std::string& name : rules.systems()) lines += name + '\n';
    return store_bytes(release / "systems.txt", std::as_bytes(std::span{lines}));
}

/// Runs `make` on the folder of a file that is missing. Returns false if that fails.
bool store_if_missing(const std::filesystem::path& file, Result<> (*make)(const std::filesystem::path&)) {
    if (std::filesystem::exists(file)) return true;
    const Result<> done = make(file.parent_path());
    std::cout << (done ? "stored " + file.string() : done.error().text()) << '\n';
    return !!done;
}

}  // namespace
}  // namespace fixstep::corpus

int main() {
    using namespace fixstep::corpus;
    for (const std::filesystem::path& folder : subjects()) {
        if (!store_if_missing(folder / "match.fxr", store)) return 2;
    }
    for (const std::filesystem::path& release : releases()) {
        if (!store_if_missing(release / "own-types/state.snapshot", store_own_types) ||
            !store_if_missing(release / "systems.txt", store_systems))
            return 2;
    }
}
