#pragma once

#include "physics/workspace.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {

/// Points this near are solved even if they are not closing, since another contact may drive them together.
inline constexpr Fixed contact_margin = 0.01_fx;

/// One collider of a pair. It has no SolverBody if it is at rest.
struct ContactBody {
    Entity entity;
    const Solid& solid;
    const Vec3& position;
    const Basis& axes;
    const SolverBody* body;
    bool is_body;

    static ContactBody of(const SolverBody& body) {
        return {body.entity, *body.solid, body.at.position, body.axes, &body, body.kind == SolverBody::Kind::body};
    }
};

/// Adds to the finder's manifolds those of a body and another collider, one for each normal. `skin` grows the other.
void find_manifolds(const ContactBody& a, const ContactBody& b, Fixed skin, const BroadPhase& broad_phase,
                    ContactFinder& finder);

}  // namespace fixstep::detail
