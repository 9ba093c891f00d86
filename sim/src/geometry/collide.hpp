#pragma once

#include "geometry/manifold.hpp"

/// The narrow phase of rigid bodies: the contacts that two pieces have, or will have by the end of a motion.
namespace fixstep::detail {

struct SpeculativeParams {
    Vec3 motion;   ///< Of a, relative to b.
    Fixed margin;  ///< Points that stay farther apart than this are left out.
    Fixed glide;   ///< A piece that is level with a face of b to within this slides on to it, and meets no edge.
};

/// Gaps are those before the motion. The normal is that of the moment at which they meet.
Manifold collide_pieces(const Convex& a, const Convex& b, const SpeculativeParams& speculative);

/// The same for a triangle of a mesh, which has no edges where its neighbours go on.
Manifold collide_pieces(const Convex& a, const Triangle& triangle, const Seams& seams,
                        const SpeculativeParams& speculative);

/// The same for all the triangles that are near a piece without a radius, in order, as one manifold. That is far
/// quicker, but false unless they are a few of a smooth and nearly flat ground.
bool collide_with_ground(const Convex& a, const Mesh& mesh, std::span<const std::uint32_t> near,
                         const SpeculativeParams& speculative, Manifold& manifold);

}  // namespace fixstep::detail
