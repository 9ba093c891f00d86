#pragma once

#include "characters/character_tick.hpp"

/// Which way a character stands and looks.
namespace fixstep::detail {

struct ViewPlugin {
    static constexpr std::string_view name = "fixstep.view";
    std::function<void(const World&, Entity, ViewAngles&)> modify;
};

/// Applies a tick of the controls to the view, and returns the body's rotation, which takes only the yaw.
Quat aim(const Actor& actor, const Quat& rotation, bool has_view_modifiers = true);

/// Returns the turn, of at most `degrees` and by the shortest arc, that brings a body's up towards `up`. An exact flip
/// rolls it about its forward axis. None if it is already aligned, or `up` is zero.
std::optional<Quat> turn_towards(const Basis& body, const Vec3& up, Fixed degrees);

}  // namespace fixstep::detail
