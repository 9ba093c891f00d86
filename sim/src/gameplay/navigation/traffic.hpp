#pragma once

#include "gameplay/navigation/unit.hpp"

namespace fixstep::detail::nav {

/// Who else is on a jump or a ladder, in order of how much that matters to a unit at its start.
enum class Traffic : std::uint8_t {
    clear,
    standing,  ///< A character stands in the way.
    passing,   ///< One is in the way, and moves on.
    oncoming,  ///< One comes the other way, and has the right of way.
};

Traffic traffic_on(const NavContext& context, const Unit& unit, const Passage& passage);

}  // namespace fixstep::detail::nav
