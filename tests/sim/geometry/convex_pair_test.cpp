// The bodies' narrow phase beside the slow search, which shares no code with it but the shapes' supports.
#include "geometry/collide.hpp"
#include "sim/stage.hpp"

namespace fixstep::detail {
namespace {

class ConvexPairs : public testing::TestWithParam<double> {
protected:
    Convex any_piece(int form) {
        const auto about = [&](Fixed length) { return length * size * random.between(0.4_fx, 1.4_fx); };
        Convex piece{static_cast<detail::Form>(form), {}, Basis::of(any_rotation(random))};
        for (std::size_t axis = 0; axis < 3; ++axis) piece.core[axis] = about(0.3_fx);
        if (piece.form == detail::Form::cylinder) piece.core.y = piece.core.x;
        if (piece.form == detail::Form::round)
            piece = {piece.form, {}, piece.axes, {0, 0, piece.core.z}, half(piece.core.x)};
        if (piece.form != detail::Form::hull) return piece;
        std::vector<Vec3> points(8 + random.below(40));
        for (Vec3& corner : points) corner = scaled(random.direction(), piece.core);
        piece.hull = &hulls.emplace_back(*Hull::around(points));
        piece.core = piece.core * 2;
        return piece;
    }

    /// Returns the gap that it has left between them.
    Fixed bring_near(Convex& a, const Convex& b, Fixed gap) {
        a.centre = random.direction() * 3 * size;
        for (int i = 0; i < 2; ++i) {
            const Separation apart = search_axis(a, b);
            a.centre -= apart.normal * (apart.gap - gap);
        }
        return search_axis(a, b).gap;
    }

    const Fixed size = to_fixed(GetParam());
    Random random{1};
    std::deque<Hull> hulls;
};

TEST_P(ConvexPairs, AreAsFarApartAsTheSearchSaysFromAnyHint) {
    SearchHint last;
    for (int i = 0; i < 1600; ++i) {
        Convex a = any_piece(i % 4);
        const Convex b = any_piece(i / 4 % 4);
        const double gap = to_double(bring_near(a, b, random.between(-0.003_fx, 0.02_fx) * size));
        const Vec3 roughly = search_axis(a, b).normal + random.direction() / 10;
        const SearchHint hint{i % 3 == 0 ? last.simplex : SimplexCache{},
                              gap < 1e-3 * GetParam() ? truncated<20>(roughly) : Narrow{}};
        ConvexPair pair{a, b, ConvexPair::span_of(a, b, {}), hint};
        const std::optional<Separation> apart = pair.part(size);
        ASSERT_TRUE(apart) << i;
        last.simplex = pair.simplex();
        const bool is_curved = a.form == detail::Form::cylinder || b.form == detail::Form::cylinder;
        // In an overlap, each finds a short way out, not the shortest.
        EXPECT_THAT(apart->gap, is_near(gap, 1e-5 + (is_curved ? 1.5e-3 : 1e-6) * GetParam() + std::max(0.0, -gap)))
            << i;
        const Fixed truly =
            dot(a.support(-apart->normal) - b.support(apart->normal), apart->normal) - a.radius - b.radius;
        EXPECT_THAT(apart->gap, is_near(to_double(truly), 2e-6 * GetParam() + 1e-7)) << i;
    }
}

TEST_P(ConvexPairs, HaveAManifoldWhoseDeepestPointLiesOnBoth) {
    for (int i = 0; i < 1600; ++i) {
        Convex a = any_piece(i % 4);
        const Convex b = any_piece(i / 4 % 4);
        const Fixed gap = bring_near(a, b, random.between(0, 0.004_fx) * min(size, 1)),
                    slack = 0.002_fx + (i % 4 == 2 || i / 4 % 4 == 2 ? 0.04_fx : 0.005_fx) * size;
        const Manifold manifold = collide_pieces(a, b, {{}, 0.01_fx + size / 1000, 0});
        ASSERT_GT(manifold.size, 0U) << i;
        EXPECT_THAT(manifold.deepest().gap, is_near(to_double(gap), 0.0011 + 0.002 * GetParam())) << i;
        EXPECT_TRUE(a.contains(manifold.deepest().on_a, slack) && b.contains(manifold.deepest().on_b, slack)) << i;
    }
}

INSTANTIATE_TEST_SUITE_P(Size, ConvexPairs, testing::Values(0.05, 1.0, 20.0));

TEST(RoughPoints, TheVectorSearchGivesTheScalarOnesBits) {
    if (foremost_vector() == nullptr) GTEST_SKIP() << "this processor has no vector path";
    Random random{1};
    for (std::size_t i = 0; i < 400; ++i) {
        std::vector<RoughPoints::Block> blocks(1 + i % 8);
        const auto any = [&] { return static_cast<std::int32_t>(random.below(1U << 15)) - (1 << 14); };
        for (RoughPoints::Block& block : blocks) {
            for (auto& parts : block) std::generate(parts.begin(), parts.end(), any);
        }
        std::array<std::int32_t, 3> direction{};
        std::generate(direction.begin(), direction.end(), any);
        EXPECT_EQ(foremost_vector()(blocks, direction, 1 << (i % 29)),
                  foremost_scalar(blocks, direction, 1 << (i % 29)));
    }
}

}  // namespace
}  // namespace fixstep::detail
