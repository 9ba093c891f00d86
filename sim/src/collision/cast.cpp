#include "collision/cast.hpp"

#include "collision/rays.hpp"

namespace fixstep::detail {
namespace {

/// Whether a motion from `start` by `change` stays `reach` or more to one side of zero.
///
/// Testing faces first is cheap, and it is what lets a shape glide over the seam between two faces in one plane:
/// neither face's edge is ever looked at.
bool stays_clear(Fixed start, Fixed change, Fixed reach) {
    return start < 0 ? max(start, start + change) <= -reach : min(start, start + change) >= reach;
}

template <class Mover>
std::optional<Hit> cast_at(const OwnRound& target, const Cast<Mover>& cast, Fixed limit) {
    return advance(cast, target, limit);
}

template <class Mover>
std::optional<Hit> cast_at(const OwnBox& target, const Cast<Mover>& cast, Fixed limit) {
    const Vec3 reach = target.half_size + cast.mover.reach();
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (stays_clear(cast.mover.centre[axis], cast.motion[axis], reach[axis] - touch_tolerance)) return std::nullopt;
    }
    return advance(cast, target, limit);
}

/// The twin of ShearedRay for shapes.
template <class Mover>
struct Swept {
    const Cast<Mover>& cast;

    [[nodiscard]] std::optional<Hit> at(const Triangle& triangle, Fixed limit) const {
        const Fixed height = dot(cast.mover.centre - triangle.corners[0], triangle.normal);
        const Fixed change = dot(cast.motion, triangle.normal);
        const Fixed reach = cast.mover.reach(triangle.normal);
        if (stays_clear(height, change, reach - touch_tolerance)) return std::nullopt;
        if (stays_clear(height, change * limit, reach + touch_tolerance)) return std::nullopt;
        return advance(cast, triangle, limit);
    }
};

ShearedRay for_triangles(const Cast<Ray>& ray) { return ShearedRay{ray}; }
template <class Mover>
Swept<Mover> for_triangles(const Cast<Mover>& cast) {
    return {cast};
}

template <class Mover>
std::optional<Hit> cast_at(const Mesh& mesh, const Cast<Mover>& cast, Fixed limit, NextItem next_item) {
    const auto prepared = for_triangles(cast);
    std::optional<Hit> best;
    const auto consider = [&](std::uint32_t id) {
        std::optional<Hit> hit = prepared.at(mesh.triangles[id], limit);
        if (!hit) return;
        hit->triangle = id;
        if (!best || comes_before(*hit, *best)) best = hit;
        limit = best->fraction;
    };
    if (next_item == nullptr) {
        for (std::uint32_t id = 0; id < mesh.triangles.size(); ++id) {
            if (mesh.triangles[id].normal != Vec3{}) consider(id);
        }
        return best;
    }
    const Probe probe{cast.mover.centre, cast.mover.reach(), cast.motion};
    Walk walk{mesh.tree.data(), 0, probe};
    while (!(best && cast.any_hit_will_do)) {
        walk.stop_after(limit);
        const std::uint32_t id = next_item(walk);
        if (id == Walk::done) break;
        consider(id);
    }
    return best;
}

void turn_into(const Basis& /*frame*/, Ray& /*ray*/) {}
void turn_into(const Basis& frame, Round& round) { round.axis = frame.to_local(round.axis); }
void turn_into(const Basis& frame, Box& box) {
    box.axes = {frame.to_local(box.axes.x), frame.to_local(box.axes.y), frame.to_local(box.axes.z)};
}

template <class Mover>
std::optional<Hit> cast_in_own_frame(const Placed& target, Cast<Mover> cast, Fixed limit, NextItem next_item) {
    cast.mover.centre -= target.position;
    if (target.turned) {
        cast.mover.centre = target.axes.to_local(cast.mover.centre);
        cast.motion = target.axes.to_local(cast.motion);
        turn_into(target.axes, cast.mover);
    }
    const Solid& solid = *target.solid;
    std::optional<Hit> hit = solid.kind == ShapeKind::mesh ? cast_at(*solid.mesh, cast, limit, next_item)
                             : solid.kind == ShapeKind::box
                                 ? cast_at(OwnBox{solid.core}, cast, limit)
                                 : cast_at(OwnRound{solid.core.z, solid.radius}, cast, limit);
    if (!hit) return hit;
    if (target.turned) {
        hit->point = target.axes.to_world(hit->point);
        hit->normal = target.axes.to_world(hit->normal);
    }
    hit->point += target.position;
    hit->entity = target.entity;
    return hit;
}

}  // namespace

std::optional<Hit> cast_at(const Placed& target, const Cast<Ray>& cast, Fixed limit, NextItem next_item) {
    return cast_in_own_frame(target, cast, limit, next_item);
}
std::optional<Hit> cast_at(const Placed& target, const Cast<Round>& cast, Fixed limit, NextItem next_item) {
    return cast_in_own_frame(target, cast, limit, next_item);
}
std::optional<Hit> cast_at(const Placed& target, const Cast<Box>& cast, Fixed limit, NextItem next_item) {
    return cast_in_own_frame(target, cast, limit, next_item);
}

}  // namespace fixstep::detail
