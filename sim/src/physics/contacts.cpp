// The contact cache that lasts from tick to tick, and the Contacted and Separated events.
#include <fixstep/sim/module.hpp>
#include "geometry/narrow.hpp"
#include "physics/contact_rows.hpp"
#include "physics/manifold_reuse.hpp"

namespace fixstep::detail {
namespace {

/// Bodies that already touch get a new Contacted event if they close at this speed or more.
constexpr Fixed least_impact = 1;
/// Bodies that touch count as touching, even without any force, until they are this far apart.
constexpr Fixed parting_gap = 0.005_fx;
constexpr std::uint32_t contacts_grain = 64;

/// Removes the items of one pair from the front of a sorted list, and returns them.
template <class Item>
std::span<Item> take(std::span<Item>& list, const Pair& pair) {
    std::size_t count = 0;
    while (count < list.size() && pair_of(list[count]) == pair) ++count;
    return std::exchange(list, list.subspan(count)).first(count);
}

/// Matches each constraint with the old contact whose normal is nearest, the best matches first.
void match(std::span<const Contact> before, std::span<ContactConstraint> constraints) {
    for (std::uint32_t taken = 0;;) {
        Fixed least = Fixed::highest();
        ContactConstraint* best = nullptr;
        std::size_t partner = 0;
        for (std::size_t i = 0; i < std::min(before.size(), ContactFinder::most_manifolds); ++i) {
            for (ContactConstraint& constraint : constraints) {
                if (((taken >> i) & 1) != 0 || constraint.before != nullptr) continue;
                const Fixed apart = turn_since(before[i], constraint.manifold->normal);
                if (apart >= least) continue;
                least = apart;
                best = &constraint;
                partner = i;
            }
        }
        if (best == nullptr) return;
        best->before = &before[partner];
        taken |= 1U << partner;
    }
}

/// Returns what the next tick needs of a solved constraint for warm starting.
Contact contact_of(const Workspace& work, const ContactConstraint& constraint) {
    const Batch& batch = work.batches[constraint.batch];
    const std::size_t lane = constraint.lane;
    const SolverBody& a = work.bodies[constraint.a];
    const std::int64_t scale = (a.is_struck ? 1 : stiffening_of(a, work.bodies[constraint.b])) << (calm_bits - a.bits);
    const auto along = [&](const std::array<Lanes3, 2>& axes, const std::array<Row, 2>& rows) {
        const auto part = [&](std::size_t i) {
            return Narrow{{axes[i][0][lane], axes[i][1][lane], axes[i][2][lane]}} * rows[i].impulse[lane];
        };
        return packed<std::int32_t>(reduced<ratio_bits>(part(0) + part(1)) * scale);
    };
    Contact contact{constraint.entity_a, constraint.entity_b,
                    packed<std::int16_t>(narrowed<Contact::normal_bits>(constraint.manifold->normal))};
    contact.simplex = constraint.manifold->simplex;
    contact.size = constraint.size;
    contact.places = batch.places[lane];
    keep_for_reuse(work, constraint, contact);
    for (std::size_t i = 0; i < constraint.size; ++i)
        contact.impulses[i] = saturated<std::int32_t>(batch.points[i].row.impulse[lane] * scale);
    contact.sliding = along(batch.tangents, batch.slides);
    if (batch.rolls) contact.rolling = along(batch.axles, batch.rollers);
    contact.twisting = saturated<std::int32_t>(batch.twist.impulse[lane] * scale);
    return contact;
}

/// Returns the normal impulse over the whole tick, in newton seconds.
Fixed impulse_of(const Workspace& work, const ContactConstraint& constraint) {
    const SolverBody& a = work.bodies[constraint.a];
    Fixed sum = 0;
    for (const PointRow& point : std::span{work.batches[constraint.batch].points}.first(constraint.size))
        sum += from_lane(point.total[constraint.lane], a.bits);
    return sum == 0 ? 0 : stretched(sum, constraint.moves_b ? min(a.mass, work.bodies[constraint.b].mass) : a.mass);
}

/// Returns the Contacted event of a pair that has a normal impulse, placed at the manifold that closed fastest.
Contacted impact_of(const Workspace& work, std::span<const ContactConstraint> constraints) {
    Contacted impact{.speed = Fixed::lowest()};
    for (const ContactConstraint& constraint : constraints) {
        const Manifold& manifold = *constraint.manifold;
        const Fixed impulse = impulse_of(work, constraint);
        impact.impulse += min(impulse, Fixed::highest() - impact.impulse);
        Vec3 offset;
        Fixed total = 0, fastest = Fixed::lowest();
        for (std::size_t i = 0; i < manifold.size; ++i) {
            const Fixed weight = from_lane(work.batches[constraint.batch].points[i].total[constraint.lane], speed_bits);
            if (weight <= 0) continue;
            const ContactPoint& point = manifold.points[i];
            const Vec3 closing =
                work.bodies[constraint.b].velocity_at(point.on_b) - work.bodies[constraint.a].velocity_at(point.on_a);
            fastest = max(fastest, dot(closing, manifold.normal));
            offset += (point.on_b - manifold.points[0].on_b) * weight;
            total += weight;
        }
        if (fastest <= impact.speed) continue;
        impact = {constraint.entity_a, constraint.entity_b, manifold.points[0].on_b + offset / total,
                  manifold.normal,     impact.impulse,      fastest};
    }
    impact.speed = max(impact.speed, 0);
    return impact;
}

/// Sets a solved constraint's `is_pressed`, `is_near` and `may_have_struck`.
void sum_up(const Workspace& work, ContactConstraint& constraint) {
    const auto points = std::span{work.batches[constraint.batch].points}.first(constraint.size);
    constraint.is_pressed = std::any_of(points.begin(), points.end(),
                                        [&](const PointRow& point) { return point.total[constraint.lane] > 0; });
    constraint.is_near = constraint.is_pressed || constraint.manifold->deepest().gap < parting_gap;
    if (!constraint.is_pressed) return;
    // A cheap upper bound on the closing speed, which lets resting pairs skip impact_of.
    const SolverBody &a = work.bodies[constraint.a], &b = work.bodies[constraint.b];
    const Fixed turning = max_norm(a.spin) * a.radius + max_norm(b.spin) * b.radius;
    constraint.may_have_struck = 2 * (max_norm(a.velocity - b.velocity) + turning) > least_impact;
}

/// Emits the events of one pair, and returns whether the pair touches.
bool report(World& world, const Workspace& work, std::span<const ContactConstraint> constraints) {
    const ContactConstraint& first = constraints.front();
    bool is_pressed = false, is_near = false, may_have_struck = false;
    for (const ContactConstraint& constraint : constraints) {
        is_pressed = is_pressed || constraint.is_pressed;
        is_near = is_near || constraint.is_near;
        may_have_struck = may_have_struck || constraint.may_have_struck;
    }
    if (first.touched && !is_near) world.emit(Separated{first.entity_a, first.entity_b});
    if (is_pressed && (!first.touched || may_have_struck)) {
        if (const Contacted impact = impact_of(work, constraints); !first.touched || impact.speed >= least_impact)
            world.emit(impact);
    }
    return is_pressed || (first.touched && is_near);
}

}  // namespace

void Dynamics::recall_contacts() {
    std::span<ContactConstraint> constraints = work.constraints;
    for (std::span<const Contact> old = release_resting(); !old.empty();) {
        const Pair pair = pair_of(old.front());
        const std::span<const Contact> before = take(old, pair);
        while (!constraints.empty() && pair_of(constraints.front()) < pair) constraints = constraints.subspan(1);
        const std::span<ContactConstraint> now = take(constraints, pair);
        if (now.empty()) {
            if (before.front().touches) world.emit(Separated{pair.first, pair.second});
            continue;
        }
        now.front().touched = before.front().touches;
        if (now.size() + before.size() == 2) {
            now.front().before = before.data();
        } else {
            match(before, now);
        }
    }
}

void Dynamics::remember_contacts() {
    const std::span<Contact> contacts = world.resize<Contact>(work.constraints.size());
    parallel.for_each(work.batches.size(), contacts_grain / lanes, [&](std::uint32_t batch) {
        for_each_constraint_in(work, batch, [&](std::uint32_t index, const ContactConstraint& next) {
            prefetch(next.manifold);
            for (const std::uint32_t slot : {next.a, next.b}) {
                prefetch(&work.bodies[slot].velocity);
                prefetch(&work.bodies[slot].radius);
                prefetch(&work.bodies[slot].bits);
            }
            sum_up(work, work.constraints[index]);
            contacts[index] = contact_of(work, work.constraints[index]);
        });
    });
    Contact* contact = contacts.data();
    for (std::span<const ContactConstraint> left = work.constraints; !left.empty();) {
        const std::span<const ContactConstraint> constraints = take(left, pair_of(left.front()));
        const bool does_touch = report(world, work, constraints);
        for (std::size_t i = 0; i < constraints.size(); ++i) (contact++)->touches = does_touch;
    }
}

}  // namespace fixstep::detail
