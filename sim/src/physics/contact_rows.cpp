// Prepares the contact constraints: turns manifolds into rows in the solver's lanes. Directions, arms and inertia are
// Narrow, with ratio_bits fraction bits.
#include "physics/contact_rows.hpp"

#include <fixstep/core/math.hpp>

#include "geometry/narrow.hpp"

namespace fixstep::detail {
namespace {

/// The greatest speed at which an overlap is pushed apart, in metres a second.
constexpr Fixed fastest_push = 3;
/// Restitution threshold: slower impacts don't bounce, or a body would never come to rest.
constexpr Fixed slowest_bounce = 0.5_fx;
constexpr Fixed resting_speed = 0.01_fx;
/// Friction acts at a weighted mean of the points whose gap is within this of the deepest point's.
constexpr Fixed bearing_gap = 0.004_fx;
/// More friction than this would overflow a lane, and would make no difference.
constexpr Fixed greatest_friction = 7;
/// The longest contact arm along any axis, in units of MassProperties::lever. Only a far-off ballast reaches it.
/// MassProperties::inverse_inertia is below 128, so products fit.
constexpr Fixed longest_arm = 32;
/// An old contact is not used for warm starting if the squared change of its normal reaches this.
constexpr Fixed widest_turn = 0.2_fx;
/// Radians in a tick. Among contacts and joints, a body that turns by less keeps its spin, not its momentum.
constexpr Fixed least_precessing_turn = 0.02_fx;
constexpr std::uint32_t batches_grain = 4;
constexpr std::uint32_t twists_grain = 128;

constexpr std::int64_t whole = std::int64_t{1} << ratio_bits;

std::int32_t to_ratio(Fixed x) { return to_lane(x, ratio_bits); }

FIXSTEP_INLINE inline void put(Lanes3& to, std::size_t lane, const Narrow& v) {
    to[0][lane] = as_int32(v[0]);
    to[1][lane] = as_int32(v[1]);
    to[2][lane] = as_int32(v[2]);
}

/// Clamps each component to just under +-2^Bits, which is seldom needed.
template <int Bits>
FIXSTEP_INLINE inline Narrow within(const Narrow& v) {
    constexpr std::int64_t most = (std::int64_t{1} << Bits) - 1;
    const auto raised = [&](std::size_t axis) { return static_cast<std::uint64_t>(v[axis] + most); };
    if (std::max({raised(0), raised(1), raised(2)}) <= 2 * most) [[likely]]
        return v;
    return {{std::clamp(v[0], -most, most), std::clamp(v[1], -most, most), std::clamp(v[2], -most, most)}};
}

/// Returns two orthonormal tangents. The first follows `way`, unless that has almost no tangential part.
std::array<Narrow, 2> tangents_along(const Narrow& way, const Narrow& normal) {
    const Vec3 across = widened<Fixed::fraction_bits>(cross(normal, within<31>(way)));
    const Narrow second = narrowed<ratio_bits>(
        max_norm(across).raw() < whole ? perpendicular(widened<ratio_bits>(normal)) : normalise(across));
    return {reduced<ratio_bits>(cross(second, normal)), second};
}

/// From a body's centre to each point of a manifold, in levers.
using Arms = std::array<Narrow, Manifold::most_points>;

FIXSTEP_INLINE inline Narrow arm_to(const Vec3& point, const SolverBody& body) {
    const auto part = [&](Fixed x) {
        return static_cast<std::int64_t>((wide_product(x, body.per_lever) >> (64 - ratio_bits)).low());
    };
    const Vec3 offset = point - body.centre;
    return within<ratio_bits + 5>({{part(offset.x), part(offset.y), part(offset.z)}});
}
static_assert(longest_arm == 1 << 5);

/// Writes one contact constraint into its lane.
class LaneWriter {
public:
    LaneWriter(Workspace& work, const ContactConstraint& constraint)
        : work_(work),
          constraint_(constraint),
          manifold_(*constraint.manifold),
          a_(work.bodies[constraint.a]),
          b_(work.bodies[constraint.b]),
          batch_(work.batches[constraint.batch]),
          lane_(constraint.lane),
          shares_(a_.mass, constraint.moves_b ? b_.mass : 0),
          normal_(narrowed<ratio_bits>(manifold_.normal)),
          before_(constraint.before != nullptr && turn_since(*constraint.before, manifold_.normal) < widest_turn
                      ? *constraint.before
                      : none) {}

