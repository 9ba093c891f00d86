// Decides which surfaces are ground. steps.cpp has the stepping moves that build on this.
#include "characters/footing.hpp"

#include <fixstep/core/math.hpp>

namespace fixstep::detail {
namespace {

/// So that a step of exactly step_height, as a level editor rounds it, is climbed.
constexpr Fixed step_slack = 0.001_fx;
/// Degrees. A ramp that was drawn at exactly max_slope comes out a hair steeper or flatter in each triangle.
constexpr Fixed slope_slack = 0.01_fx;

/// How far from an edge to look for a tread, in radii. The later ones get past a bevelled or rounded nose.
constexpr std::array tread_depths{0.03_fx, 0.25_fx, 0.5_fx, 1_fx};
/// A ledge with less room than this, in radii, is a skirting board and not a step.
constexpr Fixed least_tread = 0.25_fx;

/// The cosine of 8 degrees: normals this near each other are of one face, flat or gently curved.
constexpr Fixed same_face = 0.99_fx;

}  // namespace

Fixed Footing::least_upward(const CharacterTuning& tuning) {
    return sin_cos_degrees(tuning.max_slope + slope_slack).cos;
}

Fixed Footing::height_of(const Vec3& point) const {
    return dot(point - capsule_.position(), up_) + capsule_.half_height();
}

Fixed Footing::highest_step() const { return step_height_ + step_slack; }

/// Returns the point of the capsule's foot that a surface with this normal touches.
Vec3 Footing::contact_with(const Vec3& normal) const {
    return capsule_.position() - up_ * capsule_.shape().core().z - normal * capsule_.shape().radius();
}

Ground Footing::ground_at(const Hit& hit) const {
    return {hit.entity, is_walkable(hit.normal) ? hit.normal : up_,
            min(height_of(hit.point), capsule_.shape().radius())};
}

/// Tells a face from an edge: only a face has the same normal a little way downhill.
bool Footing::is_face(const Vec3& point, const Vec3& normal) const {
    const Fixed reach = capsule_.shape().radius() * tread_depths.front();
    const Vec3 beside = point + normalise(reject(-up_, normal)) * reach;
    const std::optional<Hit> hit = capsule_.ray(beside + normal * reach, normal * (-2 * reach));
    return hit && dot(hit->normal, normal) >= same_face;
}

bool Footing::can_walk_onto(const Hit& hit, Fixed from_height) const {
    return is_walkable(hit.normal) &&
           (height_of(hit.point) - max(from_height, 0) <= highest_step() || is_face(hit.point, hit.normal));
}

bool Footing::is_on_slope(const Ground& ground) const {
    return dot(ground.normal, up_) < same_face && is_face(contact_with(ground.normal), ground.normal);
}

/// Whether there is walkable ground within `depth` below some point between `above` and `above + across * room`.
bool Footing::finds_tread(const Vec3& above, const Vec3& across, Fixed room, Fixed depth) const {
    return std::any_of(tread_depths.begin(), tread_depths.end(), [&](Fixed share) {
        if (share > room) return false;
        const std::optional<Hit> tread = capsule_.ray(above + across * share, up_ * -depth);
        return tread && tread->depth == 0 && is_walkable(tread->normal);
    });
}

/// Whether there is walkable ground just behind a steep contact, and no more than `rise` above it.
bool Footing::has_tread(const Hit& steep, Fixed rise) const {
    const Vec3 inward = normalise(reject(-steep.normal, up_)) * capsule_.shape().radius();
    const Vec3 above = steep.point + up_ * rise;
    const std::optional<Hit> wall = capsule_.ray(above - inward, inward * 2);
    const Fixed room = wall ? 2 * wall->fraction - 1 : 1;
    return room >= least_tread && finds_tread(above, inward, room, rise + highest_step());
}

/// Whether there is walkable ground just in front of a steep contact, and no more than a step below it.
bool Footing::has_lower_tread(const Hit& steep) const {
    return finds_tread(steep.point, normalise(reject(steep.normal, up_)) * capsule_.shape().radius(), 1,
                       highest_step());
}

/// Returns the ground in a ditch. Surfaces that are each too steep carry the capsule between them, if it would slide
/// along them no faster than down a walkable slope. It then stands as it would on that slope.
std::optional<Ground> Footing::ditch(Entity entity, const Planes& planes) const {
    if (planes.size() < 2) return std::nullopt;
    const Vec3 normal = normalise(planes.clip(-up_) + up_);
    if (!is_walkable(normal)) return std::nullopt;
    return Ground{entity, normal, height_of(contact_with(normal))};
}

std::optional<Ground> Footing::landing(const Hit& hit, const Planes& planes, bool descending) const {
    if (is_walkable(hit.normal)) return ground_at(hit);
    if (!descending) return std::nullopt;
    if (std::optional<Ground> ground = ditch(hit.entity, planes)) return ground;
    // The edge of a stair carries the capsule, but not the edge of a ledge that is too high to step on to.
    const bool is_stair = dot(hit.normal, up_) > 0 && has_lower_tread(hit) && has_tread(hit, highest_step());
    return is_stair ? std::optional{ground_at(hit)} : std::nullopt;
}

}  // namespace fixstep::detail
