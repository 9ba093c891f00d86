#include "characters/slider.hpp"

#include <algorithm>

namespace fixstep::detail {
namespace {

/// Enough for a floor and two walls, and one more. Whatever is left gets another try in the next tick.
constexpr int most_pushes = 4;

/// Well within a character's skin.
constexpr Fixed slight_overlap = 0.002_fx;

}  // namespace

bool Slider::fits() const {
    const std::optional<Hit> overlap = deepest_overlap();
    if (!overlap || overlap->depth < slight_overlap) return true;
    Slider trial = *this;
    trial.inside_ = Inside::may_leave;
    trial.escape(*overlap);
    return trial.deepest_overlap().value_or(Hit{}).depth < slight_overlap;
}

std::optional<Hit> Slider::move(const Vec3& motion) {
    if (locks_ && locks_.free(motion) != motion) return move(locks_.free(motion));
    std::optional<Hit> hit = cast(motion, inside_);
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
    velocity = locks_.free(clamp_length(velocity, limits::speed));
    if (velocity == Vec3{}) move({});
    slide(velocity * seconds, [&](const Hit& hit) {
        if (!first) first = hit;
        met.add(hit.normal);
        return hit.normal;
    });
    velocity = met.clip(velocity);
    return first;
}

// Depenetration. Each push is a slide, so it can't force the shape through a wall, and a squeezed shape stays put.
void Slider::escape(Hit overlap) {
    Slider lifted = *this;
    const bool buried = overlap.depth >= shape_.radius();
    for (int i = 0; i < most_pushes; ++i) {
        slide(overlap.normal * overlap.depth, [](const Hit& hit) { return hit.normal; });
        const std::optional<Hit> next = deepest_overlap();
        if (!next) return;
        overlap = *next;
    }
    // If the shape is sunk into a floor of several pieces, the way out of each may lead into the next. So try from
    // above.
    if (!buried) return;
    const Vec3 lift = locks_.free(Basis::of(at_.rotation).z * (2 * half_height()));
    lifted.at_.position += lift;
    if (lifted.deepest_overlap()) return;
    lifted.move(-lift);
    *this = lifted;
}

}  // namespace fixstep::detail
