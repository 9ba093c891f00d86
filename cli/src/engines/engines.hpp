#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include <fixstep/replay/replay.hpp>

#include "engines/process.hpp"
#include "parser.hpp"

namespace fixstep::cli {

/// Finds engines: the executables of other fixstep releases or other versions of a game. A replay is simulated by the
/// engine that recorded it. Each engine is asked for its identity, so text from a replay never becomes part of a path
/// or a command.
class Engines {
public:
    explicit Engines(const Context& context);

    /// Whether this program cannot simulate the replay.
    [[nodiscard]] bool is_foreign(const Replay& replay) const;
    /// Returns the replay's engine, or null if the replay is this program's own or the engine is not installed.
    const std::filesystem::path* find(const Replay& replay);
    /// Returns advice on how to get the engine for a foreign replay.
    [[nodiscard]] std::string advice(const Replay& replay) const;
    /// Prints advice(), if the replay is foreign and its engine is not installed.
    void advise(const Replay& replay);

    /// Returns a replay of the same name that holds only the state at `tick`, simulated by its engine if necessary.
    Result<Replay> clip(const Replay& replay, const std::string& path, std::int64_t tick);

private:
    struct Engine {
        std::filesystem::path program;
        bool was_asked = false;
        Result<Replay> sample = Error{};  ///< An empty match recorded by the engine, which identifies it.
    };

    void list_programs();
    static const Result<Replay>& sample_of(Engine& engine);

    const Context& context_;
    std::vector<std::filesystem::path> folders_;
    std::string name_start_;  ///< The file name prefix of an engine.
    std::optional<std::vector<Engine>> engines_;
};

/// Runs the command in the engine that recorded the replays, and forwards its output and status. If they share no such
/// engine, calls `own` instead. Empty paths are ignored.
Status run_in_engine(const Context& context, std::initializer_list<std::string> paths,
                     const std::function<Status(Engines&)>& own);

/// Calls run_in_engine for a command whose options have a single `replay`.
template <class Options, Status (*Own)(const Context&, const Options&)>
Status in_engine(const Context& context, const Options& options) {
    return run_in_engine(context, {options.replay}, [&](Engines&) { return Own(context, options); });
}

}  // namespace fixstep::cli
