// The broad phase of the bodies. It goes in rounds: all that are enlisted search at once, changing nothing; what they
// touch is enlisted, and searches in the next round.
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/projectile.hpp>

#include "dynamics/meeting.hpp"
#include "world/rules_data.hpp"

namespace fixstep::detail {
namespace {

constexpr std::uint32_t searches_grain = 16;

class PairSearch {
public:
    /// The finder may hold `room` touches.
    PairSearch(const Dynamics& tick, Finder& finder, std::size_t room)
        : world_(tick.world),
          work_(tick.work),
          tables_(tick.tables),
          space_(Access::space(world_)),
          finder_(finder),
          room_(room) {}

    std::span<const Touch> search(std::uint32_t slot) {
        const Rigid& own = work_.rigids[slot];
        const bool is_body = own.sort == Rigid::Sort::body;
        if ((is_late(slot) && !is_body) || space_.find(own.entity) == nullptr || own.solid->responses.blocked == 0)
            return {};

        const std::size_t first = finder_.touches.size();
        const Extent box = work_.reaches[slot].swept.swept({}, contact_margin + character_skin);
        const auto try_all = [&](bool of_level, const Extent& wide, auto is_own_pair) {
            finder_.neighbours.clear();
            space_.for_each_index_near(wide, of_level, [&](std::uint32_t index) {
                if (is_own_pair(index)) finder_.neighbours.push_back(index);
            });
            for (const std::uint32_t index : finder_.neighbours) {
                prefetch(&space_.colliders(of_level)[index].solid);
                if (!of_level) prefetch(&work_.rigids[work_.slots[index]]);
            }
            std::sort(finder_.neighbours.begin(), finder_.neighbours.end());
            for (const std::uint32_t index : finder_.neighbours) try_pair(own, space_.colliders(of_level)[index]);
        };
        if (is_body)
            try_all(true, box, [&](std::uint32_t index) { return box.meets(space_.colliders(true)[index].extent()); });
        try_all(false, box.swept({}, work_.reaches[slot].pace),
                [&](std::uint32_t index) { return is_own_pair(slot, index, box); });
        return std::span{finder_.touches}.subspan(first);
    }

private:
    [[nodiscard]] bool is_late(std::uint32_t slot) const { return slot >= work_.first_late; }

    [[nodiscard]] const Rigid* rigid_of(Entity entity) const {
        return is_static(entity) || work_.slots[entity.index] == 0 ? nullptr : &work_.rigids[work_.slots[entity.index]];
    }

    /// A pair is the business of its faster member, who alone looks far enough to be sure of finding it. Of two that
    /// were at rest, it is that of the first to be enlisted.
    [[nodiscard]] bool is_own_pair(std::uint32_t slot, std::uint32_t index, const Extent& box) const {
        const std::uint32_t other = work_.slots[index];
        if (other == 0 || is_late(other)) {
            const bool has_searched = other != 0 && other <= slot && work_.rigids[other].sort == Rigid::Sort::body;
            return !has_searched && box.meets(space_.colliders(false)[index].extent());
        }
        const Fixed lead = work_.reaches[slot].pace - work_.reaches[other].pace + Fixed::from_raw(slot < other ? 1 : 0);
        return (static_cast<int>(lead > 0) & static_cast<int>(box.meets(work_.reaches[other].swept))) != 0 &&
               !is_late(slot);
    }

    [[nodiscard]] bool collide(const Party& a, const Party& b) const {
        if (!a.is_body) return false;
        const Pair pair{std::min(a.entity, b.entity), std::max(a.entity, b.entity)};
        if (std::binary_search(work_.unbumped.begin(), work_.unbumped.end(), pair)) return false;
        return b.is_body || is_static(b.entity) ||
               (world_.find<Projectile>(b.entity) == nullptr && !is_attached_to(world_, b.entity, a.entity));
    }

    void try_pair(const Rigid& own, const Placed& placed) {
        if (!placed.solid->blocks(own.solid->channel, own.solid->responses)) return;
        const Rigid* rigid = rigid_of(placed.entity);
        const Party first = Party::of(own);
        const Party second = rigid != nullptr
                                 ? Party::of(*rigid)
                                 : Party{placed.entity, *placed.solid, placed.position,
                                         placed.axes,   nullptr,       tables_.is_dynamic(placed.entity.index)};
        const bool in_order = first.is_body && (!second.is_body || first.entity < second.entity);
        const Party& a = in_order ? first : second;
        const Party& b = in_order ? second : first;
        if (finder_.is_full || !collide(a, b)) return;

        const auto* character = b.is_body || is_static(b.entity) ? nullptr : world_.find<Character>(b.entity);
        find_manifolds(a, b, character != nullptr && b.solid.kind == ShapeKind::capsule ? character_skin : 0, space_,
                       finder_);
        if (finder_.manifolds.size() > room_) {
            finder_.is_full = true;
            finder_.manifolds.resize(room_);
        }
        for (std::uint8_t rank = 0; finder_.touches.size() < finder_.manifolds.size(); ++rank) {
            Manifold& manifold = finder_.manifolds[finder_.touches.size()];
            finder_.touches.push_back({.entity_a = a.entity,
                                       .entity_b = b.entity,
                                       .solid_b = &b.solid,
                                       .manifold = &manifold,
                                       .size = static_cast<std::uint8_t>(manifold.size),
                                       .rank = rank,
                                       .moves_b = b.is_body,
                                       .is_deep = !b.is_body && -4 * manifold.deepest().gap > a.solid.bulk.inner_radius,
                                       .is_ridden = character != nullptr && character->ground == a.entity});
        }
    }

