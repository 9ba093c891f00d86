// Which rows each kind of joint has, for where its bodies are now.

/// The share of its error that a row undoes in a substep.
constexpr Fixed mending = 0.2_fx;
/// A lock yields by this share of what its impulse would do to free bodies, so that joints which disagree don't fight
/// for ever. With less than half of `mending`, a chain would whip itself up.
constexpr Fixed give = 0.1_fx;

template <class Pack>
class JointRows : LaneAccess<Pack> {
    using Math = LaneAccess<Pack>;
    using Math::constant, Math::cross, Math::difference, Math::dot, Math::load, Math::minus, Math::product, Math::scale,
        Math::store, Math::sum, Math::zero;
    using typename Math::Cell, typename Math::Six, typename Math::Triple, typename Math::Value;
    using JointRow = typename JointBatch<Cell>::JointRow;

public:
    /// With no displacements, for where they are as the tick starts.
    static void build(Pack pack, JointBatch<Cell>& batch, const Twist* displacements) {
        JointRows rows{pack, batch, displacements};
        batch.row_count = batch.locks = 0;
        rows.add_rows();
        // While the arms hardly turn, the factors stay good.
        if (displacements == nullptr || batch.refactors) rows.factor();
    }

private:
    struct Rotation {
        Triple vector;
        Value scalar;
    };
    struct End {
        Rotation rotation;
        std::array<Triple, 3> axes;
        Triple arm;
        Triple travel;  ///< Of the anchor, in this tick.
    };

    JointRows(Pack own, JointBatch<Cell>& batch, const Twist* displacements)
        : Math{{}, own},
          batch_(batch),
          a_(end_of(0, displacements)),
          b_(end_of(1, displacements)),
          is_rebuilt_(displacements != nullptr) {}

    static Rotation composed(const Rotation& p, const Rotation& q) {
        const auto part = [&](std::size_t i, std::size_t j, std::size_t k) {
            return Pack::ratio(Pack::times(p.scalar, q.vector[i]) + Pack::times(q.scalar, p.vector[i]) +
                               Pack::times(p.vector[j], q.vector[k]) - Pack::times(p.vector[k], q.vector[j]));
        };
        return {{part(0, 1, 2), part(1, 2, 0), part(2, 0, 1)},
                Pack::ratio(Pack::times(p.scalar, q.scalar) - product(p.vector, q.vector))};
    }

    static Rotation rotation_by(const Triple& half_turn) {
        if constexpr (Pack::is_wide) {
            const Quat q = turned_by({}, Vec3{half_turn[0], half_turn[1], half_turn[2]} * 2);
            return {{q.x, q.y, q.z}, q.w};
        } else {
            // The series are good for two radians in a tick. What is faster has a wide batch from the next tick on.
            const Value one = constant(1);
            const Triple v{Math::within(half_turn[0], one), Math::within(half_turn[1], one),
                           Math::within(half_turn[2], one)};
            const Value square = dot(v, v);
            const auto term = [&](Fixed first, Value rest) { return constant(first) - scale(square, rest); };
            return {scale(term(1, term(1_fx / 6, constant(1_fx / 120))), v),
                    term(1, term(0.5_fx, term(1_fx / 24, constant(1_fx / 720))))};
        }
    }

    /// In lanes it is good to 10^-5 radians: Abramowitz and Stegun, formula 4.4.47.
    static Value angle_of(Value y, Value x) {
        if constexpr (Pack::is_wide) {
            return atan2(y, x);
        } else {
            const Value up = Math::size_of(y), along = Math::size_of(x);
            const Value t = Math::quotient(Pack::min(up, along), Pack::max(up, along), zero()), square = scale(t, t);
            Value angle = constant(0.0208351_fx);
            for (const Fixed factor : {0.085133_fx, 0.180141_fx, 0.3302995_fx, 0.999866_fx})
                angle = constant(factor) - scale(square, angle);
            angle = scale(t, angle);
            angle = Pack::if_positive(up - along, constant(half(pi)) - angle, angle);
            angle = Pack::if_positive(minus(x), constant(pi) - angle, angle);
            return Pack::if_positive(minus(y), minus(angle), angle);
        }
    }

    [[nodiscard]] End end_of(std::size_t which, const Twist* displacements) const {
        auto& given = batch_.ends[which];
        End end;
        end.rotation = {{load(given.rotation[0]), load(given.rotation[1]), load(given.rotation[2])},
                        load(given.rotation[3])};
        Six moved{Math::zeros(), Math::zeros()};
        if (displacements != nullptr) {
            moved = this->pack.gather(displacements, which == 0 ? batch_.a : batch_.b);
            if (which == 1) moved = sum(moved, load(batch_.moved));
            end.rotation = composed(rotation_by(scale(load(given.half_angle), moved[1])), end.rotation);
        }
        const Triple &v = end.rotation.vector, twice = sum(v, v), squares = scale(twice, v),
                     turns = scale(end.rotation.scalar, twice);
        const Value xy = scale(twice[0], v[1]), xz = scale(twice[0], v[2]), yz = scale(twice[1], v[2]),
                    one = constant(1);
        end.axes = {{{one - squares[1] - squares[2], xy + turns[2], xz - turns[1]},
                     {xy - turns[2], one - squares[0] - squares[2], yz + turns[0]},
                     {xz + turns[1], yz - turns[0], one - squares[0] - squares[1]}}};
        Triple arm = load(given.arm);
        if (displacements == nullptr)
            store(arm = {dot(end.axes[0], arm), dot(end.axes[1], arm), dot(end.axes[2], arm)}, given.arm);
        for (std::size_t i = 0; i < 3; ++i) end.arm[i] = dot({end.axes[0][i], end.axes[1][i], end.axes[2][i]}, arm);
        if (displacements == nullptr) store(end.arm, batch_.first_arms[which]);
        end.travel = sum(moved[0], scale(load(given.lever), difference(end.arm, load(batch_.first_arms[which]))));
        return end;
    }

