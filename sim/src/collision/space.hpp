#pragma once

#include "collision/cast.hpp"
#include "collision/moving_tree.hpp"

namespace fixstep::detail {

/// A query that starts within this is on the trees' grid in the frame of any collider.
inline constexpr Fixed farthest_start = 130'000;

/// All of a world's colliders: the level's, and a copy of those that move, which the world keeps up to date.
class Space {
public:
    Space(const Level& level, std::uint32_t capacity, Search search)
        : level_(&level), next_item_(choose_walk(search)), moving_(capacity), tree_(capacity) {}

    void place(Entity entity, const Transform& transform, std::uint32_t solid) {
        moving_[entity.index] = {level_->solids[solid], entity, transform};
        moving_channels_ |= 1U << level_->solids[solid].channel.index;
        tree_.place(entity.index, moving_[entity.index].bounds());
    }
    void remove(Entity entity) { tree_.remove(entity.index); }
    void clear() { tree_.clear(); }
    /// Keeps searches quick. It changes no result.
    void tidy() { tree_.tidy(); }

    [[nodiscard]] NextItem next_item() const { return next_item_; }

    /// The collider of an entity, if queries see one.
    [[nodiscard]] const Placed* find(Entity entity) const {
        if (is_static(entity)) return level_->find(entity);
        const bool found =
            entity.index < moving_.size() && tree_.has(entity.index) && moving_[entity.index].entity == entity;
        return found ? &moving_[entity.index] : nullptr;
    }

    /// Calls `visit(hit)`, in no defined order, for each collider that `wanted(placed)` accepts and the cast hits.
    /// `wanted` accepts no channel that `responses` ignores. `visit` returns the fraction after which hits no longer
    /// matter.
    template <class Mover, class Wanted, class Visit>
    void for_each_hit(const Cast<Mover>& cast, Responses responses, Wanted wanted, Visit visit) const {
        Fixed limit = 1;
        const auto consider = [&](const Placed& placed) {
            if (!wanted(placed)) return;
            if (const std::optional<Hit> hit = cast_at(placed, cast, limit, next_item_)) limit = visit(*hit);
        };
        if (next_item_ == nullptr) {
            for (const Placed& placed : level_->statics) consider(placed);
            for (std::uint32_t index = 0; index < moving_.size(); ++index) {
                if (tree_.has(index)) consider(moving_[index]);
            }
            return;
        }
        const Probe probe{cast.mover.centre, cast.mover.reach(), cast.motion};
        const auto search = [&](const Node* nodes, std::uint32_t root, std::span<const Placed> items) {
            Walk walk{nodes, root, probe};
            while (true) {
                walk.stop_after(limit);
                const std::uint32_t id = next_item_(walk);
                if (id == Walk::done) return;
                consider(items[id]);
            }
        };
        search(level_->tree.data(), 0, level_->statics);
        if ((moving_channels_ & responses.noticed) != 0) search(tree_.nodes(), tree_.root(), moving_);
    }

    /// Calls `visit(placed)`, in no defined order, for each collider, of the level or else of those that move, whose
    /// extent meets the box, and perhaps for others.
    template <class Visit>
    void for_each_near(const Extent& box, bool of_level, Visit visit) const {
        const std::span<const Placed> items = of_level ? level_->statics : moving_;
        const auto visit_id = [&](std::uint32_t id) { visit(items[id]); };
        if (next_item_ != nullptr)
            return walk_box(of_level ? level_->tree.data() : tree_.nodes(), of_level ? 0 : tree_.root(), box, visit_id);
        for (std::uint32_t id = 0; id < items.size(); ++id) {
            if (of_level || tree_.has(id)) visit_id(id);
        }
    }
    /// The same for the indices of a mesh's triangles.
    template <class Visit>
    void for_each_near(const Extent& box, const Mesh& mesh, Visit visit) const {
        if (next_item_ != nullptr) return walk_box(mesh.tree.data(), 0, box, visit);
        for (std::uint32_t id = 0; id < mesh.triangles.size(); ++id) {
            if (mesh.triangles[id].normal != Vec3{}) visit(id);
        }
    }

private:
    template <class Visit>
    void walk_box(const Node* nodes, std::uint32_t root, const Extent& box, Visit visit) const {
        const Vec3 reach = half(box.high - box.low);
        const Probe probe{box.low + reach, reach, {}};
        Walk walk{nodes, root, probe};
        for (std::uint32_t id = next_item_(walk); id != Walk::done; id = next_item_(walk)) visit(id);
    }

    const Level* level_;
    NextItem next_item_;
    std::vector<Placed> moving_;  ///< By the entity's index.
    MovingTree tree_;
    std::uint32_t moving_channels_ = 0;  ///< A bit for each that has ever been in the tree.
};

/// The response of a pair is the weaker of their responses to each other.
inline Response response_of(const World& world, const Filter& filter, const Placed& placed) {
    if (placed.entity == filter.ignore || placed.entity == filter.also_ignore) return Response::ignore;
    const Response response =
        std::min(filter.responses.to(placed.solid->channel), placed.solid->responses.to(filter.channel));
    const bool asks = response != Response::ignore && filter.skip != nullptr && !is_static(placed.entity);
    return asks && filter.skip(world, placed.entity, filter.ignore) ? Response::ignore : response;
}

/// A question for all of the entities that a shape overlaps on its way.
struct Gathering {
    Filter filter;
    Response at_most = Response::block;
    bool statics = true;
    Entity after;  ///< Only higher entities count, so that a long answer can be taken in parts.
};

/// Counts them, and writes as many as fit to `found`, lowest first.
std::size_t gather(const World& world, const Shape& shape, const Transform& from, const Vec3& motion,
                   const Gathering& gathering, std::span<Entity> found);

/// Calls `visit(entity)` for all of them, lowest first.
template <class Visit>
void for_each_gathered(const World& world, const Shape& shape, const Transform& from, const Vec3& motion,
                       Gathering gathering, Visit visit) {
    std::array<Entity, 32> part{};
    for (std::size_t left = part.size() + 1; left > part.size(); gathering.after = part.back()) {
        left = gather(world, shape, from, motion, gathering, part);
        for (const Entity entity : std::span{part}.first(std::min(left, part.size()))) visit(entity);
    }
}

}  // namespace fixstep::detail
