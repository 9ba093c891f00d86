#include <fixstep/sim/internal/saved_state.hpp>

#include "ecs/rules_data.hpp"
#include "ecs/state_check.hpp"

namespace fixstep::detail {

// Tables come in the rules' own order, and empty ones are left out.
bool load_tables(const RulesData& data, std::span<const std::byte> state, std::span<Table> tables) {
    ByteReader in{state};
    in.raw(SavedState::header_size);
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
    const RulesData& data = *rules.data();
    std::size_t size = header_size + sizeof(std::uint64_t);
    for (const TableId id : states)
        size += tables[id.index].size() == 0 ? 0 : sizeof(std::uint64_t) + tables[id.index].saved_size();
    if (snapshot.rules_.get() != &data) snapshot.rules_ = rules.data();
    snapshot.file_.bytes.clear();
    snapshot.state_.resize(size);
    std::byte* out = store_little(store_little(store_little(snapshot.state_.data(), magic), format), data.digest);
    for (const TableId id : states) {
        if (tables[id.index].size() != 0) out = tables[id.index].save(store_little(out, data.layout_digests[id.index]));
    }
    store_little(out, std::uint64_t{0});
}

Result<Snapshot> SavedState::from_tables(const Rules& rules, std::span<const Table> tables) {
    if (const auto cause = impossible(rules, tables)) return Error::of("the snapshot is damaged: " + *cause);
    std::vector<TableId> states;
    for (TableId id{0}; id.index < tables.size(); ++id.index) {
        if (is_state(rules.table(id).role)) states.push_back(id);
    }
    Snapshot snapshot;
    save(rules, tables, states, snapshot);
    return snapshot;
}

Result<Snapshot> SavedState::from_bytes(const Rules& rules, std::span<const std::byte> bytes) {
    const RulesData& data = *rules.data();
    ByteReader in{bytes};
    if (in.u32() != magic || in.u32() != format) return Error::of("this is not a snapshot");
    if (in.u64() != data.digest) return Error::of("the snapshot is of another scene");
    std::vector<Table> tables = data.make_tables();
    if (!load_tables(data, bytes, tables))
        return Error::of("the snapshot is damaged, or holds a type that this game does not declare in the same way");
    return from_tables(rules, tables);
}

}  // namespace fixstep::detail
