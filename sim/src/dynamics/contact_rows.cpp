// From manifolds to the solver's lanes, and back.
#include "dynamics/contact_rows.hpp"

#include <fixstep/core/math.hpp>

namespace fixstep::detail {
namespace {

/// Metres a second at which an overlap is undone, at most.
constexpr Fixed fastest_push = 3;
/// What comes together more slowly doesn't bounce, or it would never come to rest.
constexpr Fixed slowest_bounce = 0.5_fx;
/// Friction acts among the points that are no farther than this above the deepest.
constexpr Fixed bearing_gap = 0.004_fx;
/// More friction than this would overflow a lane, and would make no difference.
constexpr Fixed greatest_friction = 7;
/// Contacts with obstacles get the last colours, so that they have the last word and nothing is driven into a wall.
constexpr std::uint64_t obstacle_colours = ~std::uint64_t{0} << 52;

/// Odd, so that hardly any product with it is a tie, which the lanes would round upwards and so to one side.
std::int32_t to_ratio(Fixed x) {
    const std::int64_t size = std::min<std::int64_t>(abs(x).raw() >> (Fixed::fraction_bits - ratio_bits), INT32_MAX);
    const auto odd = static_cast<std::int32_t>(size == 0 ? 0 : size | 1);
    return x < 0 ? -odd : odd;
}

void put(Lanes3& to, std::size_t lane, const Vec3& v) {
    to[0][lane] = to_ratio(v.x);
    to[1][lane] = to_ratio(v.y);
    to[2][lane] = to_ratio(v.z);
}

template <class Integer>
Vec3 unpacked(const std::array<Integer, 3>& v, int bits) {
    return {from_lane(v[0], bits), from_lane(v[1], bits), from_lane(v[2], bits)};
}

template <class Integer>
std::array<Integer, 3> packed(const Vec3& v, int bits) {
    const auto one = [&](Fixed x) {
        return static_cast<Integer>(to_lane(x, bits, std::numeric_limits<Integer>::max()));
    };
    return {one(v.x), one(v.y), one(v.z)};
}

/// Where the points are on the smaller body, by which they are known from tick to tick.
std::array<std::array<std::int16_t, 3>, 4> places_of(const Workspace& work, const Touch& touch) {
    const Rigid &a = work.rigids[touch.a], &b = work.rigids[touch.b];
    const bool on_b = touch.moves_b && b.radius < a.radius;
    // Any scale will do that the next tick finds again.
    const int bits = Contact::place_bits + Fixed::fraction_bits - bit_width(Wide{(on_b ? b : a).radius.raw()});
    std::array<std::array<std::int16_t, 3>, 4> places{};
    for (std::size_t i = 0; i < touch.manifold.size; ++i) {
        const ContactPoint& point = touch.manifold.points[i];
        places[i] = packed<std::int16_t>(on_b ? point.on_b - b.centre : point.on_a - a.centre, std::clamp(bits, 1, 30));
    }
    return places;
}

/// Two unit vectors square to the normal and to each other, the first along `way` if that leads anywhere.
std::array<Vec3, 2> tangents_along(const Vec3& way, const Vec3& normal) {
    const Vec3 across = max_norm(way) < Fixed::from_raw(1 << 12) ? Vec3{} : unit_cross(normal, way);
    const Vec3 second = across == Vec3{} ? perpendicular(normal) : across;
    return {cross(second, normal), second};
}

/// Writes one touch into its lane.
class LaneWriter {
public:
    LaneWriter(Workspace& work, const Touch& touch)
        : work_(work),
          touch_(touch),
          a_(work.rigids[touch.a]),
          b_(work.rigids[touch.b]),
          batch_(work.batches[touch.batch]),
          lane_(touch.lane),
          shares_(a_.mass, touch.moves_b ? b_.mass : 0),
          normal_(touch.manifold.normal),
          before_(touch.before != nullptr ? *touch.before : Contact{}) {}

