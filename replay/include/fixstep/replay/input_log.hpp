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
inline constexpr std::size_t log_bytes = 256U << 20;      ///< The limit for the file, and also for its parsed rows.
inline constexpr std::size_t payload_bytes = 16U << 10;   ///< The limit for one command's JSON.

}  // namespace limits

namespace detail {

/// A log's rows in order of tick, then player, then line.
struct LogRows {
    struct Row {
        std::uint32_t tick;
        std::uint32_t player;
        std::uint32_t line;
        TableId command;       ///< Unset for held input, whose bytes are one row per input table, in the rules' order.
        std::uint32_t offset;  ///< Into `bytes`.
    };

    std::vector<Row> rows;
    std::vector<std::byte> bytes;
};

}  // namespace detail

/// What to do when a payload names an entity, prefab or the like that the scene does not have.
enum class UnknownNames : std::uint8_t {
    refused,
    allowed,  ///< Leaves the field unset. For checking a log without its scene.
};

/// What the players do in a match, from CSV. docs/input-logs.md describes the format.
class InputLog {
public:
    /// Reads a log forwards, tick by tick. The log must outlive the cursor.
    class Cursor {
    public:
        explicit Cursor(const InputLog& log) : log_(&log) {}
        explicit Cursor(const InputLog&& log) = delete;

        /// Sets `inputs` to the held input and the commands of `tick`, replacing earlier commands. Pass the same
        /// Inputs, made for the log's rules, and a later tick on each call. The first call may use any tick.
        void apply(std::int64_t tick, Inputs& inputs);

    private:
        const InputLog* log_;
        std::size_t next_ = 0;
    };

    /// A log in which nobody does anything.
    InputLog() = default;

    /// Loads a CSV file. An error lists up to 100 problems, in line order.
    static Result<InputLog> load(const Rules& rules, const std::filesystem::path& path,
                                 UnknownNames names = UnknownNames::refused);
    /// Like load, from UTF-8 text. `file` is the name used in error messages.
    static Result<InputLog> parse(const Rules& rules, std::string_view text, const std::string& file,
                                  UnknownNames names = UnknownNames::refused);

    /// The latest tick of any row. None if there are no rows.
    [[nodiscard]] std::optional<std::int64_t> last_tick() const;

private:
    detail::LogRows content_;
};

}  // namespace fixstep
