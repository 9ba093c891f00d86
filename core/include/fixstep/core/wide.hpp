#pragma once

#include <bit>
#include <compare>
#include <cstdint>
#include <type_traits>

/// For the few operations that are smaller than a call, which compilers stop inlining in a large file.
#if defined(__GNUC__) && defined(__OPTIMIZE__) && defined(__SIZEOF_INT128__) && !defined(__SANITIZE_ADDRESS__) && \
    !defined(__wasm__)
#define FIXSTEP_INLINE [[gnu::always_inline]]
#else
#define FIXSTEP_INLINE
#endif

/// In WebAssembly, the linker may keep an inline function's copy from a file that was built for size. That copy must
/// not make a call for each product.
#if defined(__wasm__) && defined(__OPTIMIZE__)
#define FIXSTEP_INLINE_PRODUCT [[gnu::always_inline]]
#else
#define FIXSTEP_INLINE_PRODUCT
#endif

namespace fixstep {
namespace detail {

/// A two's complement integer of 128 bits, made of two words. Arithmetic wraps. Shift counts are 0 to 127.
class PortableWide {
public:
    constexpr PortableWide() = default;
    constexpr explicit PortableWide(std::int64_t value)
        : high_(static_cast<std::uint64_t>(value >> 63)), low_(static_cast<std::uint64_t>(value)) {}
    constexpr PortableWide(std::uint64_t high, std::uint64_t low) : high_(high), low_(low) {}

    FIXSTEP_INLINE_PRODUCT static constexpr PortableWide unsigned_product(std::uint64_t a, std::uint64_t b) {
        constexpr std::uint64_t half = 0xffffffff;
        const std::uint64_t low = (a & half) * (b & half);
        const std::uint64_t first = (a >> 32) * (b & half) + (low >> 32);
        const std::uint64_t second = (a & half) * (b >> 32) + (first & half);
        return {(a >> 32) * (b >> 32) + (first >> 32) + (second >> 32), (second << 32) | (low & half)};
    }

    FIXSTEP_INLINE_PRODUCT static constexpr PortableWide product(std::int64_t a, std::int64_t b) {
        // The upper halves keep the signs, and no partial sum overflows.
        constexpr std::int64_t half = 0xffffffff;
        const std::uint64_t low = static_cast<std::uint64_t>(a & half) * static_cast<std::uint64_t>(b & half);
        const std::int64_t first = (a >> 32) * (b & half) + static_cast<std::int64_t>(low >> 32);
        const std::int64_t second = (a & half) * (b >> 32) + (first & half);
        return {static_cast<std::uint64_t>((a >> 32) * (b >> 32) + (first >> 32) + (second >> 32)),
                static_cast<std::uint64_t>(a) * static_cast<std::uint64_t>(b)};
    }

    [[nodiscard]] constexpr std::uint64_t high() const { return high_; }
    [[nodiscard]] constexpr std::uint64_t low() const { return low_; }

    friend constexpr PortableWide operator+(PortableWide a, PortableWide b) {
        const std::uint64_t low = a.low_ + b.low_;
        return {a.high_ + b.high_ + (low < a.low_ ? 1 : 0), low};
    }
    friend constexpr PortableWide operator-(PortableWide a, PortableWide b) {
        return {a.high_ - b.high_ - (a.low_ < b.low_ ? 1 : 0), a.low_ - b.low_};
    }
    friend constexpr PortableWide operator<<(PortableWide a, int count) {
        if (count >= 64) return {a.low_ << (count - 64), 0};
        return count == 0 ? a : PortableWide{(a.high_ << count) | (a.low_ >> (64 - count)), a.low_ << count};
    }
    friend constexpr PortableWide operator>>(PortableWide a, int count) {
        const auto high = static_cast<std::int64_t>(a.high_);
        if (count >= 64) return PortableWide{high >> (count - 64)};
        if (count == 0) return a;
        return {static_cast<std::uint64_t>(high >> count), (a.low_ >> count) | (a.high_ << (64 - count))};
    }
    friend constexpr bool operator==(PortableWide, PortableWide) = default;
    friend constexpr bool operator<(PortableWide a, PortableWide b) {
        if (a.high_ == b.high_) return a.low_ < b.low_;
        return static_cast<std::int64_t>(a.high_) < static_cast<std::int64_t>(b.high_);
    }
    friend constexpr bool operator>(PortableWide a, PortableWide b) { return b < a; }
    friend constexpr bool operator<=(PortableWide a, PortableWide b) { return !(b < a); }
    friend constexpr bool operator>=(PortableWide a, PortableWide b) { return !(a < b); }

private:
    std::uint64_t high_ = 0;
    std::uint64_t low_ = 0;
};

/// floor(high:low / divisor) for high < divisor, in two digits of 32 bits (Knuth, TAOCP 4.3.1, algorithm D).
constexpr std::uint64_t portable_divide(std::uint64_t high, std::uint64_t low, std::uint64_t divisor) {
    constexpr std::uint64_t base = std::uint64_t{1} << 32;
    if (high == 0) return low / divisor;
    const int shift = std::countl_zero(divisor);
    const PortableWide scaled = PortableWide{high, low} << shift;
    divisor <<= shift;
    const std::uint64_t leading_digit = divisor / base | base / 2;  // The shift has already set that bit.
    std::uint64_t remainder = scaled.high();
    std::uint64_t quotient = 0;
    for (int place = 32; place >= 0; place -= 32) {
        const std::uint64_t next = (scaled.low() >> place) % base;
        std::uint64_t digit = remainder / leading_digit;
        std::uint64_t rest = remainder - digit * leading_digit;
        while (rest < base && (digit >= base || digit * (divisor % base) > rest * base + next)) {
            --digit;
            rest += leading_digit;
        }
        remainder = remainder * base + next - digit * divisor;
        quotient = quotient * base + digit;
    }
    return quotient;
}

#ifdef __SIZEOF_INT128__
/// PortableWide on the compiler's own 128-bit type.
class NativeWide {
    __extension__ using Signed = __int128;
    __extension__ using Unsigned = unsigned __int128;

public:
    constexpr NativeWide() = default;
    constexpr explicit NativeWide(std::int64_t value) : bits_(value) {}
    constexpr NativeWide(std::uint64_t high, std::uint64_t low)
        : bits_(static_cast<Signed>((Unsigned{high} << 64) | low)) {}

