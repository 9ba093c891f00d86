#pragma once

#include <fixstep/sim/character.hpp>

namespace fixstep::detail {

/// A character's `lock`.
class Locks {
public:
    Locks() = default;
    explicit Locks(const CharacterTuning& tuning) {
        for (const Freedom freedom : tuning.lock)
            bits_ |= static_cast<std::uint8_t>(1U << static_cast<unsigned>(freedom));
    }

    explicit operator bool() const { return bits_ != 0; }
    /// Return a motion, and a turn, without the parts that are locked.
    [[nodiscard]] Vec3 free(const Vec3& motion) const { return without(motion, bits_); }
    [[nodiscard]] Quat free(const Quat& turn) const {
        const Vec3 axis = without({turn.x, turn.y, turn.z}, bits_ >> 3U);
        return axis == Vec3{} ? Quat{} : normalise(Quat{axis.x, axis.y, axis.z, turn.w});
    }
    /// Returns a hit as the character meets it, in the plane or on the line that it is held to.
    [[nodiscard]] Hit free(Hit hit) const {
        const Polar within = to_polar(free(hit.normal));
        if (within.length < least_slant) return hit;
        hit.normal = within.direction;
        hit.depth /= within.length;
        return hit;
    }

private:
    /// A surface that lies more nearly along the plane can push the character nowhere.
    static constexpr Fixed least_slant = 0.001_fx;

    static Vec3 without(const Vec3& v, unsigned axes) {
        return {(axes & 1) != 0 ? 0 : v.x, (axes & 2) != 0 ? 0 : v.y, (axes & 4) != 0 ? 0 : v.z};
    }

    std::uint8_t bits_ = 0;
};

}  // namespace fixstep::detail
