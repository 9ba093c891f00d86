// One pass over one batch of contacts, for any width of vector. The method is Catto's soft step ("Solver2D", 2024),
// with friction at the middle of each manifold.

/// Each substep's push undoes this share of an overlap: a tenth.
constexpr std::int32_t push_rate = (1 << ratio_bits) / 10;
/// Each push also drops this share of its impulse, which makes contacts stiff springs and spreads the load among them.
/// Below about half of push_rate, the slowest motions of a stack grow instead of dying away.
constexpr std::int32_t leak = push_rate;

/// Visits of a manifold's points in a bounce: enough for the corners of a box that lands flat to agree.
constexpr int bounce_visits = 8;

template <class Pack, bool MovesB>
class BatchPass {
    using Math = LaneMath<Pack>;
    using Value = typename Pack::Value;
    using Triple = std::array<Value, 3>;
    using Six = std::array<Triple, 2>;

public:
    FIXSTEP_KERNEL BatchPass(Pack pack, Batch& batch, Twist* velocities)
        : pack_(pack), batch_(batch), a_(pack.gather(velocities, batch.a)), b_(gather_b(velocities)) {}

    FIXSTEP_KERNEL void run(const Sweep& sweep) {
        if (sweep.pass == Pass::warm_start) {
            warm_start();
        } else if (sweep.pass == Pass::push) {
            solve_normal(true);
        } else {
            measure_gaps(sweep.displacements);
            solve_friction(solve_normal(false));
        }
        pack_.scatter(a_, sweep.velocities, batch_.a);
        if constexpr (MovesB) pack_.scatter(b_, sweep.velocities, batch_.b);
    }

