#pragma once

#include <fixstep/core/table.hpp>
#include <fixstep/sim/snapshot.hpp>

namespace fixstep::detail {

/// A snapshot's state without the description of its types: what keyframes hold and peers send, since they describe
/// their types once. docs/formats.md has the layout.
struct SavedState {
    static constexpr std::uint32_t magic = 0x4e535846;  // "FXSN"
    static constexpr std::uint32_t format = 1;
    /// The magic, the format and the scene's digest.
    static constexpr std::size_t header_size = sizeof magic + sizeof format + sizeof(std::uint64_t);

    static std::span<const std::byte> bytes(const Snapshot& snapshot) { return snapshot.state_; }
    static std::vector<std::byte> copy(const Snapshot& snapshot) { return snapshot.state_; }
    /// Checks the bytes in full. They must be of exactly these rules.
    static Result<Snapshot> from_bytes(const Rules& rules, std::span<const std::byte> bytes);
    /// Checks a world's tables in full.
    static Result<Snapshot> from_tables(const Rules& rules, std::span<const Table> tables);
    /// `states` are the tables that are hashed and saved, in order.
    static void save(const Rules& rules, std::span<const Table> tables, std::span<const TableId> states,
                     Snapshot& snapshot);
};

/// Loads `tables` from a saved state of these rules. Returns false if the state has other tables, or is cut short.
bool load_tables(const RulesData& data, std::span<const std::byte> state, std::span<Table> tables);

}  // namespace fixstep::detail
