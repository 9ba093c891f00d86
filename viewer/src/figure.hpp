#pragma once

#include <optional>

#include <fixstep/sim/world.hpp>

namespace fixstep::viewer {

/// A point or a direction. It is rounded to 1/256 m, so that it compresses well.
struct FigurePoint {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t z = 0;
};
FIXSTEP_RECORD(FigurePoint, "figure_point", x, y, z);

FigurePoint figure_point(const Vec3& v);

struct JointLooks {
    FigurePoint at;
    std::int32_t parent = -1;
};
FIXSTEP_RECORD(JointLooks, "joint_looks", at, parent);

/// A sphere or a capsule is the segment from `at - along` to `at + along`, grown by `radius`. A box has no radius, and
/// reaches `along`, `across` and `depth` from `at`, at right angles.
struct HitboxLooks {
    FigurePoint at;
    FigurePoint along;
    FigurePoint across;
    std::int32_t depth = 0;
    std::int32_t radius = 0;
};
FIXSTEP_RECORD(HitboxLooks, "hitbox_looks", at, along, across, depth, radius);

/// An entity's skeleton, as far as its joints fit, and its hitboxes, in its local space.
struct Figure {
    List<JointLooks, 64> joints;
    List<HitboxLooks, 16> hitboxes;
    Padding<4> padding{};
};
FIXSTEP_RECORD(Figure, "figure", joints, hitboxes, padding);

/// Returns a table that describes Figure. Its role is queue, as for looks_table.
const TableInfo& figure_table();

/// None for an entity that has neither.
std::optional<Figure> figure_of(const World& world, Entity entity);

}  // namespace fixstep::viewer
