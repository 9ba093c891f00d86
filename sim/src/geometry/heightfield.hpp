#pragma once

#include <fixstep/sim/scene.hpp>
#include <fixstep/sim/shape.hpp>

#include "geometry/triangle.hpp"

namespace fixstep::detail {

/// As HeightSamples, but the values lie in the baked scene, which outlives whatever is made of it.
struct BakedHeights {
    std::uint32_t columns = 0;
    std::uint32_t rows = 0;
    const std::byte* values = nullptr;  ///< Little-endian.
};

/// A grid of heights, whose triangles are made when they are asked for. Cell (column, row) has triangles
/// 2 * (row * cells across + column) and the next. Its diagonal runs from its corner of least x and y to the opposite
/// one.
class Heightfield {
public:
    /// There are at least two columns and two rows.
    Heightfield(const BakedHeights& samples, const Vec3& size);

    [[nodiscard]] std::uint32_t size() const { return 2 * across() * down(); }
    [[nodiscard]] Aabb bounds() const { return box_of(top_level(), 0, 0); }
    [[nodiscard]] Triangle triangle(std::uint32_t id) const;
    [[nodiscard]] Seams seams(std::uint32_t id, const Triangle& own) const;
    /// Three corners for each triangle of a grid of at most this many cells each way, for drawing.
    [[nodiscard]] std::vector<Vec3> outline(std::uint32_t most_cells) const;
    [[nodiscard]] std::uint32_t outline_size(std::uint32_t most_cells) const {
        return 2 * std::min(across(), most_cells) * std::min(down(), most_cells);
    }

    struct Relief {
        Fixed low;
        Fixed high;
        std::size_t triangles = 0;
        std::size_t gentle = 0;  ///< Those that rise by no more than the given tangent.
    };
    /// Describes the cells that lie under a box, as seen from above.
    [[nodiscard]] Relief relief(const Aabb& box, Fixed tangent) const;

    /// Calls `visit(id)` for the triangles of each cell whose box, and every box round that, passes `enters(box)`. The
    /// cells nearer to `first` come first, roughly.
    template <class Enters, class Visit>
    void search(const Vec3& first, Enters enters, Visit visit) const {
        search_below(top_level(), 0, 0, first, enters, visit);
    }

    /// The same for the cells that a box with these half sizes may touch, on the share `limit` of its motion. The visit
    /// may lower that.
    template <class Visit>
    void along(const Vec3& centre, const Vec3& reach, const Vec3& motion, const Fixed& limit, Visit visit) const {
        const auto enters = [&](const Aabb& box) { return may_cross(box, centre, reach, motion * limit); };
        const Aabb all = Aabb{centre - reach, centre + reach}.swept(motion, touch_tolerance);
        // A small query starts from the few squares that hold it.
        const std::uint32_t west = column_at(all.low.x), east = column_at(all.high.x), north = row_at(all.high.y),
                            south = row_at(all.low.y);
        const auto level = static_cast<std::uint32_t>(std::bit_width(std::max(east - west, south - north) / 4));
        if (level > finest_stored) return search(centre, enters, visit);
        for (std::uint32_t row = north >> level; row <= south >> level; ++row) {
            for (std::uint32_t column = west >> level; column <= east >> level; ++column)
                search_below(level, column, row, centre, enters, visit);
        }
    }

private:
    /// A square of level n has 2^n cells each way. Finer ones than this use the range of the one that holds them.
    static constexpr std::uint32_t finest_stored = 3;

    struct HeightRange {
        std::uint16_t low = UINT16_MAX;
        std::uint16_t high = 0;
    };

    static bool may_cross(const Aabb& box, const Vec3& centre, const Vec3& reach, const Vec3& motion);

    [[nodiscard]] std::uint32_t across() const { return samples_.columns - 1; }
    [[nodiscard]] std::uint32_t down() const { return samples_.rows - 1; }
    [[nodiscard]] std::uint32_t top_level() const {
        return finest_stored + static_cast<std::uint32_t>(ranges_.size()) - 1;
    }
    [[nodiscard]] std::uint16_t sample(std::uint32_t column, std::uint32_t row) const {
        const std::byte* value = samples_.values + 2 * (std::size_t{row} * samples_.columns + column);
        return static_cast<std::uint16_t>(std::to_integer<unsigned>(value[0]) | std::to_integer<unsigned>(value[1])
                                                                                    << 8);
    }
    [[nodiscard]] Vec3 point(std::uint32_t column, std::uint32_t row, std::uint16_t height) const;
    [[nodiscard]] Vec3 vertex(std::uint32_t column, std::uint32_t row) const {
        return point(column, row, sample(column, row));
    }
    [[nodiscard]] std::uint32_t column_at(Fixed x) const;
    [[nodiscard]] std::uint32_t row_at(Fixed y) const;
    [[nodiscard]] Aabb box_of(std::uint32_t level, std::uint32_t column, std::uint32_t row) const;

    template <class Enters, class Visit>
    void search_below(std::uint32_t level, std::uint32_t column, std::uint32_t row, const Vec3& first, Enters& enters,
                      Visit& visit) const {
        if (column << level >= across() || row << level >= down()) return;
        const Aabb box = box_of(level, column, row);
        if (!enters(box)) return;
        if (level == 0) {
            visit(2 * (row * across() + column));
            visit(2 * (row * across() + column) + 1);
            return;
        }
        const std::uint32_t nearest =
            (2 * first.x > box.low.x + box.high.x ? 1U : 0U) | (2 * first.y < box.low.y + box.high.y ? 2U : 0U);
        for (std::uint32_t i = 0; i < 4; ++i)
            search_below(level - 1, 2 * column + ((i ^ nearest) & 1), 2 * row + ((i ^ nearest) >> 1), first, enters,
                         visit);
    }

    BakedHeights samples_;
    Vec3 size_;
    Fixed width_;  ///< Of a cell, along X.
    Fixed depth_;
    std::vector<std::vector<HeightRange>> ranges_;  ///< From finest_stored up, row by row.
};

}  // namespace fixstep::detail
