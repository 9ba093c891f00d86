#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include <fixstep/net/options.hpp>

/// The two ends of a stream of messages, whose bytes may arrive in any order, many times or not at all.
namespace fixstep::detail {

/// Bytes that may be under way at once. It bounds a receiver's memory, and a sender's rate.
inline constexpr std::uint64_t stream_window = 64U << 10;

/// Of a stream, from `begin` up to `end`.
struct ByteRange {
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
};

class Outbox {
public:
    void add(std::span<const std::byte> message);

    /// `islands` have arrived beyond `arrived`, and are in order.
    void acknowledge(std::uint64_t arrived, std::vector<ByteRange> islands);
    /// What to send now: whatever has gone unanswered for `patience`, and all that is new, with as much of what came
    /// before it as fits in `repeat_bytes`.
    std::vector<ByteRange> take(Time now, Time patience, std::size_t repeat_bytes);
    [[nodiscard]] std::span<const std::byte> bytes(ByteRange stretch) const;

    [[nodiscard]] std::uint64_t sent() const { return sent_; }
    [[nodiscard]] bool has_new() const { return sent_ < std::min(end(), arrived_ + stream_window); }
    [[nodiscard]] bool is_all_sent() const { return sent_ == end(); }
    [[nodiscard]] bool is_all_acknowledged() const { return arrived_ == end(); }

private:
    struct Sending {
        std::uint64_t end;
        Time at;
    };

    [[nodiscard]] std::uint64_t end() const { return base_ + bytes_.size(); }

    std::vector<std::byte> bytes_;  ///< From base_ on.
    std::uint64_t base_ = 0;
    std::uint64_t arrived_ = 0;
    std::uint64_t sent_ = 0;
    std::vector<ByteRange> islands_;
    std::deque<Sending> sendings_;  ///< When the bytes beyond arrived_ were first sent.
    std::optional<Time> retried_at_;
};

class Inbox {
public:
    /// False, with nothing kept, if the bytes lie beyond the window or too much is waiting to be read.
    [[nodiscard]] bool add(std::uint64_t offset, std::span<const std::byte> bytes);
    /// Valid until the next call of either. None if no whole message is there.
    std::optional<std::span<const std::byte>> next_message();

    void set_most_bytes(std::size_t of_a_message) { most_bytes_ = of_a_message; }
    /// Whether the next message is beyond that limit, or no message.
    [[nodiscard]] bool is_broken() const { return is_broken_; }
    /// Every byte before it has arrived.
    [[nodiscard]] std::uint64_t arrived() const { return arrived_; }
    [[nodiscard]] std::span<const ByteRange> islands() const { return islands_; }

private:
    std::vector<std::byte> bytes_;  ///< From base_ on, with gaps between the islands.
    std::uint64_t base_ = 0;
    std::uint64_t read_ = 0;
    std::uint64_t arrived_ = 0;
    std::vector<ByteRange> islands_;
    std::size_t most_bytes_ = 0;
    bool is_broken_ = false;
};

}  // namespace fixstep::detail
