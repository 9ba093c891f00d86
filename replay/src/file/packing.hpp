#pragma once

#include <span>
#include <vector>

#include <fixstep/core/result.hpp>

/// Compression, which a build may be without.
namespace fixstep::detail {

#ifdef FIXSTEP_WITH_ZSTD
inline constexpr bool has_zstd = true;
#else
inline constexpr bool has_zstd = false;
#endif

enum class Packing : std::uint8_t { stored, zstd };

/// A byte that says how the rest is packed, then the content. It is compressed if that is wanted and makes it smaller.
void pack(std::span<const std::byte> content, bool compress, std::vector<std::byte>& packed);

/// False if the bytes are not what pack gives, or the content has more than `most_bytes`.
[[nodiscard]] bool unpack(std::span<const std::byte> packed, std::size_t most_bytes, std::vector<std::byte>& content);

}  // namespace fixstep::detail
