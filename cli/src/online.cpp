#include "online.hpp"

#include <array>
#include <cstdlib>
#include <sstream>

#include <fixstep/core/hash.hpp>

#include <fixstep/core/format.hpp>
#include "net_options.hpp"
#include "phrases.hpp"
#include "signals.hpp"

namespace fixstep::cli {
namespace {

class OnlinePlay {
public:
    OnlinePlay(const Context& context, const OnlineOptions& options, Session& session)
        : context_(context), options_(options), session_(session), file_{"--record", options.recording.path} {}

    void run(UdpTransport& transport, const std::function<Result<Match>(const Rules&)>& load) {
        const auto start = std::chrono::steady_clock::now();
        const InputSource source = [&](std::int64_t tick, Inputs& inputs) {
            if (cursor_) cursor_->apply(tick, inputs);
        };
        while (session_.stage() != Session::Stage::ended) {
            if (session_.world() != nullptr && !match_ && status_) status_ = prepare(load);
            if (Signals::count() != 0 || !status_) session_.leave();
            transport.advance(session_, std::chrono::duration_cast<Time>(std::chrono::steady_clock::now() - start),
                              source);
            if (status_ && match_ && has_begun()) status_ = open_recording();
            for (const Notice& notice : session_.notices()) tell(notice);
            transport.wait(std::chrono::milliseconds{1});
        }
    }

    Status conclude() {
        if (const Result<> recorded = session_.recording_status(); status_ && !recorded)
            status_ = file_.blame(recorded.error());
        if (status_) status_ = file_.close();
        const Ending& ending = *session_.ending();
        if (!status_ || !match_)
            return context_.refuse(status_ ? Error::of("cannot join: " + ending.text) : status_.error());

        const std::int64_t ticks = session_.agreed_tick() - first_tick_;
        const std::string hash = format_hash(session_.agreed_hash());
        detail::JsonObject json;
        json.number("ticks", ticks)
            .text("hash", hash)
            .number("first_tick", first_tick_)
            .text("ending", name_of(ending.kind));
        add_stats(json, session_.stats());
        context_.console.out << (context_.json ? json.str()
                                               : formatted("{}\n{}, hash {}", stats_text(session_.stats()),
                                                           ticks_from(ticks, first_tick_), hash))
                             << '\n';
        const bool is_clean = ending.kind == Ending::Kind::finished || ending.kind == Ending::Kind::left;
        if (ending.kind != Ending::Kind::left && !ending.text.empty())
            context_.console.err << (ending.kind == Ending::Kind::dropped ? "this guest is out: "
                                                                          : "the match has ended: ")
                                 << ending.text << '\n';
        if (session_.stats().desyncs != 0 || ending.kind == Ending::Kind::desync) return Status::comparison_failed;
        return is_clean ? Status::success : Status::bad_input;
    }

private:
    /// Loads the input log and starts recording. Must run before the first input is sampled or any tick is agreed.
    Result<> prepare(const std::function<Result<Match>(const Rules&)>& load) {
        Result<Match> loaded = load(session_.world()->rules());
        if (!loaded) return loaded.error();
        if (Result<> possible = can_write(file_.path, file_.option, loaded->sources); !possible) return possible;
        cursor_.emplace(match_.emplace(std::move(*loaded)).log);
        first_tick_ = session_.agreed_tick();
        if (file_.wanted()) session_.record(recording_, options_.recording.chosen());
        const Result<> recorded = session_.recording_status();
        return recorded ? recorded : file_.blame(recorded.error());
    }

    [[nodiscard]] bool has_begun() const {
        return session_.agreed_tick() > first_tick_ ||
               (Signals::count() == 0 && session_.ending() && session_.ending()->kind == Ending::Kind::finished);
    }

    /// Until the match has begun, the recording is kept in memory, and a file of its name is left alone.
    Result<> open_recording() {
        if (!file_.wanted() || file_.stream.is_open()) return {};
        if (Result<> opened = open_all(std::array{&file_}, match_->sources); !opened) return opened;
        file_.stream << opening_.str() << std::flush;
        recording_.rdbuf(file_.stream.rdbuf());
        return file_.status();
    }

    void tell(const Notice& notice) const {
        context_.console.err << notice.text << '\n';
        options_.keep_report(context_, notice, session_.stats().desyncs);
    }

    const Context& context_;
    const OnlineOptions& options_;
    Session& session_;
    OutputFile file_;
    std::stringbuf opening_;
    std::ostream recording_{&opening_};
    std::optional<Match> match_;
    std::optional<InputLog::Cursor> cursor_;
    std::int64_t first_tick_ = 0;
    Result<> status_;
};

}  // namespace

void OnlineOptions::add_to(Command& command, bool records_one_match) {
    command.text("--secret", "TEXT", secret,
                 "What it takes to join (default: FIXSTEP_SECRET, which other users cannot see)");
    if (records_one_match) recording.add_to(command);
    command.text("--reports", "FOLDER", reports, "The folder for reports of desyncs (default: this one)");
}

void OnlineOptions::keep_report(const Context& context, const Notice& notice, std::uint64_t number) const {
    // A peer that desyncs again and again must not fill the disk.
    constexpr std::uint64_t most_reports = 10;
    if (notice.report.empty() || number > most_reports) return;
    const Result<std::string> path = save_report(reports, notice);
    context.console.err << (path ? formatted("wrote {}; \"fixstep explain\" looks for the cause", *path)
                                 : path.error().text())
                        << '\n';
}

void add_hosting(Command& command, HostOptions& terms, std::string& address, std::string& key_file) {
    command.text("--listen", "ADDR:PORT", address, formatted("Where to listen for UDP (default: {})", address));
    command.path("--host-key", key_file,
                 "Keeps the key that guests may pin; it is made if it is missing (default: a new key for each run)");
    add_terms(command, terms);
    command.number<std::uint32_t>("--start-with", terms.start_with, 1, limits::session_players,
                                  "Start once so many players are there; others may join later (default: all)");
    command.number<std::uint32_t>("--spectators", terms.spectators, 0, limits::spectators,
                                  "How many may watch (default: 16)");
    add_milliseconds(command, "--keep-slots", terms.keep_slots, {}, std::chrono::hours{24},
                     "How long a dropped player's slot is kept for that player (default: until the match ends)");
}

std::string with_port(const std::string& address, std::uint16_t port) {
    return formatted("{}:{}", address.substr(0, address.rfind(':')), port);
}

std::string OnlineOptions::chosen_secret() const {
    const char* inherited = std::getenv("FIXSTEP_SECRET");  // NOLINT(concurrency-mt-unsafe): there is one thread
    return secret.empty() && inherited != nullptr ? inherited : secret;
}

Status play_online(const Context& context, const OnlineOptions& options, Session& session, UdpTransport& transport,
                   const std::function<Result<Match>(const Rules&)>& load) {
    if (const Result<> possible = can_write(options.recording.path); !possible) return context.refuse(possible.error());
    OnlinePlay playing{context, options, session};
    playing.run(transport, load);
    return playing.conclude();
}

}  // namespace fixstep::cli
