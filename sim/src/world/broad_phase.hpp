#pragma once

#include <fixstep/sim/module.hpp>
#include <fixstep/sim/queries.hpp>
#include "geometry/cast.hpp"
#include "geometry/moving_tree.hpp"
#include "geometry/own_solids.hpp"

namespace fixstep::detail {

/// A query that starts within this many metres of the origin fits the trees' grid in the frame of any collider.
inline constexpr Fixed farthest_start = 130'000;

/// The part of a box that the trees can be searched with. No collider lies outside that.
inline Aabb within_reach(const Aabb& box) {
    const Vec3 edge{farthest_start, farthest_start, farthest_start};
    return {min(max(box.low, -edge), edge), min(max(box.high, -edge), edge)};
}

/// The colliders that a query is about.
enum class Among : std::uint8_t { all, level, moving };

/// All of a world's colliders: the level's, and a Proxy for each one that moves, which the world keeps up to date.
class BroadPhase {
public:
    static constexpr std::string_view name = "fixstep.broad_phase";

    BroadPhase(const World& world, Search search);
    /// Of a level alone, for baking.
    explicit BroadPhase(const Level& level);

    /// Makes or drops the entity's own Solid, after any change of its Collider.
    void update_solid(std::uint32_t index);
    /// The same for all entities.
    void update_solids();
    void place(Entity entity, const Transform& transform, const Solid& shape);
    void remove(Entity entity) { remove(entity.index); }
    /// Removes each entity whose Collider is gone or disabled.
    void drop_disabled();
    /// Keeps searches quick. It changes no result.
    void tidy() { tree_.tidy(); }

    /// As World::promise_room. The collider's leaf of the tree grows to `room`.
    void make_room(std::uint32_t index, const Aabb& room) {
        if (present_.has(index)) tree_.place(index, Bounds::round(room.low, room.high));
        with_room_.add(index);
    }
    [[nodiscard]] const EntitySet& with_room() const { return with_room_; }
    /// For a bulk move to write.
    [[nodiscard]] Vec3& position_at(std::uint32_t index) { return moving_[index].position; }
    /// For assertions.
    [[nodiscard]] bool is_within_its_leaf(std::uint32_t index) const;

    [[nodiscard]] const Level& level() const { return *level_; }
    /// The shape of an entity that is not static, whether or not its collider is enabled. Null if it has none.
    [[nodiscard]] const Solid* solid_at(std::uint32_t index) const {
        return colliders_.has(index) ? &solid_numbered(colliders_.value_indices()[index], index) : nullptr;
    }
    /// `number` is what Column::value_indices has for the entity at `index`.
    [[nodiscard]] const Solid& solid_numbered(std::uint32_t number, std::uint32_t index) const {
        if (number == no_index) [[unlikely]]
            return own_.at(index);
        return level_->solids[number];
    }
    [[nodiscard]] const OwnSolids& own_solids() const { return own_; }
    [[nodiscard]] const TreeTraversal* traversal() const { return traversal_; }
    /// Whether any moving collider may be on one of the channels in this mask.
    [[nodiscard]] bool has_moving(std::uint32_t channels) const { return (moving_channels_ & channels) != 0; }
    /// Whether any moving collider may be the `entity` of an Overlap.
    [[nodiscard]] bool has_any_that_enters() const { return has_any_that_enters_ || !own_.empty(); }

    /// Those of with_proxy() that are triggers.
    [[nodiscard]] const EntitySet& triggers() const { return triggers_; }
    /// The entities that move and whose colliders queries see.
    [[nodiscard]] const EntitySet& with_proxy() const { return present_; }
    /// Returns the Proxy of an entity's collider, or null if queries don't see one.
    [[nodiscard]] const Proxy* find(Entity entity) const {
        if (is_static(entity)) return level_->find(entity);
        const bool found =
            entity.index < moving_.size() && present_.has(entity.index) && moving_[entity.index].entity == entity;
        return found ? &moving_[entity.index] : nullptr;
    }

    /// Calls `visit(hit)`, in no defined order, for each collider that `wanted(proxy)` accepts and the cast hits.
    /// `wanted` must accept no channel that `responses` ignores. `visit` returns the fraction after which hits no
    /// longer matter.
    template <class Mover, class Wanted, class Visit>
    void for_each_hit(Cast<Mover> cast, Responses responses, Wanted wanted, Visit visit, Among among) const {
        Fixed limit = 1;
        const auto consider = [&](const Proxy& proxy) {
            if (!wanted(proxy)) return;
            if (const std::optional<Hit> hit = cast_at(proxy, cast, limit, traversal_)) limit = visit(*hit);
        };
        if (traversal_ == nullptr) {
            if (among != Among::moving) std::for_each(level_->statics.begin(), level_->statics.end(), consider);
            if (among != Among::level) present_.for_each([&](std::uint32_t index) { consider(moving_[index]); });
            return;
        }
        const Probe probe{cast.mover.centre, cast.mover.reach(), cast.motion};
        cast.probe = &probe;
        const auto search = [&](Branch branch, const Proxy* items) {
            traversal_->along(branch, items, probe, limit, [&](std::span<const std::uint32_t> ids) {
                for (const std::uint32_t id : ids) consider(items[id]);
                return true;
            });
        };
        if (among != Among::moving) search(probe.branch_of(level_->tree), level_->statics.data());
        if (among != Among::level && has_moving(responses.noticed)) search(tree_.whole(), moving_.data());
    }

