// From the normal of a cylinder's prism to that of the cylinder. The simplex says which features meet, and each pair of
// features has a closed form or a few steps of Newton's method.
#include "geometry/convex_pair.hpp"

namespace fixstep::detail {
namespace {

constexpr int newton_steps = 3;
constexpr int most_halvings = 4;
/// Radians, as are the next two. A smaller step is the last.
constexpr std::int64_t fine_step = narrow_one / 64;
constexpr std::int64_t longest_step = narrow_one / 3;
/// Lines at a smaller angle have no common normal that can be trusted.
constexpr std::int64_t least_crossing = narrow_one / 200;

/// The part of a shape that the simplex lies on.
struct Element {
    enum class Kind : std::uint8_t { point, line, rim, face };

    Kind kind = Kind::point;
    Narrow point{};  ///< Of a rim, its centre. The line of a cylinder's side is its axis.
    Narrow way{};    ///< Of length 1: along a line, or from a rim's centre to the place that touches.
    const NarrowShape* shape;

    Element(const NarrowShape& of, std::span<const std::uint8_t> numbers) : shape(&of) {
        const auto [lowest, highest] = std::minmax({numbers[0], numbers[numbers.size() / 2], numbers.back()});
        const bool has_three =
            numbers.size() == 3 && numbers[0] != numbers[1] && numbers[1] != numbers[2] && numbers[0] != numbers[2];
        if (of.shape.form != Form::cylinder) {
            kind = has_three ? Kind::face : lowest == highest ? Kind::point : Kind::line;
            if (kind != Kind::face) point = of.vertex(lowest);
            if (kind == Kind::line) way = unit_of(of.vertex(highest) - point);
        } else if (lowest < NarrowShape::prism_sides && highest >= NarrowShape::prism_sides) {
            kind = Kind::line;
            point = of.centre;
            way = of.axes[2];
        } else if (has_three || (highest - lowest > 1 && highest - lowest < 31)) {
            kind = Kind::face;
        } else {
            kind = Kind::rim;
            point = of.centre + shifted(of.axes[2] * (lowest < NarrowShape::prism_sides ? -of.core[2] : of.core[2]));
            way = unit_of(of.vertex(lowest) + of.vertex(highest) - point - point);
        }
    }

    [[nodiscard]] bool is_cylinder() const { return shape->shape.form == Form::cylinder; }
    /// Whether the line is well inside the surface.
    [[nodiscard]] bool is_thick() const { return is_cylinder() || shape->shape.radius != 0; }
    [[nodiscard]] Narrow on_rim() const { return point + shifted(way * shape->core[0]); }
    [[nodiscard]] Narrow tangent() const { return shifted(cross(shape->axes[2], way)); }

    /// Moves a rim's place towards where it is nearest to a line. False once it is there.
    bool slide_towards(const Narrow& on_line, const Narrow& line) {
        const Narrow offset = across(on_rim() - on_line, line), ahead = tangent();
        const std::int64_t lean = along(ahead, line), slope = along(offset, ahead);
        const std::int64_t curve =
            ((shape->core[0] * (narrow_one - ((lean * lean) >> direction_bits))) >> direction_bits) -
            along(offset, way);
        const std::int64_t step = 3 * std::abs(slope) < curve ? -slope * narrow_one / curve
                                  : slope < 0                 ? longest_step
                                                              : -longest_step;
        way = unit_of(way + shifted(ahead * step));
        return std::abs(step) > fine_step;
    }
};

Narrow common_normal(const Narrow& first, const Narrow& second) {
    const Narrow normal = shifted(cross(first, second));
    return greatest_part(normal) < least_crossing ? Narrow{} : normal;
}

/// The nearest way between a point and a cylinder's surface, in either sense.
Narrow point_and_cylinder(const Narrow& point, const NarrowShape& cylinder) {
    const Narrow offset = point - cylinder.centre, outwards = unit_of(across(offset, cylinder.axes[2]));
    const std::int64_t height = along(offset, cylinder.axes[2]);
    const std::int64_t over_end = std::abs(height) - cylinder.core[2],
                       over_side = along(offset, outwards) - cylinder.core[0];
    if (over_end > 0 && over_side > 0)
        return outwards * over_side + cylinder.axes[2] * (height < 0 ? -over_end : over_end);
    return over_side > over_end ? outwards : cylinder.axes[2];
}

/// The normal of two elements, of any length and in either sense. Zero if the prism's is right, or there is none.
Narrow normal_between(Element first, Element second) {
    using enum Element::Kind;
    if (first.kind > second.kind) std::swap(first, second);
    if (second.kind == face) return {};
    if (first.kind == point)
        return second.is_cylinder() ? point_and_cylinder(first.point, *second.shape)
                                    : across(first.point - second.point, second.way);
    if (second.kind == line) {
        const Narrow normal = common_normal(first.way, second.way);
        return normal != Narrow{} ? normal : across(first.point - second.point, first.way);
    }
    if (first.kind == line) {
        for (int i = 0; i < newton_steps && second.slide_towards(first.point, first.way);) ++i;
        return first.is_thick() ? across(second.on_rim() - first.point, first.way)
                                : common_normal(first.way, second.tangent());
    }
    for (int i = 0; i < newton_steps; ++i) {
        const bool first_moves = first.slide_towards(second.on_rim(), second.tangent());
        if (!second.slide_towards(first.on_rim(), first.tangent()) && !first_moves) break;
    }
    return common_normal(first.tangent(), second.tangent());
}

}  // namespace

std::int64_t ConvexPair::round_off(Narrow& normal) const {
    const SimplexCache& simplex = hint_.simplex;
    const Element of_a{a_, std::span{simplex.of_a}.first(simplex.size)},
        of_b{b_, std::span{simplex.of_b}.first(simplex.size)};
    const auto gap_along = [&](const Narrow& axis) { return along(a_.support(-axis) - b_.support(axis), axis); };
    std::int64_t best = gap_along(normal);
    const auto consider = [&](const Narrow& way) {
        if (way == Narrow{}) return;
        Narrow axis = unit_of(way);
        if (dot(axis, normal) < 0) axis = -axis;
        // Within rounding, the closed form is the better normal. If it is worse, another feature is in its way, and
        // the best normal lies between the two.
        for (int halvings = 0; halvings <= most_halvings; ++halvings) {
            const std::int64_t gap = gap_along(axis);
            if (gap + 16 >= best) {
                best = gap;
                std::swap(normal, axis);
                if (halvings == 0) return;
            }
            axis = unit_of(axis + normal);
        }
    };
    const auto lies_along = [&](const Element& own) {
        return own.is_thick() && std::abs(along(normal, own.shape->axes[2])) < narrow_one / 16;
    };
    const bool has_rim = of_a.kind == Element::Kind::rim || of_b.kind == Element::Kind::rim;
    const bool may_be_side_by_side = has_rim && lies_along(of_a) && lies_along(of_b);
    consider(normal_between(of_a, of_b));
    // Two prisms that lie nearly side by side may touch at a rim where their cylinders cross.
    if (may_be_side_by_side) consider(common_normal(a_.axes[2], b_.axes[2]));
    return best;
}

}  // namespace fixstep::detail
