#include "world/triggers.hpp"

#include <algorithm>
#include <utility>

#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

/// Calls `visit(pair)`, in order, for everything that an entity's collider passes through in a move by `way` that ends
/// where the entity is.
template <class Visit>
void for_each_overlap(const World& world, Entity entity, const Vec3& way, Visit visit) {
    const Collider& collider = *world.find<Collider>(entity);
    const Transform& end = *world.find<Transform>(entity);
    OverlapQuery query{Filter::of(collider, entity), Response::overlap};
    query.filter.at_least = Response::overlap;
    for_each_overlapped(world, *Shape::of(world, entity), {end.position - way, end.rotation}, way, query,
                        [&](Entity other) {
                            visit(Overlap{entity, other});
                        });
}

/// Whether the move is long enough for the solid to have passed right through something.
bool may_skip_over(const Solid& solid, const Vec3& way) { return max_norm(way) > solid.mass_properties.inner_radius; }

bool holds(std::span<const Overlap> sorted, const Overlap& pair) {
    return std::binary_search(sorted.begin(), sorted.end(), pair);
}

void clear_queue(World& world) { world.truncate(world.rules().table(Role::queue, type_of<Overlap>), 0); }

bool is_same_list(std::span<const Overlap> a, std::span<const Overlap> b) {
    return a.size() == b.size() && (a.empty() || std::memcmp(a.data(), b.data(), a.size_bytes()) == 0);
}

/// Tells which solids can be in an Overlap.
class OverlapRoles {
public:
    explicit OverlapRoles(const BroadPhase& broad_phase) {
        // Colliders that the rules don't hold may overlap what none of the rules' would.
        broad_phase.own_solids().for_each([&](std::uint32_t index) {
            if (!channels_) channels_ = broad_phase.level().channels;
            channels_->add(broad_phase.own_solids().at(index));
        });
    }

    bool may_enter(const Solid& solid) { return channels_ ? look_up(solid).first : solid.may_enter; }
    bool may_be_entered(const Solid& solid) { return channels_ ? look_up(solid).second : solid.may_be_entered; }

private:
    std::pair<bool, bool> look_up(const Solid& solid) {
        if (std::exchange(last_, &solid) != &solid)
            of_last_ = {channels_->may_enter(solid), channels_->may_be_entered(solid)};
        return of_last_;
    }

    std::optional<OverlapChannels> channels_;
    const Solid* last_ = nullptr;
    std::pair<bool, bool> of_last_;
};

/// Spares the search for an entity that has not changed, and near which nothing that it could overlap has changed. Such
/// an entity is *settled*: its pairs are those of the last tick.
struct OverlapCache {
    static constexpr std::string_view name = "fixstep.overlap_cache";

    explicit OverlapCache(World& world)
        : capacity(world.rules().settings().capacity), settled(world), disturbed(capacity) {
        pairs.reserve(world.room<Role::list, Overlap>());
    }

    [[nodiscard]] bool is_settled(Entity entity) const {
        return entity.index < capacity && ((settled.unchanged(entity.index / 64) >> (entity.index % 64)) & 1) != 0;
    }

    std::uint32_t capacity;
    ChangeWatch<> settled;
    EntitySet disturbed;
    std::vector<Overlap> pairs;  ///< As the last tick left the list.
};

/// Calls `visit(proxy)`, in order, for each moving collider that is not settled.
template <class Visit>
void for_each_unsettled(const World& world, const OverlapCache& cache, Visit visit) {
    const BroadPhase& broad_phase = broad_phase_of(world);
    for (std::uint32_t word = 0; word < broad_phase.with_proxy().words(); ++word) {
        for_each_bit(word, broad_phase.with_proxy().word(word) & ~cache.settled.unchanged(word),
                     [&](std::uint32_t index) { visit(broad_phase.colliders(false)[index]); });
    }
}

