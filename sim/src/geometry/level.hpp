#pragma once

#include <span>
#include <vector>

#include "geometry/solid.hpp"

namespace fixstep::detail {

/// A Solid at an entity's pose, as the broad phase stores it.
struct Proxy {
    const Solid* solid = nullptr;
    Entity entity;
    Vec3 position;
    Quat rotation;
    bool turned = false;  ///< False if `axes` are the world's, or might as well be.
    bool tilted = false;  ///< False if `axes` are only rotated about Z.
    Basis axes;

    Proxy() = default;
    Proxy(const Solid& of, Entity owner, const Transform& transform);

    /// These two rotate a direction, and ignore the position.
    [[nodiscard]] FIXSTEP_INLINE Vec3 to_local(const Vec3& v) const {
        if (tilted) return axes.to_local(v);
        return {Fixed::from_wide(wide_product(axes.x.x, v.x) + wide_product(axes.x.y, v.y)),
                Fixed::from_wide(wide_product(axes.y.x, v.x) + wide_product(axes.y.y, v.y)), v.z};
    }
    [[nodiscard]] FIXSTEP_INLINE Vec3 to_world(const Vec3& v) const {
        if (tilted) return axes.to_world(v);
        return {Fixed::from_wide(wide_product(axes.x.x, v.x) + wide_product(axes.y.x, v.y)),
                Fixed::from_wide(wide_product(axes.x.y, v.x) + wide_product(axes.y.y, v.y)), v.z};
    }
    [[nodiscard]] Aabb aabb() const;
    [[nodiscard]] Bounds bounds() const;
};

/// The collision data in the rules: every solid, and the static entities with their tree.
struct Level {
    static constexpr std::string_view name = "fixstep.level";

    struct Placement {
        Entity entity;
        Transform transform;
        std::uint32_t solid;
    };

    Level() = default;
    Level(Solids made, std::span<const Placement> placements);
    // Move only, because `statics` points into `solids`.
    Level(Level&&) = default;
    Level& operator=(Level&&) = default;

    [[nodiscard]] const Proxy* find(Entity entity) const;

    std::vector<Solid> solids;  ///< By the index of their Collider.
    OverlapChannels channels;
    std::vector<std::vector<Convex>> pieces;
    std::vector<std::unique_ptr<const Hull>> hulls;
    std::vector<Proxy> statics;  ///< In order of entity.
    StaticTree tree;
};

inline const Level& level_of(const Rules& rules) { return *rules.baked<Level>(); }

/// Returns null if the rules don't hold this collider.
inline const Solid* solid_of(const Rules& rules, const Collider& collider) {
    const std::uint32_t index = rules.index_of(collider);
    return index == no_index ? nullptr : &level_of(rules).solids[index];
}

}  // namespace fixstep::detail