    const World& world_;
    const Workspace& work_;
    const BodyTables& tables_;
    const Space& space_;
    Finder& finder_;
    std::size_t room_;
};

std::size_t count_finds(const Workspace& work) {
    std::size_t count = 0;
    for (const Finder& finder : work.finders) count += finder.touches.size() + (finder.is_full ? 1 : 0);
    return count;
}

/// Fills `finds` for the Rigids from `first` on. If there is no room for all, it is the last that go without.
void search_round(Dynamics& tick, std::uint32_t first) {
    Workspace& work = tick.work;
    const std::size_t count = work.rigids.size() - first, before = std::min(count_finds(work), work.most_touches);
    work.finds.resize(work.rigids.size());
    const auto search = [&](std::size_t from, std::size_t end, Finder& finder, std::size_t room) {
        PairSearch pairs{tick, finder, room};
        for (std::size_t slot = first + from; slot < first + end; ++slot)
            work.finds[slot] = pairs.search(static_cast<std::uint32_t>(slot));
    };
    Finder& own = work.finders.front();
    if (tick.crew.splits(count, searches_grain) && !own.is_full) {
        std::array<std::size_t, limits::threads> sizes{};
        for (std::size_t i = 0; i < work.finders.size(); ++i) sizes[i] = work.finders[i].touches.size();
        tick.crew.split(count, searches_grain, [&](std::uint32_t from, std::uint32_t end, std::uint32_t member) {
            search(from, end, work.finders[member], work.most_touches);
        });
        if (count_finds(work) <= work.most_touches) return;
        for (std::size_t i = 0; i < work.finders.size(); ++i) work.finders[i].keep_first(sizes[i]);
    }
    search(0, count, own, own.touches.size() + work.most_touches - before);
    if (own.is_full) Access::report_overflow<Role::list, Contact>(tick.world);
}

void take_in(Dynamics& tick, Touch touch) {
    const auto slot_of = [&](Entity entity) {
        const std::uint32_t slot = is_static(entity) ? 0 : tick.work.slots[entity.index];
        return slot != 0 || is_static(entity) ? slot : tick.enlist(entity);
    };
    touch.a = slot_of(touch.entity_a);
    touch.b = slot_of(touch.entity_b);
    // A character rides on its ground, and only weighs on it.
    if (touch.is_ridden) return;
    if (touch.is_deep) tick.work.rigids[touch.a].is_squeezed = true;
    if (!touch.moves_b && tick.work.rigids[touch.b].sort == Rigid::Sort::character) tick.lean_on(touch);
    tick.work.found.push_back(touch);
}

/// Counts each body's touches, to deal them out in order of the bodies, and then sorts each hand.
void sort_touches(Workspace& work) {
    work.tallies.assign(work.rigids.size(), 0);
    for (const Touch& touch : work.found) ++work.tallies[touch.a];
    work.members.clear();
    for (std::uint32_t slot = 1; slot < work.rigids.size(); ++slot) {
        if (work.tallies[slot] != 0) work.members.push_back(slot);
    }
    const auto by_entity = [&](std::uint32_t a, std::uint32_t b) {
        return work.rigids[a].entity < work.rigids[b].entity;
    };
    // Those that were awake are in order already.
    if (!work.members.empty() && work.members.back() >= work.first_late)
        std::sort(work.members.begin(), work.members.end(), by_entity);

    std::uint32_t place = 0;
    for (const std::uint32_t slot : work.members) place += std::exchange(work.tallies[slot], place);
    work.touches.resize(place);
    for (const Touch& touch : work.found) work.touches[work.tallies[touch.a]++] = touch;
    Touch* hand = work.touches.begin();
    for (const std::uint32_t slot : work.members) {
        Touch* const end = work.touches.begin() + work.tallies[slot];
        std::sort(std::exchange(hand, end), end, [](const Touch& a, const Touch& b) {
            return std::pair{a.entity_b.index, a.rank} < std::pair{b.entity_b.index, b.rank};
        });
    }
}

bool is_no_wall(const World& world, Entity entity, Entity body) {
    return world.find<Body>(entity) != nullptr || world.find<Projectile>(entity) != nullptr ||
           world.find<Character>(entity) != nullptr || world.travel(entity) != Vec3{} ||
           is_attached_to(world, entity, body);
}

}  // namespace

void Dynamics::find_touches() {
    for (Finder& finder : work.finders) finder.keep_first(0);
    work.found.clear();
    for (std::uint32_t first = 1; first < work.rigids.size() || enlist_joined() || wake_marked();) {
        search_round(*this, first);
        for (const std::size_t end = work.rigids.size(); first < end; ++first) {
            for (const Touch& touch : work.finds[first]) take_in(*this, touch);
        }
    }
    sort_touches(work);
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
