#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include <fixstep/core/bytes.hpp>
#include <fixstep/core/layout.hpp>

namespace fixstep::detail {

/// Gives a few of many indices a slot each, for data that most indices don't have. Which slot an index gets depends on
/// what came before, so a slot's number must never reach the state.
class SlotMap {
public:
    SlotMap() = default;
    /// For indices below `capacity`, and `room` of them at a time.
    SlotMap(std::uint32_t capacity, std::uint32_t room);

    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] bool has(std::uint32_t index) const {
        return size_ != 0 && ((taken_[index / 64] >> (index % 64)) & 1) != 0;
    }
    /// A bit for each of the 64 indices from 64 * place on.
    [[nodiscard]] std::uint64_t word(std::uint32_t place) const { return size_ != 0 ? taken_[place] : 0; }
    [[nodiscard]] bool has_room_for(std::uint32_t index) const { return size_ < room_ || has(index); }
    /// The index must have a slot.
    [[nodiscard]] std::uint32_t slot_of(std::uint32_t index) const { return slots_[index]; }
    /// Calls `visit(index)` in order. It may release that index.
    template <class Visit>
    void for_each(Visit visit) const {
        for (std::uint32_t word = 0; size_ != 0 && word < taken_.size(); ++word) {
            for (std::uint64_t bits = taken_[word]; bits != 0; bits &= bits - 1)
                visit(64 * word + static_cast<std::uint32_t>(std::countr_zero(bits)));
        }
    }

    /// Returns the index's slot, which is the one released last if it had none. There must be room.
    std::uint32_t claim(std::uint32_t index);
    void release(std::uint32_t index);

private:
    std::uint32_t room_ = 0;
    std::uint32_t size_ = 0;
    std::vector<std::uint64_t> taken_;
    std::vector<std::uint32_t> released_;
    std::unique_ptr<std::uint32_t[]> slots_;  // NOLINT(modernize-avoid-c-arrays): a vector would touch every page
};

/// Rows of one type, each at the index of its entity or player, with a bit that says whether it is there.
///
/// A row never moves, so references survive any change to other rows, and the order of the rows cannot depend on
/// the order in which they came. Memory is taken once; the part that no row has used is never touched.
///
/// A row of a tuning component is the index of a value in the rules, or else `own`: the table then holds its value.
class Table {
public:
    static constexpr std::uint32_t none = 0xffffffff;
    static constexpr std::uint32_t own = 0xffffffff;
    /// Set in the saved count of words if own values follow the rows.
    static constexpr std::uint32_t has_own_values = 1U << 31;

    Table(const Layout& layout, std::uint32_t capacity);
    /// Makes room for `room` values of this layout, in a table of indices.
    void allow_own_values(const Layout& layout, std::uint32_t room);

    [[nodiscard]] std::uint32_t capacity() const { return capacity_; }
    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] bool has(std::uint32_t index) const { return index < capacity_ && test(present_, index); }
    [[nodiscard]] bool is_enabled(std::uint32_t index) const { return index < capacity_ && test(enabled_, index); }
    [[nodiscard]] std::byte* row(std::uint32_t index) { return rows_.get() + std::size_t{index} * row_size_; }
    [[nodiscard]] const std::byte* row(std::uint32_t index) const {
        return rows_.get() + std::size_t{index} * row_size_;
    }

    /// Rows from 64 * words() on are absent.
    [[nodiscard]] std::uint32_t words() const { return words_; }
    /// One bit for each of the 64 rows from 64 * word on.
    [[nodiscard]] std::uint64_t present_bits(std::uint32_t word) const { return present_[word]; }
    [[nodiscard]] std::uint64_t enabled_bits(std::uint32_t word) const { return enabled_[word]; }
    /// The first row that is present at or after `index`, or `none`.
    [[nodiscard]] std::uint32_t next(std::uint32_t index) const;

    /// Copies a value in. A new row is enabled.
    void put(std::uint32_t index, const void* value);
    /// Copies a value in after the last row, in a table that has no gaps and is not full.
    void append(const void* value) {
        const std::uint64_t bit = std::uint64_t{1} << (size_ % 64);
        present_[size_ / 64] |= bit;
        enabled_[size_ / 64] |= bit;
        words_ = size_ / 64 + 1;
        std::copy_n(static_cast<const std::byte*>(value), row_size_, row(size_++));
    }
    /// The row, for the caller to write. If it was absent, it is now present and enabled.
    std::byte* claim(std::uint32_t index) {
        if (!test(present_, index)) claim_word(index / 64, std::uint64_t{1} << (index % 64));
        return row(index);
    }
    /// The same for any of the 64 rows from 64 * word on.
    void claim_word(std::uint32_t word, std::uint64_t bits);
    void erase(std::uint32_t index);
    /// For a row that is present.
    void enable(std::uint32_t index, bool enabled);
    void clear();
    /// Makes these the only rows, from index 0 on.
    void assign(const void* rows, std::uint32_t count);
    /// Makes the first `count` rows the only ones. The caller writes any that were absent.
    void resize(std::uint32_t count);

    /// The rows that are `own`.
    [[nodiscard]] const SlotMap& own_rows() const { return own_rows_; }
    [[nodiscard]] const std::byte* own_value(std::uint32_t index) const {
        return own_values_.get() + std::size_t{own_rows_.slot_of(index)} * own_size_;
    }
    /// Makes a row `own`, with this value. There must be room.
    void put_own(std::uint32_t index, const void* value);
    [[nodiscard]] std::uint64_t hash_of_own_value(std::uint32_t index) const;

    /// The digest of which rows are present and enabled.
    [[nodiscard]] std::uint64_t hash_of_bits() const;
    /// The digest of the rows that are present, end to end, and then of any own values.
    [[nodiscard]] std::uint64_t hash_of_rows() const;

    [[nodiscard]] std::size_t saved_size() const {
        return 4 + std::size_t{words_} * 16 + std::size_t{size_} * row_size_ +
               std::size_t{own_rows_.size()} * own_size_;
    }
    /// Writes the word count, the present bits, the enabled bits, the rows that are present and any own values.
    /// Gives their end.
    std::byte* save(std::byte* out) const;
    /// Takes over what save() wrote. False, leaving the table empty, if that is cut short or beyond the capacity.
    bool load(ByteReader& in);

private:
    static bool test(const std::vector<std::uint64_t>& bits, std::uint32_t index) {
        return ((bits[index / 64] >> (index % 64)) & 1) != 0;
    }
    template <class Visit>
    void for_each_run(Visit visit) const;
    bool load_bits(ByteReader& in, std::uint32_t words);
    bool load_own_values(ByteReader& in);

    const Layout* layout_;
    std::uint32_t row_size_;
    std::uint32_t capacity_;
    std::uint32_t size_ = 0;
    std::uint32_t words_ = 0;
    std::vector<std::uint64_t> present_;
    std::vector<std::uint64_t> enabled_;
    std::unique_ptr<std::byte[]> rows_;  // NOLINT(modernize-avoid-c-arrays): a vector would touch every page

    SlotMap own_rows_;
    const Layout* own_layout_ = nullptr;
    std::uint32_t own_size_ = 0;
    std::unique_ptr<std::byte[]> own_values_;  // NOLINT(modernize-avoid-c-arrays): the same
};

}  // namespace fixstep::detail
