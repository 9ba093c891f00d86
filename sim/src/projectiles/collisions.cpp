// Collisions between projectiles. Both move, so each pair is swept by its relative motion; pairs come from sweep and
// prune over their swept AABBs. A projectile meets at most one other in a tick.
#include <algorithm>

#include "motion/owners.hpp"
#include "projectiles/projectiles.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

/// The AABB of a projectile's path in this tick.
struct SweptBox {
    Entity entity;
    Vec3 low;
    Vec3 high;
    Vec3 chord;
};
FIXSTEP_RECORD(SweptBox, "swath", entity, low, high, chord);

struct Meeting {
    Fixed fraction;
    Entity a;
    Entity b;
    Vec3 point;   ///< On b, from its centre.
    Vec3 normal;  ///< From b to a.
};
FIXSTEP_RECORD(Meeting, "meeting", fraction, a, b, point, normal);

void list_swept_boxes(World& world, const ProjectileContext& context) {
    std::uint32_t channels_in_flight = 0;
    for (auto [entity, state, collider] : world.each<Projectile, Collider>())
        channels_in_flight |= 1U << collider.channel.index;
    for (auto [entity, state, collider, tuning, velocity, at] :
         world.each<Projectile, Collider, ProjectileTuning, Velocity, Transform>()) {
        if ((collider.responses.blocked & channels_in_flight) == 0 || state.stopped || is_overridden(world, entity))
            continue;
        const Flight flight = flight_of(context, entity);
        const Vec3 chord = flight.chord(world.dt());
        const Fixed size = flight.shape() ? length(flight.shape()->core()) + flight.shape()->radius() : 0;
        const Vec3 reach{size, size, size};
        if (size > 0)
            world.enqueue(SweptBox{entity, at.position + min(chord, Vec3{}) - reach,
                                   at.position + max(chord, Vec3{}) + reach, chord});
    }
}

std::size_t widest_axis(std::span<const SweptBox> swept_boxes) {
    Vec3 low = swept_boxes.front().low, high = low;
    for (const SweptBox& swath : swept_boxes) {
        low = min(low, swath.low);
        high = max(high, swath.low);
    }
    const Vec3 spread = high - low;
    return spread.z > max(spread.x, spread.y) ? 2 : spread.y > spread.x ? 1 : 0;
}

void try_pair(World& world, const SweptBox& a, const SweptBox& b) {
    const Vec3 gap = max(a.low, b.low) - min(a.high, b.high);
    if (gap.x > 0 || gap.y > 0 || gap.z > 0) return;
    const Collider& of_a = *world.find<Collider>(a.entity);
    const Filter filter = Filter::of(of_a, {});
    const Proxy* other = broad_phase_of(world).find(b.entity);
    if (other == nullptr || !other->solid->blocks(filter.channel, filter.responses)) return;
    const std::optional<Hit> hit =
        sweep_at(world, b.entity, *Shape::of(world, a.entity), *world.find<Transform>(a.entity), a.chord - b.chord);
    // Pellets that start inside each other separate freely.
    if (!hit || hit->depth > 0) return;
    world.enqueue(Meeting{hit->fraction, a.entity, b.entity, hit->point - world.find<Transform>(b.entity)->position,
                          hit->normal});
}

void list_meetings(World& world) {
    const std::span<SweptBox> swept_boxes = world.queue<SweptBox>();
    if (swept_boxes.size() < 2) return;
    const std::size_t axis = widest_axis(swept_boxes);
    std::sort(swept_boxes.begin(), swept_boxes.end(), [axis](const SweptBox& a, const SweptBox& b) {
        return std::pair{a.low[axis], a.entity} < std::pair{b.low[axis], b.entity};
    });
    for (auto a = swept_boxes.begin(); a != swept_boxes.end(); ++a) {
        for (auto b = a + 1; b != swept_boxes.end() && b->low[axis] <= a->high[axis]; ++b) try_pair(world, *a, *b);
    }
}

/// Flies for `seconds`. Returns false if something else gets in the way first. Merely sliding on the ground doesn't
/// count.
bool flies_as_planned(Flight& flight, Fixed seconds) {
    const ProjectileState& projectile = flight.projectile();
    const Vec3 planned = projectile.at.position + flight.chord(seconds);
    flight.fly(seconds);
    return !projectile.state.stopped &&
           (!flight.is_disturbed() || max_norm(projectile.at.position - planned) <= limits::least_size);
}

/// Projectiles collide as equal masses: each bounces off a surface that moves with their centre of mass.
void resolve(World& world, const ProjectileContext& context, const Meeting& meeting) {
    if (world.find<Projectile>(meeting.a)->flown || world.find<Projectile>(meeting.b)->flown) return;
    std::array flights{flight_of(context, meeting.a), flight_of(context, meeting.b)};
    const Fixed before = world.dt() * meeting.fraction;
    if (!flies_as_planned(flights[0], before) || !flies_as_planned(flights[1], before)) return;

    const Vec3 point = flights[1].projectile().at.position + meeting.point;
    const Vec3 centre = half(flights[0].projectile().velocity + flights[1].projectile().velocity);
    flights[0].collide({.entity = meeting.b, .point = point, .normal = meeting.normal}, centre);
    flights[1].collide({.entity = meeting.a, .point = point, .normal = -meeting.normal}, centre);
    for (Flight& flight : flights) flight.fly(world.dt() - before);
    for (Flight& flight : flights) land(world, flight);
}

}  // namespace

void add_meetings(RulesBuilder& builder) { builder.queue<SweptBox>(1).queue<Meeting>(); }

void meet_in_flight(World& world, const ProjectileContext& context) {
    list_swept_boxes(world, context);
    list_meetings(world);
    const std::span<Meeting> meetings = world.queue<Meeting>();
    std::sort(meetings.begin(), meetings.end(), [](const Meeting& p, const Meeting& q) {
        return std::tie(p.fraction, p.a, p.b) < std::tie(q.fraction, q.a, q.b);
    });
    for (const Meeting& meeting : meetings) resolve(world, context, meeting);
}

}  // namespace fixstep::detail
