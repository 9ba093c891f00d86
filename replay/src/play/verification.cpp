#include "play/verification.hpp"

#include <algorithm>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/internal/saved_state.hpp>
#include "text/row_json.hpp"

namespace fixstep::detail {
namespace {

bool is_saved_as(const World& world, const Keyframe& keyframe) {
    Snapshot snapshot;
    world.save(snapshot);
    return SavedState::copy(snapshot) == keyframe.snapshot;
}

/// Compares the keyframe (`a`) with the world (`b`). Empty if the keyframe cannot be read.
std::vector<Difference> differences_from(const TickReader& reader, const World& world) {
    const Result<StateView> recorded = reader.view();
    return recorded ? compare(*recorded, {Glossary::of(world.rules()), world.tables()}) : std::vector<Difference>{};
}

std::optional<std::string> unlike_a_whole_match(const ReplayInfo& info, const Rules& scene, std::uint64_t seed) {
    if (info.scene != scene.digest()) return "it is of another scene";
    if (info.first_tick != 0) return formatted("it starts at tick {}, not at 0", info.first_tick);
    if (info.seed != seed) return formatted("its seed is {}, not {}", info.seed, seed);
    if (!info.complete) return "it was cut short";
    if (!info.breaks.empty()) return formatted("it has a break at tick {}", info.breaks.front());
    return std::nullopt;
}

Result<std::optional<std::string>> reason_to_reject(const Replay& replay, const VerifyOptions& options) {
    if (!options.scene) return {};
    const std::uint64_t seed = options.seed.value_or(options.scene->settings().seed.value);
    if (std::optional<std::string> reason = unlike_a_whole_match(replay.info(), *options.scene, seed)) return reason;
    if (!ReplayFile::of(replay).preface.glossary->is_true_to(*Glossary::of(*options.scene))) {
        return std::optional<std::string>{"its names, defaults or tuning are not the scene's"};
    }
    TickReader reader{ReplayFile::of(replay)};
    if (const Result<> started = reader.seek(0); !started) return started.error();
    const World fresh{*options.scene, {.seed = seed}};
    if (is_saved_as(fresh, *reader.keyframe())) return {};
    std::string reason = "its first state is not the scene's";
    if (const std::vector<Difference> found = differences_from(reader, fresh); !found.empty()) {
        const auto& [entity, field, recorded, own] = found.front();
        reason += formatted(": {}{} is {}, not {}", in_quotes(field), entity.empty() ? "" : " of " + in_quotes(entity),
                            in_quotes(recorded), in_quotes(own));
    }
    return std::optional{reason};
}

/// Simulates on to the next keyframe, if there is one, and compares it.
Result<> name_fields(Playback& playback, Verdict& verdict) {
    const TickReader& reader = playback.reader();
    while (reader.keyframe() == nullptr) {
        if (reader.tick() == playback.replay().info().last_tick) return {};
        if (Result<> stepped = playback.step(); !stepped) return stepped;
    }
    if (reader.keyframe()->is_break) return {};
    verdict.differences_tick = reader.tick();
    verdict.differences = differences_from(reader, playback.world());
    return {};
}

Result<> play_to(std::int64_t end, Playback& playback, Verdict& verdict) {
    const TickReader& reader = playback.reader();
    const World& world = playback.world();
    const TableId ending = world.rules().table(Role::event, "match_ended");
    while (true) {
        verdict.hash = world.hash();
        verdict.recorded_hash = reader.hash();
        if (verdict.hash != reader.hash() ||
            (reader.keyframe() != nullptr && !is_saved_as(world, *reader.keyframe()))) {
            verdict.first_bad_tick = reader.tick();
            return name_fields(playback, verdict);
        }
        for (const World::Event& event : world.all_events()) {
            if (event.table == ending && verdict.result.empty()) verdict.result = event_json(world, event);
        }
        if (reader.tick() == end) return {};
        if (Result<> stepped = playback.step(); !stepped) return stepped;
    }
}

}  // namespace

Result<Verification> Verification::prepare(const RulesBuilder& builder, const Replay& replay,
                                           const VerifyOptions& options) {
    Verification made{replay};
    if (const Result<> sound = replay.check(); !sound) return sound.error();
    if (const std::int64_t ticks = replay.info().ticks(); ticks > options.max_ticks.value_or(ticks)) {
        made.rejection_ = formatted("it has {} ticks, more than {}", ticks, *options.max_ticks);
        return made;
    }
    const ReplayFile& file = ReplayFile::of(replay);
    if (const Result<> same = file.expect_game(builder); !same) return same.error();
    const Result<std::optional<std::string>> rejection = reason_to_reject(replay, options);
    if (!rejection) return rejection.error();
    made.rejection_ = *rejection;
    if (made.rejection_) return made;

    const Result<Rules> rules = options.scene ? *options.scene : replay.rules(builder);
    if (!rules) return rules.error();
    if (const Result<> same = file.expect_settings(*rules); !same) return same.error();
    made.rules_ = *rules;
    return made;
}

std::size_t Verification::stretches() const {
    const ReplayInfo& info = replay_.info();
    if (rejection_) return 0;
    return info.keyframes.size() - (info.ticks() != 0 && info.keyframes.back() == info.last_tick ? 1 : 0);
}

Verification::Finding Verification::run(std::size_t stretch, std::unique_ptr<Playback>& playback) const {
    const ReplayFile& file = ReplayFile::of(replay_);
    if (!playback || &ReplayFile::of(playback->replay()) != &file) {
        playback = nullptr;
        playback = std::make_unique<Playback>(replay_, *rules_);
    }
    const std::vector<KeyframeIndex::Entry>& entries = file.index.entries;
    const std::int64_t end = stretch + 1 < entries.size() ? entries[stretch + 1].tick : file.index.last_tick;
    Finding finding{playback->reader().start(entries[stretch])};
    if (finding.status) finding.status = playback->restore();
    if (finding.status) finding.status = play_to(end, *playback, finding.verdict);
    return finding;
}

void Verification::add(std::size_t stretch, Finding finding) {
    if (!finding.verdict.result.empty() && stretch < result_stretch_) {
        result_ = finding.verdict.result;
        result_stretch_ = stretch;
    }
    const bool decides = finding.is_failure() ? !has_failed() || stretch < deciding_stretch_
                                              : !has_failed() && stretch >= deciding_stretch_;
    if (!decides) return;
    deciding_ = std::move(finding);
    deciding_stretch_ = stretch;
}

Result<Verdict> Verification::conclude() const {
    if (!deciding_.status) return deciding_.status.error();
    Verdict verdict = deciding_.verdict;
    verdict.replay = replay_.info();
    verdict.rejection = rejection_;
    verdict.result = verdict.ok() ? result_ : "";
    return verdict;
}

}  // namespace fixstep::detail
