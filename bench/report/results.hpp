#pragma once

#include <array>
#include <map>
#include <string>

/// What a run of the suite measured, and the targets that it is held to.
namespace fixstep::bench {

/// By name. Those of one side, such as an engine, start with "SIDE.", and those that show its work with "SIDE.work.".
using Figures = std::map<std::string, double>;

struct Results {
    std::string machine;  ///< With the compiler and the vector path.
    int rounds = 0;
    std::map<std::string, Figures> benchmarks;  ///< Those that ran.

    /// Null if it did not run.
    [[nodiscard]] const Figures* find(const std::string& name) const {
        const auto found = benchmarks.find(name);
        return found == benchmarks.end() ? nullptr : &found->second;
    }
};

struct Race {
    const char* scene;
    double target;  ///< Jolt's time over ours.
};

inline constexpr auto races = std::to_array<Race>({{"crowd", 4},
                                                   {"stairs", 3},
                                                   {"rays", 2.5},
                                                   {"swarm", 5},
                                                   {"pile", 2.5},
                                                   {"rocks", 1.5},
                                                   {"rocks_varied", 1.2},
                                                   {"drums", 1.5},
                                                   {"drums_varied", 1.2},
                                                   {"pills", 2},
                                                   {"pills_varied", 1.6},
                                                   {"ragdolls", 1.5},
                                                   {"ragdolls_varied", 1.2},
                                                   {"rubble", 1.5},
                                                   {"rubble_varied", 1.2},
                                                   {"arena", 4},
                                                   {"duel", 4},
                                                   {"rollback", 4.5}});

/// The scenes whose characters and projectiles are watched.
inline constexpr std::array watched_scenes{"crowd", "swarm", "arena", "duel", "rollback", "big_arena"};

/// With so many decimals, and commas between the thousands.
std::string decimal(double value, int decimals);
/// To three significant digits, or to the unit. A whole number has no decimals.
std::string figure(double value);

}  // namespace fixstep::bench