    static constexpr NativeWide unsigned_product(std::uint64_t a, std::uint64_t b) { return of(Unsigned{a} * b); }
    static constexpr NativeWide product(std::int64_t a, std::int64_t b) {
        return of(static_cast<Unsigned>(Signed{a} * b));
    }

    [[nodiscard]] constexpr std::uint64_t high() const { return static_cast<std::uint64_t>(bits() >> 64); }
    [[nodiscard]] constexpr std::uint64_t low() const { return static_cast<std::uint64_t>(bits_); }

    friend constexpr NativeWide operator+(NativeWide a, NativeWide b) { return of(a.bits() + b.bits()); }
    friend constexpr NativeWide operator-(NativeWide a, NativeWide b) { return of(a.bits() - b.bits()); }
    friend constexpr NativeWide operator<<(NativeWide a, int count) { return of(a.bits() << count); }
    friend constexpr NativeWide operator>>(NativeWide a, int count) {
        return of(static_cast<Unsigned>(a.bits_ >> count));
    }
    friend constexpr bool operator==(NativeWide a, NativeWide b) { return a.bits_ == b.bits_; }
    friend constexpr bool operator<(NativeWide a, NativeWide b) { return a.bits_ < b.bits_; }
    friend constexpr bool operator>(NativeWide a, NativeWide b) { return a.bits_ > b.bits_; }
    friend constexpr bool operator<=(NativeWide a, NativeWide b) { return a.bits_ <= b.bits_; }
    friend constexpr bool operator>=(NativeWide a, NativeWide b) { return a.bits_ >= b.bits_; }

private:
    [[nodiscard]] constexpr Unsigned bits() const { return static_cast<Unsigned>(bits_); }
    static constexpr NativeWide of(Unsigned bits) {
        NativeWide wide;
        wide.bits_ = static_cast<Signed>(bits);
        return wide;
    }

