#include <fixstep/net/explain.hpp>
#include <fixstep/replay/diff.hpp>
#include <fixstep/replay/player.hpp>
#include <fixstep/replay/recorder.hpp>
#include <fixstep/replay/sync_test.hpp>
#include <fixstep/replay/verify.hpp>

#include "output.hpp"
#include "replay_handles.hpp"

using namespace fixstep;
using namespace fixstep::c;

struct fxs_recorder {
    fxs_recorder(World first, std::shared_ptr<Jobs> borrowed, const char* path)
        : jobs(std::move(borrowed)),
          out(open_output(path)),
          is_in_memory(path == nullptr),
          recorder(value_of(Recorder::start(std::move(first), *out))) {}

    std::shared_ptr<Jobs> jobs;
    std::unique_ptr<std::ostream> out;
    bool is_in_memory;
    Recorder recorder;
    bool is_finished = false;
    fxs_world world{.lent = [this] { return &recorder.world(); }};
};

struct fxs_player {
    explicit fxs_player(ReplayPlayer opened) : player(std::move(opened)) {}

    ReplayPlayer player;
    fxs_world world{.lent = [this] { return &player.world(); }};
};

struct fxs_report {
    bool ok;
    std::optional<std::int64_t> first_bad_tick;
    std::optional<std::int64_t> fields_tick;
    std::vector<Difference> fields;
    std::uint64_t hash = 0;
    std::string text;
    std::optional<std::int64_t> first_input_difference;
};

fxs_status fxs_recorder_start(const fxs_world* world, const char* path, fxs_recorder** recorder) {
    return create(recorder, [&] { return fxs_recorder{copy_of(world), given(world).jobs, path}; });
}

fxs_status fxs_recorder_step(fxs_recorder* recorder, const fxs_inputs* inputs) {
    return guard([&] {
        expect(!given(recorder).is_finished, "the recorder has finished", FXS_REFUSED);
        value_of(recorder->recorder.step(inputs_for(recorder->recorder.world(), inputs)));
    });
}

fxs_status fxs_recorder_world(fxs_recorder* recorder, const fxs_world** world) {
    return guard([&] { given(world) = &given(recorder).world; });
}

fxs_status fxs_recorder_finish(fxs_recorder* recorder, fxs_bytes** replay) {
    return guard([&] {
        between_ticks(&given(recorder).world);
        expect(!std::exchange(recorder->is_finished, true), "the recorder has finished", FXS_REFUSED);
        value_of(recorder->recorder.finish());
        if (replay != nullptr)
            *replay =
                new fxs_bytes{recorder->is_in_memory ? static_cast<std::ostringstream&>(*recorder->out).str() : ""};
    });
}

fxs_status fxs_recorder_keep_past(fxs_recorder* recorder, fxs_fixed seconds) {
    return guard([&] {
        between_ticks(&given(recorder).world);
        recorder->recorder.keep_past(Fixed::from_raw(seconds));
    });
}

fxs_status fxs_recorder_instant_replay(const fxs_recorder* recorder, int64_t from, fxs_instant_replay** replay) {
    return guard([&] {
        between_ticks(&given(recorder).world);
        return hand_over(recorder->recorder.instant_replay(from), replay);
    });
}

fxs_status fxs_instant_replay_world(fxs_instant_replay* replay, const fxs_world** world) {
    return guard([&] { given(world) = &given(replay).world; });
}

fxs_status fxs_instant_replay_step(fxs_instant_replay* replay) {
    return guard([&] {
        between_ticks(&given(replay).world);
        return unless_absent(replay->replay.step());
    });
}

void fxs_instant_replay_free(fxs_instant_replay* replay) { release(replay); }

void fxs_recorder_free(fxs_recorder* recorder) { release(recorder); }

fxs_status fxs_replay_open(const char* path, fxs_replay** replay) {
    return create(replay, [&] { return fxs_replay{value_of(Replay::open(path_of(path)))}; });
}

fxs_status fxs_replay_from_bytes(const void* bytes, size_t size, fxs_replay** replay) {
    return create(replay, [&] {
        const std::span<const std::byte> all = bytes_at(bytes, size);
        return fxs_replay{value_of(Replay::from_bytes({all.begin(), all.end()}, ""))};
    });
}

void fxs_replay_free(fxs_replay* replay) { release(replay); }

