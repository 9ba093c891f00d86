#include "movement/orientation.hpp"

#include <fixstep/core/math.hpp>

namespace fixstep::detail {
namespace {

/// Short of straight up, where a camera's yaw would be undefined.
constexpr Fixed steepest_pitch = 89;

/// Unit vectors that differ by less are the same, but for the rounding of a rotation.
constexpr Fixed same_direction = Fixed::from_raw(1 << 6);

}  // namespace

Quat aim(Character& character, const CharacterTuning& tuning, const Controls& controls, const Quat& rotation,
         Fixed dt) {
    const bool absolute = tuning.aim == Aim::absolute;
    const Fixed yaw = absolute ? controls.yaw.value() : character.yaw + controls.turn.value() * dt;
    const Fixed pitch = absolute ? controls.pitch.value() : character.pitch + controls.look.value() * dt;
    const Fixed turn = wrap_degrees(yaw - character.yaw);
    character.yaw = wrap_degrees(yaw);
    character.pitch = clamp(pitch, -steepest_pitch, steepest_pitch);
    return turn == 0 ? rotation : normalise(rotation * Quat::about({0, 0, 1}, -turn));
}

std::optional<Quat> turn_towards(const Basis& body, const Vec3& up, Fixed degrees) {
    if (up == Vec3{} || degrees == 0 || max_norm(up - body.z) < same_direction) return std::nullopt;
    if (max_norm(up + body.z) < same_direction) return Quat::about(body.x, min(degrees, 180));
    if (degrees >= 180 || dot(body.z, up) >= sin_cos_degrees(degrees).cos) return Quat::between(body.z, up);
    return Quat::about(unit_cross(body.z, up), degrees);
}

}  // namespace fixstep::detail