    Signed bits_ = 0;
};
#endif

}  // namespace detail

/// A signed integer of 128 bits. It holds the exact product of two Fixed (64 bits of fraction), and sums of them.
/// In WebAssembly, the compiler's own type makes a call of each product.
#if defined(__SIZEOF_INT128__) && !defined(__wasm__)
using Wide = detail::NativeWide;
#else
using Wide = detail::PortableWide;
#endif

constexpr bool is_negative(Wide value) { return static_cast<std::int64_t>(value.high()) < 0; }
constexpr Wide abs(Wide value) { return is_negative(value) ? Wide{} - value : value; }

/// The number of bits up to the highest one that is set.
constexpr int bit_width(Wide value) {
    return value.high() != 0 ? 128 - std::countl_zero(value.high()) : 64 - std::countl_zero(value.low());
}

#if defined(__x86_64__) && defined(__GNUC__)
namespace detail {

/// shift_rounded(value, 32), which ends every product. The sign goes into the carry flag, and is borrowed from a half.
FIXSTEP_INLINE inline std::int64_t native_shift_rounded_32(std::uint64_t high, std::uint64_t low) {
    __asm__("btq $63, %1; sbbq $-0x80000000, %0; sbbq $-1, %1" : "+r"(low), "+r"(high) : : "cc");
    return static_cast<std::int64_t>(high << 32 | low >> 32);
}

}  // namespace detail
#endif

/// The low 64 bits of value / 2^count, rounded to nearest with ties away from zero. count is 1 to 126.
FIXSTEP_INLINE constexpr std::int64_t shift_rounded(Wide value, int count) {
#if defined(__x86_64__) && defined(__GNUC__)
    if (!__builtin_is_constant_evaluated() && __builtin_constant_p(count) != 0 && count == 32 &&
        __builtin_constant_p(value.low()) == 0)
        return detail::native_shift_rounded_32(value.high(), value.low());
#endif
    if (count < 64) {
        // In single words, which compilers make quicker code of.
        const Wide sum = value + Wide{0, (std::uint64_t{1} << (count - 1)) - (value.high() >> 63)};
        return static_cast<std::int64_t>(sum.high() << (64 - count) | sum.low() >> count);
    }
    const Wide sign{static_cast<std::int64_t>(value.high()) >> 63};
    return static_cast<std::int64_t>(((value + ((Wide{1} << (count - 1)) + sign)) >> count).low());
}

namespace detail {

/// shift_rounded(Wide::product(a, b), 32) in three multiplications of words, since the top of the product is not
/// needed.
constexpr std::int64_t portable_product_rounded_32(std::int64_t a, std::int64_t b) {
    constexpr std::uint64_t half = 0xffffffff;
    const auto x = static_cast<std::uint64_t>(a), y = static_cast<std::uint64_t>(b);
    const std::uint64_t low = (x & half) * (y & half) + (std::uint64_t{1} << 31) - ((x ^ y) >> 63);
    return static_cast<std::int64_t>(x * static_cast<std::uint64_t>(b >> 32) +
                                     static_cast<std::uint64_t>(a >> 32) * (y & half) + (low >> 32));
}

/// The lower 96 bits of a sum of products, at three multiplications each and without carries. That is enough to round
/// the sum as shift_rounded(sum, 32) does, unless it is a tie, which takes the sign.
class ShortSum {
public:
    FIXSTEP_INLINE_PRODUCT static constexpr ShortSum product(std::int64_t a, std::int64_t b) {
        const auto x = static_cast<std::uint64_t>(a), y = static_cast<std::uint64_t>(b);
        const std::uint64_t low = (x & half) * (y & half);
        return {
            x * static_cast<std::uint64_t>(b >> 32) + static_cast<std::uint64_t>(a >> 32) * (y & half) + (low >> 32),
            static_cast<std::int64_t>(low & half)};
    }

    friend constexpr ShortSum operator+(ShortSum a, ShortSum b) { return {a.upper_ + b.upper_, a.lower_ + b.lower_}; }

    [[nodiscard]] constexpr bool is_tie() const { return static_cast<std::uint32_t>(lower_) == 1U << 31; }
    [[nodiscard]] constexpr std::int64_t rounded() const {
        return static_cast<std::int64_t>(upper_ + static_cast<std::uint64_t>((lower_ + (std::int64_t{1} << 31)) >> 32));
    }

private:
    static constexpr std::uint64_t half = 0xffffffff;

    constexpr ShortSum(std::uint64_t upper, std::int64_t lower) : upper_(upper), lower_(lower) {}

    std::uint64_t upper_;  ///< In units of 2^32.
    std::int64_t lower_;
};

#if defined(__x86_64__) && defined(__GNUC__)
inline std::uint64_t native_divide(std::uint64_t high, std::uint64_t low, std::uint64_t divisor) {
    // Compilers turn a 128-bit division into a library call several times slower than this instruction.
    // "volatile" keeps it behind the caller's check, without which it traps.
    __asm__ volatile("divq %2" : "+a"(low), "+d"(high) : "r"(divisor) : "cc");
    return low;
}
#endif

/// floor(dividend / divisor), both unsigned. The quotient must fit: dividend.high() < divisor.
FIXSTEP_INLINE constexpr std::uint64_t divide(Wide dividend, std::uint64_t divisor) {
#if defined(__x86_64__) && defined(__GNUC__)
    if (!__builtin_is_constant_evaluated()) return native_divide(dividend.high(), dividend.low(), divisor);
#endif
    return portable_divide(dividend.high(), dividend.low(), divisor);
}

/// Without a comparison, of which compilers make a branch that cannot be predicted.
constexpr std::uint64_t magnitude(std::int64_t value) {
    const auto sign = static_cast<std::uint64_t>(value >> 63);
    return (static_cast<std::uint64_t>(value) ^ sign) - sign;
}

}  // namespace detail
}  // namespace fixstep
