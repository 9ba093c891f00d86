#pragma once

#include <cstddef>
#include <cstdint>

namespace fixstep::detail {

/// XXH3 for one set of instructions. Every set gives the same digests.
struct HashKernels {
    std::uint64_t (*digest)(const void* bytes, std::size_t size);
    void (*update)(void* state, const void* bytes, std::size_t size);
};

/// Null unless this CPU has wider vectors than the rest of the library is built for.
const HashKernels* wider_hash_kernels();

}  // namespace fixstep::detail
