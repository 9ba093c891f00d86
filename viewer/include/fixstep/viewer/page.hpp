#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/replay/replay.hpp>

/// A replay as a web page. docs/viewer.md describes it.
namespace fixstep {
namespace limits {

/// A pose is an entity that is not static, in one state.
inline constexpr std::uint64_t page_poses = 5'000'000;
inline constexpr std::uint64_t page_bytes = 128U << 20;     ///< Of a page's data, before it is compressed.
inline constexpr std::uint64_t exact_page_poses = 250'000;  ///< A page of more is rounded, unless asked not to be.

}  // namespace limits

struct PageOptions {
    std::optional<Replay> other{};  ///< To lay over the first, as ghosts.
    TickRange range{};
    bool exact = false;  ///< Keeps every digit however large the page is.
};

struct Page {
    std::string html{};
    /// Whether fractions were rounded to about a thousandth. Near the tick at which two replays part, they never are.
    bool rounded = false;
    /// For each replay that is incomplete, or that this build does not simulate as it was recorded.
    std::vector<Problem> warnings{};
};

/// Simulates the replay, and gives one HTML file that needs no other. Damage, another game's replay, and a range that
/// the replay does not hold or that is past the limits are errors.
Result<Page> make_page(const RulesBuilder& builder, const Replay& replay, const PageOptions& options = {});

}  // namespace fixstep
