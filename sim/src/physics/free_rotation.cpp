// How a body turns with no torque on it. Its angular momentum is constant, so its spin wanders unless that is about a
// principal axis. The motion is split into turns about the momentum and about two principal axes, each of which is
// exact, so the energy does not drift: Dullweber, Leimkuhler and McLachlan, "Symplectic splitting methods for rigid
// body molecular dynamics" (1997).
#include "physics/solver_body.hpp"

namespace fixstep::detail {
namespace {

/// Radians. A longer step would let the energy swing by more than a percent.
constexpr Fixed longest_turn = 0.3_fx;
constexpr std::int64_t most_turning_steps = 32;
/// A spin that is this near to its momentum, in radians a second, is steady.
constexpr Fixed steady_spin = Fixed::from_raw(1 << 10);

}  // namespace

FreeTurn turn_freely(const SolverBody& body, const Vec3& spin, Fixed seconds) {
    const std::array<PrincipalAxis, 2>& principal = body.solid->mass_properties.principal_axes;
    const auto steadily = [&] { return FreeTurn{turned_by(body.at.rotation, spin * seconds), spin}; };
    if (principal[0].excess == 0 || body.has_locked_spin() || spin == Vec3{}) return steadily();

    // The momentum is divided by the middle moment of inertia.
    const std::size_t count = principal[1].excess == 0 ? 1 : 2;
    Vec3 momentum = spin;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec3 axis = body.axes.to_world(principal[i].direction);
        momentum += axis * (dot(spin, axis) / (1 + principal[i].excess) - dot(spin, axis));
    }
    if (max_norm(cross(momentum, spin)) < steady_spin * max_norm(momentum)) return steadily();

    Quat rotation = body.at.rotation;
    const auto own_spin = [&](std::size_t i) {
        const Vec3 axis = rotate(rotation, principal[i].direction);
        return axis * (dot(momentum, axis) * principal[i].excess);
    };
    const std::int64_t steps =
        count == 1 ? 1
                   : std::min<std::int64_t>(floor(rough_length(spin) * seconds / longest_turn) + 1, most_turning_steps);
    const Fixed step = seconds / steps;
    for (std::int64_t i = 0; i < steps; ++i) {
        if (count == 2) rotation = turned_by(rotation, own_spin(1) * (i == 0 ? half(step) : step));
        rotation = turned_by(rotation, own_spin(0) * step);
    }
    if (count == 2) rotation = turned_by(rotation, own_spin(1) * half(step));
    rotation = turned_by(rotation, momentum * seconds);
    return {rotation, momentum + own_spin(0) + (count == 2 ? own_spin(1) : Vec3{})};
}

Vec3 precession_of(const SolverBody& body, Fixed seconds) {
    const std::array<PrincipalAxis, 2>& principal = body.solid->mass_properties.principal_axes;
    if (principal[0].excess == 0 || body.has_locked_spin()) return {};
    if (principal[1].excess != 0 || max_norm(body.spin) * seconds > longest_turn)
        return turn_freely(body, body.spin, seconds).spin - body.spin;

    // The spin about its one odd axis goes round its momentum. Cayley's formula turns that without changing its length.
    const Vec3 axis = body.axes.to_world(principal[0].direction);
    const Fixed along = dot(body.spin, axis);
    const Vec3 own = axis * (along - along / (1 + principal[0].excess)), half_turn = (body.spin - own) * half(seconds),
               across = cross(half_turn, own);
    return (across + cross(half_turn, across)) * (2 / (1 + dot(half_turn, half_turn)));
}

}  // namespace fixstep::detail
