#pragma once

#include "collision/cast.hpp"
#include "collision/moving_tree.hpp"
#include "world/bits.hpp"

namespace fixstep::detail {

/// A query that starts within this is on the trees' grid in the frame of any collider.
inline constexpr Fixed farthest_start = 130'000;

/// All of a world's colliders: the level's, and a copy of those that move, which the world keeps up to date.
class Space {
public:
    Space(const Level& level, std::uint32_t capacity, Search search);

    void place(Entity entity, const Transform& transform, std::uint32_t solid);
    void remove(Entity entity) { remove(entity.index); }
    /// Removes each whose row is not enabled in this table.
    void keep_only(const Table& colliders);
    /// Keeps searches quick. It changes no result.
    void tidy() { tree_.tidy(); }

    /// Lets a collider be shifted anywhere within `room`, until it is next placed.
    void make_room(std::uint32_t index, const Extent& room) { tree_.place(index, Bounds::round(room.low, room.high)); }
    /// Several threads may shift different colliders, and none may query meanwhile.
    void shift(std::uint32_t index, const Vec3& position) { moving_[index].position = position; }

    [[nodiscard]] const Walker* walker() const { return walker_; }
    /// Whether any collider that moves may be on one of these channels.
    [[nodiscard]] bool has_moving(std::uint32_t channels) const { return (moving_channels_ & channels) != 0; }
    /// Whether any that moves may be the `entity` of an Overlap.
    [[nodiscard]] bool has_any_that_enters() const { return has_any_that_enters_; }

    /// The entities that move and whose colliders queries see.
    [[nodiscard]] const Bits& placed() const { return present_; }
    /// The collider of an entity, if queries see one.
    [[nodiscard]] const Placed* find(Entity entity) const {
        if (is_static(entity)) return level_->find(entity);
        const bool found =
            entity.index < moving_.size() && present_.has(entity.index) && moving_[entity.index].entity == entity;
        return found ? &moving_[entity.index] : nullptr;
    }

    /// Calls `visit(hit)`, in no defined order, for each collider that `wanted(placed)` accepts and the cast hits.
    /// `wanted` accepts no channel that `responses` ignores. `visit` returns the fraction after which hits no longer
    /// matter.
    template <class Mover, class Wanted, class Visit>
    void for_each_hit(Cast<Mover> cast, Responses responses, Wanted wanted, Visit visit) const {
        Fixed limit = 1;
        const auto consider = [&](const Placed& placed) {
            if (!wanted(placed)) return;
            if (const std::optional<Hit> hit = cast_at(placed, cast, limit, walker_)) limit = visit(*hit);
        };
        if (walker_ == nullptr) {
            for (const Placed& placed : level_->statics) consider(placed);
            return present_.for_each([&](std::uint32_t index) { consider(moving_[index]); });
        }
        const Probe probe{cast.mover.centre, cast.mover.reach(), cast.motion};
        cast.probe = &probe;
        const auto search = [&](Branch branch, const Placed* items) {
            walker_->along(branch, items, probe, limit, [&](std::span<const std::uint32_t> ids) {
                for (const std::uint32_t id : ids) consider(items[id]);
                return true;
            });
        };
        search(probe.branch_of(level_->tree), level_->statics.data());
        if (has_moving(responses.noticed)) search(tree_.whole(), moving_.data());
    }

    /// The level's colliders, or else those that move, by their entities' indices. Not all of the latter are there.
    [[nodiscard]] std::span<const Placed> colliders(bool of_level) const {
        return of_level ? level_->statics : moving_;
    }

    /// Calls `visit(index)`, in no defined order, for each of those whose extent meets the box, and perhaps for others.
    template <class Visit>
    void for_each_index_near(const Extent& box, bool of_level, Visit visit) const {
        if (walker_ != nullptr) {
            const Probe probe{box};
            return walker_->within(of_level ? probe.branch_of(level_->tree) : tree_.whole(), probe, visit);
        }
        if (!of_level) return present_.for_each(visit);
        for (std::uint32_t id = 0; id < level_->statics.size(); ++id) visit(id);
    }

    /// The same, as `visit(placed)`.
    template <class Visit>
    void for_each_near(const Extent& box, bool of_level, Visit visit) const {
        for_each_index_near(box, of_level, [&, items = colliders(of_level)](std::uint32_t id) { visit(items[id]); });
    }

    /// The same for the indices of a mesh's triangles. Every search gives the same ones: those within a cell or two.
    template <class Visit>
    void for_each_near(const Extent& box, const Mesh& mesh, Visit visit) const {
        if (walker_ != nullptr) {
            const Probe probe{box};
            return walker_->within(probe.branch_of(mesh.tree), probe, visit);
        }
        for (std::uint32_t id = 0; id < mesh.triangles.size(); ++id) {
            if (mesh.triangles[id].normal != Vec3{} &&
                mesh.triangles[id].bounds().meets(Bounds::round(box.low, box.high)))
                visit(id);
        }
    }

private:
    void remove(std::uint32_t index) {
        present_.remove(index);
        tree_.remove(index);
    }

    const Level* level_;
    const Walker* walker_;
    std::vector<Placed> moving_;  ///< By the entity's index, as far as the highest that has been placed.
    Bits present_;
    MovingTree tree_;
    std::uint32_t moving_channels_ = 0;  ///< A bit for each that has ever been in the tree.
    bool has_any_that_enters_ = false;
};

inline Response response_of(const World& world, const Filter& filter, const Placed& placed) {
    if (placed.entity == filter.ignore || placed.entity == filter.also_ignore) return Response::ignore;
    const Response response = placed.solid->response_with(filter.channel, filter.responses);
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
