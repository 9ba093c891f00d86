#include "report/tables.hpp"

#include <algorithm>
#include <cmath>
#include <fixstep/core/format.hpp>

namespace fixstep::bench {
namespace {

/// A ratio means nothing unless both sides did the same work, to within this share.
constexpr double work_tolerance = 0.15;
constexpr std::array peer_names{"jolt", "bullet"};

std::string times(double ratio) { return decimal(ratio, 2) + "x"; }
std::string verdict(bool is_met) { return is_met ? "yes" : "**no**"; }
std::string code(const std::string& name) { return formatted("`{}`", name); }
std::string microseconds(double value) { return figure(value) + " µs"; }
std::string megabytes(double bytes) { return figure(bytes / 1e6) + " MB"; }
std::string millimetres(double metres) { return figure(1e3 * metres) + " mm"; }

std::string figure_or_dash(const Figures& figures, const std::string& name, std::string (*format)(double) = figure) {
    return figures.contains(name) ? format(figures.at(name)) : "–";
}

/// The least and the greatest of a ratio's rounds, in brackets.
std::string spread(const Figures& figures, const std::string& name) {
    if (!figures.contains(name + ".least")) return "";
    return formatted(" ({} to {})", decimal(figures.at(name + ".least"), 2), decimal(figures.at(name + ".most"), 2));
}

/// What follows the prefix, in the names that have it.
template <class Value>
std::map<std::string, Value> under(const std::map<std::string, Value>& all, const std::string& prefix) {
    std::map<std::string, Value> found;
    for (const auto& [name, value] : all) {
        if (name.starts_with(prefix)) found[name.substr(prefix.size())] = value;
    }
    return found;
}

std::string growth_of(const Figures& own) {
    return formatted("{}{}: {} over {}", times(own.at("ratio")), spread(own, "ratio"), microseconds(own.at("many.us")),
                     microseconds(own.at("few.us")));
}

/// The rows of `also/growth`.
constexpr auto lots = std::to_array<std::pair<const char*, const char*>>({
    {"seats", "A seat, and a character that presses `use` in every other tick"},
    {"respawns", "Two spawn points, and a character with a `safe_distance` that dies twice a second"},
    {"children", "The same, and the character has a child"},
    {"pickups", "A pickup, and a bot that looks for something to do in every tick"},
    {"observers", "A character that sees its neighbours"},
    {"listeners", "A character that makes a noise in every tick, and hears its neighbours"},
    {"gravity_calls", "A field of gravity with a trigger, and a character for which a system calls `gravity_on`"},
    {"planets", "A field of gravity without a trigger, and a character"},
    {"blasts", "A character, a target without a collider, and a blast twice a second"},
});

class Tabulator {
public:
    explicit Tabulator(const Results& results) : results_(results) {}

    Tables write() && {
        tables_.markdown =
            formatted("{}. Times and ratios are medians of {}{}", results_.machine, results_.rounds,
                      results_.rounds == 1 ? " round.\n"
                                           : " rounds, each taken by itself, so a ratio is not quite that of the "
                                             "times beside it. In brackets are a ratio's least and greatest.\n");
        start("Beside Jolt and Bullet", {"Scene", "fixstep, µs a tick", "Jolt", "Bullet", "Jolt over fixstep", "Target",
                                         "Met", "Bullet over fixstep"});
        for (const Race& race : races) add_race(race);
        start("The work of each side", {"Scene", "Measure", "fixstep", "Jolt", "Bullet"});
        for (const Race& race : races) add_work(race.scene);
        start("Size, threads and state", {"What", "Measured", "Target", "Met"});
        add_big_arena();
        add_threads("big_arena");
        add_threads("pile");
        add_additions();
        add_army();
        add_state();
        start("Ten times the town", {"On each of 100 lots, and of 1,000", "Ten times the lots take"});
        for (const auto& [name, what] : lots) add_town(name, what);
        start("Quality, with the timed settings", {"What", "Measured", "Limit", "Met"});
        add_pile_quality();
        for (const char* scene : watched_scenes) add_watch(scene);
        start("An hour's replay", {"What", "Measured"});
        add_replay();
        start("Single operations", {"Operation", "ns"});
        for (const auto& [name, own] : under(results_.benchmarks, "number/")) row({code(name), figure(own.at("ns"))});
        return std::move(tables_);
    }

private:
    using Cells = std::vector<std::string>;

