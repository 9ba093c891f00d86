#pragma once

#include <fixstep/net/session.hpp>

#include "desync/history.hpp"
#include "desync/report.hpp"
#include "file/writer.hpp"
#include "session/messages.hpp"
#include "timeline/entity_positions.hpp"
#include "timeline/event_ledger.hpp"
#include "timeline/pacer.hpp"

namespace fixstep::detail {

/// All that a session gives its game.
struct SessionOutputs {
    std::vector<Packet> packets;
    std::vector<GameEvent> events;
    std::vector<Correction> corrections;
    std::vector<Notice> notices;
    SessionStats stats;
};

/// The match as one peer plays it, host or not: from inputs to states, events and a recording. It knows of no others.
class LocalMatch {
public:
    /// Is given a tick, and what this machine's players gave to it.
    using Sampled = std::function<void(std::int64_t tick, std::span<const PlayerInput>)>;

    LocalMatch(World first, const SessionSettings& settings, std::vector<std::uint32_t> players,
               SessionOutputs& outputs);

    [[nodiscard]] const SessionSettings& settings() const { return settings_; }
    [[nodiscard]] Timeline& timeline() { return timeline_; }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] Pacer& pacer() { return pacer_; }
    [[nodiscard]] const Pacer& pacer() const { return pacer_; }
    [[nodiscard]] std::span<const std::uint32_t> players() const { return players_; }
    /// How far the simulation may be ahead of the agreement before the host drops whoever holds that back.
    [[nodiscard]] std::int64_t longest_lag() const;

    /// From this tick on, it asks the game for inputs.
    void take_seat(std::int64_t tick) { next_sample_ = tick; }
    [[nodiscard]] std::optional<std::int64_t> next_sample() const { return next_sample_; }
    /// The last state. It only ever comes nearer.
    void end_at(std::int64_t tick) { end_ = std::min(end_, tick); }
    [[nodiscard]] std::int64_t end() const { return end_; }

    /// Rolls back if it must, then samples and simulates what is due.
    void run(const InputSource& source, const Sampled& sampled);
    /// Whether the last run ended at a tick that has to wait.
    [[nodiscard]] bool is_stalled() const { return stalled_at_ == timeline_.head(); }
    const World& local_view();

    // Hashes are compared in batches: those of the states after `from`, up to batch_end(from).
    [[nodiscard]] std::int64_t batch_end(std::int64_t from) const;
    /// None until all of the batch is confirmed.
    [[nodiscard]] std::optional<std::uint64_t> batch_digest(std::int64_t from) const;
    /// For a state that is confirmed.
    void agree(std::int64_t tick);

    // A desync is in the tick agreed().
    void freeze_history() { history_.freeze(); }
    /// It simulates the tick again in the live world.
    [[nodiscard]] PeerStateDump testify(std::string who);
    /// A new world that has simulated the tick.
    [[nodiscard]] std::unique_ptr<World> simulate_afresh();
    /// A new world in a state from another peer. It is an error if that is no outcome of the tick with this hash.
    [[nodiscard]] Result<std::unique_ptr<World>> adopt(std::span<const std::byte> state, std::uint64_t hash) const;
    void report(PeerStateDump own, PeerStateDump other);
    /// Agrees on that world's state, and simulates all that follows again in it.
    void heal(std::unique_ptr<World> fresh, bool is_adopted, bool is_break);

    void record(std::ostream& out, const RecordOptions& options);
    [[nodiscard]] Result<> recording_status() const { return writer_ ? writer_->status() : Result<>{}; }
    /// Cancels the events that are open, and completes the recording. Nothing is run or agreed afterwards.
    void close();

private:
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
    EventLedger ledger_;
    History history_;
    Past past_;
    std::unique_ptr<ReplayWriter> writer_;

    Inputs local_;
    std::vector<PlayerInput> samples_;                    ///< For each local player.
    std::vector<std::deque<PlayerInput::Command>> owed_;  ///< Their commands that have not fitted into a tick yet.
    /// The ticks that are not agreed yet and have their commands, with the bytes of those.
    std::vector<std::vector<std::pair<std::int64_t, std::size_t>>> given_;
    std::optional<std::int64_t> next_sample_;
    std::int64_t end_ = last_session_tick;
    std::int64_t frontier_;  ///< The latest state that there has been.
    std::optional<std::int64_t> stalled_at_;
    std::optional<EntityPositions>
        shown_;  ///< Of the state that a rollback has undone, until that tick is reached again.
    std::optional<World> view_;
    bool is_view_current_ = false;
    bool has_reported_ = false;  ///< Of the desync at hand. There is no report if whoever differed has left.
};

/// Moves as many commands as a tick may have, and as fit in `room`.
void take_commands(std::deque<PlayerInput::Command>& owed, PlayerInput& input, std::size_t room = most_command_bytes);

}  // namespace fixstep::detail
