#pragma once

#include <iosfwd>

#include <fixstep/sim/builder.hpp>

namespace fixstep {

/// Where a command writes.
struct Console {
    std::ostream& out;             ///< Results.
    std::ostream& err;             ///< Errors, warnings and progress.
    bool err_is_terminal = false;  ///< Progress is shown only if it is.

    /// The process's own stdout and stderr.
    static Console standard();
};

/// All of the `fixstep` command, for the builder's game. Takes main's arguments and gives its exit status.
int run_cli(const RulesBuilder& builder, int argc, const char* const* argv,
            const Console& console = Console::standard());

}  // namespace fixstep
