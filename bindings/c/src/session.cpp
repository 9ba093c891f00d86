#include "session_handle.hpp"
#include "text/row_json.hpp"

namespace fixstep::c {
namespace {

std::vector<std::uint32_t> slots_in(std::uint64_t bits) {
    std::vector<std::uint32_t> slots;
    for (; bits != 0; bits &= bits - 1) slots.push_back(static_cast<std::uint32_t>(std::countr_zero(bits)));
    return slots;
}

HostOptions terms_of(const fxs_host_options& given) {
    HostOptions options{.players = slots_in(given.players),
                        .heal = given.heal != 0,
                        .spectators = given.spectators,
                        .timeout = Time{given.timeout},
                        .authoritative = given.authoritative != 0};
    if (given.delay != FXS_ADAPTIVE) options.delay = given.delay;
    if (given.window != FXS_ADAPTIVE) options.window = given.window;
    if (given.ticks >= 0) options.ticks = given.ticks;
    if (given.deadline >= 0) options.deadline = Time{given.deadline};
    if (given.start_with >= 0) options.start_with = static_cast<std::uint32_t>(given.start_with);
    return options;
}

template <class T>
std::uint32_t count_of(std::span<const T> all) {
    return static_cast<std::uint32_t>(all.size());
}

fxs_status lend(fxs_session* session, fxs_world fxs_session::*which, const fxs_world** world) {
    return guard([&] {
        const bool is_there = given(session).session.world() != nullptr;
        if (is_there) given(world) = &(session->*which);
        return unless_absent(is_there);
    });
}

}  // namespace
}  // namespace fixstep::c

using namespace fixstep;
using namespace fixstep::c;

fxs_status fxs_host_defaults(fxs_host_options* options) {
    return guard([&] {
        const HostOptions usual;
        given(options) = {1, -1, -1, usual.timeout.count(), FXS_ADAPTIVE, FXS_ADAPTIVE, -1, usual.spectators, 1, 0};
    });
}

fxs_status fxs_session_host(const fxs_world* world, const fxs_host_options* options, const char* secret,
                            fxs_session** session) {
    return create(session, [&] {
        HostOptions terms = options != nullptr ? terms_of(*options) : HostOptions{};
        terms.secret = optional_text(secret);
        return fxs_session{value_of(Session::host(copy_of(world), terms), FXS_BAD_ARGUMENT), world->jobs};
    });
}

fxs_status fxs_session_join(const fxs_game* game, uint64_t players, const char* secret, const fxs_world* expected,
                            fxs_session** session) {
    const fxs_join_options options{.players = players, .secret = secret};
    return fxs_session_join_with(game, &options, expected, session);
}

fxs_status fxs_session_join_with(const fxs_game* game, const fxs_join_options* options, const fxs_world* expected,
                                 fxs_session** session) {
    return create(session, [&] {
        expect(given(options).players == 0 || options->any_player == 0, "ask for some slots or for any, not for both");
        JoinOptions terms{.players = options->any_player != 0 ? std::vector{any_player} : slots_in(options->players),
                          .secret = optional_text(options->secret),
                          .identity = optional_text(options->identity),
                          .room = optional_text(options->room)};
        if (expected != nullptr) {
            terms.scene = readable(expected).rules();
            between_ticks(expected).save(terms.setup.emplace());
        }
        return value_of(Session::join(given(game).sealed(), terms), FXS_BAD_ARGUMENT);
    });
}

void fxs_session_free(fxs_session* session) { release(session); }

fxs_status fxs_session_receive(fxs_session* session, int64_t now, uint64_t peer, const void* packet, size_t size) {
    return guard([&] { given(session).idle().receive(Time{now}, peer, bytes_at(packet, size)); });
}

fxs_status fxs_session_disconnect(fxs_session* session, uint64_t peer) {
    return guard([&] { given(session).session.disconnect(peer); });
}

fxs_status fxs_session_is_connected(const fxs_session* session, uint64_t peer, int32_t* is_connected) {
    return guard([&] { given(is_connected) = given(session).session.is_connected(peer) ? 1 : 0; });
}

fxs_status fxs_session_advance(fxs_session* session, int64_t now, fxs_input_source source, void* user) {
    return guard(
        [&] { given(session).advance([&](Session& own) { own.advance(Time{now}, source_of(source, user)); }); });
}

fxs_status fxs_session_leave(fxs_session* session) {
    return guard([&] { given(session).session.leave(); });
}

fxs_status fxs_session_record(fxs_session* session, const char* path) {
    return guard([&] {
        Session& own = given(session).idle();
        expect(!session->recording, "the session records already", FXS_REFUSED);
        session->recording = open_output(path);
        session->is_in_memory = path == nullptr;
        own.record(*session->recording);
        value_of(own.recording_status());
    });
}