    static std::string line_of(const Cells& cells) {
        std::string line = "|";
        for (const std::string& cell : cells) line += formatted(" {} |", cell);
        return line + "\n";
    }

    /// The heading waits for a row, so that a table with none is left out.
    void start(const std::string& title, const Cells& columns) {
        heading_ = formatted("\n### {}\n\n{}{}", title, line_of(columns), line_of(Cells(columns.size(), "---")));
    }
    void row(const Cells& cells) {
        tables_.markdown += heading_ + line_of(cells);
        heading_.clear();
    }
    void target(const std::string& what, const std::string& measured, const std::string& wanted, bool is_met) {
        row({what, measured, wanted, verdict(is_met)});
    }
    void check(const std::string& what, const std::string& measured, const std::string& wanted, bool is_met) {
        target(what, measured, wanted, is_met);
        if (!is_met) tables_.faults.push_back(formatted("{}: {} (wanted: {})", what, measured, wanted));
    }

    /// Whether a side has one of fixstep's measures, times `scale`. It is a fault if not.
    bool matches(const std::string& what, const Figures& own, const std::string& side, const std::string& measure,
                 double scale = 1) {
        const double wanted = scale * own.at("fixstep.work." + measure);
        const auto found = own.find(formatted("{}.work.{}", side, measure));
        // With the same settings, barrels roll on for longer in fixstep, which only costs it time.
        const bool may_be_less = measure == "awake_barrels" && scale == 1;
        if (found != own.end() && found->second <= (1 + work_tolerance) * wanted &&
            (may_be_less || found->second >= (1 - work_tolerance) * wanted))
            return true;
        tables_.faults.push_back(formatted("{}: {} did other work than fixstep: {}", what, side, measure));
        return false;
    }

    void add_race(const Race& race) {
        const Figures* own = results_.find(formatted("scene/{}", race.scene));
        if (own == nullptr) return;
        const bool has_jolt = own->contains("jolt.ratio");
        row({code(race.scene), figure(own->at("fixstep.us")), figure_or_dash(*own, "jolt.us"),
             figure_or_dash(*own, "bullet.us"),
             has_jolt ? formatted("**{}**{}", times(own->at("jolt.ratio")), spread(*own, "jolt.ratio")) : "–",
             decimal(race.target, 1) + "x", has_jolt ? verdict(own->at("jolt.ratio") >= race.target) : "–",
             figure_or_dash(*own, "bullet.ratio", times)});
    }

    void add_work(const std::string& scene) {
        const Figures* own = results_.find("scene/" + scene);
        if (own == nullptr) return;
        std::string title = code(scene);
        for (const auto& [measure, value] : under(*own, "fixstep.work.")) {
            Cells cells{title, measure, figure(value)};
            std::replace(cells[1].begin(), cells[1].end(), '_', ' ');
            for (const std::string peer : peer_names) {
                const bool differs = own->contains(peer + ".us") && !matches(scene, *own, peer, measure);
                cells.push_back(figure_or_dash(*own, (peer + ".work.").append(measure)) +
                                (differs ? " **differs**" : ""));
            }
            row(cells);
            title.clear();
        }
    }

