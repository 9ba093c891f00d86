#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// The one rule by which decimal text and binary fractions turn into each other. It knows no locale.
namespace fixstep::detail {

/// Decimal text taken apart: sign, digits before and after the point, and a power of ten.
struct Decimal {
    bool negative = false;
    std::string_view whole;
    std::string_view fraction;
    std::int64_t exponent = 0;

    /// The digit worth 10^power.
    [[nodiscard]] constexpr std::uint64_t digit(std::int64_t power) const {
        const std::int64_t place = power - exponent;
        const std::int64_t index = place >= 0 ? std::ssize(whole) - 1 - place : -place - 1;
        const std::string_view digits = place >= 0 ? whole : fraction;
        if (index < 0 || index >= std::ssize(digits)) return 0;
        return static_cast<std::uint64_t>(digits[static_cast<std::size_t>(index)] - '0');
    }
};

constexpr bool take(std::string_view& text, char wanted) {
    const bool found = text.starts_with(wanted);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

constexpr bool take_minus(std::string_view& text) { return !take(text, '+') && take(text, '-'); }

constexpr std::string_view take_digits(std::string_view& text) {
    std::size_t count = 0;
    while (count < text.size() && text[count] >= '0' && text[count] <= '9') ++count;
    const std::string_view digits = text.substr(0, count);
    text.remove_prefix(count);
    return digits;
}

/// Reads `[+-] digits [. digits] [e [+-] digits]`; the digits on one side of the point may be left out.
constexpr std::optional<Decimal> split_decimal(std::string_view text) {
    constexpr std::int64_t beyond_any_text = std::int64_t{1} << 40;
    Decimal decimal;
    decimal.negative = take_minus(text);
    decimal.whole = take_digits(text);
    if (take(text, '.')) decimal.fraction = take_digits(text);
    if (decimal.whole.empty() && decimal.fraction.empty()) return std::nullopt;
    if (take(text, 'e') || take(text, 'E')) {
        const bool negative = take_minus(text);
        const std::string_view digits = take_digits(text);
        if (digits.empty()) return std::nullopt;
        for (const char c : digits) decimal.exponent = std::min(decimal.exponent * 10 + (c - '0'), beyond_any_text);
        if (negative) decimal.exponent = -decimal.exponent;
    }
    if (!text.empty()) return std::nullopt;
    return decimal;
}

/// The text's value times 2^bits (0 to 32), rounded to nearest with ties away from zero, if that fits 64 bits.
constexpr std::optional<std::int64_t> parse_scaled(std::string_view text, int bits) {
    const std::optional<Decimal> decimal = split_decimal(text);
    if (!decimal) return std::nullopt;
    const std::uint64_t most = (std::uint64_t{1} << 63) - (decimal->negative ? 0 : 1);

    // Beyond the written digits there are only zeros, and 20 of those overflow anything but zero.
    const std::int64_t lowest_written = decimal->exponent - std::ssize(decimal->fraction);
    const std::int64_t last = std::max<std::int64_t>(0, lowest_written - 20);
    std::uint64_t whole = 0;
    for (std::int64_t power = decimal->exponent + std::ssize(decimal->whole) - 1; power >= last; --power) {
        if (whole > most / 10) return std::nullopt;
        whole = whole * 10 + decimal->digit(power);
    }
    if (whole > most >> bits) return std::nullopt;

    // A tie has exactly bits + 1 decimals, so later ones cannot matter; and nested floors equal one floor.
    std::uint64_t halves = 0;
    for (int place = bits + 1; place >= 1; --place) halves = ((decimal->digit(-place) << (bits + 1)) + halves) / 10;
    const std::uint64_t size = (whole << bits) + (halves + 1) / 2;
    if (size > most) return std::nullopt;
    return static_cast<std::int64_t>(decimal->negative ? 0 - size : size);
}

/// The shortest text, without an exponent, that parse_scaled turns back into `value`.
std::string format_scaled(std::int64_t value, int bits);

}  // namespace fixstep::detail
