#pragma once

#include <map>
#include <memory>
#include <string>

#include <fixstep/workloads/arena.hpp>
#include <fixstep/workloads/heaps.hpp>

namespace fixstep::bench {

inline float to_float(Fixed x) { return static_cast<float>(static_cast<double>(x.raw()) / 0x1p32); }

inline constexpr float tick_seconds = 1.0F / 60;

/// What shows the work that a run did, under the names that the workload uses.
using Measures = std::map<std::string, double>;

/// One engine, set up for one run of one scene.
class Contender {
public:
    virtual ~Contender() = default;

    /// All the ticks. Only this is timed.
    virtual void run() = 0;
    [[nodiscard]] virtual Measures measures() const = 0;
};

std::unique_ptr<Contender> jolt_crowd();
std::unique_ptr<Contender> jolt_stairs();
std::unique_ptr<Contender> jolt_rays();
std::unique_ptr<Contender> jolt_swarm();
std::unique_ptr<Contender> jolt_pile();
std::unique_ptr<Contender> jolt_heap(const workloads::heaps::Heap& heap);
std::unique_ptr<Contender> jolt_arena(const workloads::arena::Counts& counts);
std::unique_ptr<Contender> jolt_rollback();

std::unique_ptr<Contender> bullet_crowd();
std::unique_ptr<Contender> bullet_rays();
std::unique_ptr<Contender> bullet_swarm();
std::unique_ptr<Contender> bullet_pile();
std::unique_ptr<Contender> bullet_heap(const workloads::heaps::Heap& heap);
std::unique_ptr<Contender> bullet_arena(const workloads::arena::Counts& counts);

}  // namespace fixstep::bench
