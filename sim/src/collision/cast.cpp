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

template <class Target, class Mover>
std::optional<Hit> cast_at(const Target& target, const Cast<Mover>& cast,
                           Fixed limit) requires(!std::same_as<Mover, Ray>) {
    return advance(cast, target, limit);
}

template <class Mover>
std::optional<Hit> cast_at(const OwnBox& target, const Cast<Mover>& cast,
                           Fixed limit) requires(!std::same_as<Mover, Ray>) {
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
template <class Mover>
void turn_into(const Basis& frame, Mover& mover) {
    mover.axes = {frame.to_local(mover.axes.x), frame.to_local(mover.axes.y), frame.to_local(mover.axes.z)};
}

/// Gives `use` the cast as seen from a frame, and takes its hit back out. `axes` may be null for the same axes.
template <class Mover, class Use>
std::optional<Hit> in_frame(const Vec3& origin, const Basis* axes, Cast<Mover> cast, Use use) {
    cast.mover.centre -= origin;
    if (axes != nullptr) {
        cast.mover.centre = axes->to_local(cast.mover.centre);
        cast.motion = axes->to_local(cast.motion);
        turn_into(*axes, cast.mover);
    }
    std::optional<Hit> hit = use(cast);
    if (hit && axes != nullptr) {
        hit->point = axes->to_world(hit->point);
        hit->normal = axes->to_world(hit->normal);
    }
    if (hit) hit->point += origin;
    return hit;
}

/// The cast is in the piece's own frame.
template <class Mover>
std::optional<Hit> cast_at_piece(const Convex& piece, const Cast<Mover>& cast, Fixed limit) {
    if (piece.form == Form::box) return cast_at(OwnBox{piece.core}, cast, limit);
    if (piece.form == Form::round) return cast_at(OwnRound{piece.core.z, piece.radius}, cast, limit);
    if (piece.form == Form::cylinder) return cast_at(OwnCylinder{piece.core.x, piece.core.z}, cast, limit);
    return cast_at(Convex{.form = Form::hull, .core = piece.core, .hull = piece.hull}, cast, limit);
}

/// The first of the hits that `cast_one(piece)` gives.
template <class CastOne>
std::optional<Hit> first_of(std::span<const Convex> pieces, CastOne cast_one) {
    std::optional<Hit> first;
    for (const Convex& piece : pieces) {
        const std::optional<Hit> hit = cast_one(piece);
        if (hit && (!first || comes_before(*hit, *first))) first = hit;
    }
    return first;
}

template <class Mover>
std::optional<Hit> cast_in_own_frame(const Placed& target, const Cast<Mover>& cast, Fixed limit, NextItem next_item) {
    const Solid& solid = *target.solid;
    std::optional<Hit> hit =
        in_frame(target.position, target.turned ? &target.axes : nullptr, cast, [&](const Cast<Mover>& local) {
            if (solid.kind == ShapeKind::mesh) return cast_at(*solid.mesh, local, limit, next_item);
            if (solid.kind < ShapeKind::hull) return cast_at_piece(solid.pieces.front(), local, limit);
            return first_of(solid.pieces, [&](const Convex& piece) {
                return in_frame(piece.centre, &piece.axes, local,
                                [&](const Cast<Mover>& own) { return cast_at_piece(piece, own, limit); });
            });
        });
    if (hit) hit->entity = target.entity;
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
std::optional<Hit> cast_at(const Placed& target, const Cast<Whole>& cast, Fixed limit, NextItem next_item) {
    return first_of(cast.mover.solid->pieces, [&](const Convex& piece) {
        const Cast<Convex> one{piece.out_of(cast.mover.centre, cast.mover.axes), cast.motion, cast.inside,
                               cast.any_hit_will_do};
        return cast_in_own_frame(target, one, limit, next_item);
    });
}

}  // namespace fixstep::detail
