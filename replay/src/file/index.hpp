#pragma once

#include <optional>
#include <vector>

#include <fixstep/sim/internal/last_tick.hpp>
#include "file/chunks.hpp"

namespace fixstep::detail {

/// The positions of a replay's keyframes. To bound its size as keyframes accumulate, the index keeps only every second
/// one, then every fourth, and so on.
struct KeyframeIndex {
    static constexpr std::size_t most_entries = 4096;

    struct Entry {
        std::int64_t tick;
        ChunkPlace place;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    std::vector<Entry> entries;  ///< The first is the replay's first state.
    std::vector<std::int64_t> breaks;
    std::uint64_t keyframes = 0;  ///< The total, including keyframes left out of `entries`.
    std::int64_t last_tick = 0;

    void add(std::int64_t tick, ChunkPlace place, bool is_break);

    [[nodiscard]] std::vector<std::byte> encode() const;
    /// Returns nullopt if the bytes are malformed.
    static std::optional<KeyframeIndex> decode(std::span<const std::byte> bytes);

    friend bool operator==(const KeyframeIndex&, const KeyframeIndex&) = default;
};

}  // namespace fixstep::detail
