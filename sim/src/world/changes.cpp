// The single path by which the caches, that is the broad phase and each ChangeWatch, learn of a change.
#include <fixstep/core/assert.hpp>

#include "ecs/rules_data.hpp"
#include "world/broad_phase.hpp"
#include "world/caches.hpp"

namespace fixstep {

using modules::for_each_bit;

modules::WatchRecord& World::add_watch() {
    auto& record = *caches_->watches.emplace_back(std::make_unique<modules::WatchRecord>());
    record.unchanged.resize((data_->settings.capacity + 63) / 64);
    record.promised = record.unchanged;
    return record;
}

void World::note_change(Entity entity, TableId what) {
    const std::uint64_t others = ~(std::uint64_t{1} << (entity.index % 64));
    for (const auto& watch : caches_->watches) watch->unchanged[entity.index / 64] &= others;
    if (what == data_->own.transform) return update_proxy(entity);
    if (what && what != data_->own.collider) return;
    broad_phase_->update_solid(entity.index);
    update_proxy(entity);
}

void World::note_restore() {
    for (const auto& watch : caches_->watches) {
        std::fill(watch->unchanged.begin(), watch->unchanged.end(), 0);
        watch->was_restored = true;
    }
    caches_->may_have_strays = true;
    broad_phase_->drop_disabled();
    broad_phase_->update_solids();
    for (auto [entity, collider] : each<Collider>()) update_proxy(entity);
    broad_phase_->tidy();
}

void World::update_proxy(Entity entity) {
    const detail::Table& colliders = tables_[data_->own.collider.index];
    const Transform& transform = *detail::row_as<Transform>(tables_[data_->own.transform.index].row(entity.index));
    const bool has_strayed = max_norm(transform.position) > limits::position;
    if (has_strayed) caches_->may_have_strays = true;
    if (colliders.is_enabled(entity.index) && !has_strayed) {
        broad_phase_->place(
            entity, transform,
            broad_phase_->solid_numbered(*detail::row_as<std::uint32_t>(colliders.row(entity.index)), entity.index));
    } else {
        broad_phase_->remove(entity);
    }
}

modules::BulkMove World::begin_bulk_move(std::uint32_t word) {
    modules::BulkMove move;
    move.transforms_ = detail::row_as<Transform>(tables_[data_->own.transform.index].row(64 * word));
    move.travels_ = detail::row_as<modules::Travel>(travel_->row(64 * word));
    move.has_travelled_ = travel_->present_bits(word);
    move.has_proxy_ = broad_phase_->with_proxy().word(word);
    move.proxy_size_ = sizeof(detail::Proxy);
    if (move.has_proxy_ != 0)
        move.proxy_positions_ = reinterpret_cast<std::byte*>(&broad_phase_->position_at(64 * word));
    return move;
}

void World::end_bulk_move(std::uint32_t word, std::uint64_t moved, const modules::WatchRecord* mover) {
    travel_->claim_word(word, moved);
    for (const auto& watch : caches_->watches) {
        if (watch.get() == mover) continue;
        watch->unchanged[word] &= ~moved;
        watch->promised[word] &= ~moved;
    }
    const std::uint64_t proxies = broad_phase_->with_proxy().word(word),
                        promised = mover != nullptr ? broad_phase_->with_room().word(word) & mover->promised[word] : 0;
    // Only an entity without promise_room can have left the world. remove_strays then checks every entity.
    if ((moved & ~promised) != 0) caches_->may_have_strays = true;
    for_each_bit(word, moved & ~promised & (proxies | tables_[data_->own.collider.index].enabled_bits(word)),
                 [&](std::uint32_t index) {
                     broad_phase_->remove(entity_at(index));
                     update_proxy(entity_at(index));
                 });
#ifdef FIXSTEP_ASSERTIONS
    for_each_bit(word, moved & promised & proxies,
                 [&](std::uint32_t index) { FIXSTEP_ASSERT(broad_phase_->is_within_its_leaf(index)); });
#endif
}

void World::promise_room(std::uint32_t index, const modules::Aabb& room, const modules::WatchRecord& mover) {
    FIXSTEP_ASSERT(max(max_norm(room.low), max_norm(room.high)) <= limits::position);
    broad_phase_->make_room(index, room);
    const std::uint64_t bit = std::uint64_t{1} << (index % 64);
    for (const auto& watch : caches_->watches) {
        std::uint64_t& promised = watch->promised[index / 64];
        promised = watch.get() == &mover ? promised | bit : promised & ~bit;
    }
}

}  // namespace fixstep
