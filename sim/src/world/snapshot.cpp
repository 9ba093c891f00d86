// The whole state at once: its hash, and saving, checking and restoring it. docs/formats.md has the layout.
#include <fixstep/sim/snapshot.hpp>

#include <fixstep/core/hash.hpp>

#include "collision/space.hpp"
#include "world/rules_data.hpp"
#include "world/state_check.hpp"
#include "world/upkeep.hpp"

namespace fixstep {
namespace {

using detail::ByteReader;
using detail::RulesData;
using detail::store_little;
using detail::Table;

constexpr std::uint32_t magic = 0x4e535846;  // "FXSN"
constexpr std::uint32_t format_version = 1;

/// Tables come in the rules' own order, and empty ones are left out.
bool load_tables(ByteReader& in, const RulesData& data, std::span<Table> tables) {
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

}  // namespace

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
    std::size_t size = sizeof magic + sizeof format_version + 2 * sizeof(std::uint64_t);
    for (const TableId id : upkeep_->states)
        size += tables_[id.index].size() == 0 ? 0 : sizeof(std::uint64_t) + tables_[id.index].saved_size();
    snapshot.schema_digest_ = data_->schema_digest;
    snapshot.bytes_.resize(size);
    std::byte* out =
        store_little(store_little(store_little(snapshot.bytes_.data(), magic), format_version), data_->digest);
    for (const TableId id : upkeep_->states) {
        if (tables_[id.index].size() != 0)
            out = tables_[id.index].save(store_little(out, data_->layout_digests[id.index]));
    }
    store_little(out, std::uint64_t{0});
}

bool World::restore(const Snapshot& snapshot) {
    require(inputs_ == nullptr, "a world is restored between ticks");
    ByteReader in{snapshot.bytes_};
    in.raw(sizeof magic + sizeof format_version);
    if (in.u64() != data_->digest || snapshot.schema_digest_ != data_->schema_digest) return false;
    require(load_tables(in, *data_, tables_), "a snapshot that was saved or checked can be restored");
    clear_transients();
    upkeep_->note_restore();
    space_->keep_only(tables_[data_->own.collider.index]);
    for (auto [entity, collider] : each<Collider>()) update_space(entity);
    space_->tidy();
    return true;
}

Result<Snapshot> Snapshot::from_bytes(const Rules& rules, std::span<const std::byte> bytes) {
    const RulesData& data = detail::Access::data(rules);
    ByteReader in{bytes};
    if (in.u32() != magic) return Error::of("this is not a snapshot");
    if (const std::uint32_t version = in.u32(); version != format_version) {
        return Error::of("the snapshot is in format " + std::to_string(version) + ", which this version cannot read");
    }
    if (in.u64() != data.digest) return Error::of("the snapshot is of another scene");
    std::vector<Table> tables = data.make_tables();
    if (!load_tables(in, data, tables)) {
        return Error::of("the snapshot is damaged, or holds a type that this game does not declare in the same way");
    }
    if (const auto cause = detail::impossible(data, tables)) return Error::of("the snapshot is damaged: " + *cause);
    Snapshot snapshot;
    snapshot.bytes_.assign(bytes.begin(), bytes.end());
    snapshot.schema_digest_ = data.schema_digest;
    return snapshot;
}

}  // namespace fixstep
