#pragma once

#include <map>
#include <vector>

#include <fixstep/core/bytes.hpp>
#include <fixstep/sim/module.hpp>

namespace fixstep::viewer {

/// The shapes that a page draws: the collision shapes, with scale applied. page/replay/shapes.js reads them.
class Shapes {
public:
    /// Returns the shape number of an entity's collider, adding it if new.
    std::int32_t number_of(const World& world, Entity entity);

    [[nodiscard]] std::size_t bytes() const { return surface_bytes_.size() + solid_bytes_.size(); }
    void write(detail::ByteWriter& out) const;

private:
    void add_piece(const modules::ColliderPiece& piece, std::size_t surface);

    // Both are numbered in order of use, so the page doesn't depend on addresses.
    std::map<std::string, std::int32_t> solids_;  ///< By the bytes of a Collider.
    /// By ColliderPiece::surface; or for an entity's own hull, whose memory is used again, by the solid and the piece.
    std::map<std::tuple<const void*, std::int32_t, std::uint32_t>, std::size_t> surfaces_;
    std::vector<std::byte> solid_bytes_;
    std::vector<std::byte> surface_bytes_;
};

}  // namespace fixstep::viewer
