#pragma once

#include "fuzz/fuzz.hpp"

namespace fixstep::fuzz {

inline bool one_in(Random& random, std::uint64_t many) { return random.below(many) == 0; }

template <class Items>
auto& any_of(Random& random, Items& items) {
    return *std::next(std::begin(items), static_cast<std::ptrdiff_t>(random.below(std::size(items))));
}

/// Changes one scalar, vector, rotation or length of a list inside a value, and leaves it well formed. With
/// `in_range`, it keeps to the declared ranges too.
void mutate_value(const Type& type, std::byte* value, Random& random, bool in_range);

/// Scrambles, drops, repeats or moves one of the pieces.
void mutate_pieces(std::vector<Bytes>& pieces, Random& random, const Scramble& scramble);

}  // namespace fixstep::fuzz
