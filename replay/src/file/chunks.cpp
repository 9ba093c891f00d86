#include "file/chunks.hpp"

#include <algorithm>
#include <cerrno>
#include <ostream>

#include <fixstep/core/bytes.hpp>
#include <fixstep/core/hash.hpp>

#include <fixstep/core/format.hpp>
#include "file/packing.hpp"

namespace fixstep::detail {
namespace {

constexpr std::uint64_t magic = 0x0a1a0a0d52584689;  // "\x89FXR\r\n\x1a\n": a copy in text mode changes it.
constexpr std::size_t preamble_size = 20;
constexpr std::uint32_t lower_case_bit = 0x20;

std::uint64_t preamble_check(std::uint32_t version) { return hash_words(std::array<std::uint64_t, 2>{magic, version}); }

std::uint64_t header_check(std::uint64_t previous, std::uint32_t kind, std::uint32_t size, std::uint64_t digest) {
    return hash_words(std::array<std::uint64_t, 4>{previous, kind, size, digest});
}

Error damage_in(const Source& source, std::uint64_t first, std::uint64_t end, std::string_view cause) {
    return source.refuse(formatted("the replay is damaged in bytes {} to {}: {}", first, end - 1, cause));
}

}  // namespace

ChunkWriter::ChunkWriter(std::ostream& out, bool compress)
    : out_(&out), compress_(compress), place_{0, preamble_check(replay_format)} {
    ByteWriter writer{payload_};
    writer.u64(magic);
    writer.u32(replay_format);
    writer.u64(place_.chain);
    put(payload_);
}

void ChunkWriter::put(std::span<const std::byte> bytes) {
    out_->write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    place_.offset += bytes.size();
}

void ChunkWriter::fail(const std::string& cause) {
    if (status_) status_ = Error::of("cannot write the replay" + cause);
}

void ChunkWriter::write(ChunkKind kind, std::span<const std::byte> content) {
    if (content.size() > most_chunk_bytes) {
        fail(formatted(": a scene, a state or a tick is larger than the limit of {} MiB", most_chunk_bytes >> 20));
    }
    if (!status_) return;
    pack(content, compress_, payload_);
    const auto size = static_cast<std::uint32_t>(payload_.size());
    const std::uint64_t digest = hash_bytes(payload_);
    place_.chain = header_check(place_.chain, static_cast<std::uint32_t>(kind), size, digest);

    std::vector<std::byte> header;
    ByteWriter writer{header};
    writer.u32(static_cast<std::uint32_t>(kind));
    writer.u32(size);
    writer.u64(digest);
    writer.u64(place_.chain);
    errno = 0;
    put(header);
    put(payload_);
    if (!out_->flush()) fail(system_cause());
}

Result<ChunkPlace> ChunkReader::first_place(const Source& source) {
    if (source.size() == 0) return source.refuse("the file is empty");
    std::vector<std::byte> preamble(static_cast<std::size_t>(std::min<std::uint64_t>(preamble_size, source.size())));
    if (const Result<> got = source.read(0, preamble); !got) return got.error();
    ByteReader in{preamble};
    const bool has_magic = in.u64() == magic;
    const std::uint32_t version = in.u32();
    const bool has_check = in.u64() == preamble_check(version);
    if (!has_magic && !has_check) return source.refuse("this is not a replay");
    if (!in.ok()) return source.refuse("the replay was cut short before its first state");
    if (!has_magic || !has_check)
        return damage_in(source, 0, preamble_size, "the preamble does not match its checksum");
    if (version != replay_format) {
        return source.refuse(formatted("the replay is in format {}, which this version cannot read", version));
    }
    return ChunkPlace{preamble_size, preamble_check(version)};
}

/// Reads `size` bytes into payload_. Returns false if the file has fewer bytes left.
Result<bool> ChunkReader::read(std::size_t size) {
    if (next_.offset > source_->size() || size > source_->size() - next_.offset) return false;
    payload_.resize(size);
    if (const Result<> got = source_->read(next_.offset, payload_); !got) return got.error();
    next_.offset += size;
    return true;
}

Result<std::optional<ChunkKind>> ChunkReader::read_chunk() {
    using Outcome = Result<std::optional<ChunkKind>>;
    start_ = next_;
    if (const Result<bool> got = read(chunk_header_size); !got || !*got) return got ? Outcome{} : got.error();
    ByteReader in{payload_};
    const std::uint32_t kind = in.u32();
    const std::uint32_t size = in.u32();
    const std::uint64_t digest = in.u64();
    next_.chain = header_check(next_.chain, kind, size, digest);
    // Check the header before trusting its size, or a flipped bit in the size would look like a truncated file.
    if (in.u64() != next_.chain) return damaged("a chunk's header is changed or out of place");
    if (size > most_chunk_bytes + 1) return damaged("a chunk is larger than any can be");
    if (const Result<bool> got = read(size); !got || !*got) return got ? Outcome{} : got.error();
    if (hash_bytes(payload_) != digest) return damaged("a chunk does not match its checksum");
    return std::optional{ChunkKind{kind}};
}

Result<std::optional<ChunkKind>> ChunkReader::next(std::optional<ChunkKind> also) {
    while (true) {
        Result<std::optional<ChunkKind>> kind = read_chunk();
        if (!kind || !*kind) return kind;
        if ((static_cast<std::uint32_t>(**kind) & lower_case_bit) != 0 && *kind != also) continue;
        if (unpack(payload_, most_chunk_bytes, content_)) return kind;
        if (has_zstd() || payload_.empty() || static_cast<Packing>(payload_.front()) != Packing::zstd) {
            return damaged("a chunk cannot be unpacked, or is larger than any can be");
        }
        return source_->refuse(
            "the replay is compressed, and this build has no zstd; \"fixstep cut --uncompressed\" unpacks it");
    }
}

Result<> ChunkReader::expect_no_more() const {
    if (next_.offset == source_->size()) return {};
    return damage_in(*source_, next_.offset, source_->size(), "it goes on after its end mark");
}

Error ChunkReader::damaged(std::string_view cause) const {
    return damage_in(*source_, start_.offset, next_.offset, cause);
}

}  // namespace fixstep::detail
