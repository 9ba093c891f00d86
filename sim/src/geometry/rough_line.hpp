#pragma once

#include <array>
#include <cstdlib>

#include <fixstep/core/vec3.hpp>
#include <fixstep/sim/limits.hpp>

namespace fixstep::detail {

/// The way of a ray or a ball in coarse integers, for telling quickly what it cannot meet.
class RoughLine {
public:
    RoughLine(const Vec3& origin, const Vec3& direction, Fixed length, Fixed radius)
        : origin_(origin), length_(coarse(length)), margin_(radius + limits::least_size + length * direction_error) {
        for (std::size_t axis = 0; axis < 3; ++axis) direction_[axis] = direction[axis].raw() >> (32 - direction_bits);
    }

    /// Whether it comes within `reach` of a point. It may say so of one that only comes near.
    [[nodiscard]] FIXSTEP_INLINE bool comes_near(const Vec3& point, Fixed reach) const {
        const std::int64_t x = coarse(point.x - origin_.x), y = coarse(point.y - origin_.y),
                           z = coarse(point.z - origin_.z);
        const auto& [dx, dy, dz] = direction_;
        const std::int64_t along = std::clamp<std::int64_t>((x * dx + y * dy + z * dz) >> direction_bits, 0, length_);
        const std::int64_t most = coarse(reach + margin_);
        return std::max({std::abs(x - (dx * along >> direction_bits)), std::abs(y - (dy * along >> direction_bits)),
                         std::abs(z - (dz * along >> direction_bits))}) <= most;
    }

private:
    static constexpr int direction_bits = 20;
    static constexpr Fixed direction_error = Fixed::from_raw(4 << (32 - direction_bits));

    /// In 1/1,024 m, of which limits::least_size is ten.
    static std::int64_t coarse(Fixed metres) { return metres.raw() >> 22; }

    Vec3 origin_;
    std::array<std::int64_t, 3> direction_{};
    std::int64_t length_;
    Fixed margin_;
};

}  // namespace fixstep::detail
