#include "profile.hpp"

#include <algorithm>
#include <chrono>
#include <numeric>
#include <utility>

#include "phrases.hpp"
#include "text/json.hpp"

namespace fixstep::cli {
namespace {

using Stopwatch = std::chrono::steady_clock;

constexpr int most_profile_runs = 3;
constexpr std::chrono::seconds profile_time{5};
/// Rows below this share of the whole are left out of the text.
constexpr std::int64_t least_thousandths = 5;

struct Share {
    std::string name;
    std::int64_t amount = 0;  ///< Nanoseconds or bytes.
};

struct TickCost {
    std::int64_t nanoseconds = INT64_MAX;
    std::size_t slowest = 0;  ///< The part that took longest.
};

/// Each figure is the least of a few runs, which leaves out what the machine did meanwhile.
class TickProfile {
public:
    TickProfile(const workloads::Workload& workload, const WorldOptions& options)
        : ticks(static_cast<std::size_t>(workload.ticks)) {
        for (const std::string& name : workload.rules.systems()) parts.push_back({name, INT64_MAX});
        parts.push_back({"(hash)", INT64_MAX});
        const Stopwatch::time_point deadline = Stopwatch::now() + profile_time;
        for (int run = 0; run < most_profile_runs && Stopwatch::now() < deadline; ++run) play(workload, options);
    }

    std::vector<Share> parts;   ///< Each system, and then the end of the tick with the hash.
    std::vector<Share> tables;  ///< At the tick with the largest state.
    std::vector<TickCost> ticks;

private:
    /// What one look at the clock costs, which is much beside a system that has nothing to do.
    static std::int64_t cost_of_a_look() {
        std::array<std::int64_t, 101> costs{};
        for (std::int64_t& cost : costs) {
            const Stopwatch::time_point before = Stopwatch::now();
            cost = std::chrono::nanoseconds{Stopwatch::now() - before}.count();
        }
        std::sort(costs.begin(), costs.end());
        return costs[costs.size() / 2];
    }

    void play(const workloads::Workload& workload, const WorldOptions& options) {
        World world{workload.rules, options};
        Inputs inputs{workload.rules};
        std::vector<std::int64_t> totals(parts.size()), own(parts.size());
        Stopwatch::time_point last;
        const std::function<void(std::size_t)> note = [&, look = cost_of_a_look()](std::size_t part) {
            const Stopwatch::time_point now = Stopwatch::now();
            own[part] =
                std::max<std::int64_t>(std::chrono::nanoseconds{now - std::exchange(last, now)}.count() - look, 0);
        };
        for (TickCost& tick : ticks) {
            workload.drive(world.tick(), inputs);
            last = Stopwatch::now();
            world.step(inputs, note);
            static_cast<void>(world.hash());
            note(parts.size() - 1);
            std::transform(own.begin(), own.end(), totals.begin(), totals.begin(), std::plus{});
            if (const std::int64_t all = std::accumulate(own.begin(), own.end(), std::int64_t{0});
                all < tick.nanoseconds)
                tick = {all, static_cast<std::size_t>(std::max_element(own.begin(), own.end()) - own.begin())};
            note_size(world);
        }
        for (std::size_t i = 0; i < parts.size(); ++i) parts[i].amount = std::min(parts[i].amount, totals[i]);
    }

    void note_size(const World& world) {
        const auto bytes_of = [&](std::size_t i) {
            const detail::Table& table = world.tables()[i];
            const bool counts = is_state(world.rules().tables()[i].role) && table.size() > 0;
            return counts ? static_cast<std::int64_t>(table.saved_size()) : 0;
        };
        std::int64_t all = 0;
        for (std::size_t i = 0; i < world.tables().size(); ++i) all += bytes_of(i);
        if (all <= largest_) return;
        largest_ = all;
        tables.clear();
        for (std::size_t i = 0; i < world.tables().size(); ++i) {
            const TableInfo& info = world.rules().tables()[i];
            if (bytes_of(i) > 0) tables.push_back({formatted("{} {}", to_string(info.role), info.name()), bytes_of(i)});
        }
    }

    std::int64_t largest_ = 0;
};

/// Sorts them, largest first, and returns their sum.
std::int64_t rank(std::vector<Share>& all) {
    std::stable_sort(all.begin(), all.end(), [](const Share& a, const Share& b) { return a.amount > b.amount; });
    return std::accumulate(all.begin(), all.end(), std::int64_t{0},
                           [](auto sum, const Share& own) { return sum + own.amount; });
}

std::string in_microseconds(std::int64_t nanoseconds) {
    return formatted("{}.{:02}", nanoseconds / 1000, nanoseconds % 1000 / 10);
}

/// Writes a line for each that matters, and returns all as JSON.
template <class Show>
std::string list(std::span<const Share> all, std::int64_t total, const char* unit, Show show, std::string& text) {
    detail::JsonArray array;
    for (const Share& own : all) {
        const std::int64_t thousandths = (2000 * own.amount + total) / std::max<std::int64_t>(2 * total, 1);
        const std::string percent = formatted("{}.{}", thousandths / 10, thousandths % 10);
        array.add(
            detail::JsonObject{}.text("name", own.name).raw("percent", percent).raw(unit, show(own.amount)).str());
        if (thousandths >= least_thousandths)
            text += formatted("{:>7}% {:>10}  {}\n", percent, show(own.amount), own.name);
    }
    return array.str();
}

}  // namespace

std::string profile(const workloads::Workload& workload, const WorldOptions& options, bool as_json) {
    TickProfile found{workload, options};
    const auto worst = std::max_element(found.ticks.begin(), found.ticks.end(),
                                        [](TickCost a, TickCost b) { return a.nanoseconds < b.nanoseconds; });
    const std::int64_t worst_tick = worst - found.ticks.begin() + 1;
    const std::string slowest = found.parts[worst->slowest].name;
    const std::int64_t time = rank(found.parts), bytes = rank(found.tables);
    const auto per_tick = [&](std::int64_t nanoseconds) { return in_microseconds(nanoseconds / workload.ticks); };

    detail::JsonObject json;
    json.text("scene", workload.name).number("ticks", workload.ticks).raw("microseconds_per_tick", per_tick(time));
    std::string text =
        formatted("{}: {} us a tick, over {}\n", workload.name, per_tick(time), counted(workload.ticks, "tick"));
    json.raw("systems", list(found.parts, time, "microseconds", per_tick, text));
    text += formatted("the worst tick is {}: {} us, most of all in {}\n", worst_tick,
                      in_microseconds(worst->nanoseconds), slowest);
    json.raw("worst_tick", detail::JsonObject{}
                               .number("tick", worst_tick)
                               .raw("microseconds", in_microseconds(worst->nanoseconds))
                               .text("system", slowest)
                               .str());
    text += formatted("the state has at most {} bytes\n", bytes);
    json.number("state_bytes", bytes);
    json.raw("tables",
             list(
                 found.tables, bytes, "bytes", [](std::int64_t amount) { return std::to_string(amount); }, text));
    return as_json ? json.str() + "\n" : text;
}

}  // namespace fixstep::cli
