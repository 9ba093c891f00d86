#pragma once

#include <fixstep/net/udp.hpp>

#include "match.hpp"
#include "replay_options.hpp"

namespace fixstep::cli {

/// The options of `host` and `join` alike.
struct OnlineOptions {
    std::string secret;
    RecordingOptions recording;
    std::string reports = ".";

    void add_to(Command& command);
    /// Returns the secret from the option, or else from FIXSTEP_SECRET.
    [[nodiscard]] std::string chosen_secret() const;
};

/// Runs a session to its end in real time, and prints the outcome. `load` supplies the log once the rules are known.
Status play_online(const Context& context, const OnlineOptions& options, Session& session, UdpTransport& transport,
                   const std::function<Result<Match>(const Rules&)>& load);

}  // namespace fixstep::cli