    void add_big_arena() {
        constexpr double most = 11;
        if (const Figures* own = results_.find("also/big_arena")) {
            const auto work = [own](const std::string& measure) {
                return decimal(own->at("one.work." + measure) / own->at("fixstep.work." + measure), 1);
            };
            target("`big_arena` over `arena`: time",
                   formatted("{}{}: {} over {}, with {}x the awake barrels and {}x the ray hits",
                             times(own->at("one.ratio")), spread(*own, "one.ratio"), microseconds(own->at("one.us")),
                             microseconds(own->at("fixstep.us")), work("awake_barrels"), work("ray_hits")),
                   "at most 11x", own->at("one.ratio") <= most);
            matches("big_arena", *own, "one", "mean_speed");
            for (const char* measure : {"awake_barrels", "ray_hits"}) matches("big_arena", *own, "one", measure, 10);
        }
        if (const Figures* own = results_.find("also/memory")) {
            const double resident = own->at("big_arena.resident") / own->at("arena.resident");
            const double reserved = own->at("big_arena.reserved") / own->at("arena.reserved");
            target("`big_arena` over `arena`: memory of the rules and a world",
                   formatted("{} resident: {} over {}; {} reserved", times(resident),
                             megabytes(own->at("big_arena.resident")), megabytes(own->at("arena.resident")),
                             times(reserved)),
                   "at most 11x", std::max(resident, reserved) <= most);
        }
    }

    void add_threads(const std::string& scene) {
        const Figures* own = results_.find("also/" + scene);
        if (own == nullptr) return;
        target(code(scene) + " on two threads",
               formatted("{}{}: {}, from {}", times(own->at("speedup")), spread(*own, "speedup"),
                         microseconds(own->at("two.us")), microseconds(own->at("one.us"))),
               "at least 1.6x", own->at("speedup") >= 1.6);
        const double different = own->at("different_hashes");
        check(code(scene) + " on two threads: hashes", different == 0 ? "equal" : figure(different) + " differ",
              "those of one thread, at every tick", different == 0);
    }

    void add_growth(const std::string& benchmark, const std::string& what, int most) {
        if (const Figures* own = results_.find(benchmark)) {
            target(what, growth_of(*own), formatted("at most {}x", most), own->at("ratio") <= most);
        }
    }

    void add_town(const std::string& name, const std::string& what) {
        if (const Figures* own = results_.find("also/growth/" + name)) row({what, growth_of(*own)});
    }

    void add_additions() {
        add_growth("also/joints", "4,000 joints over 400", 11);
        add_growth("also/fields", "500 fields of gravity and 5,000 sleepers over a tenth of each", 11);
        add_growth("also/battle", "`battle` over `small_battle`", 15);
        if (const Figures* own = results_.find("also/animation")) {
            target("`animated_crowd` over `crowd`",
                   formatted("{}{}: {} over {}; {} with each gun on a joint", times(own->at("ratio")),
                             spread(*own, "ratio"), microseconds(own->at("animated.us")),
                             microseconds(own->at("crowd.us")), times(own->at("in_hands.ratio"))),
                   "at most 2x", own->at("ratio") <= 2);
        }
        if (const Figures* own = results_.find("also/statics")) {
            const double more = 100 * (own->at("with.ratio") - 1);
            target("100,000 static boxes added to `duel`",
                   formatted("{}% more time: {}, from {}", decimal(more, 1), microseconds(own->at("with.us")),
                             microseconds(own->at("fixstep.us"))),
                   "under 20% more", more < 20);
            for (const auto& measure : under(*own, "fixstep.work.")) matches("statics", *own, "with", measure.first);
        }
        if (const Figures* own = results_.find("also/sleepers")) {
            target("10,000 sleeping barrels added to `duel`",
                   formatted("{}{}: a tick takes {} more; hashing and saving take {} more", times(own->at("ratio")),
                             spread(*own, "ratio"), microseconds(own->at("added_us")),
                             microseconds(own->at("hash_and_save_us"))),
                   "at most 1x", own->at("ratio") <= 1);
            if (own->at("awake") != 0)
                tables_.faults.push_back(formatted("sleepers: {} were awake", figure(own->at("awake"))));
        }
    }

