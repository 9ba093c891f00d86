#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include <fixstep/core/bytes.hpp>
#include <fixstep/core/layout.hpp>

namespace fixstep::detail {

/// Rows of one type, each at the index of its entity or player, with a bit that says whether it is there.
///
/// A row never moves, so references survive any change to other rows, and the order of the rows cannot depend on
/// the order in which they came. Memory is taken once; the part that no row has used is never touched.
class Table {
public:
    static constexpr std::uint32_t none = 0xffffffff;

    Table(const Layout& layout, std::uint32_t capacity);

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

    /// The digest of which rows are present and enabled.
    [[nodiscard]] std::uint64_t hash_of_bits() const;
    /// The digest of the rows that are present, end to end.
    [[nodiscard]] std::uint64_t hash_of_rows() const;

    [[nodiscard]] std::size_t saved_size() const {
        return 4 + std::size_t{words_} * 16 + std::size_t{size_} * row_size_;
    }
    /// Writes the word count, the present bits, the enabled bits and the rows that are present. Gives their end.
    std::byte* save(std::byte* out) const;
    /// Takes over what save() wrote. False, leaving the table empty, if that is cut short or beyond the capacity.
    bool load(ByteReader& in);

private:
    static bool test(const std::vector<std::uint64_t>& bits, std::uint32_t index) {
        return ((bits[index / 64] >> (index % 64)) & 1) != 0;
    }
    template <class Visit>
    void for_each_run(Visit visit) const;
    bool load_bits(ByteReader& in);

    const Layout* layout_;
    std::uint32_t row_size_;
    std::uint32_t capacity_;
    std::uint32_t size_ = 0;
    std::uint32_t words_ = 0;
    std::vector<std::uint64_t> present_;
    std::vector<std::uint64_t> enabled_;
    std::unique_ptr<std::byte[]> rows_;  // NOLINT(modernize-avoid-c-arrays): a vector would touch every page
};

}  // namespace fixstep::detail
