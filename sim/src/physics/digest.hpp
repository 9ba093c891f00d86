#pragma once

#include <fixstep/core/transform.hpp>
#include <fixstep/core/values.hpp>

namespace fixstep::detail {

/// A quick hash of a few numbers, for noticing that one of them has changed.
class Digest {
public:
    constexpr Digest& add(std::uint64_t word) {
        value_ = (std::rotl(value_, 29) ^ word) * 0x9e3779b97f4a7c15;
        return *this;
    }
    constexpr Digest& add(Fixed x) { return add(static_cast<std::uint64_t>(x.raw())); }
    constexpr Digest& add(Entity entity) { return add(std::uint64_t{entity.generation} << 32 | entity.index); }
    constexpr Digest& add(const Vec3& v) { return add(v.x).add(v.y).add(v.z); }
    constexpr Digest& add(const Transform& at) {
        return add(at.position).add(Vec3{at.rotation.x, at.rotation.y, at.rotation.z}).add(at.rotation.w);
    }

    [[nodiscard]] constexpr std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 1;
};

}  // namespace fixstep::detail
