#include <fixstep/core/decimal.hpp>
#include <fixstep/core/hash.hpp>

#include <fixstep/core/format.hpp>
#include "commands.hpp"
#include "match.hpp"
#include "net_options.hpp"
#include "netsim/trial.hpp"
#include "phrases.hpp"
#include "progress.hpp"

namespace fixstep::cli {
namespace {

using detail::PeerFault;
using detail::Trial;
using detail::TrialOutcome;

constexpr Time longest_latency = std::chrono::seconds{10};

struct NetsimOptions {
    MatchOptions match;
    Trial trial;
    std::optional<std::uint64_t> matches;
    std::string record;
    std::string reports;
};

Result<Fixed> read_percent(std::string_view text, Fixed low, Fixed high) {
    const std::optional<Fixed> value = parse_fixed(text);
    if (value && *value >= low && *value <= high) return *value / 100;
    return Error::of(
        formatted("{} is not a percentage from {} to {}", in_quotes(text), to_string(low), to_string(high)));
}

void add_chance(Command& command, const std::string& name, Fixed& target, const std::string& help) {
    const auto read = [&target](const std::string& text) -> Result<> {
        const Result<Fixed> share = read_percent(text, 0, 100);
        if (share) target = *share;
        return share ? Result<>{} : share.error();
    };
    command.value(name, "PERCENT", read, help);
}

/// Takes a whole number, and the colon after it, off the front.
Result<std::int64_t> take_number(std::string_view& text, std::int64_t most) {
    const std::string_view part = text.substr(0, text.find(':'));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
    return whole_number<std::int64_t>(part, 0, most);
}

void add_mishap(Command& command, const std::string& name, const std::string& form, std::optional<PeerFault>& target,
                const std::string& help) {
    const auto read = [form, &target](std::string_view text) -> Result<> {
        const Result<std::int64_t> player = take_number(text, limits::session_players),
                                   tick = take_number(text, limits::log_ticks);
        const bool has_length = !text.empty() && form.ends_with("[:MS]");
        const Result<std::int64_t> length = has_length ? take_number(text, 2 * limits::timeout.count() / 1000) : 0;
        if (!player || !tick || !length || !text.empty())
            return Error::of(formatted("it takes {} in whole numbers, such as 1:300", form));
        target = {static_cast<std::uint32_t>(*player), *tick};
        if (has_length) target->length = std::chrono::milliseconds{*length};
        return {};
    };
    command.value(name, form, read, help);
}

Result<> read_drift(Trial& trial, std::string_view text) {
    const Result<std::int64_t> player = take_number(text, limits::session_players);
    const Result<Fixed> share = player ? read_percent(text, -20, 20) : player.error();
    if (share) trial.drift = {static_cast<std::uint32_t>(*player), *share};
    return share ? Result<>{} : share.error();
}

Result<> read_own_link(Trial& trial, std::string_view text) {
    const Result<std::int64_t> player = take_number(text, limits::session_players),
                               latency = take_number(text, longest_latency.count() / 1000);
    const Result<Fixed> loss = text.empty() ? Fixed{} : read_percent(text, 0, 100);
    if (!player || !latency || !loss) return Error::of("it takes PLAYER:MS[:LOSS], such as 3:250 or 3:250:5");
    trial.links.push_back({static_cast<std::uint32_t>(*player), std::chrono::milliseconds{*latency},
                           text.empty() ? std::nullopt : std::optional{*loss}});
    return {};
}

Result<TrialOutcome> play_trial(const Context& context, const Match& match, const Trial& trial) {
    const auto make_source = [&] {
        return [cursor = InputLog::Cursor{match.log}](std::int64_t tick, Inputs& inputs) mutable {
            cursor.apply(tick, inputs);
        };
    };
    return run_trial(context.builder, match.rules, make_source, trial);
}

std::string as_json(const TrialOutcome& outcome) {
    detail::JsonArray peers, notices;
    for (const detail::PeerOutcome& peer : outcome.peers) {
        detail::JsonObject json;
        json.raw("player", tick_json(peer.player)).text("hash", format_hash(peer.hash)).number("ticks", peer.tick);
        json.text("ending", peer.ending ? name_of(peer.ending->kind) : peer.is_gone ? "crashed" : "none");
        add_stats(json.number("packets_received", peer.packets_received), peer.stats);
        peers.add(json.str());
    }
    for (const Notice& notice : outcome.peers.front().notices) notices.add(detail::json_string(notice.text));
    detail::JsonObject json;
    json.flag("ok", outcome.failure.empty()).text("hash", format_hash(outcome.hash)).raw("peers", peers.str());
    json.number("milliseconds", outcome.duration.count() / 1000).raw("notices", notices.str());
    return (outcome.failure.empty() ? json : json.text("failure", outcome.failure)).str();
}

std::string as_text(const TrialOutcome& outcome) {
    std::string text;
    for (const Notice& notice : outcome.peers.front().notices) text += notice.text + "\n";
    for (const detail::PeerOutcome& peer : outcome.peers) {
        text +=
            formatted("{}: tick {}, hash {}, {}\n", peer.player ? formatted("player {}", *peer.player) : "spectator",
                      peer.tick, format_hash(peer.hash), stats_text(peer.stats));
    }
    return text + (outcome.failure.empty() ? "ok, hash " + format_hash(outcome.hash) : "failed: " + outcome.failure);
}

Result<> save_files(const Context& context, const Match& match, const NetsimOptions& options,
                    const TrialOutcome& outcome) {
    OutputFile recording{"--record", options.record};
    if (Result<> opened = open_all(std::array{&recording}, match.sources); !opened) return opened;
    if (recording.wanted()) recording.stream << outcome.recording;
    for (const Notice& notice : outcome.peers.front().notices) {
        if (notice.report.empty() || options.reports.empty()) continue;
        const Result<std::string> path = save_report(options.reports, notice);
        if (!path) return path.error();
        context.console.err << "wrote " << *path << '\n';
    }
    return recording.close();
}

Status sweep(const Context& context, const Match& match, const Trial& base, std::uint64_t matches) {
    Progress progress{context.console, "netsim", matches};
    std::int64_t failed = 0, desyncs = 0, drops = 0;
    for (std::uint64_t done = 0; done < matches; progress.show(++done)) {
        const Trial trial = base.with_random_faults(base.seed + done, match.rules.settings().players);
        const Result<TrialOutcome> outcome = play_trial(context, match, trial);
        if (!outcome) return context.refuse(outcome.error());
        for (const Notice& notice : outcome->peers.front().notices) {
            desyncs += notice.kind == Notice::Kind::desync ? 1 : 0;
            drops += notice.kind == Notice::Kind::dropped ? 1 : 0;
        }
        if (outcome->failure.empty()) continue;
        ++failed;
        progress.wipe();
        const std::string json =
            detail::JsonObject{}.number("net_seed", trial.seed).text("failure", outcome->failure).str();
        context.console.out << (context.json ? json : formatted("seed {}: {}", trial.seed, outcome->failure)) << '\n'
                            << std::flush;
    }
    progress.wipe();
    detail::JsonObject json;
    json.flag("ok", failed == 0)
        .number("matches", matches)
        .number("failed", failed)
        .number("desyncs", desyncs)
        .number("drops", drops);
    const std::string text = formatted("{} of {} failed, with {} and {}", failed, matches,
                                       counted(desyncs, "planted desync"), counted(drops, "drop"));
    context.console.out << (context.json ? json.str() : text) << '\n';
    return failed == 0 ? Status::success : Status::comparison_failed;
}

Status netsim(const Context& context, const NetsimOptions& options) {
    const Result<Match> match = Match::load(context.builder, options.match);
    if (!match) return context.refuse(match.error());
    Trial trial = options.trial;
    trial.settings.ticks = match->ticks;
    trial.settings.spectators = limits::spectators;
    trial.world = options.match.world;
    if (options.matches > 1 && !(options.record + options.reports).empty())
        return context.refuse(Error::of("fixstep netsim: --record and --reports go with one match, not with a sweep"));
    if (options.matches > 1) return sweep(context, *match, trial, *options.matches);
    if (options.matches) trial = trial.with_random_faults(trial.seed, match->rules.settings().players);

    const Result<TrialOutcome> outcome = play_trial(context, *match, trial);
    if (!outcome) return context.refuse(outcome.error());
    if (const Result<> saved = save_files(context, *match, options, *outcome); !saved)
        return context.refuse(saved.error());
    context.console.out << (context.json ? as_json(*outcome) : as_text(*outcome)) << '\n';
    return outcome->failure.empty() ? Status::success : Status::comparison_failed;
}

}  // namespace

void add_netsim(Parser& parser) {
    auto [command, options] =
        parser.add("netsim", "Play a networked match over a simulated network, in virtual time",
                   "  fixstep netsim arena.toml --inputs match.csv --latency 60 --jitter 20 --loss 5\n"
                   "  fixstep netsim arena.toml --inputs match.csv --drop 1:300:2000 --desync 2:500\n"
                   "  fixstep netsim arena.toml --inputs match.csv --matches 1000",
                   netsim);
    Trial& trial = options.trial;
    options.match.add_sources(command);
    options.match.add_simulation(command);
    add_terms(command, trial.settings);
    add_milliseconds(command, "--latency", trial.conditions.latency, {}, longest_latency,
                     "One way, on each link to the host");
    add_milliseconds(command, "--jitter", trial.conditions.jitter, {}, longest_latency,
                     "Up to so much more for each packet");
    add_chance(command, "--loss", trial.conditions.loss, "Packets that are lost");
    add_chance(command, "--duplicate", trial.conditions.duplication, "Packets that come twice");
    add_chance(command, "--reorder", trial.conditions.reordering, "Packets that are held back for up to 50 ms");
    command.values("--link", "PLAYER:MS[:LOSS]", std::bind_front(read_own_link, std::ref(trial)),
                   "That player's own latency, and loss in percent; once for each such player");
    command.value("--drift", "PLAYER:PERCENT", std::bind_front(read_drift, std::ref(trial)),
                  "That player's clock runs slow");
    add_mishap(command, "--partition", "PLAYER:TICK[:MS]", trial.partition,
               "Cut that player off, for good or for a while");
    add_mishap(command, "--drop", "PLAYER:TICK[:MS]", trial.crash,
               "That player crashes, and joins again after a while");
    add_mishap(command, "--desync", "PLAYER:TICK", trial.desync, "Plant a desync in that player's state");
    command.flag("--lasting", trial.is_desync_lasting, "The planted desync comes again in a fresh world");
    command.number<std::uint32_t>("--spectators", trial.spectators, 0, limits::spectators, "Peers without a player");
    command.number<std::uint64_t>("--net-seed", trial.seed, 0, UINT64_MAX, "Seeds the network (default: 1)");
    command.number<std::uint64_t>(
        "--matches", options.matches, 1, UINT32_MAX,
        "Play so many, from --net-seed on, each with its own mix of faults in place of the above");
    command.path("--record", options.record, "Write the host's replay");
    command.path("--reports", options.reports, "A folder for the host's reports of desyncs");
}

}  // namespace fixstep::cli
