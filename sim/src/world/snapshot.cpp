// The whole state at once: its hash, and saving, checking and restoring it. docs/formats.md has the layout.
#include "world/saved_state.hpp"

#include <fixstep/core/hash.hpp>

#include "collision/space.hpp"
#include "world/rules_data.hpp"
#include "world/state_check.hpp"
#include "world/upkeep.hpp"

namespace fixstep {
namespace detail {

// Tables come in the rules' own order, and empty ones are left out.
bool load_tables(const RulesData& data, std::span<const std::byte> state, std::span<Table> tables) {
    ByteReader in{state};
    in.raw(sizeof SavedState::magic + sizeof SavedState::format + sizeof data.digest);
    std::uint64_t wanted = in.u64();
    for (std::size_t i = 0; i < tables.size(); ++i) {
        if (data.layout_digests[i] != wanted || !is_state(data.tables[i].role)) {
            if (tables[i].size() != 0) tables[i].clear();
            continue;
        }
        if (!tables[i].load(in)) return false;
        wanted = in.u64();
    }
    return wanted == 0 && in.ok() && in.at_end();
}

void SavedState::save(const Rules& rules, std::span<const Table> tables, std::span<const TableId> states,
                      Snapshot& snapshot) {
    const RulesData& data = Access::data(rules);
    std::size_t size = sizeof magic + sizeof format + 2 * sizeof(std::uint64_t);
    for (const TableId id : states)
        size += tables[id.index].size() == 0 ? 0 : sizeof(std::uint64_t) + tables[id.index].saved_size();
    if (snapshot.rules_.get() != &data) snapshot.rules_ = Access::shared_data(rules);
    snapshot.file_.bytes.clear();
    snapshot.state_.resize(size);
    std::byte* out = store_little(store_little(store_little(snapshot.state_.data(), magic), format), data.digest);
    for (const TableId id : states) {
        if (tables[id.index].size() != 0) out = tables[id.index].save(store_little(out, data.layout_digests[id.index]));
    }
    store_little(out, std::uint64_t{0});
}

Result<Snapshot> SavedState::from_tables(const Rules& rules, std::span<const Table> tables) {
    if (const auto cause = impossible(Access::data(rules), tables))
        return Error::of("the snapshot is damaged: " + *cause);
    std::vector<TableId> states;
    for (TableId id{0}; id.index < tables.size(); ++id.index) {
        if (is_state(rules.table(id).role)) states.push_back(id);
    }
    Snapshot snapshot;
    save(rules, tables, states, snapshot);
    return snapshot;
}

Result<Snapshot> SavedState::from_bytes(const Rules& rules, std::span<const std::byte> bytes) {
    const RulesData& data = Access::data(rules);
    ByteReader in{bytes};
    if (in.u32() != magic || in.u32() != format) return Error::of("this is not a snapshot");
    if (in.u64() != data.digest) return Error::of("the snapshot is of another scene");
    std::vector<Table> tables = data.make_tables();
    if (!load_tables(data, bytes, tables))
        return Error::of("the snapshot is damaged, or holds a type that this game does not declare in the same way");
    return from_tables(rules, tables);
}

}  // namespace detail

using detail::store_little;
using detail::Table;

std::uint64_t World::hash() const {
    Hasher hasher;
    for (const TableId id : upkeep_->states) {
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
    detail::SavedState::save(rules_, tables_, upkeep_->states, snapshot);
}

bool World::restore(const Snapshot& snapshot) {
    require(inputs_ == nullptr, "a world is restored between ticks");
    const detail::RulesData* saved = snapshot.rules_.get();
    if (saved == nullptr || saved->digest != data_->digest || saved->schema_digest != data_->schema_digest)
        return false;
    require(load_tables(*data_, snapshot.state_, tables_), "a snapshot that was saved or checked can be restored");
    clear_transients();
    upkeep_->note_restore();
    space_->keep_only(tables_[data_->own.collider.index]);
    for (auto [entity, collider] : each<Collider>()) update_space(entity);
    space_->tidy();
    return true;
}

}  // namespace fixstep
