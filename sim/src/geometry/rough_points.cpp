#include "geometry/rough_points.hpp"

namespace fixstep::detail {

void RoughPoints::assign(std::span<const Vec3> points) {
    blocks_.assign((points.size() + lanes - 1) / lanes, {});
    kernel_ = foremost_vector() != nullptr ? foremost_vector() : foremost_scalar;
    all_ = ~std::uint64_t{0} >> (64 - points.size());
    shift_ = 0;
    for (const Vec3& point : points) shift_ = std::max(shift_, bit_width(Wide{max_norm(point).raw()}) - point_bits);
    // Spare lanes stay at the origin, which is never the farthest.
    for (std::size_t i = 0; i < 3 * points.size(); ++i)
        blocks_[i / 3 / lanes][i % 3][i / 3 % lanes] = as_int32(points[i / 3][i % 3].raw() >> shift_);
}

std::uint64_t foremost_scalar(std::span<const RoughPoints::Block> blocks, const std::array<std::int32_t, 3>& direction,
                              std::int32_t depth) {
    std::array<std::int32_t, 64> heights;
    const std::size_t count = blocks.size() * lanes;
    std::int32_t greatest = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const RoughPoints::Block& block = blocks[i / lanes];
        heights[i] = block[0][i % lanes] * direction[0] + block[1][i % lanes] * direction[1] +
                     block[2][i % lanes] * direction[2];
        greatest = std::max(greatest, heights[i]);
    }
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < count; ++i) bits |= std::uint64_t{heights[i] > greatest - depth} << i;
    return bits;
}

}  // namespace fixstep::detail
