// The broad phase of the bodies, and the manifolds of each pair that it finds.
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/projectile.hpp>

#include "collision/space.hpp"
#include "collision/touch.hpp"
#include "dynamics/workspace.hpp"
#include "world/rules_data.hpp"

namespace fixstep::detail {
namespace {

/// Points this near are solved even if they are not closing, since another contact may drive them together.
constexpr Fixed contact_margin = 0.01_fx;
/// The highest lip that a body slides over, unless it is tiny.
constexpr Fixed highest_lip = 0.002_fx;
/// The cosine of the angle within which manifolds of one pair are solved as one: a quarter of a degree, or when there
/// is no more room, eight degrees.
constexpr Fixed same_normal = 0.99999_fx;
constexpr Fixed similar_normal = 0.99_fx;

/// The manifolds of one pair, one for each normal.
class Manifolds {
public:
    [[nodiscard]] std::span<Manifold> all() { return {kept_.data(), size_}; }
    void clear() { size_ = 0; }

    void add(const Manifold& manifold) {
        if (manifold.size == 0) return;
        for (Manifold& kept : all()) {
            if (dot(kept.normal, manifold.normal) > same_normal) return kept.merge(manifold);
        }
        if (size_ < kept_.size()) {
            kept_[size_++] = manifold;
            return;
        }
        Manifold& likest = *std::max_element(kept_.begin(), kept_.end(), [&](const Manifold& a, const Manifold& b) {
            return dot(a.normal, manifold.normal) < dot(b.normal, manifold.normal);
        });
        if (dot(likest.normal, manifold.normal) > similar_normal) return likest.merge(manifold);
        Manifold& shallowest = *std::max_element(kept_.begin(), kept_.end(), [](const Manifold& a, const Manifold& b) {
            return a.deepest().gap < b.deepest().gap;
        });
        if (manifold.deepest().gap < shallowest.deepest().gap) shallowest = manifold;
    }

private:
    std::array<Manifold, 8> kept_;
    std::size_t size_ = 0;
};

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

Extent extent_of(const Triangle& triangle) {
    const auto& [a, b, c] = triangle.corners;
    return {min(a, min(b, c)), max(a, max(b, c))};
}

class PairSearch {
public:
    explicit PairSearch(Dynamics& dynamics)
        : dynamics_(dynamics), world_(dynamics.world), work_(dynamics.work), space_(Access::space(world_)) {}

    void search(std::uint32_t slot) {
        Rigid& own = work_.rigids[slot];
        const bool is_body = own.sort == Rigid::Sort::body;
        if ((own.is_late && !is_body) || space_.find(own.entity) == nullptr || own.solid->responses.blocked == 0)
            return;
        own.has_searched = true;
        // Whatever is behind a wall is safe from it.
        if (is_body && max_norm(own.motion) > half(own.solid->bulk.inner_radius))
            own.motion *= dynamics_.free_share(own, own.motion);

        const Extent box = own.swept.swept({}, contact_margin + character_skin);
        work_.neighbours.clear();
        const auto consider = [&](const Placed& other) {
            if (is_own_pair(own, other, box)) work_.neighbours.push_back(&other);
        };
        if (is_body) space_.for_each_near(box, true, consider);
        space_.for_each_near(box.swept({}, own.pace), false, consider);
        std::sort(work_.neighbours.begin(), work_.neighbours.end(),
                  [](const Placed* a, const Placed* b) { return a->entity < b->entity; });
        for (const Placed* other : work_.neighbours) try_pair(own, *other);
    }

private:
    [[nodiscard]] const Rigid* rigid_of(Entity entity) const {
        return is_static(entity) || work_.slots[entity.index] == 0 ? nullptr : &work_.rigids[work_.slots[entity.index]];
    }

