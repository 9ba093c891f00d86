#pragma once

#include "geometry/mass_properties.hpp"
#include "geometry/pieces.hpp"

namespace fixstep::detail {

/// A Collider, checked and scaled, as the narrow phase reads it.
struct Solid {
    ShapeKind kind = ShapeKind::sphere;  ///< A heightfield is a mesh.
    bool one_way = false;
    Channel channel;
    Responses responses;  ///< With `trigger` applied.
    Vec3 core;            ///< As in Shape for a sphere, a capsule or a box. Else the half sizes of its bounding box.
    Fixed radius;
    Vec3 middle;  ///< The centre of that bounding box.
    std::shared_ptr<const Mesh> mesh;
    bool is_trigger = false;
    bool may_enter = false;         ///< Whether it can be the `entity` of an Overlap with any collider of the rules.
    bool may_be_entered = false;    ///< Whether it can be the `other` of such an Overlap.
    bool has_uneven_sides = false;  ///< Whether any of its hulls has Hull::sides.
    Fixed friction;
    Fixed bounciness;
    std::span<const Convex> pieces;  ///< None for a mesh.
    MassProperties mass_properties;  ///< Not set for a mesh.

    /// Returns a Solid that has all of a collider but its shape.
    static Solid without_shape(const Collider& collider);
    /// Gives it these pieces, which must outlive it, and their size and mass properties.
    void take(std::span<const Convex> own_pieces);
    void take(const std::shared_ptr<const Mesh>& own_mesh);

    /// The response of a pair is the weaker of their responses to each other.
    [[nodiscard]] Response response_with(Channel other, const Responses& of_other) const {
        return std::min(responses.to(other), of_other.to(channel));
    }
    [[nodiscard]] bool blocks(Channel other, const Responses& of_other) const {
        return response_with(other, of_other) == Response::block;
    }
};

/// What the solids on each channel notice, for telling which solids may overlap any of them.
class OverlapChannels {
public:
    void add(const Solid& solid);
    /// Whether the solid can be the `entity` of an Overlap with any that was added.
    [[nodiscard]] bool may_enter(const Solid& solid) const;
    /// Whether it can be the `other`.
    [[nodiscard]] bool may_be_entered(const Solid& solid) const { return entering_.overlaps(solid); }

private:
    struct Masks {
        void add(const Solid& solid);
        [[nodiscard]] bool overlaps(const Solid& solid) const;

        std::array<std::uint32_t, limits::channels> noticed{};
        std::array<std::uint32_t, limits::channels> overlapped{};  ///< Noticed without being blocked.
    };

    Masks all_;
    Masks entering_;  ///< Triggers enter nothing.
};

/// The Solid of every distinct Collider in the rules, and the pieces and hulls that they point to.
struct Solids {
    std::vector<Solid> all;
    OverlapChannels channels;
    std::vector<std::vector<Convex>> pieces;
    std::vector<std::unique_ptr<const Hull>> hulls;
};

/// The load hook of Collider: copies in the scale and a digest of the points or parts, so that colliders with different
/// shapes compare unequal.
void complete_collider(Loading& loading);

/// Makes a Solid of each distinct Collider, in order. Colliders that differ in no more than their channels and
/// material share one Mesh.
class SolidMaker {
public:
    explicit SolidMaker(std::span<const MeshData> meshes) : sources_(meshes), pieces_(meshes) {}

    /// Says where the heights of each mesh lie in the baked scene. Without that, heightfields are only checked.
    void find_heights_at(std::vector<const std::byte*> heights) { heights_ = std::move(heights); }
    /// The collider's points or parts come from `blueprint`. Even a refused collider uses up an index.
    Refusal add(const Collider& collider, const Blueprint& blueprint);
    Solids finish() &&;

private:
    Refusal add_mesh(const Collider& collider, Solid& solid);
    Refusal add_heightfield(const Collider& collider, Solid& solid);
    Refusal add_parts(const Collider& collider, const ColliderParts& parts, std::vector<Convex>& made);

    std::span<const MeshData> sources_;
    std::vector<const std::byte*> heights_;
    PieceMaker pieces_;
    Solids made_;
    std::map<std::tuple<std::uint32_t, UpAxis, FrontAxis, Fixed, Fixed, Fixed>, std::shared_ptr<const Mesh>> meshes_;
    std::map<std::tuple<std::uint32_t, Fixed, Fixed, Fixed>, std::shared_ptr<const Mesh>> heightfields_;
    std::size_t triangles_ = 0;
    std::size_t samples_ = 0;
};

}  // namespace fixstep::detail
