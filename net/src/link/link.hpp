#pragma once

#include <bitset>

#include <fixstep/net/outputs.hpp>

#include "link/rate_limit.hpp"
#include "link/streams.hpp"

namespace fixstep::detail {

/// A reading of the host's clock, in sixteenths of a tick, and the local time at which it arrived.
struct ClockSample {
    std::int64_t sixteenths;
    Time at;
};

struct LinkQuality {
    Time round_trip{};
    Time variation{};  ///< The round trip's mean deviation.
    Fixed outward_loss{};
    Fixed inward_loss{};

    [[nodiscard]] Fixed loss() const { return half(outward_loss + inward_loss); }
};

/// How many packets in a row must hold a byte for the chance of losing them all to be at most `risk`.
std::uint32_t copies_needed(Fixed loss, Fixed risk);

/// A packet that ends a connection, and needs nothing that came before it. It holds a message of the kind `bye`.
std::vector<std::byte> farewell_packet(std::span<const std::byte> message);

/// A reliable, ordered stream of messages in each direction between two peers, over packets that may be lost,
/// duplicated or reordered. docs/protocol.md describes the packet format.
class Link {
public:
    enum class PacketStatus : std::uint8_t { taken, malformed, repeated, oversized, far_future };

    struct SendSchedule {
        std::optional<Time> tick;                ///< Its length, once the match is known.
        std::optional<std::int64_t> sixteenths;  ///< The host's clock, for the receiver's ClockSample.
        bool is_hosts = false;                   ///< The host keeps to one packet a tick, bulk transfers aside.
        bool has_news = false;                   ///< The caller has an urgent message, to add if a packet is due.
    };

    Link(PeerId peer, Time now) : peer_(peer), heard_at_(now) {}

    PacketStatus receive(Time now, std::span<const std::byte> packet);
    [[nodiscard]] Inbox& inbox() { return inbox_; }

    /// Queues a message. A message that is not urgent waits for the next packet that would be sent anyway.
    void send(std::span<const std::byte> message, bool is_urgent = true);
    [[nodiscard]] bool is_due(Time now, const SendSchedule& schedule) const;
    /// Appends the packets that are due to `packets`.
    void flush(Time now, const SendSchedule& schedule, std::vector<Packet>& packets);

    /// Refuses new messages. The link lingers to acknowledge packets, and for up to `patience` to get its own acks.
    void close(Time now, Time patience);
    [[nodiscard]] bool is_closed() const { return closed_at_.has_value(); }
    [[nodiscard]] bool is_spent(Time now) const;
    [[nodiscard]] bool is_all_acknowledged() const { return outbox_.is_all_acknowledged(); }
    /// The message of a farewell_packet, if one has come.
    [[nodiscard]] const std::optional<std::vector<std::byte>>& farewell() const { return farewell_; }

    [[nodiscard]] PeerId peer() const { return peer_; }
    [[nodiscard]] Time heard_at() const { return heard_at_; }
    [[nodiscard]] Time round_trip() const { return round_trip_.value_or(std::chrono::milliseconds{100}); }
    [[nodiscard]] LinkQuality quality() const { return {round_trip(), variation_, outward_loss_, inward_loss_}; }
    [[nodiscard]] const std::optional<ClockSample>& beacon() const { return beacon_; }

private:
    static constexpr std::size_t remembered = 1024;  ///< Packets tracked for duplicate detection and RTT samples.

    struct Header;

    [[nodiscard]] PacketStatus classify(const Header& header) const;
    void note_newest(Time now, const Header& header);
    void measure_loss();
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
    std::optional<std::vector<std::byte>> farewell_;

    std::uint64_t judged_ = 0;  ///< The highest packet number that has been counted as received or lost.
    std::int64_t judgements_ = 0;
    std::uint32_t lost_in_a_row_ = 0;
    Fixed inward_loss_;
    Fixed outward_loss_;  ///< As the peer reports it.

    std::uint64_t number_ = 0;  ///< The number of the last packet sent.
    std::vector<Time> sent_at_ = std::vector<Time>(remembered);
    bool is_urgent_ = false;
    RateLimit pace_{Time{}, 2};
    std::optional<Time> round_trip_;
    Time variation_{};
    std::optional<Time> closed_at_;
    Time closing_patience_{};
};

/// Counts a received packet in `stats`.
void tally(SessionStats& stats, Link::PacketStatus fate, std::size_t bytes);

}  // namespace fixstep::detail
