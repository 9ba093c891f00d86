#pragma once

#include <fixstep/net/session.hpp>

#include "desync/history.hpp"
#include "desync/report.hpp"
#include "file/writer.hpp"
#include "play/recent_past.hpp"
#include "session/commands.hpp"
#include "session/timing.hpp"
#include "timeline/confirmed_playback.hpp"
#include "timeline/entity_positions.hpp"
#include "timeline/event_ledger.hpp"

namespace fixstep::detail {

/// Everything that a session reports to the game.
struct SessionOutputs {
    std::vector<Packet> packets;
    std::vector<GameEvent> events;
    std::vector<Correction> corrections;
    std::vector<Notice> notices;
    SessionStats stats;
};

/// The match as one peer, host or guest, simulates it: turns inputs into states, events and a recording. It knows
/// nothing of other peers.
class LocalMatch {
public:
    /// A callback that receives the local players' inputs for a tick.
    using Sampled = std::function<void(std::int64_t tick, std::span<const PlayerInput>)>;

    LocalMatch(World first, const SessionSettings& settings, std::vector<std::uint32_t> players, bool is_host,
               SessionOutputs& outputs);

    [[nodiscard]] const SessionSettings& settings() const { return settings_; }
    [[nodiscard]] Timeline& timeline() { return timeline_; }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] Pacer& pacer() { return pacer_; }
    [[nodiscard]] const Pacer& pacer() const { return pacer_; }
    [[nodiscard]] Timing& timing() { return timing_; }
    [[nodiscard]] std::span<const std::uint32_t> players() const { return players_; }
    /// How many ticks the simulation may run ahead of the agreed tick before the host drops the guest that lags.
    [[nodiscard]] std::int64_t longest_lag() const;

    /// Starts sampling the game's local inputs at `tick`.
    void take_seat(std::int64_t tick) { next_sample_ = tick; }
    [[nodiscard]] std::optional<std::int64_t> next_sample() const { return next_sample_; }
    /// Sets the tick of the final state. The end can only move earlier.
    void end_at(std::int64_t tick) { end_ = std::min(end_, tick); }
    [[nodiscard]] std::int64_t end() const { return end_; }

    /// Rolls back if a prediction was wrong, then samples inputs and simulates the ticks that are due.
    void run(const InputSource& source, const Sampled& sampled);
    /// Whether the last run() stopped at a tick that was due but had to wait.
    [[nodiscard]] bool is_stalled() const { return wait_ != Wait::none; }
    /// Whether that was for an input, and not for the peers' hashes.
    [[nodiscard]] bool awaits_input() const { return wait_ == Wait::input; }
    /// Fails if the local players have given more commands than can ever be sent.
    [[nodiscard]] Result<> check_commands() const;
    [[nodiscard]] Fixed fraction() const { return is_stalled() ? 1 - Fixed::unit() : pacer_.fraction(); }
    const World& local_view();
    Session::ConfirmedView confirmed_view();

    // Hashes are compared in batches. A batch covers the states after `from`, up to and including batch_end(from).
    [[nodiscard]] std::int64_t batch_end(std::int64_t from) const;
    /// Returns nullopt until the whole batch is confirmed.
    [[nodiscard]] std::optional<std::uint64_t> batch_digest(std::int64_t from) const;
    /// Marks the states up to `tick`, which must be confirmed, as agreed by all peers.
    void agree(std::int64_t tick);

    // Desync handling. "The tick" below is timeline().agreed(), whose resulting state differs between peers.
    void freeze_history() { history_.freeze(); }
    /// Returns this peer's state dump. Re-simulates the tick in the live world, to get a digest per system.
    [[nodiscard]] PeerStateDump dump_state(std::string who);
    /// Returns a new world that has re-simulated the tick from the agreed state.
    [[nodiscard]] std::unique_ptr<World> simulate_afresh();
    /// Returns a new world holding another peer's state. Fails unless that state follows the tick and has this hash.
    [[nodiscard]] Result<std::unique_ptr<World>> adopt(std::span<const std::byte> state, std::uint64_t hash) const;
    void report(PeerStateDump own, PeerStateDump other);
    /// Takes the state of `fresh` as agreed. All later ticks are then re-simulated in that world.
    void heal(std::unique_ptr<World> fresh, bool is_adopted, bool is_break);

    void record(std::ostream& out, const RecordOptions& options);
    [[nodiscard]] Result<> recording_status() const { return writer_ ? writer_->status() : Result<>{}; }
    void keep_past(Fixed seconds);
    [[nodiscard]] std::optional<InstantReplay> instant_replay(std::int64_t from) const;
    /// Cancels unconfirmed events and finishes the recording. Do not call run() or agree() afterwards.
    void close();

private:
    enum class Wait : std::uint8_t { none, input, agreement };

    [[nodiscard]] std::int64_t last_to_sample() const;
    void take_local_input(std::size_t place);
    void roll_back();
    void stall(Wait cause, std::int64_t tick);
    void sample(const InputSource& source, const Sampled& sampled);
    void prepare_to_undo(std::int64_t tick);
    void step();
    void note_corrections();
    void agree_one(bool is_break);

    SessionSettings settings_;
    std::vector<std::uint32_t> players_;
    SessionOutputs& outputs_;
    Timeline timeline_;
    Pacer pacer_;
    Timing timing_;
    /// A host without players shows nothing, so it saves the work of rollbacks: it simulates only final inputs.
    bool predicts_;
    /// A guest that keeps time goes on giving inputs while its own world has to wait, so that the others need not.
    bool keeps_time_;
    EventLedger ledger_;
    History history_;
    Past past_;
    std::unique_ptr<ReplayWriter> writer_;
    std::optional<RecentPast> recent_;

    Inputs local_;
    std::vector<PlayerInput> samples_;  ///< One per local player.
    /// Per local player: commands that have not fitted into a tick yet.
    std::vector<std::deque<PlayerInput::Command>> owed_;
    /// Per local player: the unagreed ticks that carry commands, and the size of those commands in bytes.
    std::vector<std::vector<std::pair<std::int64_t, std::size_t>>> given_;
    std::optional<CommandBudget> budget_;  ///< Only a guest has one.
    std::optional<std::int64_t> next_sample_;
    std::int64_t samples_taken_ = 0;
    std::int64_t sum_of_delays_ = 0;
    std::uint32_t deepest_rollback_ = 0;  ///< In this second of the match.
    std::int64_t end_ = last_session_tick;
    std::int64_t frontier_;  ///< The highest tick ever reached. Ticks before it are re-simulations.
    Wait wait_ = Wait::none;
    std::optional<std::int64_t> stalled_at_;
    /// Entity positions from before a rollback, kept until that tick is reached again.
    std::optional<EntityPositions> shown_;
    std::optional<World> view_;
    bool is_view_current_ = false;
    std::optional<ConfirmedPlayback> playback_;
    /// Whether the current desync has a report. It has none if the peer that differed left.
    bool has_reported_ = false;
};

}  // namespace fixstep::detail
