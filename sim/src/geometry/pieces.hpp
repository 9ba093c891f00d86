#pragma once

#include <map>
#include <memory>

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/collider.hpp>

#include "geometry/convex.hpp"

/// From what a scene says of a shape to convex pieces, or to the reason why it can't be one.
namespace fixstep::detail {

using Refusal = std::optional<Loading::Refusal>;

/// A product that saturates, for checking sizes that may be anything.
inline Fixed stretched(Fixed size, Fixed scale) { return ratio(wide_product(size, scale), wide_product(1, 1)); }

inline Vec3 stretched(const Vec3& v, const Vec3& scale) {
    return {stretched(v.x, scale.x), stretched(v.y, scale.y), stretched(v.z, scale.z)};
}

/// A file's vertices as a collider has them.
std::vector<Vec3> vertices_of(const MeshData& source, const Collider& collider);

/// One shape of a collider: the whole, or a part of a compound.
struct ShapeSource {
    std::string key;  ///< Of its table in the scene.
    Collider collider;
    std::span<const Vec3> points;
    bool has_parts = false;
};

/// Each shape needs its own keys, and has no use for the others'.
Refusal check_keys(const ShapeSource& source);

class PieceMaker {
public:
    explicit PieceMaker(std::span<const MeshData> meshes) : meshes_(meshes) {}

    /// For a shape that is no mesh and no compound, and has the right keys.
    Refusal make(const ShapeSource& source, Convex& piece);
    /// What the pieces point to.
    std::vector<std::unique_ptr<const Hull>> finish() && { return std::move(hulls_); }

private:
    Refusal make_hull(const ShapeSource& source, Convex& piece);

    std::span<const MeshData> meshes_;
    std::vector<std::unique_ptr<const Hull>> hulls_;
    std::map<std::tuple<std::uint32_t, UpAxis, Fixed, Fixed, Fixed>, const Hull*> of_files_;
    std::size_t points_ = 0;
};

}  // namespace fixstep::detail
