#pragma once

#include <fixstep/core/math.hpp>
#include <fixstep/sim/body.hpp>

#include "geometry/level.hpp"
#include "geometry/own_solids.hpp"
#include "motion/gravity.hpp"
#include "motion/owners.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {

/// The accelerations that a body will have, beside gravity, in its next tick. In metres and radians.
struct Forces {
    Vec3 linear;
    Vec3 angular;
};
FIXSTEP_COMPONENT(Forces, "forces", (linear, internal), (angular, internal));

/// A body, or a collider that may touch one, as the solver sees it for one tick. Spins are in radians a second.
struct SolverBody {
    enum class Kind : std::uint8_t {
        obstacle,   ///< No body can move it.
        character,  ///< It has a mass, but never turns.
        body,
    };

    Entity entity;
    Kind kind = Kind::obstacle;
    const Solid* solid = nullptr;  ///< Null for the level.
    Transform at;                  ///< The pose at the start of the tick.
    Basis axes;
    Vec3 centre;
    Vec3 velocity;
    Vec3 spin;
    Vec3 acceleration;
    Vec3 angular_acceleration;

    Fixed mass;  ///< 0 for an obstacle.
    Fixed radius;
    Fixed lever = 1;
    Fixed per_lever = 1;
    Basis inverse_inertia{{}, {}, {}};  ///< As in MassProperties, along the world's axes.
    Fixed rolling_resistance;
    std::uint8_t locks = 0;  ///< A bit for each Freedom that it lacks.
    bool swings = false;     ///< It has a joint, so it is likelier to go round than straight on.
    bool pushes = true;      ///< False for a mover that stops at bodies.

    // The next fields are for finding contacts.
    Vec3 motion;  ///< How far its centre moves in the tick at its current velocity.
    /// How much farther its acceleration may move it. This only widens margins: as part of `motion`, it would make a
    /// resting body look sunk into its floor.
    Vec3 sag;
    Vec3 tumble;  ///< Its rotation in the tick, without rotation about an axis of symmetry.
    /// How far its turn takes its surface. Once it is solved, this and `motion` are what it really did.
    Fixed sway;
    std::uint32_t stamp = 0;  ///< Of `at`, and once it is solved of `end`: see stamp_of.
    Fixed jolt;               ///< How far an impact in this tick may throw it off its course.
    Vec3 intent;              ///< For a character: its velocity before anything blocked it.

    // The remaining fields are for solving.
    /// The square of the angle through which its joints would swing it in a substep, at an inertia of 1.
    Fixed tautness;
    Fixed jerk;  ///< Of an island's first body: the greatest speed at which the ends of any of its joints are parting.
    std::array<std::uint64_t, 2> colours{};  ///< Masks of the colours of its contacts: in its region, and in the seam.
    std::uint64_t joint_colours = 0;
    Fixed load;  ///< These three are for load_bearing.cpp: the mass that it would count as, if it were held still.
    Vec3 load_direction;
    Fixed own_mass;          ///< Its true mass, if `mass` is that load. Otherwise 0.
    bool is_struck = false;  ///< It has that mass for a blow, which is over by the next tick.
    std::uint32_t island = 0;
    std::uint32_t platform = 0;  ///< The slot of a moving obstacle that it has a contact with, or 0.
    int bits = 0;                ///< Fraction bits of its island's velocities.
    std::uint32_t joints = 0;
    std::uint8_t region = 0;
    bool has_searched_wider = false;  ///< For its jolt.
    bool is_squeezed = false;         ///< It penetrates deeply into an obstacle.
    bool is_constrained = false;
    bool is_supported = false;  ///< It touches, or is joined to, an obstacle that stands still.
    bool is_driven = false;     ///< It touches, or is joined to, an obstacle that moves.
    bool is_restless = false;
    bool falls_asleep = false;
    std::optional<GravityHold> new_hold;
    Transform end;

