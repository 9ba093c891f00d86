#include <fixstep/core/math.hpp>

#include "core/reference.hpp"

namespace fixstep {
namespace {

Real radians_per_degree() { return Real::of(mpfr_const_pi) / Fixed{180}; }

TEST(Math, RootsAreCorrectlyRounded) {
    Bound narrow{"sqrt", 0.5};
    for (const Fixed x : samples(4)) narrow.check(x, sqrt(x), Real::of(mpfr_sqrt, max(x, 0)));
    Bound wide{"sqrt of a product", 0.5};
    for (const auto& pair : sample_pairs()) {
        const auto [a, b] = pair;
        wide.check(pair, sqrt(wide_product(a, b)),
                   Real::of(mpfr_sqrt, Real::of(mpfr_max, Real{a} * b, Real{})).saturated());
        // r(r + 1) is the last integer whose root rounds down to r.
        if (a <= 0 || a == Fixed::highest()) continue;
        ASSERT_EQ(sqrt(wide_product(a, a + Fixed::unit())), a);
        ASSERT_EQ(sqrt(wide_product(a, a + Fixed::unit()) + Wide{1}), a + Fixed::unit());
    }
}

TEST(Math, SineAndCosineKeepTheirBound) {
    Bound bound{"sin, cos", 0.51};
    std::vector<Fixed> angles = samples(7);
    for (int eighth = -16; eighth <= 16; ++eighth) angles.push_back(pi * eighth / 4);
    for (const Fixed x : angles) {
        bound.check(x, sin(x), Real::of(mpfr_sin, x));
        bound.check(x, cos(x), Real::of(mpfr_cos, x));
    }
}

TEST(Math, SineAndCosineOfDegreesKeepTheirBound) {
    Bound bound{"sin_cos_degrees", 0.51};
    std::vector<Fixed> angles = samples(400);
    for (int degrees = -720; degrees <= 720; degrees += 15) angles.emplace_back(degrees);
    for (const Fixed x : angles) {
        const Real radians = radians_per_degree() * x;
        bound.check(x, sin_cos_degrees(x).sin, Real::of(mpfr_sin, radians));
        bound.check(x, sin_cos_degrees(x).cos, Real::of(mpfr_cos, radians));
    }
    EXPECT_EQ(sin_cos_degrees(90 * 20'000'001).sin, 1);
    EXPECT_EQ(sin_cos_degrees(90 * 20'000'001).cos, 0);
}

TEST(Math, InverseFunctionsKeepTheirBound) {
    Bound tangent{"atan2", 0.51};
    for (const auto& pair : sample_pairs()) {
        tangent.check(pair, atan2(pair.first, pair.second), Real::of(mpfr_atan2, pair.first, pair.second));
    }
    Bound arc{"asin, acos", 0.51};
    for (const Fixed sample : samples(1)) {
        for (const Fixed x : {sample, 1 - sample}) {
            arc.check(x, asin(x), Real::of(mpfr_asin, clamp(x, -1, 1)));
            arc.check(x, acos(x), Real::of(mpfr_acos, clamp(x, -1, 1)));
        }
    }
}

TEST(Math, OddFunctionsMirrorExactly) {
    for (const Fixed x : samples(7)) {
        if (x == Fixed::lowest() || x == 0) continue;
        ASSERT_EQ(sin(-x), -sin(x));
        ASSERT_EQ(cos(-x), cos(x));
        ASSERT_EQ(asin(-x), -asin(x));
        ASSERT_EQ(atan2(-x, -1), -atan2(x, -1));
    }
}

TEST(Math, ExponentialAndLogarithmKeepTheirBounds) {
    Bound exponential{"exp", 0.51};
    Bound logarithm{"log", 0.51};
    std::vector<Fixed> values = samples(25);
    for (int bit = 0; bit <= 63; ++bit) {
        const Fixed joint = log(bit == 63 ? Fixed::highest() : Fixed::from_raw(std::int64_t{1} << bit));
        values.insert(values.end(), {joint - Fixed::unit(), joint, joint + Fixed::unit()});
    }
    for (const Fixed x : values) {
        exponential.check(x, exp(x), Real::of(mpfr_exp, x).saturated(), 0x1p-58);
        logarithm.check(x, log(x), x > 0 ? Real::of(mpfr_log, x) : Real{Fixed::lowest()});
    }
}

TEST(Math, PowersKeepTheirBound) {
    Bound bound{"pow", 0.51};
    const auto check = [&](Fixed base, Fixed exponent) {
        const bool undefined = base < 0 && Fixed{floor(exponent)} != exponent;
        const Real exact = undefined ? Real{} : Real::of(mpfr_pow, base, exponent).saturated();
        bound.check(std::pair{base, exponent}, pow(base, exponent), exact,
                    (1 + std::abs(to_double(exponent))) * 0x1p-57);
    };
    Random random{7};
    for (const auto& [a, b] : sample_pairs()) {
        check(a, b);
        check(a, random.integer(-4, 4));
        // Most pairs overflow or vanish, so these aim at results in between, from bases near 1 too.
        for (const Fixed base : {abs(a), 1 + a}) check(base, random.between(-23, 22) / log(base));
    }
    EXPECT_EQ(pow(-2, 11), -2048);
    EXPECT_EQ(pow(0, 0), 1);
}

TEST(Math, AnglesConvertWithinTheirBounds) {
    Bound radians{"to_radians", 1};
    Bound degrees{"to_degrees", 1};
    for (const Fixed x : samples(1 << 25)) {
        radians.check(x, to_radians(x), radians_per_degree() * x);
        if (max_norm({x, 0, 0}) <= 1 << 25) degrees.check(x, to_degrees(x), Real{x} / radians_per_degree());
        const Fixed wrapped = wrap_degrees(x);
        ASSERT_TRUE(wrapped > -180 && wrapped <= 180) << x;
        ASSERT_EQ(Real::of(mpfr_fmod, Real{x} - wrapped, Fixed{360}).units(), 0) << x;
    }
    EXPECT_EQ(wrap_degrees(-180), 180);
}

}  // namespace
}  // namespace fixstep
