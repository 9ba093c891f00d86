#pragma once

#include <fixstep/sim/entities.hpp>

namespace fixstep {

/// What the `lock` of a body or a character lists: x, y, z, spin_x, spin_y or spin_z.
using detail::Freedom;

}  // namespace fixstep
