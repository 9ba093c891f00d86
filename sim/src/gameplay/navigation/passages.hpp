#pragma once

#include "gameplay/navigation/unit.hpp"

/// Getting through a Passage.
namespace fixstep::detail::nav {

/// Whether it is there now, and the character is able to get through it.
bool can_take(const NavMeshSet& meshes, const PathAgent& agent, const Passage& passage);

/// The passage that a unit is in the middle of, or null.
const Passage* passage_of(const Unit& unit);
/// Whether it is off the ground or on a lift, and so had better finish its passage before it takes a new order.
bool is_committed(const Unit& unit);

enum class Progress : std::uint8_t { going, through, failed };
/// Call it once a tick.
Progress watch_passage(const NavContext& context, Unit& unit, const Passage& passage);
/// Sets the unit's `wish`, `heading` and buttons.
void steer_through(const NavContext& context, Unit& unit, const Passage& passage);

}  // namespace fixstep::detail::nav
