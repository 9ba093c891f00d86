#include <map>
#include <thread>

#include <fixstep/core/format.hpp>
#include <fixstep/core/hash.hpp>
#include <fixstep/io/files.hpp>
#include <fixstep/server/server.hpp>

#include "commands.hpp"
#include "net_options.hpp"
#include "online.hpp"
#include "phrases.hpp"
#include "signals.hpp"

namespace fixstep::cli {
namespace {

struct ServingOptions {
    std::vector<std::string> scenes;
    ServerOptions server;
    OnlineOptions online;
    std::optional<std::uint64_t> seed;
    std::string key_file;
    std::string certificate;
    std::string certificate_key;
};

/// "arena" for both arena.toml and arena/scene.toml. What a room's code cannot hold becomes "_".
std::string scene_name(const std::filesystem::path& file) {
    std::error_code unknown;
    const std::filesystem::path folder = std::filesystem::absolute(file, unknown).lexically_normal().parent_path();
    std::string name = io::display(file.stem() == "scene" && folder.has_filename() ? folder.filename() : file.stem());
    std::replace_if(
        name.begin(), name.end(), [](char c) { return c != '-' && (c < 0 || std::isalnum(c) == 0); }, '_');
    return name;
}

Result<Server> open_server(const Context& context, const ServingOptions& options) {
    std::vector<ServedScene> scenes;
    for (const std::string& path : options.scenes) {
        const Result<Rules> rules = load_scene_file(context.builder, path);
        if (!rules) return rules.error();
        scenes.push_back({scene_name(path), *rules});
    }
    ServerOptions server = options.server;
    server.key_file = options.key_file;
    server.certificate = options.certificate;
    server.certificate_key = options.certificate_key;
    server.match.secret = options.online.chosen_secret();
    server.make_world = [seed = options.seed](const Rules& rules, std::string_view) {
        return World{rules, {.seed = seed}};
    };
    server.recordings = options.online.recording.path;
    server.record = options.online.recording.chosen();
    return Server::open(std::move(scenes), std::move(server));
}

void print_result(const Context& context, const MatchResult& result) {
    const std::string hash = format_hash(result.hash), recording = io::display(result.recording);
    detail::JsonObject json;
    json.text("room", result.room).text("scene", result.scene).number("ticks", result.ticks).text("hash", hash);
    json.text("ending", result.has_failed ? "failed" : name_of(result.ending.kind));
    json.raw("result", result.outcome.empty() ? "null" : result.outcome);
    json.raw("recording", recording.empty() ? "null" : detail::json_string(recording));
    const std::string text = formatted("{}: {}, hash {}{}", result.room, counted(result.ticks, "tick"), hash,
                                       recording.empty() ? "" : ", in " + recording);
    context.console.out << (context.json ? json.str() : text) << '\n' << std::flush;
    if (result.ending.kind != Ending::Kind::finished)
        context.console.err << result.room << ": " << result.ending.text << '\n';
    if (!result.recording_error.empty()) context.console.err << result.recording_error << '\n';
}

Status serve(const Context& context, const ServingOptions& options) {
    Result<Server> server = open_server(context, options);
    if (!server) return context.refuse(server.error());
    const Signals signals{2};
    const ServerOptions& given = options.server;
    std::string where = formatted("listening on {}\nthe host's key is {}\n", with_port(given.listen, server->port()),
                                  server->fingerprint());
    if (!given.web.empty())
        where += formatted("WebSocket at {}://{}\n", options.certificate.empty() ? "ws" : "wss",
                           with_port(given.web, server->web_port()));
    if (!given.monitor.empty())
        where += formatted("health and metrics at http://{}\n", with_port(given.monitor, server->monitor_port()));
    context.console.err << where;

    const auto start = std::chrono::steady_clock::now();
    std::map<std::int64_t, std::uint64_t> reports;  // How many each hour has had.
    for (int heeded = 0; !server->is_done(); std::this_thread::sleep_for(std::chrono::milliseconds{2})) {
        if (const int count = Signals::count(); std::exchange(heeded, count) != count) {
            const bool ends_matches = count > 1 || Signals::was_interrupted();
            ends_matches ? server->stop() : server->drain();
            context.console.err << (ends_matches ? "ending the matches\n"
                                                 : "making no new rooms, and waiting for the matches to end\n");
        }
        const auto now = std::chrono::duration_cast<Time>(std::chrono::steady_clock::now() - start);
        server->advance(now);
        for (const auto& [room, notice] : server->notices()) {
            context.console.err << formatted("{}{}{}\n", room, room.empty() ? "" : ": ", notice.text);
            if (!notice.report.empty())
                options.online.keep_report(context, notice,
                                           ++reports[std::chrono::floor<std::chrono::hours>(now).count()]);
        }
        for (const MatchResult& result : server->results()) print_result(context, result);
    }
    return Status::success;
}

}  // namespace

void add_serve(Parser& parser) {
    auto [command, options] = parser.add("serve", "Host many matches, in rooms that guests join by a code",
                                         "  fixstep serve arena.toml --listen [::]:7777 --record matches\n"
                                         "  fixstep serve arena.toml duel.toml --web 127.0.0.1:7778 --start-with 1",
                                         serve);
    ServerOptions& server = options.server;
    command.paths("SCENE", options.scenes, R"(A room plays the first, unless its code is "NAME/...")").required();
    add_hosting(command, server.match, server.listen, options.key_file);
    const Option web = command.text("--web", "ADDR:PORT", server.web,
                                    "Where to listen for WebSocket; without a certificate, only on loopback");
    command.path("--cert", options.certificate, "The certificate for WebSocket, in PEM").needs(web);
    command.path("--key", options.certificate_key, "Its private key").needs(web);
    command.text("--monitor", "ADDR:PORT", server.monitor,
                 "Where to answer /health and /metrics (default: where --web does)");
    command.text("--record", "FOLDER", options.online.recording.path, "Write a replay of each match");
    command.number<std::int64_t>("--ticks", server.match.ticks, 1, limits::log_ticks,
                                 "The longest that a match may be (default: no limit)");
    command.number<std::uint64_t>("--seed", options.seed, 0, UINT64_MAX,
                                  "The seed of every match (default: the scene's)");
    command.number<std::uint32_t>("--max-rooms", server.rooms, 1, 100'000,
                                  formatted("At one time (default: {})", server.rooms));
    command.number<std::uint32_t>("--max-connections", server.connections, 1, 1'000'000,
                                  formatted("At one time (default: {})", server.connections));
    command.number<std::uint32_t>(
        "--max-per-address", server.connections_per_address, 1, 1'000'000,
        formatted("Connections from one address, loopback aside (default: {})", server.connections_per_address));
    add_milliseconds(command, "--max-wait", server.longest_wait, std::chrono::seconds{1}, std::chrono::hours{24},
                     "Close a room whose match has not started after so long (default: 600000)");
    options.online.add_to(command, false);
}

}  // namespace fixstep::cli
