// Vectors in lanes, for the kernels of any width. A Pack loads and stores Values. `times` gives an exact Product of
// two, and `ratio` rounds a sum of Products back to a Value. A Value is 32 bits that wrap round, or a Fixed if
// `is_wide`.

template <class Pack>
struct LaneMath {
    using Value = typename Pack::Value;
    using Triple = std::array<Value, 3>;
    using Six = std::array<Triple, 2>;

    FIXSTEP_KERNEL static Value zero() { return constant(0); }
    /// A ratio.
    FIXSTEP_KERNEL static Value constant(Fixed x) {
        if constexpr (Pack::is_wide) {
            return x;
        } else {
            return Pack::all(to_lane(x, ratio_bits));
        }
    }
    FIXSTEP_KERNEL static Value minus(Value x) { return zero() - x; }
    FIXSTEP_KERNEL static Value size_of(Value x) { return Pack::max(x, minus(x)); }
    FIXSTEP_KERNEL static Value within(Value x, Value most) { return Pack::min(Pack::max(x, minus(most)), most); }
    FIXSTEP_KERNEL static Value scale(Value by, Value x) { return Pack::ratio(Pack::times(by, x)); }

    /// As Pack::ratio, but it stops at about Most where that would wrap round.
    template <std::int32_t Most, class Product>
    FIXSTEP_KERNEL static Value saturated(const Product& sum) {
        if constexpr (Pack::is_wide) {
            return Pack::ratio(sum);
        } else {
            const Value high = Pack::template ratio<32>(sum), most = Pack::all(Most << (2 * ratio_bits - 32));
            const Value end = Pack::if_positive(high, constant(Most), constant(-Most));
            return Pack::if_positive(size_of(high) - most, end, Pack::ratio(sum));
        }
    }

