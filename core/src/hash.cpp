#include <fixstep/core/hash.hpp>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <new>

#include <fixstep/core/bytes.hpp>

#include "hash_vector.hpp"

namespace fixstep {
namespace {

const detail::HashKernels* kernels_for(std::size_t size) {
    return size > XXH3_MIDSIZE_MAX ? detail::wider_hash_kernels() : nullptr;
}

}  // namespace

std::uint64_t hash_bytes(std::span<const std::byte> bytes) {
    if (const detail::HashKernels* wider = kernels_for(bytes.size())) return wider->digest(bytes.data(), bytes.size());
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::uint64_t hash_text(std::string_view text) { return XXH3_64bits(text.data(), text.size()); }

std::uint64_t hash_words(std::span<const std::uint64_t> words) {
    if constexpr (detail::host_is_little_endian) return hash_bytes(std::as_bytes(words));
    Hasher hasher;
    for (const std::uint64_t word : words) hasher.add(word);
    return hasher.digest();
}

std::string format_hash(std::uint64_t hash) {
    std::string text;
    for (int shift = 60; shift >= 0; shift -= 4) text += "0123456789abcdef"[(hash >> shift) % 16];
    return text;
}

Hasher::Hasher() {
    static_assert(sizeof(XXH3_state_t) <= sizeof(state_) && alignof(XXH3_state_t) <= alignof(Hasher));
    auto* state = new (state_.data()) XXH3_state_t;
    XXH3_INITSTATE(state);
    XXH3_64bits_reset(state);
}

void Hasher::add(std::span<const std::byte> bytes) {
    auto* state = std::launder(reinterpret_cast<XXH3_state_t*>(state_.data()));
    if (const detail::HashKernels* wider = kernels_for(bytes.size()))
        return wider->update(state, bytes.data(), bytes.size());
    XXH3_64bits_update(state, bytes.data(), bytes.size());
}

void Hasher::add(std::uint64_t word) {
    std::array<std::byte, 8> bytes{};
    for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<std::byte>(word >> (8 * i));
    add(bytes);
}

std::uint64_t Hasher::digest() const {
    return XXH3_64bits_digest(std::launder(reinterpret_cast<const XXH3_state_t*>(state_.data())));
}

}  // namespace fixstep
