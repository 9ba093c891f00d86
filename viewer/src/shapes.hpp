#pragma once

#include <map>
#include <vector>

#include <fixstep/core/bytes.hpp>
#include <fixstep/sim/module.hpp>

namespace fixstep::viewer {

/// The shapes that a page draws: the collision shapes, with scale applied. page/replay/shapes.js reads them.
class Shapes {
public:
    /// Returns a collider's shape number, adding it if new. Pass the rules' own object, as World::find returns it.
    std::int32_t number_of(const Rules& rules, const Collider& collider);

    [[nodiscard]] std::size_t bytes() const { return surface_bytes_.size() + solid_bytes_.size(); }
    void write(detail::ByteWriter& out) const;

private:
    void add_piece(const modules::ColliderPiece& piece, std::size_t surface);

    // Both are looked up by address, but numbered in order of use, so the page doesn't depend on addresses.
    std::map<const Collider*, std::int32_t> solids_;
    std::map<const void*, std::size_t> surfaces_;
    std::vector<std::byte> solid_bytes_;
    std::vector<std::byte> surface_bytes_;
};

}  // namespace fixstep::viewer
