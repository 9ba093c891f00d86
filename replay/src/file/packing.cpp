#include "file/packing.hpp"

#include <fixstep/core/bytes.hpp>

#ifdef FIXSTEP_WITH_ZSTD
#include <zstd.h>
#endif

namespace fixstep::detail {
namespace {

#ifdef FIXSTEP_WITH_ZSTD

/// The highest compression ratio allowed, so that the work of reading is proportional to the input's size.
constexpr std::size_t most_growth = 256;

/// Appends a zstd skippable frame if one is needed to keep the compression ratio within most_growth.
void pad(std::vector<std::byte>& packed, std::size_t frame_size, std::size_t content_size) {
    if (content_size / most_growth <= frame_size) return;
    const auto missing = static_cast<std::uint32_t>(content_size / most_growth - frame_size);
    ByteWriter out{packed};
    out.u32(ZSTD_MAGIC_SKIPPABLE_START);
    out.u32(missing);
    packed.resize(packed.size() + missing);
}

bool append_frame(std::span<const std::byte> content, std::vector<std::byte>& packed) {
    const std::size_t start = packed.size();
    // The output buffer is only as large as the content, so zstd fails if compressing would gain nothing.
    packed.resize(start + content.size());
    const std::size_t size =
        ZSTD_compress(&packed[start], content.size(), content.data(), content.size(), ZSTD_CLEVEL_DEFAULT);
    if (ZSTD_isError(size) != 0) return false;
    packed.resize(start + size);
    pad(packed, size, content.size());
    return true;
}

bool read_frame(std::span<const std::byte> frame, std::size_t most_bytes, std::vector<std::byte>& content) {
    // The codes for an error and for an unknown size are larger than any limit.
    const std::uint64_t size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size > most_bytes || size / most_growth > frame.size()) return false;
    content.resize(static_cast<std::size_t>(size));
    return ZSTD_decompress(content.data(), content.size(), frame.data(), frame.size()) == size;
}

#else

bool append_frame(std::span<const std::byte> /*content*/, std::vector<std::byte>& /*packed*/) { return false; }

bool read_frame(std::span<const std::byte> /*frame*/, std::size_t /*most_bytes*/, std::vector<std::byte>& /*content*/) {
    return false;
}

#endif

/// Compressing fewer bytes than this would gain next to nothing.
constexpr std::size_t least_to_compress = 512;

}  // namespace

bool has_zstd() {
#ifdef FIXSTEP_WITH_ZSTD
    return true;
#else
    return false;
#endif
}

void pack(std::span<const std::byte> content, bool compress, std::vector<std::byte>& packed) {
    packed.assign(1, static_cast<std::byte>(Packing::zstd));
    if (compress && content.size() >= least_to_compress && append_frame(content, packed)) return;
    packed.assign(1, static_cast<std::byte>(Packing::stored));
    packed.insert(packed.end(), content.begin(), content.end());
}

bool unpack(std::span<const std::byte> packed, std::size_t most_bytes, std::vector<std::byte>& content) {
    if (packed.empty()) return false;
    const auto packing = static_cast<Packing>(packed.front());
    if (packing == Packing::zstd) return read_frame(packed.subspan(1), most_bytes, content);
    if (packing != Packing::stored || packed.size() - 1 > most_bytes) return false;
    content.assign(packed.begin() + 1, packed.end());
    return true;
}

}  // namespace fixstep::detail