fxs_status fxs_replay_describe(const fxs_replay* replay, fxs_replay_info* info) {
    return guard([&] {
        const ReplayInfo& own = given(replay).replay.info();
        given(info) = {own.first_tick,
                       own.last_tick,
                       own.seed,
                       own.scene,
                       own.tick_rate,
                       own.players,
                       own.complete ? 1U : 0U,
                       static_cast<std::uint32_t>(own.breaks.size())};
    });
}

fxs_status fxs_rules_from_replay(const fxs_game* game, const fxs_replay* replay, fxs_rules** rules) {
    return create(rules, [&] { return value_of(given(replay).replay.upgraded_rules(given(game).sealed())); });
}

fxs_status fxs_world_from_replay(const fxs_game* game, const fxs_replay* replay, int64_t tick, fxs_world** world) {
    return create(world, [&] {
        auto owned = std::make_unique<World>(value_of(resume_replay(given(game).sealed(), given(replay).replay, tick)));
        return fxs_world{.changeable = owned.get(), .owned = std::move(owned)};
    });
}

fxs_status fxs_player_open(const fxs_game* game, const fxs_replay* replay, fxs_player** player) {
    return create(player, [&] { return value_of(ReplayPlayer::open(given(game).sealed(), given(replay).replay)); });
}

fxs_status fxs_player_seek(fxs_player* player, int64_t tick, int32_t* in_sync) {
    return guard([&] {
        between_ticks(&given(player).world);
        value_of(player->player.seek(tick));
        if (in_sync != nullptr) *in_sync = player->player.in_sync() ? 1 : 0;
    });
}

fxs_status fxs_player_world(fxs_player* player, const fxs_world** world) {
    return guard([&] { given(world) = &given(player).world; });
}

void fxs_player_free(fxs_player* player) { release(player); }

fxs_status fxs_verify(const fxs_game* game, const fxs_replay* replay, const fxs_rules* scene, const uint64_t* seed,
                      fxs_report** report) {
    return create(report, [&] {
        VerifyOptions options;
        if (scene != nullptr) options.scene = scene->rules;
        if (seed != nullptr) options.seed = *seed;
        const Verdict found = value_of(verify(given(game).sealed(), given(replay).replay, options));
        return fxs_report{found.ok(),        found.first_bad_tick, found.differences_tick,
                          found.differences, found.hash,           found.rejection.value_or(found.result)};
    });
}

fxs_status fxs_diff(const fxs_game* game, const fxs_replay* a, const fxs_replay* b, fxs_report** report) {
    return create(report, [&] {
        for (const fxs_replay* replay : {a, b}) value_of(given(replay).replay.check());
        const ReplayDiff found = value_of(diff(given(game).sealed(), a->replay, b->replay));
        return fxs_report{found.same, found.first_state_difference, found.fields_tick, found.fields, 0,
                          "",         found.first_input_difference};
    });
}

fxs_status fxs_sync_test(const fxs_rules* rules, fxs_input_source source, void* user, int64_t ticks, int64_t window,
                         fxs_report** report) {
    return create(report, [&] {
        expect(ticks >= 0, "the number of ticks is negative");
        const SyncReport found =
            value_of(sync_test(given(rules).rules, source_of(source, user), ticks, window), FXS_BAD_ARGUMENT);
        return fxs_report{!found.first_bad_tick, found.first_bad_tick, found.first_bad_tick, found.differences,
                          found.hash};
    });
}

fxs_status fxs_explain(const fxs_game* game, const fxs_replay* desync, fxs_report** report) {
    return create(report, [&] {
        const Explanation found = value_of(explain(given(game).sealed(), given(desync).replay));
        return fxs_report{false, found.desync.tick, found.desync.tick, found.desync.fields, 0, found.system};
    });
}

fxs_status fxs_report_describe(const fxs_report* report, fxs_report_info* info) {
    return guard([&] {
        const fxs_report& own = given(report);
        given(info) = {own.first_bad_tick.value_or(-1),
                       own.first_input_difference.value_or(-1),
                       own.fields_tick.value_or(-1),
                       own.hash,
                       own.ok ? 1U : 0U,
                       static_cast<std::uint32_t>(own.fields.size()),
                       own.text.c_str()};
    });
}

fxs_status fxs_report_field(const fxs_report* report, uint32_t place, fxs_difference* difference) {
    return guard([&] {
        const auto& found = item_at<Difference>(given(report).fields, place);
        given(difference) = {found.entity.c_str(), found.field.c_str(), found.a.c_str(), found.b.c_str()};
    });
}

void fxs_report_free(fxs_report* report) { delete report; }
