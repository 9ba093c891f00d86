#include "kit.hpp"

#include <algorithm>
#include <fstream>

#include <fixstep/io/files.hpp>
#include <fixstep/replay/input_log.hpp>
#include <fixstep/replay/replay.hpp>

#include "arena/game.hpp"
#include "ctf/game.hpp"
#include "extensions.hpp"
#include "fighter/game.hpp"
#include "grapple/game.hpp"

namespace fixstep::proof {
namespace {

constexpr std::uint64_t largest_file = 64 << 20;

RulesBuilder game_of(const Replay& replay) {
    for (const RulesBuilder& game : {arena_game(), capture_the_flag(), fighter_game(), grappling()}) {
        if (game.game().name == replay.info().game.name) return game;
    }
    return RulesBuilder::standard();
}

}  // namespace

Result<std::vector<std::string>> Kit::names() const {
    std::vector<std::string> all;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator{folder_ / "examples", ignored}) {
        if (entry.path().extension() == ".fxr") all.push_back(io::display(entry.path().stem()));
    }
    if (all.empty()) return Error::at(io::display(folder_), 0, "there are no examples here");
    std::sort(all.begin(), all.end());
    all.emplace_back(extensions_name);
    for (const std::string_view name : workloads::names()) all.emplace_back(name);
    return all;
}

Result<workloads::Workload> Kit::scene(const std::string& name) const {
    if (name == extensions_name) return extensions();
    if (std::optional<workloads::Workload> benchmark = workloads::make(name)) return std::move(*benchmark);

    const Result<Replay> replay = Replay::open(path("examples", name + ".fxr"));
    if (!replay) return replay.error();
    const Result<Rules> rules = replay->rules(game_of(*replay));
    if (!rules) return rules.error();
    Result<InputLog> loaded = InputLog::load(*rules, path("examples", name + ".csv"));
    if (!loaded) return loaded.error();

    const auto log = std::make_shared<const InputLog>(std::move(*loaded));
    auto drive = [log, cursor = InputLog::Cursor{*log}](std::int64_t tick, Inputs& inputs) mutable {
        cursor.apply(tick, inputs);
    };
    return workloads::Workload{.name = name, .rules = *rules, .ticks = replay->info().last_tick, .drive = drive};
}

Result<std::string> Kit::read(std::string_view part, const std::string& file) const {
    return io::read_file(path(part, file), largest_file);
}

Result<> Kit::write(std::string_view part, const std::string& file, std::string_view bytes) const {
    std::ofstream out{path(part, file), std::ios::binary};
    if (!(out << bytes << std::flush)) return Error::at(io::display(path(part, file)), 0, "cannot write the file");
    return {};
}

}  // namespace fixstep::proof
