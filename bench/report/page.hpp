#pragma once

#include <fixstep/core/format.hpp>
#include <optional>
#include <string>

namespace fixstep::bench {

inline constexpr std::string_view first_marker = "<!-- scripts/bench --write-docs writes what follows. -->";
inline constexpr std::string_view last_marker = "<!-- The end of what it writes. -->";

/// The page, with the tables in place of what was between its markers. None if it lacks them.
inline std::optional<std::string> with_tables(const std::string& page, const std::string& tables) {
    const std::size_t first = page.find(first_marker);
    const std::size_t last = page.find(last_marker, first);
    if (last == std::string::npos) return std::nullopt;
    return formatted("{}\n\n{}\n{}", page.substr(0, first + first_marker.size()), tables, page.substr(last));
}

}  // namespace fixstep::bench
