#pragma once

#include <span>
#include <vector>

#include <fixstep/core/result.hpp>

/// zstd compression, which is optional in a build.
namespace fixstep::detail {

/// Whether this build compresses. It is a function because only this library is compiled with FIXSTEP_WITH_ZSTD.
bool has_zstd();

enum class Packing : std::uint8_t { stored, zstd };

/// Sets `packed` to a Packing byte and the content, compressed if `compress` is set and that makes it smaller.
void pack(std::span<const std::byte> content, bool compress, std::vector<std::byte>& packed);

/// Reverses pack. Returns false if the bytes are malformed, or the content is larger than `most_bytes`.
[[nodiscard]] bool unpack(std::span<const std::byte> packed, std::size_t most_bytes, std::vector<std::byte>& content);

}  // namespace fixstep::detail
