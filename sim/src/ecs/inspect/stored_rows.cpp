#include <fixstep/sim/internal/stored_rows.hpp>

#include <cstring>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/entity_set.hpp>

#include <fixstep/sim/internal/glossary.hpp>
#include <fixstep/sim/internal/saved_state.hpp>
#include "ecs/rules_data.hpp"

namespace fixstep::detail {
namespace {

bool read_own_values(ByteReader& in, const Layout& layout, StoredRows& rows) {
    for (const StoredRows::Row& row : rows.places) {
        if (rows.tuning_index(row) != Table::own) continue;
        const std::span<const std::byte> value = in.raw(layout.type().size);
        if (!in.ok()) return false;
        std::vector<std::byte>& kept = rows.own_values[row.index];
        kept.assign(value.begin(), value.end());
        layout.swap_if_big_endian(kept.data(), 1);
    }
    return true;
}

bool read_rows(ByteReader& in, const TableInfo& table, StoredRows& rows) {
    const Layout& layout = stored_layout(table);
    const std::uint32_t first_word = in.u32();
    const std::size_t words = first_word & ~Table::has_own_values;
    if (words > Table::none / 64) return false;
    ByteReader present{in.raw(8 * words)}, enabled{in.raw(8 * words)};
    for (std::uint32_t word = 0; word < words; ++word) {
        const std::uint64_t enabled_bits = enabled.u64();
        for_each_bit(word, present.u64(), [&](std::uint32_t index) {
            rows.places.push_back({index, ((enabled_bits >> (index % 64)) & 1) != 0, rows.bytes.size()});
            ByteWriter{rows.bytes}.raw(in.raw(layout.type().size));
        });
        if (!in.ok() || (layout.type().size == 0 && rows.places.size() > limits::capacity)) return false;
    }
    layout.swap_if_big_endian(rows.bytes.data(), rows.places.size());
    return words == first_word || (table.type().tuning && read_own_values(in, table.layout, rows));
}

}  // namespace

std::uint32_t StoredRows::tuning_index(const Row& row) const {
    std::uint32_t index = 0;
    std::memcpy(&index, at(row), sizeof index);
    return index;
}

Result<std::vector<StoredRows>> read_stored_rows(std::span<const TableInfo> tables, std::span<const std::byte> state,
                                                 std::span<const std::uint64_t> digests) {
    std::vector<StoredRows> all(tables.size());
    ByteReader in{state};
    in.raw(SavedState::header_size);
    std::uint64_t wanted = in.u64();
    for (std::size_t i = 0; i < tables.size() && wanted != 0; ++i) {
        if (!is_state(tables[i].role) || (digests.empty() ? layout_digest(tables[i]) : digests[i]) != wanted) continue;
        if (!read_rows(in, tables[i], all[i]))
            return Error::of(formatted("its table {} makes no sense", in_quotes(tables[i].name())));
        wanted = in.u64();
    }
    if (wanted != 0 || !in.ok() || !in.at_end()) return Error::of("it is not made of the file's own types");
    return all;
}

}  // namespace fixstep::detail
