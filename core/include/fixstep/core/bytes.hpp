#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// The primitives of every binary format. Bytes are little-endian by definition.
namespace fixstep::detail {

inline constexpr bool host_is_little_endian = std::endian::native == std::endian::little;

/// Gives the end of what it has written.
template <class Unsigned>
std::byte* store_little(std::byte* out, Unsigned value) {
    if constexpr (host_is_little_endian) {
        std::memcpy(out, &value, sizeof value);
    } else {
        for (std::size_t i = 0; i < sizeof value; ++i) out[i] = static_cast<std::byte>(value >> (8 * i));
    }
    return out + sizeof value;
}

/// Appends to a vector of bytes.
class ByteWriter {
public:
    explicit ByteWriter(std::vector<std::byte>& out) : out_(&out) {}

    void u8(std::uint8_t value) { integer(value, 1); }
    void u16(std::uint16_t value) { integer(value, 2); }
    void u32(std::uint32_t value) { integer(value, 4); }
    void u64(std::uint64_t value) { integer(value, 8); }
    /// LEB128.
    void varint(std::uint64_t value);
    void raw(std::span<const std::byte> bytes) { out_->insert(out_->end(), bytes.begin(), bytes.end()); }
    /// A varint length, then the bytes.
    void block(std::span<const std::byte> bytes);
    void text(std::string_view value) { block(std::as_bytes(std::span{value.data(), value.size()})); }

private:
    void integer(std::uint64_t value, std::size_t size);

    std::vector<std::byte>* out_;
};

/// Reads what ByteWriter wrote. Once it has run out of bytes, it gives zeros and ok() stays false.
class ByteReader {
public:
    explicit ByteReader(std::span<const std::byte> bytes) : rest_(bytes) {}

    std::uint8_t u8() { return static_cast<std::uint8_t>(integer(1)); }
    std::uint16_t u16() { return static_cast<std::uint16_t>(integer(2)); }
    std::uint32_t u32() { return static_cast<std::uint32_t>(integer(4)); }
    std::uint64_t u64() { return integer(8); }
    std::uint64_t varint();
    /// A varint that counts items of at least `item_size` bytes. It fails if that many cannot follow.
    std::size_t count(std::size_t item_size);
    /// Calls `read_one` for each entry of a list. False if there are more than `most`, or one gives false.
    template <class Read>
    bool each(std::size_t most, Read read_one) {
        const std::size_t entries = count(1);
        for (std::size_t i = 0; i < entries; ++i) {
            if (entries > most || !read_one() || !ok_) return false;
        }
        return ok_;
    }
    std::span<const std::byte> raw(std::uint64_t size) {
        if (size > rest_.size()) {
            give_up();
            return {};
        }
        const std::span<const std::byte> bytes = rest_.first(static_cast<std::size_t>(size));
        rest_ = rest_.subspan(bytes.size());
        return bytes;
    }
    std::span<const std::byte> block() { return raw(varint()); }
    std::string text();
    std::span<const std::byte> rest() { return raw(rest_.size()); }

    [[nodiscard]] bool ok() const { return ok_; }
    [[nodiscard]] bool at_end() const { return rest_.empty(); }

private:
    std::uint64_t integer(std::size_t size) {
        const std::span<const std::byte> bytes = raw(size);
        std::uint64_t value = 0;
        if (host_is_little_endian && !bytes.empty()) {
            std::memcpy(&value, bytes.data(), size);
        } else {
            for (std::size_t i = 0; i < bytes.size(); ++i) value |= std::to_integer<std::uint64_t>(bytes[i]) << (8 * i);
        }
        return value;
    }
    void give_up();

    std::span<const std::byte> rest_;
    bool ok_ = true;
};

/// Appends the digest of the bytes to them.
void append_checksum(std::vector<std::byte>& bytes);
/// The bytes before their checksum. None if it does not hold.
std::optional<std::span<const std::byte>> without_checksum(std::span<const std::byte> bytes);

}  // namespace fixstep::detail
