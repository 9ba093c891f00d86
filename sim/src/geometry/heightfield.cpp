#include "geometry/heightfield.hpp"

namespace fixstep::detail {
namespace {

std::uint32_t squares_over(std::uint32_t cells, std::uint32_t level) { return ((cells - 1) >> level) + 1; }

std::uint32_t cell_at(Fixed offset, Fixed step, std::uint32_t cells) {
    return static_cast<std::uint32_t>(std::clamp<std::int64_t>(offset.raw() / step.raw(), 0, cells - 1));
}

}  // namespace

Heightfield::Heightfield(const BakedHeights& samples, const Vec3& size)
    : samples_(samples), size_(size), width_(size.x / across()), depth_(size.y / down()) {
    const auto widen = [](HeightRange& range, HeightRange by) {
        range = {std::min(range.low, by.low), std::max(range.high, by.high)};
    };
    std::uint32_t level = finest_stored, columns = squares_over(across(), level);
    std::vector<HeightRange>& finest = ranges_.emplace_back(std::size_t{columns} * squares_over(down(), level));
    for (std::uint32_t i = 0; i < finest.size(); ++i) {
        const std::uint32_t west = i % columns << level, north = i / columns << level;
        for (std::uint32_t row = north; row <= std::min(north + (1U << level), down()); ++row) {
            for (std::uint32_t column = west; column <= std::min(west + (1U << level), across()); ++column)
                widen(finest[i], {sample(column, row), sample(column, row)});
        }
    }
    for (; ranges_.back().size() > 1; columns = squares_over(across(), ++level)) {
        const std::uint32_t fewer = squares_over(across(), level + 1);
        std::vector<HeightRange> coarser(std::size_t{fewer} * squares_over(down(), level + 1));
        for (std::size_t i = 0; i < ranges_.back().size(); ++i)
            widen(coarser[i / columns / 2 * fewer + i % columns / 2], ranges_.back()[i]);
        ranges_.push_back(std::move(coarser));
    }
}

Vec3 Heightfield::point(std::uint32_t column, std::uint32_t row, std::uint16_t height) const {
    return {width_ * column - half(size_.x), half(size_.y) - depth_ * row,
            Fixed::from_raw(size_.z.raw() * height / UINT16_MAX)};
}

std::uint32_t Heightfield::column_at(Fixed x) const { return cell_at(x + half(size_.x), width_, across()); }
std::uint32_t Heightfield::row_at(Fixed y) const { return cell_at(half(size_.y) - y, depth_, down()); }

Aabb Heightfield::box_of(std::uint32_t level, std::uint32_t column, std::uint32_t row) const {
    HeightRange range;
    if (level == 0) {
        std::tie(range.low, range.high) = std::minmax(
            {sample(column, row), sample(column + 1, row), sample(column, row + 1), sample(column + 1, row + 1)});
    } else {
        const std::uint32_t stored = std::max(level, finest_stored), up = stored - level;
        range =
            ranges_[stored - finest_stored][std::size_t{row >> up} * squares_over(across(), stored) + (column >> up)];
    }
    return {point(column << level, std::min((row + 1) << level, down()), range.low),
            point(std::min((column + 1) << level, across()), row << level, range.high)};
}

// The separating axes of a line and a box.
bool Heightfield::may_cross(const Aabb& box, const Vec3& centre, const Vec3& reach, const Vec3& motion) {
    const Vec3 way = half(motion), size = abs(way), offset = centre + way - half(box.low + box.high);
    const Vec3 core = half(box.high - box.low) + reach + Vec3{touch_tolerance, touch_tolerance, touch_tolerance};
    const Vec3 beyond = abs(offset) - core - size;
    const auto parts = [&](Fixed Vec3::*u, Fixed Vec3::*v) {
        return abs(wide_product(offset.*u, way.*v) - wide_product(offset.*v, way.*u)) >
               wide_product(core.*u, size.*v) + wide_product(core.*v, size.*u);
    };
    return max(beyond.x, max(beyond.y, beyond.z)) <= 0 && !parts(&Vec3::x, &Vec3::y) && !parts(&Vec3::y, &Vec3::z) &&
           !parts(&Vec3::z, &Vec3::x);
}

Heightfield::Relief Heightfield::relief(const Aabb& box, Fixed tangent) const {
    const Fixed unit = size_.z / UINT16_MAX, per_column = unit / width_, per_row = unit / depth_;
    const Wide steepest = wide_product(tangent, tangent);
    const auto is_gentle = [&](int along_x, int along_y) {
        const Fixed x = per_column * along_x, y = per_row * along_y;
        return wide_product(x, x) + wide_product(y, y) <= steepest ? 1U : 0U;
    };
    Relief found;
    HeightRange range;
    const std::uint32_t west = column_at(box.low.x), east = column_at(box.high.x), south = row_at(box.low.y);
    for (std::uint32_t row = row_at(box.high.y); row <= south; ++row) {
        for (std::uint32_t column = west; column <= east; ++column) {
            const std::uint16_t a = sample(column, row), b = sample(column + 1, row), c = sample(column, row + 1),
                                d = sample(column + 1, row + 1);
            range = {std::min({range.low, a, b, c, d}), std::max({range.high, a, b, c, d})};
            found.gentle += is_gentle(b - a, c - a) + is_gentle(d - c, d - b);
            found.triangles += 2;
        }
    }
    found.low = point(0, 0, range.low).z;
    found.high = point(0, 0, range.high).z;
    return found;
}

Triangle Heightfield::triangle(std::uint32_t id) const {
    const std::uint32_t column = id / 2 % across(), row = id / 2 / across();
    const Vec3 south_west = vertex(column, row + 1), north_east = vertex(column + 1, row);
    Triangle made = id % 2 == 0 ? Triangle{north_east, south_west, vertex(column + 1, row + 1)}
                                : Triangle{south_west, north_east, vertex(column, row)};
    made.find_outwards();
    return made;
}

Seams Heightfield::seams(std::uint32_t id, const Triangle& own) const {
    const std::uint32_t column = id / 2 % across(), row = id / 2 / across();
    // The far corner of the neighbour at each edge. One that is off the grid wraps round to a large number.
    using Place = std::array<std::uint32_t, 2>;
    const std::array places =
        id % 2 == 0 ? std::array{Place{column, row}, Place{column, row + 2}, Place{column + 2, row}}
                    : std::array{Place{column + 1, row + 1}, Place{column + 1, row - 1}, Place{column - 1, row + 1}};
    Seams found{.first = static_cast<std::uint8_t>(id % 2 == 0 ? 0b111 : 0)};
    for (std::size_t edge = 0; edge < 3; ++edge) {
        const auto [x, y] = places[edge];
        if (x > across() || y > down()) continue;
        const Vec3 &start = own.corners[edge], line = own.corners[(edge + 1) % 3] - start;
        found.add_neighbour(edge, dot(unit_cross(unit_cross(line, vertex(x, y) - start), line), own.normal));
    }
    found.finish();
    return found;
}

std::vector<Vec3> Heightfield::outline(std::uint32_t most_cells) const {
    const std::uint32_t columns = std::min(across(), most_cells), rows = std::min(down(), most_cells);
    const auto at = [&](std::uint32_t column, std::uint32_t row) {
        return vertex(column * across() / columns, row * down() / rows);
    };
    std::vector<Vec3> corners;
    for (std::uint32_t cell = 0; cell < columns * rows; ++cell) {
        const std::uint32_t x = cell % columns, y = cell / columns;
        corners.insert(corners.end(),
                       {at(x + 1, y), at(x, y + 1), at(x + 1, y + 1), at(x, y + 1), at(x + 1, y), at(x, y)});
    }
    return corners;
}

}  // namespace fixstep::detail
