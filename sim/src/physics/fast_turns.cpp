// The manifolds of a pair that turns too far in a tick for its points to be taken to go straight.
#include "physics/narrow_phase.hpp"

namespace fixstep::detail {
namespace {

/// Radians. Through this much of a turn, the points of a body go nearly straight.
constexpr Fixed straight_turn = 0.2_fx;
constexpr std::int64_t most_sweep_steps = 32;

/// A body as it will be after a share of the tick, with the motion of one of `steps`.
SolverBody advanced(const SolverBody& body, Fixed share, std::int64_t steps) {
    SolverBody moved = body;
    const Vec3 turn = body.tumble * share;
    moved.centre += body.motion * share;
    moved.motion = body.motion / steps;
    if (body.swings && turn != Vec3{}) {
        // Along the chord of its arc.
        const Fixed half_angle = half(length(turn));
        moved.centre = body.centre + rotate(turned_by({}, half(turn)), body.motion) *
                                         (share * sin(half_angle) / max(half_angle, Fixed::unit()));
        moved.motion = rotate(turned_by({}, turn), moved.motion);
    }
    moved.at.rotation = turned_by(body.at.rotation, turn);
    moved.axes = Basis::of(moved.at.rotation);
    moved.at.position = moved.centre + moved.axes.to_world(body.axes.to_local(body.at.position - body.centre));
    moved.tumble = body.tumble / steps;
    return moved;
}

/// Takes a point of the advanced body back to the start of the tick, as the solver would see it: with the same arm.
/// Returns how far the solver will take it to have moved by then.
Vec3 take_back(Vec3& point, const SolverBody& body, const SolverBody& moved, Fixed share) {
    const Vec3 arm = point - moved.centre;
    point = body.centre + arm;
    return moved.centre - body.centre + cross(body.tumble * share, arm);
}

}  // namespace

void find_manifolds(const ContactBody& a, const ContactBody& b, Fixed skin, std::span<const Contact> before,
                    const BroadPhase& broad_phase, ContactFinder& finder) {
    const SolverBody &of_a = a.body_or_rest(), &of_b = b.body_or_rest();
    const Fixed turn = max(max_norm(of_a.tumble), max_norm(of_b.tumble));
    if (turn < 2 * straight_turn) return find_straight_manifolds(a, b, skin, before, broad_phase, finder);

    // A fast turn is swept in steps. The solver gets the manifolds of the first step that has any.
    const std::int64_t steps = std::min<std::int64_t>(floor(turn / straight_turn) + 1, most_sweep_steps);
    const std::size_t first = finder.manifolds.size();
    for (std::int64_t step = 0; step < steps && finder.manifolds.size() == first; ++step) {
        const Fixed share = Fixed{step} / steps;
        const SolverBody moved_a = advanced(of_a, share, steps), moved_b = advanced(of_b, share, steps);
        find_straight_manifolds(a.body != nullptr ? ContactBody::of(moved_a) : a,
                                b.body != nullptr ? ContactBody::of(moved_b) : b, skin, before, broad_phase, finder);
        if (step == 0 && finder.manifolds.size() != first) {
            finder.manifolds.resize(first);
            return find_straight_manifolds(a, b, skin, before, broad_phase, finder);
        }
        for (Manifold& manifold : std::span{finder.manifolds.begin() + first, finder.manifolds.end()}) {
            for (ContactPoint& point : manifold.all()) {
                const Vec3 way =
                    take_back(point.on_a, of_a, moved_a, share) - take_back(point.on_b, of_b, moved_b, share);
                point.gap = max(point.gap - dot(way, manifold.normal), max(point.gap, 0));
            }
        }
    }
}

}  // namespace fixstep::detail
