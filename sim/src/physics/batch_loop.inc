// One solver pass over one batch, for any vector width. A Pack loads and stores Values, which wrap on overflow.
// Pack::times returns an exact Product, and Pack::ratio rounds a sum of Products back to a Value.
//
// The method is Catto's soft step ("Solver2D", 2024), with friction at the middle of each manifold.

/// Each substep's push undoes this share of an overlap: a tenth.
constexpr std::int32_t push_rate = (1 << ratio_bits) / 10;
/// Each push also drops this share of its impulse, which makes contacts stiff springs and spreads the load among them.
/// Below about half of push_rate, the slowest motions of a stack grow instead of dying away.
constexpr std::int32_t leak = push_rate;

template <class Pack, bool MovesB>
class BatchPass {
    using Value = typename Pack::Value;
    using Triple = std::array<Value, 3>;
    using Six = std::array<Triple, 2>;

public:
    FIXSTEP_KERNEL BatchPass(Pack pack, Batch& batch, Twist* velocities)
        : pack_(pack), batch_(batch), a_(pack.gather(velocities, batch.a)), b_(gather_b(velocities)) {}

    FIXSTEP_KERNEL void run(const Sweep& sweep) {
        if (sweep.pass == Pass::warm_start) {
            warm_start();
        } else if (sweep.pass == Pass::bounce) {
            bounce();
        } else if (sweep.pass == Pass::push) {
            solve_normal(true);
        } else {
            measure_gaps(sweep.displacements);
            solve_friction(solve_normal(false));
        }
        pack_.scatter(a_, sweep.velocities, batch_.a);
        if constexpr (MovesB) pack_.scatter(b_, sweep.velocities, batch_.b);
    }

private:
    [[nodiscard]] FIXSTEP_KERNEL Six gather_b(const Twist* twists) const {
        if constexpr (MovesB) return pack_.gather(twists, batch_.b);
        const Value zero = Pack::all(0);
        return {{{zero, zero, zero}, {zero, zero, zero}}};
    }
    [[nodiscard]] FIXSTEP_KERNEL Value load(const Lanes& from) const { return pack_.load(from); }
    [[nodiscard]] FIXSTEP_KERNEL static Value scale(Value by, Value x) { return Pack::ratio(Pack::times(by, x)); }
    [[nodiscard]] FIXSTEP_KERNEL auto dot(const Lanes3& by, const Triple& v) const {
        return Pack::times(load(by[0]), v[0]) + Pack::times(load(by[1]), v[1]) + Pack::times(load(by[2]), v[2]);
    }
    [[nodiscard]] FIXSTEP_KERNEL Value along(const Lanes3& direction, const Six& a, const Six& b) const {
        return Pack::ratio(dot(direction, {a[0][0] - b[0][0], a[0][1] - b[0][1], a[0][2] - b[0][2]}));
    }
    [[nodiscard]] FIXSTEP_KERNEL Value turning(const Row& row, const Six& a, const Six& b) const {
        if constexpr (MovesB) return Pack::ratio(dot(row.arm_a, a[1]) + dot(row.arm_b, b[1]));
        return Pack::ratio(dot(row.arm_a, a[1]));
    }
    /// Returns the impulse that, subtracted, would stop the row. `rest` is the linear part of its velocity plus any
    /// bias.
    [[nodiscard]] FIXSTEP_KERNEL Value excess(const Row& row, Value rest) const {
        return scale(load(row.mass), rest + load(row.offset) + turning(row, a_, b_));
    }
    FIXSTEP_KERNEL void add_scaled(Triple& v, const Lanes3& by, Value x) const {
        v = {v[0] + scale(load(by[0]), x), v[1] + scale(load(by[1]), x), v[2] + scale(load(by[2]), x)};
    }
    FIXSTEP_KERNEL void turn(const Row& row, Value impulse) {
        add_scaled(a_[1], row.turn_a, impulse);
        if constexpr (MovesB) add_scaled(b_[1], row.turn_b, impulse);
    }
    FIXSTEP_KERNEL void apply_impulse(const Lanes3& direction, Value impulse) {
        if constexpr (!MovesB) return add_scaled(a_[0], direction, impulse);
        add_scaled(a_[0], direction, scale(load(batch_.share_a), impulse));
        add_scaled(b_[0], direction, Pack::all(0) - scale(load(batch_.share_b), impulse));
    }
    /// Clamps `wanted` and stores it as the accumulated impulse `kept`. Applies the change to the spins, and returns
    /// it.
    FIXSTEP_KERNEL Value settle(const Row& row, Lanes& kept, Value wanted, Value low, Value high) {
        const Value impulse = Pack::min(Pack::max(wanted, low), high), change = impulse - load(kept);
        pack_.store(impulse, kept);
        turn(row, change);
        return change;
    }
    [[nodiscard]] std::span<PointRow> points() const { return {batch_.points.data(), batch_.points_used}; }

