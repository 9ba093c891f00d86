#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/sim/builder.hpp>

namespace fixstep {
namespace detail {
struct ReplayFile;
}  // namespace detail

/// Free notes in a replay, such as the build or the platform. They have no effect on playing it.
using Metadata = std::map<std::string, std::string>;

struct ReplayInfo {
    std::uint32_t format = 0;
    std::uint32_t rules = 0;  ///< The rules_version that made it.
    Game game{};
    Metadata metadata{};
    std::uint64_t scene = 0;  ///< As Rules::digest.
    std::uint32_t tick_rate = 0;
    std::uint32_t players = 0;
    std::uint64_t seed = 0;
    std::int64_t first_tick = 0;  ///< It holds the states from this one to last_tick.
    std::int64_t last_tick = 0;
    bool complete = false;  ///< False if it was cut short.
    /// The ticks of the states that it holds in full. Of more than 4,096, an even choice.
    std::vector<std::int64_t> keyframes{};
    /// The ticks of the states that a session took over after a desync, and did not simulate. At most the first 4,096.
    std::vector<std::int64_t> breaks{};
    std::uint64_t bytes = 0;

    [[nodiscard]] std::int64_t ticks() const { return last_tick - first_tick; }
};

/// The states from `from` to `to`, both included. An end that is not given is the replay's own.
struct TickRange {
    std::optional<std::int64_t> from{};
    std::optional<std::int64_t> to{};
};

/// A replay of any game and any version of the rules. Copies are cheap handles, which threads may share.
class Replay {
public:
    /// Reads the start and the index; of a file that was cut short, all of it. The file stays open.
    static Result<Replay> open(const std::filesystem::path& path);
    /// `name` is for messages.
    static Result<Replay> from_bytes(std::vector<std::byte> bytes, std::string name);

    [[nodiscard]] const std::string& name() const;
    [[nodiscard]] const ReplayInfo& info() const;

    /// Reads all of the file and simulates nothing. Damage is an error, with its place.
    [[nodiscard]] Result<> check() const;
    /// The builder's game with the replay's scene. Other rules, another game or other fields are an error.
    [[nodiscard]] Result<Rules> rules(const RulesBuilder& builder) const;
    /// The same, but the replay may also be of older rules, or of another version of the builder's game.
    [[nodiscard]] Result<Rules> upgraded_rules(const RulesBuilder& builder) const;
    /// The range with both ends given. It is an error if the replay does not hold it.
    [[nodiscard]] Result<TickRange> resolve(const TickRange& range) const;

private:
    friend struct detail::ReplayFile;
    explicit Replay(std::shared_ptr<const detail::ReplayFile> file) : file_(std::move(file)) {}

    std::shared_ptr<const detail::ReplayFile> file_;
};

}  // namespace fixstep
