#pragma once

#include <fixstep/replay/outputs.hpp>

#include "output_files.hpp"
#include "parser.hpp"

namespace fixstep::cli {

struct StateFileOptions {
    std::string hashes;
    std::string events;
    std::string trace;
    std::vector<std::string> watch;

    void add_to(Command& command);
};

/// The text files that `run` and `export` write, state by state.
class StateFiles {
public:
    explicit StateFiles(const StateFileOptions& options)
        : hashes{"--hashes", options.hashes},
          events{"--events", options.events},
          trace{"--trace", options.trace},
          watch_(options.watch) {}

    /// Looks up the watched fields. Call it before opening the files.
    Result<> prepare(const Rules& rules);
    /// Writes the events and the trace rows of the world's current state.
    Result<> write(const World& world);

    OutputFile hashes;
    OutputFile events;
    OutputFile trace;

private:
    std::vector<std::string> watch_;
    std::optional<Trace> columns_;
    bool has_header_ = false;
};

}  // namespace fixstep::cli
