#pragma once

#include <span>

#include "geometry/convex.hpp"

namespace fixstep::detail {

struct PrincipalAxis {
    Vec3 direction;
    Fixed excess;  ///< The middle moment of inertia over the one about this axis, less 1.
};

/// The mass distribution of a solid of uniform density, in its own frame.
///
/// No fixed-point scale fits the inertia of every size of body, so it is kept per unit of mass and in units of `lever`:
/// a length chosen so that contact arms and inverse inertia are both near 1.
struct MassProperties {
    Vec3 centre;   ///< The centre of mass.
    Fixed radius;  ///< The radius of the bounding sphere about `centre`.
    Fixed lever;
    Basis inertia;          ///< Divided by the mass and the square of `lever`.
    Basis inverse_inertia;  ///< Multiplied by the mass and the square of `lever`.
    Vec3 inscribed_centre;  ///< The centre of the largest sphere in any one piece.
    Fixed inner_radius;
    /// Those of the least and the greatest moment, the one with more excess first.
    std::array<PrincipalAxis, 2> principal_axes;

    static MassProperties of(std::span<const Convex> pieces);
};

/// Returns the piece's volume divided by the cube of `unit`.
Fixed volume_of(const Convex& piece, Fixed unit);

}  // namespace fixstep::detail
