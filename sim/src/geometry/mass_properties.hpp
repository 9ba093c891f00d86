#pragma once

#include <span>

#include "geometry/convex.hpp"

namespace fixstep::detail {

/// How a solid of even density is spread about, in its own frame.
///
/// Inertia has no fixed scale that fits every size, so it is kept per unit of mass and in units of `lever`: a length
/// chosen so that arms and inverse inertia are both near 1.
struct MassProperties {
    Vec3 centre;   ///< Of mass.
    Fixed radius;  ///< Of the sphere round `centre` that holds it all.
    Fixed lever;
    Basis inverse_inertia;  ///< Times the mass and the square of `lever`.
    Vec3 inscribed_centre;  ///< The centre of the largest sphere in any one piece.
    Fixed inner_radius;

    static MassProperties of(std::span<const Convex> pieces);
};

/// Over the cube of `unit`.
Fixed volume_of(const Convex& piece, Fixed unit);

}  // namespace fixstep::detail