    /// Each impact is an event of its own, at its own time within the substep, so a blow passes along a row of balls.
    /// It works on `previous`, the true velocities, since the others hold a guess at the impulses to come. Returns
    /// false if there was no impact.
    bool bounce(const Sweep& sweep) {
        const Value zero = Pack::all(0), whole = Math::constant(1);
        const Six moved_a = pack_.gather(sweep.displacements, batch_.a), moved_b = gather_b(sweep.displacements);
        const Value parted = along(batch_.normal, moved_a, moved_b), parting = along(batch_.normal, a_, b_);
        std::array<Value, Manifold::most_points> closings;
        Value hits = zero;
        for (std::size_t i = 0; i < batch_.points_used; ++i) {
            PointRow& point = batch_.points[i];
            const Value gap = load(point.first_gap) + parted + turning(point.row, moved_a, moved_b);
            pack_.store(gap, point.gap);
            const Value closing =
                zero - parting - load(point.row.offset) - turning(point.row, a_, b_) - load(batch_.pull);
            const Value can_bounce = Pack::min(Pack::min(load(batch_.bounciness), load(point.row.mass)),
                                               closing - load(batch_.slowest_bounce));
            closings[i] = Pack::if_positive(can_bounce, closing, zero);
            // With a little to spare, or one that closed exactly would be stopped by the relax pass.
            hits = Pack::max(hits, Pack::min(closings[i], closing + Pack::template shift<-4>(closing) - gap));
        }
        if (!Pack::any_positive(hits)) return false;

        // A time is a share of the substep. One below zero is of a contact that was found too late.
        Value first_time = whole;
        for (std::size_t i = 0; i < batch_.points_used; ++i) {
            const Value time =
                Pack::max(Math::quotient(load(batch_.points[i].gap), closings[i], zero), Math::constant(-8));
            const Value takes_part = Pack::min(Pack::min(hits, closings[i]), Math::constant(1.25_fx) - time);
            first_time = Pack::if_positive(takes_part, Pack::min(first_time, time), first_time);
            // By then, forces have added only a share of their pull.
            closings[i] = Pack::if_positive(takes_part, closings[i] + scale(whole - time, load(batch_.pull)), zero);
        }
        const Six before_a = a_, before_b = b_;
        reflect(closings);
        const auto keep = [&](const Six& now, const Six& before, const Six& moved,
                              const std::array<std::uint32_t, lanes>& bodies) {
            // It is no force, so the next substep must not repeat it; and until its time, the body went on as before.
            const Six change = Math::difference(now, before);
            pack_.scatter(now, sweep.previous, bodies);
            pack_.scatter(Math::sum(pack_.gather(sweep.velocities, bodies), change), sweep.velocities, bodies);
            pack_.scatter(Math::difference(moved, Math::scale(first_time, change)), sweep.displacements, bodies);
        };
        keep(a_, before_a, moved_a, batch_.a);
        if constexpr (MovesB) keep(b_, before_b, moved_b, batch_.b);
        return true;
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
    FIXSTEP_KERNEL void apply_locked(const Lanes3& direction, Value impulse) {
        const Value zero = Pack::all(0);
        const Value on_a = MovesB ? scale(load(batch_.share_a), impulse) : impulse,
                    on_b = zero - scale(load(batch_.share_b), impulse);
        for (std::size_t i = 0; i < 3; ++i) {
            a_[0][i] = a_[0][i] + Pack::if_positive(load(batch_.locked_a[i]), zero, scale(load(direction[i]), on_a));
            if constexpr (MovesB)
                b_[0][i] =
                    b_[0][i] + Pack::if_positive(load(batch_.locked_b[i]), zero, scale(load(direction[i]), on_b));
        }
    }
    FIXSTEP_KERNEL void apply_impulse(const Lanes3& direction, Value impulse) {
        if (batch_.locks) [[unlikely]]
            return apply_locked(direction, impulse);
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
        const Value zero = Pack::all(0), softness = load(batch_.normal_softness);
        Value parting = along(batch_.normal, a_, b_), changes = zero, sum = zero;
        for (PointRow& point : points()) {
            const Value gap = load(point.gap);
            Value bias = Pack::max(gap, zero);
            if (pushes)
                bias = Pack::max(gap, Pack::max(scale(Pack::all(push_rate), gap), zero - load(batch_.most_push)));
            // What is about to bounce keeps its speed until it does.
            if (!pushes && batch_.bounces)
                bias =
                    Pack::if_positive(Pack::min(gap, load(batch_.bounciness)), Pack::all(1 << speed_bits << 2), bias);
            Value wanted = load(point.row.impulse) - excess(point.row, parting + bias);
            if (pushes) wanted = Pack::if_positive(gap, wanted, wanted - scale(Pack::all(leak), wanted));
            const Value change = settle(point.row, point.row.impulse, wanted, zero, Pack::all(greatest_impulse));
            parting = parting + scale(softness, change);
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
        for (std::size_t i = 0; i < 2; ++i) {
            pack_.store(load(batch_.slides[i].offset) + load(batch_.drifts[i]), batch_.slides[i].offset);
            apply_impulse(batch_.tangents[i], brake(batch_.slides[i], along(batch_.tangents[i], a_, b_), grip));
        }
    }

    /// Finds the impulses that would just stop the points closing, and gives those and `bounciness` times as much again
    /// (Poisson's rule), which never adds energy. Friction then takes what those allow.
    void reflect(const std::array<Value, Manifold::most_points>& closings) {
        const Value zero = Pack::all(0), most = Pack::all(greatest_impulse),
                    whole = Math::constant(1) + load(batch_.bounciness);
        const Six before_a = std::exchange(a_, {Math::zeros(), Math::zeros()}), before_b = std::exchange(b_, a_);
        std::array<Lanes, Manifold::most_points> impulses{};
        for (int visit = 0; visit < (batch_.points_used == 1 ? 1 : bounce_visits); ++visit) {
            for (std::size_t i = 0; i < batch_.points_used; ++i) {
                const Row& row = batch_.points[i].row;
                const Value wanted =
                    load(impulses[i]) - excess(row, along(batch_.normal, a_, b_) - closings[i] - load(row.offset));
                apply_impulse(batch_.normal,
                              settle(row, impulses[i], wanted, zero, Pack::if_positive(closings[i], most, zero)));
            }
        }
        a_ = Math::sum(before_a, Math::scale(whole, a_));
        b_ = Math::sum(before_b, Math::scale(whole, b_));
        Value pressure = zero;
        for (std::size_t i = 0; i < batch_.points_used; ++i) {
            const Value impulse = scale(whole, load(impulses[i]));
            pressure = pressure + impulse;
            pack_.store(Pack::min(load(batch_.points[i].total), Pack::all(greatest_gap)) + impulse,
                        batch_.points[i].total);
        }
        const Value grip = Math::template saturated<8>(Pack::times(load(batch_.friction), pressure));
        for (std::size_t i = 0; i < 2; ++i) {
            Lanes kept{};
            const Value wanted = zero - excess(batch_.slides[i], along(batch_.tangents[i], a_, b_));
            apply_impulse(batch_.tangents[i], settle(batch_.slides[i], kept, wanted, zero - grip, grip));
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

/// Returns whether anything bounced.
template <class Pack>
FIXSTEP_KERNEL bool pass_over(Pack pack, Batch& batch, const Sweep& sweep) {
    if (sweep.pass == Pass::bounce)
        return batch.bounces && BatchPass<Pack, true>{pack, batch, sweep.previous}.bounce(sweep);
    batch.moves_b ? pass_over_as<true>(pack, batch, sweep) : pass_over_as<false>(pack, batch, sweep);
    return false;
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
