// A light body between a heavy one and the ground. A contact is as stiff as its lighter body is heavy, and the solver
// passes on only a light body's worth of momentum in each visit, so the heavy one would sink in and rock for ever.
// While the light one is held still there, it counts as a share of what it bears.
#include "physics/narrow_phase.hpp"

namespace fixstep::detail {
namespace {

/// A body bears this many times its mass without help.
constexpr Fixed fair_load = 4;
/// Metres a second. What moves faster over its backing has its own momentum to keep.
constexpr Fixed held_speed = 0.5_fx;
/// The cosine within which a load goes on through a body to the next.
constexpr Fixed in_line = 0.7_fx;
/// How many light bodies in a row can bear a load.
constexpr int longest_load_path = 4;

/// Calls `visit(from, to, direction)` in both senses for each contact that touches or soon may.
template <class Visit>
void for_each_touch(Workspace& work, Visit visit) {
    for (const ContactConstraint& constraint : work.constraints) {
        SolverBody &a = work.bodies[constraint.a], &b = work.bodies[constraint.b];
        visit(a, b, -constraint.manifold->normal, constraint);
        if (constraint.moves_b) visit(b, a, constraint.manifold->normal, constraint);
    }
}

/// Hands loads on from heavy bodies through light ones, and then stiffens those that something holds still.
void follow_loads(Workspace& work) {
    bool has_news = true;
    for (int round = 0; round < longest_load_path && std::exchange(has_news, false); ++round) {
        for_each_touch(work, [&](const SolverBody& from, SolverBody& to, const Vec3& direction,
                                 const ContactConstraint& /*constraint*/) {
            if (from.kind != SolverBody::Kind::body || to.kind != SolverBody::Kind::body || to.joints != 0) return;
            const bool passes_on = from.load != 0 && dot(from.load_direction, direction) > in_line;
            const Fixed load = max(from.mass / fair_load, passes_on ? from.load : 0);
            if (load <= max(to.mass, to.load)) return;
            to.load = load;
            to.load_direction = direction;
            has_news = true;
        });
        if (round == 0 && !has_news) return;
    }
    has_news = true;
    for (int round = 0; round < longest_load_path && std::exchange(has_news, false); ++round) {
        for_each_touch(work, [&](SolverBody& from, const SolverBody& to, const Vec3& direction,
                                 const ContactConstraint& constraint) {
            if (from.load <= from.mass || dot(from.load_direction, direction) <= in_line) return;
            const bool is_backed =
                to.kind == SolverBody::Kind::obstacle || (to.kind == SolverBody::Kind::body && to.mass >= from.load);
            if (!is_backed || constraint.manifold->deepest().gap > contact_margin ||
                max_norm(from.velocity - to.velocity_at(from.centre)) > held_speed)
                return;
            from.own_mass = std::exchange(from.mass, from.load);
            has_news = true;
        });
    }
}

/// Whether a line through `point` along the normal passes among a manifold's points, roughly.
bool passes_through(const Manifold& manifold, const Vec3& point) {
    const auto aside = [&](const ContactPoint& own) { return reject(own.on_a - point, manifold.normal); };
    Aabb all{aside(manifold.points[0]), aside(manifold.points[0])};
    for (const ContactPoint& own : manifold.all()) all.include({aside(own), aside(own)});
    return manifold.size > 2 && all.swept({}, contact_margin).meets({});
}

/// Only then does a far greater mass bring no energy with it.
bool lies_still_on(const SolverBody& body, const SolverBody& ground) {
    constexpr Fixed still = 0.005_fx;
    return max_norm(body.velocity - ground.velocity_at(body.centre)) + max_norm(body.spin - ground.spin) * body.radius <
           still;
}

/// Bounces come one after another, so a ball would go dead on a slab that does not bounce on its floor. A slab that is
/// struck squarely against its floor counts as far heavier than the ball.
void back_the_struck(Workspace& work) {
    constexpr Fixed backing = 256, square_on = 0.98_fx;
    for_each_touch(
        work, [&](const SolverBody& from, SolverBody& to, const Vec3& direction, const ContactConstraint& blow) {
            if (from.kind != SolverBody::Kind::body || to.kind != SolverBody::Kind::body || to.joints != 0 ||
                to.own_mass != 0 || max(from.solid->bounciness, to.solid->bounciness) == 0 ||
                dot(from.velocity - to.velocity, direction) < held_speed || to.mass / backing >= from.mass)
                return;
            const auto before = [](const ContactConstraint& constraint, Entity entity) {
                return constraint.entity_a < entity;
            };
            for (const ContactConstraint* under =
                     std::lower_bound(work.constraints.begin(), work.constraints.end(), to.entity, before);
                 under != work.constraints.end() && under->entity_a == to.entity; ++under) {
                if (under->moves_b || dot(under->manifold->normal, direction) > -square_on ||
                    under->manifold->deepest().gap > contact_margin / 8 || !lies_still_on(to, work.bodies[under->b]) ||
                    !passes_through(*under->manifold, blow.manifold->deepest().on_a))
                    continue;
                to.own_mass = std::exchange(to.mass, min(from.mass, limits::greatest_mass) * backing);
                to.is_struck = true;
                return;
            }
        });
}

}  // namespace

void Dynamics::stiffen_load_bearers() {
    Fixed lightest = Fixed::highest(), heaviest = 0;
    bool has_bouncy = false;
    for (const SolverBody& body : work.bodies) {
        if (body.kind != SolverBody::Kind::body) continue;
        lightest = min(lightest, body.mass);
        heaviest = max(heaviest, body.mass);
        has_bouncy = has_bouncy || body.solid->bounciness != 0;
    }
    if (heaviest / fair_load > lightest) follow_loads(work);
    if (has_bouncy) back_the_struck(work);
}

}  // namespace fixstep::detail
