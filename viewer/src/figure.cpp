#include "figure.hpp"

#include <fixstep/sim/animation.hpp>
#include <fixstep/sim/hitbox_poses.hpp>

namespace fixstep::viewer {
namespace {

std::int32_t in_figure_units(Fixed metres) {
    return static_cast<std::int32_t>(round(clamp(metres, -limits::position, limits::position) * 256));
}

HitboxLooks hitbox_looks(const Hitbox& hitbox, const Transform& owner) {
    const Basis axes = Basis::of(inverse(owner.rotation) * hitbox.rotation);
    HitboxLooks looks{figure_point(owner.to_local(hitbox.position))};
    if (hitbox.shape != ShapeKind::box) {
        looks.along = figure_point(axes.z * max(half(hitbox.height) - hitbox.radius, 0));
        looks.radius = std::max(in_figure_units(hitbox.radius), 1);
        return looks;
    }
    looks.along = figure_point(axes.z * half(hitbox.size.z));
    looks.across = figure_point(axes.x * half(hitbox.size.x));
    looks.depth = in_figure_units(half(hitbox.size.y));
    return looks;
}

}  // namespace

FigurePoint figure_point(const Vec3& v) { return {in_figure_units(v.x), in_figure_units(v.y), in_figure_units(v.z)}; }

const TableInfo& figure_table() {
    static const TableInfo table{Role::queue, Layout{type_of<Figure>}};
    return table;
}

std::optional<Figure> figure_of(const World& world, Entity entity) {
    // A game that is not built on RulesBuilder::standard() has neither table.
    if (!world.rules().table(Role::component, type_of<Skeleton>) ||
        (world.find<Skeleton>(entity) == nullptr && world.find<Hitboxes>(entity) == nullptr))
        return std::nullopt;
    const Transform& at = *world.find<Transform>(entity);
    Figure figure;
    for (const PosedJoint& joint : pose_of(world, entity))
        figure.joints.push_back(
            {figure_point(at.to_local(joint.at.position)), static_cast<std::int32_t>(joint.parent)});
    for (const Hitbox& hitbox : hitboxes_in_world(world, entity)) figure.hitboxes.push_back(hitbox_looks(hitbox, at));
    return figure;
}

}  // namespace fixstep::viewer
