#pragma once

#include <bitset>

#include <fixstep/net/outputs.hpp>

#include "link/streams.hpp"

namespace fixstep::detail {

/// A reading of the host's clock, in sixteenths of a tick, and the local time at which it arrived.
struct ClockSample {
    std::int64_t sixteenths;
    Time at;
};

/// A reliable, ordered stream of messages in each direction between two peers, over packets that may be lost,
/// duplicated or reordered. docs/formats.md describes the packet format.
class Link {
public:
    enum class PacketStatus : std::uint8_t { taken, malformed, repeated, oversized, far_future };

    struct SendSchedule {
        Time tick;
        std::size_t players;                     ///< How many players' inputs this link sends.
        std::optional<std::int64_t> sixteenths;  ///< The host's clock, for the receiver's ClockSample.
    };

    Link(PeerId peer, Time now) : peer_(peer), heard_at_(now) {}

    PacketStatus receive(Time now, std::span<const std::byte> packet);
    [[nodiscard]] Inbox& inbox() { return inbox_; }

    /// Queues a message. A message that is not urgent waits for the next packet that would be sent anyway.
    void send(std::span<const std::byte> message, bool is_urgent = true);
    /// Appends the packets that are due to `packets`.
    void flush(Time now, const SendSchedule& schedule, std::vector<Packet>& packets);

    /// Refuses new messages. The link lingers to acknowledge packets, and for up to `patience` to get its own acks.
    void close(Time now, Time patience);
    [[nodiscard]] bool is_closed() const { return closed_at_.has_value(); }
    [[nodiscard]] bool is_spent(Time now) const;

    [[nodiscard]] PeerId peer() const { return peer_; }
    [[nodiscard]] Time heard_at() const { return heard_at_; }
    [[nodiscard]] Time round_trip() const { return round_trip_.value_or(std::chrono::milliseconds{100}); }
    [[nodiscard]] const std::optional<ClockSample>& beacon() const { return beacon_; }

private:
    static constexpr std::size_t remembered = 1024;  ///< Packets tracked for duplicate detection and RTT samples.

    struct Header;

    [[nodiscard]] PacketStatus classify(const Header& header) const;
    void note_newest(Time now, const Header& header);
    Packet make_packet(Time now, const SendSchedule& schedule, ByteRange stretch);

    PeerId peer_;
    Inbox inbox_;
    Outbox outbox_;

    std::uint64_t newest_ = 0;      ///< The highest packet number received. Numbers start at 1.
    std::bitset<remembered> seen_;  ///< Bit i is set if packet newest_ - i was received.
    Time newest_at_{};
    Time heard_at_;
    std::size_t unanswered_bytes_ = 0;
    std::optional<ClockSample> beacon_;

    std::uint64_t number_ = 0;  ///< The number of the last packet sent.
    std::vector<Time> sent_at_ = std::vector<Time>(remembered);
    bool is_urgent_ = false;
    std::optional<Time> round_trip_;
    Time variation_{};
    std::optional<Time> closed_at_;
    Time closing_patience_{};
};

/// Counts a received packet in `stats`.
void tally(SessionStats& stats, Link::PacketStatus fate, std::size_t bytes);

}  // namespace fixstep::detail
