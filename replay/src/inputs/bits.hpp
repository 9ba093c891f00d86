#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

/// Bit streams, least significant bit first. docs/formats.md describes the codes.
namespace fixstep::detail {

/// Folds the sign into the lowest bit, so that a small change is a small number either way.
constexpr std::uint64_t zigzag(std::uint64_t change) { return (change << 1) ^ (0 - (change >> 63)); }
constexpr std::uint64_t unzigzag(std::uint64_t code) { return (code >> 1) ^ (0 - (code & 1)); }

class BitWriter {
public:
    /// Writes the lowest `count` bits of the value.
    void bits(std::uint64_t value, unsigned count) {
        while (count > 0) {
            if (used_ == 0) bytes_.emplace_back();
            const unsigned taken = std::min(count, 8 - used_);
            bytes_.back() |= static_cast<std::byte>((value & ((1U << taken) - 1)) << used_);
            used_ = (used_ + taken) % 8;
            value >>= taken;
            count -= taken;
        }
    }
    /// Writes one bit, and returns it for use in a condition.
    bool flag(bool value) {
        bits(value ? 1 : 0, 1);
        return value;
    }
    /// Writes a variable-length code. A value below 2^order takes order + 1 bits. `order` must be below 64.
    void number(std::uint64_t value, unsigned order = 0) {
        const auto width = static_cast<unsigned>(std::bit_width(value >> order));
        bits(0, width);
        flag(true);
        bits(value, order + std::max(width, 1U) - 1);
    }

    /// The last byte is padded with zeros.
    [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_; }
    void clear() {
        bytes_.clear();
        used_ = 0;
    }

private:
    std::vector<std::byte> bytes_;
    unsigned used_ = 0;  ///< Bits used in the last byte; 0 if it is full.
};

/// Once the reader runs out of bits, reads return zeros and ok() stays false.
class BitReader {
public:
    explicit BitReader(std::span<const std::byte> bytes = {}) : rest_(bytes) {}

    std::uint64_t bits(unsigned count) {
        std::uint64_t value = 0;
        for (unsigned done = 0; done < count;) {
            if (rest_.empty()) return give_up();
            const unsigned taken = std::min(count - done, 8 - used_);
            value |= (std::to_integer<std::uint64_t>(rest_.front() >> used_) & ((1U << taken) - 1)) << done;
            done += taken;
            used_ = (used_ + taken) % 8;
            if (used_ == 0) rest_ = rest_.subspan(1);
        }
        return value;
    }
    bool flag() { return bits(1) != 0; }
    std::uint64_t number(unsigned order = 0) {
        unsigned width = 0;
        while (!flag()) {
            if (++width + order > 64) return give_up();
        }
        return width == 0 ? bits(order) : std::uint64_t{1} << (order + width - 1) | bits(order + width - 1);
    }

    [[nodiscard]] bool ok() const { return ok_; }
    /// Whether only the last byte's zero padding is left.
    [[nodiscard]] bool at_end() const {
        return rest_.empty() || (rest_.size() == 1 && used_ != 0 && (rest_.front() >> used_) == std::byte{});
    }

private:
    std::uint64_t give_up() {
        ok_ = false;
        rest_ = {};
        return 0;
    }

    std::span<const std::byte> rest_;
    unsigned used_ = 0;  ///< Bits already read from the first byte of rest_.
    bool ok_ = true;
};

}  // namespace fixstep::detail
