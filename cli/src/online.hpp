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
    /// From the option, or else from the environment.
    [[nodiscard]] std::string chosen_secret() const;
};

/// Plays a session to its end in real time, and prints how that went. `load` gives the log once the rules are known.
Status play_online(const Context& context, const OnlineOptions& options, Session& session, UdpTransport& transport,
                   const std::function<Result<Match>(const Rules&)>& load);

}  // namespace fixstep::cli
