// Fixed, the integers under it, and its conversions.
#include <cmath>

#include <fixstep/core/fix16.hpp>

#include "core/reference.hpp"

namespace fixstep {
namespace {

constexpr Fixed unit = Fixed::unit();

TEST(Fixed, ProductsAndQuotientsAreCorrectlyRounded) {
    Bound product{"*", 0.5};
    Bound quotient{"/", 0.5};
    for (const auto& pair : sample_pairs()) {
        const auto [a, b] = pair;
        if ((Real{a} * b).fits()) product.check(pair, a * b, Real{a} * b);
        if (b != 0) quotient.check(pair, a / b, (Real{a} / b).saturated());
    }
}

TEST(Fixed, RoundingIsSymmetricWithTiesAwayFromZero) {
    EXPECT_EQ(unit * 0.5_fx, unit);
    EXPECT_EQ(5 * unit / 2, 3 * unit);
    EXPECT_EQ(round(2.5_fx), 3);
    EXPECT_EQ(round(-2.5_fx), -3);
    EXPECT_EQ(round(Fixed::highest()), std::int64_t{1} << 31);
    EXPECT_EQ(floor(-unit), -1);
    EXPECT_EQ(half(-3 * unit), -unit);
    for (const auto& [a, b] : sample_pairs()) {
        if (a == Fixed::lowest()) continue;
        ASSERT_EQ(-a * b, -(a * b)) << a << " " << b;
        ASSERT_EQ(-a / b, -(a / b)) << a << " " << b;
    }
}

TEST(Fixed, SumsAndProductsWrapAndQuotientsSaturate) {
    EXPECT_EQ(Fixed::highest() + unit, Fixed::lowest());
    EXPECT_EQ(Fixed::lowest() - unit, Fixed::highest());
    EXPECT_EQ(-Fixed::lowest(), Fixed::lowest());
    EXPECT_EQ(65536_fx * 65537, 65536);
    EXPECT_EQ(1 / unit, Fixed::highest());
    EXPECT_EQ(Fixed::lowest() / -1, Fixed::highest());
    EXPECT_EQ(unit / 0, Fixed::highest());
    EXPECT_EQ(-unit / 0, -Fixed::highest());
    EXPECT_EQ(0_fx / 0, 0);
    static_assert(1_fx / 3 == Fixed::from_raw(1'431'655'765) && !std::is_convertible_v<double, Fixed>);
}

TEST(Fixed, RatioOfProductsKeepsItsBound) {
    Bound any{"ratio", 1.5};
    Bound small{"ratio below 2^29", 1};
    const auto check = [&](Fixed a, Fixed b, Fixed c, Fixed d) {
        if (c == 0 || d == 0) return;
        const Real exact = (Real{a} * b / (Real{c} * d)).saturated();
        (exact.units() < 0x1p61 ? small : any)
            .check(std::array{a, b, c, d}, ratio(wide_product(a, b), wide_product(c, d)), exact);
    };
    Random random{3};
    for (const auto& [a, b] : sample_pairs()) {
        const Vec3 v = any_vector(random);
        check(a, b, v.x, v.y);
        check(v.x, v.y, a, b);
        check(a, random.between(0, Fixed::highest()), a, random.between(0.5_fx, 2));
    }
    EXPECT_EQ(ratio(Wide{-1}, Wide{}), -Fixed::highest());
    EXPECT_EQ(ratio(Wide{}, Wide{}), 0);
}

#ifdef __SIZEOF_INT128__
__extension__ using Signed = __int128;
__extension__ using Unsigned = unsigned __int128;

Unsigned bits_of(detail::PortableWide wide) { return Unsigned{wide.high()} << 64 | wide.low(); }

/// Halves of all zeros or all ones are where carries and quotient digits go wrong.
std::uint64_t awkward_word(Random& random) {
    std::uint64_t word = 0;
    for (int i = 0; i < 2; ++i) {
        const std::array<std::uint64_t, 8> halves{0,          1,          0x7fffffff,          0x80000000,
                                                  0xfffffffe, 0xffffffff, random.bits() >> 32, random.bits() >> 48};
        word = word << 32 | halves[random.below(halves.size())];
    }
    return word;
}

TEST(PortableWide, AgreesWithTheCompilersOwnIntegers) {
    using detail::PortableWide;
    Random random{4};
    for (int i = 0; i < 5 * sample_count; ++i) {
        const PortableWide a{awkward_word(random), awkward_word(random)};
        const PortableWide b{awkward_word(random), awkward_word(random)};
        const Unsigned x = bits_of(a), y = bits_of(b);
        const auto p = static_cast<std::int64_t>(a.low()), q = static_cast<std::int64_t>(b.low());
        const int count = i % 128;
        ASSERT_TRUE(bits_of(a + b) == x + y && bits_of(a - b) == x - y) << i;
        ASSERT_TRUE(bits_of(a << count) == x << count) << i;
        ASSERT_TRUE(bits_of(a >> count) == static_cast<Unsigned>(static_cast<Signed>(x) >> count)) << i;
        ASSERT_TRUE(bits_of(PortableWide::unsigned_product(a.low(), b.low())) == Unsigned{a.low()} * b.low()) << i;
        ASSERT_TRUE(bits_of(PortableWide::product(p, q)) == static_cast<Unsigned>(Signed{p} * q)) << i;
        ASSERT_EQ(detail::portable_product_rounded_32(p, q), shift_rounded(Wide::product(p, q), 32)) << i;
        const auto r = static_cast<std::int64_t>(a.high()), s = static_cast<std::int64_t>(b.high());
        const auto sum = detail::ShortSum::product(p, q) + detail::ShortSum::product(r, s);
        const Wide exact = Wide::product(p, q) + Wide::product(r, s);
        ASSERT_EQ(sum.is_tie(), static_cast<std::uint32_t>(exact.low()) == 1U << 31) << i;
        ASSERT_TRUE(sum.is_tie() || sum.rounded() == shift_rounded(exact, 32)) << i;
        ASSERT_TRUE(bits_of(PortableWide{p}) == static_cast<Unsigned>(Signed{p})) << i;
        const auto order = static_cast<Signed>(x) <=> static_cast<Signed>(y);
        ASSERT_TRUE((a < b) == std::is_lt(order) && (a <= b) == std::is_lteq(order)) << i;
        ASSERT_TRUE((a > b) == std::is_gt(order) && (a >= b) == std::is_gteq(order)) << i;
        ASSERT_EQ(a == b, std::is_eq(order)) << i;
    }
}

TEST(PortableWide, DividesLikeTheCompilersOwnIntegers) {
    Random random{5};
    for (int i = 0; i < 10 * sample_count; ++i) {
        const std::uint64_t divisor = std::max<std::uint64_t>(1, awkward_word(random) >> (i % 2 == 0 ? 0 : i % 64));
        const std::uint64_t high = i % 3 == 0 ? divisor - 1 : awkward_word(random) % divisor;
        const std::uint64_t low = awkward_word(random);
        const auto expected = static_cast<std::uint64_t>((Unsigned{high} << 64 | low) / divisor);
        ASSERT_EQ(detail::portable_divide(high, low, divisor), expected) << i;
        ASSERT_EQ(detail::divide(Wide{high, low}, divisor), expected) << i;
    }
}
#endif

TEST(Text, GivesTheShortestDecimalThatReadsBack) {
    for (const Fixed x : samples(10)) {
        const std::string text = to_string(x);
        ASSERT_EQ(parse_fixed(text), x) << text;
        if (text.find('.') == std::string::npos) continue;
        // Any shorter text lies at or beyond one of the two that are next to this one.
        const std::string cut = text.substr(0, text.size() - 1);
        ASSERT_NE(parse_fixed(cut), x) << text;
        ASSERT_NE(parse_fixed(cut + std::string(40, '9')), x) << text;
    }
    EXPECT_EQ(to_string(-9.8_fx), "-9.8");
    EXPECT_EQ(to_string(unit), "0.0000000002");
    EXPECT_EQ(to_string(Fixed::lowest()), "-2147483648");
}

TEST(Text, ReadsAnyDecimalToTheNearestUnit) {
    Bound bound{"parse_fixed", 0.5};
    Random random{6};
    for (int i = 0; i < sample_count; ++i) {
        std::string text;
        for (std::int64_t left = random.integer(1, 45); left > 0; --left)
            text += static_cast<char>('0' + random.below(10));
        text.insert(static_cast<std::size_t>(random.below(text.size() + 1)), ".");
        text.insert(0, i % 2 == 0 ? "-" : "+");
        text += "e" + std::to_string(random.integer(-35, 10));
        const std::optional<Fixed> value = parse_fixed(text);
        ASSERT_EQ(value.has_value(), Real::parse(text).fits()) << text;
        if (value) bound.check(text, *value, Real::parse(text));
    }
}

TEST(Text, RoundsTiesAwayFromZeroAndKnowsItsRange) {
    EXPECT_EQ(parse_fixed("0.000000000116415321826934814453125"), unit);
    EXPECT_EQ(parse_fixed("-0.000000000116415321826934814453125"), -unit);
    EXPECT_EQ(parse_fixed("0.000000000116415321826934814453124" + std::string(500, '9')), 0);
    EXPECT_EQ(parse_fixed("2147483647.9999999998"), Fixed::highest());
    EXPECT_EQ(parse_fixed("2147483647.9999999999"), std::nullopt);
    EXPECT_EQ(parse_fixed("-2147483648.0000000002"), std::nullopt);
    EXPECT_EQ(detail::parse_scaled("-9223372036854775808", 0), INT64_MIN);
    EXPECT_EQ(detail::parse_scaled("9223372036854775808", 0), std::nullopt);
    static_assert(1'000.5_fx == Fixed{2001} / 2);
}

TEST(Text, CopesWithHugeExponentsAndRefusesJunk) {
    EXPECT_EQ(parse_fixed("0e99999999999999999999999"), 0);
    EXPECT_EQ(parse_fixed("1e-99999999999999999999999"), 0);
    EXPECT_EQ(parse_fixed("1e99999999999999999999999"), std::nullopt);
    EXPECT_EQ(parse_fixed("0." + std::string(1000, '0') + "5E+1001"), 5);
    EXPECT_EQ(parse_fixed("5" + std::string(1000, '0') + "e-1000"), 5);
    for (const char* junk :
         {"", ".", "-", "+-1", "--1", "e5", "1e", "1e+", "1.2.3", " 1", "1 ", "1,5", "0x10", "nan", "inf", "1_0"}) {
        EXPECT_EQ(parse_fixed(junk), std::nullopt) << junk;
    }
}

TEST(Fix16, ConvertsAsLibfixmathDoes) {
    for (const Fixed x : samples(32'767)) {
        if (max_norm({x, 0, 0}) > 32'767) continue;
        const fix16_t narrow = to_fix16(x);
        ASSERT_EQ(narrow, fix16_from_dbl(to_double(x))) << x;
        ASSERT_EQ(to_double(from_fix16(narrow)), fix16_to_dbl(narrow)) << x;
        ASSERT_EQ(round(from_fix16(narrow)), fix16_to_int(narrow)) << x;
        ASSERT_EQ(Axis{x}.value(), from_fix16(narrow)) << x;
        ASSERT_EQ(detail::parse_scaled(detail::format_scaled(narrow, 16), 16), narrow);
    }
    EXPECT_EQ(from_fix16(fix16_one), 1);
    EXPECT_EQ(from_fix16(fix16_minimum), -32'768);
}

TEST(Fix16, SaturatesShortOfTheOverflowMarker) {
    EXPECT_EQ(to_fix16(32'768), fix16_maximum);
    EXPECT_EQ(to_fix16(Fixed::highest()), fix16_maximum);
    EXPECT_EQ(to_fix16(-32'768), -fix16_maximum);
    EXPECT_EQ(to_fix16(Fixed::lowest()), -fix16_maximum);
}

}  // namespace
}  // namespace fixstep
