#include "shapes.hpp"

#include <array>

#include "series.hpp"

namespace fixstep::viewer {
namespace {

using Point = std::array<std::int64_t, 3>;

/// Converts to units of 1/65,536, which is finer than can be seen on the smallest shape.
std::int64_t coarse(Fixed value) { return value.raw() / (std::int64_t{1} << 16); }
Point coarse(const Vec3& v) { return {coarse(v.x), coarse(v.y), coarse(v.z)}; }

/// Writes each corner as a back-reference to an earlier vertex, or as 0 and then its offset from the last new vertex.
void write_corners(detail::ByteWriter out, std::span<const Vec3> corners) {
    std::map<Point, std::size_t> known;
    Point last{};
    out.varint(corners.size());
    for (const Vec3& corner : corners) {
        const Point point = coarse(corner);
        const auto [found, is_new] = known.try_emplace(point, known.size());
        out.varint(is_new ? 0 : known.size() - found->second);
        if (!is_new) continue;
        for (std::size_t axis = 0; axis < point.size(); ++axis) write_signed(out, point[axis] - last[axis]);
        last = point;
    }
}

/// Returns the kind's index in `pieceForms` of page/replay/shapes.js.
std::uint64_t form_of(ShapeKind kind) {
    constexpr std::array others{ShapeKind::box, ShapeKind::cylinder, ShapeKind::hull, ShapeKind::mesh};
    const auto found = std::find(others.begin(), others.end(), kind);
    return found == others.end() ? 0 : static_cast<std::uint64_t>(found - others.begin()) + 1;
}

}  // namespace

std::int32_t Shapes::number_of(const World& world, Entity entity) {
    const Collider& collider = *world.find<Collider>(entity);
    const auto [found, is_new] = solids_.try_emplace({reinterpret_cast<const char*>(&collider), sizeof collider},
                                                     static_cast<std::int32_t>(solids_.size()));
    if (!is_new) return found->second;
    const bool is_own = world.rules().index_of(collider) == no_index;
    const std::vector<modules::ColliderPiece> pieces = modules::pieces_of(world, entity);
    detail::ByteWriter{solid_bytes_}.varint(pieces.size());
    for (std::uint32_t i = 0; i < pieces.size(); ++i) {
        if (pieces[i].surface == nullptr) {
            add_piece(pieces[i], 0);
            continue;
        }
        const bool is_shared = !is_own || pieces[i].kind == ShapeKind::mesh;
        const auto [surface, is_new_surface] = surfaces_.try_emplace(
            {is_shared ? pieces[i].surface : nullptr, is_shared ? 0 : found->second, is_shared ? 0 : i},
            surfaces_.size());
        if (is_new_surface) write_corners(detail::ByteWriter{surface_bytes_}, modules::corners_of(world, entity, i));
        add_piece(pieces[i], surface->second);
    }
    return found->second;
}

void Shapes::add_piece(const modules::ColliderPiece& piece, std::size_t surface) {
    detail::ByteWriter out{solid_bytes_};
    out.varint(form_of(piece.kind));
    for (const Vec3& vector : {piece.centre, piece.axes.x, piece.axes.y, piece.axes.z, piece.core}) {
        for (const std::int64_t number : coarse(vector)) write_signed(out, number);
    }
    write_signed(out, coarse(piece.radius));
    out.varint(surface);
}

void Shapes::write(detail::ByteWriter& out) const {
    out.varint(surfaces_.size());
    out.raw(surface_bytes_);
    out.varint(solids_.size());
    out.raw(solid_bytes_);
}

}  // namespace fixstep::viewer
