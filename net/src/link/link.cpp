#include "link/link.hpp"

#include <algorithm>

#include <fixstep/core/bytes.hpp>
#include <fixstep/core/hash.hpp>

#include "inputs/bits.hpp"

namespace fixstep::detail {
namespace {

using std::chrono::milliseconds;

constexpr std::size_t check_size = 4;
constexpr std::size_t told_islands = 7;
constexpr std::uint8_t has_beacon = 8;
/// The payload that fits in a packet with the largest header.
constexpr std::size_t most_data = limits::packet_bytes - 100;
/// Unacknowledged bytes repeated in each packet. With its header, a player's packet is then about 60 bytes, which is
/// under 4 kB/s at 60 Hz.
constexpr std::size_t repeat_bytes_per_player = 40;
/// The largest plausible jump in packet number: more packets than this cannot be lost within a timeout.
constexpr std::uint64_t farthest_number = 1U << 20;
constexpr Time keep_alive = milliseconds{100};
constexpr Time unit_of_holding{250};

std::uint32_t check_of(std::span<const std::byte> body) { return static_cast<std::uint32_t>(hash_bytes(body)); }

}  // namespace

struct Link::Header {
    std::uint64_t number = 0;
    std::uint64_t echo = 0;  ///< The newest packet number that the sender had received.
    std::uint64_t held = 0;  ///< The ack delay: how long ago the sender received `echo`, in unit_of_holding.
    std::uint64_t arrived = 0;
    std::vector<ByteRange> islands;
    std::optional<std::int64_t> sixteenths;
    std::uint64_t offset = 0;
    std::span<const std::byte> data;

