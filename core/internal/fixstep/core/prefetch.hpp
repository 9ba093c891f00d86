#pragma once

#include <algorithm>
#include <cstddef>

#include <fixstep/core/wide.hpp>

namespace fixstep::detail {

/// Starts to bring an object into the cache, for a loop with scattered accesses. It reads nothing.
template <class T>
FIXSTEP_INLINE inline void prefetch([[maybe_unused]] const T* object) {
#ifdef __GNUC__
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the object may be a pointer
    constexpr std::size_t line = 64, size = sizeof(T), alignment = alignof(T);
    const auto* bytes = reinterpret_cast<const char*>(object);
    for (std::size_t offset = 0; offset < size; offset += line) __builtin_prefetch(bytes + offset);
    if constexpr (alignment < std::min(line, size)) __builtin_prefetch(bytes + size - 1);
#endif
}

}  // namespace fixstep::detail
