#include "log/values.hpp"

#include <algorithm>
#include <charconv>

#include <fixstep/core/fix16.hpp>
#include <fixstep/core/format.hpp>

namespace fixstep::detail {
namespace {

char folded(char c) {
    if (c == ' ' || c == '-') return '_';
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool is_whole(const Decimal& decimal) {
    const std::int64_t highest = std::min<std::int64_t>(-1, decimal.exponent + std::ssize(decimal.whole) - 1);
    for (std::int64_t power = decimal.exponent - std::ssize(decimal.fraction); power <= highest; ++power) {
        if (decimal.digit(power) != 0) return false;
    }
    return true;
}

int fraction_bits(Kind kind) {
    if (kind == Kind::fixed) return Fixed::fraction_bits;
    return kind == Kind::axis ? Axis::fraction_bits : 0;
}

Result<std::int64_t> parse_button(const Leaf& leaf, std::string_view text) {
    if (same_word(text, "true") || same_word(text, "yes")) return 1;
    if (same_word(text, "false") || same_word(text, "no")) return 0;
    const std::optional<Decimal> decimal = split_decimal(text);
    const std::int64_t value = decimal && is_whole(*decimal) ? parse_scaled(text, 0).value_or(-1) : -1;
    if (value != 0 && value != 1) return bad_value(leaf, text, "is not 0, 1, true or false");
    return value;
}

Result<std::int64_t> parse_choice(const Leaf& leaf, std::string_view text) {
    const std::span<const std::string_view> choices = leaf.type->choices;
    auto found = std::find(choices.begin(), choices.end(), text);
    if (found == choices.end()) {
        found = std::find_if(choices.begin(), choices.end(), [&](std::string_view c) { return same_word(c, text); });
    }
    if (found != choices.end()) return found - choices.begin();
    if (text == "0") return 0;  // As in every other column that a sheet fills with zeros.
    std::string all;
    for (const std::string_view choice : choices) all += (all.empty() ? "" : ", ") + in_quotes(choice);
    return bad_value(leaf, text, formatted("is not one of {}{}", all, suggestion(text, choices)));
}

/// A Key is unsigned 64-bit, so the upper half of its range is negative as a raw value.
Result<std::int64_t> parse_key(const Leaf& leaf, std::string_view text) {
    std::uint64_t value = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (failure == std::errc{} && end == text.data() + text.size()) return static_cast<std::int64_t>(value);
    if (const std::int64_t small = parse_scaled(text, 0).value_or(-1); small >= 0) return small;
    return bad_value(leaf, text, formatted("is not from 0 to {}", UINT64_MAX));
}

Result<std::int64_t> parse_number(const Leaf& leaf, std::string_view text) {
    const int bits = fraction_bits(leaf.type->kind);
    const std::optional<Decimal> decimal = split_decimal(text);
    if (!decimal) return bad_value(leaf, text, "is not a number");
    if (bits == 0 && !is_whole(*decimal)) return bad_value(leaf, text, "is not a whole number");
    const bool is_key = leaf.type->kind == Kind::unsigned_integer && leaf.low < 0;
    if (is_key && !leaf.range) return parse_key(leaf, text);

    const std::optional<std::int64_t> raw = parse_scaled(text, bits);
    if (raw && leaf.clamped(*raw) == *raw) return *raw;
    return bad_value(
        leaf, text,
        formatted("is not from {} to {}", leaf.format(leaf.clamped(INT64_MIN)), leaf.format(leaf.clamped(INT64_MAX))));
}

}  // namespace

bool same_word(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](char x, char y) { return folded(x) == folded(y); });
}

Error bad_value(const Leaf& leaf, std::string_view text, std::string_view cause) {
    return Error::of(formatted("{} is {}, which {}", leaf.path, in_quotes(text), cause));
}

Result<std::int64_t> parse_value(const Leaf& leaf, std::string_view text) {
    if (leaf.type->kind == Kind::boolean) return parse_button(leaf, text);
    if (leaf.type->kind == Kind::choice) return parse_choice(leaf, text);
    return parse_number(leaf, text);
}

}  // namespace fixstep::detail
