#pragma once

#include <span>
#include <vector>

#include "geometry/narrow.hpp"
#include "geometry/node.hpp"

namespace fixstep::detail {

/// Up to 64 points, rounded to 15 bits and laid out in lanes, for finding the few that lie farthest in a direction.
class RoughPoints {
public:
    struct alignas(32) Block : std::array<std::array<std::int32_t, lanes>, 3> {};
    /// Returns a bit for each point whose product with `direction` is within `depth` of the greatest.
    using Kernel = std::uint64_t (*)(std::span<const Block>, const std::array<std::int32_t, 3>& direction,
                                     std::int32_t depth);

    RoughPoints() = default;
    /// The origin must be within the points' hull.
    explicit RoughPoints(std::span<const Vec3> points) { assign(points); }
    void assign(std::span<const Vec3> points);
    void reserve(std::size_t points) { blocks_.reserve((points + lanes - 1) / lanes); }

    /// Returns a bit for the farthest point, for those within `depth` of it, and perhaps for some a little deeper.
    /// `direction` is no longer than 2^30, and has that length if `depth` is not 0.
    [[nodiscard]] std::uint64_t foremost(const Narrow& direction, Fixed depth = 0) const {
        const std::int64_t reach = std::min(depth.raw() >> shift_, std::int64_t{1} << point_bits);
        return all_ &
               kernel_(blocks_,
                       {as_int32(direction[0] >> 15), as_int32(direction[1] >> 15), as_int32(direction[2] >> 15)},
                       as_int32((reach << 15) + rounding));
    }

private:
    static constexpr int point_bits = 14;
    /// The most by which truncation can change the difference of two products.
    static constexpr std::int64_t rounding = 8 << 15;

    std::vector<Block> blocks_;
    Kernel kernel_ = nullptr;
    std::uint64_t all_ = 0;
    int shift_ = 0;
};

std::uint64_t foremost_scalar(std::span<const RoughPoints::Block> blocks, const std::array<std::int32_t, 3>& direction,
                              std::int32_t depth);
/// Gives the same bits as foremost_scalar. Null if this build or this CPU has neither AVX2 nor NEON.
RoughPoints::Kernel foremost_vector();

}  // namespace fixstep::detail
