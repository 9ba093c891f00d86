#include "physics/jolts.hpp"

#include "physics/narrow_phase.hpp"

namespace fixstep::detail {
namespace {

/// The usual contacts, and their push, take care of less.
constexpr Fixed least_jolt = 2 * contact_margin;

}  // namespace

bool foresee_jolts(Workspace& work) {
    bool any = false;
    for (const ContactConstraint& constraint : work.found) {
        SolverBody &a = work.bodies[constraint.a], &b = work.bodies[constraint.b];
        const Vec3 motion = b.motion - a.motion;
        if (max_norm(motion) < contact_margin) continue;
        const Fixed bounciness = max(a.solid->bounciness, constraint.solid_b->bounciness);
        const Fixed overshoot =
            (dot(motion, constraint.manifold->normal) - constraint.manifold->deepest().gap) * (1 + bounciness);
        // A body that only stops at a wall goes nowhere new.
        if (overshoot < least_jolt || (bounciness == 0 && b.mass == 0 && b.motion == Vec3{})) continue;
        for (SolverBody* body : {&a, &b}) {
            if (body->kind == SolverBody::Kind::body)
                body->jolt = max(body->jolt, min(overshoot, body->radius * (bounciness == 0 ? 1 : 8)));
        }
        any = true;
    }
    return any;
}

bool pass_jolts_on(Workspace& work) {
    bool any = false;
    for (const ContactConstraint& constraint : work.found) {
        SolverBody &a = work.bodies[constraint.a], &b = work.bodies[constraint.b];
        if ((a.jolt == 0) == (b.jolt == 0) || b.kind != SolverBody::Kind::body ||
            max(a.solid->bounciness, b.solid->bounciness) == 0)
            continue;
        const Fixed left = max(a.jolt, b.jolt) - max(constraint.manifold->deepest().gap, 0);
        if (left < least_jolt) continue;
        SolverBody& next = a.jolt == 0 ? a : b;
        next.jolt = min(left, 8 * next.radius);
        any = true;
    }
    return any;
}

}  // namespace fixstep::detail
