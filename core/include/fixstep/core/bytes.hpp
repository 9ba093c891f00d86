#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// The primitives of every binary format. Bytes are little-endian by definition.
namespace fixstep::detail {

inline constexpr bool host_is_little_endian = std::endian::native == std::endian::little;

/// Appends to a vector of bytes.
class ByteWriter {
public:
    explicit ByteWriter(std::vector<std::byte>& out) : out_(&out) {}

    void u8(std::uint8_t value) { integer(value, 1); }
    void u32(std::uint32_t value) { integer(value, 4); }
    void u64(std::uint64_t value) { integer(value, 8); }
    /// LEB128.
    void varint(std::uint64_t value);
    void raw(std::span<const std::byte> bytes) { out_->insert(out_->end(), bytes.begin(), bytes.end()); }
    /// A varint length, then the bytes.
    void block(std::span<const std::byte> bytes);
    void text(std::string_view value) { block(std::as_bytes(std::span{value})); }

private:
    void integer(std::uint64_t value, std::size_t size);

    std::vector<std::byte>* out_;
};

/// Reads what ByteWriter wrote. Once it has run out of bytes, it gives zeros and ok() stays false.
class ByteReader {
public:
    explicit ByteReader(std::span<const std::byte> bytes) : rest_(bytes) {}

    std::uint8_t u8() { return static_cast<std::uint8_t>(integer(1)); }
    std::uint32_t u32() { return static_cast<std::uint32_t>(integer(4)); }
    std::uint64_t u64() { return integer(8); }
    std::uint64_t varint();
    /// A varint that counts items of at least `item_size` bytes. It fails if that many cannot follow.
    std::size_t count(std::size_t item_size);
    std::span<const std::byte> raw(std::uint64_t size);
    std::span<const std::byte> block() { return raw(varint()); }
    std::string text();
    std::span<const std::byte> rest() { return raw(rest_.size()); }

    [[nodiscard]] bool ok() const { return ok_; }
    [[nodiscard]] bool at_end() const { return rest_.empty(); }

private:
    std::uint64_t integer(std::size_t size);
    void give_up();

    std::span<const std::byte> rest_;
    bool ok_ = true;
};

}  // namespace fixstep::detail
