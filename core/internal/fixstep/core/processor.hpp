#pragma once

#ifdef __x86_64__
#include <cpuid.h>

namespace fixstep::detail {

/// Whether the processor has AVX2, BMI2 and FMA, and the system saves their registers. __builtin_cpu_supports would
/// need a runtime library that some toolchains lack.
inline bool has_avx2() {
    constexpr unsigned basic = bit_FMA | bit_OSXSAVE | bit_AVX, extended = bit_AVX2 | bit_BMI2, vector_state = 0b110;
    unsigned a = 0, b = 0, c = 0, d = 0;
    if (__get_cpuid(1, &a, &b, &c, &d) == 0 || (c & basic) != basic) return false;
    __asm__("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    if ((a & vector_state) != vector_state) return false;
    return __get_cpuid_count(7, 0, &a, &b, &c, &d) != 0 && (b & extended) == extended;
}

}  // namespace fixstep::detail
#endif