    /// A pair is the business of its faster member, who alone looks far enough to be sure of finding it.
    [[nodiscard]] bool is_own_pair(const Rigid& own, const Placed& other, const Extent& box) const {
        if (std::min(own.solid->responses.to(other.solid->channel), other.solid->responses.to(own.solid->channel)) !=
            Response::block)
            return false;
        const Rigid* rigid = rigid_of(other.entity);
        if (rigid == nullptr || rigid->is_late)
            return (rigid == nullptr || !rigid->has_searched) && box.meets(other.extent());
        const bool is_faster = own.pace > rigid->pace || (own.pace == rigid->pace && own.entity < rigid->entity);
        return !own.is_late && is_faster && box.meets(rigid->swept);
    }

    [[nodiscard]] bool collide(const Party& a, const Party& b) const {
        if (!a.is_body) return false;
        const std::pair pair{std::min(a.entity, b.entity), std::max(a.entity, b.entity)};
        if (std::binary_search(work_.unbumped.begin(), work_.unbumped.end(), pair)) return false;
        return b.is_body || is_static(b.entity) ||
               (world_.find<Projectile>(b.entity) == nullptr && !is_attached_to(world_, b.entity, a.entity));
    }

    [[nodiscard]] Outlook outlook_of(const Party& a, const Party& b) const {
        static const Rigid at_rest{.radius = Fixed::highest()};
        const Rigid& of_a = a.rigid != nullptr ? *a.rigid : at_rest;
        const Rigid& of_b = b.rigid != nullptr ? *b.rigid : at_rest;
        // The smaller one is as good as a point to the larger, whose turning moves it as a whole.
        const Fixed radius_a = a.rigid != nullptr ? of_a.radius : a.solid.bulk.radius;
        const bool a_is_smaller = !b.is_body || radius_a <= (b.rigid != nullptr ? of_b.radius : b.solid.bulk.radius);
        const Vec3 carried =
            a_is_smaller ? -cross(of_b.tumble, a.position - of_b.centre) : cross(of_a.tumble, b.position - of_a.centre);
        const Fixed sway = min(length(of_a.tumble - of_b.tumble), 1) * (a_is_smaller ? radius_a : b.solid.bulk.radius);
        // What is near enough to wake a sleeper must be well within what joins the two, or they would wake each other
        // by turns.
        const bool has_sleeper = a.rigid == nullptr || (b.is_body && b.rigid == nullptr);
        const Fixed margin = has_sleeper ? half(contact_margin) : contact_margin + max_norm(of_a.sag - of_b.sag);
        return {of_a.motion - of_b.motion + carried, margin + sway,
                b.is_body ? 0 : min(highest_lip, a.solid.bulk.inner_radius * 0.1_fx)};
    }

    void touch_mesh(const Convex& in_world, const Party& b, Outlook outlook) {
        const Convex piece = in_world.into(b.position, b.axes);
        outlook.motion = b.axes.to_local(outlook.motion);
        const Mesh& mesh = *b.solid.mesh;
        const Extent box = piece.extent().swept(outlook.motion, outlook.margin);
        work_.triangles.clear();
        space_.for_each_near(box, mesh, [&](std::uint32_t id) {
            if (box.meets(extent_of(mesh.triangles[id]))) work_.triangles.push_back(id);
        });
        std::sort(work_.triangles.begin(), work_.triangles.end());
        for (const std::uint32_t id : work_.triangles) {
            Manifold manifold = touch(piece, mesh.triangles[id], mesh.seams[id], outlook);
            if (manifold.size == 0) continue;
            manifold.normal = b.axes.to_world(manifold.normal);
            for (ContactPoint& point : manifold.all())
                point = {b.position + b.axes.to_world(point.on_a), b.position + b.axes.to_world(point.on_b), point.gap};
            found_.add(manifold);
        }
    }

