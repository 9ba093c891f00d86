// The part of preparing a batch that is the same for all its contacts: the tangents, and each row's Jacobian and
// effective mass.

template <class Pack>
class BatchRows : LaneAccess<Pack> {
    using Math = LaneAccess<Pack>;
    using Math::cross, Math::difference, Math::dot, Math::load, Math::product, Math::scale, Math::store, Math::sum,
        Math::zero;
    using typename Math::Six, typename Math::Triple, typename Math::Value;

public:
    FIXSTEP_KERNEL BatchRows(Pack own, Batch& batch, const Twist* inertias)
        : Math{{}, own},
          batch_(batch),
          inertia_a_(own.gather(inertias, batch.a)),
          inertia_b_(own.gather(inertias, batch.b)) {
        store(odd(load(batch.share_a)), batch.share_a);
        store(odd(load(batch.share_b)), batch.share_b);
        if (!batch.moves_b) return;
        inertia_a_ = scale(load(batch.share_a), inertia_a_);
        inertia_b_ = scale(load(batch.share_b), inertia_b_);
    }

    void prepare(const Twist* velocities) {
        const Triple normal = odd(load(batch_.normal));
        store(normal, batch_.normal);
        const Value softness = linear_softness(normal);
        store(softness, batch_.normal_softness);
        for (std::int32_t i = 0; i < batch_.points_used; ++i) {
            Row& row = batch_.points[static_cast<std::size_t>(i)].row;
            prepare_linear(row, load(row.arm_a), load(row.arm_b), normal, softness);
            store(Pack::if_positive(load(batch_.point_count) - Pack::all(i), load(row.mass), zero()), row.mass);
        }
        prepare_slides(normal, velocities);
        if (batch_.twists) prepare_row(batch_.twist, load(batch_.twist.arm_a), load(batch_.twist.arm_b), zero());
        for (std::size_t i = 0; i < 2 && batch_.rolls; ++i)
            prepare_row(batch_.rollers[i], load(batch_.rollers[i].arm_a), load(batch_.rollers[i].arm_b), zero());
    }

private:
    /// Fraction bits of a large softness, which may be in the thousands.
    static constexpr int coarse_bits = 15;

    /// Makes a value odd, so that products with it are hardly ever ties, which the lanes round upwards with a bias.
    FIXSTEP_KERNEL static Value odd(Value x) {
        const Value one = Pack::all(1), size = Math::size_of(x), kept = Pack::bit_or(size, Pack::min(size, one));
        return Pack::if_positive(x, kept, zero() - kept);
    }
    FIXSTEP_KERNEL static Triple odd(const Triple& v) { return {odd(v[0]), odd(v[1]), odd(v[2])}; }

    /// The change of relative velocity that a unit impulse makes along a direction, without turning.
    [[nodiscard]] Value linear_softness(const Triple& direction) const {
        const Value shares = load(batch_.share_a) + load(batch_.share_b);
        if (!batch_.locks) return shares;
        const auto lost = [&](const Lanes3& locked, const Lanes& share) {
            return scale(load(share), dot(scale(load(locked), direction), direction));
        };
        return Pack::max(shares - lost(batch_.locked_a, batch_.share_a) - lost(batch_.locked_b, batch_.share_b),
                         zero());
    }

    void prepare_row(Row& row, const Triple& arm_a, const Triple& arm_b, Value linear) const {
        const Triple turn_a = Math::transformed(inertia_a_, arm_a);
        store(odd(arm_a), row.arm_a);
        store(odd(turn_a), row.turn_a);
        auto softness = product(arm_a, turn_a) + Pack::times(linear, Math::constant(1));
        if (batch_.moves_b) {
            const Triple turn_b = Math::transformed(inertia_b_, arm_b);
            store(odd(arm_b), row.arm_b);
            store(odd(turn_b), row.turn_b);
            softness = softness + product(arm_b, turn_b);
        }
        // A row that locks have left next to no freedom does nothing.
        const Value coarse = Pack::template ratio<2 * ratio_bits - coarse_bits>(softness),
                    is_large = coarse - Pack::all(64 << coarse_bits);
        const Value mass = Math::quotient(Pack::if_positive(is_large, Pack::all(1 << coarse_bits), Math::constant(1)),
                                          Pack::if_positive(is_large, coarse, Pack::ratio(softness)),
                                          Pack::all(1 << (ratio_bits - 9)));
        store(odd(mass), row.mass);
    }

    void prepare_linear(Row& row, const Triple& from_a, const Triple& from_b, const Triple& direction,
                        Value softness) const {
        prepare_row(row, cross(from_a, direction), batch_.moves_b ? cross(direction, from_b) : from_b, softness);
    }

    /// Each tangent row is clamped on its own. The first tangent is turned to where the impulse will point, so the two
    /// act as a friction circle.
    void prepare_slides(const Triple& normal, const Twist* velocities) {
        const Triple from_a = load(batch_.slides[0].arm_a), from_b = load(batch_.slides[0].arm_b);
        const Triple held = load(batch_.held), ground = load(batch_.ground), drift = load(batch_.drift);
        const auto velocity_at = [&](const std::array<std::uint32_t, lanes>& bodies, const Triple& arm) {
            const Six twist = this->pack.gather(velocities, bodies);
            return sum(twist[0], cross(twist[1], arm));
        };
        Triple way = difference(velocity_at(batch_.a, from_a), sum(ground, held));
        if (batch_.moves_b) way = difference(way, velocity_at(batch_.b, from_b));

        const Triple across = cross(normal, way);
        const Triple any =
            Math::if_positive(Math::size_of(normal[0]) - Math::constant(0.6_fx),
                              {zero() - normal[2], zero(), normal[0]}, {zero(), normal[2], zero() - normal[1]});
        const Triple second =
            Math::as_direction(Math::if_positive(Math::greatest_part(across) - Pack::all(3), across, any));
        const Triple first = Math::unit(cross(second, normal));
        for (std::size_t i = 0; i < 2; ++i) {
            const Triple tangent = odd(i == 0 ? first : cross(normal, first));
            Row& row = batch_.slides[i];
            store(tangent, batch_.tangents[i]);
            prepare_linear(row, from_a, from_b, tangent, linear_softness(tangent));
            store(dot(held, tangent), row.impulse);
            const Value step = dot(drift, tangent);
            store(step, batch_.drifts[i]);
            store(zero() - dot(ground, tangent) - Pack::template shift<-1>(step), row.offset);
        }
    }

    Batch& batch_;
    Six inertia_a_;  ///< Inverse, and multiplied by the body's share.
    Six inertia_b_;
};
