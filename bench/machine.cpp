#include "machine.hpp"

#include <fstream>
#include <thread>

#include <fixstep/sim/world.hpp>

namespace fixstep::bench {

std::string describe_build() { return FIXSTEP_BENCH_BUILD ", " + std::string{fastest_search()}; }

std::string describe_machine() {
    std::string processor = FIXSTEP_BENCH_PROCESSOR;
    bool is_virtual = false;
    std::ifstream info{"/proc/cpuinfo"};
    for (std::string line; std::getline(info, line) && !line.empty();) {
        const std::size_t value = line.find(": ");
        if (line.starts_with("model name") && value != std::string::npos) processor = line.substr(value + 2);
        is_virtual = is_virtual || (line.starts_with("flags") && line.find(" hypervisor") != std::string::npos);
    }
    return processor + (is_virtual ? " (virtual), " : ", ") + std::to_string(std::thread::hardware_concurrency()) +
           " hardware threads, " FIXSTEP_BENCH_SYSTEM;
}

}  // namespace fixstep::bench
