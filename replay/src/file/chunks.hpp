#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <span>
#include <vector>

#include <fixstep/core/result.hpp>

/// The envelope of a replay: a preamble, then chunks whose checksums form a chain. docs/formats.md has the layout.
namespace fixstep::detail {

/// Well above the largest scene that can be loaded.
inline constexpr std::uint32_t most_chunk_bytes = 1U << 30;

/// Four letters, the first in the lowest byte. If that one is lower case, a reader may pass the chunk by.
enum class ChunkKind : std::uint32_t {
    head = 0x44414548,   // "HEAD"
    scene = 0x454e4353,  // "SCNE"
    state = 0x54415453,  // "STAT"
    ticks = 0x4b434954,  // "TICK"
    end = 0x454e4f44,    // "DONE"
};

class ChunkWriter {
public:
    /// Writes the preamble.
    explicit ChunkWriter(std::ostream& out);

    /// Writes and flushes. After a failure it writes no more, so that the file is only ever cut short.
    void write(ChunkKind kind, std::span<const std::byte> payload);
    /// The first failure, if there has been one.
    [[nodiscard]] const Result<>& status() const { return status_; }

private:
    void put(std::span<const std::byte> bytes);

    std::ostream* out_;
    std::uint64_t chain_ = 0;
    Result<> status_;
};

class ChunkReader {
public:
    /// Checks the preamble.
    static Result<ChunkReader> open(const std::filesystem::path& path);

    /// Reads and checks the next chunk that may not be passed by. None if the file ends before or within it.
    Result<std::optional<ChunkKind>> next();
    /// Valid until the next chunk is read.
    [[nodiscard]] std::span<const std::byte> payload() const { return payload_; }
    /// Fails if the file goes on.
    Result<> expect_no_more();

    [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }
    /// An error that names the file.
    [[nodiscard]] Error refuse(std::string cause) const { return Error::at(name_, 0, std::move(cause)); }
    /// An error that names the bytes from the start of this chunk to the last that was read.
    [[nodiscard]] Error damaged(std::string_view cause) const;

private:
    Result<> read_preamble();
    Result<std::optional<ChunkKind>> read_chunk();
    bool read(std::size_t size);
    [[nodiscard]] Error unreadable() const;

    std::string name_;
    std::ifstream file_;
    std::vector<std::byte> payload_;
    std::uint64_t chain_ = 0;
    std::uint64_t chunk_start_ = 0;
    std::uint64_t bytes_read_ = 0;
};

}  // namespace fixstep::detail
