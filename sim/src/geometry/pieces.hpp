#pragma once

#include <map>
#include <memory>

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/collider.hpp>

#include "geometry/convex.hpp"

/// Turns a scene's description of a shape into convex pieces. A Refusal is the reason why that failed, if it did.
namespace fixstep::detail {

using Refusal = std::optional<Loading::Refusal>;

/// A product that saturates, for checking sizes that may be anything.
inline Fixed stretched(Fixed size, Fixed scale) { return ratio(wide_product(size, scale), wide_product(1, 1)); }

inline Vec3 stretched(const Vec3& v, const Vec3& scale) {
    return {stretched(v.x, scale.x), stretched(v.y, scale.y), stretched(v.z, scale.z)};
}

/// Decimal text is rounded, so a size that is written exactly at the lower limit may be a unit or two beyond it.
constexpr bool is_length_within(Fixed length, Fixed least, Fixed most) {
    return length >= least - Fixed::from_raw(2) && length <= most;
}

/// Whether a shape is a sphere, a capsule, a box or a cylinder, and so is made from the numbers of its Collider alone.
constexpr bool is_primitive(ShapeKind shape) { return shape < ShapeKind::mesh || shape == ShapeKind::cylinder; }
/// The sizes must be within their limits.
Convex primitive_of(const Collider& collider);

/// Returns a mesh file's vertices with the collider's up axis and scale applied.
std::vector<Vec3> vertices_of(const MeshData& source, const Collider& collider);

/// One shape of a collider: the whole, or a part of a compound.
struct ShapeSource {
    std::string key;  ///< The path of its table in the scene, for messages.
    Collider collider;
    std::span<const Vec3> points;
    bool has_parts = false;
};

/// Refuses a shape that lacks a key that its kind needs, or has a key of another kind.
Refusal check_keys(const ShapeSource& source);
/// For a shape that has a size or a radius. `key` is that of its table.
Refusal check_sizes(const std::string& key, const Collider& collider);

class PieceMaker {
public:
    explicit PieceMaker(std::span<const MeshData> meshes) : meshes_(meshes) {}

    /// The shape must not be a mesh or a compound, and must have passed check_keys.
    Refusal make(const ShapeSource& source, Convex& piece);
    /// Returns the hulls that the pieces point to.
    std::vector<std::unique_ptr<const Hull>> finish() && { return std::move(hulls_); }

private:
    Refusal make_hull(const ShapeSource& source, Convex& piece);

    std::span<const MeshData> meshes_;
    std::vector<std::unique_ptr<const Hull>> hulls_;
    std::map<std::tuple<std::uint32_t, UpAxis, FrontAxis, Fixed, Fixed, Fixed>, const Hull*> of_files_;
    std::size_t points_ = 0;
};

}  // namespace fixstep::detail
