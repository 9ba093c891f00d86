#include "physics/supports.hpp"

#include <fixstep/core/static_vector.hpp>
#include "physics/contact_rows.hpp"
#include "physics/manifold_reuse.hpp"

namespace fixstep::detail {
namespace {

/// Shares of the smaller body's radius. A pair that moves farther in a tick is not coming to rest, and a corner that is
/// higher will not come down in one.
constexpr Fixed settling_share = 0.025_fx;
constexpr Fixed guarded_share = 0.1_fx;
/// As turn_since measures it: about six degrees.
constexpr Fixed settling_turn = 0.01_fx;
/// The cosine within which a side faces the other shape.
constexpr Fixed facing_side = 0.99_fx;
/// A ray at a corner itself might just miss, so it is cast at this share of the way out to it.
constexpr Fixed inside_corner = 0.98_fx;

class Supports {
public:
    Supports(const ContactBody& a, const ContactBody& b, const BroadPhase& broad_phase)
        : a_(a),
          b_(b),
          broad_phase_(broad_phase),
          smaller_(b.is_body && b.body->radius < a.body->radius ? *b.body : *a.body),
          motion_(max_norm(a.body->motion - b.body_or_rest().motion) + a.body->sway + b.body_or_rest().sway) {}

    /// The widest four corners of the sides that face each other along `normal`.
    [[nodiscard]] Manifold outline(const Vec3& normal) const {
        StaticVector<ContactPoint, Manifold::most_candidates> points;
        const Fixed reach = min(smaller_.radius * guarded_share + motion_, smaller_.radius) + contact_margin;
        const auto add_corners = [&](const Convex& piece, const Hull::Face& side) {
            const std::size_t count = std::min(side.corners.size(), Feature::most_corners);
            for (std::size_t i = 0; i < count && !points.full(); ++i) {
                const Vec3 corner = piece.hull->vertices[side.corners[i * side.corners.size() / count]] * inside_corner;
                if (const auto point = sound(piece.centre + piece.axes.to_world(corner), normal, reach))
                    points.push_back(*point);
            }
        };
        for (const ContactBody* own : {&a_, &b_}) {
            for (const Convex& piece : own->solid.pieces) {
                if (piece.form != Form::hull || piece.hull->sides.empty()) continue;
                const Convex placed = piece.out_of(own->position, own->axes);
                const Vec3 outwards = placed.axes.to_local(own == &a_ ? -normal : normal);
                for (const Hull::Face& side : piece.hull->sides) {
                    if (dot(side.normal, outwards) > facing_side) add_corners(placed, side);
                }
            }
        }
        Manifold manifold{normal};
        manifold.keep_best_of(points);
        return manifold;
    }

    [[nodiscard]] bool is_settling() const { return motion_ <= smaller_.radius * settling_share; }

    /// Offers the points of an old contact that none of `found` has to the one that is most like it.
    void hand_on(const Contact& contact, std::span<Manifold> found) const {
        const auto heir = std::find_if(found.begin(), found.end(), [&](const Manifold& manifold) {
            return turn_since(contact, manifold.normal) < settling_turn;
        });
        if (heir == found.end()) return;
        const Fixed near = smaller_.radius * settling_share + motion_;
        StaticVector<ContactPoint, 2 * Manifold::most_points> points;
        for (std::size_t i = 0; i < std::min<std::size_t>(contact.size, Manifold::most_points); ++i) {
            const Vec3 place = place_of(contact, i, smaller_);
            const auto is_there = [&](const ContactPoint& point) { return max_norm(point.on_a - place) < near; };
            const auto has_it = [&](const Manifold& each) {
                return std::any_of(each.all().begin(), each.all().end(), is_there);
            };
            if (std::any_of(found.begin(), found.end(), has_it)) continue;
            std::optional<ContactPoint> point = sound(place, heir->normal, near + contact_margin);
            if (!point)
                point = sound(smaller_.centre + (place - smaller_.centre) * inside_corner, heir->normal,
                              near + contact_margin);
            if (point && point->gap < contact_margin && !is_held_up(*point, *heir)) points.push_back(*point);
        }
        if (points.empty()) return;
        points.append(heir->all());
        heir->keep_best_of(points, true);
    }

private:
    /// Whether a manifold of four level points leaves no need for another.
    static bool is_held_up(const ContactPoint& point, const Manifold& manifold) {
        return manifold.size == Manifold::most_points &&
               std::all_of(manifold.all().begin(), manifold.all().end(),
                           [&](const ContactPoint& own) { return own.gap < point.gap + half(missed_depth); });
    }

    /// Measures the gap between the true surfaces at a place, with a ray at each from `reach` away.
    [[nodiscard]] std::optional<ContactPoint> sound(const Vec3& place, const Vec3& normal, Fixed reach) const {
        const auto surface_of = [&](const ContactBody& own, const Vec3& way) -> std::optional<Vec3> {
            Proxy proxy;
            proxy.solid = &own.solid;
            proxy.position = own.position;
            proxy.axes = own.axes;
            proxy.turned = proxy.tilted = true;
            const auto hit = cast_at(proxy, Cast<Ray>{{place - way}, way + way}, 1, broad_phase_.traversal());
            return hit && hit->fraction != 0 ? std::optional{hit->point} : std::nullopt;
        };
        const std::optional<Vec3> on_b = surface_of(b_, normal * -reach);
        const std::optional<Vec3> on_a = on_b ? surface_of(a_, normal * reach) : std::nullopt;
        if (!on_a || !on_b) return std::nullopt;
        return ContactPoint{*on_a, *on_b, dot(*on_a - *on_b, normal)};
    }

    const ContactBody& a_;
    const ContactBody& b_;
    const BroadPhase& broad_phase_;
    const SolverBody& smaller_;
    Fixed motion_;  ///< The most that a point of one moves against the other in this tick.
};

bool is_round(const Solid& solid) { return solid.kind == ShapeKind::sphere || solid.kind == ShapeKind::capsule; }

}  // namespace

void add_supports(const ContactBody& a, const ContactBody& b, std::span<const Contact> before,
                  const BroadPhase& broad_phase, ContactFinder& finder, std::size_t first) {
    if (is_round(a.solid) || is_round(b.solid) || a.body == nullptr || (b.is_body && b.body == nullptr) ||
        finder.manifolds.size() == first + ContactFinder::most_manifolds)
        return;
    const Supports supports{a, b, broad_phase};
    const Manifold guard = supports.outline(finder.manifolds[first].normal);
    if (guard.size == 0) return;
    finder.manifolds.add() = guard;
    if (!supports.is_settling()) return;
    for (const Contact& contact : contacts_of(a.entity, b.entity, before))
        supports.hand_on(contact, std::span{finder.manifolds}.subspan(first));
}

}  // namespace fixstep::detail