/// Unsettles each entity that a changed collider may have left or reached.
void unsettle_neighbours(const World& world, OverlapCache& cache, OverlapRoles& roles) {
    const BroadPhase& broad_phase = broad_phase_of(world);
    const std::span<const Overlap> before = world.list<Overlap>();
    if (broad_phase.traversal() == nullptr || !is_same_list(before, cache.pairs)) return cache.settled.forget_all();
    bool has_settled = false;
    for (std::uint32_t word = 0; word < broad_phase.with_proxy().words(); ++word)
        has_settled = has_settled || (broad_phase.with_proxy().word(word) & cache.settled.unchanged(word)) != 0;
    if (!has_settled) return;

    // Marked apart, since being unsettled by a neighbour is no change, and must not spread.
    EntitySet& disturbed = cache.disturbed;
    disturbed.clear();
    for (const Overlap& pair : before) {
        if (!is_static(pair.other) && !cache.is_settled(pair.other)) disturbed.add(pair.entity.index);
    }
    for_each_unsettled(world, cache, [&](const Proxy& changed) {
        if (!roles.may_be_entered(*changed.solid)) return;
        broad_phase.for_each_near(within_reach(changed.aabb()), false, [&](const Proxy& near) {
            if (near.solid->response_with(changed.solid->channel, changed.solid->responses) == Response::overlap)
                disturbed.add(near.entity.index);
        });
    });
    for (std::uint32_t word = 0; word < disturbed.words(); ++word) cache.settled.forget(word, disturbed.word(word));
}

/// Fills the queue again, after it has overflowed, with an equal share for each entity. Triggers come first, and of the
/// rest each entity keeps a run that starts at a place of its own.
template <class ForEach>
void share_out_overlaps(World& world, ForEach for_each_that_enters) {
    std::size_t entities = 0;
    for_each_that_enters([&](Entity, const Solid&) { ++entities; });
    const std::size_t share = world.room<Role::queue, Overlap>() / entities;
    const auto is_trigger = [&](const Overlap& pair) { return world.find<Collider>(pair.other)->trigger; };
    clear_queue(world);
    for_each_that_enters([&](Entity entity, const Solid&) {
        std::array<std::size_t, 2> counts{}, places{};  // Of triggers, and of the rest.
        for_each_overlap(world, entity, {}, [&](const Overlap& pair) { ++counts[is_trigger(pair) ? 0 : 1]; });
        const std::array rooms{share, share - std::min(counts[0], share)};
        for_each_overlap(world, entity, {}, [&](const Overlap& pair) {
            const std::size_t kind = is_trigger(pair) ? 0 : 1;
            if ((world.key(entity).value / 2 + places[kind]++) % counts[kind] < rooms[kind]) world.enqueue(pair);
        });
    });
}

/// The list has a row from restart_overlaps until the next tick of the triggers.
struct OverlapRestart {
    bool is_due = true;
};
FIXSTEP_RECORD(OverlapRestart, "fixstep.overlap_restart", is_due);

/// Reports what an entity has gone right through in this tick. `is_whole` says whether the queue has all its pairs.
void report_passed(World& world, Entity entity, const Solid& solid, bool is_whole) {
    if (!may_skip_over(solid, world.travel(entity))) return;
    for_each_overlap(world, entity, world.travel(entity), [&](const Overlap& pair) {
        bool is_inside = holds(world.queue<Overlap>(), pair);
        if (!is_whole) for_each_overlap(world, entity, {}, [&](const Overlap& now) { is_inside |= now == pair; });
        if (is_inside || holds(world.list<Overlap>(), pair)) return;
        world.emit(Entered{pair.entity, pair.other});
        world.emit(Exited{pair.entity, pair.other});
    });
}

