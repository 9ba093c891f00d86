// How faces cover a square, as seen from above.
#include <fixstep/core/hash.hpp>

#include "gameplay/navigation/bake.hpp"

namespace fixstep::detail::nav {
namespace {

/// SheetTest works in this many parts of a cell. Corners that differ by less may count as one.
constexpr Grains cell_parts = 64;

Spot in_parts(const Vec3& corner) {
    return {{round(corner.x * cell_parts), round(corner.y * cell_parts)}, round(corner.z * metre)};
}

std::uint64_t hash_of(const Spot& from, const Spot& to) {
    const auto word = [](Grains value) { return static_cast<std::uint64_t>(value); };
    return hash_words(
        std::array{word(from.at.x), word(from.at.y), word(from.z), word(to.at.x), word(to.at.y), word(to.z)});
}

}  // namespace

Cover cover_of(const Face& face, const Rect& cells) {
    if (!face.cells.meets(cells)) return Cover::none;
    const Rect outer = cells.grown(1);
    const std::array<Vec2i, 4> corners{outer.low, outer.high, {outer.low.x, outer.high.y}, {outer.high.x, outer.low.y}};
    const auto turn = [](const Vec3& a, const Vec3& b) { return wide_product(a.x, b.y) - wide_product(a.y, b.x); };
    const bool clockwise = is_negative(turn(face.corners[2] - face.corners[0], face.corners[3] - face.corners[1]));
    bool is_whole = true;
    for (std::size_t i = 0; i < face.size; ++i) {
        const Vec3& from = face.corners[i];
        const Vec3 edge = face.corners[(i + 1) % face.size] - from;
        const auto inside = std::count_if(corners.begin(), corners.end(), [&](Vec2i corner) {
            const Wide side = turn(edge, Vec3{corner.x, corner.y, 0} - from);
            return clockwise ? side <= Wide{} : side >= Wide{};
        });
        if (inside == 0) return Cover::none;
        is_whole = is_whole && inside == 4;
    }
    return is_whole ? Cover::whole : Cover::part;
}

// The probe lies off the middle, so that a grid's lines and diagonals are unlikely to pass through it.
SheetTest::SheetTest(const Rect& cells)
    : rect_{cells.low * cell_parts, cells.high * cell_parts}, probe_((rect_.low + rect_.high) / 2 + Vec2i{29, 11}) {}

// Where every edge is shared by faces on its two sides, each point lies under as many faces as the probe does.
void SheetTest::add(const Face& face) {
    is_spoilt_ = is_spoilt_ || face.solid != 0;
    if (is_spoilt_) return;
    sheet_.is_gentle = sheet_.is_gentle && face.is_gentle;
    std::array corners{in_parts(face.corners[0]), in_parts(face.corners[1]), in_parts(face.corners[2])};
    const Grains area = cross(corners[1].at - corners[0].at, corners[2].at - corners[0].at);
    if (area < 0) std::swap(corners[1], corners[2]);
    Grains least_side = 1;
    for (std::size_t i = 0; i < 3; ++i) {
        const Spot &from = corners[i], &to = corners[(i + 1) % 3];
        if (rect_.is_crossed(from.at, to.at)) loose_edges_ += hash_of(from, to) - hash_of(to, from);
        least_side = std::min(least_side, cross(to.at - from.at, probe_ - from.at));
        sheet_ = {std::min(sheet_.low, from.z - 1), std::max(sheet_.high, from.z + 1), sheet_.is_gentle};
    }
    is_spoilt_ = least_side == 0 || area == 0;
    layers_ += least_side > 0 ? 1 : 0;
}

std::optional<Sheet> SheetTest::sheet() const {
    return !is_spoilt_ && loose_edges_ == 0 && layers_ == 1 ? std::optional{sheet_} : std::nullopt;
}

}  // namespace fixstep::detail::nav