    void write(Fixed per_substep) {
        batch_.a[lane_] = touch_.a;
        batch_.b[lane_] = touch_.moves_b ? touch_.b : 0;
        batch_.points_used = std::max(batch_.points_used, touch_.manifold.size);
        batch_.share_a[lane_] = to_ratio(shares_.of_a);
        batch_.share_b[lane_] = to_ratio(shares_.of_b);
        batch_.most_push[lane_] = to_lane(fastest_push, a_.bits);
        put(batch_.normal, lane_, normal_);
        for (std::size_t i = 0; i < touch_.manifold.size; ++i)
            write_point(batch_.points[i], touch_.manifold.points[i], per_substep);
        hand_on_impulses();
        write_friction();
    }

private:
    /// `linear` is the weight of its linear part: 1, or 0 for a row that only turns.
    void write_row(Row& row, const Vec3& arm_a, const Vec3& arm_b, Fixed linear) {
        const Vec3 turn_a =
            shares_.of_a == 1 ? a_.inverse_inertia.to_local(arm_a) : a_.inverse_inertia.to_local(arm_a) * shares_.of_a;
        Fixed softness = linear * (shares_.of_a + shares_.of_b) + dot(arm_a, turn_a);
        put(row.arm_a, lane_, arm_a);
        put(row.turn_a, lane_, turn_a);
        if (touch_.moves_b) {
            const Vec3 turn_b = shares_.of_b == 1 ? b_.inverse_inertia.to_local(arm_b)
                                                  : b_.inverse_inertia.to_local(arm_b) * shares_.of_b;
            softness += dot(arm_b, turn_b);
            put(row.arm_b, lane_, arm_b);
            put(row.turn_b, lane_, turn_b);
        }
        row.mass[lane_] = to_ratio(1 / softness);
    }

    void write_linear_row(Row& row, const ContactPoint& point, const Vec3& direction) {
        const Vec3 arm_b = touch_.moves_b ? cross(direction, (point.on_b - b_.centre) * b_.per_lever) : Vec3{};
        write_row(row, cross((point.on_a - a_.centre) * a_.per_lever, direction), arm_b, 1);
        if (!touch_.moves_b && touch_.b != 0)
            row.offset[lane_] = to_lane(-dot(b_.velocity_at(point.on_b), direction), a_.bits);
    }

    /// Its impulses act at the end of `arm`.
    void write_angular_row(Row& row, const Vec3& axis, Fixed arm) {
        write_row(row, axis * (arm * a_.per_lever), axis * (-arm * b_.per_lever), 0);
        if (!touch_.moves_b) row.offset[lane_] = to_lane(-dot(b_.spin, axis) * arm, a_.bits);
    }

    void write_point(PointRow& row, const ContactPoint& point, Fixed per_substep) {
        write_linear_row(row.row, point, normal_);
        if (!b_.pushes) row.row.offset[lane_] = std::max(row.row.offset[lane_], 0);
        row.gap[lane_] = row.first_gap[lane_] = to_lane(point.gap * per_substep, a_.bits, greatest_gap);
        if (touch_.bounciness == 0) return;
        const Fixed closing = dot(b_.velocity_at(point.on_b) - a_.velocity_at(point.on_a), normal_);
        if (closing < slowest_bounce) return;
        // It will have fallen through the gap by then. What lies still is held up, whatever pulls on it.
        const Fixed pull = dot((b_.velocity == Vec3{} ? Vec3{} : b_.acceleration) - a_.acceleration, normal_);
        const Fixed speed = sqrt(closing * closing + 2 * pull * (pull > 0 ? point.gap : max(point.gap, 0)));
        row.bounce[lane_] = to_lane(speed * touch_.bounciness, a_.bits);
        batch_.bounces = true;
    }

    [[nodiscard]] std::int32_t rescaled(Fixed impulse) const { return to_lane(impulse, a_.bits, greatest_impulse); }

    /// Each of the last tick's points gives its impulse to the nearest of these, so the whole load is kept.
    void hand_on_impulses() {
        if (before_.size == 0) return;
        const auto places = places_of(work_, touch_);
        for (std::size_t old = 0; old < std::min<std::size_t>(before_.size, places.size()); ++old) {
            const auto distance = [&](const std::array<std::int16_t, 3>& place) {
                const auto& from = before_.places[old];
                return std::abs(place[0] - from[0]) + std::abs(place[1] - from[1]) + std::abs(place[2] - from[2]);
            };
            std::size_t nearest = 0;
            for (std::size_t i = 1; i < touch_.manifold.size; ++i)
                nearest = distance(places[i]) < distance(places[nearest]) ? i : nearest;
            batch_.points[nearest].row.impulse[lane_] += rescaled(from_lane(before_.impulses[old], calm_bits));
        }
    }

