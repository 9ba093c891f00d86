#pragma once

#include <map>
#include <vector>

#include <fixstep/core/result.hpp>
#include <fixstep/sim/schema.hpp>

namespace fixstep::detail {

/// How a table's rows are stored: as they are declared, or for tuning as an index.
const Layout& stored_layout(const TableInfo& table);

/// A copy of the rows of one table, in this machine's byte order. Those of a tuning component are indices.
struct StoredRows {
    struct Row {
        std::uint32_t index;  ///< Of the entity, the player or the place in a list.
        bool is_enabled;
        std::size_t offset;
    };

    std::vector<Row> places;  ///< In order of index.
    std::vector<std::byte> bytes;
    std::map<std::uint32_t, std::vector<std::byte>> own_values;  ///< By index, of the rows that are Table::own.

    [[nodiscard]] const std::byte* at(const Row& row) const { return bytes.data() + row.offset; }
    /// For a tuning component.
    [[nodiscard]] std::uint32_t tuning_index(const Row& row) const;
    /// Null unless the row has a value of its own.
    [[nodiscard]] const std::byte* own_value(const Row& row) const {
        const auto found = own_values.find(row.index);
        return found != own_values.end() ? found->second.data() : nullptr;
    }
};

/// Splits a saved state into the rows of each of `tables`. It checks only as much as reading needs. If two tables have
/// the same layout_digest, the first gets the rows. `digests` may hold each table's layout_digest, to save computing
/// them.
Result<std::vector<StoredRows>> read_stored_rows(std::span<const TableInfo> tables, std::span<const std::byte> state,
                                                 std::span<const std::uint64_t> digests = {});

}  // namespace fixstep::detail
