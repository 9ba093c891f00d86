#include <numbers>

#include <fixstep/core/transform.hpp>

#include "core/reference.hpp"

namespace fixstep {
namespace {

constexpr Vec3 x_axis{1, 0, 0}, y_axis{0, 1, 0}, z_axis{0, 0, 1};
/// About 20 units: what a few products of unit vectors and quaternions may gather.
constexpr double drift = 5e-9;

std::vector<Vec3> sample_vectors() {
    std::vector<Vec3> vectors;
    for (const Fixed a : edge_values()) {
        for (const Fixed b : edge_values()) vectors.insert(vectors.end(), {{a, b, 0}, {b, a, a}, {0, a, b}});
    }
    Random random{8};
    for (int i = 0; i < sample_count; ++i) vectors.push_back(any_vector(random));
    std::erase(vectors, Vec3{});
    return vectors;
}

Real exact_dot(const Vec3& a, const Vec3& b) { return Real{a.x} * b.x + Real{a.y} * b.y + Real{a.z} * b.z; }

Real exact_cross(const Vec3& a, const Vec3& b, std::size_t axis) {
    return Real{a[(axis + 1) % 3]} * b[(axis + 2) % 3] - Real{a[(axis + 2) % 3]} * b[(axis + 1) % 3];
}

Quat any_rotation(Random& random) {
    const Vec3 axis = random.direction();
    return normalise(Quat::about(axis, random.between(-360, 360)));
}

TEST(Vec3, LengthsAndDirectionsKeepTheirBoundsAtEverySize) {
    Bound size{"length", 0.5};
    Bound direction{"normalise", 0.51};
    Bound polar{"to_polar's length", 0.51};
    for (const Vec3& v : sample_vectors()) {
        const Real exact = Real::of(mpfr_sqrt, exact_dot(v, v));
        size.check(v, length(v), exact.saturated());
        polar.check(v, to_polar(v).length, exact.saturated(), 0x1p-58);
        for (std::size_t axis = 0; axis < 3; ++axis) direction.check(v, normalise(v)[axis], Real{v[axis]} / exact);
        ASSERT_EQ(to_polar(v).direction, normalise(v));
    }
    EXPECT_EQ(length({}), 0);
    EXPECT_EQ(normalise(Vec3{}), Vec3{});
    EXPECT_EQ(to_polar({}).length, 0);
}

TEST(Vec3, DotAndCrossRoundOnce) {
    Bound bound{"dot, cross", 0.5};
    Random random{9};
    for (int i = 0; i < sample_count; ++i) {
        const std::array v{any_vector(random, 46), any_vector(random, 46)};
        bound.check(v, dot(v[0], v[1]), exact_dot(v[0], v[1]));
        for (std::size_t axis = 0; axis < 3; ++axis)
            bound.check(v, cross(v[0], v[1])[axis], exact_cross(v[0], v[1], axis));
    }
}

TEST(Vec3, UnitCrossKeepsItsBoundEvenWhenNearlyParallel) {
    Bound bound{"unit_cross", 0.51};
    Random random{10};
    for (int i = 0; i < sample_count; ++i) {
        const Vec3 a = any_vector(random, 62);
        const Vec3 b = i % 2 == 0 ? any_vector(random, 62) : a + any_vector(random, 4);
        const std::array exact{exact_cross(a, b, 0), exact_cross(a, b, 1), exact_cross(a, b, 2)};
        const Real size = Real::of(mpfr_hypot, exact[0], Real::of(mpfr_hypot, exact[1], exact[2]));
        for (std::size_t axis = 0; axis < 3; ++axis) {
            bound.check(std::pair{a, b}, unit_cross(a, b)[axis], size.units() == 0 ? size : exact[axis] / size);
        }
    }
    EXPECT_EQ(unit_cross({1, 2, 3}, {-2, -4, -6}), Vec3{});
}

TEST(Vec3, AnyVectorHasAPerpendicular) {
    for (const Vec3& v : sample_vectors()) {
        ASSERT_THAT(length(perpendicular(v)), is_near(1, drift)) << v;
        ASSERT_THAT(dot(perpendicular(v), normalise(v)), is_near(0, drift)) << v;
    }
}

TEST(Vec3, ClampsALengthAndLandsExactly) {
    EXPECT_EQ(clamp_length({3, 4, 0}, 5), (Vec3{3, 4, 0}));
    EXPECT_THAT(clamp_length({30, 40, 0}, 5), is_near({3, 4, 0}, drift));
    EXPECT_THAT(length(clamp_length({Fixed::lowest(), Fixed::lowest(), Fixed::lowest()}, 1)), is_near(1, drift));
    EXPECT_EQ(move_towards({1, 1, 1}, {1.1_fx, 1.2_fx, 1.3_fx}, 1), (Vec3{1.1_fx, 1.2_fx, 1.3_fx}));
    EXPECT_EQ(move_towards({}, {10, 0, 0}, 1), x_axis);
    EXPECT_EQ(reject({1, 2, 3}, z_axis), (Vec3{1, 2, 0}));
}

TEST(Quat, NormalisesAtEverySize) {
    Bound bound{"normalise of a Quat", 0.51};
    for (const Vec3& v : sample_vectors()) {
        const Quat q{v.x, v.y, v.z, v.x};
        const Real size = Real::of(mpfr_sqrt, exact_dot(v, v) + Real{q.w} * q.w);
        const Quat normalised = normalise(q);
        for (const auto part : {&Quat::x, &Quat::y, &Quat::z, &Quat::w})
            bound.check(q, normalised.*part, Real{q.*part} / size);
        ASSERT_TRUE(is_unit(normalised)) << q;
    }
    EXPECT_EQ(normalise(Quat{0, 0, 0, 0}), Quat{});
    EXPECT_FALSE(is_unit({0, 0, 0, 1.001_fx}));
    EXPECT_FALSE(is_unit({65536, 0, 0, 1}));
}

TEST(Quat, TurnsAsRodriguesFormulaDoes) {
    Random random{11};
    for (int i = 0; i < 2000; ++i) {
        const Vec3 axis = normalise(random.direction());
        const Vec3 v = random.direction();
        const Fixed degrees = random.between(-720, 720);
        const double radians = to_double(degrees) * std::numbers::pi / 180;
        const Vec3 expected = v * to_fixed(std::cos(radians)) + cross(axis, v) * to_fixed(std::sin(radians)) +
                              axis * (dot(axis, v) * to_fixed(1 - std::cos(radians)));
        ASSERT_THAT(rotate(Quat::about(axis, degrees), v), is_near(expected, drift));
    }
}

TEST(Quat, EulerAnglesTurnAboutFixedXThenYThenZ) {
    EXPECT_EQ(Quat::from_euler({}), Quat{});
    EXPECT_THAT(rotate(Quat::from_euler({0, 0, 90}), x_axis), is_near(y_axis, drift));
    EXPECT_THAT(rotate(Quat::from_euler({90, 90, 0}), y_axis), is_near(x_axis, drift));
    EXPECT_THAT(rotate(Quat::from_euler({0, 90, 90}), z_axis), is_near(y_axis, drift));
    EXPECT_THAT(rotate(Quat::from_euler({17, -30, 60}), x_axis), is_near(to_vec3(std::sqrt(3) / 4, 0.75, 0.5), drift));
}

TEST(Quat, FindsTheShortestArcEvenBetweenOpposites) {
    Random random{12};
    for (int i = 0; i < 2000; ++i) {
        const Vec3 from = normalise(random.direction());
        const Vec3 nudge = any_vector(random, 33);
        for (const Vec3& to : {from, -from, normalise(from + nudge), normalise(nudge - from)}) {
            const Quat arc = Quat::between(from, to);
            ASSERT_THAT(rotate(arc, from), is_near(to, drift)) << from;
            ASSERT_THAT(dot({arc.x, arc.y, arc.z}, from), is_near(0, drift)) << from << to;
            ASSERT_GE(arc.w, 0);
        }
    }
}

TEST(Transform, ComposesAndInverts) {
    Random random{13};
    for (int i = 0; i < 2000; ++i) {
        const Transform parent{random.direction(), any_rotation(random)};
        const Transform child{random.direction(), any_rotation(random)};
        const Vec3 point = random.direction();
        ASSERT_THAT((parent * child).to_world(point), is_near(parent.to_world(child.to_world(point)), drift));
        ASSERT_THAT(parent.to_local(parent.to_world(point)), is_near(point, drift));
        ASSERT_THAT(inverse(parent).to_world(point), is_near(parent.to_local(point), drift));
    }
    const Transform quarter_turn{{10, 0, 0}, Quat::about(z_axis, 90)};
    EXPECT_THAT(quarter_turn.to_world(x_axis), is_near({10, 1, 0}, drift));
}

}  // namespace
}  // namespace fixstep
