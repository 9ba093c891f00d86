// One pass over one batch of joints. The rows of a joint are solved together: the locks exactly, by elimination, and
// the bounded rows in turn within them. So a small weight on a long arm is held as firmly as any other.

template <class Pack>
class JointPass : LaneAccess<Pack> {
    using Math = LaneAccess<Pack>;
    using Math::difference, Math::load, Math::product, Math::scale, Math::store, Math::sum, Math::zero;
    using typename Math::Cell, typename Math::Six, typename Math::Triple, typename Math::Value;
    using Values = std::array<Value, JointLayout::most_rows>;

public:
    static void run(Pack pack, JointBatch<Cell>& batch, const JointSweep& sweep) {
        const JointPass pass{pack, batch};
        if (sweep.pass == Pass::warm_start) {
            JointRows<Pack>::build(pack, batch, nullptr);
            return pass.apply(pass.effect_of(pass.kept()), sweep.velocities);
        }
        if (sweep.pass == Pass::relax) pass.follow(sweep);
        pass.solve(sweep.velocities, sweep.pass == Pass::push);
    }

private:
    /// What the impulses of all rows add up to.
    struct Effect {
        Triple linear;
        Triple spin_a;
        Triple spin_b;
    };

    JointPass(Pack own, JointBatch<Cell>& batch) : Math{{}, own}, batch_(batch) {}

    [[nodiscard]] Values kept() const {
        Values impulses;
        for (std::size_t i = 0; i < batch_.row_count; ++i) impulses[i] = load(batch_.impulses[batch_.kinds[i].slot]);
        return impulses;
    }

    /// The sum of `part(row) * impulse` over the rows that `counts`.
    template <class Counts>
    FIXSTEP_KERNEL Triple total(std::array<Cell, 3> JointBatch<Cell>::JointRow::*part, const Values& impulses,
                                Counts counts) const {
        auto x = Pack::times(zero(), zero()), y = x, z = x;
        for (std::size_t i = 0; i < batch_.row_count; ++i) {
            if (!counts(batch_.kinds[i].is_linear)) continue;
            const Triple own = load(batch_.rows[i].*part);
            x = x + Pack::times(own[0], impulses[i]);
            y = y + Pack::times(own[1], impulses[i]);
            z = z + Pack::times(own[2], impulses[i]);
        }
        return {Pack::ratio(x), Pack::ratio(y), Pack::ratio(z)};
    }

    [[nodiscard]] Effect effect_of(const Values& impulses) const {
        using JointRow = typename JointBatch<Cell>::JointRow;
        const auto all = [](bool /*is_linear*/) { return true; };
        return {total(&JointRow::direction, impulses, std::identity{}), total(&JointRow::turn_a, impulses, all),
                total(&JointRow::turn_b, impulses, all)};
    }

    void apply(const Effect& effect, Twist* twists) const {
        const Six a = this->pack.gather(twists, batch_.a), b = this->pack.gather(twists, batch_.b);
        this->pack.scatter(sum(a, {scale(load(batch_.ends[0].share), effect.linear), effect.spin_a}), twists, batch_.a);
        this->pack.scatter(
            {difference(b[0], scale(load(batch_.ends[1].share), effect.linear)), sum(b[1], effect.spin_b)}, twists,
            batch_.b);
    }

    /// Builds the rows anew. The next substep repeats the change since `previous`, which must then give the same
    /// impulses along the new rows.
    void follow(const JointSweep& sweep) const {
        for (std::size_t i = 0; i < 2; ++i) store(sum(load(batch_.moved[i]), load(batch_.carried[i])), batch_.moved[i]);
        if (!batch_.refactors && !batch_.layout.has_spring && sweep.substeps_left % 2 != 0) return;
        const Effect before = effect_of(kept());
        JointRows<Pack>::build(this->pack, batch_, sweep.displacements);
        const Effect after = effect_of(kept());
        apply({difference(before.linear, after.linear), difference(before.spin_a, after.spin_a),
               difference(before.spin_b, after.spin_b)},
              sweep.previous);
    }

    [[nodiscard]] FIXSTEP_KERNEL Value entry(std::size_t i, std::size_t j) const {
        return load(batch_.matrix[i * (i + 1) / 2 + j]);
    }

    /// How fast each row moves, with the locks before it held.
    [[nodiscard]] Values excesses(const Twist* velocities, bool pushes) const {
        const Six a = this->pack.gather(velocities, batch_.a),
                  b = sum(this->pack.gather(velocities, batch_.b), load(batch_.carried));
        const Triple linear = difference(a[0], b[0]);
        Values excess;
        for (std::size_t i = 0; i < batch_.row_count; ++i) {
            const auto& row = batch_.rows[i];
            auto speed = product(load(row.arm_a), a[1]) + product(load(row.arm_b), b[1]);
            if (batch_.kinds[i].is_linear) speed = speed + product(load(row.direction), linear);
            if (pushes && i < batch_.locks) speed = speed + Pack::times(load(row.compliance), load(batch_.impulses[i]));
            for (std::size_t j = 0; j < std::min(i, batch_.locks); ++j)
                speed = speed - Pack::times(entry(i, j), excess[j]);
            excess[i] = Pack::ratio(speed) + load(pushes ? row.push_bias : row.relax_bias);
        }
        return excess;
    }

    void solve(Twist* velocities, bool pushes) const {
        Values excess = excesses(velocities, pushes), change, impulses = kept();
        const auto wanted = [&](std::size_t i) {
            return impulses[i] - Math::template saturated<64>(Pack::times(excess[i], entry(i, i)));
        };
        for (std::size_t i = batch_.locks; i < batch_.row_count; ++i) {
            for (std::size_t j = batch_.locks; j < i; ++j) excess[i] = excess[i] + scale(entry(i, j), change[j]);
            Value impulse = wanted(i);
            // A spring acts by the implicit Euler method, where the substep begins. After the move it would act on the
            // same stretch twice.
            if (batch_.kinds[i].slot == JointLayout::spring_slot)
                impulse = pushes ? scale(load(batch_.spring_softness), impulse) : impulses[i];
            change[i] =
                Pack::min(Pack::max(impulse, load(batch_.rows[i].low)), load(batch_.rows[i].high)) - impulses[i];
        }
        for (std::size_t i = batch_.locks; i-- > 0;) {
            auto undone = Pack::times(excess[i], entry(i, i));
            for (std::size_t j = i + 1; j < batch_.row_count; ++j)
                undone = undone + Pack::times(entry(j, i), change[j]);
            change[i] = zero() - Pack::ratio(undone);
        }
        for (std::size_t i = 0; i < batch_.row_count; ++i)
            store(impulses[i] = impulses[i] + change[i], batch_.impulses[batch_.kinds[i].slot]);
        apply(effect_of(change), velocities);
        if (pushes) return;
        const auto add_mean = [&](std::array<Cell, 3>& mean, auto counts) {
            store(sum(load(mean), scale(load(batch_.per_substeps),
                                        total(&JointBatch<Cell>::JointRow::direction, impulses, counts))),
                  mean);
        };
        add_mean(batch_.borne, std::identity{});
        if (batch_.breaks_by_torque) add_mean(batch_.borne_turning, std::logical_not{});
    }

    JointBatch<Cell>& batch_;
};