    void add_army() {
        const Figures* own = results_.find("also/army");
        if (own == nullptr) return;
        const double arrived = std::min(own->at("army.work.units_arrived"), own->at("army.work.units_through"));
        check("`army`: units that pass the gap and arrive", figure(arrived), "all " + figure(own->at("units")),
              arrived == own->at("units"));
        target("`army`: the worst tick over the mean",
               formatted("{}: {} over {}", times(own->at("worst_us") / own->at("mean_us")),
                         microseconds(own->at("worst_us")), microseconds(own->at("mean_us"))),
               "at most 3x", own->at("worst_us") <= 3 * own->at("mean_us"));
        const double unit = own->at("army.us") / own->at("units"), character = own->at("character_us");
        target("`army`: a unit over a character of `crowd`",
               formatted("{}: {} over {}", times(unit / character), microseconds(unit), microseconds(character)),
               "at most 1x", unit <= character);
    }

    void add_state() {
        if (const Figures* own = results_.find("also/snapshot")) {
            target("A snapshot of `arena`: size", figure(own->at("bytes") / 1e3) + " kB", "under 100 kB",
                   own->at("bytes") < 100e3);
            for (const std::string act : {"saving", "restoring"}) {
                const int most = act == "saving" ? 2 : 3;
                target(formatted("A snapshot of `arena`: {} over `memcpy`", act),
                       formatted("{}: {} over {}", times(own->at(act + ".ratio")), microseconds(own->at(act + ".us")),
                                 microseconds(own->at("memcpy.us"))),
                       formatted("at most {}x", most), own->at(act + ".ratio") <= most);
            }
        }
        if (const Figures* own = results_.find("also/second_world")) {
            target("A second world of `duel`, after all its ticks",
                   formatted("{} resident, of {} reserved; the rules, which it shares, have {} resident",
                             megabytes(own->at("second.resident")), megabytes(own->at("second.reserved")),
                             megabytes(own->at("rules.resident"))),
                   "under 1 MB resident", own->at("second.resident") < 1e6);
        }
    }

    void add_pile_quality() {
        const Figures* own = results_.find("quality/pile");
        if (own == nullptr) return;
        check("`pile`: boxes out of the pit", figure(own->at("outside")), "none", own->at("outside") == 0);
        check("`pile`: the deepest overlap", millimetres(own->at("deepest")), "30 mm", own->at("deepest") <= 0.03);
        check("`pile`: the fastest box, 600 ticks later", millimetres(own->at("fastest")) + "/s", "50 mm/s",
              own->at("fastest") <= 0.05);
    }

    void add_watch(const std::string& scene) {
        const Figures* own = results_.find("quality/" + scene);
        if (own == nullptr) return;
        const auto count = [own](const std::string& kind) {
            const double depth = own->at(kind + ".deepest");
            return figure(own->at(kind + ".count")) +
                   (depth > 0 ? formatted(" (at most {} deep)", millimetres(depth)) : "");
        };
        check(code(scene) + ": out of the yard, or inside the level",
              formatted("{} and {}, in {} looks", figure(own->at("outside")), count("level"), figure(own->at("looks"))),
              "none", own->at("looks") > 0 && own->at("outside") == 0 && own->at("level.count") == 0);
        if (scene == "swarm") return;
        target(code(scene) + ": inside a character or a barrel", count("moving"), "none", own->at("moving.count") == 0);
    }

    void add_replay() {
        const Figures* own = results_.find("replay/hour");
        if (own == nullptr) return;
        row({"Size", figure(own->at("megabytes")) + " MB"});
        row({"Recording, beside simulating and hashing", decimal(100 * own->at("recording_cost"), 1) + "% more time"});
        row({"The slowest seek", decimal(100 * own->at("worst_seek_share"), 1) + "% of simulating it all"});
        row({"`verify` on two threads", times(own->at("two_jobs_speedup")) + " as fast as on one"});
    }

    const Results& results_;
    Tables tables_;
    std::string heading_;
};

}  // namespace

Tables tabulate(const Results& results) { return Tabulator{results}.write(); }

}  // namespace fixstep::bench
