// Rasterises faces into columns of solid spans. What a cell gets does not depend on the tile that it is baked in.
#include "gameplay/navigation/bake.hpp"

namespace fixstep::detail::nav {
namespace {

/// A clipped face. Each of two cuts adds one corner to a convex face, and at most half as many again to a face that
/// rounding has made concave.
struct Outline {
    std::array<Vec3, 10> corners;
    std::size_t size = 0;
};

/// Clips a polygon to the side of the line Y = `y` to which `sign` points.
void cut_outline(std::span<const Vec3> corners, Fixed y, int sign, Outline& kept) {
    const auto is_kept = [&](const Vec3& p) { return sign > 0 ? p.y >= y : p.y <= y; };
    kept.size = 0;
    const Vec3* last = &corners.back();
    for (const Vec3& corner : corners) {
        if (is_kept(*last) != is_kept(corner)) {
            const Fixed share = (y - last->y) / (corner.y - last->y);
            kept.corners[kept.size++] = {last->x + (corner.x - last->x) * share, y,
                                         last->z + (corner.z - last->z) * share};
        }
        if (is_kept(corner)) kept.corners[kept.size++] = corner;
        last = &corner;
    }
}

}  // namespace

void Columns::reset(Vec2i first_cell, Grains side) {
    first_cell_ = first_cell;
    side_ = side;
    columns_.assign(static_cast<std::size_t>(side * side), {});
    row_.assign(static_cast<std::size_t>(side), {});
    spans_.assign(1, {});
}

void Columns::add(const Face& face) {
    const Rect cells = face.cells.within({first_cell_, first_cell_ + Vec2i{side_ - 1, side_ - 1}});
    Outline upper, strip;
    for (Grains y = cells.low.y; y <= cells.high.y; ++y) {
        cut_outline(std::span{face.corners}.first(face.size), y, 1, upper);
        if (upper.size == 0) continue;
        cut_outline(std::span{upper.corners}.first(upper.size), y + 1, -1, strip);
        if (strip.size != 0) add_row(face, y - first_cell_.y, std::span{strip.corners}.first(strip.size));
    }
}

void Columns::add(const Sheet& sheet) {
    insert(columns_.front(), {.solid = 0, .is_gentle = true}, {narrow(sheet.low), narrow(sheet.high)});
}

/// Within a cell, a flat strip is highest and lowest on its outline.
void Columns::add_row(const Face& face, Grains row, std::span<const Vec3> outline) {
    const Vec3* last = &outline.back();
    Fixed left = last->x, right = last->x;
    for (const Vec3& corner : outline) {
        if (!face.is_level) add_edge(last->x < corner.x ? *last : corner, last->x < corner.x ? corner : *last);
        left = min(left, corner.x);
        right = max(right, corner.x);
        last = &corner;
    }
    const std::int32_t level = narrow(grains(face.corners[0].z));
    const Grains end = std::min(floor(right) - first_cell_.x, side_ - 1);
    for (Grains x = std::max<Grains>(floor(left) - first_cell_.x, 0); x <= end; ++x) {
        const Heights sloped = std::exchange(row_[static_cast<std::size_t>(x)], {});
        insert(columns_[static_cast<std::size_t>(row * side_ + x)], face,
               face.is_level ? Heights{level, level} : sloped);
    }
}

void Columns::add_edge(const Vec3& left, const Vec3& right) {
    const Grains first = floor(left.x), last = floor(right.x);
    const Fixed slope = first == last ? 0 : (right.z - left.z) / (right.x - left.x);
    const auto height_at = [&](Grains x) {
        return narrow(grains(x <= first ? left.z : x > last ? right.z : left.z + slope * (x - left.x)));
    };
    const Grains begin = std::max(first, first_cell_.x), end = std::min(last, first_cell_.x + side_ - 1);
    std::int32_t entering = height_at(begin);
    for (Grains x = begin; x <= end; ++x) {
        const std::int32_t leaving = height_at(x + 1);
        Heights& heights = row_[static_cast<std::size_t>(x - first_cell_.x)];
        heights = {std::min({heights.low, entering, leaving}), std::max({heights.high, entering, leaving})};
        entering = leaving;
    }
}

/// Spans with no headroom between them become one, so the order in which they come makes no difference.
void Columns::insert(Column& column, const Face& face, Heights heights) {
    if (std::exchange(column.solid, face.solid) != face.solid || face.solid == 0) column.filled = heights;
    column.filled = {std::min(column.filled.low, heights.low), std::max(column.filled.high, heights.high)};
    Span made{column.filled.low, column.filled.high};
    if (face.is_gentle) {
        made.gentle_top = heights.high;
        made.rise = heights.high - heights.low;
    }
    std::uint32_t below = 0, slot = 0;
    for (made.above = column.lowest; made.above != 0; made.above = spans_[made.above].above) {
        const Span& other = spans_[made.above];
        if (other.low - made.top >= headroom_) break;
        if (made.low - other.top >= headroom_) {
            below = made.above;
            continue;
        }
        slot = made.above;
        made.low = std::min(made.low, other.low);
        made.top = std::max(made.top, other.top);
        if (std::pair{other.gentle_top, other.rise} > std::pair{made.gentle_top, made.rise}) {
            made.gentle_top = other.gentle_top;
            made.rise = other.rise;
        }
    }
    if (slot == 0) {
        slot = count_of(spans_);
        spans_.emplace_back();
    }
    spans_[slot] = made;
    (below == 0 ? column.lowest : spans_[below].above) = slot;
}

}  // namespace fixstep::detail::nav
