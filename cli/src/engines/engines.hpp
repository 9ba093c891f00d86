#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include <fixstep/replay/replay.hpp>

#include "engines/process.hpp"
#include "parser.hpp"

namespace fixstep::cli {

/// The programs of other releases of fixstep, and of other versions of a game. A replay is simulated by the one that
/// made it. Each is asked what it is, so a replay's own text never becomes part of a path or a command.
class Engines {
public:
    explicit Engines(const Context& context);

    /// Whether this program cannot simulate the replay.
    [[nodiscard]] bool is_foreign(const Replay& replay) const;
    /// Null if the replay is this program's own, or its engine is not installed.
    const std::filesystem::path* find(const Replay& replay);
    /// How to get the engine of a foreign replay.
    [[nodiscard]] std::string advice(const Replay& replay) const;
    /// Prints that, if the replay is foreign and its engine is not installed.
    void advise(const Replay& replay);

    /// A replay of just one state of another, which its engine simulates if it must. Its name is the other's.
    Result<Replay> clip(const Replay& replay, const std::string& path, std::int64_t tick);

private:
    struct Engine {
        std::filesystem::path program;
        bool was_asked = false;
        Result<Replay> sample = Error{};  ///< A match of no ticks that it has recorded, which says what it is.
    };

    void list_programs();
    static const Result<Replay>& sample_of(Engine& engine);

    const Context& context_;
    std::vector<std::filesystem::path> folders_;
    std::string name_start_;  ///< Of the files in them that are engines.
    std::optional<std::vector<Engine>> engines_;
};

/// Has the engine that made the replays run the command, and passes its answer on. If they have no one engine, it calls
/// `own` instead. An empty path is left out.
Status run_in_engine(const Context& context, std::initializer_list<std::string> paths,
                     const std::function<Status(Engines&)>& own);

/// Calls that for a command whose options have one `replay`.
template <class Options, Status (*Own)(const Context&, const Options&)>
Status in_engine(const Context& context, const Options& options) {
    return run_in_engine(context, {options.replay}, [&](Engines&) { return Own(context, options); });
}

}  // namespace fixstep::cli
