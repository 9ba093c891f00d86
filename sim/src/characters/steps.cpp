// Stepping up and down.
#include "characters/footing.hpp"

namespace fixstep::detail {
namespace {

/// Bounds the length of a slide down a surface that is barely steeper than a small max_slope.
constexpr Fixed least_steepness = 0.0625_fx;

/// How often a step that comes down too high, on a later stair, is tried again at half the length.
constexpr int most_halvings = 3;

/// A step that gets this share of its way was not held up.
constexpr Fixed unhindered = 0.99_fx;

}  // namespace

/// Tries a step: up by `lift`, across, and down again on to ground no higher than `top` above the feet.
Footing::Climb Footing::climb(const Hit& obstacle, const Vec3& motion, Fixed lift, Fixed top) const {
    Footing trial = *this;
    Climb climb;
    trial.capsule_.move(up_ * lift);
    const Vec3 raised = trial.capsule_.position();
    trial.capsule_.slide(motion, [&](const Hit& hit) {
        climb.hit_head = climb.hit_head || trial.height_of(hit.point) > capsule_.half_height();
        return normalise(reject(hit.normal, up_));
    });
    const Fixed progress = -dot(trial.capsule_.position() - raised, obstacle.normal);
    if (progress < half(touch_tolerance)) return climb;
    climb.share = clamp(progress / abs(dot(motion, obstacle.normal)), 0, 1);

    const std::optional<Hit> hit = trial.capsule_.move(capsule_.position() - raised);
    if (!hit) {
        climb.stance = {trial.capsule_, std::nullopt};
    } else if (const Fixed rise = top - height_of(hit->point); rise >= 0) {
        if (is_walkable(hit->normal) || trial.has_tread(*hit, rise))
            climb.stance = {trial.capsule_, trial.ground_at(*hit)};
    }
    return climb;
}

Fixed Footing::step_over(const Hit& obstacle, const Vec3& motion, std::optional<Ground>& ground) {
    // On the way up a slope, a step is measured from where the slope meets it.
    const Vec3 ahead = reject(obstacle.point - contact_with(ground->normal), up_);
    const Fixed slope_rise = -dot(ahead, ground->normal) / dot(up_, ground->normal);
    const Fixed top = ground->height + highest_step() + (slope_rise > 0 && is_on_slope(*ground) ? slope_rise : 0);
    if (step_height_ == 0 || height_of(obstacle.point) > top) return 0;

    Fixed part = 1;
    for (int i = 0; i <= most_halvings; ++i) {
        Climb best = climb(obstacle, motion * part, top, top);
        if (best.hit_head && best.share < unhindered) {
            // Under a low ceiling, rise only as far as the obstacle.
            const Climb low = climb(obstacle, motion * part, height_of(obstacle.point), top);
            if (low.share > best.share) best = low;
        }
        if (best.stance) {
            // If a wall deflected the capsule, it has used more of its motion than `best.share` shows.
            const Vec3 way = reject(best.stance->capsule.position() - capsule_.position(), up_);
            const Fixed used = max(best.share, length(way) / length(motion * part));
            capsule_ = best.stance->capsule;
            ground = best.stance->ground;
            return used < unhindered ? part * used : part;
        }
        if (best.share == 0) break;
        part = min(half(part), capsule_.shape().radius() / length(motion));
    }
    return 0;
}

/// Returns where the capsule comes to rest from a steep contact, if that is almost straight below: it only brushes the
/// steep surface, or it sits in a ditch.
std::optional<Footing::Stance> Footing::settle(const Hit& steep) const {
    const Fixed upward = dot(steep.normal, up_);
    const Vec3 down = up_ * -(highest_step() / max(1 - upward * upward, least_steepness));
    Footing trial = *this;
    Planes planes;
    planes.add(steep.normal);
    Fixed left = 1;
    for (int i = 0; i < Slider::most_slides; ++i) {
        const std::optional<Hit> hit = trial.capsule_.move(planes.clip(down) * left);
        if (!hit || max_norm(reject(trial.capsule_.position() - capsule_.position(), up_)) > character_skin) break;
        if (is_walkable(hit->normal)) return Stance{trial.capsule_, trial.ground_at(*hit)};
        planes.add(hit->normal);
        if (const std::optional<Ground> ground = trial.ditch(hit->entity, planes))
            return Stance{trial.capsule_, ground};
        left *= 1 - hit->fraction;
    }
    return std::nullopt;
}

std::optional<Ground> Footing::step_down(const Vec3& motion, Fixed from_height) {
    // Twice the greatest component is more than the length, and 1/cosine is more than the tangent.
    const Fixed steepest_descent = 2 * max_norm(motion) / least_upward_;
    const Fixed reach = highest_step() + steepest_descent + capsule_.shape().radius() - min(from_height, 0);
    Footing trial = *this;
    const std::optional<Hit> hit = trial.capsule_.move(up_ * -reach);
    if (!hit) return std::nullopt;

    const Ground ground = trial.ground_at(*hit);
    if (const Fixed beyond_a_step = from_height - height_of(hit->point) - highest_step(); beyond_a_step > 0) {
        if (beyond_a_step * dot(ground.normal, up_) > length(motion) * length(reject(ground.normal, up_)))
            return std::nullopt;
    }
    if (!can_walk_onto(*hit, from_height)) {
        if (const std::optional<Stance> settled = trial.settle(*hit)) {
            capsule_ = settled->capsule;
            return settled->ground;
        }
        // The capsule may roll off an edge only towards a lower step, and stay on an edge only if it has a tread.
        const bool is_leaving = dot(motion, hit->normal) > touch_tolerance;
        if (!(is_leaving ? trial.has_lower_tread(*hit) : trial.has_tread(*hit, highest_step()))) return std::nullopt;
    }
    capsule_ = trial.capsule_;
    return ground;
}

}  // namespace fixstep::detail
