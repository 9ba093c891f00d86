#include "physics/manifold_reuse.hpp"

#include "geometry/narrow.hpp"
#include "geometry/narrow_shape.hpp"
#include "physics/digest.hpp"

namespace fixstep::detail {
namespace {

/// The most that a pair may move, unless that is over a 64th of the smaller radius.
constexpr Fixed greatest_wear = 0.003_fx;
/// Each tick counts as this much, so that errors of rounding cannot add up for long.
constexpr Fixed wear_of_a_tick = 0.00005_fx;

std::uint32_t stamp_of_pair(std::uint32_t a, std::uint32_t b) { return a + 3 * b; }

}  // namespace

std::uint32_t stamp_of(const BodyColumns& tables, Entity entity, const Transform& at) {
    const std::uint64_t values =
        std::uint64_t{tables.colliders.value_digest(entity.index)} << 32 | tables.tunings.value_digest(entity.index);
    return static_cast<std::uint32_t>(Digest{}.add(at).add(values).value() >> 32);
}

std::span<const Contact> contacts_of(Entity a, Entity b, std::span<const Contact> before) {
    while (!before.empty() && before.front().a == a && before.front().b != b) before = before.subspan(1);
    std::size_t count = 0;
    while (count < std::min(before.size(), ContactFinder::most_manifolds) && pair_of(before[count]) == Pair{a, b})
        ++count;
    return before.first(count);
}

Vec3 place_of(const Contact& contact, std::size_t point, const SolverBody& smaller) {
    return smaller.centre + widened<Fixed::fraction_bits>(
                                reduced<Contact::place_bits>(unpacked(contact.places[point]) * smaller.lever.raw()));
}

bool reuse_manifolds(const ContactBody& a, const ContactBody& b, std::span<const Contact> before,
                     ContactFinder& finder) {
    if (a.body == nullptr || (!is_static(b.entity) && (b.body == nullptr || !b.is_body))) return false;
    const SolverBody &of_a = *a.body, &of_b = b.body_or_rest();
    const bool is_on_b = b.is_body && of_b.radius < of_a.radius;
    const SolverBody& smaller = is_on_b ? of_b : of_a;
    const Fixed room = min(greatest_wear, Fixed::from_raw(smaller.radius.raw() >> 6)) - of_a.sway - of_b.sway -
                       max_norm(of_a.motion - of_b.motion);
    if (room < 0) return false;

    const auto is_worn = [&](const Contact& contact) { return widened<Contact::gap_bits>(contact.wear) > room; };
    before = contacts_of(a.entity, b.entity, before);
    if (before.empty() || std::any_of(before.begin(), before.end(), is_worn) ||
        before.front().stamp != stamp_of_pair(of_a.stamp, of_b.stamp))
        return false;

    for (const Contact& contact : before) {
        if (contact.size == 0) continue;
        Manifold& manifold = finder.manifolds.add();
        manifold.normal = widened<Contact::normal_bits>(unpacked(contact.normal));
        // One step of Newton's method brings its length back to 1.
        manifold.normal *= 1.5_fx - half(dot(manifold.normal, manifold.normal));
        manifold.size = std::min<std::size_t>(contact.size, Manifold::most_points);
        manifold.simplex = contact.simplex;
        manifold.wear = contact.wear;
        for (std::size_t i = 0; i < manifold.size; ++i) {
            const Vec3 place = place_of(contact, i, smaller);
            const Vec3 across =
                widened<Contact::gap_bits>(reduced<Contact::normal_bits>(unpacked(contact.normal) * contact.gaps[i]));
            manifold.points[i] = {is_on_b ? place + across : place, is_on_b ? place : place - across,
                                  widened<Contact::gap_bits>(contact.gaps[i])};
        }
    }
    return true;
}

void keep_for_reuse(const Workspace& work, const ContactConstraint& constraint, Contact& contact) {
    const SolverBody &a = work.bodies[constraint.a], &b = work.bodies[constraint.b];
    const Fixed wear = widened<Contact::gap_bits>(constraint.manifold->wear) + wear_of_a_tick + a.sway + b.sway +
                       max_norm(a.motion - b.motion);
    contact.wear = UINT16_MAX;
    if (wear > greatest_wear || a.is_squeezed || b.is_squeezed || a.falls_asleep ||
        (constraint.b != 0 && b.kind != SolverBody::Kind::body))
        return;
    contact.wear = static_cast<std::uint16_t>(narrowed<Contact::gap_bits>(wear));
    contact.stamp = stamp_of_pair(a.stamp, b.stamp);
    for (std::size_t i = 0; i < constraint.size; ++i) {
        const Fixed gap =
            from_lane(work.batches[constraint.batch].points[i].gap[constraint.lane], a.bits) * work.substep;
        contact.gaps[i] = saturated<std::int16_t>(narrowed<Contact::gap_bits>(gap));
        if (contact.gaps[i] == -INT16_MAX || greatest_part(unpacked(contact.places[i])) == INT16_MAX)
            contact.wear = UINT16_MAX;
    }
}

}  // namespace fixstep::detail
