#pragma once

#include <cstdint>

#include <fixstep/core/vec3.hpp>

namespace fixstep {

/// Random draws, each a hash of the key and a counter. In a system, get one from World::random.
///
/// Never draw twice in one expression: compilers order arguments and operands differently.
class Random {
public:
    explicit Random(std::uint64_t key) : key_(key) {}

    /// 64 uniform bits.
    std::uint64_t bits();
    /// From 0 to bound - 1, without bias. 0 if bound is 0.
    std::uint64_t below(std::uint64_t bound);
    /// From low to high, both included, without bias. low if high is less.
    std::int64_t integer(std::int64_t low, std::int64_t high);
    /// From low to high, both included, without bias. low if high is less.
    Fixed between(Fixed low, Fixed high);
    /// From 0 to just under 1.
    Fixed fraction();
    /// True with the given probability.
    bool chance(Fixed probability);
    /// A unit vector, uniform over the sphere.
    Vec3 direction();

private:
    std::uint64_t key_;
    std::uint64_t counter_ = 0;
};

}  // namespace fixstep