fxs_status fxs_session_recording(const fxs_session* session, fxs_bytes** replay) {
    return create(replay, [&] {
        expect(given(session).is_in_memory, "the session does not record into memory", FXS_REFUSED);
        return fxs_bytes{static_cast<const std::ostringstream&>(*session->recording).str()};
    });
}

fxs_status fxs_session_players(const fxs_session* session, uint64_t* players) {
    return guard([&] {
        given(players) = 0;
        for (const std::uint32_t player : given(session).session.players()) *players |= std::uint64_t{1} << player;
    });
}

fxs_status fxs_session_link(const fxs_session* session, uint32_t player, fxs_link* link) {
    return guard([&] {
        const std::vector<PlayerLink> all = given(session).session.links();
        if (player >= all.size()) return unless_absent(false);
        const PlayerLink& own = all[player];
        given(link) = {own.round_trip.count(),
                       own.loss.raw(),
                       static_cast<std::int32_t>(own.state),
                       own.delay,
                       own.rollback_depth,
                       0};
        return unless_absent(true);
    });
}

fxs_status fxs_session_world(fxs_session* session, const fxs_world** world) {
    return lend(session, &fxs_session::world, world);
}
fxs_status fxs_session_local_view(fxs_session* session, const fxs_world** world) {
    return lend(session, &fxs_session::view, world);
}

fxs_status fxs_session_confirmed_view(fxs_session* session, const fxs_world** before, const fxs_world** after,
                                      fxs_fixed* share) {
    return guard([&] {
        const Session::ConfirmedView view = given(session).idle().confirmed_view();
        if (view.before == nullptr) return unless_absent(false);
        session->confirmed = view;
        given(before) = &session->before;
        given(after) = &session->after;
        given(share) = view.share.raw();
        return unless_absent(true);
    });
}

fxs_status fxs_session_keep_past(fxs_session* session, fxs_fixed seconds) {
    return guard([&] { given(session).idle().keep_past(Fixed::from_raw(seconds)); });
}

fxs_status fxs_session_instant_replay(fxs_session* session, int64_t from, fxs_instant_replay** replay) {
    return guard([&] { return hand_over(given(session).idle().instant_replay(from), replay); });
}

fxs_status fxs_session_describe(fxs_session* session, fxs_session_info* info) {
    return guard([&] {
        const Session& own = given(session).session;
        const SessionStats& stats = own.stats();
        if (const Result<> status = own.recording_status(); !status && session->recording_error.empty())
            session->recording_error = status.error().text();
        given(info) = {own.confirmed_tick(),
                       own.agreed_tick(),
                       own.agreed_hash(),
                       own.fraction().raw(),
                       stats.round_trip.count(),
                       stats.rollbacks,
                       stats.stalls,
                       stats.desyncs,
                       stats.bytes_sent,
                       stats.bytes_received,
                       stats.malformed + stats.repeated + stats.oversized + stats.far_future,
                       static_cast<std::int32_t>(own.stage()),
                       own.ending() ? static_cast<std::int32_t>(own.ending()->kind) : -1,
                       count_of(own.packets()),
                       count_of(own.events()),
                       count_of(own.corrections()),
                       count_of(own.notices()),
                       own.ending() ? own.ending()->text.c_str() : "",
                       session->recording_error.c_str()};
    });
}

fxs_status fxs_session_packet(const fxs_session* session, uint32_t place, fxs_packet* packet) {
    return guard([&] {
        const Packet& own = item_at(given(session).session.packets(), place);
        given(packet) = {own.to, own.bytes.data(), own.bytes.size()};
    });
}

fxs_status fxs_session_event(const fxs_session* session, uint32_t place, fxs_game_event* event) {
    return guard([&] {
        const GameEvent& own = item_at(given(session).session.events(), place);
        const TableId table = session->session.world()->rules().table(Role::event, own.type);
        given(event) = {own.id,      own.tick,       static_cast<std::int32_t>(own.status),
                        table.index, own.row.data(), own.row.size()};
    });
}

fxs_status fxs_session_event_json(const fxs_session* session, uint32_t place, fxs_bytes** line) {
    return create(line, [&] {
        const GameEvent& own = item_at(given(session).session.events(), place);
        const World& world = *session->session.world();
        return fxs_bytes{
            detail::event_json(world, {world.rules().table(Role::event, own.type), own.row.data()}, own.tick)};
    });
}

fxs_status fxs_session_correction(const fxs_session* session, uint32_t place, fxs_correction* correction) {
    return guard([&] {
        const Correction& own = item_at(given(session).session.corrections(), place);
        given(correction) = {to_c(own.before), to_c(own.after), to_c(own.from), to_c(own.to)};
    });
}

fxs_status fxs_session_notice(const fxs_session* session, uint32_t place, fxs_notice* notice) {
    return guard([&] {
        const Notice& own = item_at(given(session).session.notices(), place);
        given(notice) = {own.tick,          static_cast<std::int32_t>(own.kind),
                         own.player,        own.text.c_str(),
                         own.report.data(), own.report.size()};
    });
}
