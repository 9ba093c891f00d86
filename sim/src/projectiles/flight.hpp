#pragma once

#include <fixstep/sim/projectile.hpp>

#include <fixstep/core/static_vector.hpp>
#include <fixstep/sim/queries.hpp>
#include "geometry/planes.hpp"
#include "motion/gravity.hpp"

namespace fixstep::detail {

/// All that decides where a projectile goes, apart from the world round it.
struct ProjectileState {
    Entity entity;  ///< None for one that is only predicted.
    const ProjectileTuning* tuning;
    const Collider* collider;  ///< Null for a point.
    Fixed gravity_scale;
    Projectile state;
    GravityHold hold;
    Transform at;
    Vec3 velocity;
};

/// What a projectile that doesn't bounce strikes besides colliders. A higher layer knows what hitboxes are.
struct HitboxPlugin {
    static constexpr std::string_view name = "fixstep.hitboxes";

    /// A ray, or a ball, on its way.
    struct Probe {
        Vec3 origin;
        Vec3 motion;
        Fixed radius;
        Responses responses;
        Entity self;
        Entity shooter;  ///< Its hitboxes are passed, with those of what it carries or rides in.
    };

    bool (*is_any)(const World&);
    std::optional<Hit> (*cast)(const World&, const Probe&);
    /// The name of the hitbox that a line enters first, where it has struck an entity.
    Label (*name_on_line)(const World&, Entity struck, const Vec3& point, const Vec3& direction);
};

/// Whether shots, blades and projectiles that don't bounce pass through an entity's collider.
bool is_hit_only_on_hitboxes(const World& world, Entity entity);

/// Returns the direction in which a projectile has come to a surface in this tick.
Vec3 direction_of_strike(const World& world, Entity projectile, const Vec3& normal);

/// What all the flights of a tick share.
struct ProjectileContext {
    explicit ProjectileContext(const World& of);

    const World& world;
    Gravity gravity;
    Fixed longest_travel;                    ///< The longest move, along any axis, of any collider in this tick so far.
    const HitboxPlugin* hitboxes = nullptr;  ///< Null while there are none.
};

/// One tick of one projectile. It changes only its own ProjectileState, so that the real flight, a trial and a
/// prediction are the same code.
class Flight {
public:
    /// A flight gives up the rest of the tick after this many contacts.
    static constexpr std::size_t most_contacts = 8;

    /// Applies homing and samples gravity. Without `has_time_left`, the flight can only meet what has moved into it.
    Flight(const ProjectileContext& context, const ProjectileState& projectile, bool has_time_left = true);

    [[nodiscard]] const ProjectileState& projectile() const { return projectile_; }
    [[nodiscard]] const std::optional<Shape>& shape() const { return shape_; }
    /// Returns its motion over `seconds`, if nothing is in the way.
    [[nodiscard]] Vec3 chord(Fixed seconds) const;
    /// Whether it has met anything so far.
    [[nodiscard]] bool is_disturbed() const { return disturbed_; }

    /// Flies on, and meets anything but projectiles in flight.
    void fly(Fixed seconds);
    /// Bounces off, or stops at, another projectile. `shared_velocity` is that of their centre of mass.
    void collide(const Hit& hit, const Vec3& shared_velocity);
    /// Turns the projectile the way that it flies, if its tuning says so. Call it last.
    void face();

    /// Emits the flight's events, and pushes the bodies that it has hit.
    void report(World& world) const;

private:
    /// A hit, with the linear velocity of the entity that was hit.
    struct Impact {
        Hit hit;
        Vec3 drift;
    };

    [[nodiscard]] Vec3 velocity_after(Fixed seconds) const;
    [[nodiscard]] std::optional<Impact> cast(const Vec3& motion, Fixed seconds, Inside inside) const;
    [[nodiscard]] Vec3 way_out(const Hit& hit) const;
    void meet(const Impact& impact, Fixed seconds_left);
    void steer();
    void stop(const Hit& hit);
    void slide(const Hit& hit, Vec3& relative, Fixed least_hop, Fixed seconds_left);

    const World* world_;
    const HitboxPlugin* hitboxes_;
    Fixed longest_travel_;
    Fixed until_tick_ends_;
    ProjectileState projectile_;
    std::optional<Shape> shape_;
    Filter filter_;
    Vec3 gravity_;
    Vec3 up_;
    Vec3 acceleration_;  ///< Gravity, less what the surfaces that it slides on take.
    Planes resting_;
    bool disturbed_ = false;
    bool lost_target_ = false;

    struct Contact {
        Entity other;
        Vec3 position;
        Vec3 normal;
    };
    /// The change of velocity that a body has given the projectile.
    struct BodyImpulse {
        Entity body;
        Vec3 position;
        Vec3 change;
    };
    /// A projectile may fly, meet another projectile, and fly on.
    static constexpr std::size_t most_in_a_tick = 2 * most_contacts + 1;
    StaticVector<BodyImpulse, most_in_a_tick> impulses_;
    std::optional<Contact> stop_;
    StaticVector<Contact, most_in_a_tick> bounces_;
};

}  // namespace fixstep::detail
