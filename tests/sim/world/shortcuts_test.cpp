// Each quick way through the geometry of a tick, beside the long way.
#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/gravity.hpp>

#include "geometry/box_pair.hpp"
#include "geometry/collide.hpp"
#include "geometry/edge_cull.hpp"
#include "sim/body_stage.hpp"
#include "support/throng.hpp"

namespace fixstep::detail {
namespace {

TEST(Shortcuts, ProjectilesThatCoastGoWhereSweptOnesDo) {
    Scene scene = throng(2);
    std::erase_if(scene.entities, [i = 0](const Blueprint& /*entity*/) mutable { return ++i > 5 && i % 10 != 0; });
    scene.add()
        .at({-9, 0, 9})
        .with(Collider::box({6, 12, 12}).as_trigger())
        .with(GravityField{{1, 0, 1}})
        .with(Velocity{{8, 0, 0}});
    World coasting{*RulesBuilder::standard().build(scene)};
    World swept{coasting.rules(), {.search = Search::exhaustive}};
    EXPECT_EQ(play(coasting, 100), play(swept, 100));
}

Convex any_piece(Random& random, Form form, Fixed size) {
    Convex piece{form, {}, Basis::of(any_rotation(random)), Vec3{size, size, size} + any_point(random, size * 0.8_fx)};
    if (form == Form::cylinder) piece.core.y = piece.core.x;
    return piece;
}

/// Moves `a` in from afar, until it is about this far from `b`.
void bring_near(Random& random, Convex& a, const Convex& b, Fixed gap) {
    a.centre = b.centre + random.direction() * (length(a.core) + length(b.core) + 1);
    const Separation apart = search_axis(a, b);
    a.centre -= apart.normal * (apart.gap - gap);
}

TEST(Shortcuts, SmallBoxesTouchWhereTheSearchForAnyShapesSays) {
    Random random{1};
    for (int i = 0; i < 1500; ++i) {
        const Fixed size = i % 2 == 0 ? 0.1_fx : 1.5_fx;
        Convex a = any_piece(random, Form::box, size), b = any_piece(random, Form::box, size);
        if (i % 3 == 0) a.axes = b.axes;
        b.centre = any_point(random, 50'000);
        bring_near(random, a, b, -0.002_fx);
        ASSERT_TRUE(BoxPair::suits(a, b, {}));
        BoxPair pair{a, b};
        const Separation apart = pair.part(a, 1);
        ASSERT_THAT(apart.gap, is_near(to_double(search_axis(a, b).gap), 0.0004)) << i;
        ASSERT_THAT(dot(a.support(-apart.normal) - b.support(apart.normal), apart.normal),
                    is_near(to_double(apart.gap), 2e-5))
            << i;
        const Manifold manifold = pair.collide_pieces(a, apart, 0.01_fx);
        ASSERT_GT(manifold.size, 0U);
        ASSERT_THAT(manifold.deepest().gap, is_near(to_double(apart.gap), 0.0011)) << i;
        for (const ContactPoint& point : manifold.all())
            ASSERT_TRUE(a.contains(point.on_a, 0.003_fx) && b.contains(point.on_b, 0.003_fx)) << i;
    }
}

bool passes_an_edge(const Round& round, const Vec3& motion, const Triangle& triangle) {
    const Vec3 line = round.axis * round.half_length, &up = triangle.normal;
    return EdgeCull{round.centre, line, round.radius, motion}.misses(
        triangle, {dot(round.centre - triangle.corners[0], up), dot(line, up), dot(motion, up)});
}

TEST(Shortcuts, ACapsuleThatPassesAnEdgeNeverTouchesItsTriangle) {
    Random random{3};
    constexpr std::array<std::array<std::uint32_t, 3>, 1> indices{{{0, 1, 2}}};
    int passes = 0, hits = 0;
    for (int i = 0; i < 6000; ++i) {
        const Fixed size = to_fixed(std::pow(10, i % 6 - 2));
        const Vec3 origin = any_point(random, 50'000);
        const std::array corners{origin + any_point(random, size), origin + any_point(random, size),
                                 origin + any_point(random, size)};
        const Triangle triangle = Mesh{corners, indices}.triangles.front();
        Round round{origin + any_point(random, 2 * size), random.direction(), size * random.fraction() / 4, size / 10};
        // It ends within a millimetre of touching, either way.
        const Separation apart = separation(round, triangle);
        const Vec3 motion = apart.normal * (random.between(-0.001_fx, 0.001_fx) - apart.gap);
        const bool does_pass = passes_an_edge(round, motion, triangle);
        round.centre += motion;
        const Fixed gap = min(apart.gap, separation(round, triangle).gap);
        ASSERT_TRUE(!does_pass || gap > half(touch_tolerance)) << i;
        passes += does_pass ? 1 : 0;
        hits += gap < 0 ? 1 : 0;
    }
    EXPECT_GT(passes, 200);
    EXPECT_GT(hits, 2000);
}

TEST(Shortcuts, ABoundThatIsWiderThanAnyShapePassesNoEdge) {
    const std::array corners{Vec3{}, Vec3{1, 0, 0}, Vec3{0, 1, 0}};
    constexpr std::array<std::array<std::uint32_t, 3>, 1> indices{{{0, 1, 2}}};
    for (const Fixed radius : {16'384, 65'536, 600'000})
        EXPECT_FALSE(passes_an_edge({{-9, 0, 1}, {0, 0, 1}, 0, radius}, {}, Mesh{corners, indices}.triangles[0]));
}

TEST(Shortcuts, CylindersAreAsFarFromBoxesAndEachOtherAsTheSearchSays) {
    Random random{2};
    for (int i = 0; i < 1500; ++i) {
        Convex a = any_piece(random, Form::cylinder, 0.4_fx);
        const Convex b = any_piece(random, i % 2 == 0 ? Form::box : Form::cylinder, 1);
        bring_near(random, a, b, random.between(-0.004_fx, 0.05_fx));
        const Separation apart = separation(a, b);
        // In an overlap, each finds a short way out, not the shortest.
        const double gap = to_double(search_axis(a, b).gap);
        ASSERT_THAT(apart.gap, is_near(gap, 2e-5 + std::max(0.0, -gap / 4))) << i;
        ASSERT_THAT(dot(a.support(-apart.normal) - b.support(apart.normal), apart.normal),
                    is_near(to_double(apart.gap), 2e-5))
            << i;
    }
}

TEST(Shortcuts, SmoothGroundIsAsNearAsItsNearestTriangle) {
    const MeshData data = grid(12, 12, [](int i, int j) {
        return Vec3{i, j, half(sin(Fixed{i} / 4) * cos(Fixed{j} / 5))};
    });
    const Mesh mesh{data.vertices, data.triangles};
    Random random{3};
    int compared = 0;
    for (int i = 0; i < 600; ++i) {
        Convex piece = any_piece(random, i % 2 == 0 ? Form::box : Form::cylinder, 0.35_fx);
        // Standing and lying, where ridges and peaks count, as well as any way up.
        if (i % 3 != 0) piece.axes = Basis::of(facing(random.between(0, 360)) * Quat::about({1, 0, 0}, i % 3 * 90));
        piece.centre = Vec3{6, 6, 2} + scaled(any_point(random, 4), {1, 1, 0});
        std::vector<std::uint32_t> near;
        for (std::uint32_t id = 0; id < mesh.triangles.size(); ++id) {
            const auto& [a, b, c] = mesh.triangles[id].corners;
            if (piece.aabb().swept({0, 0, -3}, 0.02_fx).meets({min(a, min(b, c)), max(a, max(b, c))}))
                near.push_back(id);
        }
        const auto distance = [&] {
            Fixed least = Fixed::highest();
            for (const std::uint32_t id : near)
                least = min(least, search_axis(piece, as_convex(mesh.triangles[id])).gap);
            return least;
        };
        for (int step = 0; step < 3; ++step) piece.centre.z -= distance() - 0.004_fx;
        Manifold manifold;
        if (!collide_with_ground(piece, mesh, near, {{}, 0.02_fx, 0}, manifold)) continue;
        ++compared;
        ASSERT_GT(manifold.size, 0U) << i;
        // Eight corners stand for a rim, and can miss its lowest point by 8% of the rim's slope.
        ASSERT_THAT(manifold.deepest().gap, is_near(to_double(distance()), piece.form == Form::box ? 0.0005 : 0.003))
            << i;
    }
    EXPECT_GT(compared, 500);
}

}  // namespace
}  // namespace fixstep::detail
