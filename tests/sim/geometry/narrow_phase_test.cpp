// Every pair of shapes, over the whole range of sizes and positions, against a certificate worked out in floats:
// a hit is right if its point lies on both shapes and the plane through it parts them.
#include "sim/stage.hpp"

namespace fixstep {
namespace {

using Real = long double;

struct Point {
    Real x = 0, y = 0, z = 0;

    static Point of(const Vec3& v) { return {to_double(v.x), to_double(v.y), to_double(v.z)}; }
    [[nodiscard]] Vec3 fixed() const {
        return to_vec3(static_cast<double>(x), static_cast<double>(y), static_cast<double>(z));
    }
    Point operator+(const Point& p) const { return {x + p.x, y + p.y, z + p.z}; }
    Point operator-(const Point& p) const { return {x - p.x, y - p.y, z - p.z}; }
    Point operator*(Real s) const { return {x * s, y * s, z * s}; }
    [[nodiscard]] Real dot(const Point& p) const { return x * p.x + y * p.y + z * p.z; }
    [[nodiscard]] Point cross(const Point& p) const {
        return {y * p.z - z * p.y, z * p.x - x * p.z, x * p.y - y * p.x};
    }
    [[nodiscard]] Real length() const { return std::sqrt(dot(*this)); }
};

Point turned(const Quat& q, const Point& v) {
    const Point axis = Point::of({q.x, q.y, q.z});
    const Real w = to_double(q.w);
    return v + axis.cross(axis.cross(v) + v * w) * (2 / (axis.dot(axis) + w * w));
}

enum Form { point, sphere, capsule, box, triangle, cylinder, hull };

/// A shape in its own frame: a box grown by a radius, the cylinder or the octahedron in a box, or a triangle whose
/// centroid is the origin.
struct Figure {
    Form form;
    Transform at;
    Vec3 core;
    Fixed radius;
    std::array<Vec3, 3> corners;

    static Figure any(Form form, Random& random) {
        const auto size = [&] { return to_fixed(0.005 * std::pow(10, 5.69 * to_double(random.fraction()))); };
        Figure figure{form, {{}, random.chance(0.2_fx) ? Quat{} : any_rotation(random)}, {}, 0, {}};
        if (form == sphere || form == capsule) figure.radius = size();
        if (form == capsule) figure.core.z = size();
        for (std::size_t axis = 0; axis < 3 && form == box; ++axis) figure.core[axis] = size();
        if (form == cylinder) figure.core = Vec3{1, 1, 0} * size();
        if (form == cylinder) figure.core.z = size();
        if (form == hull)
            figure.core = (abs(random.direction()) + Vec3{0.05_fx, 0.05_fx, 0.05_fx}) * (size() / 20 + 0.2_fx);
        for (std::size_t i = 0; i < 2 && form == triangle; ++i) {
            const Vec3 direction = random.direction();
            figure.corners[i] = direction * (size() / 5);
            figure.corners[2] -= figure.corners[i];
        }
        return figure;
    }

    [[nodiscard]] Real size() const {
        return to_double(length(core) + radius + length(corners[0]) + length(corners[1]));
    }

    /// Its farthest point along a unit direction, from its centre.
    [[nodiscard]] Point support(const Point& direction) const {
        const Point d = turned(inverse(at.rotation), direction), c = Point::of(core);
        Point best{std::copysign(c.x, d.x), std::copysign(c.y, d.y), std::copysign(c.z, d.z)};
        if (form == cylinder)
            best = Point{d.x, d.y, 0} * (c.x / std::max<Real>(std::hypot(d.x, d.y), 1e-30)) + Point{0, 0, best.z};
        if (form == hull) {
            const std::array<Point, 3> tips{{{best.x, 0, 0}, {0, best.y, 0}, {0, 0, best.z}}};
            best = *std::max_element(tips.begin(), tips.end(),
                                     [&](const Point& a, const Point& b) { return a.dot(d) < b.dot(d); });
        }
        for (const Vec3& corner : corners) best = Point::of(corner).dot(d) > best.dot(d) ? Point::of(corner) : best;
        return turned(at.rotation, best) + direction * to_double(radius);
    }

