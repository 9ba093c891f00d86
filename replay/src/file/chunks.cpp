#include "file/chunks.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include <fixstep/core/bytes.hpp>
#include <fixstep/core/hash.hpp>
#include <fixstep/io/files.hpp>

namespace fixstep::detail {
namespace {

constexpr std::uint64_t magic = 0x0a1a0a0d52584689;  // "\x89FXR\r\n\x1a\n": a copy in text mode changes it.
constexpr std::uint32_t format_version = 1;
constexpr std::size_t preamble_size = 20;
constexpr std::size_t header_size = 24;
constexpr std::uint32_t lower_case_bit = 0x20;
/// Memory is taken only as bytes really arrive, whatever size a header claims.
constexpr std::size_t piece_size = 1U << 20;

std::uint64_t preamble_check(std::uint32_t version) { return hash_words(std::array<std::uint64_t, 2>{magic, version}); }

std::uint64_t header_check(std::uint64_t previous, std::uint32_t kind, std::uint32_t size, std::uint64_t digest) {
    return hash_words(std::array<std::uint64_t, 4>{previous, kind, size, digest});
}

std::string system_cause() { return errno == 0 ? "" : ": " + std::generic_category().message(errno); }

}  // namespace

ChunkWriter::ChunkWriter(std::ostream& out) : out_(&out), chain_(preamble_check(format_version)) {
    std::vector<std::byte> preamble;
    ByteWriter writer{preamble};
    writer.u64(magic);
    writer.u32(format_version);
    writer.u64(chain_);
    put(preamble);
}

void ChunkWriter::put(std::span<const std::byte> bytes) {
    out_->write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
}

void ChunkWriter::write(ChunkKind kind, std::span<const std::byte> payload) {
    if (status_ && payload.size() > most_chunk_bytes) {
        status_ = Error::of("cannot write the replay: a scene, a state or a tick is larger than the limit of " +
                            std::to_string(most_chunk_bytes >> 20) + " MiB");
    }
    if (!status_) return;
    const auto size = static_cast<std::uint32_t>(payload.size());
    const std::uint64_t digest = hash_bytes(payload);
    chain_ = header_check(chain_, static_cast<std::uint32_t>(kind), size, digest);

    std::vector<std::byte> header;
    ByteWriter writer{header};
    writer.u32(static_cast<std::uint32_t>(kind));
    writer.u32(size);
    writer.u64(digest);
    writer.u64(chain_);
    errno = 0;
    put(header);
    put(payload);
    if (!out_->flush()) status_ = Error::of("cannot write the replay" + system_cause());
}

Result<ChunkReader> ChunkReader::open(const std::filesystem::path& path) {
    ChunkReader reader;
    reader.name_ = io::display(path);
    std::error_code unknown;
    if (std::filesystem::is_directory(path, unknown)) return reader.refuse("this is a folder, not a file");
    reader.file_.open(path, std::ios::binary);
    if (!reader.file_) return reader.refuse("cannot open the file" + system_cause());
    if (const Result<> preamble = reader.read_preamble(); !preamble) return preamble.error();
    return reader;
}

Result<> ChunkReader::read_preamble() {
    const bool whole = read(preamble_size);
    if (file_.bad()) return unreadable();
    if (payload_.empty()) return refuse("the file is empty");
    ByteReader in{payload_};
    const bool has_magic = in.u64() == magic;
    const std::uint32_t version = in.u32();
    chain_ = in.u64();
    const bool has_check = chain_ == preamble_check(version);
    if (!has_magic && !has_check) return refuse("this is not a replay");
    if (!whole) return refuse("the replay was cut short before its first state");
    if (!has_magic || !has_check) return damaged("the preamble does not match its checksum");
    if (version != format_version) {
        return refuse("the replay is in format " + std::to_string(version) + ", which this version cannot read");
    }
    return {};
}

/// Puts up to `size` bytes into payload_. False if there were fewer.
bool ChunkReader::read(std::size_t size) {
    payload_.clear();
    while (payload_.size() < size && file_) {
        const std::size_t had = payload_.size();
        payload_.resize(std::min(size, had + piece_size));
        file_.read(reinterpret_cast<char*>(payload_.data() + had), static_cast<std::streamsize>(payload_.size() - had));
        payload_.resize(had + static_cast<std::size_t>(file_.gcount()));
    }
    bytes_read_ += payload_.size();
    return payload_.size() == size;
}

Result<std::optional<ChunkKind>> ChunkReader::read_chunk() {
    constexpr std::optional<ChunkKind> none;
    chunk_start_ = bytes_read_;
    if (!read(header_size)) return none;
    ByteReader in{payload_};
    const std::uint32_t kind = in.u32();
    const std::uint32_t size = in.u32();
    const std::uint64_t digest = in.u64();
    chain_ = header_check(chain_, kind, size, digest);
    // The size is trusted only after this, or a flipped bit in it would look like a file that was cut short.
    if (in.u64() != chain_) return damaged("a chunk's header is changed or out of place");
    if (size > most_chunk_bytes) return damaged("a chunk is larger than any can be");
    if (!read(size)) return none;
    if (hash_bytes(payload_) != digest) return damaged("a chunk does not match its checksum");
    return std::optional{ChunkKind{kind}};
}

Result<std::optional<ChunkKind>> ChunkReader::next() {
    while (true) {
        Result<std::optional<ChunkKind>> kind = read_chunk();
        if (file_.bad()) return unreadable();
        if (!kind || !*kind || (static_cast<std::uint32_t>(**kind) & lower_case_bit) == 0) return kind;
    }
}

Result<> ChunkReader::expect_no_more() {
    if (file_.peek() == std::ifstream::traits_type::eof()) return {};
    return refuse("the replay is damaged at byte " + std::to_string(bytes_read_) + ": it goes on after its end mark");
}

Error ChunkReader::damaged(std::string_view cause) const {
    return refuse("the replay is damaged in bytes " + std::to_string(chunk_start_) + " to " +
                  std::to_string(bytes_read_ - 1) + ": " + std::string{cause});
}

Error ChunkReader::unreadable() const { return refuse("cannot read the file" + system_cause()); }

}  // namespace fixstep::detail
