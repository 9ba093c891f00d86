// The whole state at once: its hash, and saving and restoring it. docs/formats.md has the layout.
#include <fixstep/sim/internal/saved_state.hpp>

#include <fixstep/core/hash.hpp>

#include "ecs/rules_data.hpp"
#include "world/broad_phase.hpp"
#include "world/caches.hpp"

namespace fixstep {
using detail::store_little;
using detail::Table;

std::uint64_t World::hash() const {
    Hasher hasher;
    for (const TableId id : caches_->states) {
        const Table& table = tables_[id.index];
        if (table.size() == 0) continue;
        std::array<std::byte, 24> words{};
        store_little(store_little(store_little(words.data(), data_->table_digests[id.index]), table.hash_of_bits()),
                     table.hash_of_rows());
        hasher.add(words);
    }
    return hasher.digest();
}

void World::save(Snapshot& snapshot) const {
    require(inputs_ == nullptr, "a world is saved between ticks");
    detail::SavedState::save(rules_, tables_, caches_->states, snapshot);
}

bool World::restore(const Snapshot& snapshot) {
    require(inputs_ == nullptr, "a world is restored between ticks");
    if (!snapshot.rules_ || !snapshot.rules_->is_compatible_with(*data_)) return false;
    require(load_tables(*data_, snapshot.state_, tables_), "a snapshot that was saved or checked can be restored");
    clear_transients();
    note_restore();
    return true;
}

}  // namespace fixstep
