#pragma once

#include <functional>
#include <string_view>

#include <fixstep/sim/builder.hpp>

namespace fixstep {

/// Marks each system for an engine's profiler, in every world of the rules, and so in a session's rollbacks too. Both
/// functions run on the thread that steps. They get no world, and so cannot change a result.
struct Profiler {
    static constexpr std::string_view name = "fixstep.profiler";

    /// Each gets the system's name, which is followed by a zero and lasts as long as the rules.
    std::function<void(std::string_view system)> begin{};
    std::function<void(std::string_view system)> end{};
};

/// Both functions must be given.
inline void add_profiler(RulesBuilder& builder, Profiler profiler) { builder.plugin(std::move(profiler)); }

}  // namespace fixstep
