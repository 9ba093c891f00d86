#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/world.hpp>

/// The benchmark scenes, built in code and in integers alone, so that they serve the benchmarks, the command and the
/// golden hashes on every target. Not part of the public interface.
namespace fixstep::workloads {

/// A figure that shows what work a run did, such as the distance walked.
struct Measure {
    std::string name;  ///< In snake_case.
    Fixed value;
};

struct Workload {
    std::string name;
    Rules rules;
    std::int64_t ticks;
    /// Changes the inputs of the tick before into those of this tick.
    std::function<void(std::int64_t tick, Inputs&)> drive;
    /// Of a world that has run all the ticks.
    std::function<std::vector<Measure>(const World&)> measures;
    /// What the rules were built with, for playing replays. Only the arenas give it.
    RulesBuilder game;
    /// If it is not 0, each of `ticks` is a restore and then so many ticks, each saved and hashed.
    std::int64_t rollback_depth = 0;

    /// What a benchmark times: steps a fresh world through all the ticks, hashing each. Returns the last hash.
    std::uint64_t run(World& world) const;
};

/// Workload::run, a part at a time. The workload and the world, which is fresh, must outlive it.
class Playthrough {
public:
    Playthrough(const Workload& workload, World& world);

    /// Takes so many more of the workload's ticks, and returns the last hash.
    std::uint64_t play(std::int64_t ticks);

private:
    void step();
    void roll_back();
    Snapshot& state_at(std::int64_t tick);

    const Workload& workload_;
    World& world_;
    Inputs inputs_;
    std::vector<Snapshot> states_;  ///< For rollbacks.
    std::int64_t played_ = 0;
    std::uint64_t hash_;
};

std::span<const std::string_view> names();

/// None if the name is not among names().
std::optional<Workload> make(std::string_view name);

}  // namespace fixstep::workloads
