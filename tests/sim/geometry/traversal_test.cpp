#include "geometry/traversal.hpp"

#include "sim/stage.hpp"

namespace fixstep::detail {
namespace {

/// Every item that a walk gives, in its order, with all that it has yet to visit at that moment.
std::vector<std::int64_t> steps_of(const TreeTraversal& traversal, const std::vector<Node>& tree, const Probe& probe,
                                   Fixed limit) {
    std::vector<std::int64_t> steps;
    if (!probe.has_slabs) {
        traversal.within({tree.data()}, probe, [&](std::uint32_t id) { steps.push_back(id); });
        return steps;
    }
    Walk walk{{tree.data()}, probe};
    walk.stop_after(limit);
    for (std::uint32_t id = traversal.next_item(walk); id != Walk::done; id = traversal.next_item(walk)) {
        steps.push_back(id);
        for (std::size_t i = 0; i < walk.size; ++i)
            steps.insert(steps.end(), {walk.stack[i].child, walk.stack[i].enter});
    }
    return steps;
}

Fixed any_scale(Random& random) { return to_fixed(std::pow(10, 8 * to_double(random.fraction()) - 3)); }

TEST(Walk, TheVectorWalkIsTheScalarWalkStepForStep) {
    if (vector_traversal() == nullptr) GTEST_SKIP() << "this CPU has neither AVX2 nor NEON";
    Random random{1};
    std::vector<TreeItem> items;
    for (std::uint32_t id = 0; id < 2000; ++id) {
        const Vec3 centre = any_point(random, any_scale(random));
        const Vec3 reach = abs(any_point(random, any_scale(random) / 20));
        items.push_back({Bounds::round(centre - reach, centre + reach), id});
    }
    const std::vector<Node> tree = build_tree(items);
    std::size_t compared = 0;
    for (int i = 0; i < 500; ++i) {
        const Vec3 centre = any_point(random, any_scale(random));
        const Vec3 reach = abs(any_point(random, any_scale(random) / 1000));
        const Probe probe{centre, reach, scaled(any_point(random, 5 * any_scale(random)), {1, 1, i % 3 == 0 ? 0 : 1})};
        const Fixed limit = i % 2 == 0 ? 1 : random.fraction();
        const std::vector<std::int64_t> expected = steps_of(scalar_traversal(), tree, probe, limit);
        ASSERT_EQ(steps_of(*vector_traversal(), tree, probe, limit), expected);
        compared += expected.size();
    }
    EXPECT_GT(compared, 100'000U);
}

std::size_t depth_of(const std::vector<Node>& tree, std::uint32_t index) {
    std::size_t below = 0;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        const std::uint32_t child = tree[index].children[lane];
        if (tree[index].bounds(lane) != Bounds{} && (child & Node::item_bit) == 0)
            below = std::max(below, depth_of(tree, child));
    }
    return below + 1;
}

TEST(Tree, ItemsInOnePlaceOrNestedInEachOtherAreAllFoundWithinTheStack) {
    std::vector<TreeItem> items;
    for (std::uint32_t id = 0; id < 20'000; ++id) {
        const Fixed size = id % 2 == 0 ? 1 : to_fixed(100'000 * std::pow(0.999, id));
        items.push_back({Bounds::round({}, {size, size, size}), id});
    }
    const std::vector<Node> tree = build_tree(items);
    EXPECT_LE(depth_of(tree, 0), deepest_tree);
    std::size_t found = 0;
    scalar_traversal().within({tree.data()}, Probe{Aabb{}}, [&](std::uint32_t /*id*/) { ++found; });
    EXPECT_EQ(found, items.size());
}

TEST(StaticTree, AWalkFromACellsRootFindsWhatMeetsItsBox) {
    Random random{1};
    for (const Vec3& size : {Vec3{30, 30, 1}, {10, 10, 10}, {100'000, 50, 50}}) {
        std::vector<TreeItem> items;
        for (std::uint32_t id = 0; id < 1000; ++id) {
            const Vec3 centre = scaled(any_point(random, 1), size), reach = abs(any_point(random, id < 5 ? 20 : 1));
            items.push_back({Bounds::round(centre - reach, centre + reach), id});
        }
        const StaticTree tree{items, 8000};
        int taken = 0;
        for (std::size_t i = 0; i < 1000; ++i) {
            const Bounds& near = items[i].bounds;
            const Vec3 centre =
                Vec3{near.centre(0), near.centre(1), near.centre(2)} / 1024 + any_point(random, i % 10 == 0 ? 40 : 2);
            const Aabb box = Aabb{centre, centre}.swept(any_point(random, 2), 0);
            const Probe probe{box};
            std::vector<std::uint32_t> expected, found;
            for (const TreeItem& item : items) {
                if (item.bounds.meets(Bounds::round(box.low, box.high))) expected.push_back(item.id);
            }
            scalar_traversal().within(probe.branch_of(tree), probe, [&](std::uint32_t id) { found.push_back(id); });
            std::sort(found.begin(), found.end());
            ASSERT_EQ(found, expected);
            taken += probe.branch_of(tree).root != 0 ? 1 : 0;
        }
        EXPECT_GT(taken, 500);
    }
}

}  // namespace
}  // namespace fixstep::detail
