// The bodies' narrow phase: builds the manifolds of a pair of colliders from those of their pieces and triangles.
#include "physics/narrow_phase.hpp"

#include <fixstep/core/static_vector.hpp>
#include "geometry/collide.hpp"
#include "geometry/edge_cull.hpp"

namespace fixstep::detail {
namespace {

/// The highest ledge that a body slides over without catching. A tiny body gets less.
constexpr Fixed highest_lip = 0.002_fx;
/// Cosines of the angle within which two manifolds of a pair are merged: a quarter of a degree, or eight degrees once
/// the pair has no room for more manifolds.
constexpr Fixed same_normal = 0.99999_fx;
constexpr Fixed similar_normal = 0.99_fx;

SpeculativeParams speculation_for(const ContactBody& a, const ContactBody& b) {
    const SolverBody& of_a = a.body_or_rest();
    const SolverBody& of_b = b.body_or_rest();
    // Treat the smaller body as a point, which the larger body's rotation moves as a whole.
    const Fixed radius_a = a.body != nullptr ? of_a.radius : a.solid.mass_properties.radius;
    const bool a_is_smaller =
        !b.is_body || radius_a <= (b.body != nullptr ? of_b.radius : b.solid.mass_properties.radius);
    const SolverBody& larger = a_is_smaller ? of_b : of_a;
    const Vec3 carried = larger.tumble == Vec3{}
                             ? Vec3{}
                             : cross(larger.tumble, a_is_smaller ? of_b.centre - a.position : b.position - of_a.centre);
    const Fixed sway =
        min(rough_length(of_a.tumble - of_b.tumble), 1) * (a_is_smaller ? radius_a : b.solid.mass_properties.radius);
    // The margin that wakes a sleeper must be well within the margin that links two bodies into an island, or they
    // would wake each other in turn.
    const bool has_sleeper = a.body == nullptr || (b.is_body && b.body == nullptr);
    const Fixed margin = has_sleeper ? half(contact_margin) : contact_margin + max_norm(of_a.sag - of_b.sag);
    return {of_a.motion - of_b.motion + carried, margin + sway + of_a.jolt + of_b.jolt,
            b.is_body ? 0 : min(highest_lip, a.solid.mass_properties.inner_radius * 0.1_fx)};
}

/// Collects the manifolds of one pair at the end of a ContactFinder's list, merging those with similar normals.
class Manifolds {
public:
    explicit Manifolds(ReusedVector<Manifold>& all) : all_(all), first_(all.size()) {}

    void add(const Manifold& manifold) {
        if (manifold.size == 0) return;
        const std::span<Manifold> own{all_.begin() + first_, all_.end()};
        for (Manifold& kept : own) {
            if (dot(kept.normal, manifold.normal) > same_normal) return kept.merge(manifold);
        }
        if (own.size() < ContactFinder::most_manifolds) {
            Manifold& added = all_.add();
            added.normal = manifold.normal;
            for (added.size = 0; added.size < manifold.size; ++added.size)
                added.points[added.size] = manifold.points[added.size];
            added.simplex = manifold.simplex;
            added.wear = 0;
            return;
        }
        Manifold& likest = *std::max_element(own.begin(), own.end(), [&](const Manifold& a, const Manifold& b) {
            return dot(a.normal, manifold.normal) < dot(b.normal, manifold.normal);
        });
        if (dot(likest.normal, manifold.normal) > similar_normal) return likest.merge(manifold);
        Manifold& shallowest = *std::max_element(own.begin(), own.end(), [](const Manifold& a, const Manifold& b) {
            return a.deepest().gap < b.deepest().gap;
        });
        if (manifold.deepest().gap < shallowest.deepest().gap) shallowest = manifold;
    }

private:
    ReusedVector<Manifold>& all_;
    std::size_t first_;
};

/// Tells which triangles a piece may touch in this tick.
class TriangleCull {
public:
    TriangleCull(const Convex& piece, Fixed outer_radius, const SpeculativeParams& speculative)
        : piece_(piece),
          speculative_(speculative),
          is_round_(piece.form == Form::round),
          line_(is_round_ ? piece.axes.z * piece.core.z : Vec3{}),
          radius_((is_round_ ? piece.radius : outer_radius) + speculative.margin),
          edges_(piece.centre, line_, radius_, speculative.motion) {}