    void write() {
        batch_.a[lane_] = constraint_.a;
        if (constraint_.moves_b) batch_.b[lane_] = constraint_.b;
        while (batch_.points_used < constraint_.size) batch_.points[batch_.points_used++] = {};
        batch_.share_a[lane_] = to_ratio(shares_.of_a);
        batch_.share_b[lane_] = to_ratio(shares_.of_b);
        batch_.most_push[lane_] = to_lane(fastest_push, a_.bits);
        batch_.point_count[lane_] = constraint_.size;
        put(batch_.normal, lane_, normal_);
        if (a_.locks != 0 || (constraint_.moves_b && b_.locks != 0)) write_locks();
        if (const Fixed bounciness = max(a_.solid->bounciness, constraint_.solid_b->bounciness); bounciness != 0)
            write_bounce(bounciness);

        for (std::size_t i = 0; i < manifold_.size; ++i) {
            PointRow& row = batch_.points[i];
            const ContactPoint& point = manifold_.points[i];
            put(row.row.arm_a, lane_, arms_a_[i] = arm_to(point.on_a, a_));
            if (constraint_.moves_b) put(row.row.arm_b, lane_, arms_b_[i] = arm_to(point.on_b, b_));
            if (is_carried()) {
                const std::int32_t offset = to_lane(-dot(b_.velocity_at(point.on_b), manifold_.normal), a_.bits);
                row.row.offset[lane_] = b_.pushes ? offset : std::max(offset, 0);
            }
            row.gap[lane_] = row.first_gap[lane_] = to_lane(point.gap * work_.substep_rate, a_.bits, greatest_gap);
        }
        hand_on_impulses();
        write_friction();
    }

private:
    static constexpr Contact none{};

    /// The centre and radius of the points that bear the load.
    struct Patch {
        Narrow arm_a;
        Narrow arm_b;
        Fixed radius;
    };

    /// Whether `b` is an obstacle that may be moving.
    [[nodiscard]] bool is_carried() const { return !constraint_.moves_b && constraint_.b != 0; }

    /// The row's angular impulse is stored as a linear impulse at the distance `arm`.
    void write_angular_row(Row& row, const Narrow& axis, Fixed arm) {
        const auto in_levers = [&](const SolverBody& body) {
            return reduced<ratio_bits>(axis * narrowed<ratio_bits>(min(arm * body.per_lever, longest_arm)));
        };
        put(row.arm_a, lane_, in_levers(a_));
        if (constraint_.moves_b) put(row.arm_b, lane_, -in_levers(b_));
        if (is_carried()) row.offset[lane_] = to_lane(-dot(b_.spin, widened<ratio_bits>(axis)) * arm, a_.bits);
    }

    void write_locks() {
        if (!std::exchange(batch_.locks, true)) batch_.locked_a = batch_.locked_b = {};
        constexpr Vec3 all{1, 1, 1};
        put(batch_.locked_a, lane_, narrowed<ratio_bits>(all - a_.unlocked(all)));
        if (constraint_.moves_b) put(batch_.locked_b, lane_, narrowed<ratio_bits>(all - b_.unlocked(all)));
    }

    void write_bounce(Fixed bounciness) {
        if (!std::exchange(batch_.bounces, true)) batch_.bounciness = batch_.slowest_bounce = batch_.pull = {};
        batch_.bounciness[lane_] = to_ratio(bounciness);
        batch_.slowest_bounce[lane_] = std::max(to_lane(slowest_bounce, a_.bits), 1);
        // A body that was at rest is held up by something, whatever pulls on it.
        const auto pull_on = [&](const SolverBody& body) {
            return abs(dot(body.velocity, manifold_.normal)) < resting_speed ? Vec3{} : body.acceleration;
        };
        batch_.pull[lane_] =
            to_lane(dot(pull_on(a_) - pull_on(b_), manifold_.normal) * work_.substep, a_.bits, greatest_impulse >> 4);
    }

    /// As the smaller body crosses the larger, whose turning the rows take to be constant, the ground under it speeds
    /// up. Without this, a crate would creep outwards on a turntable.
    void write_drift() {
        const bool is_on_b = constraint_.moves_b ? b_.radius > 2 * a_.radius : is_carried();
        if (is_on_b ? b_.spin == Vec3{} : !constraint_.moves_b || a_.radius <= 2 * b_.radius) return;
        const Vec3 drift = cross(a_.velocity - b_.velocity, (is_on_b ? b_.spin : a_.spin) * work_.substep);
        put(batch_.drift, lane_, within<speed_bits>(in_lanes(drift)));
    }

