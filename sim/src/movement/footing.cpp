#include "movement/footing.hpp"

#include <fixstep/core/math.hpp>

namespace fixstep::detail {
namespace {

/// So that a step of exactly step_height, as a level editor rounds it, is climbed.
constexpr Fixed step_slack = 0.001_fx;

/// How far behind an edge to look for its tread, in radii. The later ones get past a bevelled or rounded nose.
constexpr std::array tread_depths{0.03_fx, 0.25_fx, 0.5_fx, 1_fx};
/// A ledge with less room than this, in radii, is a skirting board and not a step.
constexpr Fixed least_tread = 0.25_fx;

/// Bounds the length of a slide down a surface that is barely steeper than a small max_slope.
constexpr Fixed least_steepness = 0.0625_fx;

}  // namespace

Fixed Footing::height_of(const Vec3& point) const {
    return dot(point - capsule_.position(), up_) + capsule_.half_height();
}

Fixed Footing::highest_step() const { return tuning_->step_height + step_slack; }

bool Footing::is_a_step_below(const Hit& lower, const Hit& upper) const {
    return dot(upper.point - lower.point, up_) <= highest_step();
}

Ground Footing::ground_at(const Hit& hit) const {
    return {hit.entity, is_walkable(hit.normal) ? hit.normal : up_, height_of(hit.point)};
}

/// Whether there is walkable ground just behind a steep contact, no higher than `top` above the feet. That tells the
/// edge of a step from a steep slope, whatever the two are made of.
bool Footing::has_tread(const Hit& steep, Fixed top) const {
    const Vec3 inward = normalise(reject(-steep.normal, up_)) * capsule_.shape().radius();
    const Fixed rise = top - height_of(steep.point);
    const Vec3 above = steep.point + up_ * rise;
    const std::optional<Hit> wall = capsule_.ray(above - inward, inward * 2);
    const Fixed room = wall ? 2 * wall->fraction - 1 : 1;
    if (room < least_tread) return false;
    return std::any_of(tread_depths.begin(), tread_depths.end(), [&](Fixed depth) {
        if (depth > room) return false;
        const std::optional<Hit> tread = capsule_.ray(above + inward * depth, up_ * -(rise + highest_step()));
        return tread && tread->depth == 0 && is_walkable(tread->normal);
    });
}

/// Surfaces that are each too steep carry the capsule between them, if it would slide along them no faster than
/// down a walkable slope.
std::optional<Vec3> Footing::ditch_normal(const Planes& planes) const {
    if (planes.size() < 2) return std::nullopt;
    const Vec3 normal = normalise(planes.clip(-up_) + up_);
    return is_walkable(normal) ? std::optional{normal} : std::nullopt;
}

/// Where the capsule would come to rest if it slid down from a steep contact, within a step below that.
std::optional<Footing::Support> Footing::slide_down(const Hit& steep) const {
    const Fixed upward = dot(steep.normal, up_);
    const Fixed descent = highest_step() + capsule_.shape().radius();
    const Vec3 down = up_ * -(descent / max(1 - upward * upward, least_steepness));
    Footing trial = *this;
    Planes planes;
    planes.add(steep.normal);
    Fixed left = 1;
    for (int i = 0; i < Slider::most_slides; ++i) {
        const std::optional<Hit> hit = trial.capsule_.move(planes.clip(down) * left);
        if (!hit || !is_a_step_below(*hit, steep)) break;
        planes.add(hit->normal);
        if (const auto normal = is_walkable(hit->normal) ? hit->normal : ditch_normal(planes)) {
            return Support{{hit->entity, *normal, trial.height_of(hit->point)}, trial.capsule_};
        }
        left *= 1 - hit->fraction;
    }
    return std::nullopt;
}

/// The ground within a step below a steep contact: down the slope or, since a slide off the edge of a steep stair
/// would overshoot the next, straight down from just clear of the contact.
std::optional<Footing::Support> Footing::ground_under(const Hit& steep) const {
    if (std::optional<Support> slid = slide_down(steep)) return slid;
    const Fixed radius = capsule_.shape().radius();
    const Polar outward = to_polar(reject(steep.normal, up_));
    Footing trial = *this;
    trial.capsule_.move(outward.direction * (radius - radius * outward.length));
    const std::optional<Hit> hit = trial.capsule_.move(up_ * -(highest_step() + radius));
    if (!hit || !is_walkable(hit->normal) || !is_a_step_below(*hit, steep)) return std::nullopt;
    return Support{trial.ground_at(*hit), trial.capsule_};
}

bool Footing::step_over(const Hit& obstacle, const Vec3& motion, std::optional<Ground>& ground) {
    const Fixed top = ground->height + highest_step();
    if (tuning_->step_height == 0 || height_of(obstacle.point) > top) return false;

    Footing trial = *this;
    trial.capsule_.move(up_ * top);
    const Vec3 raised = trial.capsule_.position();
    trial.capsule_.slide(motion, [&](const Hit& hit) { return normalise(reject(hit.normal, up_)); });
    if (dot(trial.capsule_.position() - raised, obstacle.normal) > -half(touch_tolerance)) return false;

    const std::optional<Hit> hit = trial.capsule_.move(capsule_.position() - raised);
    if (hit) {
        const Fixed above_contact = top - height_of(hit->point);
        if (above_contact < 0) return false;
        if (!is_walkable(hit->normal) && !trial.has_tread(*hit, trial.height_of(hit->point) + above_contact))
            return false;
    }
    capsule_ = trial.capsule_;
    ground = hit ? std::optional{ground_at(*hit)} : std::nullopt;
    return true;
}

std::optional<Ground> Footing::step_down(const Vec3& motion, Fixed from_height) {
    // Twice the greatest component is more than the length, and 1/cosine is more than the tangent.
    const Fixed steepest_descent = 2 * max_norm(motion) / tuning_->least_upward;
    const Fixed reach = highest_step() + steepest_descent + capsule_.shape().radius() - min(from_height, 0);
    Footing trial = *this;
    const std::optional<Hit> hit = trial.capsule_.move(up_ * -reach);
    if (!hit) return std::nullopt;

    Ground ground = trial.ground_at(*hit);
    if (const Fixed beyond_a_step = from_height - height_of(hit->point) - highest_step(); beyond_a_step > 0) {
        if (beyond_a_step * dot(ground.normal, up_) > length(motion) * length(reject(ground.normal, up_)))
            return std::nullopt;
    }
    if (!is_walkable(hit->normal)) {
        const std::optional<Support> under = trial.ground_under(*hit);
        if (under && max_norm(reject(under->capsule.position() - trial.capsule_.position(), up_)) <= character_skin) {
            // It only brushes the steep surface, or sits in a ditch.
            trial.capsule_ = under->capsule;
            ground = under->ground;
        } else if (dot(motion, hit->normal) > 0 ? !under : !trial.has_tread(*hit, ground.height + highest_step())) {
            // It may roll down off an edge only towards a lower step, and stay on one only if that has a tread.
            return std::nullopt;
        }
    }
    capsule_ = trial.capsule_;
    return ground;
}

std::optional<Ground> Footing::landing(const Hit& hit, const Planes& planes, bool descending) const {
    if (is_walkable(hit.normal)) return ground_at(hit);
    if (!descending) return std::nullopt;
    const Fixed height = height_of(hit.point);
    if (const std::optional<Vec3> normal = ditch_normal(planes)) return Ground{hit.entity, *normal, height};
    // The edge of a stair carries it, but not that of a ledge to which it could not have stepped.
    const bool is_stair = dot(hit.normal, up_) > 0 && has_tread(hit, height + step_slack) && ground_under(hit);
    return is_stair ? std::optional{ground_at(hit)} : std::nullopt;
}

}  // namespace fixstep::detail
