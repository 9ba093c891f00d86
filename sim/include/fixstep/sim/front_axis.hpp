#pragma once

#include <fixstep/sim/collider.hpp>

namespace fixstep {

/// For the `faces` of a Collider or a ColliderPart.
using detail::FrontAxis;

}  // namespace fixstep
