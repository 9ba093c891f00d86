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
constexpr std::uint8_t is_farewell = 16;
constexpr std::uint8_t loss_steps = 128;
/// The payload that fits in a packet with the largest header.
constexpr std::size_t most_data = limits::packet_bytes - 100;
/// A packet repeats unacknowledged bytes up to this size even on a good link. With its header it is then about 60
/// bytes, which is under 4 kB/s at 60 Hz.
constexpr std::size_t least_repeat = 40;
/// Below this loss, each byte is sent twice. Above it, often enough to keep the chance of losing it within a risk. A
/// guest's is the lower, since everyone waits for its inputs, and they are few.
constexpr Fixed slight_loss = 0.04_fx;
constexpr Fixed hosts_risk = 0.0001_fx;
constexpr Fixed guests_risk = 0.000001_fx;
constexpr std::uint32_t most_copies = 12;
/// A packet counts as lost once one has come that was sent this many later.
constexpr std::uint64_t reordering_depth = 8;
/// The loss is a running mean over about this many packets.
constexpr std::int64_t loss_memory = 128;
/// A longer gap is an outage, which says nothing about the loss afterwards.
constexpr std::uint32_t longest_counted_gap = 4;
/// The largest plausible jump in packet number: more packets than this cannot be lost within a timeout.
constexpr std::uint64_t farthest_number = 1U << 20;
constexpr Time keep_alive = milliseconds{100};
constexpr Time unit_of_holding{250};

std::uint32_t check_of(std::span<const std::byte> body) { return static_cast<std::uint32_t>(hash_bytes(body)); }

std::vector<std::byte> sealed(std::span<const std::byte> body) {
    std::vector<std::byte> packet;
    ByteWriter out{packet};
    out.u32(check_of(body));
    out.raw(body);
    return packet;
}

/// The usual time between packets.
Time beat_of(const Link::SendSchedule& schedule) {
    return std::clamp<Time>(schedule.tick.value_or(milliseconds{20}), milliseconds{4}, milliseconds{50});
}

}  // namespace

std::uint32_t copies_needed(Fixed loss, Fixed risk) {
    std::uint32_t copies = 1;
    for (Fixed chance = loss; chance > risk && copies < most_copies; chance *= loss) ++copies;
    return copies;
}

std::vector<std::byte> farewell_packet(std::span<const std::byte> message) {
    std::vector<std::byte> body{std::byte{is_farewell}};
    ByteWriter{body}.raw(message);
    return sealed(body);
}

struct Link::Header {
    std::uint64_t number = 0;  ///< 0 in a farewell, whose message is `data`.
    std::uint64_t echo = 0;    ///< The newest packet number that the sender had received.
    std::uint64_t held = 0;    ///< The ack delay: how long ago the sender received `echo`, in unit_of_holding.
    std::uint64_t loss = 0;    ///< Of the packets that the sender should have received, in loss_steps.
    std::uint64_t arrived = 0;
    std::vector<ByteRange> islands;
    std::optional<std::int64_t> sixteenths;
    std::uint64_t offset = 0;
    std::span<const std::byte> data;

    static std::optional<Header> parse(std::span<const std::byte> packet) {
        ByteReader in{packet};
        if (packet.size() < check_size || in.u32() != check_of(packet.subspan(check_size))) return std::nullopt;
        const std::uint8_t flags = in.u8();
        if (flags == is_farewell) return Header{.data = in.rest()};
        Header header{in.varint(), in.varint(), in.varint(), in.varint(), in.varint()};
        for (std::uint64_t at = header.arrived; header.islands.size() < (flags & told_islands);) {
            const std::uint64_t gap = in.varint(), size = in.varint();
            if (gap > stream_window || size > stream_window) return std::nullopt;
            header.islands.push_back({at + gap, at + gap + size});
            at += gap + size;
        }
        if ((flags & has_beacon) != 0) header.sixteenths = static_cast<std::int64_t>(unzigzag(in.varint()));
        if (!in.at_end()) header.offset = in.varint();
        header.data = in.rest();
        const bool is_sound = in.ok() && flags < 2 * has_beacon && header.number != 0 && header.loss <= loss_steps;
        return is_sound ? std::optional{std::move(header)} : std::nullopt;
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
    if (header->number == 0) {
        farewell_.emplace(header->data.begin(), header->data.end());
        return PacketStatus::taken;
    }
    if (const PacketStatus fate = classify(*header); fate != PacketStatus::taken) return fate;
    if (!inbox_.add(header->offset, header->data)) return PacketStatus::far_future;

    heard_at_ = now;
    unanswered_bytes_ += header->data.size();
    if (header->number > newest_) note_newest(now, *header);
    seen_.set(static_cast<std::size_t>(newest_ - header->number));
    measure_loss();
    outbox_.acknowledge(header->arrived, std::move(header->islands));
    return PacketStatus::taken;
}

void Link::measure_loss() {
    if (judged_ == 0 || newest_ - judged_ >= remembered) judged_ = newest_;
    for (; newest_ - judged_ > reordering_depth; ++judged_) {
        const bool is_lost = !seen_[static_cast<std::size_t>(newest_ - judged_ - 1)];
        lost_in_a_row_ = is_lost ? lost_in_a_row_ + 1 : 0;
        if (lost_in_a_row_ > longest_counted_gap) continue;
        inward_loss_ +=
            (Fixed{is_lost ? 1 : 0} - inward_loss_) / std::min(++judgements_ + loss_memory / 4, loss_memory);
    }
}

// Records the newest packet and updates the round-trip time, which is smoothed as in RFC 6298.
void Link::note_newest(Time now, const Header& header) {
    seen_ <<= static_cast<std::size_t>(header.number - newest_);
    newest_ = header.number;
    newest_at_ = now;
    outward_loss_ = Fixed{static_cast<std::int64_t>(header.loss)} / loss_steps;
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

bool Link::is_due(Time now, const SendSchedule& schedule) const {
    if (number_ == 0) return true;
    const Time beat = beat_of(schedule), idle = now - sent_at_[static_cast<std::size_t>(number_ % remembered)];
    if (outbox_.new_bytes() > most_data || unanswered_bytes_ >= stream_window / 4) return idle >= beat / 4;
    Time gap = keep_alive;
    if (!outbox_.is_all_acknowledged() || unanswered_bytes_ != 0 || schedule.sixteenths) gap = beat * 3 / 2;
    if (schedule.has_news || (is_urgent_ && outbox_.new_bytes() != 0)) gap = beat / 4;
    return idle >= gap && pace_.allows(now);
}

void Link::flush(Time now, const SendSchedule& schedule, std::vector<Packet>& packets) {
    if (!is_due(now, schedule)) return;
    const Time beat = beat_of(schedule);
    // A little over one a tick, or packets that once had to wait would do so for ever after.
    pace_.set_interval(schedule.is_hosts ? beat * 15 / 16 : Time{});
    if (pace_.allows(now)) pace_.spend(now);

    const std::uint32_t copies =
        outward_loss_ < slight_loss ? 2 : copies_needed(outward_loss_, schedule.is_hosts ? hosts_risk : guests_risk);
    const Time patience = round_trip() + 4 * variation_ + beat * static_cast<int>(copies + 1);
    for (ByteRange rest : outbox_.take(now, patience, {copies, least_repeat, most_data})) {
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
    out.varint(static_cast<std::uint64_t>(round(inward_loss_ * loss_steps)));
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
    return {peer_, sealed(body)};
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