    static std::optional<Header> parse(std::span<const std::byte> packet) {
        ByteReader in{packet};
        if (packet.size() < check_size || in.u32() != check_of(packet.subspan(check_size))) return std::nullopt;
        const std::uint8_t flags = in.u8();
        Header header{in.varint(), in.varint(), in.varint(), in.varint()};
        for (std::uint64_t at = header.arrived; header.islands.size() < (flags & told_islands);) {
            const std::uint64_t gap = in.varint(), size = in.varint();
            if (gap > stream_window || size > stream_window) return std::nullopt;
            header.islands.push_back({at + gap, at + gap + size});
            at += gap + size;
        }
        if ((flags & has_beacon) != 0) header.sixteenths = static_cast<std::int64_t>(unzigzag(in.varint()));
        if (!in.at_end()) header.offset = in.varint();
        header.data = in.rest();
        return in.ok() && flags < 2 * has_beacon && header.number != 0 ? std::optional{std::move(header)}
                                                                       : std::nullopt;
    }
};

Link::PacketStatus Link::classify(const Header& header) const {
    if (header.number <= newest_) {
        const std::uint64_t age = newest_ - header.number;
        if (age >= remembered || seen_[static_cast<std::size_t>(age)]) return PacketStatus::repeated;
    }
    const bool answers_the_unsent = header.echo > number_ || header.arrived > outbox_.sent() ||
                                    (!header.islands.empty() && header.islands.back().end > outbox_.sent());
    return answers_the_unsent || header.number > newest_ + farthest_number ? PacketStatus::far_future
                                                                           : PacketStatus::taken;
}

Link::PacketStatus Link::receive(Time now, std::span<const std::byte> packet) {
    if (packet.size() > limits::packet_bytes) return PacketStatus::oversized;
    std::optional<Header> header = Header::parse(packet);
    if (!header) return PacketStatus::malformed;
    if (const PacketStatus fate = classify(*header); fate != PacketStatus::taken) return fate;
    if (!inbox_.add(header->offset, header->data)) return PacketStatus::far_future;

    heard_at_ = now;
    unanswered_bytes_ += header->data.size();
    if (header->number > newest_) note_newest(now, *header);
    seen_.set(static_cast<std::size_t>(newest_ - header->number));
    outbox_.acknowledge(header->arrived, std::move(header->islands));
    return PacketStatus::taken;
}

// Records the newest packet and updates the round-trip time, which is smoothed as in RFC 6298.
void Link::note_newest(Time now, const Header& header) {
    seen_ <<= static_cast<std::size_t>(header.number - newest_);
    newest_ = header.number;
    newest_at_ = now;
    if (header.sixteenths) beacon_ = ClockSample{*header.sixteenths, now};
    // Ignore a sample with a long ack delay (during scene loading, say): the peer's clock may run at another rate.
    if (header.echo == 0 || number_ - header.echo >= remembered ||
        header.held > static_cast<std::uint64_t>(2 * keep_alive / unit_of_holding))
        return;
    const Time elapsed = now - sent_at_[static_cast<std::size_t>(header.echo % remembered)];
    const Time sample = std::clamp<Time>(elapsed - unit_of_holding * static_cast<Time::rep>(header.held), Time{},
                                         std::chrono::seconds{2});
    const Time error = sample - round_trip_.value_or(sample);
    variation_ += (std::chrono::abs(error) - variation_) / 4;
    round_trip_ = round_trip_.value_or(sample) + error / 8;
}

void Link::send(std::span<const std::byte> message, bool is_urgent) {
    if (is_closed()) return;
    outbox_.add(message);
    is_urgent_ = is_urgent_ || is_urgent;
}

void Link::flush(Time now, const SendSchedule& schedule, std::vector<Packet>& packets) {
    const Time beat = std::clamp<Time>(schedule.tick, milliseconds{4}, milliseconds{20});
    Time gap = keep_alive;
    if (!outbox_.is_all_acknowledged() || unanswered_bytes_ != 0 || schedule.sixteenths) gap = beat * 3 / 2;
    if ((is_urgent_ && outbox_.has_new()) || unanswered_bytes_ >= stream_window / 4) gap = beat / 4;
    if (number_ != 0 && now - sent_at_[static_cast<std::size_t>(number_ % remembered)] < gap) return;

    const std::size_t repeat_bytes =
        std::min(repeat_bytes_per_player * std::max<std::size_t>(schedule.players, 1), most_data);
    for (ByteRange rest : outbox_.take(now, round_trip() + 4 * variation_ + 2 * beat, repeat_bytes)) {
        do {
            const std::uint64_t end = std::min(rest.end, rest.begin + most_data);
            packets.push_back(make_packet(now, schedule, {rest.begin, end}));
            rest.begin = end;
        } while (rest.begin < rest.end);
    }
    unanswered_bytes_ = 0;
    // Data that the flow-control window held back stays urgent.
    is_urgent_ = is_urgent_ && !outbox_.is_all_sent();
}

Packet Link::make_packet(Time now, const SendSchedule& schedule, ByteRange stretch) {
    const std::span<const ByteRange> islands = inbox_.islands().first(std::min(inbox_.islands().size(), told_islands));
    std::vector<std::byte> body;
    ByteWriter out{body};
    out.u8(static_cast<std::uint8_t>(islands.size() + (schedule.sixteenths ? has_beacon : 0)));
    out.varint(++number_);
    out.varint(newest_);
    out.varint(newest_ == 0 ? 0 : static_cast<std::uint64_t>((now - newest_at_) / unit_of_holding));
    std::uint64_t at = inbox_.arrived();
    out.varint(at);
    for (const ByteRange& island : islands) {
        out.varint(island.begin - at);
        out.varint(island.end - island.begin);
        at = island.end;
    }
    if (schedule.sixteenths) out.varint(zigzag(static_cast<std::uint64_t>(*schedule.sixteenths)));
    if (stretch.begin != stretch.end) out.varint(stretch.begin);
    out.raw(outbox_.bytes(stretch));
    sent_at_[static_cast<std::size_t>(number_ % remembered)] = now;

    Packet packet{peer_};
    ByteWriter whole{packet.bytes};
    whole.u32(check_of(body));
    whole.raw(body);
    return packet;
}

void Link::close(Time now, Time patience) {
    if (is_closed()) return;
    closed_at_ = now;
    closing_patience_ = patience;
}

bool Link::is_spent(Time now) const {
    if (!is_closed()) return false;
    const Time elapsed = now - *closed_at_;
    return elapsed >= keep_alive + round_trip() && (outbox_.is_all_acknowledged() || elapsed >= closing_patience_);
}

void tally(SessionStats& stats, Link::PacketStatus fate, std::size_t bytes) {
    stats.bytes_received += bytes;
    stats.malformed += fate == Link::PacketStatus::malformed ? 1 : 0;
    stats.repeated += fate == Link::PacketStatus::repeated ? 1 : 0;
    stats.oversized += fate == Link::PacketStatus::oversized ? 1 : 0;
    stats.far_future += fate == Link::PacketStatus::far_future ? 1 : 0;
}

}  // namespace fixstep::detail
