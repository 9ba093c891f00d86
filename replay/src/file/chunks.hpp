#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <span>
#include <vector>

#include "file/source.hpp"

/// A replay's container format: a preamble, then chunks whose checksums form a chain. docs/formats.md has the layout.
namespace fixstep::detail {

inline constexpr std::uint32_t replay_format = 1;
inline constexpr std::size_t chunk_header_size = 24;
/// The limit on a chunk's uncompressed size. Well above the largest scene that can be loaded.
inline constexpr std::uint32_t most_chunk_bytes = 512U << 20;

/// A FourCC, with the first letter in the lowest byte. If that letter is lower case, a reader may skip the chunk.
enum class ChunkKind : std::uint32_t {
    head = 0x44414548,      // "HEAD"
    glossary = 0x534f4c47,  // "GLOS"
    scene = 0x454e4353,     // "SCNE"
    desync = 0x6e797364,    // "dsyn"
    state = 0x54415453,     // "STAT"
    ticks = 0x4b434954,     // "TICK"
    jump = 0x504d554a,      // "JUMP"
    index = 0x58444e49,     // "INDX"
    end = 0x454e4f44,       // "DONE"
};

/// Where a chunk starts.
struct ChunkPlace {
    std::uint64_t offset = 0;
    std::uint64_t chain = 0;  ///< The previous chunk's checksum.

    friend bool operator==(const ChunkPlace&, const ChunkPlace&) = default;
};

class ChunkWriter {
public:
    /// Writes the preamble.
    ChunkWriter(std::ostream& out, bool compress);

    /// Writes a chunk and flushes. After a failure it writes nothing more, so the file is truncated but never corrupt.
    void write(ChunkKind kind, std::span<const std::byte> content);
    void fail(const std::string& cause);
    /// Where the next chunk will start.
    [[nodiscard]] ChunkPlace place() const { return place_; }
    /// The first failure, if there has been one.
    [[nodiscard]] const Result<>& status() const { return status_; }

private:
    void put(std::span<const std::byte> bytes);

    std::ostream* out_;
    bool compress_;
    ChunkPlace place_;
    std::vector<std::byte> payload_;
    Result<> status_;
};

class ChunkReader {
public:
    /// Checks the preamble, and returns where the first chunk starts.
    static Result<ChunkPlace> first_place(const Source& source);

    /// The source must outlive the reader.
    ChunkReader(const Source& source, ChunkPlace place) : source_(&source), start_(place), next_(place) {}

    /// Reads and checks the next chunk, skipping optional chunks except those of kind `also`. Returns nullopt if the
    /// file ends before or within the chunk.
    Result<std::optional<ChunkKind>> next(std::optional<ChunkKind> also = {});
    /// The chunk's uncompressed content. Valid until the next chunk is read.
    [[nodiscard]] std::span<const std::byte> content() const { return content_; }
    [[nodiscard]] std::size_t packed_size() const { return payload_.size(); }
    /// Where the last chunk read starts.
    [[nodiscard]] ChunkPlace place() const { return start_; }
    /// Fails unless the reader is at the end of the file.
    [[nodiscard]] Result<> expect_no_more() const;

    /// An error that names the bytes of the chunk that was read last.
    [[nodiscard]] Error damaged(std::string_view cause) const;

private:
    Result<std::optional<ChunkKind>> read_chunk();
    Result<bool> read(std::size_t size);

    const Source* source_;
    ChunkPlace start_;
    ChunkPlace next_;
    std::vector<std::byte> payload_;
    std::vector<std::byte> content_;
};

}  // namespace fixstep::detail