    /// A row's direction and Jacobian.
    struct Jacobian {
        bool is_linear;
        Triple direction;
        Triple arm_a;
        Triple arm_b;
    };

    [[nodiscard]] Jacobian along(const Triple& direction, const Triple& arm_b) const {
        return {true, direction, cross(a_.arm, direction), cross(direction, arm_b)};
    }
    [[nodiscard]] Jacobian about(const Triple& axis) const {
        return {false, axis, scale(load(batch_.ends[0].turning_arm), axis),
                scale(minus(load(batch_.ends[1].turning_arm)), axis)};
    }

    [[nodiscard]] Value mended(Value error) const {
        return Math::within(scale(constant(mending), error), load(batch_.fastest_mending));
    }

    void add(const Jacobian& jacobian, std::size_t slot, Value push_bias, Value relax_bias, Value low, Value high) {
        batch_.kinds[batch_.row_count] = {static_cast<std::uint8_t>(slot), jacobian.is_linear};
        JointRow& row = batch_.rows[batch_.row_count++];
        store(jacobian.direction, row.direction);
        store(jacobian.arm_a, row.arm_a);
        store(jacobian.arm_b, row.arm_b);
        store(Math::transformed(load(batch_.ends[0].inertia), jacobian.arm_a), row.turn_a);
        store(Math::transformed(load(batch_.ends[1].inertia), jacobian.arm_b), row.turn_b);
        store(push_bias, row.push_bias);
        store(relax_bias, row.relax_bias);
        store(low, row.low);
        store(high, row.high);
        store(Pack::min(Pack::max(load(batch_.impulses[slot]), low), high), batch_.impulses[slot]);
    }

    void add_lock(const Jacobian& jacobian, Value error) {
        const Value most = load(batch_.greatest_impulse);
        add(jacobian, batch_.locks++, mended(error), zero(), minus(most), most);
    }

    /// One row serves for both ends of a range: the nearer. If the range is empty, it holds both ways.
    void add_limit(const Jacobian& jacobian, std::size_t slot, Value at_least, Value error, Value range) {
        const Value most = load(batch_.greatest_impulse), far = scale(constant(4), most);
        const Value low = Pack::if_positive(Pack::min(at_least, range), zero(), minus(most));
        const Value high = Pack::if_positive(at_least, most, Pack::if_positive(range, zero(), most));
        const Value room = Pack::if_positive(
            range, Pack::if_positive(at_least, Pack::max(error, zero()), Pack::min(error, zero())), zero());
        add(jacobian, slot, Math::within(room, far) + mended(error - room), Math::within(room, far), low, high);
    }

    /// The rows of the one motion that the joint leaves free. `now` is its position, as an error.
    void add_freedom(const Jacobian& jacobian, Value now) {
        const JointLayout& layout = batch_.layout;
        const Value stretch = now - load(batch_.rest), most = load(batch_.greatest_impulse);
        if (layout.is_rod()) return add_lock(jacobian, stretch);
        if (layout.has_spring)
            add(jacobian, JointLayout::spring_slot, scale(load(batch_.spring_pull), stretch), zero(), minus(most),
                most);
        if (layout.has_motor) {
            const Value bias = minus(load(batch_.motor_speed)), strength = load(batch_.motor_impulse);
            add(jacobian, JointLayout::motor_slot, bias, bias, minus(strength), strength);
        }
        if (!layout.has_limits) return;
        const Value above = now - load(batch_.least), below = load(batch_.greatest) - now;
        const Value at_least =
            Pack::if_positive(above, Pack::if_positive(below, below - above, below), Pack::max(below, zero()));
        add_limit(jacobian, JointLayout::limit_slot, at_least, Pack::if_positive(at_least, above, minus(below)),
                  above + below);
    }

    void add_sliding(const Triple& direction, const Triple& arm_b, const Triple& apart) {
        store(dot(apart, direction), batch_.position);
        add_freedom(along(direction, arm_b), load(batch_.position));
    }

