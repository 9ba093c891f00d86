#pragma once

#include <fixstep/sim/attachments.hpp>

namespace fixstep {

enum class LinkKind : std::uint8_t {
    walk,      ///< Straight across, as over a bridge that is not static.
    jump,      ///< One way, up or down, for a character whose jump reaches.
    door,      ///< Through its entity, pressing `use` for as long as that is in the way.
    lift,      ///< It waits at one end, pressing `use`, rides its entity, and gets off at the other.
    teleport,  ///< One way. It walks to `from`, where the game moves it to `to`.
    pad,       ///< The same, where the game throws it.
};
FIXSTEP_CHOICE(LinkKind, "walk", "jump", "door", "lift", "teleport", "pad");

/// A way between two places on the navmesh, on an entity of the scene. Its fields are read at load. Paths use it while
/// it is there and enabled.
struct NavLink {
    LinkKind kind = LinkKind::walk;
    bool one_way = false;
    Padding<6> padding{};
    Target from{};  ///< By default its entity's position. A door's two ends are by default 1 m to each side of it.
    Target to{};
    Fixed cost{};  ///< Metres by which it counts as longer.
};
FIXSTEP_COMPONENT(NavLink, "fixstep.nav_link", kind, one_way, padding, from, to, (cost, between(0, 10'000)));

}  // namespace fixstep
