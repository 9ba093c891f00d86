#pragma once

#include "geometry/convex_pair.hpp"

/// The narrow phase of rigid bodies: the contacts that two pieces have, or will have by the end of a motion.
namespace fixstep::detail {

struct SpeculativeParams {
    Vec3 motion;   ///< The motion of a relative to b.
    Fixed margin;  ///< Points that stay farther apart than this are left out.
    Fixed glide;   ///< A piece that is level with a face of b to within this slides on to it, and meets no edge.
};

/// Returns the manifold of two pieces. Its gaps are those before the motion, and its normal that at the time of impact.
Manifold collide_pieces(const Convex& a, const Convex& b, const SpeculativeParams& speculative,
                        const SearchHint& hint = {});

/// The same for a triangle of a mesh. Internal edges, where a neighbour continues the surface, are ignored.
Manifold collide_pieces(const Convex& a, const Triangle& triangle, const Seams& seams,
                        const SpeculativeParams& speculative);

/// A fast path that makes one manifold for a piece without a radius and all the triangles `near` it, which must be
/// sorted. Returns false unless the triangles are few and form smooth, nearly flat ground.
bool collide_with_ground(const Convex& a, const Mesh& mesh, std::span<const std::uint32_t> near,
                         const SpeculativeParams& speculative, Manifold& manifold);

}  // namespace fixstep::detail
