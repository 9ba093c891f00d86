#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace fixstep {
/// The API with which modules are written, fixstep's own or a game's. docs/modules.md explains it.
namespace modules {}
namespace detail {
using namespace modules;
}
}  // namespace fixstep

namespace fixstep::modules {

/// Calls `visit(index)`, lowest first, for each bit that is set among the 64 from 64 * word on.
template <class Visit>
void for_each_bit(std::uint32_t word, std::uint64_t bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1) visit(64 * word + static_cast<std::uint32_t>(std::countr_zero(bits)));
}

/// A set of entities' indices. Word w has a bit for each of the 64 indices from 64 * w on, as in a Column.
class EntitySet {
public:
    explicit EntitySet(std::uint32_t capacity) : words_((capacity + 63) / 64) {}

    [[nodiscard]] bool has(std::uint32_t index) const { return ((words_[index / 64] >> (index % 64)) & 1) != 0; }
    /// No bit is set from this word on.
    [[nodiscard]] std::uint32_t words() const { return used_; }
    [[nodiscard]] std::uint64_t word(std::uint32_t word) const { return words_[word]; }

    void add(std::uint32_t index) { set_word(index / 64, words_[index / 64] | std::uint64_t{1} << (index % 64)); }
    void remove(std::uint32_t index) { words_[index / 64] &= ~(std::uint64_t{1} << (index % 64)); }
    void set_word(std::uint32_t word, std::uint64_t bits) {
        words_[word] = bits;
        used_ = std::max(used_, word + 1);
    }
    void clear() {
        std::fill_n(words_.begin(), used_, 0);
        used_ = 0;
    }

    /// `visit(index)` may add and remove members.
    template <class Visit>
    void for_each(Visit visit) const {
        for (std::uint32_t word = 0; word < used_; ++word) for_each_bit(word, words_[word], visit);
    }

private:
    std::vector<std::uint64_t> words_;
    std::uint32_t used_ = 0;
};

}  // namespace fixstep::modules
