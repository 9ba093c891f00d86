#include "net_options.hpp"

#include <array>

#include <fixstep/io/files.hpp>

#include <fixstep/core/format.hpp>
#include "output_files.hpp"
#include "phrases.hpp"

namespace fixstep::cli {

void add_terms(Command& command, HostOptions& terms) {
    command.number<std::uint32_t>("--delay", terms.delay, 0, limits::input_delay,
                                  formatted("Ticks of input delay (default: {})", terms.delay));
    command.number<std::uint32_t>(
        "--window", terms.window, 0, limits::rollback_window,
        formatted("Ticks that may be predicted; 0 is pure lockstep (default: {})", terms.window));
    add_milliseconds(command, "--deadline", terms.deadline, {}, limits::timeout,
                     "Replace an input that is so late (default: wait for it)");
    add_milliseconds(command, "--timeout", terms.timeout, limits::least_timeout, limits::timeout,
                     "Drop a peer after so much silence (default: 5000)");
}

void add_stats(detail::JsonObject& json, const SessionStats& stats) {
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
    return formatted("{}, {}, {}, {} sent", many(stats.rollbacks, "rollback"), many(stats.stalls, "stall"),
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
