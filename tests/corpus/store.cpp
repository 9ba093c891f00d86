// Stores a baked scene, a replay and a snapshot for each subject of the corpus that has no replay yet.
#include <fstream>
#include <iostream>

#include <fixstep/replay/input_log.hpp>
#include <fixstep/replay/recorder.hpp>
#include <fixstep/scene/load.hpp>

#include "corpus.hpp"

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

}  // namespace
}  // namespace fixstep::corpus

int main() {
    for (const std::filesystem::path& folder : fixstep::corpus::subjects()) {
        if (std::filesystem::exists(folder / "match.fxr")) continue;
        const fixstep::Result<> stored = fixstep::corpus::store(folder);
        std::cout << (stored ? "stored " + folder.string() : stored.error().text()) << '\n';
        if (!stored) return 2;
    }
}
