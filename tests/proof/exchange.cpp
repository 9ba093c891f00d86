#include "exchange.hpp"

#include <sstream>

#include <fixstep/replay/recorder.hpp>
#include <fixstep/replay/verify.hpp>

namespace fixstep::proof {
namespace {

constexpr std::int64_t snapshot_tick = 600;
constexpr std::int64_t last_tick = 780;
/// So that the replay has keyframes in its middle too.
constexpr std::uint32_t keyframe_interval = 60;

void play_to(std::int64_t tick, const workloads::Workload& scene, World& world, Inputs& inputs) {
    while (world.tick() < tick) {
        scene.drive(world.tick(), inputs);
        world.step(inputs);
    }
}

/// Gives the last hash.
Result<std::uint64_t> verify_replay(const Kit& kit, const std::string& file) {
    const Result<Verdict> verdict = verify(RulesBuilder::standard(), kit.path("exchange", file));
    if (!verdict) return verdict.error();
    if (!verdict->ok()) return Error::at(file, 0, "first bad tick " + std::to_string(*verdict->first_bad_tick));
    if (!verdict->replay.complete || verdict->replay.last_tick != last_tick) return Error::at(file, 0, "it ends early");
    return verdict->hash;
}

}  // namespace

Result<> write_exchange(const Kit& kit, const std::string& writer) {
    const Result<workloads::Workload> scene = kit.scene("deathmatch");
    if (!scene) return scene.error();
    World world{scene->rules};
    Inputs inputs{scene->rules};
    play_to(snapshot_tick, *scene, world, inputs);

    Snapshot snapshot;
    world.save(snapshot);
    const std::string_view state{reinterpret_cast<const char*>(snapshot.bytes().data()), snapshot.bytes().size()};
    if (Result<> written = kit.write("exchange", writer + ".state", state); !written) return written;

    std::ostringstream file;
    Result<Recorder> recorder =
        Recorder::start(std::move(world), file, {.keyframe_interval = keyframe_interval, .compress = false});
    if (!recorder) return recorder.error();
    while (recorder->world().tick() < last_tick) {
        scene->drive(recorder->world().tick(), inputs);
        if (Result<> stepped = recorder->step(inputs); !stepped) return stepped;
    }
    if (Result<> finished = recorder->finish(); !finished) return finished;
    return kit.write("exchange", writer + ".fxr", file.str());
}

Result<> read_exchange(const Kit& kit, const std::string& writer) {
    const Result<std::uint64_t> last_hash = verify_replay(kit, writer + ".fxr");
    if (!last_hash) return last_hash.error();

    const Result<workloads::Workload> scene = kit.scene("deathmatch");
    if (!scene) return scene.error();
    const std::string file = writer + ".state";
    const Result<std::string> bytes = kit.read("exchange", file);
    if (!bytes) return bytes.error();
    const Result<Snapshot> snapshot = Snapshot::from_bytes(scene->rules, std::as_bytes(std::span{*bytes}));
    if (!snapshot) return Error::at(file, 0, snapshot.error().text());

    World world{scene->rules};
    Inputs inputs{scene->rules};
    if (!world.restore(*snapshot) || world.tick() != snapshot_tick) return Error::at(file, 0, "it does not restore");
    play_to(last_tick, *scene, world, inputs);
    if (world.hash() != *last_hash) return Error::at(file, 0, "played on, it does not end as the replay does");
    return {};
}

}  // namespace fixstep::proof
