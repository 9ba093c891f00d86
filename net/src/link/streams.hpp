#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include <fixstep/net/options.hpp>

/// The sending and receiving ends of a reliable stream, whose bytes may be reordered, duplicated or lost in transit.
namespace fixstep::detail {

/// The flow-control window: the most bytes in flight. It bounds the receiver's memory and the sender's rate.
inline constexpr std::uint64_t stream_window = 64U << 10;

/// The half-open range [begin, end) of stream offsets.
struct ByteRange {
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
};

/// How much of what was sent before, and is not acknowledged yet, a packet repeats.
struct Redundancy {
    std::uint32_t copies = 2;     ///< Each byte goes into this many packets in a row.
    std::size_t least_bytes = 0;  ///< It goes into more while a packet stays within this size.
    std::size_t most_bytes = 0;   ///< It goes into fewer if a packet would exceed this size.
};

class Outbox {
public:
    void add(std::span<const std::byte> message);

    /// Handles an ack: all bytes before `arrived` were received, and so were the sorted ranges `islands` (selective
    /// acks).
    void acknowledge(std::uint64_t arrived, std::vector<ByteRange> islands);
    /// Returns the ranges to send now: retransmissions of bytes unacknowledged for `patience`, and all new bytes,
    /// preceded by the latest of those that were sent before.
    std::vector<ByteRange> take(Time now, Time patience, const Redundancy& redundancy);
    [[nodiscard]] std::span<const std::byte> bytes(ByteRange stretch) const;

    [[nodiscard]] std::uint64_t sent() const { return sent_; }
    /// How many bytes that were never sent may be sent now.
    [[nodiscard]] std::uint64_t new_bytes() const { return std::min(end(), arrived_ + stream_window) - sent_; }
    [[nodiscard]] bool is_all_sent() const { return sent_ == end(); }
    [[nodiscard]] bool is_all_acknowledged() const { return arrived_ == end(); }

private:
    struct Sending {
        std::uint64_t end;
        Time at;
    };

    [[nodiscard]] std::uint64_t end() const { return base_ + bytes_.size(); }
    [[nodiscard]] std::uint64_t first_to_repeat(std::uint64_t last, const Redundancy& redundancy) const;

    std::vector<std::byte> bytes_;  ///< The stream from offset base_ on.
    std::uint64_t base_ = 0;
    std::uint64_t arrived_ = 0;
    std::uint64_t sent_ = 0;
    std::vector<ByteRange> islands_;
    std::deque<Sending> sendings_;  ///< When the unacknowledged bytes were first sent.
    std::optional<Time> retried_at_;
    std::uint32_t unanswered_retries_ = 0;  ///< Each doubles the wait for the next, or a dead peer would be flooded.
    std::uint32_t retries_left_ = 0;        ///< How many more times the first gap is sent, in case that is lost too.
};

class Inbox {
public:
    /// Stores received bytes. Returns false, storing nothing, if they lie beyond the window or too much is unread.
    [[nodiscard]] bool add(std::uint64_t offset, std::span<const std::byte> bytes);
    /// Returns the next complete message, if any. It is valid until the next add() or next_message().
    std::optional<std::span<const std::byte>> next_message();

    void set_most_bytes(std::size_t of_a_message) { most_bytes_ = of_a_message; }
    /// Whether the next message exceeds the size limit or has a malformed length.
    [[nodiscard]] bool is_broken() const { return is_broken_; }
    /// The stream offset before which every byte has arrived.
    [[nodiscard]] std::uint64_t arrived() const { return arrived_; }
    [[nodiscard]] std::span<const ByteRange> islands() const { return islands_; }

private:
    std::vector<std::byte> bytes_;  ///< The stream from offset base_ on, with gaps between the islands.
    std::uint64_t base_ = 0;
    std::uint64_t read_ = 0;
    std::uint64_t arrived_ = 0;
    std::vector<ByteRange> islands_;
    std::size_t most_bytes_ = 0;
    bool is_broken_ = false;
};

}  // namespace fixstep::detail
