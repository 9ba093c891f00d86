// XXH3 in AVX2. Only the functions between the pragmas are compiled for it, so the program still starts on any CPU.
#include <fixstep/core/processor.hpp>

#include "hash_vector.hpp"

#if defined(__x86_64__) && defined(__GNUC__) && !defined(__AVX2__) && !defined(_WIN32)

#include <immintrin.h>

#include <cassert>
#include <climits>
#include <cstdlib>
#include <cstring>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2")
#endif

#define XXH_INLINE_ALL
#define XXH_VECTOR XXH_AVX2
#include <xxhash.h>

namespace {

std::uint64_t wide_digest(const void* bytes, std::size_t size) { return XXH3_64bits(bytes, size); }

void wide_update(void* state, const void* bytes, std::size_t size) {
    XXH3_64bits_update(static_cast<XXH3_state_t*>(state), bytes, size);
}

}  // namespace

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

const fixstep::detail::HashKernels* fixstep::detail::wider_hash_kernels() {
    static constexpr HashKernels kernels{wide_digest, wide_update};
    static const bool supported = has_avx2();
    return supported ? &kernels : nullptr;
}

#else

const fixstep::detail::HashKernels* fixstep::detail::wider_hash_kernels() { return nullptr; }

#endif
