#include "projectiles/flight.hpp"

#include <fixstep/core/math.hpp>
#include <fixstep/sim/skeleton.hpp>

#include "motion/homing.hpp"
#include "motion/owners.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

/// Metres a second squared. It absorbs the rounding of the normal, so that level ground holds even a frictionless
/// projectile.
constexpr Fixed level_slack = 0.00001_fx;
/// The sine of the angle between two surfaces below which they crush what is between them, and don't squeeze it out.
constexpr Fixed narrowest_wedge = 0.05_fx;

bool began_in_flight(const Projectile& projectile) { return !projectile.stopped || projectile.flown; }

/// Skips projectiles that began the tick in flight, and anything else that has moved. Those are swept by their relative
/// motion instead.
bool is_met_otherwise(const World& world, Entity entity, Entity self) {
    const auto* projectile = world.find<Projectile>(entity);
    return (projectile != nullptr ? began_in_flight(*projectile) : world.travel(entity) != Vec3{}) ||
           is_attached_to(world, entity, self);
}

bool is_met_otherwise_or_on_hitboxes(const World& world, Entity entity, Entity self) {
    return is_met_otherwise(world, entity, self) || is_hit_only_on_hitboxes(world, entity);
}

/// What a projectile ignores while it is pushed out of an overlap. Everything else blocks it, at its current position.
bool yields_to_a_push(const World& world, Entity entity, Entity self) {
    const auto *own = world.find<Projectile>(self), *other = world.find<Projectile>(entity);
    if (own != nullptr && own->owner == entity && !own->clear_of_owner) return true;
    return (other != nullptr && began_in_flight(*other)) || is_attached_to(world, entity, self);
}

bool is_no_traveller(const World& world, Entity entity, Entity self) {
    return world.find<Projectile>(entity) != nullptr || world.travel(entity) == Vec3{} ||
           is_attached_to(world, entity, self);
}

/// Returns the slowest rebound that leaves a surface for longer than a tick, and by more than touch_tolerance.
Fixed least_hop_under(Fixed pressure, Fixed dt) {
    return pressure <= 0 ? 0 : max(pressure * dt, sqrt(8 * touch_tolerance * pressure));
}

}  // namespace

ProjectileContext::ProjectileContext(const World& of) : world(of), gravity(of) {
    const auto travels = world.travels();
    const auto colliders = world.column<Collider>();
    for (std::uint32_t word = 0; word < travels.words(); ++word) {
        for_each_bit(word, travels.present_bits(word) & colliders.enabled_bits(word),
                     [&](std::uint32_t index) { longest_travel = max(longest_travel, max_norm(travels[index].way)); });
    }
    world.rules().for_each_plugin<HitboxPlugin>([&](const HitboxPlugin& plugin) {
        if (plugin.is_any(world)) hitboxes = &plugin;
    });
}

bool is_hit_only_on_hitboxes(const World& world, Entity entity) {
    const auto* skeleton = world.find<Skeleton>(entity);
    return skeleton != nullptr && skeleton->only_hitboxes;
}

// After a bounce, a projectile's travel in the tick no longer shows the direction that it came from.
Vec3 direction_of_strike(const World& world, Entity projectile, const Vec3& normal) {
    const bool came_straight = !world.find<ProjectileTuning>(projectile)->bounce && world.travel(projectile) != Vec3{};
    return came_straight ? normalise(world.travel(projectile)) : -normal;
}

Flight::Flight(const ProjectileContext& context, const ProjectileState& projectile, bool has_time_left)
    : world_(&context.world),
      hitboxes_(projectile.tuning->bounce ? nullptr : context.hitboxes),
      longest_travel_(context.longest_travel),
      until_tick_ends_(has_time_left ? context.world.dt() : 0),
      projectile_(projectile),
      shape_(projectile.collider == nullptr ? std::nullopt
             : projectile.entity            ? Shape::of(context.world, projectile.entity)
                                            : Shape::of(context.world.rules(), *projectile.collider)) {
    const World& world = context.world;
    filter_ = projectile.collider != nullptr ? Filter::of(*projectile.collider, projectile.entity)
                                             : Filter{.channel = channels::projectile, .ignore = projectile.entity};
    filter_.skip = hitboxes_ != nullptr ? is_met_otherwise_or_on_hitboxes : is_met_otherwise;
    Projectile& state = projectile_.state;
    if (!state.clear_of_owner) {
        state.clear_of_owner = !sweep_at(world, state.owner, shape_.value_or(Shape::sphere(0)), projectile.at, {});
        if (!state.clear_of_owner) filter_.also_ignore = state.owner;
    }
    projectile_.velocity = clamp_length(projectile.velocity, projectile.tuning->max_speed);
    if (state.target && has_time_left) steer();

    // Sampling gravity half way through the tick keeps an orbit closed in a field that changes direction.
    const Vec3 middle = projectile.at.position + projectile_.velocity * half(world.dt());
    const Pull pull = context.gravity.at(projectile.at.position, middle, filter_.channel, projectile_.hold);
    acceleration_ = gravity_ =
        projectile.gravity_scale == 1 ? pull.acceleration : pull.acceleration * projectile.gravity_scale;
    up_ = pull.up_or_z();
}

