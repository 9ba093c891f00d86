#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/replay/replay.hpp>

/// A replay as a web page. docs/viewer.md describes it.
namespace fixstep {
namespace limits {

/// The most poses in a page. A pose is one non-static entity in one state.
inline constexpr std::uint64_t page_poses = 5'000'000;
inline constexpr std::uint64_t page_bytes = 128U << 20;     ///< The most that its states take, uncompressed.
inline constexpr std::uint64_t exact_page_poses = 250'000;  ///< Above this, values are rounded unless `exact` is set.
/// The most contact points of awake bodies, summed over the ticks of one replay. Later ticks have no contacts.
inline constexpr std::uint64_t page_contacts = 500'000;

}  // namespace limits

struct PageOptions {
    std::optional<Replay> other{};  ///< A second replay, overlaid on the first as ghosts.
    TickRange range{};
    bool exact = false;  ///< Keeps every digit however large the page is.
};

struct Page {
    std::string html{};
    /// Whether fractional values were rounded to about a thousandth. Those near a divergence of two replays never are.
    bool rounded = false;
    /// A warning for each replay that is incomplete, that this build does not simulate as it was recorded, or whose
    /// contacts do not all fit.
    std::vector<Problem> warnings{};
};

/// Simulates the replay, and returns one self-contained HTML file. Fails if the replay is damaged or is of another
/// game, or if the range is outside the replay or exceeds the limits.
Result<Page> make_page(const RulesBuilder& builder, const Replay& replay, const PageOptions& options = {});

}  // namespace fixstep
