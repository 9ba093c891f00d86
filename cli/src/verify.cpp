#include <fixstep/core/hash.hpp>
#include <fixstep/io/files.hpp>
#include <fixstep/replay/verify.hpp>
#include <fixstep/scene/load.hpp>

#include "commands.hpp"
#include "phrases.hpp"
#include "progress.hpp"
#include "replay_files.hpp"
#include "text/json.hpp"

namespace fixstep::cli {
namespace {

constexpr std::uint32_t most_jobs = 1'024;
constexpr std::uint32_t most_shards = 1'000'000;

struct BatchOptions {
    std::vector<std::string> paths;
    std::uint32_t shard = 0;
    std::uint32_t shards = 1;
    std::string scene;
    VerifyOptions each{.jobs = 0};

    Result<> read_shard(const std::string& text) {
        const std::size_t slash = text.find('/');
        if (slash == std::string::npos) return Error::of(in_quotes(text) + " is not like 0/4");
        const Result<std::uint32_t> parts = whole_number<std::uint32_t>(text.substr(slash + 1), 1, most_shards);
        const Result<std::uint32_t> part =
            parts ? whole_number<std::uint32_t>(text.substr(0, slash), 0, *parts - 1) : parts;
        if (!part) return part.error();
        shard = *part;
        shards = *parts;
        return {};
    }
};

std::string as_json(const std::string& file, const Result<Verdict>& verdict) {
    detail::JsonObject json;
    json.text("file", file).flag("ok", verdict && verdict->ok());
    if (!verdict) return json.text("error", verdict.error().problems.front().cause).str();
    if (verdict->rejection) return json.text("rejected", *verdict->rejection).str();
    const ReplayInfo& replay = verdict->replay;
    if (verdict->first_bad_tick) {
        json.number("first_bad_tick", *verdict->first_bad_tick)
            .text("recorded_hash", format_hash(verdict->recorded_hash));
        json.raw("fields_tick", tick_json(verdict->differences_tick))
            .raw("fields", differences_json(verdict->differences));
    } else {
        json.flag("complete", replay.complete).number("ticks", replay.ticks()).raw("breaks", ticks_json(replay.breaks));
        json.raw("result", verdict->result.empty() ? "null" : verdict->result);
    }
    return json.text("hash", format_hash(verdict->hash)).number("first_tick", replay.first_tick).str();
}

std::string desync_text(const Verdict& verdict) {
    std::string text = "desync at tick " + std::to_string(*verdict.first_bad_tick) + ": ";
    text += verdict.hash == verdict.recorded_hash
                ? "its keyframe is not the state that the ticks before it lead to"
                : "recorded " + format_hash(verdict.recorded_hash) + ", simulated " + format_hash(verdict.hash);
    if (!verdict.differences_tick) return text + "\nThere is no keyframe to name the fields by.";
    text += "\nAt the keyframe of tick " + std::to_string(*verdict.differences_tick);
    if (verdict.differences.empty()) return text + " no field differs.";
    return text + ":" + differences_text(verdict.differences, "recorded", "simulated");
}

std::string as_text(const Verdict& verdict) {
    if (verdict.rejection) return "rejected: " + *verdict.rejection;
    if (verdict.first_bad_tick) return desync_text(verdict);
    const ReplayInfo& replay = verdict.replay;
    return std::string{replay.complete ? "ok, " : "ok but cut short, "} +
           (replay.breaks.empty() ? "" : "with breaks at ticks " + ticks_json(replay.breaks) + ", ") +
           ticks_from(replay.ticks(), replay.first_tick) + ", hash " + format_hash(verdict.hash);
}

Status report(const Context& context, const ReplayFile& file, Result<Verdict> verdict) {
    const std::string name = io::display(file.path);
    if (!file.failure.empty()) verdict = Error::at(name, 0, file.failure);
    if (context.json) context.console.out << as_json(name, verdict) << '\n' << std::flush;
    if (!verdict) return context.refuse(verdict.error());
    if (!context.json) context.console.out << name << ": " << as_text(*verdict) << '\n' << std::flush;
    return verdict->ok() ? Status::success : Status::comparison_failed;
}

Status verify_batch(const Context& context, const BatchOptions& options) {
    VerifyOptions each = options.each;
    if (!options.scene.empty()) {
        const Result<Rules> rules = load_rules(context.builder, options.scene);
        if (!rules) return context.refuse(rules.error());
        each.scene = *rules;
    }
    const std::vector<ReplayFile> all = find_replays(options.paths);
    std::vector<std::filesystem::path> share;
    for (std::size_t i = options.shard; i < all.size(); i += options.shards) share.push_back(all[i].path);

    constexpr int steps = 1000;
    Progress progress{context.console, "verify", steps};
    each.progress = [&](Fixed done) { progress.show(static_cast<std::uint64_t>(round(done * steps))); };
    Status worst = Status::success;
    std::int64_t passed = 0;
    verify_all(context.builder, share, each, [&](std::size_t place, Result<Verdict> verdict) {
        progress.wipe();
        const Status status = report(context, all[options.shard + place * options.shards], std::move(verdict));
        worst = std::max(worst, status);
        passed += status == Status::success ? 1 : 0;
    });
    progress.wipe();
    if (!context.json && share.size() != 1)
        context.console.out << passed << " of " << counted(std::ssize(share), "replay") << " ok\n";
    return worst;
}

}  // namespace

void add_verify(Parser& parser) {
    auto [command, options] = parser.add("verify", "Simulate replays again and check every tick's hash",
                                         "  fixstep verify match.fxr\n"
                                         "  fixstep verify replays/ --shard 0/4 --json\n"
                                         "  fixstep verify upload.fxr --scene arena.toml --max-ticks 36000 --json",
                                         verify_batch);
    command.paths("REPLAY", options.paths, "Replays, or folders to search for .fxr files").required();
    command.number<std::uint32_t>("--jobs", options.each.jobs, 1, most_jobs, "Threads (default: one for each core)");
    command.value("--shard", "I/N", std::bind_front(&BatchOptions::read_shard, &options),
                  "Take only part I, counted from 0, of N parts of the files");
    const Option scene = command.path("--scene", options.scene, "Accept only a whole, unbroken match of this scene");
    command
        .number<std::uint64_t>("--seed", options.each.seed, 0, UINT64_MAX,
                               "The seed that it must have (default: the scene's)")
        .needs(scene);
    command.number<std::int64_t>("--max-ticks", options.each.max_ticks, 0, INT64_MAX,
                                 "Reject a longer replay without simulating it");
}

}  // namespace fixstep::cli
