#include <fixstep/core/format.hpp>
#include "session/guest.hpp"
#include "session/host.hpp"

namespace fixstep {
namespace detail {
namespace {

Result<> within(const std::string& what, std::int64_t value, std::int64_t low, std::int64_t high) {
    if (value >= low && value <= high) return {};
    return Error::of(formatted("{} is {}, and a session takes {} to {}", what, value, low, high));
}

Result<> first_failure(std::initializer_list<Result<>> checks) {
    for (const Result<>& check : checks) {
        if (!check) return check;
    }
    return {};
}

Result<> check_secret(const std::string& secret) {
    return within("the secret's length", std::ssize(secret), 0, limits::secret_bytes);
}

std::int64_t in_milliseconds(Time time) { return std::chrono::floor<std::chrono::milliseconds>(time).count(); }

}  // namespace

void Participant::record(std::ostream& out, const RecordOptions& options) {
    require(recording_ == nullptr, "a session records once");
    recording_ = &out;
    record_options_ = options;
    if (play) play->record(out, options);
    if (play && ending) play->close();
}

void Participant::keep_past(Fixed seconds) {
    kept_seconds_ = seconds;
    if (play) play->keep_past(seconds);
}

void Participant::begin(World first, const SessionSettings& settings, std::vector<std::uint32_t> players,
                        bool is_host) {
    play = std::make_unique<LocalMatch>(std::move(first), settings, std::move(players), is_host, outputs);
    if (recording_ != nullptr) play->record(*recording_, record_options_);
    if (kept_seconds_) play->keep_past(*kept_seconds_);
}

void Participant::conclude(Ending how) {
    if (ending) return;
    ending = std::move(how);
    if (play) play->close();
}

}  // namespace detail

Session::Session(std::unique_ptr<detail::Participant> participant) : participant_(std::move(participant)) {}
Session::Session(Session&& other) noexcept = default;
Session& Session::operator=(Session&& other) noexcept = default;
Session::~Session() = default;

Result<Session> Session::host(World world, const HostOptions& options) {
    auto packed = std::make_shared<detail::PackedRules>(world.rules());
    return detail::SessionAccess::host(std::move(world), options, std::move(packed));
}

Result<Session> detail::SessionAccess::host(World world, const HostOptions& options,
                                            std::shared_ptr<PackedRules> packed) {
    const std::uint32_t slots = world.rules().settings().players;
    const Result<> fit = first_failure({
        within("the number of the scene's players", slots, 1, limits::session_players),
        check_players(options.players, slots),
        within("the delay", options.delay.value_or(0), 0, limits::input_delay),
        within("the window", options.window.value_or(0), 0, limits::rollback_window),
        within("the first tick", world.tick(), 0, last_session_tick / 2),
        within("the number of ticks", options.ticks.value_or(0), 0, last_session_tick / 2),
        within("the number of players to start with", options.start_with.value_or(slots), 0, slots),
        within("the number of spectators", options.spectators, 0, limits::spectators),
        within("the timeout, in ms,", in_milliseconds(options.timeout), in_milliseconds(limits::least_timeout),
               in_milliseconds(limits::timeout)),
        within("the deadline, in ms,", in_milliseconds(options.deadline.value_or(Time{})), 0,
               in_milliseconds(options.timeout)),
        within("the rate of commands", options.command_rate, limits::least_command_rate, limits::command_rate),
        check_secret(options.secret),
    });
    if (!fit) return fit.error();
    return Session{std::make_unique<Host>(std::move(world), options, std::move(packed))};
}

Result<Session> Session::join(RulesBuilder game, const JoinOptions& options) {
    using namespace detail;
    const Result<> fit = first_failure({
        options.players == std::vector{any_player} ? Result<>{}
                                                   : check_players(options.players, limits::session_players),
        check_secret(options.secret),
        within("the identity's length", std::ssize(options.identity), 0, limits::identity_bytes),
        within("the length of the room's code", std::ssize(options.room), 0, limits::room_bytes),
    });
    if (!fit) return fit.error();
    return Session{std::make_unique<Guest>(std::move(game), options)};
}

void Session::receive(Time now, PeerId from, std::span<const std::byte> packet) {
    participant_->receive(participant_->clock(now), from, packet);
}

void Session::advance(Time now, const InputSource& source) {
    detail::SessionOutputs& outputs = participant_->outputs;
    outputs.packets.clear();
    outputs.events.clear();
    outputs.corrections.clear();
    outputs.notices = std::exchange(participant_->refusals, {});
    participant_->advance(participant_->clock(now), source);
    for (const Packet& packet : outputs.packets) outputs.stats.bytes_sent += packet.bytes.size();
}

void Session::disconnect(PeerId peer) { participant_->disconnect(peer); }
void Session::leave() { participant_->wants_to_leave = true; }
void Session::record(std::ostream& out, const RecordOptions& options) { participant_->record(out, options); }
void Session::keep_past(Fixed seconds) { participant_->keep_past(seconds); }
std::optional<InstantReplay> Session::instant_replay(std::int64_t from) const {
    return participant_->play ? participant_->play->instant_replay(from) : std::nullopt;
}

std::span<const Packet> Session::packets() const { return participant_->outputs.packets; }
std::span<const GameEvent> Session::events() const { return participant_->outputs.events; }
std::span<const Correction> Session::corrections() const { return participant_->outputs.corrections; }
std::span<const Notice> Session::notices() const { return participant_->outputs.notices; }
const SessionStats& Session::stats() const { return participant_->outputs.stats; }
const std::optional<Ending>& Session::ending() const { return participant_->ending; }
bool Session::is_connected(PeerId peer) const { return participant_->is_connected(peer); }

std::vector<PlayerLink> Session::links() const { return participant_->links(); }
std::span<const std::uint32_t> Session::players() const {
    return participant_->play ? participant_->play->players() : std::span<const std::uint32_t>{};
}

const World* Session::world() const { return participant_->play ? &participant_->play->timeline().world() : nullptr; }
const World* Session::local_view() { return participant_->play ? &participant_->play->local_view() : nullptr; }
Session::ConfirmedView Session::confirmed_view() {
    return participant_->play ? participant_->play->confirmed_view() : ConfirmedView{};
}
Fixed Session::fraction() const { return participant_->play ? participant_->play->fraction() : 0; }
std::int64_t Session::confirmed_tick() const {
    return participant_->play ? participant_->play->timeline().confirmed() : 0;
}
std::int64_t Session::agreed_tick() const { return participant_->play ? participant_->play->timeline().agreed() : 0; }
std::uint64_t Session::agreed_hash() const {
    return participant_->play ? participant_->play->timeline().leading_to(agreed_tick()).hash : 0;
}
Result<> Session::recording_status() const {
    return participant_->play ? participant_->play->recording_status() : Result<>{};
}

Session::Stage Session::stage() const {
    if (ending()) return participant_->has_connections() ? Stage::ending : Stage::ended;
    if (!participant_->play) return Stage::connecting;
    return participant_->play->pacer().is_running() ? Stage::playing : Stage::waiting;
}

}  // namespace fixstep