    void touch_solids(const Party& a, const Party& b, Fixed skin) {
        const Outlook outlook = outlook_of(a, b);
        const bool has_parts = a.solid.pieces.size() + b.solid.pieces.size() > 2;
        found_.clear();
        for (const Convex& of_a : a.solid.pieces) {
            const Convex piece = of_a.out_of(a.position, a.axes);
            if (b.solid.mesh) touch_mesh(piece, b, outlook);
            for (const Convex& of_b : b.solid.pieces) {
                Convex other = of_b.out_of(b.position, b.axes);
                other.radius += skin;
                if (!has_parts || piece.extent().swept(outlook.motion, outlook.margin).meets(other.extent()))
                    found_.add(touch(piece, other, outlook));
            }
        }
    }

    void try_pair(const Rigid& own, const Placed& placed) {
        const Rigid* rigid = rigid_of(placed.entity);
        const Party first = Party::of(own);
        const Party second = rigid != nullptr ? Party::of(*rigid)
                                              : Party{placed.entity, *placed.solid, placed.position,
                                                      placed.axes,   nullptr,       is_dynamic(world_, placed.entity)};
        const bool in_order = first.is_body && (!second.is_body || first.entity < second.entity);
        const Party& a = in_order ? first : second;
        const Party& b = in_order ? second : first;
        if (!collide(a, b)) return;
        const bool is_character = !b.is_body && !is_static(b.entity) && world_.find<Character>(b.entity) != nullptr;
        touch_solids(a, b, is_character && b.solid.kind == ShapeKind::capsule ? character_skin : 0);
        if (found_.all().empty()) return;

        const std::uint32_t slot_a = dynamics_.enlist(a.entity, true), slot_b = dynamics_.enlist(b.entity, true);
        // A character rides on its ground, and only weighs on it.
        if (is_character && world_.find<Character>(b.entity)->ground == a.entity) return;
        const Fixed friction = a.solid.friction == b.solid.friction
                                   ? a.solid.friction
                                   : sqrt(wide_product(a.solid.friction, b.solid.friction));
        for (const Manifold& manifold : found_.all()) {
            if (work_.touches.size() == work_.most_touches) return Access::report_overflow<Role::list, Contact>(world_);
            Touch& added = work_.touches.emplace_back(Touch{a.entity, b.entity, slot_a, slot_b, b.is_body, friction,
                                                            max(a.solid.bounciness, b.solid.bounciness), manifold});
            if (work_.rigids[slot_b].sort == Rigid::Sort::character) dynamics_.lean_on(added);
            if (!b.is_body && -4 * manifold.deepest().gap > a.solid.bulk.inner_radius)
                work_.rigids[slot_a].is_squeezed = true;
        }
    }

    Dynamics& dynamics_;
    World& world_;
    Workspace& work_;
    const Space& space_;
    Manifolds found_;
};

bool is_no_wall(const World& world, Entity entity, Entity body) {
    return world.find<Body>(entity) != nullptr || world.find<Projectile>(entity) != nullptr ||
           world.find<Character>(entity) != nullptr || world.travel(entity) != Vec3{} ||
           is_attached_to(world, entity, body);
}

}  // namespace

void Dynamics::find_touches() {
    PairSearch pairs{*this};
    std::uint32_t slot = 1;
    do {
        for (; slot < work.rigids.size(); ++slot) pairs.search(slot);
    } while (enlist_joined() || wake_marked());
}

Fixed Dynamics::free_share(const Rigid& body, const Vec3& motion) const {
    const Bulk& bulk = body.solid->bulk;
    if (!world.is_enabled<Collider>(body.entity)) return 1;
    const Filter filter{body.solid->channel, body.solid->responses, body.entity, Response::block, {}, is_no_wall};
    const Transform heart{body.at.position + body.axes.to_world(bulk.heart), {}};
    const std::optional<Hit> hit =
        sweep(world, Shape::sphere(half(bulk.inner_radius)), heart, motion, filter, Inside::may_leave);
    if (!hit) return 1;
    const std::pair pair{std::min(body.entity, hit->entity), std::max(body.entity, hit->entity)};
    return std::binary_search(work.unbumped.begin(), work.unbumped.end(), pair) ? 1 : hit->fraction;
}

}  // namespace fixstep::detail
