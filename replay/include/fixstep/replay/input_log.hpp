#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fixstep/core/result.hpp>
#include <fixstep/sim/inputs.hpp>

namespace fixstep {
namespace limits {

inline constexpr std::int64_t log_ticks = 1'000'000'000;  ///< The last tick that a row may name.
inline constexpr std::size_t log_bytes = 256U << 20;      ///< Of the file, and again of its rows in memory.
inline constexpr std::size_t payload_bytes = 16U << 10;   ///< Of one command's JSON.

}  // namespace limits

namespace detail {

/// A log's rows in order of tick, then player, then line.
struct LogRows {
    struct Row {
        std::uint32_t tick;
        std::uint32_t player;
        std::uint32_t line;
        TableId command;       ///< None for held input: a row of each input table, in the order of the rules.
        std::uint32_t offset;  ///< Into `bytes`.
    };

    std::vector<Row> rows;
    std::vector<std::byte> bytes;
};

}  // namespace detail

/// What becomes of a name in a payload that is no entity, prefab or the like of the rules' scene.
enum class UnknownNames : std::uint8_t {
    refused,
    allowed,  ///< The field is left without one. For checking a log whose scene is not at hand.
};

/// What the players do in a match, from CSV. docs/input-logs.md describes the format.
class InputLog {
public:
    /// Plays a log forwards. The log must outlive it.
    class Cursor {
    public:
        explicit Cursor(const InputLog& log) : log_(&log) {}
        explicit Cursor(const InputLog&& log) = delete;

        /// Brings `inputs` to what is held at `tick`, with that tick's commands in place of any others. Give it the
        /// same Inputs, of the log's rules, and a later tick each time. It may start at any tick.
        void apply(std::int64_t tick, Inputs& inputs);

    private:
        const InputLog* log_;
        std::size_t next_ = 0;
    };

    /// A log in which nobody does anything.
    InputLog() = default;

    /// The error lists what is wrong in order of line, up to 100 problems.
    static Result<InputLog> load(const Rules& rules, const std::filesystem::path& path,
                                 UnknownNames names = UnknownNames::refused);
    /// The same for UTF-8 text. `file` is for messages.
    static Result<InputLog> parse(const Rules& rules, std::string_view text, const std::string& file,
                                  UnknownNames names = UnknownNames::refused);

    /// The latest tick of any row. None if there are no rows.
    [[nodiscard]] std::optional<std::int64_t> last_tick() const;

private:
    detail::LogRows content_;
};

}  // namespace fixstep