    /// The middle of the points that bear the load, with how far they are from it in place of a gap.
    [[nodiscard]] ContactPoint patch() const {
        const ContactPoint& deepest = touch_.manifold.deepest();
        if (touch_.manifold.size == 1) return {deepest.on_a, deepest.on_b, 0};
        const auto weight = [&](const ContactPoint& p) {
            return max(0, 1 - (p.gap - deepest.gap) * (1 / bearing_gap));
        };
        Fixed total = 0, spread = 0;
        Vec3 offset;
        for (const ContactPoint& point : touch_.manifold.all()) {
            total += weight(point);
            offset += (point.on_a - deepest.on_a) * weight(point);
        }
        const Fixed share = 1 / total;
        offset *= share;
        for (const ContactPoint& point : touch_.manifold.all()) {
            const Vec3 out = point.on_a - deepest.on_a - offset;
            spread += dot(out, out) * weight(point);
        }
        // Pressure is spread over the patch, not kept to its corners.
        return {deepest.on_a + offset, deepest.on_b + offset, sqrt(spread * share) * 0.6_fx};
    }

    /// Each row has its own bound. The first is turned to where the impulse will point, so together they act as a
    /// circle.
    void write_friction() {
        const Fixed resistance = max(a_.rolling_resistance, b_.rolling_resistance);
        if (touch_.friction == 0 && resistance == 0) return;
        const ContactPoint middle = patch();
        const Fixed friction = min(touch_.friction, greatest_friction);
        const Vec3 held = unpacked(before_.sliding, calm_bits);
        const Vec3 slip = a_.velocity_at(middle.on_a) - b_.velocity_at(middle.on_b);
        const std::array tangents = tangents_along(reject(slip - held, normal_), normal_);
        batch_.friction[lane_] = to_ratio(friction);
        for (std::size_t i = 0; i < 2; ++i) {
            put(batch_.tangents[i], lane_, tangents[i]);
            write_linear_row(batch_.slides[i], middle, tangents[i]);
            batch_.slides[i].impulse[lane_] = rescaled(dot(held, tangents[i]));
        }
        if (middle.gap == 0 && resistance == 0) return;

        const Fixed arm =
            touch_.moves_b && shares_.of_b > shares_.of_a && b_.sort == Rigid::Sort::body ? b_.lever : a_.lever;
        const Vec3 radius = a_.rolling_resistance == resistance ? middle.on_a - a_.centre : middle.on_b - b_.centre;
        const Fixed rolling_arm = resistance * abs(dot(radius, normal_));
        batch_.twisting[lane_] = to_ratio(min((friction * middle.gap + rolling_arm) / arm, greatest_friction));
        write_angular_row(batch_.twist, normal_, arm);
        batch_.twist.impulse[lane_] = rescaled(from_lane(before_.twisting, calm_bits));
        if (resistance != 0) write_rolling(arm, rolling_arm);
    }

    void write_rolling(Fixed arm, Fixed rolling_arm) {
        const Vec3 held = unpacked(before_.rolling, calm_bits);
        const std::array axes = tangents_along(reject((a_.spin - b_.spin) * arm - held, normal_), normal_);
        batch_.rolls = true;
        batch_.rolling[lane_] = to_ratio(min(rolling_arm / arm, greatest_friction));
        for (std::size_t i = 0; i < 2; ++i) {
            write_angular_row(batch_.rollers[i], axes[i], arm);
            batch_.rollers[i].impulse[lane_] = rescaled(dot(held, axes[i]));
        }
    }

