#include "geometry/cast.hpp"

#include "geometry/edge_cull.hpp"
#include "geometry/rays.hpp"

namespace fixstep::detail {
namespace {

/// Whether a motion from `start` by `change` stays `reach` or more to one side of zero.
///
/// Testing faces first is cheap, and it is what lets a shape glide over the seam between two coplanar faces: neither
/// face's edge is ever looked at.
bool stays_clear(Fixed start, Fixed change, Fixed reach) {
    return start < 0 ? max(start, start + change) <= -reach : min(start, start + change) >= reach;
}

/// Whether a hit counts on a one-way solid, in whose frame both are. Each piece or triangle is judged alone, so that
/// one which the mover is on its way through doesn't hide another that it comes down on.
bool blocks_one_way(const Hit& hit, const Vec3& motion) {
    return hit.normal.z >= one_way_cosine && hit.depth <= one_way_depth && (hit.depth == 0 || motion.z <= 0);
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

/// A moving shape, with the same interface as ShearedRay for testing triangles.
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

/// The same for a sphere or a capsule, which also rules out the triangles that it passes beside.
class SweptRound {
public:
    explicit SweptRound(const Cast<Round>& cast) : cast_(cast), line_(cast.mover.axis * cast.mover.half_length) {}

    [[nodiscard]] FIXSTEP_INLINE std::optional<Hit> at(const Triangle& triangle, Fixed limit) {
        const Round& round = cast_.mover;
        const Fixed height = dot(round.centre - triangle.corners[0], triangle.normal);
        const Fixed change = dot(cast_.motion, triangle.normal), line = dot(line_, triangle.normal);
        const Fixed reach = abs(line) + round.radius;
        if (stays_clear(height, change, reach - touch_tolerance)) return std::nullopt;
        const Fixed limited = change * limit;
        if (stays_clear(height, limited, reach + touch_tolerance)) return std::nullopt;
        if (std::exchange(culled_to_, limit) != limit)
            cull_.emplace(round.centre, line_, round.radius, cast_.motion * limit);
        if (cull_->misses(triangle, {height, line, limited})) return std::nullopt;
        return advance(cast_, triangle, limit);
    }

private:
    const Cast<Round>& cast_;
    Vec3 line_;             ///< From the centre to one end of the segment.
    Fixed culled_to_ = -1;  ///< The limit for which `cull_` was made.
    std::optional<EdgeCull> cull_;
};

/// Brings to the front the triangle that a shape is most likely to meet first, since its hit rules out the others.
template <class Mover>
void put_likeliest_first(const Mesh& mesh, const Cast<Mover>& cast, std::span<std::uint32_t> ids) {
    if constexpr (std::same_as<Mover, Round>) {
        const Round& round = cast.mover;
        const Vec3& face = mesh.triangles[ids.front()].normal;
        const Vec3 normal = is_negative(wide_dot(cast.motion, face)) ? face : -face;
        // A short or glancing motion usually hits no triangle, so the order doesn't matter.
        if (-2 * dot(cast.motion, normal) < round.radius) return;
        const Fixed down = is_negative(wide_dot(round.axis, normal)) ? round.half_length : -round.half_length;
        const Vec3 foot = round.centre + round.axis * down - normal * round.radius;
        for (std::uint32_t& id : ids) {
            if (edges_passed(mesh.triangles[id], foot) == 0) return std::swap(id, ids.front());
        }
    }
}

ShearedRay for_triangles(const Cast<Ray>& ray) { return ShearedRay{ray}; }
SweptRound for_triangles(const Cast<Round>& cast) { return SweptRound{cast}; }
template <class Mover>
Swept<Mover> for_triangles(const Cast<Mover>& cast) {
    return {cast};
}

/// `is_one_way` says whether only the hits that pass blocks_one_way count.
template <class Mover>
std::optional<Hit> cast_at(const Mesh& mesh, const Cast<Mover>& cast, Fixed limit, const TreeTraversal* traversal,
                           bool is_one_way) {
    auto prepared = for_triangles(cast);
    std::optional<Hit> best;
    const auto consider_triangle = [&](std::uint32_t id, const Triangle& triangle) {
        std::optional<Hit> hit = prepared.at(triangle, limit);
        if (!hit || (is_one_way && !blocks_one_way(*hit, cast.motion))) return;
        hit->triangle = id;
        if (!best || comes_before(*hit, *best)) best = hit;
        limit = best->fraction;
    };
    if (const Heightfield* field = mesh.heights.get()) [[unlikely]] {
        field->along(cast.mover.centre, cast.mover.reach(), cast.motion, limit,
                     [&](std::uint32_t id) { consider_triangle(id, field->triangle(id)); });
        return best;
    }
    const auto consider = [&](std::uint32_t id) { consider_triangle(id, mesh.triangles[id]); };
    if (traversal == nullptr) {
        for (std::uint32_t id = 0; id < mesh.triangles.size(); ++id) {
            if (mesh.triangles[id].normal != Vec3{}) consider(id);
        }
        return best;
    }
    std::optional<Probe> own;
    const Probe& probe =
        cast.probe != nullptr ? *cast.probe : own.emplace(cast.mover.centre, cast.mover.reach(), cast.motion);
    traversal->along(probe.branch_of(mesh.tree), mesh.triangles.data(), probe, limit,
                     [&](std::span<std::uint32_t> ids) {
                         if (ids.size() > 1) put_likeliest_first(mesh, cast, ids);
                         for (const std::uint32_t id : ids) {
                             consider(id);
                             if (best && cast.any_hit_will_do) break;
                         }
                         return !(best && cast.any_hit_will_do);
                     });
    return best;
}

template <class Frame>
void turn_into(const Frame& frame, Cast<Ray>& cast) {
    cast.mover.centre = frame.to_local(cast.mover.centre);
    cast.motion = frame.to_local(cast.motion);
}

template <class Frame, class Mover>
void turn_into(const Frame& frame, Cast<Mover>& cast) {
    Mover& mover = cast.mover;
    mover.centre = frame.to_local(mover.centre);
    cast.motion = frame.to_local(cast.motion);
    if constexpr (std::same_as<Mover, Round>) {
        mover.axis = frame.to_local(mover.axis);
    } else {
        mover.axes = {frame.to_local(mover.axes.x), frame.to_local(mover.axes.y), frame.to_local(mover.axes.z)};
    }
}

/// Calls `use` with the cast in a local frame, and transforms the hit back. `axes` is null for an unrotated frame.
template <class Frame, class Mover, class Use>
std::optional<Hit> in_frame(const Vec3& origin, const Frame* axes, const Cast<Mover>& outside, Use use) {
    if (axes == nullptr && origin == Vec3{}) return use(outside);
    Cast<Mover> cast = outside;
    cast.probe = nullptr;
    cast.mover.centre -= origin;
    if (axes != nullptr) turn_into(*axes, cast);
    std::optional<Hit> hit = use(cast);
    if (hit && axes != nullptr) {
        hit->point = axes->to_world(hit->point);
        hit->normal = axes->to_world(hit->normal);
    }
    if (hit) hit->point += origin;
    return hit;
}

/// Whether a point of its own frame is in a piece's core.
bool is_in_core(const Convex& piece, const Vec3& point) {
    if (abs(point.z) > piece.core.z || abs(point.x) > piece.core.x || abs(point.y) > piece.core.y) return false;
    if (piece.form == Form::cylinder)
        return wide_dot({point.x, point.y, 0}, point) <= wide_product(piece.core.x, piece.core.x);
    return piece.form != Form::hull ||
           std::all_of(piece.hull->faces.begin(), piece.hull->faces.end(),
                       [&](const Hull::Face& face) { return dot(point, face.normal) < face.offset; });
}

/// Whether a point that is deep inside the mover is in the piece too. It spares the search for the way out of an
/// overlap.
template <class Mover>
bool surely_overlaps(const Convex& piece, const Mover& mover) {
    if constexpr (std::same_as<Mover, Round>) {
        const Vec3 end = mover.axis * mover.half_length;
        return is_in_core(piece, mover.centre + end) || is_in_core(piece, mover.centre - end) ||
               is_in_core(piece, mover.centre);
    } else if constexpr (std::same_as<Mover, Convex>) {
        return mover.form != Form::hull && is_in_core(piece, mover.centre);
    } else {
        return std::same_as<Mover, Box> && is_in_core(piece, mover.centre);
    }
}

/// The cast is in the piece's own frame.
template <class Mover>
std::optional<Hit> cast_at_piece(const Convex& piece, const Cast<Mover>& cast, Fixed limit) {
    if (cast.any_hit_will_do && surely_overlaps(piece, cast.mover)) return Hit{};
    if (piece.form == Form::box) return cast_at(OwnBox{piece.core}, cast, limit);
    if (piece.form == Form::round) return cast_at(OwnRound{piece.core.z, piece.radius}, cast, limit);
    if (piece.form == Form::cylinder) return cast_at(OwnCylinder{piece.core.x, piece.core.z}, cast, limit);
    return cast_at(Convex{.form = Form::hull, .core = piece.core, .hull = piece.hull}, cast, limit);
}

/// Returns the earliest hit of `cast_one(piece)` over all pieces.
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
std::optional<Hit> cast_in_own_frame(const Proxy& target, const Cast<Mover>& cast, Fixed limit,
                                     const TreeTraversal* traversal) {
    const Solid& solid = *target.solid;
    std::optional<Hit> hit =
        in_frame(target.position, target.turned ? &target : nullptr, cast, [&](const Cast<Mover>& local) {
            const bool is_one_way = solid.one_way && !cast.any_hit_will_do;
            if (solid.kind == ShapeKind::mesh) return cast_at(*solid.mesh, local, limit, traversal, is_one_way);
            if (solid.kind < ShapeKind::hull && !is_one_way) return cast_at_piece(solid.pieces.front(), local, limit);
            return first_of(solid.pieces, [&](const Convex& piece) {
                const std::optional<Hit> met = in_frame(piece.centre, &piece.axes, local, [&](const Cast<Mover>& own) {
                    return cast_at_piece(piece, own, limit);
                });
                return met && is_one_way && !blocks_one_way(*met, local.motion) ? std::nullopt : met;
            });
        });
    if (hit) hit->entity = target.entity;
    return hit;
}

}  // namespace

std::optional<Hit> cast_at(const Proxy& target, const Cast<Ray>& cast, Fixed limit, const TreeTraversal* traversal) {
    return cast_in_own_frame(target, cast, limit, traversal);
}
std::optional<Hit> cast_at(const Proxy& target, const Cast<Round>& cast, Fixed limit, const TreeTraversal* traversal) {
    return cast_in_own_frame(target, cast, limit, traversal);
}
std::optional<Hit> cast_at(const Proxy& target, const Cast<Box>& cast, Fixed limit, const TreeTraversal* traversal) {
    return cast_in_own_frame(target, cast, limit, traversal);
}
std::optional<Hit> cast_at(const Proxy& target, const Cast<Whole>& cast, Fixed limit, const TreeTraversal* traversal) {
    return first_of(cast.mover.solid->pieces, [&](const Convex& piece) {
        const Cast<Convex> one{piece.out_of(cast.mover.centre, cast.mover.axes), cast.motion, cast.inside,
                               cast.any_hit_will_do};
        return cast_in_own_frame(target, one, limit, traversal);
    });
}

}  // namespace fixstep::detail
