#pragma once

#include <fixstep/net/outputs.hpp>

namespace fixstep::detail {

/// What a server counts. All are totals since it started, down to the gauges.
struct Metrics {
    std::uint64_t rooms_opened = 0;
    std::uint64_t matches_ended = 0;
    std::uint64_t room_faults = 0;
    std::uint64_t recording_failures = 0;
    std::uint64_t refusals = 0;
    std::uint64_t wrong_secrets = 0;
    std::uint64_t players_dropped = 0;
    std::uint64_t ticks = 0;
    std::uint64_t stalls = 0;
    std::uint64_t substituted = 0;
    std::uint64_t desyncs = 0;
    std::uint64_t bytes_sent = 0;
    std::uint64_t bytes_received = 0;

    // Gauges.
    std::uint64_t rooms_waiting = 0;
    std::uint64_t rooms_playing = 0;
    std::uint64_t players = 0;
    std::uint64_t udp_connections = 0;
    std::uint64_t web_connections = 0;
    bool is_draining = false;

    /// Adds what a session has counted.
    void add(const SessionStats& stats, std::int64_t agreed_ticks);
    /// In the text format of Prometheus.
    [[nodiscard]] std::string text() const;
};

}  // namespace fixstep::detail