    /// Converts a stored impulse from calm_bits to the island's fraction bits.
    [[nodiscard]] std::int32_t rescaled(std::int64_t impulse) const {
        if (stiffening_ != 1) [[unlikely]]
            impulse /= stiffening_;
        return saturated<std::int32_t>(impulse >> (calm_bits - a_.bits), greatest_impulse);
    }
    [[nodiscard]] Narrow rescaled(const std::array<std::int32_t, 3>& v) const {
        return {{rescaled(v[0]), rescaled(v[1]), rescaled(v[2])}};
    }

    /// Warm start: each point of the last tick hands its impulse to the nearest new point, so the total load is kept.
    void hand_on_impulses() {
        const Arms& smaller = constraint_.moves_b && b_.radius < a_.radius ? arms_b_ : arms_a_;
        std::array<Narrow, Manifold::most_points> places;
        for (std::size_t i = 0; i < manifold_.size; ++i) {
            places[i] = within<15>(reduced<ratio_bits - Contact::place_bits>(smaller[i]));
            for (std::size_t axis = 0; axis < 3; ++axis)
                batch_.places[lane_][i][axis] = static_cast<std::int16_t>(places[i][axis]);
        }
        if (manifold_.size == 1 && before_.size == 1) {
            batch_.points[0].row.impulse[lane_] = rescaled(before_.impulses[0]);
            return;
        }
        for (std::size_t old = 0; old < std::min<std::size_t>(before_.size, places.size()); ++old) {
            // Packs the distance in the high bits and the point's index in the low bits.
            std::size_t nearest = SIZE_MAX;
            for (std::size_t i = 0; i < manifold_.size; ++i) {
                const Narrow apart = places[i] - unpacked(before_.places[old]);
                const auto distance =
                    static_cast<std::size_t>(std::abs(apart[0]) + std::abs(apart[1]) + std::abs(apart[2]));
                nearest = std::min(nearest, distance * Manifold::most_points + i);
            }
            batch_.points[nearest % Manifold::most_points].row.impulse[lane_] += rescaled(before_.impulses[old]);
        }
    }

    [[nodiscard]] Patch patch() const {
        if (manifold_.size == 1) return {arms_a_[0], constraint_.moves_b ? arms_b_[0] : Narrow{}, 0};
        const Fixed lowest = manifold_.deepest().gap;
        std::array<std::int64_t, Manifold::most_points> weights{};
        std::int64_t total = 0;
        for (std::size_t i = 0; i < manifold_.size; ++i)
            total += weights[i] = max(0, bearing_gap - (manifold_.points[i].gap - lowest)).raw();
        const std::int64_t per_weight = (whole << 32) / total;
        Patch middle{};
        for (std::size_t i = 0; i < manifold_.size; ++i) {
            weights[i] = reduced<32>(weights[i] * per_weight);
            middle.arm_a = middle.arm_a + arms_a_[i] * weights[i];
            if (constraint_.moves_b) middle.arm_b = middle.arm_b + arms_b_[i] * weights[i];
        }
        middle = {reduced<ratio_bits>(middle.arm_a), reduced<ratio_bits>(middle.arm_b), 0};
        std::int64_t spread = 0;
        for (std::size_t i = 0; i < manifold_.size; ++i) {
            const Narrow out = arms_a_[i] - middle.arm_a;
            spread += (dot(out, out) >> ratio_bits) * weights[i];
        }
        // Pressure is spread over the patch, not kept to its corners.
        middle.radius = sqrt(Fixed::from_raw(spread >> (2 * ratio_bits - Fixed::fraction_bits))) * a_.lever * 0.6_fx;
        return middle;
    }

    /// With the island's fraction bits.
    [[nodiscard]] Narrow in_lanes(const Vec3& v) const {
        return {{to_lane(v.x, a_.bits), to_lane(v.y, a_.bits), to_lane(v.z, a_.bits)}};
    }

    [[nodiscard]] Fixed friction() const {
        if (b_.kind == SolverBody::Kind::character) return 0;
        const Fixed own = a_.solid->friction, other = constraint_.solid_b->friction;
        return min(own == other ? own : sqrt(wide_product(own, other)), greatest_friction);
    }