void Flight::steer() {
    const auto* target = world_->find<Transform>(projectile_.state.target);
    if (target == nullptr) {
        projectile_.state.target = {};
        lost_target_ = true;
        return;
    }
    const Polar flying = to_polar(projectile_.velocity);
    const Fixed dt = world_->dt();
    const Vec3 way = target->position - projectile_.at.position;
    if (flying.length != 0)
        projectile_.velocity =
            home(flying.direction, way, flying.length * dt, projectile_.tuning->turn_rate * dt) * flying.length;
}

Vec3 Flight::velocity_after(Fixed seconds) const {
    return clamp_length(projectile_.velocity + acceleration_ * seconds, projectile_.tuning->max_speed);
}

Vec3 Flight::chord(Fixed seconds) const { return half(projectile_.velocity + velocity_after(seconds)) * seconds; }

std::optional<Flight::Impact> Flight::cast(const Vec3& motion, Fixed seconds, Inside inside) const {
    const Transform& at = projectile_.at;
    const std::optional<Hit> still =
        shape_ ? sweep(*world_, *shape_, at, motion, filter_, inside) : raycast(*world_, at.position, motion, filter_);
    std::optional<Impact> first = still ? std::optional{Impact{*still, {}}} : std::nullopt;
    if (hitboxes_ != nullptr) {
        const Responses blocked{filter_.responses.blocked, filter_.responses.blocked};
        const std::optional<Hit> hit = hitboxes_->cast(*world_, {at.position, motion, shape_ ? shape_->radius() : 0,
                                                                 blocked, projectile_.entity, projectile_.state.owner});
        if (hit && (!first || hit->fraction < first->hit.fraction)) first = {*hit, {}};
    }
    if (longest_travel_ == 0) return first;

    // A collider that has moved is already where it ends the tick. In its frame, the projectile starts that much
    // further on.
    const Shape shape = shape_.value_or(Shape::sphere(0));
    OverlapQuery query{.filter = filter_, .statics = false};
    query.filter.skip = is_no_traveller;
    const Shape reach = Shape::sphere(length(shape.core()) + shape.radius() + 2 * longest_travel_);
    for_each_overlapped(*world_, reach, at, motion, query, [&](Entity entity) {
        if (hitboxes_ != nullptr && is_hit_only_on_hitboxes(*world_, entity)) return;
        const Vec3 drift = world_->travel(entity) * world_->rules().settings().tick_rate;
        const Transform from{at.position + drift * until_tick_ends_, at.rotation};
        std::optional<Hit> hit = sweep_at(*world_, entity, shape, from, motion - drift * seconds, inside);
        if (!hit || (first && !comes_before(*hit, first->hit))) return;
        hit->point -= drift * (until_tick_ends_ - seconds * hit->fraction);
        first = {*hit, drift};
    });
    return first;
}

/// Returns the offset that takes the projectile out of an overlap. Something may have moved or turned into it, but
/// cannot press it through a wall: it is squeezed out along the wall, unless the two surfaces are nearly face to face.
/// A point projectile must also stay on its own side of a triangle.
Vec3 Flight::way_out(const Hit& hit) const {
    const Vec3 way = hit.normal * (shape_ ? hit.depth : hit.depth + touch_tolerance);
    if (hit.depth == 0 || is_static(hit.entity)) return way;
    Filter others = filter_;
    others.also_ignore = hit.entity;
    others.skip = yields_to_a_push;
    const Shape shape = shape_.value_or(Shape::sphere(2 * touch_tolerance));
    const std::optional<Hit> wall = sweep(*world_, shape, projectile_.at, way, others, Inside::may_leave);
    if (!wall) return way;

    const Vec3 to_wall = way * wall->fraction;
    const Polar along = to_polar(reject(hit.normal, wall->normal));
    if (along.length < narrowest_wedge) return to_wall;
    const Vec3 aside = along.direction * (dot(way - to_wall, hit.normal) / along.length);
    const std::optional<Hit> next = sweep(*world_, shape, {projectile_.at.position + to_wall, projectile_.at.rotation},
                                          aside, others, Inside::may_leave);
    return to_wall + (next ? aside * next->fraction : aside);
}

