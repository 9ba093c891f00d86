#include "geometry/level.hpp"

namespace fixstep::detail {
namespace {

/// Static colliders are spread out, so a RootGrid cell meets few of them only if there are more cells than colliders.
constexpr std::size_t cells_per_static = 4;

}  // namespace

Proxy::Proxy(const Solid& of, Entity owner, const Transform& transform)
    : solid(&of), entity(owner), position(transform.position), rotation(transform.rotation) {
    const Quat& q = rotation;
    tilted = (of.kind != ShapeKind::sphere || of.one_way) && (q.x != 0 || q.y != 0);
    turned = tilted || (q.z != 0 && of.kind != ShapeKind::sphere && of.kind != ShapeKind::capsule &&
                        of.kind != ShapeKind::cylinder);
    if (turned) axes = Basis::of(q);
}

Aabb Proxy::aabb() const {
    const Vec3 centre = solid->middle == Vec3{} ? position : position + axes.to_world(solid->middle);
    const Vec3 reach =
        (turned ? reach_of(axes, solid->core) : solid->core) + Vec3{solid->radius, solid->radius, solid->radius};
    return {centre - reach, centre + reach};
}

Bounds Proxy::bounds() const {
    const Aabb box = aabb();
    return Bounds::round(box.low, box.high);
}

Level::Level(Solids made, std::span<const Placement> placements)
    : solids(std::move(made.all)),
      channels(made.channels),
      pieces(std::move(made.pieces)),
      hulls(std::move(made.hulls)) {
    std::vector<TreeItem> items;
    statics.reserve(placements.size());
    for (const Placement& placement : placements) {
        const auto id = static_cast<std::uint32_t>(statics.size());
        items.push_back(
            {statics.emplace_back(solids[placement.solid], placement.entity, placement.transform).bounds(), id});
    }
    tree = {std::move(items), cells_per_static * statics.size()};
}

const Proxy* Level::find(Entity entity) const {
    const auto found =
        std::partition_point(statics.begin(), statics.end(), [&](const Proxy& p) { return p.entity < entity; });
    return found != statics.end() && found->entity == entity ? &*found : nullptr;
}

}  // namespace fixstep::detail
