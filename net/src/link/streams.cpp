#include "link/streams.hpp"

#include <algorithm>

#include <fixstep/core/bytes.hpp>

namespace fixstep::detail {
namespace {

constexpr std::size_t most_islands = 256;
constexpr std::uint32_t most_doublings = 6;
constexpr std::size_t longest_length = 10;  ///< The most bytes that a varint length prefix can take.

/// Discards the bytes before stream offset `needed`, once they fill half of the buffer and so are worth the move.
void shed(std::vector<std::byte>& bytes, std::uint64_t& base, std::uint64_t needed) {
    if (2 * (needed - base) < bytes.size()) return;
    bytes.erase(bytes.begin(), bytes.begin() + static_cast<std::ptrdiff_t>(needed - base));
    base = needed;
    if (bytes.capacity() > 4 * std::max<std::size_t>(bytes.size(), stream_window)) bytes.shrink_to_fit();
}

}  // namespace

void Outbox::add(std::span<const std::byte> message) { ByteWriter{bytes_}.block(message); }

void Outbox::acknowledge(std::uint64_t arrived, std::vector<ByteRange> islands) {
    unanswered_retries_ = 0;
    if (arrived < arrived_) return;
    arrived_ = arrived;
    islands_ = std::move(islands);
    while (!sendings_.empty() && sendings_.front().end <= arrived_) sendings_.pop_front();
    shed(bytes_, base_, arrived_);
}

// A part of a packet's bytes would be of no use to the receiver, so it repeats them whole or not at all.
std::uint64_t Outbox::first_to_repeat(std::uint64_t last, const Redundancy& redundancy) const {
    std::uint64_t first = sent_;
    std::uint32_t packets = last > sent_ ? 1 : 0;
    for (std::size_t i = sendings_.size(); i-- > 0; ++packets) {
        const std::uint64_t begin = i == 0 ? arrived_ : sendings_[i - 1].end;
        if (last - begin > (packets < redundancy.copies ? redundancy.most_bytes : redundancy.least_bytes)) break;
        first = begin;
    }
    return first;
}

std::vector<ByteRange> Outbox::take(Time now, Time patience, const Redundancy& redundancy) {
    const std::uint64_t last = sent_ + new_bytes();
    std::uint64_t first = first_to_repeat(last, redundancy);
    std::vector<ByteRange> wanted;
    if (!sendings_.empty() && now - std::max(sendings_.front().at, retried_at_.value_or(sendings_.front().at)) >=
                                  patience * (1 << unanswered_retries_)) {
        unanswered_retries_ = std::min(unanswered_retries_ + 1, most_doublings);
        retried_at_ = now;
        retries_left_ = redundancy.copies - 1;
        std::uint64_t gap = arrived_;
        for (const ByteRange& island : islands_) {
            wanted.push_back({gap, island.begin});
            gap = island.end;
        }
        first = gap;
    } else if (retries_left_ > 0) {
        --retries_left_;
        if (!islands_.empty() && islands_.front().begin - arrived_ <= redundancy.most_bytes)
            wanted.push_back({arrived_, islands_.front().begin});
    }
    wanted.push_back({first, last});
    if (last > sent_) sendings_.push_back({last, now});
    sent_ = last;
    return wanted;
}

std::span<const std::byte> Outbox::bytes(ByteRange stretch) const {
    return std::span{bytes_}.subspan(static_cast<std::size_t>(stretch.begin - base_),
                                     static_cast<std::size_t>(stretch.end - stretch.begin));
}

bool Inbox::add(std::uint64_t offset, std::span<const std::byte> bytes) {
    if (offset > arrived_ + stream_window) return false;
    ByteRange added{std::max(offset, arrived_), offset + bytes.size()};
    if (added.end <= added.begin) return true;
    const bool is_one_too_many = added.begin != arrived_ && islands_.size() == most_islands;
    if (added.end > arrived_ + stream_window || added.end - read_ > most_bytes_ + 2 * stream_window || is_one_too_many)
        return false;

    shed(bytes_, base_, read_);
    bytes_.resize(std::max(bytes_.size(), static_cast<std::size_t>(added.end - base_)));
    std::copy(bytes.begin() + static_cast<std::ptrdiff_t>(added.begin - offset), bytes.end(),
              bytes_.begin() + static_cast<std::ptrdiff_t>(added.begin - base_));
    auto touched =
        std::find_if(islands_.begin(), islands_.end(), [&](const ByteRange& s) { return s.end >= added.begin; });
    for (; touched != islands_.end() && touched->begin <= added.end; touched = islands_.erase(touched)) {
        added = {std::min(added.begin, touched->begin), std::max(added.end, touched->end)};
    }
    if (added.begin == arrived_) {
        arrived_ = added.end;
    } else {
        islands_.insert(touched, added);
    }
    return true;
}

std::optional<std::span<const std::byte>> Inbox::next_message() {
    const auto unread =
        std::span{bytes_}.subspan(static_cast<std::size_t>(read_ - base_), static_cast<std::size_t>(arrived_ - read_));
    ByteReader in{unread};
    const std::uint64_t size = in.varint();
    is_broken_ = in.ok() ? size > most_bytes_ : unread.size() >= longest_length;
    const std::span<const std::byte> message = in.raw(size);
    if (is_broken_ || !in.ok()) return std::nullopt;
    read_ = arrived_ - in.rest().size();
    return message;
}

}  // namespace fixstep::detail
