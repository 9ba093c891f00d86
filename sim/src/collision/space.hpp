#pragma once

#include "collision/cast.hpp"
#include "collision/moving_tree.hpp"

namespace fixstep::detail {

/// All of a world's colliders: the level's, and a copy of those that move, which the world keeps up to date.
class Space {
public:
    Space(const Level& level, std::uint32_t capacity, Search search)
        : level_(&level), next_item_(choose_walk(search)), moving_(capacity), tree_(capacity) {}

    void place(Entity entity, const Transform& transform, std::uint32_t solid) {
        moving_[entity.index] = {level_->solids[solid], entity, transform};
        tree_.place(entity.index, moving_[entity.index].bounds());
    }
    void remove(Entity entity) { tree_.remove(entity.index); }
    void clear() { tree_.clear(); }
    /// Keeps searches quick. It changes no result.
    void tidy() { tree_.tidy(); }

    /// The solid of an entity that is not static, if queries see it.
    [[nodiscard]] const Solid* solid_of(Entity entity) const {
        return tree_.has(entity.index) ? moving_[entity.index].solid : nullptr;
    }

    /// Calls `visit(hit)`, in no defined order, for each collider that `wanted(placed)` accepts and the cast hits.
    /// `visit` returns the fraction after which hits no longer matter.
    template <class Mover, class Wanted, class Visit>
    void for_each_hit(const Cast<Mover>& cast, Wanted wanted, Visit visit) const {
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
        search(tree_.nodes(), tree_.root(), moving_);
    }

private:
    const Level* level_;
    NextItem next_item_;
    std::vector<Placed> moving_;  ///< By the entity's index.
    MovingTree tree_;
};

/// The response of a pair is the weaker of their responses to each other.
inline Response response_of(const Filter& filter, const Placed& placed) {
    if (placed.entity == filter.ignore) return Response::ignore;
    return std::min(filter.responses.to(placed.solid->channel), placed.solid->responses.to(filter.channel));
}

/// A question for all of the entities that a shape overlaps on its way.
struct Gathering {
    Filter filter;
    Response at_most = Response::block;
    Entity after;  ///< Only higher entities count, so that a long answer can be taken in parts.
};

/// Counts them, and writes as many as fit to `found`, lowest first.
std::size_t gather(const World& world, const Shape& shape, const Transform& from, const Vec3& motion,
                   const Gathering& gathering, std::span<Entity> found);

}  // namespace fixstep::detail
