#pragma once

#include <optional>

#include <fixstep/sim/world.hpp>

namespace fixstep::detail {

/// Attaches the projectiles that stop in one tick to what they hit, and measures the hierarchy once for all of them.
class Sticking {
public:
    /// A projectile that rests on the level or on another projectile is left unattached.
    void stick(World& world, Entity projectile, Entity ground);

private:
    std::optional<std::uint32_t> most_levels_;  ///< No projectile has more levels below it. None until it is measured.
};

}  // namespace fixstep::detail
