#include <fixstep/scene/load.hpp>

#include "commands.hpp"
#include "online.hpp"
#include "signals.hpp"

namespace fixstep::cli {
namespace {

struct JoiningOptions {
    std::string address;
    std::optional<std::uint32_t> player;
    std::string room;
    std::string identity;
    std::string pin;
    MatchOptions match;
    OnlineOptions online;
};

Result<JoinOptions> expectations(const RulesBuilder& builder, const JoiningOptions& options) {
    JoinOptions join{.secret = options.online.chosen_secret(), .room = options.room};
    const Result<std::string> identity = options.identity.empty() ? std::string{} : load_identity(options.identity);
    if (!identity) return identity.error();
    join.identity = *identity;
    if (options.player) join.players.push_back(*options.player);
    // Check the input log before joining, so that its errors do not keep the other players waiting.
    const Error problems =
        options.match.inputs.empty() ? Error{} : problems_without_scene(builder, options.match.inputs);
    if (!problems.problems.empty()) return problems;
    if (options.match.scene.empty()) return join;
    const Result<Rules> rules = load_rules(builder, options.match.scene);
    if (!rules) return rules.error();
    join.scene = *rules;
    World{*rules, options.match.world}.save(join.setup.emplace());
    return join;
}

Status join(const Context& context, const JoiningOptions& options) {
    const Result<JoinOptions> expected = expectations(context.builder, options);
    Result<Session> session = expected ? Session::join(context.builder, *expected) : expected.error();
    Result<UdpTransport> transport = session ? UdpTransport::connect(options.address, options.pin) : session.error();
    if (!transport) return context.refuse(transport.error());
    const Signals signals{1};
    return play_online(context, options.online, *session, *transport,
                       [&](const Rules& rules) { return Match::load(rules, options.match, 0); });
}

}  // namespace

void add_join(Parser& parser) {
    auto [command, options] = parser.add("join", "Play or watch a match over UDP. The scene comes from the host",
                                         "  fixstep join 127.0.0.1:7777 --player 1 --inputs match.csv\n"
                                         "  fixstep join 127.0.0.1:7777 --record watched.fxr\n"
                                         "  fixstep join [::1]:7777 --room friday --player any",
                                         join);
    command.text("ADDRESS", "ADDR:PORT", options.address, "The host's").required();
    const auto read_player = [&target = options.player](const std::string& text) -> Result<> {
        const Result<std::uint32_t> slot =
            text == "any" ? any_player : whole_number<std::uint32_t>(text, 0, limits::session_players - 1);
        if (slot) target = *slot;
        return slot ? Result<>{} : Error::of(slot.error().text() + R"(, or "any")");
    };
    const Option player =
        command.value("--player", "N", read_player, R"(The slot to play, or "any" (default: only watch))");
    command.text("--room", "CODE", options.room, R"(The room of a server (default: "default"))");
    command.path(
        "--identity", options.identity,
        "What proves that a slot is this player's; it is made if it is missing (default: a file of the user's)");
    command.text("--pin", "FINGERPRINT", options.pin, "Talk only to a host that has this key");
    command.path("--inputs", options.match.inputs, "The input log, of which that player's rows are used").needs(player);
    const Option scene =
        command.path("--scene", options.match.scene, "Refuse a match that does not start from this scene");
    command
        .number<std::uint64_t>("--seed", options.match.world.seed, 0, UINT64_MAX,
                               "The seed that it must have (default: the scene's)")
        .needs(scene);
    options.online.add_to(command);
}

}  // namespace fixstep::cli
