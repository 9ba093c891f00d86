#include "projectiles/flight.hpp"

#include <fixstep/core/math.hpp>

#include "collision/space.hpp"
#include "dynamics/rigid.hpp"
#include "movers/kinds.hpp"

namespace fixstep::detail {
namespace {

/// Metres a second squared. Level ground holds even what has no friction, but for the rounding of its normal.
constexpr Fixed level_slack = 0.00001_fx;
/// The sine of the angle between two surfaces below which they crush what is between them, and don't squeeze it out.
constexpr Fixed narrowest_wedge = 0.05_fx;

bool began_in_flight(const Projectile& projectile) { return !projectile.stopped || projectile.flown; }

/// Projectiles that began the tick in flight, and anything else that has moved, are met by their relative motion
/// instead.
bool is_met_otherwise(const World& world, Entity entity, Entity self) {
    const auto* projectile = world.find<Projectile>(entity);
    return (projectile != nullptr ? began_in_flight(*projectile) : world.travel(entity) != Vec3{}) ||
           is_attached_to(world, entity, self);
}

/// All else is in the way, where it is now, of one that is pushed.
bool yields_to_a_push(const World& world, Entity entity, Entity self) {
    const auto *own = world.find<Projectile>(self), *other = world.find<Projectile>(entity);
    if (own != nullptr && own->owner == entity && !own->clear_of_owner) return true;
    return (other != nullptr && began_in_flight(*other)) || is_attached_to(world, entity, self);
}

bool is_no_traveller(const World& world, Entity entity, Entity self) {
    return world.find<Projectile>(entity) != nullptr || world.travel(entity) == Vec3{} ||
           is_attached_to(world, entity, self);
}

/// The slowest rebound that leaves a surface for longer than a tick, and by more than a touch.
Fixed least_hop_under(Fixed pressure, Fixed dt) {
    return pressure <= 0 ? 0 : max(pressure * dt, sqrt(8 * touch_tolerance * pressure));
}

}  // namespace

Sky::Sky(const World& of) : world(of), gravity(of) {
    const Table &journeys = Access::journeys(world), &colliders = *Access::column<Collider>(world).table;
    for (std::uint32_t word = 0; word < journeys.words(); ++word) {
        for_each_bit(word, journeys.present_bits(word) & colliders.enabled_bits(word), [&](std::uint32_t index) {
            longest_travel = max(longest_travel, max_norm(row_as<Travel>(journeys.row(index))->way));
        });
    }
}

Flight::Flight(const Sky& sky, const Missile& missile, bool has_time_left)
    : world_(&sky.world),
      longest_travel_(sky.longest_travel),
      until_tick_ends_(has_time_left ? sky.world.dt() : 0),
      missile_(missile),
      shape_(missile.collider != nullptr ? Shape::of(sky.world.rules(), *missile.collider) : std::nullopt) {
    const World& world = sky.world;
    filter_ = missile.collider != nullptr ? Filter::of(*missile.collider, missile.entity)
                                          : Filter{.channel = channels::projectile, .ignore = missile.entity};
    filter_.skip = is_met_otherwise;
    Projectile& state = missile_.state;
    if (!state.clear_of_owner) {
        state.clear_of_owner = !sweep_at(world, state.owner, shape_.value_or(Shape::sphere(0)), missile.at, {});
        if (!state.clear_of_owner) filter_.also_ignore = state.owner;
    }
    missile_.velocity = clamp_length(missile.velocity, missile.tuning->max_speed);
    if (state.target && has_time_left) steer();

    // Measured half way through the tick, a field that turns keeps an orbit closed.
    const Vec3 middle = missile.at.position + missile_.velocity * half(world.dt());
    const Pull pull = sky.gravity.at(missile.at.position, middle, filter_.channel, missile_.hold);
    acceleration_ = gravity_ =
        missile.gravity_scale == 1 ? pull.acceleration : pull.acceleration * missile.gravity_scale;
    up_ = pull.up_or_z();
}

void Flight::steer() {
    const auto* target = world_->find<Transform>(missile_.state.target);
    if (target == nullptr) {
        missile_.state.target = {};
        lost_target_ = true;
        return;
    }
    const Polar flying = to_polar(missile_.velocity);
    const Fixed dt = world_->dt();
    const Vec3 way = target->position - missile_.at.position;
    if (flying.length != 0)
        missile_.velocity =
            home(flying.direction, way, flying.length * dt, missile_.tuning->turn_rate * dt) * flying.length;
}

Vec3 Flight::velocity_after(Fixed seconds) const {
    return clamp_length(missile_.velocity + acceleration_ * seconds, missile_.tuning->max_speed);
}

Vec3 Flight::chord(Fixed seconds) const { return half(missile_.velocity + velocity_after(seconds)) * seconds; }

std::optional<Flight::Impact> Flight::cast(const Vec3& motion, Fixed seconds, Inside inside) const {
    const Transform& at = missile_.at;
    const std::optional<Hit> still =
        shape_ ? sweep(*world_, *shape_, at, motion, filter_, inside) : raycast(*world_, at.position, motion, filter_);
    std::optional<Impact> first = still ? std::optional{Impact{*still, {}}} : std::nullopt;
    if (longest_travel_ == 0) return first;

    // What has moved is already where it ends the tick. In its frame, the projectile starts that much further on.
    const Shape shape = shape_.value_or(Shape::sphere(0));
    Gathering gathering{.filter = filter_, .statics = false};
    gathering.filter.skip = is_no_traveller;
    const Shape reach = Shape::sphere(length(shape.core()) + shape.radius() + 2 * longest_travel_);
    for_each_gathered(*world_, reach, at, motion, gathering, [&](Entity entity) {
        const Vec3 drift = world_->travel(entity) * world_->rules().settings().tick_rate;
        const Transform from{at.position + drift * until_tick_ends_, at.rotation};
        std::optional<Hit> hit = sweep_at(*world_, entity, shape, from, motion - drift * seconds, inside);
        if (!hit || (first && !comes_before(*hit, first->hit))) return;
        hit->point -= drift * (until_tick_ends_ - seconds * hit->fraction);
        first = {*hit, drift};
    });
    return first;
}

/// Something may have moved or turned into it, but cannot press it through anything else: it is squeezed out along
/// that, unless the two are nearly face to face. A point must also stay on its own side of a triangle.
Vec3 Flight::way_out(const Hit& hit) const {
    const Vec3 way = hit.normal * (shape_ ? hit.depth : hit.depth + touch_tolerance);
    if (hit.depth == 0 || is_static(hit.entity)) return way;
    Filter others = filter_;
    others.also_ignore = hit.entity;
    others.skip = yields_to_a_push;
    const Shape shape = shape_.value_or(Shape::sphere(2 * touch_tolerance));
    const std::optional<Hit> wall = sweep(*world_, shape, missile_.at, way, others, Inside::may_leave);
    if (!wall) return way;

    const Vec3 to_wall = way * wall->fraction;
    const Polar along = to_polar(reject(hit.normal, wall->normal));
    if (along.length < narrowest_wedge) return to_wall;
    const Vec3 aside = along.direction * (dot(way - to_wall, hit.normal) / along.length);
    const std::optional<Hit> next =
        sweep(*world_, shape, {missile_.at.position + to_wall, missile_.at.rotation}, aside, others, Inside::may_leave);
    return to_wall + (next ? aside * next->fraction : aside);
}

void Flight::fly(Fixed seconds) {
    for (std::size_t i = 0; i < most_contacts && !missile_.state.stopped; ++i) {
        const Vec3 last = velocity_after(seconds);
        const Vec3 motion = half(missile_.velocity + last) * seconds;
        const std::optional<Impact> impact = cast(motion, seconds, disturbed_ ? Inside::may_leave : Inside::hit);
        if (!impact) {
            missile_.at.position += motion;
            missile_.velocity = last;
            until_tick_ends_ -= seconds;
            return;
        }
        const auto& [hit, drift] = *impact;
        missile_.at.position += motion * hit.fraction;
        missile_.at.position += way_out(hit);

        // The sweep follows the chord of the parabola. The speed into the surface comes from the energy instead, so
        // that no bounce gains any.
        const Fixed outward = dot(missile_.velocity - drift, hit.normal);
        const Fixed fallen = dot(acceleration_, hit.normal) * dot(motion - drift * seconds, hit.normal) * hit.fraction;
        const Fixed inward = hit.depth > 0 ? -outward : sqrt(outward * outward + 2 * fallen);
        const Vec3 arriving = missile_.velocity + (last - missile_.velocity) * hit.fraction - drift;
        missile_.velocity =
            clamp_length(reject(arriving, hit.normal) - hit.normal * inward + drift, missile_.tuning->max_speed);
        until_tick_ends_ -= seconds * hit.fraction;
        seconds -= seconds * hit.fraction;
        const Vec3 before = missile_.velocity;
        meet(*impact, seconds);
        if (is_dynamic(*world_, hit.entity)) {
            const Vec3 after = missile_.state.stopped ? velocity_at(*world_, hit.entity, hit.point) : missile_.velocity;
            knocks_.push_back({hit.entity, hit.point, after - before});
        }
        // Stopped on something, it goes along for the rest of the tick.
        if (missile_.state.stopped) missile_.at.position += drift * until_tick_ends_;
    }
    if (missile_.state.stopped || longest_travel_ == 0) return;
    // It gives up the rest of the tick, in which what has moved may have run into it.
    until_tick_ends_ = 0;
    if (const std::optional<Impact> impact = cast({}, 0, Inside::hit)) missile_.at.position += way_out(impact->hit);
}

void Flight::collide(const Hit& hit, const Vec3& shared_velocity) {
    const ProjectileTuning& tuning = *missile_.tuning;
    if (!tuning.bounce) return stop(hit);
    const Vec3 relative = missile_.velocity - shared_velocity;
    const Fixed inward = max(0, -dot(relative, hit.normal));
    missile_.velocity = shared_velocity + reject(relative, hit.normal) * (1 - tuning.friction) +
                        hit.normal * (tuning.bounciness * inward);
    bounces_.push_back({hit.entity, hit.point, hit.normal});
}

void Flight::meet(const Impact& impact, Fixed seconds_left) {
    const ProjectileTuning& tuning = *missile_.tuning;
    const Hit& hit = impact.hit;
    disturbed_ = true;
    Vec3 surface_velocity = impact.drift;
    if (is_dynamic(*world_, hit.entity)) {
        surface_velocity = velocity_at(*world_, hit.entity, hit.point);
    } else if (!is_static(hit.entity)) {
        const Vec3& centre = world_->find<Transform>(hit.entity)->position;
        surface_velocity += velocity_at(*world_, hit.entity, hit.point) - velocity_at(*world_, hit.entity, centre);
    }
    Vec3 relative = missile_.velocity - surface_velocity;
    const Fixed inward = -dot(relative, hit.normal);
    if (hit.depth > 0 && inward < 0) return;
    if (!tuning.bounce) return stop(hit);

    const Fixed least_hop = least_hop_under(-dot(gravity_, hit.normal), world_->dt());
    const Fixed rebound = tuning.bounciness * inward;
    relative = reject(relative, hit.normal);
    if (inward > least_hop + touch_tolerance) {
        bounces_.push_back({hit.entity, hit.point, hit.normal});
        relative *= 1 - tuning.friction;
    }
    if (rebound > least_hop && length(relative + hit.normal * rebound) > tuning.stop_speed) {
        relative += hit.normal * rebound;
        resting_.clear();
        acceleration_ = gravity_;
    } else {
        slide(hit, relative, least_hop, seconds_left);
    }
    if (!missile_.state.stopped) missile_.velocity = relative + surface_velocity;
}

/// Hops too short to follow are a slide with Coulomb friction. Where that can hold it, each tick also counts as a
/// bounce, so that it ends about where the endless series of hops would.
void Flight::slide(const Hit& hit, Vec3& relative, Fixed least_hop, Fixed seconds_left) {
    const ProjectileTuning& tuning = *missile_.tuning;
    resting_.add(hit.normal);
    relative = resting_.clip(relative);
    const Vec3 downhill = resting_.clip(gravity_);
    const Fixed grip = tuning.friction * length(gravity_ - downhill);
    if (length(downhill) <= grip + level_slack) {
        if (grip > 0) relative *= 1 - tuning.friction;
        if (length(relative) <= max(tuning.stop_speed, least_hop)) return stop(hit);
    }
    acceleration_ = downhill - normalise(relative + downhill * seconds_left) * grip;
}

void Flight::stop(const Hit& hit) {
    missile_.velocity = {};
    missile_.state.stopped = true;
    missile_.state.rests_on = hit.entity;
    stop_ = {hit.entity, hit.point, hit.normal};
}

void Flight::face() {
    if (missile_.tuning->face) missile_.at.rotation = facing_along(missile_.at.rotation, missile_.velocity, up_);
}

void Flight::report(World& world) const {
    const Entity entity = missile_.entity;
    if (lost_target_) world.emit(TargetLost{entity});
    for (const auto& [other, position, normal] : bounces_) world.emit(Bounced{entity, other, position, normal});
    for (const auto& [body, position, change] : knocks_) {
        // It has left the body as it would a wall. A light body takes no more than the two would share.
        const Fixed mass = missile_.tuning->mass, share = mass / (mass + world.find<BodyTuning>(body)->mass);
        apply_impulse(world, body, {change * -share, {}, position, true});
    }
    if (!stop_) return;
    if (!missile_.tuning->bounce) world.emit(Struck{entity, stop_->other, stop_->position, stop_->normal});
    world.emit(Stopped{entity, stop_->other, stop_->position, stop_->normal});
}

}  // namespace fixstep::detail
