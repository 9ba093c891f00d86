#include <fixstep/replay/recorder.hpp>

#include <fixstep/sim/internal/saved_state.hpp>
#include "file/writer.hpp"
#include "play/recent_past.hpp"

namespace fixstep {

struct Recorder::State {
    State(World recorded, std::ostream& out, const RecordOptions& options)
        : world(std::move(recorded)),
          writer(out, detail::Preface::of(world.rules()), options, world.tick(), world.hash(), saved()),
          bridge(writer.schema(), world.rules()),
          inputs(world.rules().settings().players) {}

    std::span<const std::byte> saved() {
        world.save(snapshot);
        return detail::SavedState::bytes(snapshot);
    }

    World world;
    Snapshot snapshot;
    detail::ReplayWriter writer;
    detail::InputBridge bridge;
    std::vector<detail::PlayerInput> inputs;
    std::optional<detail::RecentPast> past;
    bool finished = false;
};

Recorder::Recorder(std::unique_ptr<State> state) : state_(std::move(state)) {}
Recorder::Recorder(Recorder&& other) noexcept = default;
Recorder& Recorder::operator=(Recorder&& other) noexcept = default;
Recorder::~Recorder() = default;

Result<Recorder> Recorder::start(World world, std::ostream& out, const RecordOptions& options) {
    auto state = std::make_unique<State>(std::move(world), out, options);
    if (!state->writer.status()) return state->writer.status().error();
    return Recorder{std::move(state)};
}

const World& Recorder::world() const { return state_->world; }

Result<> Recorder::step(const Inputs& inputs) {
    State& state = *state_;
    require(!state.finished, "a recorder is not stepped after it has finished");
    state.world.step(inputs);
    for (std::uint32_t player = 0; player < state.inputs.size(); ++player)
        state.bridge.take(inputs, player, state.inputs[player]);
    state.writer.add_tick(state.inputs, state.world.hash());
    if (state.writer.is_keyframe_due()) state.writer.add_keyframe(state.saved());
    if (state.past && state.past->wants_state()) state.world.save(state.snapshot);
    if (state.past) state.past->add(state.inputs, state.snapshot);
    return state.writer.status();
}

void Recorder::keep_past(Fixed seconds) {
    if (state_->past) return state_->past->set_length(seconds);
    state_->world.save(state_->snapshot);
    state_->past.emplace(state_->world.rules(), seconds, state_->world.tick(), state_->snapshot);
}

std::optional<InstantReplay> Recorder::instant_replay(std::int64_t from) const {
    return state_->past ? std::optional{state_->past->replay(from)} : std::nullopt;
}

Result<> Recorder::finish() {
    require(!state_->finished, "a recorder finishes once");
    state_->finished = true;
    state_->writer.add_keyframe(state_->saved());
    state_->writer.finish();
    return state_->writer.status();
}

}  // namespace fixstep
