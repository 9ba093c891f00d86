#include "geometry/reach_grid.hpp"

#include <fixstep/sim/limits.hpp>

#include "support/numbers.hpp"
#include "support/shapes.hpp"

namespace fixstep::detail {
namespace {

TEST(ReachGrid, FindsEachItemThatReachesAPointOnce) {
    constexpr std::uint32_t items = 200;
    Random random{1};
    ReachGrid grid{items};
    std::size_t pairs = 0;
    for (const Fixed spread : {Fixed{1}, Fixed{40}, Fixed{3000}, limits::position}) {
        std::vector<std::pair<Vec3, Fixed>> all;
        grid.reset(items);
        for (std::uint32_t id = 0; id < items; ++id) {
            const Vec3 position = any_point(random, spread);
            all.emplace_back(position, id == 0 ? Fixed::highest() : spread * random.fraction() / (1 + id % 20));
            grid.add(id, position, all.back().second);
        }
        for (std::uint32_t i = 1; i < items; ++i) {
            // Every other point is at the very corner of an item's reach.
            const auto& [position, reach] = all[i];
            const Vec3 point = i % 2 == 0 ? position + Vec3{reach, -reach, reach} : any_point(random, spread);
            std::vector<std::uint32_t> found, wanted;
            grid.for_each_reaching(point, [&](std::uint32_t id) { found.push_back(id); });
            for (std::uint32_t id = 0; id < items; ++id) {
                if (max_norm(all[id].first - point) <= all[id].second) wanted.push_back(id);
            }
            std::sort(found.begin(), found.end());
            ASSERT_EQ(found, wanted) << to_string(spread) << ", point " << i;
            pairs += found.size();
        }
    }
    EXPECT_GT(pairs, 1500U);
}

}  // namespace
}  // namespace fixstep::detail
