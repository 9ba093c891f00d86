#include "characters/modes.hpp"

namespace fixstep::detail {
namespace {

/// A walk gives up what is left of its motion after this many slopes, steps and walls.
constexpr int most_strides = 16;

/// Returns a horizontal vector raised or lowered into the plane of the ground.
Vec3 along_ground(const Vec3& level, const Vec3& normal, const Vec3& up) {
    const Fixed climb = dot(level, normal);
    return climb == 0 ? level : level - up * (climb / dot(up, normal));
}

/// Returns the horizontal normal of the line in which a steep surface meets the plane of the ground.
Vec3 as_wall(const Vec3& steep, const Vec3& ground, const Vec3& up) {
    return normalise(steep - ground * (dot(steep, up) / dot(ground, up)));
}

/// Whether a move got far enough to have left the surfaces that it touched before.
bool got_away(const Vec3& motion, const Hit& hit) { return max_norm(motion) * hit.fraction > character_skin; }

/// Sliding must not turn running at a steep slope into climbing it. Where it would, the slope counts as a wall.
Vec3 without_climbing(const Vec3& motion, const Vec3& steep, const Vec3& up) {
    if (dot(steep, up) <= 0 || dot(reject(motion, steep), up) <= max(0, dot(motion, up))) return motion;
    return reject(motion, normalise(reject(steep, up)));
}

}  // namespace

void walk(Motion& motion, Fixed seconds) {
    Footing& footing = motion.footing;
    const Vec3& up = footing.up();
    const Vec3 level_velocity = reject(motion.velocity, up);
    const Vec3 start = footing.capsule().position();
    Planes walls;
    Fixed start_height = motion.ground->height;  // Of the last ground that it is known to have touched.
    bool stepped = false;
    for (int i = 0; i < most_strides && motion.ground; ++i) {
        const Vec3 level = walls.clip(level_velocity) * seconds;
        if (level == Vec3{}) break;
        const Vec3 part = along_ground(level, motion.ground->normal, up);
        const std::optional<Hit> hit = footing.capsule().move(part);
        stepped = false;
        start_height -= max(0, dot(part, up)) * (hit ? hit->fraction : 1);
        if (!hit) break;
        seconds *= 1 - hit->fraction;
        if (got_away(part, *hit)) walls.clear();
        if (footing.can_walk_onto(*hit, start_height)) {
            motion.ground = footing.ground_at(*hit);
        } else if (const Fixed share = footing.step_over(*hit, level * (1 - hit->fraction), motion.ground); share > 0) {
            seconds *= 1 - share;
            stepped = true;
        } else {
            walls.add(as_wall(hit->normal, motion.ground->normal, up));
            continue;
        }
        if (motion.ground) start_height = motion.ground->height;
    }
    if (!stepped || !motion.ground) {
        motion.ground = footing.step_down(reject(footing.capsule().position() - start, up), start_height);
    }
    motion.velocity = walls.clip(level_velocity);
    if (motion.ground) motion.velocity = along_ground(motion.velocity, motion.ground->normal, up);
}

std::optional<Fixed> fall(Motion& motion, const Vec3& gravity, Fixed seconds) {
    Footing& footing = motion.footing;
    const Vec3& up = footing.up();
    const Vec3 first = motion.velocity;
    Vec3 last = clamp_length(first + gravity * seconds, limits::speed);
    Vec3 mean = half(first + last);
    Planes planes;
    for (int i = 0; i < Slider::most_slides; ++i) {
        const Vec3 part = planes.clip(mean) * seconds;
        const std::optional<Hit> hit = footing.capsule().move(part);
        if (!hit) break;
        seconds *= 1 - hit->fraction;
        if (got_away(part, *hit)) planes.clear();
        const Vec3 arriving = planes.clip(last - gravity * seconds);
        planes.add(hit->normal);
        motion.ground = footing.landing(*hit, planes, dot(mean, up) < 0);
        if (motion.ground) {
            motion.velocity = arriving;
            return seconds;
        }
        mean = without_climbing(mean, hit->normal, up);
        last = without_climbing(last, hit->normal, up);
    }
    motion.velocity = planes.clip(last);
    return std::nullopt;
}

}  // namespace fixstep::detail
