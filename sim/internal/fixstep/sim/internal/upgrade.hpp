#pragma once

#include <map>
#include <set>

#include <fixstep/sim/snapshot.hpp>

#include <fixstep/sim/internal/glossary.hpp>
#include <fixstep/sim/internal/stored_rows.hpp>

/// States that an older release, or an older version of a game, has stored.
namespace fixstep::detail {

/// A state in the types that it was stored in.
struct OldState {
    struct OldTable {
        const TableInfo* info;
        StoredRows rows;
        /// For a tuning component: the values that its rows index. If empty, the rows index the current rules' values.
        std::map<std::uint32_t, std::vector<std::byte>> values;
    };

    std::uint32_t rules = 0;  ///< The rules_version that stored it.
    std::vector<OldTable> tables;
    std::set<std::uint64_t> declared;  ///< The table_digest of each component that its game had, with rows or not.
};

/// Converts the state to the types of `rules`, which the caller knows to be of the same scene.
Result<Snapshot> upgrade(const Rules& rules, const OldState& state);

/// The same for a keyframe. `rules` are built from the replay's own scene.
Result<Snapshot> upgrade_keyframe(const Rules& rules, std::uint32_t stored_rules, const Glossary& glossary,
                                  std::span<const std::byte> state);

/// The same for a snapshot of release 0.1.0. It is an error if that is of another scene.
Result<Snapshot> upgrade_first_snapshot(const Rules& rules, std::span<const std::byte> bytes);

}  // namespace fixstep::detail