    void add_rows() {
        const JointKind kind = batch_.layout.kind;
        const auto& axes = b_.axes;
        const Triple apart = sum(load(batch_.first_apart), difference(a_.travel, b_.travel));
        Triple arm_b = b_.arm;
        if constexpr (Pack::is_wide) {
            if (batch_.layout.is_length())
                return add_sliding(Math::greatest_part(apart) < touch_tolerance ? axes[2] : Math::unit(apart), arm_b,
                                   apart);
            // A slider pulls on b where a is.
            for (std::size_t i = 0; i < 3 && kind == JointKind::slider; ++i)
                arm_b[i] += apart[i] / batch_.ends[1].lever;
        }
        Rotation turn = composed({difference(Math::zeros(), b_.rotation.vector), b_.rotation.scalar}, a_.rotation);
        turn = {Math::if_positive(turn.scalar, turn.vector, difference(Math::zeros(), turn.vector)),
                Math::size_of(turn.scalar)};
        const Triple lean = cross(axes[2], a_.axes[2]);
        const Value radian = load(batch_.radian);
        for (std::size_t i = 0; i < (kind == JointKind::ball ? 0U : kind == JointKind::hinge ? 2U : 3U); ++i)
            add_lock(about(axes[i]),
                     scale(radian, kind == JointKind::hinge ? dot(lean, axes[i]) : turn.vector[i] + turn.vector[i]));
        for (std::size_t i = 0; i < (kind == JointKind::slider ? 2U : 3U); ++i)
            add_lock(along(axes[i], arm_b), dot(apart, axes[i]));

        if (kind == JointKind::slider) add_sliding(axes[2], arm_b, apart);
        if (!batch_.layout.turns()) return;
        const Value half_twist = angle_of(turn.vector[2], turn.scalar);
        store(half_twist + half_twist, batch_.position);
        if (batch_.layout.has_spring || batch_.layout.has_motor || batch_.layout.has_limits)
            add_freedom(about(kind == JointKind::hinge ? axes[2] : Math::unit(sum(axes[2], a_.axes[2]))),
                        scale(radian, half_twist + half_twist));
        if (!batch_.layout.has_cone) return;
        const Triple leaning = Math::unit(lean);
        // The lean may have swung round since the last rows were built, and only the impulse's part along it holds.
        if (is_rebuilt_) {
            const Value kept = Pack::max(dot(leaning, load(batch_.rows[batch_.row_count].direction)), zero());
            store(scale(kept, load(batch_.impulses[JointLayout::cone_slot])), batch_.impulses[JointLayout::cone_slot]);
        }
        const Value beyond = angle_of(dot(lean, leaning), dot(axes[2], a_.axes[2])) - load(batch_.cone);
        add_limit(about(leaning), JointLayout::cone_slot, zero(), scale(radian, beyond), radian);
    }

    [[nodiscard]] Cell& entry(std::size_t i, std::size_t j) const { return batch_.matrix[i * (i + 1) / 2 + j]; }

    /// A row that responds less than this to an impulse is already held by the others.
    static Value least_response() { return constant(Fixed::from_raw(Pack::is_wide ? 1 << 8 : 1 << 20)); }
    void invert(std::size_t i) const {
        store(Math::quotient(constant(1), load(entry(i, i)), least_response()), entry(i, i));
    }

    void factor() {
        const Triple shares = sum(load(batch_.ends[0].share), load(batch_.ends[1].share));
        for (std::size_t i = 0; i < batch_.row_count; ++i) {
            JointRow& row = batch_.rows[i];
            const bool is_linear = batch_.kinds[i].is_linear;
            const Triple pushed = is_linear ? scale(shares, load(row.direction)) : shares, turn_a = load(row.turn_a),
                         turn_b = load(row.turn_b);
            for (std::size_t j = 0; j <= i; ++j) {
                const JointRow& other = batch_.rows[j];
                auto response = product(load(other.arm_a), turn_a) + product(load(other.arm_b), turn_b);
                if (is_linear && batch_.kinds[j].is_linear)
                    response = response + product(load(other.direction), pushed);
                store(Math::template saturated<110>(response), entry(i, j));
            }
            if (i >= batch_.locks) continue;
            store(scale(constant(give), is_linear ? Math::greatest_part(shares) : load(entry(i, i))), row.compliance);
            store(load(entry(i, i)) + load(row.compliance), entry(i, i));
        }
        for (std::size_t pivot = 0; pivot < batch_.locks; ++pivot) {
            const Value response = load(entry(pivot, pivot));
            invert(pivot);
            // From the last row up, so that the pivot's column is not yet scaled in the rows above.
            for (std::size_t i = batch_.row_count - 1; i > pivot; --i) {
                // A long arm's inverse has too few bits for this.
                const Value factor = Pack::is_wide ? Math::quotient(load(entry(i, pivot)), response, least_response())
                                                   : scale(load(entry(i, pivot)), load(entry(pivot, pivot)));
                for (std::size_t j = pivot + 1; j <= i; ++j)
                    store(load(entry(i, j)) - scale(factor, load(entry(j, pivot))), entry(i, j));
                store(factor, entry(i, pivot));
            }
        }
        for (std::size_t i = batch_.locks; i < batch_.row_count; ++i) invert(i);
    }

    JointBatch<Cell>& batch_;
    End a_;
    End b_;
    bool is_rebuilt_;
};
