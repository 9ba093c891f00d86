#include "report/chart.hpp"

#include <algorithm>
#include <cmath>
#include <fixstep/core/format.hpp>
#include <iomanip>
#include <sstream>
#include <vector>

namespace fixstep::bench {
namespace {

// In pixels.
constexpr double chart_width = 760, plot_left = 96, plot_right = 690, plot_top = 96;
constexpr double group_height = 48, bar_height = 15, footer_height = 56;

constexpr std::string_view chart_style = R"(<style>
svg { --paper: #ffffff; --ink: #1f2328; --faint: #59636e; --rule: #d8dee4; --jolt: #0969da; --bullet: #9fb0c3; --target: #d1570f }
@media (prefers-color-scheme: dark) {
  svg { --paper: #0d1117; --ink: #e6edf3; --faint: #9198a1; --rule: #30363d; --jolt: #4493f8; --bullet: #5b6b7e; --target: #ffa657 }
}
text { font: 13px system-ui, 'Segoe UI', Helvetica, Arial, sans-serif; fill: var(--ink, #1f2328) }
.title { font-size: 17px; font-weight: 600 }
.note { font-size: 11px; fill: var(--faint, #59636e) }
.value { font-size: 12px }
.paper { fill: var(--paper, #ffffff) }
.rule { fill: var(--rule, #d8dee4) }
.par { fill: var(--ink, #1f2328) }
.jolt { fill: var(--jolt, #0969da) }
.bullet { fill: var(--bullet, #9fb0c3) }
.target { fill: var(--target, #d1570f) }
</style>
)";

struct Group {
    Race race;
    std::optional<double> jolt, bullet;
};

std::vector<Group> groups_of(const Results& results) {
    std::vector<Group> groups;
    for (const Race& race : races) {
        const Figures* own = results.find(formatted("scene/{}", race.scene));
        const auto ratio = [own](const char* name) {
            return own != nullptr && own->contains(name) ? std::optional{own->at(name)} : std::nullopt;
        };
        const Group group{race, ratio("jolt.ratio"), ratio("bullet.ratio")};
        if (group.jolt || group.bullet) groups.push_back(group);
    }
    return groups;
}

class Chart {
public:
    explicit Chart(std::vector<Group> groups)
        : groups_(std::move(groups)), bottom_(plot_top + group_height * static_cast<double>(groups_.size())) {
        for (const Group& group : groups_)
            greatest_ = std::max({greatest_, group.race.target, group.jolt.value_or(0), group.bullet.value_or(0)});
        greatest_ = std::ceil(greatest_);
        out_ << std::fixed << std::setprecision(1);
    }

    std::string draw(const std::string& machine) && {
        const double height = bottom_ + footer_height;
        out_ << R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width=")" << chart_width << R"(" height=")"
             << height << R"(" viewBox="0 0 )" << chart_width << ' ' << height << "\">\n"
             << "<title>fixstep's speed beside Jolt and Bullet</title>\n"
             << chart_style;
        box("paper", 0, 0, chart_width, height);
        text("title", 20, 32, "How many times as fast fixstep is");
        draw_legend();
        draw_grid();
        for (std::size_t i = 0; i < groups_.size(); ++i) draw_bars(groups_[i], top_of(i));
        box("par", x_of(1) - 0.75, plot_top - 6, 1.5, bottom_ - plot_top + 6);
        text("note", x_of(1), plot_top - 11, "the same speed", "middle");
        text("note", 20, height - 14, machine);
        out_ << "</svg>\n";
        return out_.str();
    }

private:
    static double top_of(std::size_t group) { return plot_top + group_height * static_cast<double>(group) + 8; }
    [[nodiscard]] double x_of(double ratio) const { return plot_left + (plot_right - plot_left) * ratio / greatest_; }

    void box(const char* kind, double x, double y, double width, double height) {
        out_ << R"(<rect class=")" << kind << R"(" x=")" << x << R"(" y=")" << y << R"(" width=")" << width
             << R"(" height=")" << height << "\"/>\n";
    }

    void text(const char* kind, double x, double y, const std::string& words, const char* anchor = "start") {
        out_ << R"(<text class=")" << kind << R"(" x=")" << x << R"(" y=")" << y << R"(" text-anchor=")" << anchor
             << "\">";
        for (const char letter : words)
            out_ << (letter == '&' ? "&amp;" : letter == '<' ? "&lt;" : std::string{letter});
        out_ << "</text>\n";
    }

    void draw_legend() {
        box("jolt", 20, 46, 12, 12);
        text("key", 38, 57, "as Jolt");
        box("bullet", 110, 46, 12, 12);
        text("key", 128, 57, "as Bullet");
        box("target", 214, 44, 3, 16);
        text("key", 224, 57, "the target against Jolt");
    }

    void draw_grid() {
        const int step = greatest_ <= 12 ? 1 : greatest_ <= 24 ? 2 : 5 * static_cast<int>(std::ceil(greatest_ / 60));
        for (int ratio = 0; ratio <= greatest_; ratio += step) {
            box("rule", x_of(ratio) - 0.5, plot_top, 1, bottom_ - plot_top);
            text("note", x_of(ratio), bottom_ + 16, formatted("{}x", ratio), "middle");
        }
    }

    /// Its figure goes past any mark that would cross it.
    void draw_bar(const char* kind, double top, double ratio, double target) {
        constexpr double label_width = 44;
        box(kind, plot_left, top, x_of(ratio) - plot_left, bar_height);
        double x = x_of(ratio);
        for (const double mark : {x_of(1), x_of(target)}) {
            if (mark > x && mark < x + label_width) x = mark;
        }
        text("value", x + 6, top + bar_height - 3, decimal(ratio, 2) + "x");
    }

    void draw_bars(const Group& group, double top) {
        text("scene", plot_left - 10, top + bar_height + 5, group.race.scene, "end");
        if (group.bullet) draw_bar("bullet", top + bar_height + 2, *group.bullet, 0);
        if (!group.jolt) return;
        draw_bar("jolt", top, *group.jolt, group.race.target);
        box("target", x_of(group.race.target) - 1.5, top - 4, 3, bar_height + 6);
    }

    std::vector<Group> groups_;
    double bottom_;
    double greatest_ = 1;
    std::ostringstream out_;
};

}  // namespace

std::optional<std::string> draw_chart(const Results& results) {
    std::vector<Group> groups = groups_of(results);
    if (groups.empty()) return std::nullopt;
    return Chart{std::move(groups)}.draw(results.machine);
}

}  // namespace fixstep::bench
