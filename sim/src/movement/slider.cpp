#include "movement/slider.hpp"

#include <algorithm>

namespace fixstep::detail {
namespace {

/// Enough for a floor and two walls, and one more. Whatever is left gets another try in the next tick.
constexpr int most_pushes = 4;

/// Well within a character's skin.
constexpr Fixed slight_overlap = 0.002_fx;

}  // namespace

void Planes::add(const Vec3& normal) {
    if (!normals_.full()) return normals_.push_back(normal);
    *std::copy(normals_.begin() + 1, normals_.end(), normals_.begin()) = normal;
}

bool Planes::allows(const Vec3& motion) const {
    // A motion along a plane leads into it by the rounding of its normal.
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

bool Slider::fits() const {
    const std::optional<Hit> overlap = deepest_overlap();
    if (!overlap || overlap->depth < slight_overlap) return true;
    Slider trial = *this;
    trial.inside_ = Inside::may_leave;
    trial.escape(*overlap);
    return trial.deepest_overlap().value_or(Hit{}).depth < slight_overlap;
}

std::optional<Hit> Slider::move(const Vec3& motion) {
    look_at(at_.position, motion, half_height());
    std::optional<Hit> hit = sweep(*world_, shape_, at_, motion, filter_, inside_);
    if (std::exchange(inside_, Inside::may_leave) == Inside::hit && hit && hit->depth > 0) {
        escape(*hit);
        return move(motion);
    }
    at_.position += hit ? motion * hit->fraction : motion;
    return hit;
}

std::optional<Hit> Slider::glide(Vec3& velocity, Fixed seconds) {
    std::optional<Hit> first;
    Planes met;
    velocity = clamp_length(velocity, limits::speed);
    if (velocity == Vec3{}) move({});
    slide(velocity * seconds, [&](const Hit& hit) {
        if (!first) first = hit;
        met.add(hit.normal);
        return hit.normal;
    });
    velocity = met.clip(velocity);
    return first;
}

// Each push is itself a slide, so it can't force the shape through a wall, and a shape that is squeezed stays put.
void Slider::escape(Hit overlap) {
    Slider lifted = *this;
    const bool buried = overlap.depth >= shape_.radius();
    for (int i = 0; i < most_pushes; ++i) {
        slide(overlap.normal * overlap.depth, [](const Hit& hit) { return hit.normal; });
        const std::optional<Hit> next = deepest_overlap();
        if (!next) return;
        overlap = *next;
    }
    // Sunk into a floor of several pieces, the way out of each may lead into the next. Then try from above.
    if (!buried) return;
    const Vec3 lift = Basis::of(at_.rotation).z * (2 * half_height());
    lifted.at_.position += lift;
    if (lifted.deepest_overlap()) return;
    lifted.move(-lift);
    *this = lifted;
}

}  // namespace fixstep::detail