    void write_friction() {
        const Fixed grip = friction(), resistance = max(a_.rolling_resistance, b_.rolling_resistance);
        if (grip == 0 && resistance == 0) return;
        const Patch middle = patch();
        put(batch_.slides[0].arm_a, lane_, middle.arm_a);
        put(batch_.slides[0].arm_b, lane_, middle.arm_b);
        put(batch_.held, lane_, rescaled(before_.sliding));
        if (is_carried())
            put(batch_.ground, lane_,
                within<28>(in_lanes(b_.velocity_at(a_.centre + widened<ratio_bits>(middle.arm_a) * a_.lever))));
        write_drift();
        batch_.friction[lane_] = to_ratio(grip);
        if (middle.radius == 0 && resistance == 0) return;

        const Fixed arm = constraint_.moves_b && shares_.of_b > shares_.of_a && b_.kind == SolverBody::Kind::body
                              ? b_.lever
                              : a_.lever;
        const bool a_rolls = a_.rolling_resistance == resistance || !constraint_.moves_b;
        const std::int64_t radius = std::abs(reduced<ratio_bits>(dot(a_rolls ? middle.arm_a : middle.arm_b, normal_)));
        const Fixed rolling_arm =
            resistance == 0 ? 0 : resistance * widened<ratio_bits>(radius) * (a_rolls ? a_ : b_).lever;
        batch_.twists = true;
        batch_.twisting[lane_] = to_ratio(min((grip * middle.radius + rolling_arm) / arm, greatest_friction));
        write_angular_row(batch_.twist, normal_, arm);
        batch_.twist.impulse[lane_] = rescaled(before_.twisting);
        if (resistance != 0) write_rolling(arm, rolling_arm);
    }

    void write_rolling(Fixed arm, Fixed rolling_arm) {
        const Narrow held = rescaled(before_.rolling);
        const std::array axles = tangents_along(in_lanes((a_.spin - b_.spin) * arm) - held, normal_);
        if (!std::exchange(batch_.rolls, true)) {
            batch_.rollers = {};
            batch_.axles = {};
        }
        batch_.rolling[lane_] = to_ratio(min(rolling_arm / arm, greatest_friction));
        for (std::size_t i = 0; i < 2; ++i) {
            put(batch_.axles[i], lane_, axles[i]);
            write_angular_row(batch_.rollers[i], axles[i], arm);
            batch_.rollers[i].impulse[lane_] = as_int32(reduced<ratio_bits>(dot(held, axles[i])));
        }
    }

    const Workspace& work_;
    const ContactConstraint& constraint_;
    const Manifold& manifold_;
    const SolverBody& a_;
    const SolverBody& b_;
    Batch& batch_;
    std::size_t lane_;
    Shares shares_;
    Narrow normal_;
    const Contact& before_;
    std::int64_t stiffening_ = stiffening_of(a_, b_);
    Arms arms_a_;
    Arms arms_b_;  ///< Only if `b` moves.
};

}  // namespace

Fixed turn_since(const Contact& contact, const Vec3& normal) {
    const Narrow change = unpacked(contact.normal) - narrowed<Contact::normal_bits>(normal);
    return widened<2 * Contact::normal_bits>(dot(change, change));
}

void Dynamics::fill_batches() {
    parallel.for_each(work.members.size(), twists_grain, [&](std::uint32_t member) {
        const std::uint32_t slot = work.members[member];
        const SolverBody& body = work.bodies[slot];
        work.previous[slot] = Twist::of(body.velocity, body.spin * body.lever, body.bits);
        Vec3 spin_gain = body.angular_acceleration * work.substep;
        if (body.kind == SolverBody::Kind::body && max_norm(body.spin) * world.dt() > least_precessing_turn)
            spin_gain += precession_of(body, world.dt()) * (work.substep * world.rules().settings().tick_rate);
        work.velocities[slot] = Twist::of(body.acceleration * work.substep, spin_gain * body.lever, body.bits);
        work.velocities[slot] += work.previous[slot];
        const Basis& inverse = body.inverse_inertia;
        work.inertias[slot] =
            Twist::of({inverse.x.x, inverse.y.y, inverse.z.z}, {inverse.x.y, inverse.x.z, inverse.y.z}, ratio_bits);
    });
    parallel.for_each(work.batches.size(), batches_grain, [&](std::uint32_t index) {
        Batch& batch = work.batches[index];
        static_cast<BatchBasics&>(batch) = {};
        batch.a.fill(batch.spare);
        batch.b.fill(batch.spare);
        for_each_constraint_in(work, index, [&](std::uint32_t constraint, const ContactConstraint& next) {
            prefetch(next.manifold);
            if (next.before != nullptr) prefetch(next.before);
            for (const std::uint32_t slot : {next.a, next.b}) {
                prefetch(&work.bodies[slot].solid);
                prefetch(&work.bodies[slot].centre);
                prefetch(&work.bodies[slot].mass);
                prefetch(&work.bodies[slot].bits);
            }
            LaneWriter writer{work, work.constraints[constraint]};
            writer.write();
        });
        work.kernels->prepare(batch, work.inertias.data(), work.previous.data());
    });
}

}  // namespace fixstep::detail
