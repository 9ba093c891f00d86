#include "room.hpp"

#include <cerrno>
#include <ctime>

#include <fixstep/core/format.hpp>
#include <fixstep/io/files.hpp>

#include "file/source.hpp"
#include "session/participant.hpp"
#include "text/row_json.hpp"

namespace fixstep::detail {
namespace {

constexpr Time between_watches = std::chrono::milliseconds{100};

/// Such as "20270131-205959-CODE.fxr", by the time in UTC. No file has the name yet.
std::filesystem::path unused_name(const std::filesystem::path& folder, std::string code) {
    std::replace(code.begin(), code.end(), '/', '-');
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> time{};
    std::strftime(time.data(), time.size(), "%Y%m%d-%H%M%S", std::gmtime(&now));
    std::error_code unknown;
    for (int copy = 1;; ++copy) {
        std::filesystem::path path =
            folder / formatted("{}-{}{}.fxr", time.data(), code, copy == 1 ? "" : formatted(".{}", copy));
        if (!std::filesystem::exists(path, unknown)) return path;
    }
}

}  // namespace

Room::Room(std::string code, const ServedScene& scene, Session session, const ServerOptions& options)
    : scene_(scene),
      options_(options),
      session_(std::move(session)),
      first_tick_(session_.agreed_tick()),
      result_{std::move(code), scene.name} {}

void Room::start_recording() {
    if (options_.recordings.empty()) return;
    const std::filesystem::path path = unused_name(options_.recordings, code());
    errno = 0;
    file_.open(path, std::ios::binary);
    if (!file_) {
        result_.recording_error = formatted("{}: cannot write the file{}", io::display(path), system_cause());
        return;
    }
    result_.recording = path;
    session_.record(file_, options_.record);
}

void Room::watch_events() {
    for (const GameEvent& event : session_.events()) {
        if (event.status != GameEvent::Status::confirmed || event.type != "match_ended" || !result_.outcome.empty())
            continue;
        const World& world = *session_.world();
        result_.outcome =
            event_json(world, {world.rules().table(Role::event, event.type), event.row.data()}, event.tick);
        end();
    }
}

void Room::watch_players(Time now) {
    if (watched_at_ && now - *watched_at_ < between_watches) return;
    watched_at_ = now;
    const std::vector<PlayerLink> links = session_.links();
    const auto has = [&](PlayerLink::State state) {
        return std::any_of(links.begin(), links.end(), [&](const PlayerLink& link) { return link.state == state; });
    };
    const bool has_a_player =
        has(PlayerLink::State::connected) || (!has_started_ && SessionAccess::of(session_).awaits_a_player());
    abandoned_since_ = has_a_player ? std::nullopt : std::optional{abandoned_since_.value_or(now)};
    const bool is_deserted = abandoned_since_ && now - *abandoned_since_ >= options_.abandoned;
    const bool have_all_left = has_started_ ? abandoned_since_ && !has(PlayerLink::State::lost)
                                            : !SessionAccess::of(session_).has_connections();
    opened_at_ = opened_at_.value_or(now);
    if (is_deserted || have_all_left || (!has_started_ && now - *opened_at_ >= options_.longest_wait)) end();
}

// The clock starts before the first tick, so no tick is agreed in the call in which the match starts.
void Room::advance(Time now) {
    session_.advance(now, {});
    if (session_.stage() == Session::Stage::playing && !std::exchange(has_started_, true)) start_recording();
    watch_events();
    watch_players(now);
}

void Room::fail(const Ending& how) {
    result_.has_failed = true;
    SessionAccess::of(session_).conclude(how);
}

std::optional<MatchResult> Room::take_result() {
    if (!session_.ending() || !(has_started_ || result_.has_failed) || std::exchange(has_given_result_, true))
        return std::nullopt;
    result_.ending = *session_.ending();
    result_.ticks = ticks();
    result_.hash = session_.agreed_hash();
    if (file_.is_open()) {
        const Result<> status = session_.recording_status();
        file_.close();
        if (!status || !file_)
            result_.recording_error = formatted("{}: {}", io::display(result_.recording),
                                                status ? "cannot write the file" : status.error().text());
    }
    return result_;
}

}  // namespace fixstep::detail
