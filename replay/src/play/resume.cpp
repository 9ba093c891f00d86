#include <fixstep/core/format.hpp>
#include <fixstep/replay/player.hpp>

#include <fixstep/sim/internal/saved_state.hpp>
#include <fixstep/sim/internal/upgrade.hpp>
#include "play/playback.hpp"

namespace fixstep {

Result<World> resume_replay(const RulesBuilder& builder, const Replay& replay, std::int64_t tick,
                            const WorldOptions& options) {
    const Result<Rules> rules = replay.upgraded_rules(builder);
    const Result<detail::RecordedState> state = rules ? detail::state_at(builder, replay, tick) : rules.error();
    if (!state) return state.error();
    const detail::Preface& preface = detail::ReplayFile::of(replay).preface;
    const bool is_own = !preface.mismatch(builder);
    const Result<Snapshot> snapshot =
        is_own ? detail::SavedState::from_bytes(*rules, state->snapshot)
               : detail::upgrade_keyframe(*rules, preface.head.rules, *preface.glossary, state->snapshot);
    const auto refuse = [&](const std::string& cause) {
        return Error::at(replay.name(), 0, formatted("the keyframe of tick {} cannot be used: {}", tick, cause));
    };
    if (!snapshot) return refuse(snapshot.error().text());
    World world{*rules, options};
    require(world.restore(*snapshot), "a snapshot is of its own rules");
    if (world.tick() != tick) return refuse("it is of another tick");
    if (is_own && world.hash() != state->hash) return refuse("it does not have the recorded hash");
    return world;
}

}  // namespace fixstep
