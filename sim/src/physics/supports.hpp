#pragma once

#include "physics/narrow_phase.hpp"

/// A manifold has four points of one face of each shape. That is too few for a hull whose underside is a little uneven:
/// it rests on three points that may be none of those, and would tip from one small face to the next for ever.
namespace fixstep::detail {

/// Completes the manifolds of a pair, which are the finder's from `first` on, if it lies on one of Hull::sides. Another
/// manifold guards the outline. And while the pair is slow, the last tick's points stay for as long as they are among
/// the lowest, until it has found those that hold it. `before` is as for find_manifolds.
void add_supports(const ContactBody& a, const ContactBody& b, std::span<const Contact> before,
                  const BroadPhase& broad_phase, ContactFinder& finder, std::size_t first);

}  // namespace fixstep::detail
