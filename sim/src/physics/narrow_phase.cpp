// The bodies' narrow phase: builds the manifolds of a pair of colliders from those of their pieces and triangles.
#include "physics/narrow_phase.hpp"

#include "geometry/collide.hpp"

namespace fixstep::detail {
namespace {

/// The highest ledge that a body slides over without catching. A tiny body gets less.
constexpr Fixed highest_lip = 0.002_fx;
/// Cosines of the angle within which two manifolds of a pair are merged: a quarter of a degree, or eight degrees once
/// the pair has no room for more manifolds.
constexpr Fixed same_normal = 0.99999_fx;
constexpr Fixed similar_normal = 0.99_fx;

SpeculativeParams speculation_for(const ContactBody& a, const ContactBody& b) {
    static constexpr SolverBody at_rest{};
    const SolverBody& of_a = a.body != nullptr ? *a.body : at_rest;
    const SolverBody& of_b = b.body != nullptr ? *b.body : at_rest;
    // Treat the smaller body as a point, which the larger body's rotation moves as a whole.
    const Fixed radius_a = a.body != nullptr ? of_a.radius : a.solid.mass_properties.radius;
    const bool a_is_smaller =
        !b.is_body || radius_a <= (b.body != nullptr ? of_b.radius : b.solid.mass_properties.radius);
    const Vec3 carried =
        a_is_smaller ? -cross(of_b.tumble, a.position - of_b.centre) : cross(of_a.tumble, b.position - of_a.centre);
    const Fixed sway =
        min(rough_length(of_a.tumble - of_b.tumble), 1) * (a_is_smaller ? radius_a : b.solid.mass_properties.radius);
    // The margin that wakes a sleeper must be well within the margin that links two bodies into an island, or they
    // would wake each other in turn.
    const bool has_sleeper = a.body == nullptr || (b.is_body && b.body == nullptr);
    const Fixed margin = has_sleeper ? half(contact_margin) : contact_margin + max_norm(of_a.sag - of_b.sag);
    return {of_a.motion - of_b.motion + carried, margin + sway,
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
            all_.add() = manifold;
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
    const Aabb box = piece.aabb().swept(speculative.motion, speculative.margin);
    near.clear();
    broad_phase.for_each_near(box, mesh, [&](std::uint32_t id) { near.push_back(id); });
    std::sort(near.begin(), near.end());
    if (Manifold one; collide_with_ground(piece, mesh, near, speculative, one)) return add(one);
    for (const std::uint32_t id : near) {
        Manifold manifold = collide_pieces(piece, mesh.triangles[id], mesh.seams[id], speculative);
        add(manifold);
    }
}

}  // namespace

void find_manifolds(const ContactBody& a, const ContactBody& b, Fixed skin, const BroadPhase& broad_phase,
                    ContactFinder& finder) {
    const SpeculativeParams speculative = speculation_for(a, b);
    const bool has_parts = a.solid.pieces.size() + b.solid.pieces.size() > 2;
    Manifolds found{finder.manifolds};
    for (const Convex& of_a : a.solid.pieces) {
        const Convex piece = of_a.out_of(a.position, a.axes);
        if (b.solid.mesh) collide_with_mesh(piece, b, speculative, broad_phase, finder.triangles, found);
        for (const Convex& of_b : b.solid.pieces) {
            Convex other = of_b.out_of(b.position, b.axes);
            other.radius += skin;
            if (!has_parts || piece.aabb().swept(speculative.motion, speculative.margin).meets(other.aabb()))
                found.add(collide_pieces(piece, other, speculative));
        }
    }
}

}  // namespace fixstep::detail