/// Puts the pairs of the unsettled entities into the queue. Returns false if the list has no room for all pairs.
bool find_overlaps(World& world, OverlapCache& cache) {
    OverlapRoles roles{broad_phase_of(world)};
    unsettle_neighbours(world, cache, roles);
    const auto for_each_that_enters = [&](auto visit) {
        for_each_unsettled(world, cache, [&](const Proxy& proxy) {
            if (roles.may_enter(*proxy.solid)) visit(proxy.entity, *proxy.solid);
        });
    };
    // A game may have put rows of its own there.
    if (!world.queue<Overlap>().empty()) clear_queue(world);
    bool fits = true;
    for_each_that_enters([&](Entity entity, const Solid&) {
        for_each_overlap(world, entity, {}, [&](const Overlap& pair) { fits = world.enqueue(pair) && fits; });
    });
    const std::span<const Overlap> before = world.list<Overlap>();
    const std::size_t room = world.room<Role::queue, Overlap>() - world.queue<Overlap>().size();
    const auto is_kept = [&](const Overlap& pair) { return cache.is_settled(pair.entity); };
    fits = fits &&
           (before.size() <= room || std::cmp_less_equal(std::count_if(before.begin(), before.end(), is_kept), room));
    if (!fits) {
        world.report_overflow<Role::queue, Overlap>();
        cache.settled.forget_all();
        share_out_overlaps(world, for_each_that_enters);
    }
    for_each_that_enters([&](Entity entity, const Solid& solid) { report_passed(world, entity, solid, fits); });
    return fits;
}

/// Replaces the pairs of the unsettled entities by those in the queue, with an event for each difference.
void update_list(World& world, OverlapCache& cache) {
    const std::span<const Overlap> before = world.list<Overlap>(), found = world.queue<Overlap>();
    bool has_changed = false;
    for (const Overlap& pair : before) {
        if (cache.is_settled(pair.entity) || holds(found, pair)) continue;
        world.emit(Exited{pair.entity, pair.other});
        has_changed = true;
    }
    for (const Overlap& pair : found) {
        if (holds(before, pair)) continue;
        world.emit(Entered{pair.entity, pair.other});
        has_changed = true;
    }
    if (!has_changed && is_same_list(before, cache.pairs)) return;
    cache.pairs.clear();
    auto next = found.begin();
    for (const Overlap& pair : before) {
        if (!cache.is_settled(pair.entity)) continue;
        for (; next != found.end() && *next < pair; ++next) cache.pairs.push_back(*next);
        cache.pairs.push_back(pair);
    }
    cache.pairs.insert(cache.pairs.end(), next, found.end());
    std::copy(cache.pairs.begin(), cache.pairs.end(), world.resize<Overlap>(cache.pairs.size()).begin());
}

void track_overlaps(World& world) {
    if (!world.list<OverlapRestart>().empty()) {
        for (const Overlap& pair : world.list<Overlap>()) world.emit(Exited{pair.entity, pair.other});
        world.truncate<Overlap>(0);
        world.truncate<OverlapRestart>(0);
    }
    if (world.list<Overlap>().empty() && !broad_phase_of(world).has_any_that_enters()) return;
    OverlapCache& cache = *world.scratch<OverlapCache>();
    const bool is_whole = find_overlaps(world, cache);
    update_list(world, cache);
    if (is_whole)
        for_each_unsettled(world, cache, [&](const Proxy& proxy) { cache.settled.remember(proxy.entity.index); });
}

}  // namespace

void restart_overlaps(World& world) {
    if (world.list<OverlapRestart>().empty()) world.append(OverlapRestart{});
}

void add_triggers(RulesBuilder& builder) {
    // Every pair of the list may end in one tick, while as many again are passed through.
    constexpr std::uint32_t pairs_per_entity = 8;
    builder.list<Overlap>(pairs_per_entity).queue<Overlap>(pairs_per_entity).list<OverlapRestart>(0);
    builder.scratch<OverlapCache>().event<Entered>(2 * pairs_per_entity).event<Exited>(2 * pairs_per_entity);
    builder.system(Phase::triggers, "triggers", track_overlaps);
}

}  // namespace fixstep::detail
