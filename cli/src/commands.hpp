#pragma once

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include <fixstep/cli/cli.hpp>
#include <fixstep/sim/world.hpp>

/// The commands, each with its options as plain data, so that only command_line.cpp needs CLI11.
namespace fixstep::cli {

/// The exit status. Of several, the greatest wins.
enum class Status : std::uint8_t { success, comparison_failed, bad_input };

struct Context {
    const RulesBuilder& builder;
    Console console;
    bool json = false;

    /// Prints the error on stderr.
    Status refuse(const Error& error) const {  // NOLINT(modernize-use-nodiscard): also for only printing
        console.err << error.text() << '\n';
        return Status::bad_input;
    }
};

/// What to simulate. Here and below, a path that was not given is empty.
struct MatchOptions {
    std::string scene;
    std::string inputs;
    std::optional<std::int64_t> ticks;
    WorldOptions world;
};

struct RunOptions {
    std::string record;
    std::string hashes;
    std::string events;
    std::string trace;
    std::vector<std::string> watch;
};

struct VerifyOptions {
    std::vector<std::string> paths;
    std::uint32_t jobs = 0;  ///< 0 for one for each core.
    std::uint32_t shard = 0;
    std::uint32_t shards = 1;
};

Status run(const Context& context, const MatchOptions& options, const RunOptions& outputs);
Status verify(const Context& context, const VerifyOptions& options);
Status check(const Context& context, const MatchOptions& options);
Status sync_test(const Context& context, const MatchOptions& options, std::int64_t window);
/// `options.scene` may also be the name of a workload, or empty for all of them.
Status bench(const Context& context, const MatchOptions& options);

}  // namespace fixstep::cli
