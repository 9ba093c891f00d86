// Brings in Highway for the one set of vector instructions that this target may have, and defines FIXSTEP_VECTORS as
// its name. Only a file named *_vector.cpp may include it, after all other headers.
#pragma once

#include <array>
#include <cstdint>

#if defined(__x86_64__) && defined(__GNUC__)
#define FIXSTEP_VECTORS "avx2"
#define HWY_BASELINE_TARGETS (HWY_SCALAR | HWY_EMU128 | HWY_AVX2)
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#elif defined(__aarch64__) && defined(__AARCH64EL__) && defined(__GNUC__)
#define FIXSTEP_VECTORS "neon"
// The kernels take a vector to have a fixed size.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
// This turns off Highway's choice at run time, since every ARM64 has NEON. With the target attribute that it brings,
// GCC cannot inline a vector's constructor into std::array's.
#define TOOLCHAIN_MISS_SYS_AUXV_H
#elif defined(__wasm_simd128__)
#define FIXSTEP_VECTORS "simd128"
#endif

#ifdef FIXSTEP_VECTORS
#define HWY_COMPILE_ONLY_STATIC
// Highway's assertions would need its compiled library, in a debug build or under a sanitizer.
#define HWY_IS_DEBUG_BUILD 0
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fixstep::detail {

/// Returns a bit for each lane of a mask of 32-bit lanes.
template <class Tag, class Mask>
HWY_INLINE unsigned bits_of_lanes([[maybe_unused]] Tag tag, Mask mask) {
#if HWY_ARCH_WASM
    // Highway 1.0.3 would go through memory.
    return static_cast<unsigned>(wasm_i32x4_bitmask(mask.raw));
#else
    std::array<std::uint8_t, 8> bits{};
    hwy::HWY_NAMESPACE::StoreMaskBits(tag, mask, bits.data());
    return bits[0];
#endif
}

}  // namespace fixstep::detail
HWY_AFTER_NAMESPACE();
#endif
