#pragma once

#include <map>
#include <memory>
#include <string>

namespace fixstep::bench {

/// One engine, set up for one run of one scene.
class Contender {
public:
    virtual ~Contender() = default;

    /// All the ticks. Only this is timed.
    virtual void run() = 0;
    /// What shows the work that the run did, under the names that the workload uses.
    [[nodiscard]] virtual std::map<std::string, double> measures() const = 0;
};

std::unique_ptr<Contender> jolt_crowd();
std::unique_ptr<Contender> jolt_rays();
std::unique_ptr<Contender> jolt_swarm();

}  // namespace fixstep::bench