    /// Returns the level's proxies, or else the moving ones by entity index. Of the latter, only with_proxy() are
    /// valid.
    [[nodiscard]] std::span<const Proxy> colliders(bool of_level) const { return of_level ? level_->statics : moving_; }

    /// Calls `visit(index)`, in no defined order, for each of colliders(of_level) whose AABB overlaps the box, and
    /// perhaps for others.
    template <class Visit>
    void for_each_index_near(const Aabb& box, bool of_level, Visit visit) const {
        if (traversal_ != nullptr) {
            const Probe probe{box};
            return traversal_->within(of_level ? probe.branch_of(level_->tree) : tree_.whole(), probe, visit);
        }
        if (!of_level) return present_.for_each(visit);
        for (std::uint32_t id = 0; id < level_->statics.size(); ++id) visit(id);
    }

    /// The same, as `visit(proxy)`.
    template <class Visit>
    void for_each_near(const Aabb& box, bool of_level, Visit visit) const {
        for_each_index_near(box, of_level, [&, items = colliders(of_level)](std::uint32_t id) { visit(items[id]); });
    }

    /// The same for the indices of a mesh's triangles. Every Search mode finds the same triangles: those within a grid
    /// cell or two of the box.
    template <class Visit>
    void for_each_near(const Aabb& box, const Mesh& mesh, Visit visit) const {
        if (mesh.heights) return mesh.heights->along(half(box.low + box.high), half(box.high - box.low), {}, 1, visit);
        if (traversal_ != nullptr) {
            const Probe probe{box};
            return traversal_->within(probe.branch_of(mesh.tree), probe, visit);
        }
        for (std::uint32_t id = 0; id < mesh.triangles.size(); ++id) {
            if (mesh.triangles[id].normal != Vec3{} &&
                mesh.triangles[id].bounds().meets(Bounds::round(box.low, box.high)))
                visit(id);
        }
    }

private:
    void note_solid(std::uint32_t index, const Solid& shape);
    void remove(std::uint32_t index) {
        present_.remove(index);
        with_room_.remove(index);
        triggers_.remove(index);
        tree_.remove(index);
    }

    const Level* level_;
    Column<const Collider> colliders_;
    OwnSolids own_;
    const TreeTraversal* traversal_;
    std::vector<Proxy> moving_;  ///< By entity index, up to the highest that has ever had a Proxy.
    EntitySet present_;
    EntitySet with_room_;
    EntitySet triggers_;
    MovingTree tree_;
    std::uint32_t moving_channels_ = 0;  ///< A bit for each channel that has ever been in the tree.
    bool has_any_that_enters_ = false;
};

inline const BroadPhase& broad_phase_of(const World& world) { return *world.scratch<BroadPhase>(); }

/// As BroadPhase::solid_at.
inline const Solid* solid_of(const World& world, Entity entity) { return broad_phase_of(world).solid_at(entity.index); }

/// `world` is needed only for a proxy that is not static.
inline Response response_of(const World* world, const Filter& filter, const Proxy& proxy) {
    if (proxy.entity == filter.ignore || proxy.entity == filter.also_ignore) return Response::ignore;
    const Response response = proxy.solid->response_with(filter.channel, filter.responses);
    const bool asks = response != Response::ignore && filter.skip != nullptr && !is_static(proxy.entity);
    return asks && filter.skip(*world, proxy.entity, filter.ignore) ? Response::ignore : response;
}

/// As raycast and sweep, among the static colliders alone.
std::optional<Hit> raycast_level(const BroadPhase& level, const Vec3& origin, const Vec3& motion, const Filter& filter);
std::optional<Hit> sweep_level(const BroadPhase& level, const Shape& shape, const Transform& from, const Vec3& motion,
                               const Filter& filter, Inside inside = Inside::hit);

/// A query for all the entities that a shape overlaps along its motion.
struct OverlapQuery {
    Filter filter;
    Response at_most = Response::block;
    bool statics = true;
    Entity after;  ///< Only higher entities count, so that a long answer can be taken in parts.
};

/// Returns the number of entities that the query finds, and writes as many as fit to `found`, lowest first.
std::size_t gather(const World& world, const Shape& shape, const Transform& from, const Vec3& motion,
                   const OverlapQuery& query, std::span<Entity> found);

/// Calls `visit(entity)` for every entity that the query finds, lowest first.
template <class Visit>
void for_each_overlapped(const World& world, const Shape& shape, const Transform& from, const Vec3& motion,
                         OverlapQuery query, Visit visit) {
    std::array<Entity, 32> part{};
    for (std::size_t left = part.size() + 1; left > part.size(); query.after = part.back()) {
        left = gather(world, shape, from, motion, query, part);
        for (const Entity entity : std::span{part}.first(std::min(left, part.size()))) visit(entity);
    }
}

}  // namespace fixstep::detail
