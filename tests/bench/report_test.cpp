#include <gmock/gmock.h>

#include "report/chart.hpp"
#include "report/page.hpp"
#include "report/tables.hpp"

namespace fixstep::bench {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Results one_row(const std::string& name, const Figures& figures) { return {"R&D's", 5, {{name, figures}}}; }

Results rays(double ratio, double hits) {
    return one_row("scene/rays", {{"fixstep.us", 1000},
                                  {"fixstep.work.hits", 100},
                                  {"jolt.us", 1000 * ratio},
                                  {"jolt.ratio", ratio},
                                  {"jolt.work.hits", hits}});
}

TEST(Tabulating, ASceneThatIsLostStaysInAndIsNoFault) {
    const Tables lost = tabulate(rays(0.5, 100));
    EXPECT_THAT(lost.markdown, HasSubstr("| `rays` | 1,000 | 500 | – | **0.50x** | 2.5x | **no** | – |"));
    EXPECT_THAT(lost.markdown, Not(HasSubstr("Quality")));
    EXPECT_THAT(lost.faults, IsEmpty());
    EXPECT_THAT(tabulate(rays(2.5, 100)).markdown, HasSubstr("| 2.5x | yes |"));
}

TEST(Tabulating, ARatioComesWithItsLeastAndGreatest) {
    Results results = rays(1.2, 100);
    results.benchmarks["scene/rays"].insert({{"jolt.ratio.least", 0.9}, {"jolt.ratio.most", 1.3}});
    EXPECT_THAT(tabulate(results).markdown, HasSubstr("| **1.20x** (0.90 to 1.30) |"));
}

TEST(Tabulating, APeerMustDoTheSameWorkWithinFifteenPercent) {
    EXPECT_THAT(tabulate(rays(2, 86)).faults, IsEmpty());
    EXPECT_THAT(tabulate(rays(2, 84)).faults, ElementsAre("rays: jolt did other work than fixstep: hits"));
    EXPECT_THAT(tabulate(rays(2, 116)).markdown, HasSubstr("116 **differs**"));
}

TEST(Tabulating, HashesThatDifferAndPoorQualityAreFaults) {
    const Figures threads{{"one.us", 2}, {"two.us", 1}, {"speedup", 2}, {"different_hashes", 3}};
    EXPECT_THAT(tabulate(one_row("also/pile", threads)).faults, ElementsAre(HasSubstr("3 differ")));
    const Figures pile{{"outside", 0}, {"deepest", 0.031}, {"fastest", 0.049}};
    EXPECT_THAT(tabulate(one_row("quality/pile", pile)).faults, ElementsAre(HasSubstr("deepest overlap: 31")));
    const Figures crowd{{"looks", 9},           {"outside", 0},      {"level.count", 1},
                        {"level.deepest", 0.5}, {"moving.count", 0}, {"moving.deepest", 0}};
    EXPECT_THAT(tabulate(one_row("quality/crowd", crowd)).faults, ElementsAre(HasSubstr("500 mm deep")));
}

TEST(Numbers, HaveThreeDigitsAndCommas) {
    EXPECT_THAT((std::array{figure(1234567.8), figure(12.345), figure(0.5), figure(-1000), decimal(-0.01, 1)}),
                ElementsAre("1,234,568", "12.3", "0.500", "-1,000", "0.0"));
}

TEST(Charts, NeedAPeerAndEscapeTheMachinesName) {
    EXPECT_THAT(draw_chart(rays(2, 100)).value_or(""), testing::AllOf(HasSubstr(">2.00x<"), HasSubstr("R&amp;D")));
    EXPECT_FALSE(draw_chart(one_row("scene/rays", {{"fixstep.us", 1}})));
}

TEST(Pages, ChangeOnlyBetweenTheirMarkers) {
    const std::string head = "a\n" + std::string{first_marker}, tail = std::string{last_marker} + "\nz";
    EXPECT_EQ(with_tables(head + "old" + tail, "new\n"), head + "\n\nnew\n\n" + tail);
    EXPECT_FALSE(with_tables(tail + head, "new"));
    EXPECT_FALSE(with_tables(tail, "new"));
}

}  // namespace
}  // namespace fixstep::bench
