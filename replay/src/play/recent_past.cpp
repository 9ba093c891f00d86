#include "play/recent_past.hpp"

#include <algorithm>

namespace fixstep {

struct InstantReplay::State {
    explicit State(const Rules& rules) : world(rules), inputs(rules), schema(rules.tables()), bridge(schema, rules) {}

    World world;
    Inputs inputs;
    detail::InputSchema schema;
    detail::InputBridge bridge;
    std::deque<detail::RecentPast::Tick> ticks;  ///< Those that are yet to be played.
};

InstantReplay::InstantReplay(std::unique_ptr<State> state) : state_(std::move(state)) {}
InstantReplay::InstantReplay(InstantReplay&& other) noexcept = default;
InstantReplay& InstantReplay::operator=(InstantReplay&& other) noexcept = default;
InstantReplay::~InstantReplay() = default;

const World& InstantReplay::world() const { return state_->world; }
std::int64_t InstantReplay::last_tick() const { return state_->world.tick() + std::ssize(state_->ticks); }

bool InstantReplay::step() {
    State& state = *state_;
    if (state.ticks.empty()) return false;
    const detail::RecentPast::Tick& tick = state.ticks.front();
    require(static_cast<bool>(state.bridge.give_all(tick.inputs, state.inputs)),
            "inputs that were played can be played again");
    state.world.step(state.inputs);
    if (tick.is_break) require(state.world.restore(*tick.result), "a kept state is of its own rules");
    state.ticks.pop_front();
    return true;
}

namespace detail {

RecentPast::RecentPast(Rules rules, Fixed seconds, std::int64_t tick, const Snapshot& state)
    : rules_(std::move(rules)),
      interval_(std::max(rules_.settings().tick_rate / 4, 1U)),
      length_(rules_.ticks(max(seconds, 0)).count),
      first_tick_(tick),
      ticks_{{{}, std::make_shared<const Snapshot>(state)}} {}

void RecentPast::add(std::span<const PlayerInput> inputs, const Snapshot& result, bool is_break) {
    const bool keeps_state = wants_state() || is_break;
    ticks_.push_back(
        {{inputs.begin(), inputs.end()}, keeps_state ? std::make_shared<const Snapshot>(result) : nullptr, is_break});
    const std::int64_t spare = last_tick() - length_ - first_tick_;
    if (spare <= 0 || !ticks_[static_cast<std::size_t>(spare)].result) return;
    ticks_.erase(ticks_.begin(), ticks_.begin() + static_cast<std::ptrdiff_t>(spare));
    first_tick_ += spare;
}

InstantReplay RecentPast::replay(std::int64_t from, std::vector<Tick> later) const {
    auto first = ticks_.begin() + static_cast<std::ptrdiff_t>(std::clamp(from, first_tick_, last_tick()) - first_tick_);
    while (!first->result) --first;
    auto state = std::make_unique<InstantReplay::State>(rules_);
    require(state->world.restore(*first->result), "a kept state is of its own rules");
    state->ticks.assign(first + 1, ticks_.end());
    std::move(later.begin(), later.end(), std::back_inserter(state->ticks));
    InstantReplay replay{std::move(state)};
    while (replay.world().tick() < from && replay.step()) {
    }
    return replay;
}

}  // namespace detail
}  // namespace fixstep
