#pragma once

#include <map>
#include <vector>

#include <fixstep/core/bytes.hpp>

#include "collision/solid.hpp"

namespace fixstep::viewer {

/// The shapes that a page draws: the very ones that collide, with scale applied. page/replay/shapes.js reads them.
class Shapes {
public:
    /// Adds a solid if it is new. It must outlive this.
    std::int32_t number_of(const detail::Solid& solid);

    [[nodiscard]] std::size_t bytes() const { return surface_bytes_.size() + solid_bytes_.size(); }
    void write(detail::ByteWriter& out) const;

private:
    void add_piece(const detail::Convex& piece, std::size_t surface);
    std::size_t surface_of(const detail::Mesh& mesh);
    std::size_t surface_of(const detail::Hull& hull);

    // Looked up by address, but numbered in order of use, so the page doesn't depend on addresses.
    std::map<const detail::Solid*, std::int32_t> solids_;
    std::map<const void*, std::size_t> surfaces_;
    std::vector<std::byte> solid_bytes_;
    std::vector<std::byte> surface_bytes_;
};

}  // namespace fixstep::viewer
