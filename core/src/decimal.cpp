#include <fixstep/core/decimal.hpp>

#include <fixstep/core/wide.hpp>

namespace fixstep::detail {

// Steele and White, "How to print floating-point numbers accurately" (1990): emit digits until what is left is
// less than half a unit. Quantities count half units.
std::string format_scaled(std::int64_t value, int bits) {
    const std::uint64_t size = magnitude(value);
    std::string text = value < 0 ? "-" : "";
    text += std::to_string(size >> bits);
    const std::uint64_t one = std::uint64_t{2} << bits;
    std::uint64_t rest = size * 2 % one;
    if (rest == 0) return text;
    text += '.';
    for (std::uint64_t margin = 10;; margin *= 10) {
        const std::uint64_t digit = rest * 10 / one;
        rest = rest * 10 % one;
        const bool can_round_down = rest < margin;
        const bool can_round_up = rest + margin > one;
        const bool round_up = can_round_up && (!can_round_down || rest * 2 >= one);
        text += static_cast<char>('0' + digit + (round_up ? 1 : 0));
        if (can_round_down || can_round_up) return text;
    }
}

}  // namespace fixstep::detail