void Flight::fly(Fixed seconds) {
    for (std::size_t i = 0; i < most_contacts && !projectile_.state.stopped; ++i) {
        const Vec3 last = velocity_after(seconds);
        const Vec3 motion = half(projectile_.velocity + last) * seconds;
        const std::optional<Impact> impact = cast(motion, seconds, disturbed_ ? Inside::may_leave : Inside::hit);
        if (!impact) {
            projectile_.at.position += motion;
            projectile_.velocity = last;
            until_tick_ends_ -= seconds;
            return;
        }
        const auto& [hit, drift] = *impact;
        projectile_.at.position += motion * hit.fraction;
        projectile_.at.position += way_out(hit);

        // The sweep follows the chord of the parabola. The speed into the surface comes from the energy instead, so
        // that no bounce gains any.
        const Fixed outward = dot(projectile_.velocity - drift, hit.normal);
        const Fixed fallen = dot(acceleration_, hit.normal) * dot(motion - drift * seconds, hit.normal) * hit.fraction;
        const Fixed inward = hit.depth > 0 ? -outward : sqrt(outward * outward + 2 * fallen);
        const Vec3 arriving = projectile_.velocity + (last - projectile_.velocity) * hit.fraction - drift;
        projectile_.velocity =
            clamp_length(reject(arriving, hit.normal) - hit.normal * inward + drift, projectile_.tuning->max_speed);
        until_tick_ends_ -= seconds * hit.fraction;
        seconds -= seconds * hit.fraction;
        const Vec3 before = projectile_.velocity;
        meet(*impact, seconds);
        if (is_dynamic(*world_, hit.entity)) {
            const Vec3 after =
                projectile_.state.stopped ? velocity_at(*world_, hit.entity, hit.point) : projectile_.velocity;
            impulses_.push_back({hit.entity, hit.point, after - before});
        }
        // A projectile that has stopped on something moves with it for the rest of the tick.
        if (projectile_.state.stopped) projectile_.at.position += drift * until_tick_ends_;
    }
    if (projectile_.state.stopped || longest_travel_ == 0) return;
    // Out of contacts: give up the rest of the tick, in which a moving collider may have run into the projectile.
    until_tick_ends_ = 0;
    if (const std::optional<Impact> impact = cast({}, 0, Inside::hit)) projectile_.at.position += way_out(impact->hit);
}

void Flight::collide(const Hit& hit, const Vec3& shared_velocity) {
    const ProjectileTuning& tuning = *projectile_.tuning;
    if (!tuning.bounce) return stop(hit);
    const Vec3 relative = projectile_.velocity - shared_velocity;
    const Fixed inward = max(0, -dot(relative, hit.normal));
    projectile_.velocity = shared_velocity + reject(relative, hit.normal) * (1 - tuning.friction) +
                           hit.normal * (tuning.bounciness * inward);
    bounces_.push_back({hit.entity, hit.point, hit.normal});
}

void Flight::meet(const Impact& impact, Fixed seconds_left) {
    const ProjectileTuning& tuning = *projectile_.tuning;
    const Hit& hit = impact.hit;
    disturbed_ = true;
    Vec3 surface_velocity = impact.drift;
    if (is_dynamic(*world_, hit.entity)) {
        surface_velocity = velocity_at(*world_, hit.entity, hit.point);
    } else if (!is_static(hit.entity)) {
        const Vec3& centre = world_->find<Transform>(hit.entity)->position;
        surface_velocity += velocity_at(*world_, hit.entity, hit.point) - velocity_at(*world_, hit.entity, centre);
    }
    Vec3 relative = projectile_.velocity - surface_velocity;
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
    if (!projectile_.state.stopped) projectile_.velocity = relative + surface_velocity;
}

/// Hops too short to simulate become a slide with Coulomb friction. Where friction can hold the projectile, each tick
/// also counts as a bounce, so that it ends about where the endless series of hops would.
void Flight::slide(const Hit& hit, Vec3& relative, Fixed least_hop, Fixed seconds_left) {
    const ProjectileTuning& tuning = *projectile_.tuning;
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
    projectile_.velocity = {};
    projectile_.state.stopped = true;
    projectile_.state.rests_on = hit.entity;
    stop_ = {hit.entity, hit.point, hit.normal};
}

void Flight::face() {
    if (projectile_.tuning->face)
        projectile_.at.rotation = facing_along(projectile_.at.rotation, projectile_.velocity, up_);
}

void Flight::report(World& world) const {
    const Entity entity = projectile_.entity;
    if (lost_target_) world.emit(TargetLost{entity});
    for (const auto& [other, position, normal] : bounces_) world.emit(Bounced{entity, other, position, normal});
    for (const auto& [body, position, change] : impulses_) {
        // The projectile bounced as off a wall. Scale the impulse so that a light body gains no more than the two would
        // share.
        const MotionKind* rigid = MotionOwners::of(world).rigid_owner(world, body);
        if (rigid == nullptr) continue;
        const Fixed mass = projectile_.tuning->mass, share = mass / (mass + rigid->mass(world, body));
        apply_impulse(world, body, {change * -share, {}, position, true});
    }
    if (!stop_) return;
    if (!projectile_.tuning->bounce) {
        Struck struck{entity, stop_->other, stop_->position, stop_->normal, projectile_.state.weapon};
        if (hitboxes_ != nullptr)
            struck.hitbox = hitboxes_->name_on_line(world, struck.other, struck.position,
                                                    direction_of_strike(world, entity, struck.normal));
        world.emit(struck);
    }
    world.emit(Stopped{entity, stop_->other, stop_->position, stop_->normal});
}

}  // namespace fixstep::detail
