#pragma once

#include <vector>

#include <fixstep/sim/world.hpp>

namespace fixstep::detail {

/// One point of a manifold between a rigid body and something that it touches.
struct TouchingPoint {
    Entity body;  ///< Of two dynamic bodies, the smaller.
    Entity other;
    Vec3 position;
    Vec3 normal;             ///< Out of `other`, towards `body`.
    bool is_loaded = false;  ///< The solver pushed at this point.
    bool is_asleep = false;
};

/// Reads the contact cache, for drawing. A point keeps its offset from the body's centre of mass as it was when the
/// last tick began, so on a spinning body it lags by that tick's turn. Allocates.
std::vector<TouchingPoint> touching_points(const World& world);

}  // namespace fixstep::detail
