#pragma once

#include <cstdint>  // before mpfr.h, which then declares its functions for 64-bit integers

#include <gtest/gtest.h>
#include <mpfr.h>

#include <iostream>
#include <string>
#include <vector>

#include <fixstep/core/random.hpp>

#include "support/numbers.hpp"

namespace fixstep {

/// A number of 256 bits: exact for sums of products of Fixed, and far beyond any bound for the rest.
class Real {
public:
    static constexpr mpfr_prec_t bits = 256;

    Real(Fixed x = 0) {  // NOLINT(google-explicit-constructor)
        mpfr_init2(value_, bits);
        mpfr_set_sj_2exp(value_, x.raw(), -Fixed::fraction_bits, MPFR_RNDN);
    }
    Real(const Real& other) : Real() { mpfr_set(value_, other.value_, MPFR_RNDN); }
    Real& operator=(const Real&) = delete;
    ~Real() { mpfr_clear(value_); }

    /// An MPFR function of these arguments, such as `Real::of(mpfr_sin, x)`.
    template <class Function, class... Arguments>
    static Real of(Function function, const Arguments&... arguments) {
        Real result;
        function(result.value_, Real{arguments}.value_..., MPFR_RNDN);
        return result;
    }

    static Real parse(const std::string& text) {
        Real result;
        mpfr_set_str(result.value_, text.c_str(), 10, MPFR_RNDN);
        return result;
    }

    friend Real operator+(const Real& a, const Real& b) { return of(mpfr_add, a, b); }
    friend Real operator-(const Real& a, const Real& b) { return of(mpfr_sub, a, b); }
    friend Real operator*(const Real& a, const Real& b) { return of(mpfr_mul, a, b); }
    friend Real operator/(const Real& a, const Real& b) { return of(mpfr_div, a, b); }
    friend bool operator<(const Real& a, const Real& b) { return mpfr_less_p(a.value_, b.value_) != 0; }

    /// The size, in units of 2^-32.
    [[nodiscard]] double units() const {
        return std::abs(std::ldexp(mpfr_get_d(value_, MPFR_RNDN), Fixed::fraction_bits));
    }
    [[nodiscard]] bool fits() const { return Real{-Fixed::highest()} < *this && *this < Real{Fixed::highest()}; }
    /// Held within +-Fixed::highest().
    [[nodiscard]] Real saturated() const {
        return of(mpfr_max, of(mpfr_min, *this, Fixed::highest()), -Fixed::highest());
    }

private:
    mpfr_t value_;
};

/// Holds results to a bound, and prints the worst error, which docs/numbers.md quotes.
class Bound {
public:
    Bound(std::string name, double units) : name_(std::move(name)), units_(units) {}
    Bound(const Bound&) = delete;
    Bound& operator=(const Bound&) = delete;
    ~Bound() {
        EXPECT_GT(checks_, 0) << name_;
        std::cout << "worst " << name_ << ": " << worst_ << " units";
        if (worst_share_ > 0) std::cout << ", or " << worst_share_ << " of the relative allowance";
        std::cout << '\n';
    }

    /// `relative` is the part of the exact result that is allowed on top.
    template <class Input>
    void check(const Input& input, Fixed actual, const Real& exact, double relative = 0) {
        const double error = (Real{actual} - exact).units();
        const double allowance = relative == 0 ? 0 : relative * exact.units();
        ++checks_;
        if (allowance < negligible) worst_ = std::max(worst_, error);
        if (allowance >= negligible) worst_share_ = std::max(worst_share_, (error - units_) / allowance);
        if (error <= units_ + allowance || failed_) return;
        failed_ = true;
        ADD_FAILURE() << name_ << " of " << testing::PrintToString(input) << " is " << actual << ", " << error
                      << " units out";
    }

private:
    static constexpr double negligible = 0.01;

    std::string name_;
    double units_;
    double worst_ = 0;
    double worst_share_ = 0;
    int checks_ = 0;
    bool failed_ = false;
};

inline constexpr int sample_count = 20'000;

/// Either sign, with a size of up to `bits` bits that is spread evenly over the logarithm.
inline Fixed any_size(Random& random, int bits = 63) {
    const std::int64_t width = random.integer(1, bits);
    const auto size = static_cast<std::int64_t>((random.bits() | std::uint64_t{1} << 63) >> (64 - width));
    return Fixed::from_raw(random.chance(0.5_fx) ? -size : size);
}

inline Vec3 any_vector(Random& random, int bits = 63) {
    // Half of them have components of one size, which independent draws would seldom give.
    if (random.chance(0.5_fx)) return {any_size(random, bits), any_size(random, bits), any_size(random, bits)};
    const Fixed most = abs(any_size(random, bits));
    return {random.between(-most, most), random.between(-most, most), random.between(-most, most)};
}

inline std::vector<Fixed> edge_values() {
    std::vector<Fixed> values{0, Fixed::lowest()};
    const Fixed unit = Fixed::unit();
    for (const Fixed size : {unit, 2 * unit, 3 * unit, 0.5_fx, 1 - unit, 1_fx, 1 + unit, 2_fx, 46341_fx,
                             Fixed::highest() - unit, Fixed::highest()}) {
        values.insert(values.end(), {size, -size});
    }
    return values;
}

/// The edge values, the powers of two and their neighbours, values of every size, and values from -span to span.
inline std::vector<Fixed> samples(Fixed span) {
    std::vector<Fixed> values = edge_values();
    for (int bit = 0; bit < 63; ++bit) {
        const Fixed power = Fixed::from_raw(std::int64_t{1} << bit);
        values.insert(values.end(), {power - Fixed::unit(), power, power + Fixed::unit(), -power});
    }
    Random random{1};
    for (int i = 0; i < sample_count / 2; ++i)
        values.insert(values.end(), {any_size(random), random.between(-span, span)});
    return values;
}

/// Every pair of edge values, and pairs of every size.
inline std::vector<std::pair<Fixed, Fixed>> sample_pairs() {
    std::vector<std::pair<Fixed, Fixed>> pairs;
    for (const Fixed a : edge_values()) {
        for (const Fixed b : edge_values()) pairs.emplace_back(a, b);
    }
    Random random{2};
    for (int i = 0; i < sample_count; ++i) {
        const Vec3 v = any_vector(random);
        pairs.emplace_back(v.x, v.y);
    }
    return pairs;
}

}  // namespace fixstep