    FIXSTEP_KERNEL void warm_start() {
        Value total = Pack::all(0);
        for (const PointRow& point : points()) {
            total = total + load(point.row.impulse);
            turn(point.row, load(point.row.impulse));
        }
        apply_impulse(batch_.normal, total);
        for (std::size_t i = 0; i < 2; ++i) {
            turn(batch_.slides[i], load(batch_.slides[i].impulse));
            apply_impulse(batch_.tangents[i], load(batch_.slides[i].impulse));
            if (batch_.rolls) turn(batch_.rollers[i], load(batch_.rollers[i].impulse));
        }
        turn(batch_.twist, load(batch_.twist.impulse));
    }

    FIXSTEP_KERNEL void measure_gaps(const Twist* displacements) {
        const Six a = pack_.gather(displacements, batch_.a), b = gather_b(displacements);
        const Value parted = along(batch_.normal, a, b);
        for (PointRow& point : points()) {
            const Value first_gap = load(point.first_gap) + load(point.row.offset);
            pack_.store(first_gap, point.first_gap);
            pack_.store(first_gap + parted + turning(point.row, a, b), point.gap);
        }
    }

    /// Solves the normal rows, and returns the sum of their impulses.
    FIXSTEP_KERNEL Value solve_normal(bool pushes) {
        const Value zero = Pack::all(0), shares = load(batch_.share_a) + load(batch_.share_b);
        Value parting = along(batch_.normal, a_, b_), changes = zero, sum = zero;
        for (PointRow& point : points()) {
            const Value gap = load(point.gap);
            Value bias = Pack::max(gap, zero);
            if (pushes)
                bias = Pack::max(gap, Pack::max(scale(Pack::all(push_rate), gap), zero - load(batch_.most_push)));
            Value wanted = load(point.row.impulse) - excess(point.row, parting + bias);
            if (pushes) wanted = Pack::if_positive(gap, wanted, wanted - scale(Pack::all(leak), wanted));
            const Value change = settle(point.row, point.row.impulse, wanted, zero, Pack::all(greatest_impulse));
            parting = parting + (MovesB ? scale(shares, change) : change);
            changes = changes + change;
            sum = sum + load(point.row.impulse);
            if (!pushes) pack_.store(load(point.total) + load(point.row.impulse), point.total);
        }
        apply_impulse(batch_.normal, changes);
        return sum;
    }

    FIXSTEP_KERNEL Value brake(Row& row, Value rest, Value most) {
        return settle(row, row.impulse, load(row.impulse) - excess(row, rest), Pack::all(0) - most, most);
    }

    FIXSTEP_KERNEL void solve_friction(Value pressure) {
        if (batch_.twists) brake(batch_.twist, Pack::all(0), scale(load(batch_.twisting), pressure));
        for (std::size_t i = 0; i < 2 && batch_.rolls; ++i)
            brake(batch_.rollers[i], Pack::all(0), scale(load(batch_.rolling), pressure));
        const Value grip = scale(load(batch_.friction), pressure);
        for (std::size_t i = 0; i < 2; ++i)
            apply_impulse(batch_.tangents[i], brake(batch_.slides[i], along(batch_.tangents[i], a_, b_), grip));
    }

    FIXSTEP_KERNEL void bounce() {
        const Value zero = Pack::all(0);
        for (PointRow& point : points()) {
            const Value speed = load(point.bounce);
            const Value most =
                Pack::if_positive(Pack::min(speed, load(point.total)), Pack::all(greatest_impulse), zero);
            const Value wanted = load(point.rebound) - excess(point.row, along(batch_.normal, a_, b_) - speed);
            apply_impulse(batch_.normal, settle(point.row, point.rebound, wanted, zero, most));
        }
    }

    Pack pack_;
    Batch& batch_;
    Six a_;
    Six b_;
};

template <bool MovesB, class Pack>
void pass_over_as(Pack pack, Batch& batch, const Sweep& sweep) {
    BatchPass<Pack, MovesB>{pack, batch, sweep.velocities}.run(sweep);
}

template <class Pack>
FIXSTEP_KERNEL void pass_over(Pack pack, Batch& batch, const Sweep& sweep) {
    if (sweep.pass == Pass::bounce && !batch.bounces) return;
    return batch.moves_b ? pass_over_as<true>(pack, batch, sweep) : pass_over_as<false>(pack, batch, sweep);
}

/// Advances the Twists of Sweep::members, in the components that `pack` covers.
template <class Pack>
FIXSTEP_KERNEL void advance_members(Pack pack, const Sweep& sweep) {
    for (const std::uint32_t member : sweep.members) {
        const auto velocity = pack.load(sweep.velocities[member].parts);
        if (sweep.pass == Pass::push) {
            pack.store(pack.load(sweep.displacements[member].parts) + velocity, sweep.displacements[member].parts);
        } else {
            pack.store(velocity + velocity - pack.load(sweep.previous[member].parts), sweep.velocities[member].parts);
            pack.store(velocity, sweep.previous[member].parts);
        }
    }
}
