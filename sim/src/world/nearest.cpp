// The point of a collider that is nearest to a given one.
#include <fixstep/sim/queries.hpp>

#include "world/broad_phase.hpp"

namespace fixstep {
namespace detail {
namespace {

class MeshSearch {
public:
    MeshSearch(const Mesh& mesh, const Round& point)
        : mesh_(mesh), point_(point), cell_(Bounds::round(point.centre, point.centre)) {}

    Separation everywhere() {
        for (std::uint32_t id = 0; id < mesh_.triangles.size(); ++id) {
            if (mesh_.triangles[id].normal != Vec3{}) consider(id);
        }
        return best_;
    }

    /// Searches a subtree, nearest boxes first, skipping any that is farther than the best so far.
    Separation below(std::uint32_t index) {
        const Node& node = mesh_.tree.whole().nodes[index];
        std::array<std::pair<std::int64_t, std::size_t>, lanes> order;
        for (std::size_t lane = 0; lane < lanes; ++lane) order[lane] = {squared_cells_to(node.bounds(lane)), lane};
        std::sort(order.begin(), order.end());
        for (const auto& [squared_cells, lane] : order) {
            const std::int64_t reach = std::min<std::int64_t>(best_.gap.raw() >> grid_shift, INT32_MAX) + 1;
            if (squared_cells > reach * reach) break;
            const std::uint32_t child = node.children[lane];
            if ((child & Node::item_bit) != 0) {
                consider(child & ~Node::item_bit);
            } else {
                below(child);
            }
        }
        return best_;
    }

    Separation over_heights() {
        const Vec3& at = point_.centre;
        const auto may_be_nearer = [&](const Aabb& box) {
            return length(max(max(box.low - at, at - box.high), Vec3{})) - touch_tolerance <= best_.gap;
        };
        mesh_.heights->search(at, may_be_nearer, [&](std::uint32_t id) { consider(id); });
        return best_;
    }

private:
    [[nodiscard]] std::int64_t squared_cells_to(const Bounds& box) const {
        if (box == Bounds{}) return INT64_MAX;
        std::int64_t sum = 0;
        for (std::size_t i = 0; i < box.planes.size(); ++i) {
            const std::int64_t beyond = std::max(0, box.planes[i] + cell_.planes[(i + 3) % 6]);
            sum += beyond * beyond;
        }
        return sum;
    }

    void consider(std::uint32_t id) {
        const Separation found = separation(point_, mesh_.triangle(id, room_));
        if (std::pair{found.gap, id} >= std::pair{best_.gap, best_id_}) return;
        best_ = found;
        best_id_ = id;
    }

    const Mesh& mesh_;
    TriangleRoom room_;
    Round point_;
    Bounds cell_;
    Separation best_{Fixed::highest(), {}, {}};
    std::uint32_t best_id_ = 0;
};

/// `point` and the result are in the piece's own frame.
Separation separation_from(const Convex& piece, const Round& point) {
    if (piece.form == Form::box) return separation(point, OwnBox{piece.core});
    if (piece.form == Form::round) return separation(point, OwnRound{piece.core.z, piece.radius});
    if (piece.form == Form::cylinder) return separation(point, OwnCylinder{piece.core.x, piece.core.z});
    const Separation found = separation(point, Convex{.form = Form::hull, .core = piece.core, .hull = piece.hull});
    return {found.gap, found.normal, point.centre - found.normal * found.gap};
}

Separation separation_from(const Solid& solid, const Round& point, bool use_tree) {
    Separation best{Fixed::highest(), {}, {}};
    for (const Convex& piece : solid.pieces) {
        const Separation found =
            separation_from(piece, {piece.axes.to_local(point.centre - piece.centre), point.axis, 0, 0});
        if (found.gap < best.gap)
            best = {found.gap, piece.axes.to_world(found.normal), piece.centre + piece.axes.to_world(found.point)};
    }
    if (!solid.mesh) return best;
    MeshSearch search{*solid.mesh, point};
    if (solid.mesh->heights) return search.over_heights();
    return use_tree ? search.below(0) : search.everywhere();
}

}  // namespace
}  // namespace detail

std::optional<Nearest> nearest_point(const World& world, Entity entity, const Vec3& position) {
    const detail::BroadPhase& broad_phase = detail::broad_phase_of(world);
    const detail::Proxy* proxy = broad_phase.find(entity);
    if (proxy == nullptr || max_norm(position) > detail::farthest_start) return std::nullopt;
    const detail::Round point{proxy->axes.to_local(position - proxy->position), {0, 0, 1}, 0, 0};
    const detail::Separation found = detail::separation_from(*proxy->solid, point, broad_phase.traversal() != nullptr);
    if (found.normal == Vec3{}) return std::nullopt;  // No triangle has an area.
    return Nearest{proxy->position + proxy->axes.to_world(found.point), proxy->axes.to_world(found.normal), found.gap};
}

}  // namespace fixstep
