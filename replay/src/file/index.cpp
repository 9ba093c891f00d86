#include "file/index.hpp"

#include <bit>

#include <fixstep/core/bytes.hpp>

namespace fixstep::detail {

void KeyframeIndex::add(std::int64_t tick, ChunkPlace place, bool is_break) {
    last_tick = tick;
    if (is_break && breaks.size() < most_entries) breaks.push_back(tick);
    const std::uint64_t stride = std::bit_ceil(keyframes / most_entries + 1);
    if (keyframes++ % stride != 0) return;
    if (entries.size() == most_entries) {
        for (std::size_t i = 0; i < most_entries / 2; ++i) entries[i] = entries[2 * i];
        entries.resize(most_entries / 2);
    }
    entries.push_back({tick, place});
}

std::vector<std::byte> KeyframeIndex::encode() const {
    std::vector<std::byte> bytes;
    ByteWriter out{bytes};
    out.u64(static_cast<std::uint64_t>(last_tick));
    out.u64(keyframes);
    out.varint(entries.size());
    for (const Entry& entry : entries) {
        out.u64(static_cast<std::uint64_t>(entry.tick));
        out.u64(entry.place.offset);
        out.u64(entry.place.chain);
    }
    out.varint(breaks.size());
    for (const std::int64_t tick : breaks) out.u64(static_cast<std::uint64_t>(tick));
    return bytes;
}

std::optional<KeyframeIndex> KeyframeIndex::decode(std::span<const std::byte> bytes) {
    if (bytes.size() > 64 * most_entries) return std::nullopt;
    ByteReader in{bytes};
    KeyframeIndex index;
    index.last_tick = static_cast<std::int64_t>(in.u64());
    index.keyframes = in.u64();
    std::int64_t before = -1;
    for (std::size_t left = in.count(24); left > 0; --left) {
        const Entry entry{static_cast<std::int64_t>(in.u64()), {in.u64(), in.u64()}};
        if (entry.tick <= before) return std::nullopt;
        before = entry.tick;
        index.entries.push_back(entry);
    }
    for (std::size_t left = in.count(8); left > 0; --left) index.breaks.push_back(static_cast<std::int64_t>(in.u64()));
    const bool is_possible =
        !index.entries.empty() && index.last_tick >= before && index.last_tick <= last_possible_tick;
    return is_possible && in.ok() && in.at_end() ? std::optional{std::move(index)} : std::nullopt;
}

}  // namespace fixstep::detail
