#pragma once

#include <fixstep/sim/world.hpp>

namespace fixstep::detail {

/// Tests for cover between two points, in a world as it is now. Make one in each system that needs it.
class LinesOfSight {
public:
    explicit LinesOfSight(const World& world) : world_(&world) {}

    /// Whether there is no cover between an observer's eye and a point of `other`.
    [[nodiscard]] bool is_clear(Entity observer, const Vec3& eye, Entity other, const Vec3& point);

private:
    const World* world_;
    /// Worked out for the first line. Without such cover, no line needs to pick its way through a crowd.
    std::optional<bool> has_moving_cover_;
};

}  // namespace fixstep::detail
