// Digests of arithmetic, whole matches and file formats, which every compiler and every CPU must agree on.
//
//     fixstep_golden          prints them
//     fixstep_golden HASHES   compares them with a file
#include <fstream>
#include <iostream>
#include <sstream>

#include <fixstep/core/hash.hpp>
#include <fixstep/core/math.hpp>
#include <fixstep/replay/recorder.hpp>
#include <fixstep/sim/queries.hpp>
#include <fixstep/workloads/workloads.hpp>

#include "support/playground.hpp"

namespace fixstep {
namespace {

void add(Hasher& hasher, std::initializer_list<Fixed> values) {
    for (const Fixed value : values) hasher.add(static_cast<std::uint64_t>(value.raw()));
}

/// Of any size, from one unit to the extremes.
Fixed any_number(Random& random) {
    const auto bits = static_cast<std::int64_t>(random.bits());
    return Fixed::from_raw(bits >> random.below(64));
}

std::uint64_t numbers() {
    Random random{1};
    Hasher hasher;
    for (int i = 0; i < 5000; ++i) {
        const Fixed a = any_number(random);
        const Fixed b = any_number(random);
        const Vec3 unit = normalise(Vec3{a, b, a - b});
        add(hasher, {a * b, a / b, sqrt(a), sin(a), cos(a), atan2(a, b), asin(a), acos(a), exp(a), log(a), pow(a, b)});
        add(hasher, {unit.x, unit.y, unit.z, length({a, b, 0}), parse_fixed(to_string(a)).value_or(0)});
    }
    return hasher.digest();
}

std::uint64_t queries() {
    const World world{playground(2)};
    const std::array shapes{Shape::sphere(0.2_fx), Shape::capsule(0.3_fx, 2), Shape::box({1, 0.5_fx, 0.2_fx})};
    Random random{1};
    Hasher hasher;
    for (std::size_t i = 0; i < 600; ++i) {
        const Vec3 start = any_point(random, 8);
        const Vec3 motion = any_point(random, 20);
        const Hit hit = sweep(world, shapes[i % 3], {start, any_rotation(random)}, motion).value_or(Hit{});
        add(hasher, {hit.fraction, hit.depth, hit.point.x, hit.point.y, hit.point.z, hit.normal.x, hit.normal.y});
    }
    return hasher.digest();
}

/// Of every tick's hash.
std::uint64_t match(const workloads::Workload& workload, Search search) {
    // The others do so much in a tick that a few show as much, and emulators are slow.
    const std::int64_t ticks = workload.name == "crowd"    ? workload.ticks
                               : workload.name == "arena"  ? 40
                               : workload.name == "rubble" ? 60
                                                           : 10;
    World world{workload.rules, {.search = search}};
    Inputs inputs{workload.rules};
    Hasher hasher;
    while (world.tick() < ticks) {
        workload.drive(world.tick(), inputs);
        world.step(inputs);
        hasher.add(world.hash());
    }
    return hasher.digest();
}

/// Of a replay that starts in mid-match, and so holds a baked scene, a snapshot, inputs and hashes.
std::uint64_t replay() {
    World first{playground(1)};
    play(first, 200);
    Snapshot snapshot;
    first.save(snapshot);
    World second{*playground_game().build(first.rules().baked_scene())};
    if (!second.restore(*Snapshot::from_bytes(second.rules(), snapshot.bytes()))) return 0;

    std::ostringstream file;
    Inputs inputs{second.rules()};
    Recorder recorder = *Recorder::start(std::move(second), file, {.keyframe_interval = 250, .compress = false});
    while (recorder.world().tick() < 600) {
        wander(recorder.world().tick(), inputs);
        if (!recorder.step(inputs)) return 0;
    }
    return recorder.finish() ? hash_text(file.str()) : 0;
}

std::string digests() {
    std::string text;
    const auto line = [&](std::string_view name, std::uint64_t digest) {
        text.append(name).append(" ").append(format_hash(digest)).append("\n");
    };
    line("numbers", numbers());
    line("queries", queries());
    line("replay", replay());
    for (const std::string_view name : workloads::names()) {
        const workloads::Workload workload = *workloads::make(name);
        line(name, match(workload, Search::fastest));
        line(workload.name + "_scalar", match(workload, Search::scalar));
    }
    return text;
}

}  // namespace
}  // namespace fixstep

int main(int argc, char** argv) {
    const std::string actual = fixstep::digests();
    std::cout << actual;
    if (argc < 2) return 0;

    std::ostringstream expected;
    expected << std::ifstream{argv[1]}.rdbuf();
    const bool passed = expected.str() == actual;
    if (!passed) std::cerr << "These differ from " << argv[1] << ", which has:\n" << expected.str();
    return passed ? 0 : 1;
}
