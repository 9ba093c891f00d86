#pragma once

#include "physics/workspace.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {

/// Points this near are solved even if they are not closing, since another contact may drive them together.
inline constexpr Fixed contact_margin = 0.01_fx;

/// Stands for a collider that has no SolverBody.
inline constexpr SolverBody at_rest{};

/// One collider of a pair. `body` is null if the collider is static or not active in this tick.
struct ContactBody {
    Entity entity;
    const Solid& solid;
    const Vec3& position;
    const Basis& axes;
    const SolverBody* body;
    bool is_body;

    [[nodiscard]] const SolverBody& body_or_rest() const { return body != nullptr ? *body : at_rest; }

    static ContactBody of(const SolverBody& body) {
        return {body.entity, *body.solid, body.at.position, body.axes, &body, body.kind == SolverBody::Kind::body};
    }
};

/// Adds the manifolds between body `a` and collider `b` to the finder, one for each normal. `skin` inflates `b`.
/// `before` has the last tick's contacts, from a's first on.
void find_manifolds(const ContactBody& a, const ContactBody& b, Fixed skin, std::span<const Contact> before,
                    const BroadPhase& broad_phase, ContactFinder& finder);

/// The same for a pair that turns little.
void find_straight_manifolds(const ContactBody& a, const ContactBody& b, Fixed skin, std::span<const Contact> before,
                             const BroadPhase& broad_phase, ContactFinder& finder);

}  // namespace fixstep::detail
