#include "shapes.hpp"

#include <array>

#include "series.hpp"

namespace fixstep::viewer {
namespace {

using Point = std::array<std::int64_t, 3>;

/// In 65,536ths, which is finer than can be seen on the smallest shape.
std::int64_t coarse(Fixed value) { return value.raw() / (std::int64_t{1} << 16); }
Point coarse(const Vec3& v) { return {coarse(v.x), coarse(v.y), coarse(v.z)}; }

/// Each corner is how many vertices ago it was new, or 0 and then its offset from the last new one.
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

}  // namespace

std::int32_t Shapes::number_of(const detail::Solid& solid) {
    const auto [found, is_new] = solids_.try_emplace(&solid, static_cast<std::int32_t>(solids_.size()));
    if (!is_new) return found->second;
    detail::ByteWriter{solid_bytes_}.varint(solid.mesh ? 1 : solid.pieces.size());
    if (solid.mesh) add_piece({.form = detail::Form::triangle}, surface_of(*solid.mesh));
    for (const detail::Convex& piece : solid.pieces) {
        add_piece(piece, piece.hull == nullptr ? 0 : surface_of(*piece.hull));
    }
    return found->second;
}

void Shapes::add_piece(const detail::Convex& piece, std::size_t surface) {
    detail::ByteWriter out{solid_bytes_};
    out.varint(static_cast<std::uint64_t>(piece.form));
    for (const Vec3& vector : {piece.centre, piece.axes.x, piece.axes.y, piece.axes.z, piece.core}) {
        for (const std::int64_t number : coarse(vector)) write_signed(out, number);
    }
    write_signed(out, coarse(piece.radius));
    out.varint(surface);
}

std::size_t Shapes::surface_of(const detail::Mesh& mesh) {
    const auto [found, is_new] = surfaces_.try_emplace(&mesh, surfaces_.size());
    if (!is_new) return found->second;
    std::vector<Vec3> corners;
    for (const detail::Triangle& triangle : mesh.triangles) {
        corners.insert(corners.end(), triangle.corners.begin(), triangle.corners.end());
    }
    write_corners(detail::ByteWriter{surface_bytes_}, corners);
    return found->second;
}

std::size_t Shapes::surface_of(const detail::Hull& hull) {
    const auto [found, is_new] = surfaces_.try_emplace(&hull, surfaces_.size());
    if (!is_new) return found->second;
    std::vector<Vec3> corners;
    for (const auto& triangle : hull.triangles) {
        for (const std::uint8_t corner : triangle) corners.push_back(hull.vertices[corner]);
    }
    write_corners(detail::ByteWriter{surface_bytes_}, corners);
    return found->second;
}

void Shapes::write(detail::ByteWriter& out) const {
    out.varint(surfaces_.size());
    out.raw(surface_bytes_);
    out.varint(solids_.size());
    out.raw(solid_bytes_);
}

}  // namespace fixstep::viewer
