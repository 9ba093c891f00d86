// One server process with many rooms, and a second process with all of their guests. docs/server.md has the method.
#include <sys/wait.h>
#include <unistd.h>

#include <ctime>
#include <fstream>
#include <iostream>
#include <sstream>
#include <thread>

#include <fixstep/core/format.hpp>
#include <fixstep/replay/verify.hpp>
#include <fixstep/scene/load.hpp>
#include <fixstep/server/server.hpp>
#include <fixstep/sim/bot.hpp>
#include <fixstep/sim/match.hpp>

#include "guests.hpp"

namespace fixstep::bench {
namespace {

using Clock = std::chrono::steady_clock;
constexpr int room_count = 40;

/// The example deathmatch, for four players in place of its bots. A bot stands in for whoever is away.
Rules arena(const RulesBuilder& game) {
    Scene scene = *load_scene(game, FIXSTEP_DEATHMATCH);
    std::erase_if(scene.entities, [](const Blueprint& entity) { return entity.find<Bot>() != nullptr; });
    scene.settings().players = 4;
    Match match = *scene.singletons.find<Match>();
    match.stand_in = true;
    scene.singletons.with(match);
    return *game.build(scene);
}

std::uint64_t resident_megabytes() {
    std::uint64_t size = 0, resident = 0;
    std::ifstream{"/proc/self/statm"} >> size >> resident;
    return resident * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)) / 1'000'000;
}

std::string metric(const Server& server, const std::string& name) {
    std::istringstream lines{server.metrics()};
    std::string line;
    while (std::getline(lines, line) && !line.starts_with("fixstep_" + name)) {
    }
    return line.substr(line.rfind(' ') + 1);
}

/// Prints a row for each tenth of the time.
std::vector<MatchResult> serve(Server& server, Time length) {
    std::cout << "| Seconds | Rooms playing | Players | Share of a core | Longest advance, ms | Memory, MB | Stalls "
                 "|\n|---|---|---|---|---|---|---|\n";
    std::vector<MatchResult> results;
    const Clock::time_point start = Clock::now();
    const auto elapsed = [&] { return std::chrono::duration_cast<Time>(Clock::now() - start); };
    Time longest{};
    std::clock_t cpu = std::clock();
    for (int row = 1; !server.is_done(); std::this_thread::sleep_for(std::chrono::milliseconds{2})) {
        const Time now = elapsed();
        server.advance(now);
        longest = std::max(longest, elapsed() - now);
        results.insert(results.end(), server.results().begin(), server.results().end());
        if (row > 10 || now < length * row / 10) continue;
        const std::clock_t before = std::exchange(cpu, std::clock());
        const auto used = (cpu - before) * 1'000'000 / CLOCKS_PER_SEC;
        std::cout << formatted("| {} | {} | {} | {}% | {} | {} | {} |\n", now.count() / 1'000'000,
                               metric(server, R"(rooms{state="playing"})"), metric(server, "players "),
                               1000 * used / length.count(), std::exchange(longest, {}).count() / 1000,
                               resident_megabytes(), metric(server, "stalls_total"))
                  << std::flush;
        if (row++ == 10) server.stop();
    }
    return results;
}

int run(Time length, const std::filesystem::path& folder) {
    const RulesBuilder game = RulesBuilder::standard();
    const Rules rules = arena(game);
    Server server = *Server::open({{"arena", rules}}, {.listen = "127.0.0.1:0", .recordings = folder});
    const pid_t guests = fork();
    if (guests == 0) {
        const GuestCounts counts =
            run_guests(game, rules, server.port(), room_count, length + std::chrono::milliseconds{100});
        std::cout << formatted(
                         "\nGuests joined {} times, left {} times, were killed {} times and ended otherwise {} times. "
                         "They had {} stalls.\n",
                         counts.joins, counts.leaves, counts.kills, counts.mishaps, counts.stalls)
                  << std::flush;
        _exit(0);
    }
    const std::vector<MatchResult> results = serve(server, length);
    int status = 1;
    waitpid(guests, &status, 0);
    const auto holds = [&](const MatchResult& result) {
        const Result<Replay> replay = Replay::open(result.recording);
        const Result<Verdict> verdict = replay ? verify(game, *replay, {.scene = rules}) : replay.error();
        return verdict && verdict->ok() && verdict->hash == result.hash;
    };
    const auto verified = std::count_if(results.begin(), results.end(), holds);
    std::cout << formatted("{} of {} recordings verify, with {} ticks in all. There were {} desyncs.\n", verified,
                           results.size(), metric(server, "ticks_total"), metric(server, "desyncs_total"));
    return status == 0 && verified > 0 && verified == std::ssize(results) ? 0 : 1;
}

}  // namespace
}  // namespace fixstep::bench

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): it may as well end with the message
    const int seconds = argc == 3 ? std::atoi(argv[1]) : 0;
    if (seconds >= 10) return fixstep::bench::run(std::chrono::seconds{seconds}, argv[2]);
    std::cerr
        << "Usage: fixstep_bench_server SECONDS FOLDER    for 10 seconds or more, with the recordings in FOLDER\n";
    return 2;
}
