#pragma once

#include <BulletDynamics/Character/btKinematicCharacterController.h>

#include "bullet/world.hpp"
#include "gameplay.hpp"

namespace fixstep::bench {

/// The first of the crowd, each a btKinematicCharacterController with a ghost object.
class BulletCharacters {
public:
    BulletCharacters(BulletWorld& world, std::uint32_t count);

    void step(std::int64_t tick);
    /// Whether a ray from a character's eye hits anything else.
    [[nodiscard]] bool ray_hits(std::uint32_t index, const Vec3& motion) const;
    [[nodiscard]] Measures measures() const { return pedometer_.measures(); }

private:
    void move(std::uint32_t index, std::int64_t tick);

    btDiscreteDynamicsWorld& physics_;
    std::vector<std::unique_ptr<btKinematicCharacterController>> characters_;
    Pedometer pedometer_;
};

}  // namespace fixstep::bench
