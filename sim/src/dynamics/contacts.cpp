// The contacts that last from tick to tick, and the events of their coming and going.
#include "collision/narrow.hpp"
#include "dynamics/contact_rows.hpp"
#include "world/rules_data.hpp"

namespace fixstep::detail {
namespace {

/// Bodies that already touch have struck each other again if they meet this fast.
constexpr Fixed least_impact = 1;
/// And they touch, even without any force, until they are this far apart.
constexpr Fixed parting_gap = 0.005_fx;
constexpr std::uint32_t contacts_grain = 64;

/// Takes from the front of a sorted list all that belongs to one pair.
template <class Item>
std::span<Item> take(std::span<Item>& list, const Pair& pair) {
    std::size_t count = 0;
    while (count < list.size() && pair_of(list[count]) == pair) ++count;
    return std::exchange(list, list.subspan(count)).first(count);
}

/// Pairs each touch with the contact whose normal is nearest, the nearest pairs first.
void match(std::span<const Contact> before, std::span<Touch> touches) {
    for (std::uint32_t taken = 0;;) {
        Fixed least = Fixed::highest();
        Touch* best = nullptr;
        std::size_t partner = 0;
        for (std::size_t i = 0; i < std::min(before.size(), Finder::most_manifolds); ++i) {
            for (Touch& touch : touches) {
                if (((taken >> i) & 1) != 0 || touch.before != nullptr) continue;
                const Fixed apart = turn_since(before[i], touch.manifold->normal);
                if (apart >= least) continue;
                least = apart;
                best = &touch;
                partner = i;
            }
        }
        if (best == nullptr) return;
        best->before = &before[partner];
        taken |= 1U << partner;
    }
}

/// What the next tick needs of a touch that has been solved.
Contact contact_of(const Workspace& work, const Touch& touch) {
    const Batch& batch = work.batches[touch.batch];
    const std::size_t lane = touch.lane;
    const std::int64_t scale = std::int64_t{1} << (calm_bits - work.rigids[touch.a].bits);
    const auto along = [&](const std::array<Lanes3, 2>& axes, const std::array<Row, 2>& rows) {
        const auto part = [&](std::size_t i) {
            return Narrow{{axes[i][0][lane], axes[i][1][lane], axes[i][2][lane]}} * rows[i].impulse[lane];
        };
        return packed<std::int32_t>(reduced<ratio_bits>(part(0) + part(1)) * scale);
    };
    Contact contact{touch.entity_a, touch.entity_b,
                    packed<std::int16_t>(narrowed<Contact::normal_bits>(touch.manifold->normal))};
    // The impulse of a bounce is no guide to the next tick's.
    for (std::size_t i = 0; i < touch.size && batch.bounces; ++i) {
        if (batch.points[i].rebound[lane] > 0) return contact;
    }
    contact.size = touch.size;
    contact.places = batch.places[lane];
    for (std::size_t i = 0; i < touch.size; ++i)
        contact.impulses[i] = saturated<std::int32_t>(batch.points[i].row.impulse[lane] * scale);
    contact.sliding = along(batch.tangents, batch.slides);
    if (batch.rolls) contact.rolling = along(batch.axles, batch.rollers);
    contact.twisting = saturated<std::int32_t>(batch.twist.impulse[lane] * scale);
    return contact;
}

/// Newton seconds along the normal, over the whole tick.
Fixed impulse_of(const Workspace& work, const Touch& touch) {
    const Rigid& a = work.rigids[touch.a];
    Fixed sum = 0;
    for (const PointRow& point : std::span{work.batches[touch.batch].points}.first(touch.size))
        sum += from_lane(point.total[touch.lane], a.bits) + from_lane(point.rebound[touch.lane], a.bits);
    return sum == 0 ? 0 : stretched(sum, touch.moves_b ? min(a.mass, work.rigids[touch.b].mass) : a.mass);
}

/// Where a pair that has been pressed together met fastest.
Contacted impact_of(const Workspace& work, std::span<const Touch> touches) {
    Contacted impact{.speed = Fixed::lowest()};
    for (const Touch& touch : touches) {
        const Manifold& manifold = *touch.manifold;
        const Fixed impulse = impulse_of(work, touch);
        impact.impulse += min(impulse, Fixed::highest() - impact.impulse);
        Vec3 offset;
        Fixed total = 0, fastest = Fixed::lowest();
        for (std::size_t i = 0; i < manifold.size; ++i) {
            const Fixed weight = from_lane(work.batches[touch.batch].points[i].total[touch.lane], speed_bits);
            if (weight <= 0) continue;
            const ContactPoint& point = manifold.points[i];
            const Vec3 closing =
                work.rigids[touch.b].velocity_at(point.on_b) - work.rigids[touch.a].velocity_at(point.on_a);
            fastest = max(fastest, dot(closing, manifold.normal));
            offset += (point.on_b - manifold.points[0].on_b) * weight;
            total += weight;
        }
        if (fastest <= impact.speed) continue;
        impact = {touch.entity_a,  touch.entity_b, manifold.points[0].on_b + offset / total,
                  manifold.normal, impact.impulse, fastest};
    }
    impact.speed = max(impact.speed, 0);
    return impact;
}

/// Notes how a touch has fared in the solver.
void sum_up(const Workspace& work, Touch& touch) {
    const auto points = std::span{work.batches[touch.batch].points}.first(touch.size);
    touch.is_pressed =
        std::any_of(points.begin(), points.end(), [&](const PointRow& point) { return point.total[touch.lane] > 0; });
    touch.is_near = touch.is_pressed || touch.manifold->deepest().gap < parting_gap;
    if (!touch.is_pressed) return;
    // A cheap bound, which spares resting pairs a closer look.
    const Rigid &a = work.rigids[touch.a], &b = work.rigids[touch.b];
    const Fixed turning = max_norm(a.spin) * a.radius + max_norm(b.spin) * b.radius;
    touch.may_have_struck = 2 * (max_norm(a.velocity - b.velocity) + turning) > least_impact;
}

/// Emits the events of one pair, and gives whether it touches.
bool report(World& world, const Workspace& work, std::span<const Touch> touches) {
    const Touch& first = touches.front();
    bool is_pressed = false, is_near = false, may_have_struck = false;
    for (const Touch& touch : touches) {
        is_pressed = is_pressed || touch.is_pressed;
        is_near = is_near || touch.is_near;
        may_have_struck = may_have_struck || touch.may_have_struck;
    }
    if (first.touched && !is_near) world.emit(Separated{first.entity_a, first.entity_b});
    if (is_pressed && (!first.touched || may_have_struck)) {
        if (const Contacted impact = impact_of(work, touches); !first.touched || impact.speed >= least_impact)
            world.emit(impact);
    }
    return is_pressed || (first.touched && is_near);
}

}  // namespace

void Dynamics::recall_contacts() {
    std::span<Touch> touches = work.touches;
    for (std::span<const Contact> old = release_resting(); !old.empty();) {
        const Pair pair = pair_of(old.front());
        const std::span<const Contact> before = take(old, pair);
        while (!touches.empty() && pair_of(touches.front()) < pair) touches = touches.subspan(1);
        const std::span<Touch> now = take(touches, pair);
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
    const std::span<Contact> contacts = Access::resize<Contact>(world, work.touches.size());
    crew.for_each(work.batches.size(), contacts_grain / lanes, [&](std::uint32_t batch) {
        for_each_touch_in(work, batch, [&](std::uint32_t index, const Touch& next) {
            prefetch(next.manifold);
            for (const std::uint32_t slot : {next.a, next.b}) {
                prefetch(&work.rigids[slot].velocity);
                prefetch(&work.rigids[slot].radius);
                prefetch(&work.rigids[slot].bits);
            }
            sum_up(work, work.touches[index]);
            contacts[index] = contact_of(work, work.touches[index]);
        });
    });
    Contact* contact = contacts.data();
    for (std::span<const Touch> left = work.touches; !left.empty();) {
        const std::span<const Touch> touches = take(left, pair_of(left.front()));
        const bool does_touch = report(world, work, touches);
        for (std::size_t i = 0; i < touches.size(); ++i) (contact++)->touches = does_touch;
    }
}

}  // namespace fixstep::detail
