// One target's part in scripts/prove. kit.hpp describes the folder.
#include <iostream>

#include "exchange.hpp"
#include "hashes.hpp"

namespace fixstep::proof {
namespace {

constexpr std::string_view usage = R"(Usage: fixstep_proof KIT TARGET STEP [ARGUMENT...]
  full | trimmed [SCENE...]     Writes the hashes that the others must match
  fastest | scalar [SCENE...]   Compares every tick's hash, with or without vector instructions
  threads [SCENE...]            As fastest, on two threads
  broken [SCENE...]             As fastest, with a planted fault, and so must fail
  write                         Writes a replay and a snapshot under the target's name
  read TARGET...                Reads those of other targets
)";

struct Job {
    Kit kit;
    std::string target;
    std::string step;
    std::vector<std::string> arguments;

    template <class T>
    [[nodiscard]] bool passes(const Result<T>& result) const {
        if (!result) std::cerr << target << " (" << step << "): " << result.error().text() << '\n';
        return static_cast<bool>(result);
    }

    /// Goes on after a failure, since which scenes differ says much about why.
    template <class Act>
    [[nodiscard]] bool for_each_scene(Act act) const {
        const Result<std::vector<std::string>> names = arguments.empty() ? kit.names() : arguments;
        if (!passes(names)) return false;
        bool passed = true;
        for (const std::string& name : *names) passed = passes(act(name)) && passed;
        return passed;
    }

    [[nodiscard]] bool compare(const Trial& trial) const {
        std::int64_t scenes = 0;
        std::int64_t ticks = 0;
        const bool passed = for_each_scene([&](const std::string& name) {
            Result<std::int64_t> compared = compare_hashes(kit, name, trial);
            ++scenes;
            if (compared) ticks += *compared;
            return compared;
        });
        if (!passed) return false;
        std::cout << target << ": " << ticks << " ticks of " << scenes << " scenes agree on the "
                  << (trial.search == Search::fastest ? fastest_search() : "scalar") << " path"
                  << (trial.threads > 1 ? ", on two threads\n" : "\n");
        return true;
    }

    [[nodiscard]] bool read() const {
        bool passed = true;
        for (const std::string& writer : arguments) {
            const bool is_sound = passes(read_exchange(kit, writer));
            if (is_sound) std::cout << target << ": read the replay and the snapshot of " << writer << '\n';
            passed = passed && is_sound;
        }
        return passed;
    }

    /// None if there is no such step.
    [[nodiscard]] std::optional<bool> run() const {
        if (step == "full" || step == "trimmed") {
            return for_each_scene([&](const std::string& name) { return write_hashes(kit, name, step == "trimmed"); });
        }
        if (step == "fastest") return compare({});
        if (step == "scalar") return compare({.search = Search::scalar});
        if (step == "threads") return compare({.threads = 2});
        if (step == "broken") return compare({.broken = true});
        if (step == "write" && arguments.empty()) return passes(write_exchange(kit, target));
        if (step == "read" && !arguments.empty()) return read();
        return std::nullopt;
    }
};

}  // namespace
}  // namespace fixstep::proof

int main(int argc, char** argv) {
    using namespace fixstep::proof;
    if (argc >= 4) {
        const Job job{Kit{argv[1]}, argv[2], argv[3], {argv + 4, argv + argc}};
        if (const std::optional<bool> passed = job.run()) return *passed ? 0 : 1;
    }
    std::cerr << usage;
    return 2;
}