    FIXSTEP_KERNEL static Triple sum(const Triple& a, const Triple& b) {
        return {a[0] + b[0], a[1] + b[1], a[2] + b[2]};
    }
    FIXSTEP_KERNEL static Triple difference(const Triple& a, const Triple& b) {
        return {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
    }
    FIXSTEP_KERNEL static Six sum(const Six& a, const Six& b) { return {sum(a[0], b[0]), sum(a[1], b[1])}; }
    FIXSTEP_KERNEL static Six difference(const Six& a, const Six& b) {
        return {difference(a[0], b[0]), difference(a[1], b[1])};
    }
    FIXSTEP_KERNEL static Triple scale(Value by, const Triple& v) {
        return {scale(by, v[0]), scale(by, v[1]), scale(by, v[2])};
    }
    FIXSTEP_KERNEL static Six scale(Value by, const Six& v) { return {scale(by, v[0]), scale(by, v[1])}; }
    FIXSTEP_KERNEL static Triple scale(const Triple& by, const Triple& v) {
        return {scale(by[0], v[0]), scale(by[1], v[1]), scale(by[2], v[2])};
    }
    FIXSTEP_KERNEL static Triple zeros() { return {zero(), zero(), zero()}; }
    FIXSTEP_KERNEL static Triple if_positive(Value test, const Triple& a, const Triple& b) {
        return {Pack::if_positive(test, a[0], b[0]), Pack::if_positive(test, a[1], b[1]),
                Pack::if_positive(test, a[2], b[2])};
    }
    FIXSTEP_KERNEL static Value greatest_part(const Triple& v) {
        return Pack::max(Pack::max(size_of(v[0]), size_of(v[1])), size_of(v[2]));
    }

    FIXSTEP_KERNEL static auto product(const Triple& a, const Triple& b) {
        return Pack::times(a[0], b[0]) + Pack::times(a[1], b[1]) + Pack::times(a[2], b[2]);
    }
    FIXSTEP_KERNEL static Value dot(const Triple& a, const Triple& b) { return Pack::ratio(product(a, b)); }
    static Triple cross(const Triple& a, const Triple& b) {
        return {Pack::ratio(Pack::times(a[1], b[2]) - Pack::times(a[2], b[1])),
                Pack::ratio(Pack::times(a[2], b[0]) - Pack::times(a[0], b[2])),
                Pack::ratio(Pack::times(a[0], b[1]) - Pack::times(a[1], b[0]))};
    }
    /// The product with a symmetric matrix, of which `m` has the diagonal and then xy, xz and yz.
    static Triple transformed(const Six& m, const Triple& v) {
        return {saturated<127>(product({m[0][0], m[1][0], m[1][1]}, v)),
                saturated<127>(product({m[1][0], m[0][1], m[1][2]}, v)),
                saturated<127>(product({m[1][1], m[1][2], m[0][2]}, v))};
    }

    /// The same direction, with its greatest part from a half to 1. It must be below 32 to start with.
    static Triple as_direction(Triple v) {
        v = if_positive(
            greatest_part(v) - constant(1),
            {Pack::template shift<-5>(v[0]), Pack::template shift<-5>(v[1]), Pack::template shift<-5>(v[2])}, v);
        return raised<1>(raised<2>(raised<4>(raised<8>(raised<16>(v)))));
    }

    /// Zero stays zero.
    static Triple unit(const Triple& given) {
        if constexpr (Pack::is_wide) {
            const Vec3 v = normalise(Vec3{given[0], given[1], given[2]});
            return {v.x, v.y, v.z};
        } else {
            Triple v = as_direction(given);
            v = if_positive(constant(0.7_fx) - dot(v, v), sum(v, v), v);
            // Newton's method for the inverse root of a square from 0.7 to 3.
            const Value half_square = Pack::template ratio<ratio_bits + 1>(product(v, v));
            Value inverse = constant(1.2_fx) - scale(constant(0.44_fx), half_square);
            for (int i = 0; i < 4; ++i)
                inverse = scale(inverse, constant(1.5_fx) - scale(half_square, scale(inverse, inverse)));
            return scale(inverse, v);
        }
    }

    /// The quotient as a ratio, kept within 127. Zero unless the divisor is above `least`.
    FIXSTEP_KERNEL static Value quotient(Value dividend, Value divisor, Value least) {
        const Value safe = Pack::if_positive(divisor - least, divisor, constant(1));
        return Pack::if_positive(divisor - least, Pack::divide(dividend, safe), zero());
    }

private:
    template <int Bits>
    FIXSTEP_KERNEL static Triple raised(const Triple& v) {
        return if_positive(
            Pack::all(1 << (ratio_bits - Bits)) - greatest_part(v),
            {Pack::template shift<Bits>(v[0]), Pack::template shift<Bits>(v[1]), Pack::template shift<Bits>(v[2])}, v);
    }
};

/// LaneMath, with the loads and stores of one Pack.
template <class Pack>
struct LaneAccess : LaneMath<Pack> {
    using typename LaneMath<Pack>::Value;
    using typename LaneMath<Pack>::Triple;
    using typename LaneMath<Pack>::Six;
    using Cell = std::conditional_t<Pack::is_wide, Fixed, Lanes>;

    Pack pack;

    [[nodiscard]] FIXSTEP_KERNEL Value load(const Cell& from) const { return pack.load(from); }
    [[nodiscard]] FIXSTEP_KERNEL Triple load(const std::array<Cell, 3>& from) const {
        return {load(from[0]), load(from[1]), load(from[2])};
    }
    [[nodiscard]] FIXSTEP_KERNEL Six load(const std::array<std::array<Cell, 3>, 2>& from) const {
        return {load(from[0]), load(from[1])};
    }
    FIXSTEP_KERNEL void store(Value value, Cell& to) const { pack.store(value, to); }
    FIXSTEP_KERNEL void store(const Triple& v, std::array<Cell, 3>& to) const {
        store(v[0], to[0]);
        store(v[1], to[1]);
        store(v[2], to[2]);
    }
};
