#include <fixstep/core/table.hpp>

#include <algorithm>
#include <cstring>

#include <fixstep/core/hash.hpp>
#include <fixstep/core/require.hpp>

namespace fixstep::detail {
namespace {

constexpr std::uint64_t bit_of(std::uint32_t index) { return std::uint64_t{1} << (index % 64); }

/// The first index from `index` on whose bit, xor `flip`, is set; or 64 * words.
std::uint32_t scan(const std::vector<std::uint64_t>& bits, std::uint32_t words, std::uint32_t index,
                   std::uint64_t flip) {
    for (; index / 64 < words; index = (index / 64 + 1) * 64) {
        const std::uint64_t rest = (bits[index / 64] ^ flip) >> (index % 64);
        if (rest != 0) return index + static_cast<std::uint32_t>(std::countr_zero(rest));
    }
    return 64 * words;
}

/// Feeds a row to the hasher as little-endian bytes, without a buffer the size of the row.
[[maybe_unused]] void add_swapped(Hasher& hasher, const Layout& layout, const std::byte* row) {
    std::uint32_t done = 0;
    for (const Leaf& leaf : layout.leaves()) {
        hasher.add({row + done, leaf.offset - done});
        const auto raw = static_cast<std::uint64_t>(leaf.read(row));
        std::array<std::byte, 8> bytes{};
        for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<std::byte>(raw >> (8 * i));
        hasher.add(std::span{bytes}.first(leaf.type->size));
        done = leaf.offset + leaf.type->size;
    }
    hasher.add({row + done, layout.type().size - done});
}

void add_row(Hasher& hasher, const Layout& layout, const std::byte* row) {
    if constexpr (host_is_little_endian) {
        hasher.add({row, layout.type().size});
    } else {
        add_swapped(hasher, layout, row);
    }
}

}  // namespace

SlotMap::SlotMap(std::uint32_t capacity, std::uint32_t room)
    : room_(room), taken_((capacity + 63) / 64), slots_(new std::uint32_t[capacity]) {
    released_.reserve(room);
}

std::uint32_t SlotMap::claim(std::uint32_t index) {
    if (has(index)) return slots_[index];
    require(size_ < room_, "there is room for a slot that is claimed");
    slots_[index] = released_.empty() ? size_ : released_.back();
    if (!released_.empty()) released_.pop_back();
    taken_[index / 64] |= bit_of(index);
    ++size_;
    return slots_[index];
}

void SlotMap::release(std::uint32_t index) {
    if (!has(index)) return;
    released_.push_back(slots_[index]);
    taken_[index / 64] &= ~bit_of(index);
    --size_;
}

Table::Table(const Layout& layout, std::uint32_t capacity)
    : layout_(&layout),
      row_size_(layout.type().size),
      capacity_(capacity),
      present_((capacity + 63) / 64),
      enabled_(present_.size()),
      rows_(new std::byte[std::max<std::size_t>(1, std::size_t{capacity} * row_size_)]) {}

void Table::allow_own_values(const Layout& layout, std::uint32_t room) {
    own_rows_ = {capacity_, room};
    own_layout_ = &layout;
    own_size_ = layout.type().size;
    own_values_.reset(new std::byte[std::max<std::size_t>(1, std::size_t{room} * own_size_)]);  // NOLINT(*-make-unique)
}

template <class Visit>
void Table::for_each_run(Visit visit) const {
    for (std::uint32_t first = next(0); first != none;) {
        const std::uint32_t end = scan(present_, words_, first, ~std::uint64_t{0});
        visit(first, end - first);
        first = next(end);
    }
}

std::uint32_t Table::next(std::uint32_t index) const {
    const std::uint32_t found = scan(present_, words_, index, 0);
    return found == 64 * words_ ? none : found;
}

void Table::put(std::uint32_t index, const void* value) {
    require(index < capacity_, "a row lies within its table's capacity");
    std::byte* to = claim(index);
    if (own_rows_.size() != 0) own_rows_.release(index);
    if (row_size_ != 0) std::memmove(to, value, row_size_);
}

void Table::put_own(std::uint32_t index, const void* value) {
    require(index < capacity_, "a row lies within its table's capacity");
    std::memcpy(claim(index), &own, sizeof own);
    std::byte* to = own_values_.get() + std::size_t{own_rows_.claim(index)} * own_size_;
    if (own_size_ != 0) std::memmove(to, value, own_size_);
}

std::uint64_t Table::hash_of_own_value(std::uint32_t index) const {
    Hasher hasher;
    add_row(hasher, *own_layout_, own_value(index));
    return hasher.digest();
}

void Table::claim_word(std::uint32_t word, std::uint64_t bits) {
    bits &= ~present_[word];
    if (bits == 0) return;
    present_[word] |= bits;
    enabled_[word] |= bits;
    words_ = std::max(words_, word + 1);
    size_ += (bits & (bits - 1)) == 0 ? 1 : static_cast<std::uint32_t>(std::popcount(bits));
}

void Table::erase(std::uint32_t index) {
    if (!has(index)) return;
    if (own_rows_.size() != 0) own_rows_.release(index);
    present_[index / 64] &= ~bit_of(index);
    enabled_[index / 64] &= ~bit_of(index);
    --size_;
    while (words_ > 0 && present_[words_ - 1] == 0) --words_;
}

void Table::enable(std::uint32_t index, bool enabled) {
    require(has(index), "only a row that is there can be enabled");
    enabled_[index / 64] = (enabled_[index / 64] & ~bit_of(index)) | (enabled ? bit_of(index) : 0);
}

void Table::clear() {
    own_rows_.for_each([&](std::uint32_t index) { own_rows_.release(index); });
    std::fill_n(present_.begin(), words_, 0);
    std::fill_n(enabled_.begin(), words_, 0);
    size_ = words_ = 0;
}

void Table::assign(const void* rows, std::uint32_t count) {
    resize(count);
    std::copy_n(static_cast<const std::byte*>(rows), std::size_t{count} * row_size_, row(0));
}

void Table::resize(std::uint32_t count) {
    require(count <= capacity_, "rows lie within their table's capacity");
    clear();
    size_ = count;
    words_ = (count + 63) / 64;
    for (std::uint32_t word = 0; word < words_; ++word)
        present_[word] = enabled_[word] = count / 64 > word ? ~std::uint64_t{0} : bit_of(count) - 1;
}

std::uint64_t Table::hash_of_bits() const {
    return hash_words(std::array{hash_words({present_.data(), words_}), hash_words({enabled_.data(), words_})});
}

std::uint64_t Table::hash_of_rows() const {
    const std::uint32_t start = size_ == 0 ? 0 : next(0);
    if (host_is_little_endian && own_rows_.size() == 0 &&
        scan(present_, words_, start, ~std::uint64_t{0}) == start + size_) {
        return hash_bytes({row(start), std::size_t{size_} * row_size_});
    }
    Hasher hasher;
    for_each_run([&](std::uint32_t first, std::uint32_t count) {
        if constexpr (host_is_little_endian) {
            hasher.add({row(first), std::size_t{count} * row_size_});
        } else {
            for (std::uint32_t i = 0; i < count; ++i) add_swapped(hasher, *layout_, row(first + i));
        }
    });
    own_rows_.for_each([&](std::uint32_t index) { add_row(hasher, *own_layout_, own_value(index)); });
    return hasher.digest();
}

std::byte* Table::save(std::byte* out) const {
    out = store_little(out, words_ | (own_rows_.size() != 0 ? has_own_values : 0));
    for (std::uint32_t word = 0; word < words_; ++word) out = store_little(out, present_[word]);
    for (std::uint32_t word = 0; word < words_; ++word) out = store_little(out, enabled_[word]);
    std::byte* const rows = out;
    for_each_run([&](std::uint32_t first, std::uint32_t count) {
        out = std::copy_n(row(first), std::size_t{count} * row_size_, out);
    });
    if constexpr (!host_is_little_endian) layout_->swap_if_big_endian(rows, size_);
    own_rows_.for_each([&](std::uint32_t index) {
        out = std::copy_n(own_value(index), own_size_, out);
        own_layout_->swap_if_big_endian(out - own_size_, 1);
    });
    return out;
}

bool Table::load_own_values(ByteReader& in) {
    if (own_layout_ == nullptr) return false;
    for (std::uint32_t index = next(0); index != none; index = next(index + 1)) {
        if (std::memcmp(row(index), &own, sizeof own) != 0) continue;
        const std::byte* value = in.raw(own_size_).data();
        if (!in.ok() || !own_rows_.has_room_for(index)) return false;
        put_own(index, value);
        own_layout_->swap_if_big_endian(const_cast<std::byte*>(own_value(index)), 1);
    }
    return own_rows_.size() != 0;
}

bool Table::load_bits(ByteReader& in, std::uint32_t words) {
    if (words > present_.size()) return false;
    words_ = words;
    for (std::uint32_t word = 0; word < words_; ++word) present_[word] = in.u64();
    for (std::uint32_t word = 0; word < words_; ++word) {
        enabled_[word] = in.u64();
        size_ += static_cast<std::uint32_t>(std::popcount(present_[word]));
        if ((enabled_[word] & ~present_[word]) != 0) return false;
    }
    return (words_ == 0 || present_[words_ - 1] != 0) && next(capacity_) == none;
}

bool Table::load(ByteReader& in) {
    clear();
    const std::uint32_t words = in.u32();
    const bool has_bits = load_bits(in, words & ~has_own_values);
    const std::byte* source = in.raw(std::uint64_t{size_} * row_size_).data();
    if (!has_bits || !in.ok()) {
        clear();
        return false;
    }
    for_each_run([&](std::uint32_t first, std::uint32_t count) {
        const std::size_t bytes = std::size_t{count} * row_size_;
        std::copy_n(source, bytes, row(first));
        source += bytes;
        if constexpr (!host_is_little_endian) layout_->swap_if_big_endian(row(first), count);
    });
    if ((words & has_own_values) == 0 || load_own_values(in)) return true;
    clear();
    return false;
}

}  // namespace fixstep::detail
