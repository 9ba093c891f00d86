#pragma once

#include <algorithm>
#include <deque>
#include <memory>

#include <fixstep/sim/world.hpp>

#include "inputs/coder.hpp"

namespace fixstep::detail {

/// Of one player, in all the ticks that are not agreed yet. A sender keeps to half of it.
inline constexpr std::size_t most_waiting_command_bytes = 16 * most_command_bytes;

/// One tick: what the players gave to it, or were predicted to, and the state that it led to.
struct Frame {
    std::vector<PlayerInput> inputs;
    Snapshot state;
    std::uint64_t hash = 0;
};

/// A world, and its ticks from the last that all peers have agreed on:
///
///     agreed() <= confirmed() <= head()
///
/// The input of tick t takes state t to state t + 1.
class Timeline {
public:
    explicit Timeline(World first);
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] const Rules& rules() const { return inputs_.rules(); }
    [[nodiscard]] const InputSchema& schema() const { return schema_; }
    [[nodiscard]] const InputBridge& bridge() const { return bridge_; }
    [[nodiscard]] std::uint32_t players() const { return rules().settings().players; }

    [[nodiscard]] std::int64_t agreed() const { return agreed_; }
    /// The latest state that was simulated from final inputs alone.
    [[nodiscard]] std::int64_t confirmed() const { return std::min({complete(), head(), first_wrong_}); }
    [[nodiscard]] std::int64_t head() const { return world_->tick(); }
    /// The first tick for which the player's input is not final.
    [[nodiscard]] std::int64_t known(std::uint32_t player) const { return slots_[player].known; }
    /// The first tick for which somebody's is not.
    [[nodiscard]] std::int64_t complete() const;

    /// For a tick from agreed() on that has been simulated or has an input.
    [[nodiscard]] const Frame& frame(std::int64_t tick) const {
        return frames_[static_cast<std::size_t>(tick - agreed_)];
    }
    /// For a state from agreed() to head().
    [[nodiscard]] const Frame& leading_to(std::int64_t tick) const { return tick == agreed_ ? base_ : frame(tick - 1); }

    /// Why the rules cannot take an input from a peer, if they can't.
    [[nodiscard]] Result<> vet(std::uint32_t player, const PlayerInput& input, std::size_t other_command_bytes = 0);
    /// The player's final input for the tick known(player).
    void add(std::uint32_t player, const PlayerInput& input);
    /// A local input that the host has yet to accept. It stands in place of a prediction.
    void propose(std::uint32_t player, std::int64_t tick, const PlayerInput& input);
    /// What a player who last held this is taken to give next.
    void predict(std::span<const std::byte> held, PlayerInput& input) const;

    /// Whether a tick before head() was simulated with an input that has proved wrong.
    [[nodiscard]] bool is_mispredicted() const { return first_wrong_ < head(); }
    [[nodiscard]] std::int64_t first_wrong() const { return first_wrong_; }
    /// Goes back to the first such tick, or to `latest` if that is earlier.
    void roll_back(std::int64_t latest);
    /// Simulates the tick head(), predicting what is not known.
    void step();
    /// Steps another world in the same way.
    void step_other(World& other);
    /// Simulates the tick agreed() once more in this very world, as probe_step does, and returns to head().
    std::vector<std::uint64_t> probe();

    /// Forgets the tick agreed(), which must be confirmed.
    void agree();
    /// Goes on in a new world, from the outcome that this gives to the tick agreed().
    void restart(std::unique_ptr<World> fresh);

private:
    struct Slot {
        std::int64_t known = 0;
        std::int64_t proposed = 0;      ///< One past the last tick that has a proposal.
        std::vector<std::byte> held;    ///< In the last final input.
        std::size_t command_bytes = 0;  ///< Of its frames.
    };

    Frame& reach(std::int64_t tick);
    void put(std::uint32_t player, std::int64_t tick, const PlayerInput& input);
    const Inputs& inputs_for(std::int64_t tick);
    void keep_state(Frame& frame) const;

    std::unique_ptr<World> world_;
    Inputs inputs_;
    InputSchema schema_;
    InputBridge bridge_;
    std::vector<std::uint32_t> bytes_not_held_;  ///< Those of the fields that are predicted as zero.
    std::vector<Slot> slots_;
    std::int64_t agreed_;
    Frame base_;                ///< Has the state agreed().
    std::deque<Frame> frames_;  ///< From the tick agreed() on.
    std::vector<Frame> spares_;
    std::int64_t first_wrong_ = INT64_MAX;
};

}  // namespace fixstep::detail
