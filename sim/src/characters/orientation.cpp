#include "characters/orientation.hpp"

#include <fixstep/core/math.hpp>
#include <fixstep/sim/module.hpp>

#include "characters/locks.hpp"

namespace fixstep::detail {
namespace {

/// Unit vectors that differ by less are the same, but for the rounding of a rotation.
constexpr Fixed same_direction = Fixed::from_raw(1 << 6);

}  // namespace

Quat aim(const Actor& actor, const Quat& rotation, bool has_view_modifiers) {
    Character& character = actor.character;
    const Controls& controls = actor.controls;
    const Fixed dt = actor.world.dt();
    ViewAngles view{controls.yaw.value(), controls.pitch.value()};
    if (actor.tuning.aim == Aim::rate)
        view = {character.yaw + controls.turn.value() * dt, character.pitch + controls.look.value() * dt};
    if (has_view_modifiers)
        actor.world.rules().for_each_plugin<ViewPlugin>(
            [&](const ViewPlugin& plugin) { plugin.modify(actor.world, actor.entity, view); });
    if (!actor.tuning.lock.empty()) {
        // It keeps its facing if it may not spin about the axis that is nearest to its own up.
        const Vec3 up = Basis::of(rotation).z;
        const Vec3 axis = max_norm(up) == abs(up.z)   ? Vec3{0, 0, 1}
                          : max_norm(up) == abs(up.y) ? Vec3{0, 1, 0}
                                                      : Vec3{1, 0, 0};
        if (Locks{actor.tuning}.free(Quat{axis.x, axis.y, axis.z, 0}) == Quat{}) view.yaw = character.yaw;
    }
    const Fixed turn = wrap_degrees(view.yaw - character.yaw);
    character.yaw = wrap_degrees(view.yaw);
    character.pitch = clamp(view.pitch, actor.tuning.min_pitch, actor.tuning.max_pitch);
    return turn == 0 ? rotation : normalise(rotation * Quat::about({0, 0, 1}, -turn));
}

std::optional<Quat> turn_towards(const Basis& body, const Vec3& up, Fixed degrees) {
    if (up == Vec3{} || degrees == 0 || max_norm(up - body.z) < same_direction) return std::nullopt;
    if (max_norm(up + body.z) < same_direction) return Quat::about(body.x, min(degrees, 180));
    if (degrees >= 180 || dot(body.z, up) >= sin_cos_degrees(degrees).cos) return Quat::between(body.z, up);
    return Quat::about(unit_cross(body.z, up), degrees);
}

}  // namespace fixstep::detail
