#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include <fixstep/core/vec3.hpp>

/// The nodes of the AABB trees. Each holds eight boxes, quantised to a grid, so that it fills a SIMD vector's lanes.
namespace fixstep::detail {

inline constexpr std::size_t lanes = 8;

/// A cell of the grid is 2^-10 m, about a millimetre.
inline constexpr int grid_shift = Fixed::fraction_bits - 10;
/// 524 km: beyond anything in the world, even in the frame of a rotated mesh at the world's far corner.
inline constexpr std::int32_t grid_limit = 1 << 29;

/// A quantised AABB as six planes: the least x, y and z, then the greatest negated. So growing it only lowers values.
struct Bounds {
    static constexpr std::int32_t nowhere = 2 * grid_limit;
    std::array<std::int32_t, 6> planes{nowhere, nowhere, nowhere, nowhere, nowhere, nowhere};

    /// Rounded outwards, and then by one more cell, which is far more than any narrow phase's error.
    static constexpr Bounds round(const Vec3& low, const Vec3& high) {
        constexpr auto plane = [](Fixed x) {
            const std::int64_t cell = (x.raw() >> grid_shift) - 1;
            if (static_cast<std::uint64_t>(cell + grid_limit) <= 2 * std::uint64_t{grid_limit}) [[likely]] {
                return static_cast<std::int32_t>(cell);
            }
            return cell < 0 ? -grid_limit : grid_limit;
        };
        return {{plane(low.x), plane(low.y), plane(low.z), plane(-high.x), plane(-high.y), plane(-high.z)}};
    }

    [[nodiscard]] constexpr bool meets(const Bounds& other) const {
        for (std::size_t i = 0; i < planes.size(); ++i) {
            if (planes[i] > -other.planes[(i + 3) % 6]) return false;
        }
        return true;
    }

    constexpr void include(const Bounds& other) {
        for (std::size_t i = 0; i < planes.size(); ++i) planes[i] = std::min(planes[i], other.planes[i]);
    }

    /// The box must not be empty.
    [[nodiscard]] constexpr std::int32_t size(std::size_t axis) const { return -planes[axis + 3] - planes[axis]; }
    [[nodiscard]] constexpr std::int32_t centre(std::size_t axis) const {
        return (planes[axis] - planes[axis + 3]) / 2;
    }

    friend constexpr bool operator==(const Bounds&, const Bounds&) = default;
};

/// Something to put into a tree.
struct TreeItem {
    Bounds bounds;
    std::uint32_t id;
};

struct alignas(32) Node {
    /// Marks a child that is an item's id, not the index of a node.
    static constexpr std::uint32_t item_bit = 1U << 31;

    std::array<std::array<std::int32_t, lanes>, 6> planes{};
    std::array<std::uint32_t, lanes> children{};

    constexpr Node() {
        for (auto& plane : planes) plane.fill(Bounds::nowhere);
    }

    [[nodiscard]] constexpr Bounds bounds(std::size_t lane) const {
        Bounds bounds;
        for (std::size_t i = 0; i < planes.size(); ++i) bounds.planes[i] = planes[i][lane];
        return bounds;
    }
    /// Returns the union of all lanes' boxes.
    [[nodiscard]] constexpr Bounds bounds() const {
        Bounds all;
        for (std::size_t lane = 0; lane < lanes; ++lane) all.include(bounds(lane));
        return all;
    }
    constexpr void set_bounds(std::size_t lane, const Bounds& bounds) {
        for (std::size_t i = 0; i < planes.size(); ++i) planes[i][lane] = bounds.planes[i];
    }
};

/// A subtree: one node and all that is below it.
struct Branch {
    const Node* nodes;
    std::uint32_t root = 0;
};

/// No tree is deeper, which bounds the stack of a traversal.
inline constexpr std::size_t deepest_tree = 24;

}  // namespace fixstep::detail
