#pragma once

#include <optional>
#include <vector>

#include <fixstep/sim/internal/last_tick.hpp>
#include "file/chunks.hpp"

namespace fixstep::detail {

/// Where a replay's keyframes are. So that its size is bounded, it keeps only every second one, then every fourth, and
/// so on, as they grow in number.
struct KeyframeIndex {
    static constexpr std::size_t most_entries = 4096;

    struct Entry {
        std::int64_t tick;
        ChunkPlace place;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    std::vector<Entry> entries;  ///< The first is the replay's first state.
    std::vector<std::int64_t> breaks;
    std::uint64_t keyframes = 0;  ///< With those that it has left out.
    std::int64_t last_tick = 0;

    void add(std::int64_t tick, ChunkPlace place, bool is_break);

    [[nodiscard]] std::vector<std::byte> encode() const;
    /// None if the bytes are not an index.
    static std::optional<KeyframeIndex> decode(std::span<const std::byte> bytes);

    friend bool operator==(const KeyframeIndex&, const KeyframeIndex&) = default;
};

}  // namespace fixstep::detail
