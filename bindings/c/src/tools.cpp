// Input logs, and what the command makes of a replay.
#include <sstream>

#include <fixstep/replay/input_log.hpp>
#include <fixstep/replay/outputs.hpp>
#include <fixstep/replay/player.hpp>
#include <fixstep/replay/recorder.hpp>
#ifdef FIXSTEP_WITH_VIEWER
#include <fixstep/viewer/page.hpp>
#endif

#include "replay_handles.hpp"

struct fxs_input_log {
    fxs_input_log(fixstep::Rules own, std::string_view csv)
        : rules(std::move(own)), log(fixstep::c::value_of(fixstep::InputLog::parse(rules, csv, "the input log"))) {}

    fixstep::Rules rules;
    fixstep::InputLog log;
    fixstep::InputLog::Cursor cursor{log};
    std::optional<std::int64_t> last_tick;
};

namespace fixstep::c {
namespace {

TickRange range_of(std::int64_t from, std::int64_t to) {
    const auto unless_negative = [](std::int64_t tick) { return tick < 0 ? std::nullopt : std::optional{tick}; };
    return {unless_negative(from), unless_negative(to)};
}

template <class Write>
fxs_status written(fxs_bytes** bytes, Write write) {
    return create(bytes, [&] {
        std::ostringstream out;
        write(out);
        return fxs_bytes{std::move(out).str()};
    });
}

}  // namespace
}  // namespace fixstep::c

using namespace fixstep;
using namespace fixstep::c;

fxs_status fxs_input_log_parse(const fxs_rules* rules, const char* csv, fxs_input_log** log) {
    return create(log, [&] { return fxs_input_log{given(rules).rules, text(csv)}; });
}

fxs_status fxs_input_log_apply(fxs_input_log* log, int64_t tick, fxs_inputs* inputs) {
    return guard([&] {
        expect(given(inputs).inputs->rules().is_compatible_with(given(log).rules), "the inputs are of other rules");
        expect(tick > log->last_tick, "an input log is read forwards");
        log->cursor.apply(*(log->last_tick = tick), *inputs->inputs);
    });
}

void fxs_input_log_free(fxs_input_log* log) { release(log); }

fxs_status fxs_replay_page([[maybe_unused]] const fxs_game* game, [[maybe_unused]] const fxs_replay* replay,
                           [[maybe_unused]] const fxs_replay* other, [[maybe_unused]] int64_t from,
                           [[maybe_unused]] int64_t to, [[maybe_unused]] fxs_bytes** html) {
#ifdef FIXSTEP_WITH_VIEWER
    return create(html, [&] {
        PageOptions options{.range = range_of(from, to)};
        if (other != nullptr) options.other = other->replay;
        return fxs_bytes{value_of(make_page(given(game).sealed(), given(replay).replay, options)).html};
    });
#else
    return report(FXS_UNSUPPORTED, "this build has no viewer");
#endif
}

fxs_status fxs_replay_events(const fxs_game* game, const fxs_replay* replay, int64_t from, int64_t to,
                             fxs_bytes** lines) {
    return written(lines, [&](std::ostream& out) {
        const ReplayInfo& info = given(replay).replay.info();
        const std::int64_t first = from < 0 ? info.first_tick : from, last = to < 0 ? info.last_tick : to;
        expect(first <= last, "the range ends before it begins");
        ReplayPlayer player = value_of(ReplayPlayer::open(given(game).sealed(), replay->replay));
        value_of(player.seek(first));
        for (std::int64_t tick = first; tick < last; ++tick) {
            value_of(player.seek(tick + 1));
            expect(player.in_sync(), "this game does not simulate the replay as it was recorded", FXS_BAD_INPUT);
            write_events(out, player.world());
        }
    });
}

fxs_status fxs_replay_inputs(const fxs_replay* replay, int64_t from, int64_t to, fxs_bytes** csv) {
    return written(csv,
                   [&](std::ostream& out) { value_of(write_inputs(out, given(replay).replay, range_of(from, to))); });
}

fxs_status fxs_replay_cut(const fxs_game* game, const fxs_replay* replay, int64_t from, int64_t to, fxs_bytes** cut) {
    return written(cut, [&](std::ostream& out) {
        value_of(fixstep::cut(given(game).sealed(), given(replay).replay, range_of(from, to), out));
    });
}
