#include "metrics.hpp"

#include <fixstep/core/format.hpp>

namespace fixstep::detail {

void Metrics::add(const SessionStats& stats, std::int64_t agreed_ticks) {
    ticks += static_cast<std::uint64_t>(agreed_ticks);
    stalls += stats.stalls;
    substituted += stats.substituted;
    desyncs += stats.desyncs;
    bytes_sent += stats.bytes_sent;
    bytes_received += stats.bytes_received;
}

std::string Metrics::text() const {
    std::string lines;
    using Series = std::initializer_list<std::pair<std::string_view, std::uint64_t>>;
    const auto family = [&](std::string_view name, std::string_view help, Series series) {
        lines += formatted("# HELP fixstep_{0} {1}\n# TYPE fixstep_{0} {2}\n", name, help,
                           name.ends_with("_total") ? "counter" : "gauge");
        for (const auto& [labels, value] : series) lines += formatted("fixstep_{}{} {}\n", name, labels, value);
    };
    const auto single = [&](std::string_view name, std::string_view help, std::uint64_t value) {
        family(name, help, {{"", value}});
    };
    family("rooms", "Rooms that are open.",
           {{R"({state="waiting"})", rooms_waiting}, {R"({state="playing"})", rooms_playing}});
    family("connections", "Connections that are open.",
           {{R"({transport="udp"})", udp_connections}, {R"({transport="websocket"})", web_connections}});
    single("players", "Slots that a guest plays.", players);
    single("draining", "1 once the server makes no new rooms.", is_draining ? 1 : 0);
    single("rooms_opened_total", "Rooms that were made.", rooms_opened);
    single("matches_ended_total", "Matches that have ended, for any reason.", matches_ended);
    single("room_faults_total", "Rooms that a fault has ended.", room_faults);
    single("recording_failures_total", "Recordings that could not be written.", recording_failures);
    single("refusals_total", "Guests who were refused, or left before they had a slot.", refusals);
    single("wrong_secrets_total", "Guesses at the secret that were wrong.", wrong_secrets);
    single("players_dropped_total", "Players who left or were dropped.", players_dropped);
    single("ticks_total", "Ticks on which a room's peers have agreed.", ticks);
    single("stalls_total", "Ticks at which a room had to wait.", stalls);
    single("substituted_inputs_total", "Inputs that missed the deadline.", substituted);
    single("desyncs_total", "Desyncs that were found.", desyncs);
    single("sent_bytes_total", "Bytes that rooms have sent, before encryption.", bytes_sent);
    single("received_bytes_total", "Bytes that rooms have received, after decryption.", bytes_received);
    return lines;
}

}  // namespace fixstep::detail
