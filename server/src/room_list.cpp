#include "room_list.hpp"

#include <stdexcept>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <fixstep/core/format.hpp>
#include <fixstep/core/internal/failure.hpp>

#include "session/participant.hpp"

namespace fixstep::detail {
namespace {

constexpr std::string_view default_code = "default";

/// Most of a world's memory is never touched, and costs nothing, unless it is laid over pages that an earlier world has
/// used. glibc keeps such pages until it is asked to give them back.
void return_free_pages() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

/// A code becomes a part of a file's name and of a log, so it holds nothing that means anything in either.
bool is_plain_word(std::string_view word) {
    const auto is_plain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-' || c == '_';
    };
    return !word.empty() && std::all_of(word.begin(), word.end(), is_plain);
}

/// Runs a room's code. Returns what it threw, or the requirement that it broke.
Result<> contained(const std::function<void()>& run) {
    const FailureHandler before = set_failure_handler([](std::string_view what, std::string_view subject) {
        throw std::logic_error{formatted("{}{}", what, subject)};
    });
    Result<> outcome;
    try {
        run();
    } catch (const std::exception& error) {
        outcome = Error::of(error.what());
    } catch (...) {
        outcome = Error::of("an exception of an unknown type");
    }
    set_failure_handler(before);
    return outcome;
}

}  // namespace

RoomList::RoomList(std::vector<ServedScene> scenes, const ServerOptions& options)
    : scenes_(std::move(scenes)), options_(options) {
    for (const ServedScene& scene : scenes_) packed_.push_back(std::make_shared<PackedRules>(scene.rules));
}

Result<> RoomList::check() const {
    if (scenes_.empty()) return Error::of("a server needs a scene");
    for (std::size_t i = 0; i < scenes_.size(); ++i) {
        const std::string& name = scenes_[i].name;
        if (!is_plain_word(name))
            return Error::of(
                formatted(R"(a scene's name has only letters, digits, "-" and "_", unlike {})", in_quotes(name)));
        if (std::count_if(scenes_.begin(), scenes_.end(),
                          [&](const ServedScene& other) { return other.name == name; }) > 1)
            return Error::of(formatted("two scenes are called {}", in_quotes(name)));
        if (const Result<Session> trial = host(i, World{scenes_[i].rules}); !trial)
            return scenes_.size() == 1
                       ? trial.error()
                       : Error::of(formatted("with the scene {}, {}", in_quotes(name), trial.error().text()));
    }
    return {};
}

Result<Session> RoomList::host(std::size_t scene, World world) const {
    HostOptions terms = options_.match;
    terms.players.clear();
    terms.authoritative = true;
    if (terms.start_with)
        terms.start_with = std::clamp(*terms.start_with, 1U, std::max(world.rules().settings().players, 1U));
    const bool is_as_served = world.rules().digest() == scenes_[scene].rules.digest();
    auto packed = is_as_served ? packed_[scene] : std::make_shared<PackedRules>(world.rules());
    return SessionAccess::host(std::move(world), terms, std::move(packed));
}

Result<std::size_t> RoomList::scene_for(std::string_view code, const Hello& hello) const {
    const std::size_t slash = code.find('/');
    const std::string_view name = slash == std::string_view::npos ? "" : code.substr(0, slash);
    if (!is_plain_word(code.substr(slash + 1)) || slash == 0)
        return Error::of(R"(a room's code is CODE or SCENE/CODE, where CODE has only letters, digits, "-" and "_")");
    for (std::size_t i = 0; i < scenes_.size(); ++i) {
        if (name.empty() ? !hello.scene || hello.scene == scenes_[i].rules.digest() : name == scenes_[i].name) return i;
    }
    return Error::of(name.empty() ? "the host plays another scene" : "the server has no scene " + in_quotes(name));
}

Result<Rooms::Id> RoomList::room_for(const Hello& hello) {
    const std::string code = hello.room.empty() ? std::string{default_code} : hello.room;
    for (const auto& [id, room] : rooms_) {
        if (room->is_open() && room->code() == code) return id;
    }
    const Result<std::size_t> scene = scene_for(code, hello);
    if (!scene) return scene.error();
    if (is_draining()) return Error::of("the server is shutting down, and makes no new rooms");
    if (rooms_.size() >= options_.rooms) return Error::of("the server has as many rooms as it may");
    const Rules& rules = scenes_[*scene].rules;
    const Id id = counts_.rooms_opened;
    const Result<> made = contained([&] {
        Session session = *host(*scene, options_.make_world ? options_.make_world(rules, code) : World{rules});
        rooms_.emplace(id, std::make_unique<Room>(code, scenes_[*scene], std::move(session), options_));
    });
    ++(made ? counts_.rooms_opened : counts_.room_faults);
    if (made) return id;
    notices.push_back({code, {.kind = Notice::Kind::refused, .text = "it could not be made: " + made.error().text()}});
    return Error::of("the room could not be made");
}

Session* RoomList::session(Id room) {
    const auto found = rooms_.find(room);
    return found != rooms_.end() ? &found->second->session() : nullptr;
}

void RoomList::note_refusal(const std::string& why) {
    ++counts_.refusals;
    notices.push_back({{}, {.kind = Notice::Kind::refused, .text = "a stranger is out: " + why}});
}

bool RoomList::advance_room(Time now, Id id, Room& room, Router& router) {
    const Result<> advanced = contained([&] { room.advance(now); });
    if (advanced) {
        router.send(room.session().packets());
        for (const Notice& notice : room.session().notices()) {
            counts_.refusals += notice.kind == Notice::Kind::refused ? 1 : 0;
            counts_.players_dropped += notice.kind == Notice::Kind::dropped ? 1 : 0;
            notices.push_back({room.code(), notice});
        }
    } else {
        ++counts_.room_faults;
        std::ignore = contained([&] {
            room.fail({Ending::Kind::dropped, "the room has failed: " + advanced.error().text()});
        });
        // What went wrong is for the server's log alone.
        router.evict(now, id, {Ending::Kind::dropped, "the room has failed"});
    }
    if (std::optional<MatchResult> result = room.take_result()) {
        ++counts_.matches_ended;
        counts_.recording_failures += result->recording_error.empty() ? 0U : 1U;
        results.push_back(std::move(*result));
    }
    return advanced && room.session().stage() != Session::Stage::ended;
}

void RoomList::advance(Time now, Router& router) {
    const std::size_t rooms_before = rooms_.size();
    for (auto entry = rooms_.begin(); entry != rooms_.end();) {
        Room& room = *entry->second;
        const bool stays = advance_room(now, entry->first, room, router);
        if (!stays) counts_.add(room.session().stats(), room.ticks());
        if (!stays)
            router.evict(now, entry->first, {Ending::Kind::dropped, "it has gone silent, and the match is over"});
        entry = stays ? std::next(entry) : rooms_.erase(entry);
    }
    if (rooms_.size() < rooms_before) return_free_pages();
}

void RoomList::drain(bool ends_matches) {
    counts_.is_draining = true;
    for (const auto& [id, room] : rooms_) {
        if (ends_matches || !room->has_started()) room->end();
    }
}

Metrics RoomList::metrics() const {
    Metrics all = counts_;
    for (const auto& [id, room] : rooms_) {
        all.add(room->session().stats(), room->ticks());
        if (!room->is_open()) continue;
        ++(room->has_started() ? all.rooms_playing : all.rooms_waiting);
        for (const PlayerLink& link : room->session().links())
            all.players += link.state == PlayerLink::State::connected ? 1 : 0;
    }
    return all;
}

}  // namespace fixstep::detail
