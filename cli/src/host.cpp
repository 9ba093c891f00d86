#include <fixstep/core/format.hpp>
#include "commands.hpp"
#include "net_options.hpp"
#include "online.hpp"
#include "signals.hpp"

namespace fixstep::cli {
namespace {

struct HostingOptions {
    MatchOptions match;
    OnlineOptions online;
    HostOptions terms;
    std::string address = "127.0.0.1:7777";
    std::string key_file;
    bool without_healing = false;
};

Status host(const Context& context, const HostingOptions& options) {
    Result<Match> match = Match::load(context.builder, options.match);
    if (!match) return context.refuse(match.error());
    HostOptions terms = options.terms;
    terms.ticks = match->ticks;
    terms.heal = !options.without_healing;
    terms.secret = options.online.chosen_secret();
    Result<Session> session = Session::host(World{match->rules, options.match.world}, terms);
    Result<UdpTransport> transport =
        session ? UdpTransport::listen(options.address, options.key_file) : session.error();
    if (!transport) return context.refuse(transport.error());
    const Signals signals{1};
    context.console.err << formatted("listening on {}\nthe host's key is {}\n",
                                     with_port(options.address, transport->port()), transport->fingerprint());
    return play_online(context, options.online, *session, *transport, [&](const Rules&) { return std::move(match); });
}

}  // namespace

void add_host(Parser& parser) {
    auto [command, options] =
        parser.add("host", "Play player 0 of a match over UDP, once the others have joined",
                   "  fixstep host arena.toml --inputs match.csv --ticks 3600 --record match.fxr\n"
                   "  fixstep host arena.toml --listen 0.0.0.0:7777 --secret plums --ticks 3600",
                   host);
    options.match.add_sources(command);
    options.match.add_simulation(command);
    add_hosting(command, options.terms, options.address, options.key_file);
    command.flag("--no-heal", options.without_healing, "End the match at a desync");
    options.online.add_to(command);
}

}  // namespace fixstep::cli
