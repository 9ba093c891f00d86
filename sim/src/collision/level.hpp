#pragma once

#include <span>
#include <vector>

#include "collision/solid.hpp"

namespace fixstep::detail {

/// A solid where an entity has it.
struct Placed {
    const Solid* solid = nullptr;
    Entity entity;
    Vec3 position;
    Quat rotation;
    bool turned = false;  ///< False if `axes` are the world's, or might as well be.
    bool tilted = false;  ///< False if they only turn about Z.
    Basis axes;

    Placed() = default;
    Placed(const Solid& of, Entity owner, const Transform& transform);

    /// Of a direction.
    [[nodiscard]] Vec3 to_local(const Vec3& v) const {
        if (tilted) return axes.to_local(v);
        return {Fixed::from_wide(wide_product(axes.x.x, v.x) + wide_product(axes.x.y, v.y)),
                Fixed::from_wide(wide_product(axes.y.x, v.x) + wide_product(axes.y.y, v.y)), v.z};
    }
    [[nodiscard]] Vec3 to_world(const Vec3& v) const {
        if (tilted) return axes.to_world(v);
        return {Fixed::from_wide(wide_product(axes.x.x, v.x) + wide_product(axes.y.x, v.y)),
                Fixed::from_wide(wide_product(axes.x.y, v.x) + wide_product(axes.y.y, v.y)), v.z};
    }
    [[nodiscard]] Extent extent() const;
    [[nodiscard]] Bounds bounds() const;
};

/// The collision data in the rules: every solid, and the static entities with their tree.
struct Level {
    struct Placement {
        Entity entity;
        Transform transform;
        std::uint32_t solid;
    };

    Level() = default;
    Level(Solids made, std::span<const Placement> placements);
    // `statics` points into `solids`.
    Level(Level&&) = default;
    Level& operator=(Level&&) = default;

    [[nodiscard]] const Placed* find(Entity entity) const;

    std::vector<Solid> solids;  ///< By the index of their Collider.
    std::vector<std::unique_ptr<const Hull>> hulls;
    std::vector<Placed> statics;  ///< In order of entity.
    StaticTree tree;
};

}  // namespace fixstep::detail