    const Workspace& work_;
    const Touch& touch_;
    const Rigid& a_;
    const Rigid& b_;
    Batch& batch_;
    std::size_t lane_;
    Shares shares_;
    const Vec3& normal_;
    Contact before_;
};

/// The lowest colour that neither body has yet, or Workspace::colours.
std::uint32_t take_colour(Workspace& work, const Touch& touch) {
    Rigid &a = work.rigids[touch.a], &b = work.rigids[touch.b];
    const std::uint64_t free =
        touch.moves_b ? ~(a.colours | b.colours | obstacle_colours) : ~a.colours & obstacle_colours;
    const std::uint64_t bit = free & (0 - free);
    a.colours |= bit;
    if (touch.moves_b) b.colours |= bit;
    return static_cast<std::uint32_t>(std::countr_zero(free));
}

}  // namespace

void Dynamics::fill_batches() {
    // Within a colour the order decides nothing, so those with equally many points are put side by side.
    constexpr std::size_t sizes = Manifold::most_points;
    std::array<std::uint32_t, (Workspace::colours + 1) * sizes> next{};
    for (const std::uint32_t index : work.order) {
        Touch& touch = work.touches[index];
        touch.batch = static_cast<std::uint32_t>(take_colour(work, touch) * sizes + touch.manifold.size - 1);
        ++next[touch.batch];
    }
    std::size_t places = 0, first_serial = 0;
    for (std::size_t group = 0; group < next.size(); ++group) {
        if (group % sizes == 0) places = (places + lanes - 1) / lanes * lanes;
        if (group == Workspace::colours * sizes) first_serial = places / lanes;
        places += std::exchange(next[group], static_cast<std::uint32_t>(places));
    }
    work.batches.clear();
    work.batches.resize((places + lanes - 1) / lanes);
    const Fixed per_substep = Fixed{world.rules().settings().tick_rate} * work.substeps;
    for (const std::uint32_t index : work.order) {
        Touch& touch = work.touches[index];
        const std::uint32_t place = next[touch.batch]++;
        touch.batch = place / lanes;
        touch.lane = place % lanes;
        ++work.batches[touch.batch].size;
        work.batches[touch.batch].serial = touch.batch >= first_serial;
        LaneWriter{work, touch}.write(per_substep);
    }
}

Contact contact_of(const Workspace& work, const Touch& touch) {
    const Batch& batch = work.batches[touch.batch];
    const int bits = work.rigids[touch.a].bits;
    const auto impulse = [&](const Row& row) { return from_lane(row.impulse[touch.lane], bits); };
    const auto direction = [&](const Lanes3& of) {
        return unpacked(std::array{of[0][touch.lane], of[1][touch.lane], of[2][touch.lane]}, ratio_bits);
    };
    Contact contact{touch.entity_a, touch.entity_b, 0,
                    packed<std::int16_t>(touch.manifold.normal, Contact::place_bits)};
    // The impulse of a bounce is no guide to the next tick's.
    for (std::size_t i = 0; i < touch.manifold.size && batch.bounces; ++i) {
        if (batch.points[i].rebound[touch.lane] > 0) return contact;
    }
    contact.size = static_cast<std::uint8_t>(touch.manifold.size);
    contact.places = places_of(work, touch);
    for (std::size_t i = 0; i < touch.manifold.size; ++i)
        contact.impulses[i] = to_lane(impulse(batch.points[i].row), calm_bits);
    Vec3 sliding, rolling;
    for (std::size_t i = 0; i < 2; ++i) {
        sliding += direction(batch.tangents[i]) * impulse(batch.slides[i]);
        if (batch.rolls) rolling += normalise(direction(batch.rollers[i].arm_a)) * impulse(batch.rollers[i]);
    }
    contact.sliding = packed<std::int32_t>(sliding, calm_bits);
    contact.rolling = packed<std::int32_t>(rolling, calm_bits);
    contact.twisting = to_lane(impulse(batch.twist), calm_bits);
    return contact;
}

Fixed impulse_of(const Workspace& work, const Touch& touch) {
    const Rigid& a = work.rigids[touch.a];
    Fixed sum = 0;
    for (const PointRow& point : std::span{work.batches[touch.batch].points}.first(touch.manifold.size))
        sum += from_lane(point.total[touch.lane], a.bits) + from_lane(point.rebound[touch.lane], a.bits);
    return sum == 0 ? 0 : stretched(sum, touch.moves_b ? min(a.mass, work.rigids[touch.b].mass) : a.mass);
}

}  // namespace fixstep::detail
