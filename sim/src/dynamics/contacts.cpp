// The contacts that last from tick to tick, in order of their pairs, and the events of their coming and going.
#include <numeric>

#include "dynamics/contact_rows.hpp"
#include "world/rules_data.hpp"

namespace fixstep::detail {
namespace {

/// Bodies that already touch have struck each other again if they meet this fast.
constexpr Fixed least_impact = 1;
/// And they touch, even without any force, until they are this far apart.
constexpr Fixed parting_gap = 0.005_fx;

using Pair = std::pair<Entity, Entity>;

Pair pair_of(const Contact& contact) { return {contact.a, contact.b}; }
Pair pair_of(const Touch& touch) { return {touch.entity_a, touch.entity_b}; }

/// Takes from the front of a sorted list all that belongs to one pair.
template <class Item, class PairOf>
std::span<Item> take(std::span<Item>& list, const Pair& pair, PairOf pair_of_item) {
    std::size_t count = 0;
    while (count < list.size() && pair_of_item(list[count]) == pair) ++count;
    return std::exchange(list, list.subspan(count)).first(count);
}

/// Calls `visit(pair, old contacts, indices of touches)` for each pair that has either.
template <class Visit>
void for_each_pair(std::span<const Contact> old, const Workspace& work, Visit visit) {
    const auto of_touch = [&](std::uint32_t index) { return pair_of(work.touches[index]); };
    for (std::span<const std::uint32_t> order = work.order; !old.empty() || !order.empty();) {
        const Pair pair = old.empty()     ? of_touch(order.front())
                          : order.empty() ? pair_of(old.front())
                                          : std::min(pair_of(old.front()), of_touch(order.front()));
        const std::span<const Contact> before =
            take(old, pair, [](const Contact& contact) { return pair_of(contact); });
        visit(pair, before, take(order, pair, of_touch));
    }
}

/// The square of how far a normal has turned.
Fixed difference(const Contact& contact, const Vec3& normal) {
    const auto part = [&](std::size_t axis) { return from_lane(contact.normal[axis], Contact::place_bits); };
    const Vec3 change = Vec3{part(0), part(1), part(2)} - normal;
    return dot(change, change);
}

/// Pairs each touch with the contact whose normal is nearest, the nearest pairs first.
void match(std::span<const Contact> before, std::span<const std::uint32_t> indices, std::span<Touch> touches) {
    constexpr Fixed widest_difference = 0.2_fx;
    for (std::uint32_t taken = 0;;) {
        Fixed least = widest_difference;
        Touch* best = nullptr;
        std::size_t partner = 0;
        for (std::size_t i = 0; i < std::min<std::size_t>(before.size(), 32); ++i) {
            for (const std::uint32_t index : indices) {
                if (((taken >> i) & 1) != 0 || touches[index].before != nullptr) continue;
                const Fixed apart = difference(before[i], touches[index].manifold.normal);
                if (apart >= least) continue;
                least = apart;
                best = &touches[index];
                partner = i;
            }
        }
        if (best == nullptr) return;
        best->before = &before[partner];
        taken |= 1U << partner;
    }
}

/// Where a pair that has been pressed together met fastest.
Contacted impact_of(const Workspace& work, std::span<const std::uint32_t> indices) {
    Contacted impact{.speed = Fixed::lowest()};
    for (const std::uint32_t index : indices) {
        const Touch& touch = work.touches[index];
        const Fixed impulse = impulse_of(work, touch);
        impact.impulse += min(impulse, Fixed::highest() - impact.impulse);
        Vec3 offset;
        Fixed total = 0, fastest = Fixed::lowest();
        for (std::size_t i = 0; i < touch.manifold.size; ++i) {
            const Fixed weight = from_lane(work.batches[touch.batch].points[i].total[touch.lane], speed_bits);
            if (weight <= 0) continue;
            const ContactPoint& point = touch.manifold.points[i];
            const Vec3 closing =
                work.rigids[touch.b].velocity_at(point.on_b) - work.rigids[touch.a].velocity_at(point.on_a);
            fastest = max(fastest, dot(closing, touch.manifold.normal));
            offset += (point.on_b - touch.manifold.points[0].on_b) * weight;
            total += weight;
        }
        if (fastest <= impact.speed) continue;
        impact = {touch.entity_a,        touch.entity_b, touch.manifold.points[0].on_b + offset / total,
                  touch.manifold.normal, impact.impulse, fastest};
    }
    impact.speed = max(impact.speed, 0);
    return impact;
}

bool is_pressed(const Workspace& work, const Touch& touch) {
    const auto points = std::span{work.batches[touch.batch].points}.first(touch.manifold.size);
    return std::any_of(points.begin(), points.end(),
                       [&](const PointRow& point) { return point.total[touch.lane] > 0; });
}

/// A cheap bound, which spares resting pairs a closer look.
bool may_have_struck(const Rigid& a, const Rigid& b) {
    const Fixed turning = max_norm(a.spin) * a.radius + max_norm(b.spin) * b.radius;
    return 2 * (max_norm(a.velocity - b.velocity) + turning) > least_impact;
}

}  // namespace

void Dynamics::recall_contacts() {
    work.order.resize(work.touches.size());
    std::iota(work.order.begin(), work.order.end(), 0);
    std::sort(work.order.begin(), work.order.end(), [&](std::uint32_t i, std::uint32_t j) {
        const Touch &first = work.touches[i], &second = work.touches[j];
        return std::tuple{first.entity_a.index, first.entity_b.index, i} <
               std::tuple{second.entity_a.index, second.entity_b.index, j};
    });
    for_each_pair(world.list<Contact>(), work,
                  [&](const Pair&, auto before, auto indices) { match(before, indices, work.touches); });
}

void Dynamics::remember_contacts() {
    work.contacts.clear();
    const auto keep = [&](const Contact& contact) {
        if (work.contacts.size() == work.slots.size() * Workspace::contacts_per_entity)
            return Access::report_overflow<Role::list, Contact>(world);
        work.contacts.push_back(contact);
    };
    for_each_pair(world.list<Contact>(), work, [&](const Pair& pair, auto before, auto indices) {
        const bool touched = !before.empty() && before.front().touches;
        if (indices.empty() && before.front().poses != 0) {
            const auto* body = world.find<Body>(pair.first);
            if (body != nullptr && body->asleep && work.slots[pair.first.index] == 0)
                return static_cast<void>(std::for_each(before.begin(), before.end(), keep));
        }
        bool pressed = false, is_near = false;
        for (const std::uint32_t index : indices) {
            pressed = pressed || is_pressed(work, work.touches[index]);
            is_near = is_near || work.touches[index].manifold.deepest().gap < parting_gap;
        }
        if (touched && !pressed && !is_near) world.emit(Separated{pair.first, pair.second});
        if (indices.empty()) return;
        const Touch& first = work.touches[indices.front()];
        if (pressed && (!touched || may_have_struck(work.rigids[first.a], work.rigids[first.b]))) {
            if (const Contacted impact = impact_of(work, indices); !touched || impact.speed >= least_impact)
                world.emit(impact);
        }
        for (const std::uint32_t index : indices) {
            Contact contact = contact_of(work, work.touches[index]);
            contact.touches = pressed || (touched && is_near);
            if (work.rigids[first.a].falls_asleep) contact.poses = digest_of_poses(pair.first, pair.second);
            keep(contact);
        }
    });
    Access::assign<Contact>(world, work.contacts);
}

}  // namespace fixstep::detail
