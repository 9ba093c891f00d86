#include "geometry/planes.hpp"

#include <algorithm>

namespace fixstep::detail {

void Planes::add(const Vec3& normal) {
    if (!normals_.full()) return normals_.push_back(normal);
    *std::copy(normals_.begin() + 1, normals_.end(), normals_.begin()) = normal;
}

bool Planes::allows(const Vec3& motion) const {
    // Rounding of the normal can make a motion along a plane lead slightly into it, so allow for that.
    const Fixed rounding = Fixed::from_raw(16 + (max_norm(motion).raw() >> 29));
    return std::all_of(normals_.begin(), normals_.end(),
                       [&](const Vec3& normal) { return dot(motion, normal) >= -rounding; });
}

Vec3 Planes::clip(const Vec3& wanted) const {
    if (size() == 0 || allows(wanted)) return wanted;
    for (std::size_t i = 0; i < size(); ++i) {
        if (dot(wanted, normals_[i]) >= 0) continue;
        const Vec3 along = reject(wanted, normals_[i]);
        if (allows(along)) return along;
    }
    Vec3 best;
    Fixed best_length = 0;
    for (std::size_t i = 0; i < size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const Vec3 crease = unit_cross(normals_[i], normals_[j]);
            const Fixed along = dot(wanted, crease);
            if (abs(along) <= best_length || !allows(crease * along)) continue;
            best = crease * along;
            best_length = abs(along);
        }
    }
    return best;
}

}  // namespace fixstep::detail