    /// To a point given from its centre; 0 or less inside.
    [[nodiscard]] Real distance(const Point& from_centre) const {
        const Point p = turned(inverse(at.rotation), from_centre), c = Point::of(core);
        const auto beyond = [](Real x, Real half_size) { return std::max(std::abs(x) - half_size, Real{0}); };
        if (form == cylinder) return std::hypot(beyond(std::hypot(p.x, p.y), c.x), beyond(p.z, c.z));
        if (const Point slope{1 / c.x, 1 / c.y, 1 / c.z}; form == hull)
            return (slope.dot({std::abs(p.x), std::abs(p.y), std::abs(p.z)}) - 1) / slope.length();
        if (form != triangle)
            return Point{beyond(p.x, c.x), beyond(p.y, c.y), beyond(p.z, c.z)}.length() - to_double(radius);
        const Point normal = Point::of(corners[1] - corners[0]).cross(Point::of(corners[2] - corners[0]));
        Real to_edges = INFINITY;
        bool over_face = true;
        for (std::size_t i = 0; i < 3; ++i) {
            const Point edge = Point::of(corners[(i + 1) % 3] - corners[i]), offset = p - Point::of(corners[i]);
            to_edges = std::min(to_edges,
                                (offset - edge * std::clamp<Real>(offset.dot(edge) / edge.dot(edge), 0, 1)).length());
            over_face = over_face && edge.cross(offset).dot(normal) >= 0;
        }
        return over_face ? std::abs((p - Point::of(corners[0])).dot(normal)) / normal.length() : to_edges;
    }

    [[nodiscard]] Collider collider(Scene& scene) const {
        if (form == triangle)
            return Collider::mesh(scene.add_mesh({"", {corners.begin(), corners.end()}, {{0, 1, 2}}}));
        if (form == cylinder) return Collider::cylinder(core.x, 2 * core.z);
        if (form == hull) {
            const Vec3 x{core.x, 0, 0}, y{0, core.y, 0}, z{0, 0, core.z};
            return Collider::hull(scene.add_mesh({"", {half(x), x, -x, y, -y, {}, z, -z, half(y + z)}, {}}));
        }
        if (form == box) return Collider::box(core * 2);
        return form == sphere ? Collider::sphere(radius) : Collider::capsule(radius, 2 * (core.z + radius));
    }
};

/// One target somewhere in the world, and movers thrown at it.
class NarrowPhase : public testing::TestWithParam<std::tuple<Form, Form>> {
protected:
    static constexpr int targets = 40;
    static constexpr std::size_t throws = 30;