    [[nodiscard]] bool may_touch(const Triangle& triangle) const {
        const Fixed height = dot(piece_.centre - triangle.corners[0], triangle.normal),
                    rise = dot(speculative_.motion, triangle.normal),
                    line = is_round_ ? dot(line_, triangle.normal) : 0;
        const Fixed least = abs(height) + min(height < 0 ? -rise : rise, 0);
        return least <= radius_ + abs(line) && !edges_.misses(triangle, {height, line, rise}) &&
               (is_round_ || least <= piece_.reach(triangle.normal) + speculative_.margin);
    }

private:
    const Convex& piece_;
    const SpeculativeParams& speculative_;
    bool is_round_;
    Vec3 line_;  ///< With `radius_`, a capsule that holds the piece and its margin.
    Fixed radius_;
    EdgeCull edges_;
};

void collide_with_mesh(Convex piece, const ContactBody& b, SpeculativeParams speculative, const BroadPhase& broad_phase,
                       std::vector<std::uint32_t>& near, Manifolds& found) {
    const bool is_turned = b.axes.x != Basis{}.x || b.axes.y != Basis{}.y || b.axes.z != Basis{}.z;
    if (is_turned) {
        piece = piece.into(b.position, b.axes);
        speculative.motion = b.axes.to_local(speculative.motion);
    } else {
        piece.centre -= b.position;
    }
    const auto to_world = [&](const Vec3& v) { return is_turned ? b.axes.to_world(v) : v; };
    const auto add = [&](Manifold& manifold) {
        if (manifold.size == 0) return;
        manifold.normal = to_world(manifold.normal);
        for (ContactPoint& point : manifold.all())
            point = {b.position + to_world(point.on_a), b.position + to_world(point.on_b), point.gap};
        found.add(manifold);
    };

    const Mesh& mesh = *b.solid.mesh;
    const Fixed radius = piece.outer_radius();
    const Vec3 reach = min(piece.reach(), {radius, radius, radius});
    const Aabb box = Aabb{piece.centre - reach, piece.centre + reach}.swept(speculative.motion, speculative.margin);
    near.clear();
    TriangleRoom room;
    const TriangleCull cull{piece, radius, speculative};
    broad_phase.for_each_near(box, mesh, [&](std::uint32_t id) {
        if (near.size() < limits::triangles && cull.may_touch(mesh.triangle(id, room))) near.push_back(id);
    });
    if (near.empty()) return;
    std::sort(near.begin(), near.end());
    if (Manifold one; collide_with_ground(piece, mesh, near, speculative, one)) return add(one);
    for (const std::uint32_t id : near) {
        const Triangle& triangle = mesh.triangle(id, room);
        Manifold manifold = collide_pieces(piece, triangle, mesh.seams_of(id, triangle), speculative);
        add(manifold);
    }
}

/// Whether two spheres, one of which moves, stay farther apart than the margin. It may miss that they do.
bool stay_apart(const Vec3& offset, Fixed radii, const SpeculativeParams& speculative) {
    const Vec3 midway = offset + half(speculative.motion);
    const Fixed reach = radii + speculative.margin + half(rough_length(speculative.motion));
    return wide_dot(midway, midway) > wide_product(reach, reach);
}

SearchHint hint_for(const ContactBody& a, const ContactBody& b, std::uint8_t pieces, std::span<const Contact> before) {
    for (const Contact& contact : before) {
        if (contact.a != a.entity) break;
        if (contact.b == b.entity && contact.simplex.pieces == pieces)
            return {contact.simplex, unpacked(contact.normal)};
    }
    return {};
}

struct Sphere {
    Vec3 centre;
    Fixed radius;
};

}  // namespace

void find_straight_manifolds(const ContactBody& a, const ContactBody& b, Fixed skin, std::span<const Contact> before,
                             const BroadPhase& broad_phase, ContactFinder& finder) {
    const SpeculativeParams speculative = speculation_for(a, b);
    const bool has_parts = a.solid.pieces.size() + b.solid.pieces.size() > 2;
    const auto centre_of = [](const ContactBody& owner, const Convex& piece) {
        return piece.centre == Vec3{} ? owner.position : owner.position + owner.axes.to_world(piece.centre);
    };
    StaticVector<Sphere, 16> spheres_of_b;
    for (std::size_t j = 0; j < b.solid.pieces.size() && has_parts; ++j)
        spheres_of_b.push_back({centre_of(b, b.solid.pieces[j]), b.solid.pieces[j].outer_radius() + skin});
    Manifolds found{finder.manifolds};
    for (std::size_t i = 0; i < a.solid.pieces.size(); ++i) {
        std::uint64_t near = has_parts ? 0 : b.solid.pieces.size();
        if (has_parts) {
            const Vec3 centre = centre_of(a, a.solid.pieces[i]);
            const Fixed radius = a.solid.pieces[i].outer_radius();
            for (std::size_t j = 0; j < spheres_of_b.size(); ++j)
                near |= stay_apart(centre - spheres_of_b[j].centre, radius + spheres_of_b[j].radius, speculative)
                            ? 0
                            : 1U << j;
        }
        if (near == 0 && !b.solid.mesh) continue;
        const Convex piece = a.solid.pieces[i].out_of(a.position, a.axes);
        if (b.solid.mesh) collide_with_mesh(piece, b, speculative, broad_phase, finder.triangles, found);
        for (; near != 0; near &= near - 1) {
            const auto j = static_cast<std::size_t>(std::countr_zero(near));
            const Convex& own = b.solid.pieces[j];
            Convex other = own.out_of(b.position, b.axes);
            other.radius += skin;
            const auto pieces = static_cast<std::uint8_t>(i + 16 * j);
            const bool needs_no_hint = piece.form == other.form && piece.form <= Form::box;
            Manifold manifold = collide_pieces(piece, other, speculative,
                                               needs_no_hint ? SearchHint{} : hint_for(a, b, pieces, before));
            manifold.simplex.pieces = pieces;
            if (manifold.size != 0) found.add(manifold);
        }
    }
}

}  // namespace fixstep::detail
