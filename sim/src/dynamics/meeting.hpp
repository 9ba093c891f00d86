#pragma once

#include "collision/space.hpp"
#include "dynamics/workspace.hpp"

namespace fixstep::detail {

/// Points this near are solved even if they are not closing, since another contact may drive them together.
inline constexpr Fixed contact_margin = 0.01_fx;

/// One collider of a pair. It has no Rigid if it is at rest.
struct Party {
    Entity entity;
    const Solid& solid;
    const Vec3& position;
    const Basis& axes;
    const Rigid* rigid;
    bool is_body;

    static Party of(const Rigid& rigid) {
        return {rigid.entity, *rigid.solid, rigid.at.position, rigid.axes, &rigid, rigid.sort == Rigid::Sort::body};
    }
};

/// Adds to the finder's manifolds those of a body and another collider, one for each normal. `skin` grows the other.
void find_manifolds(const Party& a, const Party& b, Fixed skin, const Space& space, Finder& finder);

}  // namespace fixstep::detail