    [[nodiscard]] Vec3 velocity_at(const Vec3& point) const { return velocity + cross(spin, point - centre); }
    /// A vector without its parts along the locked axes.
    [[nodiscard]] Vec3 unlocked(const Vec3& v) const { return without(v, locks); }
    [[nodiscard]] Vec3 unlocked_spin(const Vec3& v) const { return without(v, locks >> 3U); }
    [[nodiscard]] bool has_locked_spin() const { return locks >> 3U != 0; }

private:
    static Vec3 without(const Vec3& v, unsigned axes) {
        return {(axes & 1) != 0 ? 0 : v.x, (axes & 2) != 0 ? 0 : v.y, (axes & 4) != 0 ? 0 : v.z};
    }
};

/// The component columns of bodies, looked up once for loops over many bodies.
class BodyColumns {
public:
    explicit BodyColumns(const World& world);

    /// Like is_dynamic_body, by entity index.
    [[nodiscard]] FIXSTEP_INLINE bool is_dynamic(std::uint32_t index) const {
        return bodies.is_enabled(index) && !bodies[index].kinematic && colliders.has(index) &&
               solid(index).kind != ShapeKind::mesh && !owners.is_overridden(index) && tunings.has(index) &&
               velocities.has(index) && spins.has(index);
    }
    /// Returns a bit for each of 64 entities that has every component of a dynamic body, and that no other MotionKind
    /// overrides.
    [[nodiscard]] std::uint64_t complete_bodies(std::uint32_t word) const {
        return bodies.enabled_bits(word) & colliders.present_bits(word) & tunings.present_bits(word) &
               velocities.present_bits(word) & spins.present_bits(word) & ~owners.overridden_bits(word);
    }
    [[nodiscard]] const Solid& solid(std::uint32_t index) const {
        const std::uint32_t number = colliders.value_indices()[index];
        if (number == no_index) [[unlikely]]
            return own_solids_->at(index);
        return solids_[number];
    }
    /// Fills in a blank SolverBody for a dynamic entity, as body_of does.
    void describe(Entity entity, SolverBody& body) const;

    Column<const Body> bodies;
    Column<const BodyTuning> tunings;
    Column<const Collider> colliders;
    Column<const Transform> transforms;
    Column<const Velocity> velocities;
    Column<const Spin> spins;
    const MotionOwners& owners;

private:
    const Solid* solids_;
    const OwnSolids* own_solids_;
};

/// Returns the SolverBody of a dynamic body as it is now, without its accelerations.
SolverBody body_of(const World& world, Entity entity);

struct Change {
    Vec3 linear;
    Vec3 angular;
};

/// Returns the change in a body's velocity and spin from an impulse, or its accelerations from a force.
Change response_to(const SolverBody& body, const Push& push);

/// Adds to a body's Forces, without waking it.
void add_forces(World& world, Entity entity, const Change& change);

/// Returns `rotation` turned by the rotation vector `turn` (axis times radians).
Quat turned_by(const Quat& rotation, const Vec3& turn);

/// A clamp_length that is quicker for vectors that are seldom near the limit.
inline Vec3 at_most(const Vec3& v, Fixed most) { return max_norm(v) < half(most) ? v : clamp_length(v, most); }

/// A turn about a body's origin, without the part that leaves its shape as it is.
inline Vec3 less_symmetry(const Vec3& turn, const SolverBody& body) {
    const ShapeKind kind = body.solid->kind;
    if (kind == ShapeKind::sphere) return {};
    return kind == ShapeKind::capsule || kind == ShapeKind::cylinder ? reject(turn, body.axes.z) : turn;
}

struct FreeTurn {
    Quat rotation;
    Vec3 spin;
};

/// Returns how a body that starts with this spin ends, with no torque on it.
FreeTurn turn_freely(const SolverBody& body, const Vec3& spin, Fixed seconds);

/// The change of spin alone, to the second order in the turn.
Vec3 precession_of(const SolverBody& body, Fixed seconds);

inline Vec3 in_radians(const Vec3& degrees) {
    return {to_radians(degrees.x), to_radians(degrees.y), to_radians(degrees.z)};
}
inline Vec3 in_degrees(const Vec3& radians) {
    return {to_degrees(radians.x), to_degrees(radians.y), to_degrees(radians.z)};
}

}  // namespace fixstep::detail
