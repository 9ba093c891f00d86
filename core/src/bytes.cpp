#include <fixstep/core/bytes.hpp>

#include <array>

#include <fixstep/core/hash.hpp>

namespace fixstep::detail {

void ByteWriter::integer(std::uint64_t value, std::size_t size) {
    std::array<std::byte, 8> bytes{};
    for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<std::byte>(value >> (8 * i));
    raw(std::span{bytes}.first(size));
}

void ByteWriter::varint(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7) out_->push_back(static_cast<std::byte>(value | 0x80));
    out_->push_back(static_cast<std::byte>(value));
}

void ByteWriter::block(std::span<const std::byte> bytes) {
    varint(bytes.size());
    raw(bytes);
}

void ByteReader::give_up() {
    ok_ = false;
    rest_ = {};
}

std::uint64_t ByteReader::varint() {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const std::uint64_t byte = u8();
        if (shift == 63 && byte > 1) break;
        value |= (byte & 0x7f) << shift;
        if (byte < 0x80) return ok_ ? value : 0;
    }
    give_up();
    return 0;
}

std::size_t ByteReader::count(std::size_t item_size) {
    const std::uint64_t items = varint();
    if (items <= rest_.size() / item_size) return static_cast<std::size_t>(items);
    give_up();
    return 0;
}

std::string ByteReader::text() {
    const std::span<const std::byte> bytes = block();
    return bytes.empty() ? std::string{} : std::string{reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

void append_checksum(std::vector<std::byte>& bytes) { ByteWriter{bytes}.u64(hash_bytes(bytes)); }

std::optional<std::span<const std::byte>> without_checksum(std::span<const std::byte> bytes) {
    if (bytes.size() < sizeof(std::uint64_t)) return std::nullopt;
    const std::span<const std::byte> checked = bytes.first(bytes.size() - sizeof(std::uint64_t));
    if (ByteReader{bytes.subspan(checked.size())}.u64() != hash_bytes(checked)) return std::nullopt;
    return checked;
}

}  // namespace fixstep::detail