    template <class Throw>
    void for_each_throw(Throw run) {
        for (int i = 0; i < targets && !HasFailure(); ++i) {
            Stage stage;
            target = Figure::any(std::get<1>(GetParam()), random);
            target.at.position = any_point(random, i % 2 == 0 ? 100'000 : 10);
            stage.scene.add().with(target.at).with(target.collider(stage.scene));
            std::array<Figure, throws> movers;
            for (std::size_t j = 0; j < throws; ++j) {
                movers[j] = Figure::any(std::get<0>(GetParam()), random);
                if (movers[j].form != point)
                    stage.scene.add_prefab(std::to_string(j)).with(movers[j].collider(stage.scene));
            }
            for (std::uint32_t j = 0; j < throws; ++j) {
                mover = movers[j];
                if (mover.form != point)
                    shape = Shape::of(stage.world().rules(), *stage.world().rules().find<Collider>({j}));
                SCOPED_TRACE(testing::Message() << "target " << i << " of size " << target.size() << ", throw " << j
                                                << " of size " << mover.size());
                run(stage);
            }
        }
    }

    /// Its centre passes `through`, given from the target's, and it starts and ends clear.
    std::optional<Hit> pass(Stage& stage, const Point& through, const Point& direction) {
        const Real reach = (mover.size() + target.size()) * 2 + std::pow(10, 3 * to_double(random.fraction()));
        mover.at.position = target.at.position + (through - direction * reach).fixed();
        motion = (direction * (2 * reach)).fixed();
        if (mover.form == point) return raycast(stage.world(), mover.at.position, motion);
        return sweep(stage.world(), *shape, mover.at, motion);
    }

    void expect_certified(const Hit& hit) const {
        // Rotations have 32 bits, so the error grows with the size: 0.02 mm for 10 km.
        // Where there is no closed form, a search comes to within a touch.
        const bool is_searched = std::max(mover.form, target.form) > triangle;
        const Real error =
            (is_searched ? 6e-5 : 1e-6) + 2e-9 * (mover.size() + target.size() + to_double(length(motion)));
        const Point normal = Point::of(hit.normal);
        const Point centre =
            Point::of(mover.at.position - target.at.position) + Point::of(motion) * to_double(hit.fraction);
        const Point touch = Point::of(hit.point - target.at.position);
        EXPECT_EQ(hit.depth, 0);
        EXPECT_NEAR(static_cast<double>(normal.length()), 1, 1e-8);
        EXPECT_LT(normal.dot(Point::of(motion)), 0);
        // There, the point comes from a polygon that stands for a cylinder's rim.
        const auto rim = [](const Figure& figure) { return figure.form == cylinder ? to_double(figure.core.x) : 0; };
        const Real aside =
            is_searched ? 0.002 + 5e-4 * (mover.size() + target.size()) + 0.1 * std::max(rim(mover), rim(target)) : 0;
        EXPECT_LE(target.distance(touch), error + aside);
        EXPECT_LE(mover.distance(touch - centre), 2 * error + aside);
        // A normal is the direction between two points a radius apart, so a small radius makes it coarser.
        const Real lever = std::max(to_double(mover.radius + target.radius), 0.005);
        const Real gap = (centre + mover.support(normal * -1) - target.support(normal)).dot(normal);
        EXPECT_GE(gap, -error * (1 + (mover.size() + target.size()) / lever));
    }

    Random random{7};
    Figure target{};
    Figure mover{};
    std::optional<Shape> shape;
    Vec3 motion;
};

TEST_P(NarrowPhase, AThrowThroughTheTargetStopsWhereTheyTouch) {
    for_each_throw([&](Stage& stage) {
        const Point outward = Point::of(random.direction());
        const Point through =
            (target.support(outward) - mover.support(outward * -1)) * (0.95 * to_double(random.fraction()));
        const std::optional<Hit> hit = pass(stage, through, Point::of(random.direction()));
        ASSERT_TRUE(hit);
        expect_certified(*hit);
    });
}

TEST_P(NarrowPhase, AThrowATenthOfAMillimetreClearMisses) {
    for_each_throw([&](Stage& stage) {
        const Point outward = Point::of(random.direction());
        const Point along = outward.cross(Point::of(random.direction()));
        const Point through = target.support(outward) - mover.support(outward * -1) + outward * 1e-4;
        EXPECT_FALSE(pass(stage, through, along * (1 / along.length())));
    });
}

using Overlaps = NarrowPhase;

TEST_P(Overlaps, MovingOutByTheDepthEndsOne) {
    for_each_throw([&](Stage& stage) {
        const Point outward = Point::of(random.direction());
        const Point within =
            (target.support(outward) - mover.support(outward * -1)) * (0.9 * to_double(random.fraction()));
        Transform at{target.at.position + within.fixed(), mover.at.rotation};
        const std::optional<Hit> hit = sweep(stage.world(), *shape, at, {});
        ASSERT_TRUE(hit);
        EXPECT_EQ(overlap(stage.world(), *shape, at, {}), 1U);
        at.position += hit->normal * hit->depth;
        EXPECT_EQ(overlap(stage.world(), *shape, at, {}), 0U);
    });
}

std::string pair_name(const testing::TestParamInfo<std::tuple<Form, Form>>& info) {
    constexpr std::array names{"ray", "sphere", "capsule", "box", "triangle", "cylinder", "hull"};
    return std::string{names[std::get<0>(info.param)]} + "_at_" + names[std::get<1>(info.param)];
}

INSTANTIATE_TEST_SUITE_P(EveryPair, NarrowPhase,
                         testing::Combine(testing::Values(point, sphere, capsule, box, cylinder, hull),
                                          testing::Values(sphere, capsule, box, triangle, cylinder, hull)),
                         pair_name);
INSTANTIATE_TEST_SUITE_P(EveryPair, Overlaps,
                         testing::Combine(testing::Values(sphere, capsule, box, cylinder, hull),
                                          testing::Values(sphere, capsule, box, triangle, cylinder, hull)),
                         pair_name);

}  // namespace
}  // namespace fixstep
