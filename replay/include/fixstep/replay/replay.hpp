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

/// Free-form notes in a replay, such as the build or the platform. They do not affect playback.
using Metadata = std::map<std::string, std::string>;

struct ReplayInfo {
    std::uint32_t format = 0;
    std::uint32_t rules = 0;  ///< The rules_version that recorded the replay.
    Game game{};
    Metadata metadata{};
    std::uint64_t scene = 0;  ///< The scene's Rules::digest.
    std::uint32_t tick_rate = 0;
    std::uint32_t players = 0;
    std::uint64_t seed = 0;
    std::int64_t first_tick = 0;  ///< The replay covers the states from first_tick to last_tick.
    std::int64_t last_tick = 0;
    bool complete = false;  ///< False if the file is truncated.
    /// The ticks that have a full snapshot. If there are more than 4,096, an evenly spaced subset.
    std::vector<std::int64_t> keyframes{};
    /// The ticks at which a session adopted a state after a desync instead of simulating it. At most the first 4,096.
    std::vector<std::int64_t> breaks{};
    std::uint64_t bytes = 0;

    [[nodiscard]] std::int64_t ticks() const { return last_tick - first_tick; }
};

/// The states from `from` to `to`, inclusive. An unset end defaults to the replay's first or last tick.
struct TickRange {
    std::optional<std::int64_t> from{};
    std::optional<std::int64_t> to{};
};

/// A replay of any game and any version of the rules. Copies are cheap handles, which threads may share.
class Replay {
public:
    /// Reads the header and the index, or the whole file if it is truncated. The file stays open.
    static Result<Replay> open(const std::filesystem::path& path);
    /// `name` is used in error messages.
    static Result<Replay> from_bytes(std::vector<std::byte> bytes, std::string name);

    [[nodiscard]] const std::string& name() const;
    [[nodiscard]] const ReplayInfo& info() const;

    /// Validates the whole file without simulating. An error says which bytes are damaged.
    [[nodiscard]] Result<> check() const;
    /// Builds the replay's scene with the builder's game. Fails if the rules version, the game or its fields differ.
    [[nodiscard]] Result<Rules> rules(const RulesBuilder& builder) const;
    /// Like rules(), but also accepts a replay of older rules, or of another version of the builder's game.
    [[nodiscard]] Result<Rules> upgraded_rules(const RulesBuilder& builder) const;
    /// Returns the range with both ends filled in. Fails if the replay does not cover it.
    [[nodiscard]] Result<TickRange> resolve(const TickRange& range) const;

private:
    friend struct detail::ReplayFile;
    explicit Replay(std::shared_ptr<const detail::ReplayFile> file) : file_(std::move(file)) {}

    std::shared_ptr<const detail::ReplayFile> file_;
};

}  // namespace fixstep
