#pragma once

#include <bitset>

#include <fixstep/net/outputs.hpp>

#include "link/streams.hpp"

namespace fixstep::detail {

/// Where the host's clock stood, in sixteenths of a tick, and when word of that came.
struct ClockSample {
    std::int64_t sixteenths;
    Time at;
};

/// A stream of messages each way between two peers, over packets that may be lost, repeated or out of order.
/// docs/formats.md has a packet's bytes.
class Link {
public:
    enum class PacketRecord : std::uint8_t { taken, malformed, repeated, oversized, far_future };

    struct SendSchedule {
        Time tick;
        std::size_t players;                     ///< Whose inputs it carries outwards.
        std::optional<std::int64_t> sixteenths;  ///< For the other end's ClockSample.
    };

    Link(PeerId peer, Time now) : peer_(peer), heard_at_(now) {}

    PacketRecord receive(Time now, std::span<const std::byte> packet);
    [[nodiscard]] Inbox& inbox() { return inbox_; }

    /// One that is not urgent waits for the next packet that goes anyway.
    void send(std::span<const std::byte> message, bool is_urgent = true);
    /// Adds the packets that are due.
    void flush(Time now, const SendSchedule& rhythm, std::vector<Packet>& packets);

    /// Stays only to answer the other end, and for at most `patience` to see what was sent arrive.
    void close(Time now, Time patience);
    [[nodiscard]] bool is_closed() const { return closed_at_.has_value(); }
    [[nodiscard]] bool is_spent(Time now) const;

    [[nodiscard]] PeerId peer() const { return peer_; }
    [[nodiscard]] Time heard_at() const { return heard_at_; }
    [[nodiscard]] Time round_trip() const { return round_trip_.value_or(std::chrono::milliseconds{100}); }
    [[nodiscard]] const std::optional<ClockSample>& beacon() const { return beacon_; }

private:
    static constexpr std::size_t remembered = 1024;  ///< Packets, for telling repeats and for timing.

    struct Header;

    [[nodiscard]] PacketRecord judge(const Header& header) const;
    void note_newest(Time now, const Header& header);
    Packet make_packet(Time now, const SendSchedule& rhythm, ByteRange stretch);

    PeerId peer_;
    Inbox inbox_;
    Outbox outbox_;

    std::uint64_t newest_ = 0;      ///< The greatest number that has come. They count from 1.
    std::bitset<remembered> seen_;  ///< From that number backwards.
    Time newest_at_{};
    Time heard_at_;
    std::size_t unanswered_bytes_ = 0;
    std::optional<ClockSample> beacon_;

    std::uint64_t number_ = 0;  ///< Of the last packet that was sent.
    std::vector<Time> sent_at_ = std::vector<Time>(remembered);
    bool is_urgent_ = false;
    std::optional<Time> round_trip_;
    Time variation_{};
    std::optional<Time> closed_at_;
    Time closing_patience_{};
};

/// Counts a packet that has come.
void tally(SessionStats& stats, Link::PacketRecord fate, std::size_t bytes);

}  // namespace fixstep::detail
