#include "session/local_match.hpp"

#include <utility>

#include <fixstep/core/hash.hpp>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/internal/saved_state.hpp>

namespace fixstep::detail {
namespace {

/// One digest covers a whole batch of hashes, so a guest sends about one byte of hash per tick.
constexpr std::int64_t ticks_in_a_batch = 10;

std::string in_a_line(const Desync& desync) {
    std::string text = formatted("desync at tick {} between {} and {}", desync.tick, desync.a, desync.b);
    if (desync.fields.empty()) return text;
    const auto& [entity, field, a, b] = desync.fields.front();
    text += formatted(": {}{} is {} and {}", field, entity.empty() ? "" : " of " + in_quotes(entity), in_quotes(a),
                      in_quotes(b));
    return text + (desync.fields.size() == 1 ? "" : ", and more fields differ");
}

}  // namespace

LocalMatch::LocalMatch(World first, const SessionSettings& settings, std::vector<std::uint32_t> players, bool is_host,
                       SessionOutputs& outputs)
    : settings_(settings),
      players_(std::move(players)),
      outputs_(outputs),
      timeline_(std::move(first)),
      pacer_(timeline_.rules().settings().tick_rate),
      timing_(settings, pacer_),
      predicts_(!is_host || !players_.empty() || settings.window),
      keeps_time_(!is_host && (settings.deadline || !settings.delay || !settings.window)),
      ledger_(timeline_.head()),
      local_(timeline_.rules()),
      samples_(players_.size()),
      owed_(players_.size()),
      given_(players_.size()),
      frontier_(timeline_.head()) {
    if (!is_host) budget_.emplace(settings.command_rate, timeline_.rules().settings().tick_rate);
    past_.note(timeline_);
}

std::int64_t LocalMatch::longest_lag() const {
    return pacer_.ticks_in(2 * settings_.timeout) +
           2 * (std::int64_t{settings_.window.value_or(limits::rollback_window)} +
                settings_.delay.value_or(limits::rollback_window) + ticks_in_a_batch);
}

Result<> LocalMatch::check_commands() const {
    for (std::size_t i = 0; budget_ && i < owed_.size(); ++i) {
        if (Result<> fit = budget_->check_backlog(owed_[i]); !fit) return fit;
    }
    return {};
}

std::int64_t LocalMatch::last_to_sample() const {
    const std::int64_t reached = predicts_ ? frontier_ : timeline_.complete() + timing_.window();
    return (keeps_time_ ? pacer_.due() : std::min(pacer_.due(), reached)) + timing_.delay();
}

void LocalMatch::take_local_input(std::size_t place) {
    PlayerInput& input = samples_[place];
    timeline_.bridge().take(local_, players_[place], input);
    std::size_t room = most_waiting_command_bytes / 2;
    std::erase_if(given_[place], [&](const auto& earlier) { return earlier.first < timeline_.agreed(); });
    for (const auto& [tick, bytes] : given_[place]) room -= bytes;
    if (timeline_.says_absent(input)) {
        input.held = timeline_.absent().held;
        room = 0;
    }
    take_commands(owed_[place], input, room, budget_ ? &*budget_ : nullptr);
    if (!input.commands.empty()) given_[place].emplace_back(*next_sample_, command_bytes(input.commands));
}

void LocalMatch::sample(const InputSource& source, const Sampled& sampled) {
    for (; next_sample_ && *next_sample_ < end_ && *next_sample_ <= last_to_sample(); ++*next_sample_) {
        local_.clear_commands();
        if (source && !players_.empty()) source(*next_sample_, local_);
        if (budget_) budget_->refill();
        for (std::size_t place = 0; place < players_.size(); ++place) take_local_input(place);
        sampled(*next_sample_, samples_);
        is_view_current_ = false;
        sum_of_delays_ += timing_.delay();
        ++samples_taken_;
        constexpr std::int64_t parts = 1000;
        outputs_.stats.mean_delay = Fixed{sum_of_delays_ * parts / samples_taken_} / parts;
    }
}

void LocalMatch::prepare_to_undo(std::int64_t tick) {
    if (!shown_) shown_.emplace(timeline_.world());
    ledger_.roll_back(tick);
    history_.note_restore();
    is_view_current_ = false;
}

void LocalMatch::step() {
    const std::int64_t tick = timeline_.head();
    timeline_.step();
    history_.note_step(tick, timeline_.leading_to(tick).hash, timeline_.frame(tick).inputs);
    ledger_.note(timeline_.world());
    outputs_.stats.resimulated_ticks += tick < frontier_ ? 1 : 0;
    if (tick == frontier_ && tick % timeline_.rules().settings().tick_rate == 0)
        outputs_.stats.rollback_depth = std::exchange(deepest_rollback_, 0);
    frontier_ = std::max(frontier_, tick + 1);
    is_view_current_ = false;
}

void LocalMatch::note_corrections() {
    if (!shown_ || timeline_.head() < std::min(shown_->tick(), end_)) return;
    shown_->compare(EntityPositions{timeline_.world()}, outputs_.corrections);
    shown_.reset();
}

void LocalMatch::roll_back() {
    const std::int64_t tick = std::min(timeline_.first_wrong(), end_);
    deepest_rollback_ = std::max(deepest_rollback_, static_cast<std::uint32_t>(timeline_.head() - tick));
    outputs_.stats.rollback_depth = std::max(outputs_.stats.rollback_depth, deepest_rollback_);
    ++outputs_.stats.rollbacks;
    prepare_to_undo(tick);
    timeline_.roll_back(end_);
}

void LocalMatch::stall(Wait cause, std::int64_t tick) {
    wait_ = cause;
    // Waiting does not count as a stall for a late joiner that is still catching up.
    if (std::exchange(stalled_at_, tick) != tick && (next_sample_ || players_.empty())) ++outputs_.stats.stalls;
    if (!keeps_time_) pacer_.hold(tick);
}

void LocalMatch::run(const InputSource& source, const Sampled& sampled) {
    const std::uint32_t window = outputs_.stats.window = timing_.window();
    outputs_.stats.delay = timing_.delay();
    if (!pacer_.is_running()) return;
    wait_ = Wait::none;
    for (std::uint32_t steps = 0; wait_ == Wait::none; ++steps) {
        sample(source, sampled);
        if (timeline_.is_mispredicted() || timeline_.head() > end_) roll_back();
        note_corrections();
        const std::int64_t tick = timeline_.head(), horizon = timeline_.complete() + window;
        const bool is_due = tick < end_ && (tick <= pacer_.due() || tick < frontier_);
        if (!is_due || steps == window + limits::ticks_per_advance) break;
        if (!predicts_ && tick >= timeline_.complete()) {
            if (pacer_.due() < horizon) break;
            stall(Wait::input, horizon);
        } else if (tick >= horizon) {
            stall(Wait::input, tick);
        } else if (tick >= timeline_.agreed() + 2 * longest_lag()) {
            stall(Wait::agreement, tick);
        } else {
            step();
        }
    }
    ledger_.match(outputs_.events);
    ledger_.settle(timeline_.agreed(), false, outputs_.events);
}

const World& LocalMatch::local_view() {
    const std::int64_t last = std::min({next_sample_.value_or(0), timeline_.head() + timing_.delay(), end_});
    if (players_.empty() || last <= timeline_.head()) return timeline_.world();
    if (!view_) view_.emplace(timeline_.rules());
    if (!std::exchange(is_view_current_, true)) {
        require(view_->restore(timeline_.leading_to(timeline_.head()).state), "a frame's state is of its own rules");
        while (view_->tick() < last) timeline_.step_other(*view_);
    }
    return *view_;
}

Session::ConfirmedView LocalMatch::confirmed_view() {
    if (!playback_) playback_.emplace(timeline_);
    return playback_->view(timeline_, pacer_);
}

std::int64_t LocalMatch::batch_end(std::int64_t from) const {
    return std::min((from / ticks_in_a_batch + 1) * ticks_in_a_batch, end_);
}

std::optional<std::uint64_t> LocalMatch::batch_digest(std::int64_t from) const {
    if (from >= end_ || timeline_.confirmed() < batch_end(from)) return std::nullopt;
    Hasher hasher;
    for (std::int64_t tick = from; tick < batch_end(from); ++tick) hasher.add(timeline_.frame(tick).hash);
    return hasher.digest();
}

void LocalMatch::agree_one(bool is_break) {
    timeline_.agree();
    if (playback_) playback_->keep_up(timeline_);
    if (is_break) past_.clear();
    past_.note(timeline_);
    const Frame& frame = timeline_.leading_to(timeline_.agreed());
    if (recent_) recent_->add(frame.inputs, frame.state, is_break);
    if (!writer_) return;
    if (is_break) return writer_->add_break(frame.inputs, frame.hash, SavedState::bytes(frame.state));
    writer_->add_tick(frame.inputs, frame.hash);
    if (writer_->is_keyframe_due()) writer_->add_keyframe(SavedState::bytes(frame.state));
}

void LocalMatch::agree(std::int64_t tick) {
    while (timeline_.agreed() < tick) agree_one(false);
}

PeerStateDump LocalMatch::dump_state(std::string who) {
    const Frame& frame = timeline_.frame(timeline_.agreed());
    return {std::move(who), frame.hash, SavedState::copy(frame.state), timeline_.probe(),
            history_.encode(timeline_.schema(), timeline_.agreed())};
}

std::unique_ptr<World> LocalMatch::simulate_afresh() {
    auto fresh = std::make_unique<World>(timeline_.rules());
    require(fresh->restore(timeline_.leading_to(timeline_.agreed()).state), "a frame's state is of its own rules");
    timeline_.step_other(*fresh);
    return fresh;
}

Result<std::unique_ptr<World>> LocalMatch::adopt(std::span<const std::byte> state, std::uint64_t hash) const {
    const Result<Snapshot> snapshot = SavedState::from_bytes(timeline_.rules(), state);
    if (!snapshot) return snapshot.error();
    auto fresh = std::make_unique<World>(timeline_.rules());
    if (fresh->restore(*snapshot) && fresh->tick() == timeline_.agreed() + 1 && fresh->hash() == hash) return fresh;
    return Error::of("the state is not the one that was named");
}

void LocalMatch::report(PeerStateDump own, PeerStateDump other) {
    const std::span<const std::string> systems = timeline_.rules().systems();
    const DesyncEvidence evidence{{systems.begin(), systems.end()}, std::move(own), std::move(other)};
    const Desync desync = evidence.describe(timeline_.agreed() + 1, Glossary::of(timeline_.rules()));
    outputs_.notices.push_back(
        {Notice::Kind::desync, desync.tick, 0, in_a_line(desync), desync, past_.report(timeline_, evidence)});
    ++outputs_.stats.desyncs;
    has_reported_ = true;
}

void LocalMatch::heal(std::unique_ptr<World> fresh, bool is_adopted, bool is_break) {
    const std::int64_t tick = fresh->tick();
    // An adopted state comes without events, so this peer keeps its own events for that one tick.
    prepare_to_undo(is_adopted ? tick : tick - 1);
    ledger_.note(*fresh);
    timeline_.restart(std::move(fresh));
    agree_one(is_break);
    if (playback_) playback_->restart(timeline_);
    history_.clear();
    if (!std::exchange(has_reported_, false) && !is_break) return;
    const std::string at = formatted(" at tick {}", tick);
    outputs_.notices.push_back({is_break ? Notice::Kind::took_over : Notice::Kind::healed, tick, 0,
                                is_break ? formatted("healed{}, by taking one state for all", at)
                                         : formatted("healed{}, by simulating it afresh", at)});
}

void LocalMatch::record(std::ostream& out, const RecordOptions& options) {
    const Frame& first = timeline_.leading_to(timeline_.agreed());
    writer_ = std::make_unique<ReplayWriter>(out, Preface::of(timeline_.rules()), options, timeline_.agreed(),
                                             first.hash, SavedState::bytes(first.state));
}

void LocalMatch::keep_past(Fixed seconds) {
    if (recent_) return recent_->set_length(seconds);
    recent_.emplace(timeline_.rules(), seconds, timeline_.agreed(), timeline_.leading_to(timeline_.agreed()).state);
}

std::optional<InstantReplay> LocalMatch::instant_replay(std::int64_t from) const {
    if (!recent_) return std::nullopt;
    std::vector<RecentPast::Tick> later;
    for (std::int64_t tick = timeline_.agreed(); tick < timeline_.head(); ++tick)
        later.push_back({timeline_.frame(tick).inputs});
    return recent_->replay(from, std::move(later));
}

void LocalMatch::close() {
    ledger_.match(outputs_.events);
    ledger_.settle(timeline_.agreed(), true, outputs_.events);
    if (!writer_) return;
    writer_->add_keyframe(SavedState::bytes(timeline_.leading_to(timeline_.agreed()).state));
    writer_->finish();
}

}  // namespace fixstep::detail
