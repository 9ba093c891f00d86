#pragma once

#include <fixstep/net/udp.hpp>

#include "match.hpp"
#include "replay_options.hpp"

namespace fixstep::cli {

/// The options of `host`, `join` and `serve` alike.
struct OnlineOptions {
    std::string secret;
    RecordingOptions recording;
    std::string reports = ".";

    void add_to(Command& command, bool records_one_match = true);
    /// Saves the report of a desync, if the notice has one and `number`, which counts them from 1, is not too high.
    void keep_report(const Context& context, const Notice& notice, std::uint64_t number) const;
    /// Returns the secret from the option, or else from FIXSTEP_SECRET.
    [[nodiscard]] std::string chosen_secret() const;
};

/// Adds the options of `host` and `serve` alike.
void add_hosting(Command& command, HostOptions& terms, std::string& address, std::string& key_file);
/// Puts the port that was taken in the place of the one that was asked for, which may be 0.
std::string with_port(const std::string& address, std::uint16_t port);

/// Runs a session to its end in real time, and prints the outcome. `load` supplies the log once the rules are known.
/// It leaves the match once Signals has counted one.
Status play_online(const Context& context, const OnlineOptions& options, Session& session, UdpTransport& transport,
                   const std::function<Result<Match>(const Rules&)>& load);

}  // namespace fixstep::cli
