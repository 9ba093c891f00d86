#include "net_options.hpp"

#include <array>

#include <fixstep/io/files.hpp>

#include <fixstep/core/format.hpp>
#include "output_files.hpp"
#include "phrases.hpp"

namespace fixstep::cli {

void add_terms(Command& command, HostOptions& terms) {
    command.number<std::uint32_t>("--delay", terms.delay, 0, limits::input_delay,
                                  "Ticks of input delay (default: each player's follows that player's link)");
    command.number<std::uint32_t>("--window", terms.window, 0, limits::rollback_window,
                                  "Ticks that may be predicted; 0 is pure lockstep (default: it follows the link)");
    add_milliseconds(command, "--deadline", terms.deadline, {}, limits::timeout,
                     formatted("Replace an input that is so late (default: {})",
                               terms.deadline ? std::to_string(terms.deadline->count() / 1000) : "wait for it"));
    command.number<std::uint32_t>(
        "--command-rate", terms.command_rate, limits::least_command_rate, limits::command_rate,
        formatted("Bytes of commands that a guest may give in a second (default: {})", terms.command_rate));
    add_milliseconds(command, "--timeout", terms.timeout, limits::least_timeout, limits::timeout,
                     "Drop a peer after so much silence (default: 5000)");
}

namespace {

std::string in_tenths(Fixed value) { return formatted("{}.{}", round(value * 10) / 10, round(value * 10) % 10); }

Fixed mean_rollback(const SessionStats& stats) {
    return Fixed{
               static_cast<std::int64_t>(100 * stats.resimulated_ticks / std::max<std::uint64_t>(stats.rollbacks, 1))} /
           100;
}

}  // namespace

void add_stats(detail::JsonObject& json, const SessionStats& stats) {
    json.number("round_trip", stats.round_trip.count() / 1000).raw("loss", in_tenths(stats.loss * 100));
    json.raw("delay", in_tenths(stats.mean_delay))
        .number("window", stats.window)
        .raw("rollback_depth", in_tenths(mean_rollback(stats)));
    json.number("rollbacks", stats.rollbacks).number("stalls", stats.stalls).number("bytes_sent", stats.bytes_sent);
    json.number("bytes_received", stats.bytes_received).number("resimulated_ticks", stats.resimulated_ticks);
    json.number("substituted", stats.substituted).number("desyncs", stats.desyncs);
    detail::JsonObject dropped;
    dropped.number("malformed", stats.malformed)
        .number("repeated", stats.repeated)
        .number("oversized", stats.oversized);
    json.raw("dropped_packets", dropped.number("far_future", stats.far_future).str());
}

std::string stats_text(const SessionStats& stats) {
    const auto many = [](std::uint64_t count, std::string_view noun) {
        return counted(static_cast<std::int64_t>(count), noun);
    };
    return formatted("round trip {} ms, loss {}%, delay {}, {} of depth {}, {}, {}, {} sent",
                     stats.round_trip.count() / 1000, in_tenths(stats.loss * 100), in_tenths(stats.mean_delay),
                     many(stats.rollbacks, "rollback"), in_tenths(mean_rollback(stats)), many(stats.stalls, "stall"),
                     many(stats.desyncs, "desync"), many(stats.bytes_sent, "byte"));
}

std::string_view name_of(Ending::Kind kind) {
    constexpr auto names =
        std::to_array<std::string_view>({"finished", "left", "refused", "dropped", "host_lost", "desync"});
    return names[static_cast<std::size_t>(kind)];
}

Result<std::string> save_report(const std::string& folder, const Notice& notice) {
    std::error_code unknown;
    std::filesystem::create_directories(folder, unknown);
    std::filesystem::path path;
    for (int copy = 1; copy == 1 || std::filesystem::exists(path, unknown); ++copy) {
        path = std::filesystem::path{folder} /
               formatted("desync-{}{}.fxr", notice.tick, copy == 1 ? "" : formatted("-{}", copy));
    }
    OutputFile file{"--reports", io::display(path)};
    if (const Result<> opened = open_all(std::array{&file}, {}); !opened) return opened.error();
    file.stream.write(reinterpret_cast<const char*>(notice.report.data()), std::ssize(notice.report));
    if (const Result<> closed = file.close(); !closed) return closed.error();
    return file.path;
}

}  // namespace fixstep::cli
