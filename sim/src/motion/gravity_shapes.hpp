#pragma once

#include <fixstep/core/vec3.hpp>

/// Nearest points of the shapes that gravity pulls towards. All lie round the Z axis.
namespace fixstep::detail {

Vec3 nearest_on_circle(const Vec3& point, Fixed radius);

/// The strip is S(u, v) = ((R + v cos(u/2)) cos u, (R + v cos(u/2)) sin u, v sin(u/2)), with |v| up to width / 2.
Vec3 nearest_on_mobius(const Vec3& point, Fixed radius, Fixed width);

}  // namespace fixstep::detail
