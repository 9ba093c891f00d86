// Random draws, and the hash that they come from.
#include <gmock/gmock.h>
#include <xxhash.h>

#include <array>
#include <cmath>
#include <vector>

#include <fixstep/core/hash.hpp>
#include <fixstep/core/random.hpp>

#include "support/numbers.hpp"

namespace fixstep {
namespace {

/// Expects `draw` to give each of 0 to bins - 1 equally often, to within five standard deviations.
template <class Draw>
void expect_even(std::size_t bins, Draw draw) {
    constexpr int each = 5000;
    Random random{14};
    std::vector<int> counts(bins);
    for (std::size_t i = 0; i < bins * each; ++i) ++counts.at(static_cast<std::size_t>(draw(random)));
    for (const int count : counts) EXPECT_NEAR(count, each, 5 * std::sqrt(each));
}

TEST(Hash, IsXxh3WhetherWholeOrInPieces) {
    Random random{15};
    std::vector<std::byte> bytes;
    while (bytes.size() < 2200) {
        const std::uint64_t expected = XXH3_64bits(bytes.data(), bytes.size());
        ASSERT_EQ(hash_bytes(bytes), expected);
        Hasher hasher;
        for (std::span<const std::byte> rest = bytes; !rest.empty();) {
            const auto size = static_cast<std::size_t>(random.below(rest.size() + 1));
            hasher.add(rest.first(size));
            rest = rest.subspan(size);
        }
        ASSERT_EQ(hasher.digest(), expected);
        bytes.push_back(static_cast<std::byte>(random.bits()));
    }
}

TEST(Hash, TakesWordsAsLittleEndianAndPrintsSixteenDigits) {
    const std::uint64_t expected = XXH3_64bits("abcdefgh", 8);
    EXPECT_EQ(hash_text("abcdefgh"), expected);
    EXPECT_EQ(hash_words(std::array<std::uint64_t, 1>{0x6867666564636261}), expected);
    Hasher hasher;
    hasher.add(0x6867666564636261);
    EXPECT_EQ(hasher.digest(), expected);
    EXPECT_EQ(format_hash(0xabc), "0000000000000abc");
}

TEST(Random, EachDrawIsTheHashOfTheKeyAndACounter) {
    Random random{77};
    for (std::uint8_t counter = 0; counter < 3; ++counter) {
        const std::array<std::uint8_t, 16> bytes{77, 0, 0, 0, 0, 0, 0, 0, counter};
        EXPECT_EQ(random.bits(), XXH3_64bits(bytes.data(), bytes.size()));
    }
}

TEST(Random, HasNoBiasWhereNaiveMethodsHaveMost) {
    // Here a remainder gives the lower half twice as often, and a scaled product every other value.
    constexpr std::uint64_t bound = 0xaaaaaaaaaaaaaaab;
    expect_even(2, [](Random& random) { return random.below(bound) / (bound / 2 + 1); });
    expect_even(2, [](Random& random) { return random.below(bound) % 2; });
}

TEST(Random, RangesIncludeBothEnds) {
    expect_even(7, [](Random& random) { return random.integer(-3, 3) + 3; });
    expect_even(3, [](Random& random) { return random.between(-Fixed::unit(), Fixed::unit()).raw() + 1; });
    expect_even(4, [](Random& random) { return (random.integer(INT64_MIN, INT64_MAX) >> 62) + 2; });
    expect_even(10, [](Random& random) { return floor(random.fraction() * 10); });
    Random random{16};
    EXPECT_EQ(random.below(0), 0U);
    EXPECT_EQ(random.below(1), 0U);
    EXPECT_EQ(random.integer(5, 4), 5);
    EXPECT_EQ(random.integer(INT64_MAX, INT64_MAX), INT64_MAX);
}

TEST(Random, ChancesComeTrueAsOftenAsTheySay) {
    Random random{17};
    for (const Fixed probability : {0_fx, 0.1_fx, 1_fx}) {
        int count = 0;
        for (int i = 0; i < 10'000; ++i) count += random.chance(probability) ? 1 : 0;
        const double p = to_double(probability);
        EXPECT_NEAR(count, 10'000 * p, 5 * std::sqrt(10'000 * p * (1 - p)));
    }
}

TEST(Random, DirectionsCoverTheSphereEvenly) {
    // Slices of equal thickness along any axis have equal areas.
    for (const Vec3& axis : {Vec3{1, 0, 0}, Vec3{0, 0, 1}, normalise(Vec3{1, -2, 3})}) {
        expect_even(8, [&](Random& random) { return floor(4 * dot(random.direction(), axis) + 4); });
    }
    Random random{18};
    for (int i = 0; i < 1000; ++i) ASSERT_THAT(length(random.direction()), is_near(1, 1e-9));
}

}  // namespace
}  // namespace fixstep
