#pragma once

#include "collision/manifold.hpp"

/// The narrow phase of rigid bodies: the contacts that two pieces have, or will have by the end of a motion.
namespace fixstep::detail {

struct Outlook {
    Vec3 motion;   ///< Of a, relative to b.
    Fixed margin;  ///< Points that stay farther apart than this are left out.
    Fixed glide;   ///< A piece that is level with a face of b to within this slides on to it, and meets no edge.
};

/// Gaps are those before the motion. The normal is that of the moment at which they meet.
Manifold touch(const Convex& a, const Convex& b, const Outlook& outlook);

/// The same for a triangle of a mesh, which has no edges where its neighbours go on.
Manifold touch(const Convex& a, const Triangle& triangle, const Seams& seams, const Outlook& outlook);

/// The same for all the triangles that are near a piece without a radius, in order, as one manifold. That is far
/// quicker, but false unless they are a few of a smooth and nearly flat ground.
bool touch_ground(const Convex& a, const Mesh& mesh, std::span<const std::uint32_t> near, const Outlook& outlook,
                  Manifold& manifold);

}  // namespace fixstep::detail
