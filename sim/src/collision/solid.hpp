#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/collider.hpp>

#include "collision/mesh.hpp"

namespace fixstep::detail {

/// A Collider, checked and scaled, as the narrow phase reads it.
struct Solid {
    ShapeKind kind = ShapeKind::sphere;
    Channel channel;
    Responses responses;  ///< With `trigger` applied.
    Vec3 core;            ///< As in Shape. Of a mesh, the half sizes of its bounding box.
    Fixed radius;
    std::shared_ptr<const Mesh> mesh;
    bool may_enter = false;  ///< Whether it can be the `entity` of an Overlap with any collider of these rules.
};

/// A product that saturates, for checking sizes that may be anything.
inline Fixed stretched(Fixed size, Fixed scale) { return ratio(wide_product(size, scale), wide_product(1, 1)); }

inline Vec3 stretched(const Vec3& v, const Vec3& scale) {
    return {stretched(v.x, scale.x), stretched(v.y, scale.y), stretched(v.z, scale.z)};
}

/// The load hook of Collider.
void take_scale(Loading& loading);

/// Makes a Solid of each distinct Collider, in order. Colliders that differ in no more than their channels and
/// material share one Mesh.
class SolidMaker {
public:
    explicit SolidMaker(std::span<const MeshData> meshes) : sources_(meshes) {}

    /// Even a refused collider takes its index.
    std::optional<Loading::Refusal> add(const Collider& collider);
    std::vector<Solid> finish() &&;

private:
    std::optional<Loading::Refusal> add_mesh(const Collider& collider, Solid& solid);

    std::span<const MeshData> sources_;
    std::vector<Solid> solids_;
    std::map<std::tuple<std::uint32_t, UpAxis, Fixed, Fixed, Fixed>, std::shared_ptr<const Mesh>> meshes_;
    std::size_t triangles_ = 0;
};

}  // namespace fixstep::detail
