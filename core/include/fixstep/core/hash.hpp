#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace fixstep {

/// The 64-bit XXH3 digest.
std::uint64_t hash_bytes(std::span<const std::byte> bytes);
std::uint64_t hash_text(std::string_view text);
/// The digest of the words as little-endian bytes.
std::uint64_t hash_words(std::span<const std::uint64_t> words);

/// 16 lowercase hex digits.
std::string format_hash(std::uint64_t hash);

/// hash_bytes for bytes that come in pieces. It does not allocate.
class Hasher {
public:
    Hasher();
    void add(std::span<const std::byte> bytes);
    /// Adds the word as eight little-endian bytes.
    void add(std::uint64_t word);
    [[nodiscard]] std::uint64_t digest() const;

private:
    alignas(64) std::array<std::byte, 576> state_;  ///< An XXH3_state_t, kept opaque so that users need no xxHash.
};

}  // namespace fixstep
